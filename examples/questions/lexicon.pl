% Words for planets.pl.

noun(planet, P:planet, planet(P, _, _, _)).
noun([moon, satellite], M:moon, satellite(M, _, _, _)).
noun(astronomer, A:person, discovered(A, _)).
noun('gas giant', P:planet, planet(P, gas, _, _)).
name('red planet', mars:planet).

noun(radius, [R:number, P:planet], planet(P, _, R, _)).
noun(radius, [R:number, M:moon], satellite(M, _, R, _)).
noun(distance, [D:number, P:planet], planet(P, _, _, D)).

scale([big, large], [small], radius).
adjective(rocky, P:planet, planet(P, rock, _, _)).

verb([orbit, circle], [M:moon, P:planet], satellite(M, P, _, _)).
preposition(of, [M:moon, P:planet], satellite(M, P, _, _)).
verb(discover, [A:person, M:moon], discovered(A, M)).

discovered(Astronomer, Moon) :-
    satellite(Moon, _, _, Astronomer),
    Astronomer \== none.
