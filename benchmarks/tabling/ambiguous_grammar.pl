% An ambiguous, left-recursive grammar over a list of tokens: calls and answers that hold lists,
% and many derivations of each answer. It finds every value that some bracketing gives, modulo 3.

:- table expression//1.

expression(Value) --> expression(A), [+], expression(B), { Value is (A + B) mod 3 }.
expression(Value) --> expression(A), [*], expression(B), { Value is (A * B) mod 3 }.
expression(Value) --> [Value], { integer(Value) }.

tokens(1, [1]) :- !.
tokens(N, [Digit, Operator|Tokens]) :-
    Digit is N mod 3,
    ( N mod 2 =:= 0 -> Operator = (+) ; Operator = (*) ),
    Left is N - 1,
    tokens(Left, Tokens).

run(Values) :-
    abolish_all_tables,
    tokens(20, Tokens),
    setof(Value, phrase(expression(Value), Tokens), Values).

expected([0,1,2]).
