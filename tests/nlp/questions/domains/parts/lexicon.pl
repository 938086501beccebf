noun([supplier, vendor], S:supplier, supplier(_, S, _, _)).
noun(part, P:part, part(_, P, _, _)).
noun(part, [X, Y], part_of(X, Y)).
noun(city, C:city, supplier(_, _, _, C)).
noun(city, [C:city, S:supplier], located_in(S, C)).
noun(status, [N:number, S:supplier], supplier(_, S, N, _)).
noun(weight, [W:number, P:part], weight(P, W)).
noun([colour, color], [C:colour, P:part], colour(P, C)).
adjective(red, P:part, colour(P, red)).
adjective(blue, P:part, colour(P, blue)).
adjective(green, P:part, colour(P, green)).
scale([heavy], [light], weight).
verb([supply, ship, sell], supplies, [supplier, part]).
verb(contain, [X, Y], part_of(Y, X)).
verb(weigh, [P:part, W:number], weight(P, W)).
preposition([in, from], [S:supplier, C:city], located_in(S, C)).
adjective('based in', [S:supplier, C:city], located_in(S, C)).
