:- use_module(library(simplex)).

post([]) --> [].
post([C|Cs]) --> constraint(C), post(Cs).

solved(Constraints, How, Objective, Variables, Value-Values) :-
    gen_state(S0), post(Constraints, S0, S1), call(How, Objective, S1, S),
    objective(S, Value), maplist(variable_value(S), Variables, Values).

?- solved([[0.3*x, 0.1*y] =< 2.7, [0.5*x, 0.5*y] = 6, [0.6*x, 0.4*y] >= 6], minimize, [0.4*x, 0.5*y], [x, y], R).
%= R = 21r4-[15r2,9r2]
?- solved([[6*x(1), 4*x(2)] =< 8, [x(1)] =< 1, [x(2)] =< 2], maximize, [7*x(1), 4*x(2)], [x(1), x(2)], R).
%= R = 9-[1,1r2]
?- solved([[6*x(1), 4*x(2)] =< 8, [x(1)] =< 1, [x(2)] =< 2, integral(x(1)), integral(x(2))], maximize, [7*x(1), 4*x(2)], [x(1), x(2)], R).
%= R = 8-[0,2]
?- solved([[x] >= 2, [x] =< 1], maximize, [x], [x], R).
%= false
?- solved([[x] >= 2], maximize, [x], [x], R).
%= false
?- solved([[x] =< 2], maximize, [x], [y], R).
%= R = 2-[0]
?- gen_state(_A), constraint(cap, [x] =< 2, _A, _B), maximize([x], _B, _C), objective(_C, V).
%= V = 2
?- gen_state(_A), constraint([x] >= 2, _A, _B), minimize([x], _B, _C), variable_value(_C, x, V).
%= V = 2
