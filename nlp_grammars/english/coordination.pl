% Coordination, for any kind of phrase.

%!  coordinated(:Item, :Last, -Connective, -Meaning)// is nondet.
%
%   "A and B", "A, B or C", "both A and B", "neither A nor B". Last reads the final phrase, which
%   may itself be a coordination.

coordinated(Item, Last, Connective, joined(Connective, First, Others)) -->
    opener(Connective),
    call(Item, First),
    conjuncts(Item, Last, Connective, Others).

conjuncts(_, Last, Connective, Meaning) -->
    optional(','),
    conjunction(Connective),
    call(Last, Meaning).
conjuncts(_, Last, and, Meaning) -->
    [',', then],
    call(Last, Meaning),
    cost(2).
conjuncts(Item, Last, Connective, joined(Inner, First, Others)) -->
    [','],
    call(Item, First),
    conjuncts(Item, Last, Connective, Others),
    { Connective == nor -> Inner = or ; Inner = Connective }.

opener(and) --> [both], cost(-2).
opener(and) --> [not, only], cost(-3).
opener(or) --> [either].
opener(nor) --> [neither].
opener(Connective) --> here(Words), { connective_in(Words, Connective) }.

% Looking ahead saves reading a first conjunct for which there is no second.

connective_in(Words, and) :-
    once(( memberchk(and, Words) ; memberchk(but, Words) ; memberchk(yet, Words)
         ; memberchk(well, Words) ; memberchk(',', Words), memberchk(then, Words)
         )).
connective_in(Words, or) :- memberchk(or, Words).

conjunction(and) --> [and], optional(then).
conjunction(and) --> [but], ( [also] -> [] ; [] ).
conjunction(and) --> [yet], cost(2).
conjunction(and) --> [as, well, as], cost(-1).
conjunction(or) --> [or].
conjunction(nor) --> [nor].
