% Counts the primes and twin primes below 10,000 by trial division, and sums Euler's
% totient up to 1,000 by factorising. Stresses integer loops, negation and if-then-else.

is_prime(2).
is_prime(3).
is_prime(N) :- N > 3, N mod 2 =\= 0, \+ has_factor(N, 3).

has_factor(N, F) :- N mod F =:= 0.
has_factor(N, F) :- F*F < N, G is F+2, has_factor(N, G).

primes(From, To, Primes) :-
    (   From > To
    ->  Primes = []
    ;   Next is From+1,
        (   is_prime(From) -> Primes = [From|Rest] ; Primes = Rest ),
        primes(Next, To, Rest)
    ).

twins([_], N, N).
twins([P,Q|Ps], N0, N) :-
    ( Q-P =:= 2 -> N1 is N0+1 ; N1 = N0 ),
    twins([Q|Ps], N1, N).

factors(1, _, []) :- !.
factors(N, F, [N]) :- F*F > N, !.
factors(N, F, [F|Fs]) :- N mod F =:= 0, !, M is N // F, factors(M, F, Fs).
factors(N, F, Fs) :- G is F+1, factors(N, G, Fs).

totient([], 1).
totient([P,P|Ps], T) :- !, totient([P|Ps], T0), T is T0*P.
totient([P|Ps], T) :- totient(Ps, T0), T is T0*(P-1).

totient_sum(0, Sum, Sum) :- !.
totient_sum(N, Sum0, Sum) :-
    factors(N, 2, Fs), totient(Fs, T),
    Sum1 is Sum0+T, M is N-1,
    totient_sum(M, Sum1, Sum).

run(counts(Count, Twins, Sum)) :-
    primes(2, 10000, Ps),
    length(Ps, Count),
    twins(Ps, 0, Twins),
    totient_sum(1000, 0, Sum).

expected(counts(1229, 205, 304192)).
