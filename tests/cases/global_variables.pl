% Global variables and flags.

?- b_setval(v, f(X)), b_getval(v, Y).
%= Y = f(X)

?- b_getval(v, _).
%! existence_error(variable,v)

?- b_setval(v, 1), (b_setval(v, 2), fail ; b_getval(v, X)).
%= X = 1

?- b_setval("a", 1).
%! type_error(atom,"a")

?- nb_getval(_, _).
%! instantiation_error

?- nb_getval(missing, _).
%! existence_error(variable,missing)

?- nb_setval(w, f(X)), nb_getval(w, Y).
%= Y = f(_A)

?- nb_getval(w, _T), nb_setarg(1, _T, 5).
%= true

?- nb_getval(w, X).
%= X = f(5)

?- (b_setval(w, 1), nb_setval(w, 2), fail ; nb_getval(w, X)).
%= X = 2

?- nb_linkval(u, f(X)), nb_getval(u, Y).
%= Y = f(X)

?- nb_setval(1, a).
%! type_error(atom,1)

?- nb_linkval(_, a).
%! instantiation_error

?- nb_current(w, X).
%= X = 2

?- nb_current(K, 2), K == w, !.
%= K = w

?- nb_current(1, _).
%! type_error(atom,1)

?- nb_delete(w), nb_current(w, _).
%= false

?- nb_delete(missing).
%= true

?- nb_delete(_).
%! instantiation_error

?- flag(k, Old, Old+1), get_flag(k, New).
%= Old = 0, New = 1

?- flag(k, Old, a).
%= Old = 1

?- flag(k, b, 1).
%= false

?- flag(f(x), _, 1.5), get_flag(f(y), V).
%= V = 1.5

?- flag(k, _, _).
%! instantiation_error

?- flag(_, _, 1).
%! instantiation_error

?- flag(1.5, _, 1).
%! type_error(key,1.5)

?- set_flag(k, 7), get_flag(k, V).
%= V = 7

?- set_flag(k, 1+2).
%! type_error(flag_value,1+2)

?- set_flag(k, 100000000000000000000000).
%! representation_error(int64_t)

?- get_flag("k", _).
%! type_error(key,"k")

?- once((current_flag(K), K == k)).
%= K = k
