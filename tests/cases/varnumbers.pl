?- T = f(_, _), numbervars(T).
%= T = f('$VAR'(0),'$VAR'(1))

?- varnumbers(f('$VAR'(1), '$VAR'(1), Z, '$VAR'(0), '$VAR'(a), '$VAR'(-1)), T).
%= T = f(_A,_A,Z,_B,'$VAR'(a),'$VAR'(-1))

?- varnumbers(f('$VAR'(1), '$VAR'(2)), 2, T).
%= T = f('$VAR'(1),_A)

?- varnumbers(f('$VAR'(1)), a, _).
%! type_error(evaluable,a/0)

?- varnumbers_names(f('$VAR'('Y'), '$VAR'('X'), '$VAR'('Y')), T, Bindings).
%= T = f(_A,_B,_A), Bindings = ['X'=_B,'Y'=_A]

?- max_var_number(f('$VAR'(3), '$VAR'(a), _), 0, M).
%= M = 3

?- max_var_number(f(x), -1, M).
%= M = -1

?- _X = f(_X), catch(varnumbers(_X, _), error(domain_error(Domain, _), _), true).
%= Domain = acyclic_term
