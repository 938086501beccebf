?- empty_heap(H).
%= H = heap(nil,0)

?- singleton_heap(H, 1, a).
%= H = heap(t(a,1,[]),1)

?- list_to_heap([2-a, 1-b, 3-c, 1-d], H), heap_to_list(H, L), heap_size(H, N).
%= H = heap(t(d,1,[t(b,1,[t(c,3,[]),t(a,2,[])])]),4), L = [1-d,1-b,2-a,3-c], N = 4

?- list_to_heap([a], _).
%= false

?- heap_size(foo, _).
%= false

?- empty_heap(_H), heap_to_list(_H, L).
%= L = []

?- findall(P-K, (between(1, 40, K), P is K * K mod 7), _Pairs), list_to_heap(_Pairs, _H), heap_to_list(_H, L).
%= L = [0-35,0-28,0-21,0-14,0-7,1-6,1-1,1-8,1-13,1-15,1-20,1-22,1-27,1-29,1-34,1-36,2-38,2-39,2-31,2-32,2-17,2-18,2-3,2-4,2-10,2-11,2-24,2-25,4-26,4-37,4-40,4-33,4-30,4-2,4-23,4-19,4-16,4-9,4-12,4-5]

?- singleton_heap(_H, 1, a), add_to_heap(_H, 1, b, H).
%= H = heap(t(b,1,[t(a,1,[])]),2)

?- singleton_heap(_A, 2, a), singleton_heap(_B, 1, b), merge_heaps(_A, _B, H).
%= H = heap(t(b,1,[t(a,2,[])]),2)

?- empty_heap(_A), singleton_heap(_B, 1, b), merge_heaps(_B, _A, H).
%= H = heap(t(b,1,[]),1)

?- list_to_heap([1-a, 2-b, 3-c, 4-d, 5-e, 6-f], _H), get_from_heap(_H, P, K, H).
%= P = 1, K = a, H = heap(t(b,2,[t(e,5,[t(f,6,[])]),t(c,3,[t(d,4,[])])]),5)

?- empty_heap(_H), get_from_heap(_H, _, _, _).
%= false

?- list_to_heap([3-c, 1-a, 2-b], _H), min_of_heap(_H, P, K), min_of_heap(_H, P1, K1, P2, K2).
%= P = 1, K = a, P1 = 1, K1 = a, P2 = 2, K2 = b

?- singleton_heap(_H, 1, a), min_of_heap(_H, _, _, _, _).
%= false

?- list_to_heap([1-a, 2-b, 3-c, 4-b], _H), delete_from_heap(_H, P, b, H).
%= P = 2, H = heap(t(a,1,[t(c,3,[t(b,4,[])])]),3)

?- list_to_heap([1-a, 2-b, 3-c, 4-b], _H), delete_from_heap(_H, 4, b, H).
%= H = heap(t(a,1,[t(b,2,[t(c,3,[])])]),3)

?- singleton_heap(_H, 1, a), delete_from_heap(_H, _, z, _).
%= false

?- list_to_heap([2-a, 1-b], _H), is_heap(_H).
%= true

?- is_heap(_).
%= false

?- is_heap(heap(nil, 1)).
%= false

?- is_heap(heap(t(a, 2, [t(b, 1, [])]), 2)).
%= false
