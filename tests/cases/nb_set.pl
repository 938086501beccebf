?- empty_nb_set(_S), size_nb_set(_S, N), nb_set_to_list(_S, L).
%= N = 0, L = []
?- empty_nb_set(_S), forall(member(X, [c,a,b,a]), add_nb_set(X, _S)), size_nb_set(_S, N), nb_set_to_list(_S, L).
%= N = 3, L = [a,b,c]
?- empty_nb_set(_S), add_nb_set(a, _S, A), add_nb_set(a, _S, B).
%= A = true, B = false
?- empty_nb_set(_S), add_nb_set(f(_), _S, A), add_nb_set(f(_), _S, B), add_nb_set(f(1), _S, C).
%= A = true, B = false, C = true
?- empty_nb_set(_S), add_nb_set(1, _S), add_nb_set(1.0, _S, New).
%= New = true
?- empty_nb_set(_S), add_nb_set(a, _S), add_nb_set(a, _S, true).
%= false
?- empty_nb_set(_S), \+ add_nb_set(a, _S, false), size_nb_set(_S, N).
%= N = 0
?- empty_nb_set(_S), add_nb_set(b, _S), add_nb_set(a, _S), gen_nb_set(_S, X).
%= X = a
%= X = b
?- empty_nb_set(_S), add_nb_set(f(X), _S), X = 1, nb_set_to_list(_S, L).
%= X = 1, L = [f(_A)]
?- empty_nb_set(_S), empty_nb_set(_S).
%= true
?- empty_nb_set(_S), add_nb_set(a, _S), empty_nb_set(_S).
%= false
?- empty_nb_set(_S), duplicate_term(_S, _T), add_nb_set(a, _T), size_nb_set(_S, N).
%= N = 0
?- empty_nb_set(_S), forall(between(1, 300, X), (Y is X mod 100, add_nb_set(Y, _S))), size_nb_set(_S, N).
%= N = 100
?- add_nb_set(a, foo).
%! type_error(compound,foo)
?- add_nb_set(a, _).
%! instantiation_error
?- size_nb_set(foo, N).
%= false
?- nb_set_to_list(foo, L).
%= false
?- empty_nb_set(foo).
%= false
