% Programs that each optimisation rewrites, with the calls that could expose a wrong rewrite.

% Outputs, and loops that leave a hole
deal([], [], []).
deal([X|Xs], [X|As], Bs) :- deal(Xs, Bs, As).
tag([], done).
tag([X|Xs], Out) :- ( X > 0 -> Out = plus(X, next(Rest)) ; Out = minus(Rest, X) ), tag(Xs, Rest).
both(X, X, f(X)).
use_outputs(As-Bs-T-P-Q-R) :- deal([1,2,3,4,5], As, Bs), tag([1,-2,3], T), both(P, Q, R).
?- use_outputs(X).
%= X = [1,3,5]-[2,4]-plus(1,next(minus(plus(3,next(done)),-2)))-_A-_A-f(_A)
?- deal([1,2,3], X, X).
%= false
?- deal(L, [1,3], [2]).
%= L = [1,2,3]

% Look-ahead
sign(X, negative) :- X < 0.
sign(0, zero).
sign(X, positive) :- X > 0.
alias(1, X) :- X > 0.
alias(-1, X) :- X =< 0.
without(X, [X|T], T).
without(X, [Y|T], [Y|R]) :- X \== Y, without(X, T, R).
signs(Ss) :- findall(S, (member(X, [-1, 0, 0.0, 2.5, 1+1]), sign(X, S)), Ss).
?- signs(Ss).
%= Ss = [negative,zero,positive,positive]
?- sign(foo, S).
%! type_error(evaluable,foo/0)
?- alias(A, A).
%= A = 1
%= A = -1
?- without(X, [a,b], R).
%= X = a, R = [b]
%= X = b, R = [a]
%~ choicepoint
?- without(f(X), [f(1),f(2)], R).
%= X = 1, R = [f(2)]
%= X = 2, R = [f(1)]
%~ choicepoint

% First calls
article --> [the].
article --> [a].
pronoun --> [she].
optional --> [].
optional --> [very].
subject(noun) --> article, [_].
subject(pronoun) --> pronoun.
subject(other) --> optional, [odd].
?- phrase(subject(K), [she]).
%= K = pronoun
%~ choicepoint
?- phrase(subject(K), [W]).
%= K = pronoun, W = she
%= K = other, W = odd
%~ choicepoint
?- phrase(subject(K), [odd]).
%= K = other
%~ choicepoint
?- phrase(subject(K), [the, odd]).
%= K = noun
%~ choicepoint
?- abolish(pronoun/2), assertz(pronoun([he|S], S)), phrase(subject(K), [he]).
%= K = pronoun
%~ choicepoint

% Generators
pick(X, [X|T], T).
pick(X, [H|T], [H|R]) :- pick(X, T, R).
pairs(L, X-Y-R) :- pick(X, L, M), pick(Y, M, R), X < Y.
first_even(L, X) :- member(X, L), X mod 2 =:= 0, !.
split(L, A, B) :- append(P, S, L), A = P, B = S.
open_member(L) :- member(a, L), member(b, L), !.
?- pairs([3,1,2], P).
%= P = 1-3-[2]
%= P = 1-2-[3]
%= P = 2-3-[1]
%~ choicepoint
?- first_even([1,4,6], X).
%= X = 4
?- split([1,2], A, B).
%= A = [], B = [1,2]
%= A = [1], B = [2]
%= A = [1,2], B = []
%~ choicepoint
?- open_member(L).
%= L = [a,b|_A]

% Closures and lambdas
add(X, Y, Z) :- Z is X+Y.
twice(F, X, Z) :- call(F, X, Y), call(F, Y, Z).
shifted(N, L) :- maplist(twice(add(N)), [1,2], L).
unshared(V, L) :- maplist([X,Y]>>(V = X, Y = V), [1,2], L).
shared(V) :- maplist({V}/[X]>>(V = X), [1,1]).
passed(G, L) :- maplist(G, [1,2], L).
counted(N) :- C = c(0), maplist(bump(C), [a,b,c]), arg(1, C, N).
bump(C, _) :- arg(1, C, N), M is N+1, setarg(1, C, M).
?- shifted(10, L).
%= L = [21,22]
?- unshared(V, L).
%= L = [1,2]
?- unshared(1, L).
%= false
?- shared(V).
%= V = 1
?- passed(add(1), A), passed(succ, B), passed([X,Y]>>(Y = X-_), C), passed(add(2), D).
%= A = [2,3], B = [2,3], C = [1-_A,2-_B], D = [3,4]
?- passed(_, _).
%! instantiation_error
?- counted(N).
%= N = 3

% catch/3
safe_divide(X, Y, Z) :- catch(Z is X/Y, error(evaluation_error(E), _), Z = E).
undone(X, Ball) :- catch((X = 1, throw(ball(X))), ball(Ball), true).
retried(X) :- catch(member(X, [1,2]), _, true).
?- safe_divide(1, 0, Z).
%= Z = zero_divisor
?- safe_divide(1, a, Z).
%! type_error(evaluable,a/0)
?- undone(X, Ball).
%= Ball = 1
?- retried(X).
%= X = 1
%= X = 2

% Tables of facts, and definitions that change under running code
:- dynamic stock/2, price/1.
restock :- stock(K, N), M is N+1, retract(stock(K, N)), assertz(stock(K, M)), fail.
restock.
gains_rule(X) :- assertz((price(Y) :- Y = 5)), price(X).
value(K, V) :- memberchk(K-V, [a-1, b-2|_]).
?- assertz(stock(1, 1)), assertz(stock(1.0, 2)), restock, stock(K, N).
%= K = 1, N = 2
%= K = 1.0, N = 3
?- forall(between(1, 50, _), stock(1, _)), stock(1.0, N).
%= N = 3
?- gains_rule(X).
%= X = 5
?- value(b, V), value(c, W).
%= V = 2

% Terms and arithmetic
parts(T, N, As) :- T =.. [N|As].
swapped(T, U) :- T =.. [N, A, B], U =.. [N, B, A].
reread(X, Y) :- T = f(1), T = f(X), change(T), T = f(Y).
change(T) :- setarg(1, T, 2).
mean(A, B, M) :- M is (A+B)/2.
halves(X, Q-R-M-D) :- Q is X//2, R is X rem 2, M is X mod 2, D is X div 2.
?- parts(a, N, As), parts(T, f, [1]), parts(U, 1, []).
%= N = a, As = [], T = f(1), U = 1
?- swapped(1-2, U).
%= U = 2-1
?- swapped(a, U).
%= false
?- reread(X, Y).
%= X = 1, Y = 2
?- mean(1, 3, A), mean(1, 2, B), mean(1.0, 3, C), mean(1r2, 1r3, D), mean(1+1, 2.0, E).
%= A = 2, B = 1.5, C = 2.0, D = 5r12, E = 2.0
?- mean(1.0, 2.0, _), mean(1.0e308, 1.0e308, M).
%! evaluation_error(float_overflow)
?- halves(-7, X).
%= X = -3- -1-1- -4

% A variable keeps its place in the standard order when it meets a fresh one
same(X, X).
?- msort([_A,_B,_C], _L), maplist(same, _L, _M), maplist(same, _N, _M), reverse(_N, _R), _Q = [_,_,_], _R = _Q, msort(_L, _S), _S == _L.
%= true
inside(T, T).
inside(S, T) :- compound(T), arg(_, T, A), inside(S, A).
?- numlist(1, 2000, _L), \+ inside(z, _L).
%= true

% The tail of the list is its head
own_tail(T) :- T =.. [V|V].
?- own_tail(f(1)).
%! type_error(list,f)
