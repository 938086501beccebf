% From rules to clauses, by the refined operational semantics.
%
% A constraint is stored, and then tries each head that it may match, in the order of the rules.
% Each of these occurrences is a predicate, which ends by calling the next. A rule is rule(Heads,
% Guard, Body), and a head is head(Constraint, Fate, Role). Fate is `removed` or `kept`, and a head
% whose Role is `passive` is only ever a partner.

parsed_rule(_ @ Rule, Parsed) :- !, parsed_rule(Rule, Parsed).
parsed_rule((Rule pragma Pragmas), Parsed) :-
    !,
    comma_list(Pragmas, Each),
    maplist(obey_pragma, Each),
    parsed_rule(Rule, Parsed).
parsed_rule((Left <=> Right), rule(Heads, Guard, Body)) :-
    (   nonvar(Left), Left = (Kept \ Removed)
    ->  phrase(( heads(Removed, removed), heads(Kept, kept) ), Heads)
    ;   phrase(heads(Left, removed), Heads)
    ),
    guarded(Right, Guard, Body).
parsed_rule((Left ==> Right), rule(Heads, Guard, Body)) :-
    phrase(heads(Left, kept), Heads),
    guarded(Right, Guard, Body).

obey_pragma(Pragma) :- ignore(Pragma = passive(passive)).

heads(Heads, Fate) -->
    (   { nonvar(Heads), Heads = (First, Rest) }
    ->  heads(First, Fate), heads(Rest, Fate)
    ;   { nonvar(Heads), Heads = Head # Label }
    ->  [head(Head, Fate, Label)]
    ;   [head(Heads, Fate, active)]
    ).

guarded(Right, Guard, Body) :-
    ( nonvar(Right), Right = '|'(Guard, Body) -> true ; Guard-Body = true-Right ).

translate(Items, Module, Clauses) :-
    findall(Name/Arity, distinct(member(constraint(Name, Arity), Items)), Constraints),
    findall(Number-rule(H, G, B), nth1(Number, Items, rule(H, G, B)), Rules),
    foldl(constraint_clauses(Module, Constraints, Rules), Constraints, Plain, []),
    findall(Table-Position, looks_up(Plain, Table, Position), Lookups),
    sort(Lookups, Indexes),
    maplist(with_indexes(Indexes), Plain, Own),
    findall(chr:constraint_table(Module, Head, Table),
            (   member(Name/Arity, Constraints),
                functor(Head, Name, Arity),
                table_of(Module, Head, Table)
            ),
            Tables),
    append(Tables, Own, Clauses).

table_of(Module, Head, Table) :-
    functor(Head, Name, Arity),
    format(atom(Table), '~q:~q/~d', [Module, Name, Arity]).

looks_up(Clauses, Table, Position) :-
    member(Clause, Clauses),
    sub_term(Goal, Clause),
    subsumes_term(chr:candidates(_, _, _, _), Goal),
    Goal = chr:candidates(Table, Position, _, _),
    Position > 0.

% A constraint is indexed by the arguments that some rule looks it up by.
with_indexes(Indexes, Clause, Clause) :-
    (   Clause = (_ :- Insert, _),
        subsumes_term(chr:insert(_, _, _, _, _, _), Insert)
    ->  Insert = chr:insert(Table, _, Positions, _, _, _),
        findall(Position, member(Table-Position, Indexes), Positions)
    ;   true
    ).

constraint_clauses(Module, Constraints, Rules, Name/Arity) -->
    { functor(Head, Name, Arity),
      once(nth1(Rank, Constraints, Name/Arity)),
      table_of(Module, Head, Table),
      findall(occurrence(Number, Place, Rule),
              ( member(Number-Rule, Rules),
                Rule = rule(Heads, _, _),
                nth1(Place, Heads, head(Some, _, Role)),
                Role \== passive,
                functor(Some, Name, Arity)
              ),
              Occurrences),
      Head =.. [_|Arguments],
      occurrence_goal(Table, 1, Arguments, First),
      occurrence_goal(Table, 1, Arguments, Entry, Call)
    },
    [ (Head :- chr:insert(Table, Rank, _, Head, Module:First, Entry), Call) ],
    occurrences(Occurrences, 1, Module, Table, Arity).

occurrence_goal(Table, Index, Arguments, Closure) :-
    atomic_list_concat(['$chr', Table, Index], ' ', Name),
    Closure =.. [Name|Arguments].

occurrence_goal(Table, Index, Arguments, Entry, Goal) :-
    append(Arguments, [Entry], All),
    occurrence_goal(Table, Index, All, Goal).

occurrences([], Index, _, Table, Arity) -->
    { length(Arguments, Arity), occurrence_goal(Table, Index, Arguments, _, Last) },
    [Last].
occurrences([occurrence(Number, Place, Rule)|More], Index, Module, Table, Arity) -->
    { Rule = rule(Heads, Guard, Body),
      length(Arguments, Arity),
      Following is Index + 1,
      occurrence_goal(Table, Index, Arguments, Entry, This),
      occurrence_goal(Table, Following, Arguments, Entry, Next),
      same_length(Heads, Entries),
      pairs_keys_values(Pairs, Heads, Entries),
      nth1(Place, Pairs, head(Active, Fate, _)-Entry, Partners),
      Active =.. [_|Patterns],
      phrase(matches(Patterns, Arguments, [], Known), Tests),
      steps(Partners, Module, Known, [Active-Entry], Steps),
      firing(Number, Pairs, Guard, Body, Test, Action)
    },
    (   { Fate == removed }
    ->  { foldl(search, Steps, Search, [Test]),
          append(Tests, Search, Goals),
          comma_list(Condition, Goals)
        },
        [ (This :- ( Condition -> Action ; Next )) ]
    ;   [ (This :- Loops, ( chr:alive(Entry) -> Next ; true )) ],
        { functor(This, Name, _) },
        loops(Steps, Tests, Name, [Entry], Test, Action, Loops)
    ),
    occurrences(More, Following, Module, Table, Arity).

% Goals that test terms against patterns, and bind nothing in the terms. Known lists the variables
% of the rule that have values.
matches([], [], Known, Known) --> [].
matches([Pattern|Patterns], [Term|Terms], Known0, Known) -->
    (   { var(Pattern), \+ is_known(Pattern, Known0) }
    ->  { Pattern = Term, Known1 = [Term|Known0] }
    ;   { \+ compound(Pattern) }
    ->  [Term == Pattern],
        { Known1 = Known0 }
    ;   { compound_name_arguments(Pattern, Name, Inner),
          same_length(Inner, Parts),
          compound_name_arguments(Shape, Name, Parts)
        },
        [nonvar(Term), Term = Shape],
        matches(Inner, Parts, Known0, Known1)
    ),
    matches(Patterns, Terms, Known1, Known).

is_known(Term, Known) :-
    term_variables(Term, Variables),
    forall(member(Variable, Variables), ( member(Some, Known), Some == Variable )).

% How to find each partner: step(Known, Lookup, Candidates, Entry, Tests).
steps([], _, _, _, []).
steps([head(Head, _, _)-Entry|Partners], Module, Known0, Earlier, [Step|Steps]) :-
    Step = step(Known0, chr:candidates(Table, Position, Key, List), List, Entry, [Take|Tests]),
    table_of(Module, Head, Table),
    Head =.. [Name|Patterns],
    ( nth1(Position, Patterns, Key), is_known(Key, Known0) -> true ; Position-Key = 0-0 ),
    same_length(Patterns, Arguments),
    Stored =.. [Name|Arguments],
    Take = chr:partner(Entry, Stored),
    phrase(( foldl(differs(Head, Entry), Earlier), matches(Patterns, Arguments, Known0, Known) ),
           Tests),
    steps(Partners, Module, Known, [Head-Entry|Earlier], Steps).

differs(Head, Entry, Other-OtherEntry) -->
    ( { same_functor(Head, Other) } -> [Entry \== OtherEntry] ; [] ).

firing(Number, Pairs, Guard, Body, Test, Action) :-
    asking(Guard, Ask),
    convlist(removal, Pairs, Removals),
    (   Removals == []
    ->  pairs_values(Pairs, Entries),
        Test = ( chr:is_new(Number, Entries), Ask ),
        Action = ( chr:remember(Number, Entries), Body )
    ;   Test = Ask,
        append(Removals, [Body], Goals),
        comma_list(Action, Goals)
    ).

removal(head(_, removed, _)-Entry, chr:remove(Entry)).

% A guard that would bind a variable of the store does not hold.
asking(Guard, Ask) :-
    (   only_tests(Guard)
    ->  Ask = Guard
    ;   Ask = ( chr:lock(true), Guard, chr:lock(false) )
    ).

only_tests(Guard) :-
    nonvar(Guard),
    (   Guard = (First, Second)
    ->  only_tests(First), only_tests(Second)
    ;   functor(Guard, Name, _),
        memberchk(Name, [ true, ==, \==, \=, <, >, =<, >=, =:=, =\=, @<, @>, @=<, @>=, var, nonvar,
                          ground, atom, atomic, number, integer, compound, \+
                        ])
    ).

% If the rule removes the active constraint, the first partners that fit will do.
search(step(_, Lookup, List, Entry, Tests), [Lookup, lists:member(Entry, List)|Goals], Rest) :-
    append(Tests, Rest, Goals).

% Otherwise it fires for all of them, for as long as those chosen so far are alive.
loops([], Tests, _, _, Test, Action, ( Condition -> Action ; true )) -->
    { append(Tests, [Test], Goals), comma_list(Condition, Goals) }.
loops([step(Known, Lookup, List, Entry, Own)|Steps], Tests, Outer, Chosen, Test, Action, Goal) -->
    { atom_concat(Outer, +, Name),
      append(Chosen, Known, Passed),
      maplist(loop_goal(Name, Passed), [List, [], [Entry|Rest], Rest], [Start, End, Each, Again]),
      comma_list(Condition, [true|Tests]),
      Goal = ( Condition -> Lookup, Start ; true ),
      maplist(alive_goal, Chosen, Checks),
      comma_list(Alive, Checks)
    },
    [ End, (Each :- Inner, ( Alive -> Again ; true )) ],
    loops(Steps, Own, Name, [Entry|Chosen], Test, Action, Inner).

loop_goal(Name, Passed, List, Goal) :- Goal =.. [Name, List|Passed].

alive_goal(Entry, chr:alive(Entry)).
