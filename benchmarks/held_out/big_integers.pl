% Digits of pi by Machin's formula, Mersenne primes by Lucas and Lehmer's test, 1000! and a
% large Fibonacci number. Stresses arithmetic on integers of thousands of bits.

arccot(X, Unity, Sum) :- Power is Unity // X, Square is X*X, series(Power, Square, 1, 1, 0, Sum).

series(0, _, _, _, Sum, Sum) :- !.
series(Power, Square, N, Sign, Sum0, Sum) :-
    Sum1 is Sum0 + Sign*(Power // N),
    Next is Power // Square, M is N+2, Flipped is -Sign,
    series(Next, Square, M, Flipped, Sum1, Sum).

pi_digits(Places, Pi) :-
    Unity is 10^(Places+10),
    arccot(5, Unity, A), arccot(239, Unity, B),
    Pi is (16*A - 4*B) // 10^10.

mersenne(P) :- M is (1 << P) - 1, Steps is P-2, lucas(Steps, 4, M, 0).

lucas(0, S, _, R) :- !, R = S.
lucas(N, S, M, R) :- T is (S*S - 2) mod M, K is N-1, lucas(K, T, M, R).

factorial(0, 1).
factorial(N, F) :- N > 0, M is N-1, factorial(M, G), F is N*G.

fibonacci(N, A, B, F) :- ( N =:= 0 -> F = A ; C is A+B, M is N-1, fibonacci(M, B, C, F) ).

digit_sum(N, Sum) :- number_codes(N, Codes), foldl(add_digit, Codes, 0, Sum).

add_digit(Code, Sum0, Sum) :- Sum is Sum0 + Code - 0'0.

run(results(Tail, Exponents, Sum, Common)) :-
    pi_digits(1000, Pi), Tail is Pi mod 10^10,
    numlist(3, 200, Candidates), include(mersenne, Candidates, Exponents),
    factorial(1000, F), digit_sum(F, Sum),
    fibonacci(3000, 0, 1, A), fibonacci(2030, 0, 1, B), Common is gcd(A, B).

% The gcd of two Fibonacci numbers is the Fibonacci number of the gcd, here the tenth.
expected(results(2164201989, [3, 5, 7, 13, 17, 19, 31, 61, 89, 107, 127], 10539, 55)).
