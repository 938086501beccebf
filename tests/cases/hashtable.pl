square(T, N) :- S is N*N, ht_put(T, N, S).
count(T, W) :- ht_put(T, W, N, 0, N0), N is N0+1.

?- ht_new(_T), ht_put(_T, b, 1), ht_put(_T, a, 2), ht_put(_T, b, 3), ht_pairs(_T, P), ht_size(_T, N).
%= P = [a-2,b-3], N = 2
?- ht_new(_T), numlist(1, 300, _L), maplist(square(_T), _L), ht_get(_T, 17, V), ht_size(_T, N).
%= V = 289, N = 300
?- ht_new(_T), ht_put(_T, a, 1), ( ht_put(_T, a, 2), ht_put(_T, b, 2), fail ; ht_pairs(_T, P) ).
%= P = [a-1]
?- ht_new(_T), maplist(count(_T), [a, b, a, "a", 1, 1.0]), ht_pairs(_T, P).
%= P = [1.0-1,1-1,"a"-1,a-2,b-1]
?- ht_new(_T), ht_put(_T, a, X), ht_put(_T, a, 2), ht_get(_T, a, Y).
%= X = 2, Y = 2
?- ht_new(_T), ht_put_new(_T, a, 1), \+ ht_put_new(_T, a, 2), ht_update(_T, a, O, 5), ht_get(_T, a, V).
%= O = 1, V = 5
?- ht_new(_T), ht_update(_T, a, _, 5).
%= false
?- ht_pairs(_T, [b-1, a-2, a-3]), ht_del(_T, a, V), ht_keys(_T, K), ht_size(_T, N), \+ ht_del(_T, a, _).
%= V = 3, K = [b], N = 1
?- ht_pairs(_T, [x-1, f(y)-2]), setof(_K-_V, ht_gen(_T, _K, _V), L), ht_is_hashtable(_T).
%= L = [x-1,f(y)-2]
?- ht_is_hashtable(_) ; ht_is_hashtable(foo).
%= false
?- ht_new(_T), ht_put(_T, _, 1).
%! instantiation_error
?- ht_put(foo, a, 1).
%= false
