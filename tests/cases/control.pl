% Control constructs, the scope of the cut, and call/N.

digit(1).
digit(2).
digit(3).

first(X) :- digit(X), !.
first(none).

cut_in_branch(X) :- ( digit(X), X > 1, ! ; X = other ).
cut_in_branch(last).

cut_in_then(X) :- digit(X), ( X > 1 -> ! ; true ).
cut_in_condition(X) :- digit(X), ( !, fail -> true ; true ).
cut_in_negation(X) :- digit(X), \+ ( !, fail ).
cut_in_call(X) :- digit(X), call(!).
cut_in_variable(X) :- Cut = !, digit(X), Cut.

sum(A, B, C, D, E, F, G, H, I, J, Sum) :- Sum is A+B+C+D+E+F+G+H+I+J.

?- true, otherwise.
%= true
?- fail ; false.
%= false
?- digit(X), digit(Y), X > Y.
%= X = 2, Y = 1
%= X = 3, Y = 1
%= X = 3, Y = 2
%~ choicepoint
?- X = a ; X = b.
%= X = a
%= X = b
?- '|'(X = a, X = b).
%= X = a
%= X = b
?- digit(X) -> true.
%= X = 1
?- fail -> true.
%= false
?- digit(X) -> Y = yes ; Y = no.
%= X = 1, Y = yes
?- digit(4) -> Y = yes ; Y = no.
%= Y = no
?- true -> digit(X) ; X = no.
%= X = 1
%= X = 2
%= X = 3
?- digit(X) *-> Y = yes ; Y = no.
%= X = 1, Y = yes
%= X = 2, Y = yes
%= X = 3, Y = yes
?- digit(4) *-> Y = yes ; Y = no.
%= Y = no
?- digit(X) *-> X > 1.
%= X = 2
%= X = 3
?- ( digit(X) *-> fail ; X = no ).
%= false
?- \+ digit(4), \+ \+ X = 1.
%= true
?- not(digit(1)).
%= false
?- not(digit(4)).
%= true
?- once(digit(X)).
%= X = 1
?- ignore(digit(X)), ignore(fail).
%= X = 1
?- forall(digit(_X), _X > 0).
%= true
?- forall(digit(_X), _X > 1).
%= false
?- forall(fail, fail).
%= true
?- repeat, !.
%= true
?- repeat.
%= true
%= true
%= true
%= true
%= true
%= true
%= true
%= true
%= true
%= true
%= true
%= true
%= true
%= true
%= true
%= true
%= true
%= true
%= true
%= true
%= ...

?- first(X).
%= X = 1
?- cut_in_branch(X).
%= X = 2
?- cut_in_then(X).
%= X = 1
%= X = 2
?- cut_in_condition(X).
%= X = 1
%= X = 2
%= X = 3
?- cut_in_negation(X).
%= X = 1
%= X = 2
%= X = 3
?- cut_in_call(X).
%= X = 1
%= X = 2
%= X = 3
?- cut_in_variable(X).
%= X = 1
%= X = 2
%= X = 3
?- call((digit(X), !)) ; X = next.
%= X = 1
%= X = next
?- findall(X, (digit(X), !), L).
%= L = [1]
?- catch((digit(X), !), _, true) ; X = next.
%= X = 1
%= X = next
?- _G = (_C = !, digit(X), _C), call(_G).
%= X = 1
%= X = 2
%= X = 3
?- _C = !, _G = (digit(X), _C), call(_G).
%= X = 1

?- call(digit, X).
%= X = 1
%= X = 2
%= X = 3
?- call(=, X, a).
%= X = a
?- call(call, call, digit, X).
%= X = 1
%= X = 2
%= X = 3
?- call(',', digit(X), !).
%= X = 1
?- call(;, X = a, X = b).
%= X = a
%= X = b
?- call(user:plus(1), 2, X).
%= X = 3
?- call(sum(1,2,3,4,5,6,7), 8, 9, 10, S).
%= S = 55
?- call(sum(1,2,3,4,5,6), 7, 8, 9, 10, S).
%= S = 55
?- call(sum(1,2,3,4,5), 6, 7, 8, 9, 10, S).
%= S = 55
?- call(sum(1,2,3,4), 5, 6, 7, 8, 9, 10, S).
%= S = 55
?- call(sum(1,2,3), 4, 5, 6, 7, 8, 9, 10, S).
%= S = 55
?- call(sum(1,2), 3, 4, 5, 6, 7, 8, 9, 10, S).
%= S = 55
?- call(sum(1), 2, 3, 4, 5, 6, 7, 8, 9, 10, S).
%= S = 55
?- call(sum, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, S).
%= S = 55
?- apply(plus(1), [2, X]).
%= X = 3
?- _M = user, _M:digit(X).
%= X = 1
%= X = 2
%= X = 3

?- call(_).
%! instantiation_error
?- call(1).
%! type_error(callable,1)
?- call((fail, 1)).
%! type_error(callable,(fail,1))
?- call((write(a), _)).
%> "a"
%! instantiation_error
?- call((fail ; 1)).
%! type_error(callable,(fail;1))
?- call((true -> 1)).
%! type_error(callable,(true->1))
?- call((_ *-> true)).
%! instantiation_error
?- call('|'(_, true)).
%! instantiation_error
?- call(\+ _).
%! instantiation_error
?- call(1, a).
%! type_error(callable,1)
?- call(absent, a).
%! existence_error(procedure,absent/1)
?- call("text").
%! type_error(callable,"text")
?- apply(digit, a).
%! type_error(list,a)
?- once(_).
%! instantiation_error
?- ignore(1).
%! type_error(callable,1)
?- not(_).
%! instantiation_error
?- forall(true, _).
%! instantiation_error
?- call(_:digit(_)).
%! instantiation_error
