% The sieve of Eratosthenes up to 10,000, kept in the dynamic database.
% Stresses assertz/1, retract/1 by key and from the front, and failure-driven loops.

:- dynamic candidate/1, prime/1.

upto(Low, High, _, Low) :- Low =< High.
upto(Low, High, Step, X) :- Next is Low+Step, Next =< High, upto(Next, High, Step, X).

fill(Max) :- upto(2, Max, 1, N), assertz(candidate(N)), fail.
fill(_).

sift(Max) :-
    retract(candidate(P)), !,
    assertz(prime(P)),
    strike(P, Max),
    sift(Max).
sift(_).

strike(P, Max) :-
    Square is P*P,
    upto(Square, Max, P, Multiple),
    retract(candidate(Multiple)),
    fail.
strike(_, _).

run(Count-Largest) :-
    retractall(prime(_)),
    fill(10000),
    sift(10000),
    findall(P, prime(P), Ps),
    length(Ps, Count),
    last(Ps, Largest).

expected(1229-9973).
