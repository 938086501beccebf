join(X, S, S-X).
join(X, Y, S, S-X-Y).
join(X, Y, Z, S, S-X-Y-Z).
join(X, Y, Z, W, S, S-X-Y-Z-W).
half(X, Y) :- X mod 2 =:= 0, Y is X // 2.
twice(X, X).
twice(_, again).
against_two(X, Order) :- compare(Order, X, 2).

?- maplist(atom, [a, b]).
%= true

?- maplist(atom, [a, 1]).
%= false

?- maplist(atom, foo).
%= false

?- maplist(_, []).
%= true

?- maplist(_, [a]).
%! instantiation_error

?- maplist(no_such_predicate, [a]).
%! existence_error(procedure,no_such_predicate/1)

?- maplist(succ, [1, 2], L).
%= L = [2,3]

?- maplist(succ, L, [1, 2]).
%= L = [0,1]

?- maplist(twice, [a, b], L).
%= L = [a,b]
%= L = [a,again]
%= L = [again,b]
%= L = [again,again]

?- maplist(succ, [1], []).
%= false

?- maplist(join, [a, b], [c, d], L).
%= L = [c-a,d-b]

?- maplist(join, [a], [b], [c], L).
%= L = [c-a-b]

?- include(atom, [a, 1, b], L).
%= L = [a,b]

?- include(twice(a), [a, again], L).
%= L = [a,again]

?- include(atom, [a], []).
%= false

?- exclude(atom, [a, 1, b], L).
%= L = [1]

?- exclude(atom, foo, _).
%= false

?- convlist(half, [1, 2, 4], L).
%= L = [1,2]

?- convlist(twice, [a], L).
%= L = [a]

?- convlist(half, [a], _).
%! type_error(evaluable,a/0)

?- partition(atom, [a, 1], I, E).
%= I = [a], E = [1]

?- partition(against_two, [3, 1, 2], L, E, G).
%= L = [1], E = [2], G = [3]

?- partition(twice, [foo], _, _, _).
%! type_error(oneof([<,=,>]),foo)

?- foldl(join, [1, 2], s, S).
%= S = s-1-2

?- foldl(join, [], s, S).
%= S = s

?- foldl(join, [1, 2], [a, b], s, S).
%= S = s-1-a-2-b

?- foldl(join, [1], [a], [x], s, S).
%= S = s-1-a-x

?- foldl(join, [1], [a], [x], [y], s, S).
%= S = s-1-a-x-y

?- foldl(join, [1], [], s, _).
%= false

?- foldl(plus, [a], 0, _).
%! type_error(integer,a)

?- scanl(plus, [1, 2], 0, L).
%= L = [0,1,3]

?- scanl(join, [1, 2], [a, b], s, L).
%= L = [s,s-1-a,s-1-a-2-b]

?- scanl(join, [1], [a], [x], s, L).
%= L = [s,s-1-a-x]

?- scanl(join, [1], [a], [x], [y], s, L).
%= L = [s,s-1-a-x-y]

?- scanl(join, foo, s, _).
%= false
