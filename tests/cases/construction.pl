% Taking terms apart, building, copying and changing them.

?- functor(f(a, b), N, A).
%= N = f, A = 2

?- functor(1.5, N, A).
%= N = 1.5, A = 0

?- functor(T, f, 2).
%= T = f(_A,_B)

?- functor(T, "s", 0).
%= T = "s"

?- functor(T, [], 1).
%= T = [](_A)

?- functor(_, _, 1).
%! instantiation_error

?- functor(_, f, _).
%! instantiation_error

?- functor(_, f, -1).
%! domain_error(not_less_than_zero,-1)

?- functor(_, f, a).
%! type_error(integer,a)

?- functor(_, f(a), 1).
%! type_error(atomic,f(a))

?- functor(_, 1, 1).
%! type_error(atom,1)

?- functor(f(), _, _).
%! domain_error(compound_non_zero_arity,f())

?- functor(f(a), _, a).
%= false

?- functor(_, f, 100000000000000000000000).
%! representation_error(size_t)

?- functor(f(), N, A, T).
%= N = f, A = 0, T = compound

?- functor(a, N, A, T).
%= N = a, A = 0, T = atom

?- functor(1, N, A, T).
%= N = 1, A = 0, T = atomic

?- functor(X, a, 0, compound).
%= X = a()

?- functor(X, a, 0, callable).
%= X = a

?- functor(X, a, 1, T).
%= X = a(_A), T = compound

?- functor(X, 1, 0, T).
%= X = 1, T = atomic

?- functor(_, a, 1, atom).
%= false

?- functor(_, a, 0, _).
%! instantiation_error

?- functor(_, a, 0, foo).
%! domain_error(functor_type,foo)

?- arg(2, f(a, b), X).
%= X = b

?- arg(N, f(a, b), X).
%= N = 1, X = a
%= N = 2, X = b

?- arg(0, f(a), _).
%= false

?- arg(2, f(a), _).
%= false

?- arg(-1, f(a), _).
%! domain_error(not_less_than_zero,-1)

?- arg(a, f(a), _).
%! type_error(integer,a)

?- arg(1, a, _).
%! type_error(compound,a)

?- arg(1, _, _).
%! instantiation_error

?- f(a, B) =.. L.
%= L = [f,a,B]

?- 1 =.. L.
%= L = [1]

?- T =.. [f, a, B].
%= T = f(a,B)

?- T =.. [1].
%= T = 1

?- _ =.. _.
%! instantiation_error

?- _ =.. [].
%! domain_error(non_empty_list,[])

?- _ =.. [a|_].
%! instantiation_error

?- _ =.. [_, a].
%! instantiation_error

?- _ =.. [1, a].
%! type_error(atom,1)

?- _ =.. [f(a)].
%! type_error(atomic,f(a))

?- _ =.. [a|b].
%! type_error(list,[a|b])

?- f(a) =.. foo.
%! type_error(list,foo)

?- f(a) =.. [f|b].
%! type_error(list,b)

?- f() =.. _.
%! domain_error(compound_non_zero_arity,f())

?- compound_name_arity(f(), N, A).
%= N = f, A = 0

?- compound_name_arity(T, f, 0).
%= T = f()

?- compound_name_arity(T, f, 2).
%= T = f(_A,_B)

?- compound_name_arity(a, _, _).
%! type_error(compound,a)

?- compound_name_arity(_, _, 1).
%! instantiation_error

?- compound_name_arity(_, 1, 0).
%! type_error(atom,1)

?- compound_name_arity(_, a, -1).
%! domain_error(not_less_than_zero,-1)

?- compound_name_arguments(f(a), N, As).
%= N = f, As = [a]

?- compound_name_arguments(T, f, []).
%= T = f()

?- compound_name_arguments(a, _, _).
%! type_error(compound,a)

?- compound_name_arguments(_, 1, []).
%! type_error(atom,1)

?- compound_name_arguments(_, a, b).
%! type_error(list,b)

?- compound_name_arguments(_, a, [a|_]).
%! instantiation_error

?- copy_term(f(X, Y, X), C).
%= C = f(_A,_B,_A)

?- copy_term_nat(f(X, a), C).
%= C = f(_A,a)

?- copy_term([X], f(X, Y), Vs, C).
%= Vs = [_A], C = f(_A,Y)

?- copy_term_nat(X, f(X, Y), V, C).
%= C = f(V,Y)

?- T = f(g(a)), duplicate_term(T, C), arg(1, C, _G), setarg(1, _G, b).
%= T = f(g(a)), C = f(g(b))

?- T = f(a), setarg(1, T, b).
%= T = f(b)

?- T = f(a), (setarg(1, T, b), fail ; true).
%= T = f(a)

?- T = f(X), setarg(1, T, a).
%= T = f(a), X = a

?- setarg(0, f(a), b).
%= false

?- setarg(2, f(a), b).
%= false

?- setarg(1, a, b).
%= false

?- setarg(-1, f(a), b).
%! domain_error(not_less_than_zero,-1)

?- setarg(_, f(a), b).
%! instantiation_error

?- setarg(1, _, b).
%! instantiation_error

?- T = f(a), (X = 1, nb_setarg(1, T, g(X)), fail ; true).
%= T = f(g(1))

?- T = f(a), nb_setarg(1, T, g(X)).
%= T = f(g(_A))

?- T = f(a), nb_linkarg(1, T, g(X)).
%= T = f(g(X))

?- nb_setarg(a, f(a), b).
%! type_error(integer,a)

?- nb_linkarg(2, f(a), b).
%= false

% A tail that is no list matters only if unification reaches it.

?- a =.. [f|leaf].
%= false
?- f(a) =.. [f, a|c].
%! type_error(list,c)
?- f(a) =.. [f, a, b|c].
%= false
?- f(_, _) =.. [V|V].
%! type_error(list,f)
