count(N) :- engine_fetch(X), M is N + X, engine_yield(M), count(M).

?- engine_create(_X, between(1, inf, _X), _E), engine_next(_E, A), engine_next(_E, B), engine_destroy(_E).
%= A = 1, B = 2
?- engine_create(_X, member(_X, [a]), _E), engine_next(_E, A), \+ engine_next(_E, _).
%= A = a
?- engine_create(_X, fail, _E), \+ engine_next(_E, _), catch(engine_next(_E, _), error(existence_error(K, _), _), true).
%= K = engine
?- engine_create(X, member(X, [f(Y), g(Y)]), _E), engine_next(_E, A).
%= A = f(_A)
?- engine_create(_X, member(_X, [a, b, c]), _E), findall(_Y, (between(1, 3, _), engine_next(_E, _Y)), L).
%= L = [a,b,c]
?- engine_create(_, throw(oops), _E), engine_next(_E, _).
%! throw(oops)
?- engine_create(_, throw(oops), _E), engine_next_reified(_E, A).
%= A = throw(oops)
?- engine_create(_X, member(_X, [a]), _E), engine_next_reified(_E, A), engine_next_reified(_E, B).
%= A = the(a), B = no
?- engine_create(_, count(0), _E), engine_post(_E, 2, A), engine_post(_E, 3), engine_next(_E, B).
%= A = 2, B = 5
?- engine_create(_, count(0), _E), engine_post(_E, 1), catch(engine_post(_E, 2), error(permission_error(A, B, _), _), true).
%= A = post_to, B = engine
?- engine_create(_, count(0), _E), catch(engine_next(_E, _), error(existence_error(A, B, _), _), true).
%= A = term, B = delivery
?- engine_create(_X, member(_X, [a]), named), is_engine(named), current_engine(named), engine_next(named, A), engine_destroy(named), \+ is_engine(named).
%= A = a
?- engine_create(_X, engine_self(_X), E, [alias(me)]), engine_next(me, A).
%= E = me, A = me
?- engine_create(_, true, me).
%! permission_error(create,engine,me)
?- engine_create(_, setup_call_cleanup(true, member(_, [1, 2]), write(done)), _E), engine_next(_E, _), write(first), engine_destroy(_E).
%> "firstdone"
%= true
?- engine_self(_).
%= false
?- engine_yield(a).
%! permission_error(execute,vmi,'I_YIELD')
?- engine_fetch(_).
%! existence_error(term,delivery,main)
?- engine_next(nobody, _).
%! existence_error(engine,nobody)
?- engine_next(_, _).
%! instantiation_error
?- engine_next_reified(1.5, _).
%= true
?- engine_post(nobody, a).
%! existence_error(engine,nobody)
?- engine_post(nobody, a, _).
%! existence_error(engine,nobody)
?- engine_destroy(nobody).
%! existence_error(engine,nobody)
?- engine_create(_, true, f(x)).
%! uninstantiation_error(f(x))
?- engine_create(_, true, _, foo).
%! type_error(list,foo)
?- setup_call_cleanup(engine_create(_X, member(_X, [1]), _E), (engine_next(_E, A), \+ engine_next(_E, _)), engine_destroy(_E)).
%= A = 1
?- engine_create(_, throw(a), _E), catch(engine_next(_E, _), a, true), engine_destroy(_E).
%= true
?- engine_create(_, fail, _, [alias(spent)]), \+ engine_next(spent, _), engine_destroy(spent), engine_destroy(spent).
%! existence_error(engine,spent)
?- nb_setval(own, 1), engine_create(x, nb_setval(own, 2), _E), engine_next(_E, _), nb_getval(own, V).
%= V = 1
?- b_setval(own, 1), engine_create(x, b_setval(own, 2), _E), engine_next(_E, _), b_getval(own, V).
%= V = 1
