% A program's own definitions do not reach into the libraries.
must_be(_, _).
append(mine, mine, mine).
maplist(mine, mine, mine).

?- append(X, _, _), append([[a], [b]], L).
%= X = mine, L = [a,b]

?- nth0(a, [a], _).
%! type_error(integer,a)

?- transitive_closure([a-[b], b-[c], c-[]], G).
%= G = [a-[b,c],b-[c],c-[]]
