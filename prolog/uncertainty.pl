:- module(uncertainty,
          [ op(950, xfx, ::), op(1200, xfx, <-),
            prob/2, prob/3, one_of/3, degree/2, very/1, fairly/1,
            load_bif/1, posterior/3, posterior/4, d_separated/3, best_strategy/3,
            value_of_information/4,
            mass_belief/3, mass_plausibility/3, combine_masses/3,
            membership/3, alpha_cut/3, quantified/3, quantified/4, fuzzy_control/2, fuzzy_control/3
          ]).

% Probabilistic programs, Bayesian and decision networks, Dempster-Shafer evidence and fuzzy logic.
% The algorithms are in pylog/uncertainty; here is the prover that finds a goal's ground rules.

:- meta_predicate
    prob(0, -),
    prob(0, +, -),
    degree(0, -),
    very(0),
    fairly(0),
    load_bif(:),
    posterior(:, +, -),
    posterior(:, +, -, +),
    membership(:, ?, -),
    fuzzy_control(:, -).

:- multifile system:term_expansion/2.

system:term_expansion(Clause, Clauses) :-
    labelled_clause(Clause, Alternatives, Body),
    flag('$uncertain clauses', Serial, Serial + 1),
    (   source_location(File, Line)
    ->  Place = File:Line
    ;   Place = none
    ),
    choice_clauses(Alternatives, Body, Serial, Place, Clauses).

%!  prob(:Goal, -Probability) is nondet.
%   Probability is that of each instance of Goal, given the program's evidence/1,2.
prob(Goal, Probability) :-
    prob(Goal, [], Probability).

%!  prob(:Goal, +Evidence, -Probability) is nondet.
%   As prob/2, given also a list of ground goals, which may be negated.
prob(Module:Goal, Evidence, Probability) :-
    instance_probabilities(Module:Goal, Evidence, Pairs),
    member(Goal-Probability, Pairs).

%!  one_of(+Key, +Pairs, ?Value) is nondet.
%   In a probabilistic rule, Value is drawn from a list of Value-Probability, once for each Key.
one_of(Key, _, _) :-
    refuse(uncertain_goal, Key).

%!  degree(:Goal, -Degree) is nondet.
%   Degree is the fuzzy truth of each instance of Goal, reading the numbers before :: as grades.
degree(Module:Goal, Degree) :-
    instance_degrees(Module:Goal, Pairs),
    member(Goal-Degree, Pairs).

%!  very(:Goal) is nondet.
%   In a graded rule, holds to the square of the degree of Goal.
very(_:Goal) :-
    refuse(uncertain_goal, very(Goal)).

%!  fairly(:Goal) is nondet.
%   In a graded rule, holds to the square root of the degree of Goal.
fairly(_:Goal) :-
    refuse(uncertain_goal, fairly(Goal)).

%!  load_bif(:File) is det.
%   Replaces the facts of chance_node/4 by the network in a BIF file.
load_bif(Module:File) :-
    absolute_file_name(File, Path, [access(read)]),
    bif_nodes(Path, Nodes),
    retractall(Module:chance_node(_, _, _, _)),
    forall(member(Node, Nodes), assertz(Module:Node)).

%!  posterior(:Variable, +Evidence, -Distribution) is nondet.
%   Distribution lists State-Probability for a variable of the network, given a list of Name=State.
posterior(Variable, Evidence, Distribution) :-
    posterior(Variable, Evidence, Distribution, []).

%!  posterior(:Variable, +Evidence, -Distribution, +Options) is nondet.
%   As posterior/3. With the options samples(N) and seed(S), the distribution is estimated.
posterior(Module:Variable, Evidence, Distribution, Options) :-
    posteriors(Module:Variable, Evidence, Options, Pairs),
    member(Variable-Distribution, Pairs).

%!  membership(:Set, ?Element, -Degree) is nondet.
%   Degree is that of Element in a fuzzy set. An unbound Element is each that the set lists.
%
%       ?- membership(very(falling(20, 40)), 30, Degree).
%       Degree = 0.25.
membership(Set, Element, Degree) :-
    memberships(Set, Element, Pairs),
    member(Element-Degree, Pairs).

%!  fuzzy_control(:Inputs, -Outputs) is det.
%   Outputs lists Name=Number, by Mamdani inference from fuzzy_variable/3 and fuzzy_rule/2,3.
fuzzy_control(Inputs, Outputs) :-
    fuzzy_control(Inputs, Outputs, []).

% The last goal of a clause that had a probability. Only proof/4 can pass it.
chosen(_Choice, _Probabilities, _Index, Head) :-
    refuse(uncertain_goal, Head).

% proof(+Goal, +Module, +Grounding, -Literals): Goal holds in the worlds where the literals do.
proof(Goal, M, G, Literals) :-
    proof(Goal, M, G, Literals, []).

proof(Goal, _, _) --> { var(Goal), !, instantiation_error(Goal) }.
proof(true, _, _) --> !.
proof(M:Goal, _, G) --> !, proof(Goal, M, G).
proof((A, B), M, G) --> !, proof(A, M, G), proof(B, M, G).
proof((A ; B), M, G) --> !, branches(A, B, M, G).
proof((If -> Then), M, G) --> !, branches((If -> Then), fail, M, G).
proof((If *-> Then), M, G) --> !, proof((If, Then), M, G).
proof(\+ Goal, M, G) --> !, { proofs(Goal, M, G, Proofs) }, none_of(Proofs, G).
proof(not(Goal), M, G) --> !, proof(\+ Goal, M, G).
proof(forall(If, Then), M, G) --> !, proof(\+ (If, \+ Then), M, G).
proof(findall(Template, Goal, List), M, G) --> !, collected(Template, Goal, M, G, List).
proof(Goal, M, G) -->
    { compound(Goal), compound_name_arguments(Goal, call, [Closure|Extra]) },
    !,
    { strip_module(M:Closure, Inner, Plain), extend_goal(Plain, Extra, Called) },
    proof(Called, Inner, G).
proof(Goal, M, G) -->
    { treatment(G, M, Goal, Treatment) },
    treated(Treatment, Goal, M, G).

branches(A, Else, M, G) -->
    (   { nonvar(A), A = (If -> Then) }
    ->  ( { M:If } -> proof(Then, M, G) ; proof(Else, M, G) )
    ;   { nonvar(A), A = (If *-> Then) }
    ->  ( proof((If, Then), M, G) ; proof((\+ If, Else), M, G) )
    ;   ( proof(A, M, G) ; proof(Else, M, G) )
    ).

treated(plain, Goal, M, _) --> { M:Goal }.
treated(rules(M), Goal, _, G) --> { derived(G, M, Goal, Atom) }, [Atom].
treated(step, Goal, M, G) --> { step(Goal, M, G, Atom) }, [Atom].

step(chosen(Choice, Probabilities, Index, Head), _, G, Atom) :-
    note_choice(G, Choice, Probabilities, Index, Head, Atom).
step(one_of(Key, Pairs, Value), _, G, Atom) :-
    note_options(G, Key, Pairs, Options),
    member(Value-Atom, Options).
step(very(Goal), M, G, Atom) :-
    proof(Goal, M, G, Literals),
    note_hedge(G, 2, M:Goal, Literals, Atom).
step(fairly(Goal), M, G, Atom) :-
    proof(Goal, M, G, Literals),
    note_hedge(G, 0.5, M:Goal, Literals, Atom).

% Atom is unbound in every call, so that a table does not stop at its first proof.
:- table derived/4.

derived(G, M, Goal, Atom) :-
    clause(M:Goal, Body),
    proof(Body, M, G, Literals),
    note_rule(G, M:Goal, Literals, Atom).

forget(G) :-
    abolish_table_subgoals(derived(G, _, _, _)).

% A proof that comes after the bag is closed has waited for a table that needs this negation.
proofs(Goal, M, G, Proofs) :-
    open_bag(Bag),
    (   proof(Goal, M, G, Literals),
        \+ add_to_bag(Bag, Literals),
        refuse(negative_cycle, Goal)
    ;   close_bag(Bag, Proofs)
    ).

none_of(Proofs, G, Literals, Rest) :-
    note_negation(G, Proofs, Negation),
    append(Negation, Rest, Literals).

% If the goal proves to be uncertain, there is a list for each set of its solutions.
collected(Template, Goal, M, G, List) -->
    (   { catch(findall(Template, M:Goal, All), error(model_error(uncertain_goal, _), _), fail) }
    ->  { List = All }
    ;   { findall((Goal-Template)-Literals, proof(Goal, M, G, Literals), Found),
          keysort(Found, Sorted),
          group_pairs_by_key(Sorted, Solutions)
        },
        some_of(Solutions, G, List)
    ).

some_of([], _, []) --> [].
some_of([(_-Item)-Proofs|Solutions], G, List) -->
    (   { List = [Item|Items], member(Literals, Proofs) }, Literals
    ;   { List = Items }, none_of(Proofs, G)
    ),
    some_of(Solutions, G, Items).

has_cut(Head) :-
    \+ \+ ( clause(Head, Body), cuts(Body) ).

cuts(Body) :-
    nonvar(Body),
    (   Body == !
    ->  true
    ;   ( Body = (A, B) ; Body = (A ; B) ; Body = (A -> B) ; Body = (A *-> B) )
    ->  ( cuts(A) -> true ; cuts(B) )
    ).

placed_fact(Head, Place) :-
    clause(Head, true, Reference),
    (   clause_property(Reference, file(File)),
        clause_property(Reference, line_count(Line))
    ->  Place = File:Line
    ;   Place = none
    ).
