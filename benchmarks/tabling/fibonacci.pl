% Fibonacci numbers by their definition: many small tables, nested deeply, with one answer each.

:- table fib/2.

fib(0, 0).
fib(1, 1).
fib(N, F) :-
    N > 1,
    A is N - 1,
    B is N - 2,
    fib(A, FA),
    fib(B, FB),
    F is FA + FB.

run(Ending) :-
    abolish_all_tables,
    fib(5000, F),
    Ending is F mod 1000000007.

expected(976496506).
