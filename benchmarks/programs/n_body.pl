% Integrates the orbits of four planets round a sun, then estimates pi by Simpson's rule and
% the area of the Mandelbrot set. Stresses float arithmetic and rebuilding small structures.

% body(Position, Velocity, Mass), in units where the gravitational constant is 1.
planet(1.0, 0.0, 0.000003).
planet(5.2, 1.3, 0.00095).
planet(9.5, 2.9, 0.00029).
planet(19.2, 4.4, 0.000044).

system([body(v(0.0, 0.0, 0.0), v(0.0, 0.0, 0.0), 1.0)|Planets]) :-
    findall(Body, circular_orbit(Body), Planets).

circular_orbit(body(v(X, Y, Z), v(VX, VY, 0.0), Mass)) :-
    planet(Radius, Angle, Mass),
    X is Radius*cos(Angle),
    Y is Radius*sin(Angle),
    Z is Radius/100,
    Speed is 1/sqrt(Radius),
    VX is -Speed*sin(Angle),
    VY is Speed*cos(Angle).

difference(v(A, B, C), v(D, E, F), v(X, Y, Z)) :- X is A-D, Y is B-E, Z is C-F.

add_scaled(v(A, B, C), K, v(D, E, F), v(X, Y, Z)) :- X is A+K*D, Y is B+K*E, Z is C+K*F.

norm_squared(v(X, Y, Z), N) :- N is X*X + Y*Y + Z*Z.

simulate(Steps, Dt, Bodies0, Bodies) :-
    (   Steps =:= 0
    ->  Bodies = Bodies0
    ;   kick(Bodies0, Dt, Bodies1),
        drift(Bodies1, Dt, Bodies2),
        Left is Steps-1,
        simulate(Left, Dt, Bodies2, Bodies)
    ).

kick([], _, []).
kick([Body0|Others0], Dt, [Body|Others]) :-
    attract(Others0, Body0, Dt, Others1, Body),
    kick(Others1, Dt, Others).

attract([], Body, _, [], Body).
attract([body(Q, W0, N)|Others0], body(P, V0, M), Dt, [body(Q, W, N)|Others], Body) :-
    difference(P, Q, D),
    norm_squared(D, R2),
    Pull is Dt / (R2*sqrt(R2)),
    OnP is -N*Pull,
    OnQ is M*Pull,
    add_scaled(V0, OnP, D, V),
    add_scaled(W0, OnQ, D, W),
    attract(Others0, body(P, V, M), Dt, Others, Body).

drift([], _, []).
drift([body(P0, V, M)|Bodies0], Dt, [body(P, V, M)|Bodies]) :-
    add_scaled(P0, Dt, V, P),
    drift(Bodies0, Dt, Bodies).

energy([], 0.0).
energy([body(P, V, M)|Bodies], E) :-
    norm_squared(V, V2),
    foldl(potential(P, M), Bodies, 0.0, Potential),
    energy(Bodies, Rest),
    E is M*V2/2 + Potential + Rest.

potential(P, M, body(Q, _, N), E0, E) :-
    difference(P, Q, D),
    norm_squared(D, R2),
    E is E0 - M*N/sqrt(R2).

simpson(Panels, Area) :- H is 1.0/Panels, panels(0, Panels, H, 0.0, Area).

panels(N, N, _, Area, Area) :- !.
panels(I, N, H, Area0, Area) :-
    A is I*H, M is A+H/2, B is A+H,
    curve(A, FA), curve(M, FM), curve(B, FB),
    Area1 is Area0 + H*(FA + 4*FM + FB)/6,
    J is I+1,
    panels(J, N, H, Area1, Area).

curve(X, Y) :- Y is 4/(1 + X**2).

stays_bounded(0, _, _, _, _) :- !.
stays_bounded(N, X, Y, CX, CY) :-
    X*X + Y*Y =< 4.0,
    X1 is X*X - Y*Y + CX,
    Y1 is 2*X*Y + CY,
    M is N-1,
    stays_bounded(M, X1, Y1, CX, CY).

mandelbrot_point(I-J) :-
    numlist(0, 23, Grid), member(I, Grid), member(J, Grid),
    CX is I/8.0 - 2, CY is J/8.0 - 1.5,
    stays_bounded(50, 0.0, 0.0, CX, CY).

run(results(Energy, Pi, Inside)) :-
    system(Start),
    simulate(300, 0.01, Start, End),
    energy(End, E),
    Energy is round(E*1.0e10),
    simpson(1000, Area),
    Pi is truncate(Area*1.0e8),
    findall(Point, mandelbrot_point(Point), Points),
    length(Points, Inside).

expected(results(-1092722, 314159265, 109)).
