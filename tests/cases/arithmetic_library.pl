:- use_module(library(arithmetic)).
:- arithmetic_function(twice/1).
:- arithmetic_function(answer/0).

twice(X, Y) :- Y is 2*X.
answer(42).
next(X, Y) :- Y is twice(X+1) + answer.
big(X) :- twice(X) > answer.
late(E, Y) :- Y is E.

?- next(1, Y).
%= Y = 46
?- big(22).
%= true
?- big(21).
%= false
?- late(twice(1), Y).
%! type_error(evaluable,twice/1)
?- arithmetic_expression_value(1+2, V).
%= V = 3
?- arithmetic_expression_value(foo(1), V).
%= false
?- arithmetic_expression_value(foo, V).
%= false
?- arithmetic_expression_value(_, V).
%! instantiation_error
?- arithmetic_expression_value(1+_, V).
%! instantiation_error
?- arithmetic_function(thrice/1).
%! context_error(nodirective,arithmetic_function(user:thrice/1))
?- arithmetic_expression_value(twice(2), V).
%= V = 4
?- arithmetic_expression_value(answer, V).
%= V = 42
