% Sorts a permutation of 1..3000 by quicksort (with cuts) and by merge sort (with compare/3).
% Stresses list recursion, shallow backtracking and comparison.

qsort([], Rest, Rest).
qsort([Pivot|Xs], Sorted, Rest) :-
    split(Xs, Pivot, Small, Large),
    qsort(Small, Sorted, [Pivot|Middle]),
    qsort(Large, Middle, Rest).

split([X|Xs], Pivot, [X|Small], Large) :- X =< Pivot, !, split(Xs, Pivot, Small, Large).
split([X|Xs], Pivot, Small, [X|Large]) :- split(Xs, Pivot, Small, Large).
split([], _, [], []).

merge_sort([], []).
merge_sort([X], [X]).
merge_sort([X,Y|Xs], Sorted) :-
    deal([X,Y|Xs], Left0, Right0),
    merge_sort(Left0, Left),
    merge_sort(Right0, Right),
    merge_runs(Left, Right, Sorted).

deal([], [], []).
deal([X|Xs], [X|Ys], Zs) :- deal(Xs, Zs, Ys).

merge_runs([], Ys, Ys) :- !.
merge_runs(Xs, [], Xs) :- !.
merge_runs([X|Xs], [Y|Ys], [Z|Zs]) :-
    compare(Order, X, Y),
    (   Order = (>)
    ->  Z = Y, merge_runs([X|Xs], Ys, Zs)
    ;   Z = X, merge_runs(Xs, [Y|Ys], Zs)
    ).

% 14 is a primitive root of the prime 3001, so its powers visit each of 1..3000 once.
powers(0, _, []) :- !.
powers(N, X, [X|Xs]) :- Y is X*14 mod 3001, M is N-1, powers(M, Y, Xs).

weighted_sum([], _, Sum, Sum).
weighted_sum([X|Xs], I, Sum0, Sum) :-
    Sum1 is Sum0 + I*X, J is I+1, weighted_sum(Xs, J, Sum1, Sum).

run(Sum) :-
    powers(3000, 14, Xs),
    qsort(Xs, Quick, []),
    merge_sort(Xs, Merged),
    Quick == Merged,
    weighted_sum(Merged, 1, 0, Sum).

% The sum of the first 3000 squares.
expected(9004500500).
