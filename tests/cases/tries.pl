?- trie_new(_T), trie_insert(_T, f(_X, _X), one), trie_lookup(_T, f(_Y, _Y), V), \+ trie_lookup(_T, f(_, _), _).
%= V = one
?- trie_new(_T), trie_insert(_T, a), \+ trie_insert(_T, a), trie_gen(_T, K).
%= K = a
?- trie_new(_T), trie_insert(_T, a, 1), \+ trie_insert(_T, a, 1).
%= true
?- trie_new(_T), trie_insert(_T, a, 1), trie_insert(_T, a, 2).
%! permission_error(modify,trie_key,a)
?- trie_new(_T), trie_insert(_T, a, 1), trie_update(_T, a, g(_)), trie_lookup(_T, a, V).
%= V = g(_A)
?- trie_new(_T), trie_insert(_T, 1, a), trie_insert(_T, 1.0, b), trie_insert(_T, f(x), c), setof(_K-_V, trie_gen(_T, _K, _V), L).
%= L = [1.0-b,1-a,f(x)-c]
?- trie_new(_T), trie_insert(_T, f(1), a), trie_insert(_T, g(2), b), trie_gen(_T, f(X), V).
%= X = 1, V = a
?- trie_new(_T), trie_insert(_T, a, 1), trie_delete(_T, a, V), \+ trie_lookup(_T, a, _), \+ trie_delete(_T, a, _).
%= V = 1
?- trie_new(_T), trie_insert(_T, a, 1), trie_property(_T, value_count(N)).
%= N = 1
?- trie_new(_T), is_trie(_T), trie_destroy(_T), \+ is_trie(_T), \+ is_trie(a).
%= true
?- trie_insert(a, b).
%! type_error(trie,a)
?- trie_insert(a, b, c).
%! type_error(trie,a)
?- trie_update(_, b, c).
%! instantiation_error
?- trie_lookup(a, b, _).
%! type_error(trie,a)
?- trie_delete(a, b, _).
%! type_error(trie,a)
?- trie_gen(a, _).
%! type_error(trie,a)
?- trie_gen(a, _, _).
%! type_error(trie,a)
?- trie_destroy(a).
%! type_error(trie,a)
?- trie_property(a, _).
%= false
