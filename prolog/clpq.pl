:- module(clpq,
          [ '{}'/1, entailed/1, inf/2, inf/4, sup/2, sup/4, minimize/1, maximize/1, bb_inf/3,
            bb_inf/4, dump/3
          ]).

% Linear constraints over the rationals.

:- include(clp/linear).

%!  bb_inf(+Integers, +Expression, -Bound) is semidet.
%!  bb_inf(+Integers, +Expression, -Bound, -Values) is semidet.
%   Bound is the least value of Expression for which Integers are whole. There, they have Values.
bb_inf(Integers, Expression, Bound) :- bb_inf(Integers, Expression, Bound, _).

bb_inf(Integers, Expression, Bound, Values) :-
    branch_and_bound(Integers, Expression, 0, Bound, Values).
