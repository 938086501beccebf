% Packs the most valuable choice of fourteen items under a weight limit.
% Stresses scalar products, and branch and bound.

:- use_module(library(clpfd)).

weights([23, 31, 29, 44, 53, 38, 63, 85, 89, 82, 17, 41, 58, 36]).
values([92, 57, 49, 68, 60, 43, 67, 84, 87, 72, 31, 55, 76, 48]).

run(Value-Chosen) :-
    weights(Weights),
    values(Values),
    same_length(Weights, Chosen),
    Chosen ins 0..1,
    scalar_product(Weights, Chosen, #=<, 300),
    scalar_product(Values, Chosen, #=, Value),
    once(labeling([max(Value)], Chosen)).

expected(488-[1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0, 1, 1, 1]).
