p(1).
p(2).
p(3).
cut(X) :- p(X), X > 1, !.
branches(X) :- ( p(X), X > 2, X < 0 -> true ; \+ p(7), X = a ; X = b ).
inner(X) :- p(X).
inner(4).
outer(X) :- inner(X), X > 3.
either(X) :- ( X = 1 ; X = 2 ), X > 1.
library(X) :- member(X, [1, 2]), between(1, 2, Y), X + Y > 3.
collect(L) :- findall(X, p(X), L).
raise :- catch(throws, _, p(1)).
throws :- throw(oops).

traced(Goal) :- leash(-all), trace, Goal, notrace.

count(0) :- !.
count(N) :- ( N =:= 2 -> trace ; true ), M is N - 1, count(M), ( N =:= 3 -> notrace ; true ).
