:- module(uncertainty,
          [ op(950, xfx, ::), op(950, xfx, ::\+), op(950, fx, ?::), op(1200, xfx, <-),
            prob/2, prob/3, one_of/3, degree/2, very/1, fairly/1,
            load_bif/1, posterior/3, posterior/4, d_separated/3, best_strategy/3,
            value_of_information/4,
            mass_belief/3, mass_plausibility/3, combine_masses/3,
            membership/3, alpha_cut/3, quantified/3, quantified/4, fuzzy_control/2, fuzzy_control/3
          ]).

% Probabilistic programs, Bayesian and decision networks, Dempster-Shafer evidence and fuzzy logic.
% The algorithms are in pylog/uncertainty.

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
    choice_clauses(Clause, Clauses).
system:term_expansion(Clause, (Head :- Body)) :-
    subsumes_term((_ <- _), Clause),
    prolog_load_context(module, Module),
    current_op(950, xfx, Module:(::)),    % elsewhere, the arrow is the program's own
    Clause = (Head <- Body).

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
one_of(Key, _, Value) :-
    (   subsumes_term(model(_:_, _), Key)
    ->  Key = model(_:Name, Input),
        Goal =.. [Name, Input, Value]
    ;   Goal = one_of(Key, ..., Value)
    ),
    refuse(Goal).

%!  degree(:Goal, -Degree) is nondet.
%   Degree is the fuzzy truth of each instance of Goal, reading the numbers before :: as grades.
degree(Module:Goal, Degree) :-
    instance_degrees(Module:Goal, Pairs),
    member(Goal-Degree, Pairs).

%!  very(:Goal) is nondet.
%   In a graded rule, holds to the square of the degree of Goal.
very(_:Goal) :-
    refuse(very(Goal)).

%!  fairly(:Goal) is nondet.
%   In a graded rule, holds to the square root of the degree of Goal.
fairly(_:Goal) :-
    refuse(fairly(Goal)).

%!  load_bif(:File) is det.
%   Replaces the module's network by the one in a BIF or XMLBIF file.
load_bif(Module:File) :-
    absolute_file_name(File, Path, [access(read)]),
    bif_nodes(Path, Nodes),
    forall(member(Old, [chance_node(_, _, _, _), decision_node(_, _, _), utility_node(_, _, _)]),
           retractall(Module:Old)),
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

% The last goal of a clause that had a probability. Only prob/2 and degree/2 can pass it.
chosen(_Choice, _Probabilities, _Index, Head) :-
    refuse(Head).

% The body of a clause that marks a predicate which has a negated head.
inhibited(Head) :-
    refuse(Head).

% A meta-call of an uncertain goal, in terms of those that grounding knows.
restated(once(Goal), ( Goal -> true )).
restated(ignore(Goal), ( Goal -> true ; true )).
restated(Call, ( findall(Variables, Goal, Rows), Outer )) :-
    Call =.. [Name, Template, Quantified, Result],
    unquantified(Quantified, Goal, OverRows, lists:member(Variables, Rows)),
    term_variables(Goal, Variables),
    Outer =.. [Name, Template, OverRows, Result].

unquantified(Quantified, Goal, Replaced, Replacement) :-
    (   Quantified = Variable^Inner
    ->  Replaced = Variable^Rest,
        unquantified(Inner, Goal, Rest, Replacement)
    ;   Goal = Quantified,
        Replaced = Replacement
    ).

placed_fact(Head, Place) :-
    clause(Head, true, Reference),
    (   clause_property(Reference, file(File)),
        clause_property(Reference, line_count(Line))
    ->  Place = File:Line
    ;   Place = none
    ).
