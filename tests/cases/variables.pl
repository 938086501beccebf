% The variables in a term.

?- term_variables(f(X, g(Y, X), Z), L).
%= L = [X,Y,Z]

?- term_variables(f(X), L, T).
%= L = [X|T]

?- term_variables(f(_), a).
%= false

?- _T = f(_T, X), term_variables(_T, L).
%= L = [X]

?- term_singletons(f(X, Y, X, Z), L).
%= L = [Y,Z]

?- _G = g(_), term_singletons(f(_G, _G), L).
%= L = []

?- _T = f(_T, _), term_singletons(_T, _).
%! representation_error(acyclic_term)

?- numbervars(f(X, Y), 23, E).
%= X = '$VAR'(23), Y = '$VAR'(24), E = 25

?- numbervars(f(_), a, _).
%! type_error(integer,a)

?- numbervars(f(_), _, _).
%! instantiation_error

?- numbervars(f(X, Y, Y), 0, E, [singletons(true)]).
%= X = '$VAR'('_'), Y = '$VAR'(0), E = 1

?- numbervars(f(X), 0, E, [functor_name(v)]).
%= X = v(0), E = 1

?- numbervars(_, 0, _, foo).
%! type_error(list,foo)

?- numbervars(_, 0, _, [foo]).
%! type_error(option,foo)

?- numbervars(_, 0, _, [attvar(foo)]).
%! domain_error(numbervar_option,[attvar(foo)])

?- numbervars(_, 0, _, [functor_name(1)]).
%! type_error(atom,1)

?- var_number('$VAR'(1), N).
%= N = 1

?- var_number(_, _).
%= false
