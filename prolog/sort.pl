:- module(sort, [locale_sort/2, predsort/3]).

% Sorting in an order of the program's own.

:- meta_predicate predsort(3, +, -).

%!  predsort(:Compare, +List, -Sorted) is semidet.
%   Sorts by call(Compare, Order, X, Y). Of elements that compare `=`, only the first is kept.
%
%       ?- predsort([Order, _-A, _-B]>>compare(Order, A, B), [x-2,y-1], Sorted).
%       Sorted = [y-1,x-2].
predsort(Compare, List, Sorted) :-
    (   List == [] -> Sorted = []
    ;   is_list(List)
    ->  length(List, N), sort_prefix(N, List, Compare, Sorted0, _), Sorted = Sorted0
    ;   var(List) -> instantiation_error(List)
    ;   existence_error(type, List)
    ).

% Sorted has the first N elements, and Rest is what follows them.
sort_prefix(1, [X|Rest], _, [X], Rest) :- !.
sort_prefix(2, [X,Y|Rest], Compare, Sorted, Rest) :- !,
    call(Compare, Order, X, Y),
    ordered_pair(Order, X, Y, Sorted).
sort_prefix(N, List, Compare, Sorted, Rest) :-
    Left is N // 2,
    Right is N - Left,
    sort_prefix(Left, List, Compare, Xs, Middle),
    sort_prefix(Right, Middle, Compare, Ys, Rest),
    merge(Xs, Ys, Compare, Sorted).

ordered_pair(<, X, Y, [X,Y]).
ordered_pair(=, X, _, [X]).
ordered_pair(>, X, Y, [Y,X]).

merge(Left, Right, Compare, Merged) :-
    (   Left = [X|Xs], Right = [Y|Ys]
    ->  (   call(Compare, Order, X, Y) -> true ),
        (   Order = (>) -> Merged = [Y|Zs], merge(Left, Ys, Compare, Zs)
        ;   Order = (<) -> Merged = [X|Zs], merge(Xs, Right, Compare, Zs)
        ;   Order = (=), Merged = [X|Zs], merge(Xs, Ys, Compare, Zs)
        )
    ;   Left == [] -> Merged = Right
    ;   Merged = Left
    ).

%!  locale_sort(+Texts, -Sorted) is det.
%   Sorts atoms by collation_key/2, and keeps duplicates.
locale_sort(Texts, Sorted) :-
    map_list_to_pairs(collation_key, Texts, Pairs),
    keysort(Pairs, SortedPairs),
    pairs_values(SortedPairs, Sorted).
