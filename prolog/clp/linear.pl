% What library(clpq) and library(clpr) both include. The solver is in constraints/linear.

:- '$watch_bindings'.

%!  {}(+Constraints) is nondet.
%   Post comparisons, joined by `,` and `;`. One that is not linear waits until it is.
%
%       ?- {X + Y = 10, X - Y = 3}.
{Constraints} :-
    (   var(Constraints)
    ->  throw(instantiation_error({Constraints}, 1))
    ;   Constraints = (First, Second)
    ->  {First}, {Second}
    ;   Constraints = (First ; Second)
    ->  ( {First} ; {Second} )
    ;   post(Constraints)
    ).

%!  inf(+Expression, -Bound) is semidet.
%!  inf(+Expression, -Bound, +Variables, -Values) is semidet.
%   Bound is the greatest lower bound of a linear Expression. There, Variables have Values.
inf(Expression, Bound) :- inf(Expression, Bound, [], _).

inf(Expression, Bound, Variables, Values) :- lowest(Expression, Variables, Bound, Values).

%!  sup(+Expression, -Bound) is semidet.
%!  sup(+Expression, -Bound, +Variables, -Values) is semidet.
%   Bound is the least upper bound of a linear Expression. There, Variables have Values.
sup(Expression, Bound) :- sup(Expression, Bound, [], _).

sup(Expression, Bound, Variables, Values) :-
    inf(-Expression, Negated, Variables, Values),
    Bound is 0 - Negated.

%!  minimize(+Expression) is semidet.
%   Expression equals its greatest lower bound.
minimize(Expression) :- inf(Expression, Bound), {Expression = Bound}.

%!  maximize(+Expression) is semidet.
%   Expression equals its least upper bound.
maximize(Expression) :- minimize(-Expression).
