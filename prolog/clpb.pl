:- module(clpb,
          [ sat/1, taut/2, sat_count/2, labeling/1, random_labeling/2, weighted_maximum/3,
            op(300, fy, ~), op(500, yfx, #)
          ]).

% Constraints over 0 and 1. The solver is in constraints/clpb.py.

:- '$watch_bindings'.

%!  labeling(+Variables) is nondet.
%   Give each variable the value 0 or 1, in every way that the constraints allow.
%
%       ?- sat(X + Y), labeling([X, Y]).
labeling(Variables) :- in_order(Variables, Ordered), maplist(bit, Ordered).

bit(Bit) :- ( var(Bit) -> ( Bit = 0 ; Bit = 1 ) ; true ).

%!  random_labeling(+Seed, +Variables) is det.
%   Give the variables the values of one solution. All are equally likely.
random_labeling(Seed, Variables) :-
    set_random(seed(Seed)),
    in_order(Variables, Ordered),
    random_bits(Ordered).

random_bits([]).
random_bits([Bit|Bits]) :-
    (   var(Bit)
    ->  sat_count(+[1, Bit|Bits], All),
        sat_count(Bit * +[1|Bits], Ones),
        ( random(All) < Ones -> Bit = 1 ; Bit = 0 )
    ;   true
    ),
    random_bits(Bits).

%!  weighted_maximum(+Weights, +Variables, -Maximum) is nondet.
%   Give the variables each solution for which the sum of Weight times Variable is greatest.
weighted_maximum(Weights, Variables, Maximum) :-
    must_be(list(integer), Weights),
    in_order(Variables, Ordered),
    greatest_sum(Weights, Variables, Maximum),
    maplist(best_bit(Weights, Variables, Maximum), Ordered).

best_bit(Weights, Variables, Maximum, Bit) :-
    findall(Bit, ( bit(Bit), greatest_sum(Weights, Variables, Maximum) ), Best),
    member(Bit, Best).
