% Recursion 100,000 calls deep that is not tail recursion, on lists and on a left-leaning sum,
% and Ackermann's function. Stresses the growth of the continuation and of live memory.

count_down(0, []) :- !.
count_down(N, [N|Ns]) :- M is N-1, count_down(M, Ns).

total([], 0).
total([X|Xs], Sum) :- total(Xs, Rest), Sum is Rest+X.

fold_right(_, [], Zero, Zero).
fold_right(Step, [X|Xs], Zero, Result) :-
    fold_right(Step, Xs, Zero, Partial),
    call(Step, X, Partial, Result).

add_term(X, Sum, Sum+X).

evaluate(A+B, Value) :- !, evaluate(A, X), evaluate(B, Y), Value is X+Y.
evaluate(N, N).

ackermann(0, N, A) :- !, A is N+1.
ackermann(M, 0, A) :- !, L is M-1, ackermann(L, 1, A).
ackermann(M, N, A) :- L is M-1, K is N-1, ackermann(M, K, B), ackermann(L, B, A).

run(results(Sum, Value, A)) :-
    count_down(100000, Long),
    total(Long, Sum),
    count_down(30000, Short),
    fold_right(add_term, Short, 0, Expression),
    evaluate(Expression, Value),
    ackermann(2, 150, A).

expected(results(5000050000, 450015000, 303)).
