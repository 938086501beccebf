:- begin_tests(lists).

test(reverse, Xs == [b, a]) :- reverse([a, b], Xs).
test(members, all(X == [a, b])) :- member(X, [a, b]).
test(unbound, error(instantiation_error)) :- atom_length(_, _).

:- end_tests(lists).
