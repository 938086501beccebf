% Finds every solution of SEND + MORE = MONEY.
% Stresses posting constraints, and one long linear equation.

:- use_module(library(clpfd)).

puzzle(Letters) :-
    Letters = [S,E,N,D,M,O,R,Y],
    Letters ins 0..9,
    all_different(Letters),
    1000*S + 100*E + 10*N + D + 1000*M + 100*O + 10*R + E #= 10000*M + 1000*O + 100*N + 10*E + Y,
    S #\= 0,
    M #\= 0,
    label(Letters).

run(Solutions) :- findall(Letters, puzzle(Letters), Solutions).

expected([[9, 5, 6, 7, 1, 0, 8, 2]]).
