:- module(problog,
          [ op(900, fy, not),
            subquery/2, subquery/3, all/3, all_or_none/3, select_uniform/4, select_weighted/4,
            select_weighted/5
          ]).

% What ProbLog's programs expect to find, beside library(uncertainty). `pylog infer` loads both.

:- use_module(library(uncertainty), [one_of/3]).

:- meta_predicate
    subquery(0, -),
    subquery(0, -, +),
    all(?, 0, -),
    all_or_none(?, 0, -).

%!  subquery(:Goal, -Probability) is nondet.
%!  subquery(:Goal, -Probability, +Evidence) is nondet.
%   As prob/2 and prob/3, but without the program's own evidence.
subquery(Goal, Probability) :-
    subquery(Goal, Probability, []).

subquery(Module:Goal, Probability, Evidence) :-
    uncertainty:subquery_probabilities(Module:Goal, Evidence, Pairs),
    member(Goal-Probability, Pairs).

%!  all(?Template, :Goal, -List) is semidet.
%   As all_or_none/3, but fails if Goal has no solution.
all(Template, Goal, [First|Others]) :-
    all_or_none(Template, Goal, [First|Others]).

%!  all_or_none(?Template, :Goal, -List) is det.
%   As findall/3, but each instance of Goal counts once, however many proofs it has.
all_or_none(Template, Goal, List) :-
    findall(Goal-Template, Goal, Found),
    list_to_set(Found, Distinct),
    pairs_values(Distinct, List).

%!  select_uniform(+Key, +Values, ?Value, -Rest) is nondet.
%   In a probabilistic rule, Value is drawn from Values, once for each Key, and leaves Rest.
select_uniform(Key, Values, Value, Rest) :-
    findall(1, member(_, Values), Weights),
    select_weighted(Key, Weights, Values, Value, Rest).

%!  select_weighted(+Key, +Pairs, ?Value, -Rest) is nondet.
%!  select_weighted(+Key, +Weights, +Values, ?Value, -Rest) is nondet.
%   As select_uniform/4, in proportion to some weights. A pair is (Weight, Value).
select_weighted(Key, Pairs, Value, Rest) :-
    maplist(pair, Pairs, Weights, Values),
    select_weighted(Key, Weights, Values, Value, Rest).

select_weighted(Key, Weights, Values, Value, Rest) :-
    sum_list(Weights, Total),
    Total > 0,
    findall(Place-Weight/Total, nth1(Place, Weights, Weight), Odds),
    one_of(selection(Key, Weights, Values), Odds, Chosen),
    nth1(Chosen, Values, Value, Rest).

pair((Weight, Value), Weight, Value).
