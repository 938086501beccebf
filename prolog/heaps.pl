:- module(heaps,
          [ add_to_heap/4, delete_from_heap/4, empty_heap/1, get_from_heap/4, heap_size/2,
            heap_to_list/2, is_heap/1, list_to_heap/2, merge_heaps/3, min_of_heap/3,
            min_of_heap/5, singleton_heap/3
          ]).

% Priority queues as pairing heaps. A heap is heap(Tree, Size), and a tree is `nil` or
% t(Key, Priority, Children). The least priority, in the standard order, is at the root.

%!  empty_heap(?Heap) is semidet.
%   Heap has no entries.
empty_heap(heap(nil, 0)).

%!  singleton_heap(?Heap, ?Priority, ?Key) is semidet.
%   Heap has just this entry.
singleton_heap(heap(t(Key, Priority, []), 1), Priority, Key).

%!  heap_size(+Heap, -Size) is det.
%   Size is the number of entries.
heap_size(heap(_, Size), Size).

%!  is_heap(@Term) is semidet.
%   Term is a heap, with no entry below one of greater priority.
is_heap(Term) :-
    nonvar(Term),
    Term = heap(Tree, Size),
    integer(Size),
    (   Tree == nil -> Size =:= 0
    ;   Size > 0, nonvar(Tree), Tree = t(_, Least, _), ordered(Least, Tree)
    ).

ordered(Least, Tree) :-
    nonvar(Tree),
    Tree = t(_, Priority, Children),
    Least @=< Priority,
    is_list(Children),
    maplist(ordered(Priority), Children).

%!  add_to_heap(+Heap0, +Priority, ?Key, -Heap) is det.
%   Heap is Heap0 with one more entry.
add_to_heap(heap(Tree0, Size0), Priority, Key, heap(Tree, Size)) :-
    meld(Tree0, t(Key, Priority, []), Tree),
    Size is Size0 + 1.

%!  merge_heaps(+Heap1, +Heap2, -Heap) is det.
%   Heap has the entries of both.
merge_heaps(heap(Tree1, Size1), heap(Tree2, Size2), heap(Tree, Size)) :-
    meld(Tree1, Tree2, Tree),
    Size is Size1 + Size2.

meld(Left, Right, Tree) :-
    (   Left = t(KeyL, PriorityL, ChildrenL), Right = t(KeyR, PriorityR, ChildrenR)
    ->  (   PriorityL @< PriorityR -> Tree = t(KeyL, PriorityL, [Right|ChildrenL])
        ;   Tree = t(KeyR, PriorityR, [Left|ChildrenR])
        )
    ;   Left == nil -> Tree = Right
    ;   Tree = Left
    ).

%!  get_from_heap(+Heap0, -Priority, -Key, -Heap) is semidet.
%   Takes out the entry of least priority.
%
%       ?- list_to_heap([2-b,1-a], Heap), get_from_heap(Heap, Priority, Key, _).
get_from_heap(heap(t(Key, Priority, Children), Size0), Priority, Key, heap(Tree, Size)) :-
    meld_neighbours(Children, [], Melded),
    meld_all(Melded, nil, Tree),
    Size is Size0 - 1.

meld_neighbours([], Melded, Melded).
meld_neighbours([Left|Trees], Melded0, Melded) :-
    (   Trees = [Right|Rest]
    ->  meld(Left, Right, Tree), meld_neighbours(Rest, [Tree|Melded0], Melded)
    ;   Melded = [Left|Melded0]
    ).

meld_all([], Tree, Tree).
meld_all([Left|Trees], Right, Tree) :- meld(Left, Right, Tree1), meld_all(Trees, Tree1, Tree).

%!  min_of_heap(+Heap, -Priority, -Key) is semidet.
%   The entry of least priority.
min_of_heap(heap(t(Key, Priority, _), _), Priority, Key).

%!  min_of_heap(+Heap, -Priority1, -Key1, -Priority2, -Key2) is semidet.
%   The two entries of least priority.
min_of_heap(Heap, Priority1, Key1, Priority2, Key2) :-
    get_from_heap(Heap, Priority1, Key1, Rest),
    min_of_heap(Rest, Priority2, Key2).

%!  delete_from_heap(+Heap0, ?Priority, +Key, -Heap) is semidet.
%   Takes out the first entry that unifies with Priority and Key.
delete_from_heap(Heap0, Priority, Key, Heap) :-
    get_from_heap(Heap0, P, K, Rest0),
    (   P = Priority, K = Key -> Heap = Rest0
    ;   delete_from_heap(Rest0, Priority, Key, Rest), add_to_heap(Rest, P, K, Heap)
    ).

%!  list_to_heap(+Pairs, -Heap) is det.
%   Heap has an entry for each Priority-Key.
list_to_heap(Pairs, Heap) :- add_all(Pairs, heap(nil, 0), Heap).

add_all([], Heap, Heap).
add_all([Priority-Key|Pairs], Heap0, Heap) :-
    add_to_heap(Heap0, Priority, Key, Heap1),
    add_all(Pairs, Heap1, Heap).

%!  heap_to_list(+Heap, -Pairs) is det.
%   Pairs has each Priority-Key, the least priority first.
heap_to_list(Heap, Pairs) :-
    (   empty_heap(Heap) -> Pairs = []
    ;   get_from_heap(Heap, Priority, Key, Rest),
        Pairs = [Priority-Key|More],
        heap_to_list(Rest, More)
    ).
