% Sparse polynomials in several variables: expands powers and checks classical identities.
% Stresses deterministic recursion over nested structures, with cuts and term comparison.
%
% A polynomial is an integer or poly(Var, Terms). Terms is a list of Exponent-Coefficient
% in rising order, whose coefficients are polynomials in later variables.

expand(N, N) :- integer(N), !.
expand(V, poly(V, [1-1])) :- atom(V), !.
expand(A+B, P) :- expand(A, PA), expand(B, PB), add(PA, PB, P).
expand(A-B, P) :- expand(A+(-1)*B, P).
expand(A*B, P) :- expand(A, PA), expand(B, PB), multiply(PA, PB, P).
expand(A^N, P) :- expand(A, PA), power(N, PA, P).

add(poly(V, As), poly(V, Bs), P) :- !, add_terms(As, Bs, Cs), normal(Cs, V, P).
add(poly(V, As), B, poly(V, Cs)) :- before(V, B), !, add_constant(B, As, Cs).
add(A, poly(V, Bs), poly(V, Cs)) :- !, add_constant(A, Bs, Cs).
add(A, B, C) :- C is A+B.

before(V, poly(W, _)) :- !, V @< W.
before(_, _).

normal([], _, 0) :- !.
normal([0-C], _, C) :- !.
normal(Terms, V, poly(V, Terms)).

add_constant(0, Terms, Terms) :- !.
add_constant(C, Terms0, Terms) :- add_terms([0-C], Terms0, Terms).

add_terms([], Bs, Bs) :- !.
add_terms(As, [], As) :- !.
add_terms([E-A|As], [E-B|Bs], Terms) :- !,
    add(A, B, C),
    keep(C, E, Rest, Terms),
    add_terms(As, Bs, Rest).
add_terms([E-A|As], [F-B|Bs], [E-A|Cs]) :- E < F, !, add_terms(As, [F-B|Bs], Cs).
add_terms(As, [B|Bs], [B|Cs]) :- add_terms(As, Bs, Cs).

keep(0, _, Terms, Terms) :- !.
keep(C, E, Terms, [E-C|Terms]).

multiply(0, _, 0) :- !.
multiply(_, 0, 0) :- !.
multiply(poly(V, As), poly(V, Bs), poly(V, Cs)) :- !, multiply_terms(As, Bs, Cs).
multiply(poly(V, As), B, poly(V, Cs)) :- before(V, B), !, scale(As, 0, B, Cs).
multiply(A, poly(V, Bs), poly(V, Cs)) :- !, scale(Bs, 0, A, Cs).
multiply(A, B, C) :- C is A*B.

multiply_terms([], _, []).
multiply_terms([E-A|As], Bs, Cs) :-
    scale(Bs, E, A, Row),
    multiply_terms(As, Bs, Rows),
    add_terms(Row, Rows, Cs).

scale([], _, _, []).
scale([E-A|As], Shift, Factor, [F-B|Bs]) :-
    F is E+Shift,
    multiply(A, Factor, B),
    scale(As, Shift, Factor, Bs).

power(0, _, 1) :- !.
power(N, P, Q) :-
    N /\ 1 =:= 0, !,
    Half is N >> 1,
    power(Half, P, Root),
    multiply(Root, Root, Q).
power(N, P, Q) :-
    M is N-1,
    power(M, P, R),
    multiply(P, R, Q).

monomials(poly(_, Terms), N) :- !, monomials_in(Terms, 0, N).
monomials(_, 1).

monomials_in([], N, N).
monomials_in([_-C|Terms], N0, N) :- monomials(C, K), N1 is N0+K, monomials_in(Terms, N1, N).

value(poly(V, Terms), Point, X) :- !, memberchk(V=At, Point), value_of(Terms, At, Point, X).
value(N, _, N).

value_of([], _, _, 0).
value_of([E-C|Terms], At, Point, X) :-
    value(C, Point, K),
    value_of(Terms, At, Point, Rest),
    X is K*At^E + Rest.

identity(brahmagupta, (a^2+b^2)*(c^2+d^2), (a*c-b*d)^2 + (a*d+b*c)^2).
identity(germain, a^4+4*b^4, (a^2+2*b^2+2*a*b)*(a^2+2*b^2-2*a*b)).
identity(freshman, (a+b)^7, a^7+b^7).
identity(euler, (a^2+b^2+c^2+d^2)*(p^2+q^2+r^2+s^2),
         (a*p-b*q-c*r-d*s)^2 + (a*q+b*p+c*s-d*r)^2
         + (a*r-b*s+c*p+d*q)^2 + (a*s+b*r-c*q+d*p)^2).

run(results(Count, Value, Holding)) :-
    expand((1+x+y+z)^16, P),
    monomials(P, Count),
    value(P, [x=2, y=3, z=4], Value),
    findall(Name, (identity(Name, Left, Right), expand(Left-Right, Zero), Zero == 0), Holding).

% 19 choose 3 monomials, and (1+2+3+4)^16.
expected(results(969, 10000000000000000, [brahmagupta, germain, euler])).
