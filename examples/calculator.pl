% A grammar: exact arithmetic on expressions typed as text.
%
%   pylog examples/calculator.pl "1/3 + 1/6" "2 * (3 + 4)"

:- initialization(main, main).

main(Texts) :-
    forall(member(Text, Texts), answer(Text)).

answer(Text) :-
    atom_codes(Text, Codes),
    (   phrase((sum(Tree), blanks), Codes)
    ->  Value is Tree,
        rational(Value, Numerator, Denominator),
        (   Denominator =:= 1
        ->  format("~w = ~d~n", [Text, Numerator])
        ;   format("~w = ~d/~d~n", [Text, Numerator, Denominator])
        )
    ;   format(user_error, "Not an expression: ~w~n", [Text]),
        halt(1)
    ).

sum(Tree) --> product(First), more_terms(First, Tree).

more_terms(Left, Tree) --> token(`+`), !, product(Right), more_terms(Left + Right, Tree).
more_terms(Left, Tree) --> token(`-`), !, product(Right), more_terms(Left - Right, Tree).
more_terms(Tree, Tree) --> [].

product(Tree) --> factor(First), more_factors(First, Tree).

more_factors(Left, Tree) --> token(`*`), !, factor(Right), more_factors(Left * Right, Tree).
more_factors(Left, Tree) --> token(`/`), !, factor(Right), more_factors(Left rdiv Right, Tree).
more_factors(Tree, Tree) --> [].

factor(Tree) --> token(`(`), !, sum(Tree), token(`)`).
factor(-Tree) --> token(`-`), !, factor(Tree).
factor(Number) --> blanks, digits([D|Ds]), { number_codes(Number, [D|Ds]) }.

digits([D|Ds]) --> [D], { code_type(D, digit) }, !, digits(Ds).
digits([]) --> [].

token([Code]) --> blanks, [Code].

blanks --> ` `, !, blanks.
blanks --> [].
