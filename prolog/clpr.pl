:- module(clpr,
          [ '{}'/1, entailed/1, inf/2, inf/4, sup/2, sup/4, minimize/1, maximize/1, bb_inf/3,
            bb_inf/5, dump/3
          ]).

% Linear constraints over floats.

:- include(clp/linear).

%!  bb_inf(+Integers, +Expression, -Bound) is semidet.
%!  bb_inf(+Integers, +Expression, -Bound, -Values, +Tolerance) is semidet.
%   Bound is the least value of Expression for which Integers are within Tolerance, by default
%   0.001, of whole numbers. Those numbers are Values.
bb_inf(Integers, Expression, Bound) :- bb_inf(Integers, Expression, Bound, _, 0.001).

bb_inf(Integers, Expression, Bound, Values, Tolerance) :-
    branch_and_bound(Integers, Expression, Tolerance, Bound, Values).
