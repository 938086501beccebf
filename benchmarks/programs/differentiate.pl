% Takes repeated symbolic derivatives, simplifies each, and evaluates the last at a point.
% Stresses clause selection on structures, cuts, =../2, functor/3 and arg/3.

d(X, X, 1) :- !.
d(C, _, 0) :- atomic(C), !.
d(-U, X, -DU) :- !, d(U, X, DU).
d(U+V, X, DU+DV) :- !, d(U, X, DU), d(V, X, DV).
d(U-V, X, DU-DV) :- !, d(U, X, DU), d(V, X, DV).
d(U*V, X, DU*V+U*DV) :- !, d(U, X, DU), d(V, X, DV).
d(U/V, X, (DU*V-U*DV)/V^2) :- !, d(U, X, DU), d(V, X, DV).
d(U^N, X, N*U^M*DU) :- integer(N), !, M is N-1, d(U, X, DU).
d(F, X, Outer*DU) :- outer(F, Outer), arg(1, F, U), d(U, X, DU).

outer(sin(U), cos(U)).
outer(cos(U), -sin(U)).
outer(tan(U), 1+tan(U)^2).
outer(exp(U), exp(U)).
outer(log(U), 1/U).
outer(sqrt(U), 1/(2*sqrt(U))).
outer(atan(U), 1/(1+U^2)).

% Simplification works from the leaves up, applying one rule at each node.
simplify(E, E) :- atomic(E), !.
simplify(E, S) :-
    E =.. [Op|Args],
    simplify_all(Args, Simple),
    E1 =.. [Op|Simple],
    rule(E1, S), !.

simplify_all([], []).
simplify_all([E|Es], [S|Ss]) :- simplify(E, S), simplify_all(Es, Ss).

rule(A+B, C) :- integer(A), integer(B), C is A+B.
rule(0+A, A).
rule(A+0, A).
rule(A+A, S) :- rule(2*A, S).
rule(A+(-B), S) :- rule(A-B, S).
rule(M*A+N*A, K*A) :- integer(M), integer(N), K is M+N.
rule(A-B, C) :- integer(A), integer(B), C is A-B.
rule(A-0, A).
rule(0-A, S) :- rule(-A, S).
rule(A-A, 0).
rule(A*B, C) :- integer(A), integer(B), C is A*B.
rule(0*_, 0).
rule(_*0, 0).
rule(1*A, A).
rule(A*1, A).
rule(A*N, S) :- integer(N), rule(N*A, S).
rule(M*(N*A), K*A) :- integer(M), integer(N), K is M*N.
rule(A*A, A^2).
rule(A^N*A, A^M) :- M is N+1.
rule(0/_, 0).
rule(A/1, A).
rule(A/A, 1).
rule(_^0, 1).
rule(A^1, A).
rule((A^M)^N, A^K) :- K is M*N.
rule(-N, M) :- integer(N), M is -N.
rule(-(-A), A).
rule(log(exp(A)), A).
rule(E, E).

nth_derivative(0, E, _, E) :- !.
nth_derivative(N, E, X, D) :-
    d(E, X, Raw),
    simplify(Raw, Simple),
    M is N-1,
    nth_derivative(M, Simple, X, D).

substitute(Old, New, Old, New) :- !.
substitute(_, _, T, T) :- atomic(T), !.
substitute(Old, New, T0, T) :-
    functor(T0, Name, Arity),
    functor(T, Name, Arity),
    substitute_args(Arity, Old, New, T0, T).

substitute_args(0, _, _, _, _) :- !.
substitute_args(I, Old, New, T0, T) :-
    arg(I, T0, A0),
    substitute(Old, New, A0, A),
    arg(I, T, A),
    J is I-1,
    substitute_args(J, Old, New, T0, T).

% problem(Expression, Order, Point)
problem((x+1)*(x^2+2)*(x^3+3), 6, 2.0).
problem(exp(x)*sin(x), 6, 0.0).
problem(tan(x), 7, 0.0).
problem(atan(x), 5, 0.0).
problem(log(1+x), 6, 0.0).
problem(x/(1-x-x^2), 5, 0.0).
problem(exp(exp(x)-1), 6, 0.0).
problem(1/cos(x), 4, 0.0).

solve(Value) :-
    problem(E, Order, Point),
    nth_derivative(Order, E, x, D),
    substitute(x, Point, D, Ground),
    Value is round(Ground).

run(Values) :- findall(Value, solve(Value), Values).

% Taylor coefficients: among them a tangent number, 5! times a Fibonacci number,
% a Bell number and an Euler number.
expected([720, -8, 272, 24, -120, 600, 203, 5]).
