% The recorded database.

?- recordz(k, 1), recordz(k, f(X, X)), recorda(k, 0).
%= true

?- recorded(k, T).
%= T = 0
%= T = 1
%= T = f(_A,_A)

?- recorded(k, f(a, Y)).
%= Y = a

?- recorded(missing, _).
%= false

?- recorda(f(x), a, _R), recorded(K, T, _R).
%= K = f(_A), T = a

?- recorded(f(y), T).
%= T = a

?- recorded(K, a), K = f(_), !.
%= K = f(_A)

?- recorda(_, a).
%! instantiation_error

?- recordz(1.5, a).
%! type_error(key,1.5)

?- recorda(k, a, b).
%! uninstantiation_error(b)

?- recorded(1.5, _).
%! type_error(key,1.5)

?- recorded(_, _, foo).
%! type_error(db_reference,foo)

?- recordz(7, g(_), _R), instance(_R, T).
%= T = g(_A)

?- recordz(e, a, _R), erase(_R), \+ erase(_R), \+ instance(_R, _), \+ recorded(_, _, _R).
%= true

?- forall(recorded(k, _, _R), erase(_R)), recorded(k, _).
%= false

?- erase(foo).
%! type_error(db_reference,foo)

?- erase(_).
%! instantiation_error

?- instance(foo, _).
%! type_error(db_reference,foo)

?- current_key(k).
%= false

?- current_key(f(a)).
%= true

?- once((current_key(K), K == 7)).
%= K = 7

?- recordz(q, 1), recordz(q, 2), recorded(q, X), X < 5, _Y is X+2, recordz(q, _Y).
%= X = 1
%= X = 2
%= X = 3
%= X = 4
%~ choicepoint
