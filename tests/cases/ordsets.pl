?- is_ordset([1, a, f(x)]).
%= true

?- is_ordset([a, a]).
%= false

?- is_ordset([a|_]).
%= false

?- list_to_ord_set([c, a, c], S).
%= S = [a,c]

?- list_to_ord_set(foo, _).
%! type_error(list,foo)

?- ord_empty(S).
%= S = []

?- ord_seteq([a], [a]).
%= true

?- ord_seteq([a], [_]).
%= false

?- member(X, [a, b, c, e]), ord_add_element([b, d], X, S).
%= X = a, S = [a,b,d]
%= X = b, S = [b,d]
%= X = c, S = [b,c,d]
%= X = e, S = [b,d,e]

?- member(X, [a, b, c, d, e]), ord_del_element([b, d], X, S).
%= X = a, S = [b,d]
%= X = b, S = [d]
%= X = c, S = [b,d]
%= X = d, S = [b]
%= X = e, S = [b,d]

?- ord_add_element(foo, a, _).
%= false

?- member(X, [0, 1, 1.0, 2, a, b, f(x), f(y), _]), ord_memberchk(X, [1, a, f(x)]).
%= X = 1
%= X = a
%= X = f(x)
%~ choicepoint

?- ord_memberchk(a, foo).
%= false

?- ord_selectchk(b, [a, b, c], S).
%= S = [a,c]

?- ord_selectchk(c, [a, b], _).
%= false

?- ord_selectchk(b, S, [a, c]).
%= S = [a,b,c]

?- ord_selectchk(b, _, [b]).
%= false

?- ord_selectchk(a, S, [b]).
%= S = [a,b]

?- ord_subset([a, c], [a, b, c]).
%= true

?- ord_subset([a, d], [a, b, e]).
%= false

?- ord_subset([], []).
%= true

?- ord_intersect([a, c], [b, c]).
%= true

?- ord_intersect([a], [b]).
%= false

?- ord_disjoint([a, c], [b, d]).
%= true

?- ord_disjoint([a], [a]).
%= false

?- ord_intersect([a, b], [b, c], S).
%= S = [b]

?- ord_intersection([a, c, d, f], [b, c, e, f], S).
%= S = [c,f]

?- ord_intersection([a, b], [b, c], S, New).
%= S = [b], New = [c]

?- ord_intersection([[a, b, c], [b, c], [c, d]], S).
%= S = [c]

?- ord_intersection([], _).
%= false

?- ord_intersection(foo, _).
%! type_error(list,foo)

?- ord_subtract([a, b, d, e], [b, c, e], S).
%= S = [a,d]

?- ord_subtract([a], [], S).
%= S = [a]

?- ord_subtract(_, [a], _).
%! existence_error(matching_rule,ordsets:ord_subtract(_A,[a],_B))

?- ord_subtract([a], foo, _).
%= false

?- ord_symdiff([a, b], [b, c], S).
%= S = [a,c]

?- ord_union([1, 3, a], [2, 3, f(x)], S).
%= S = [1,2,3,a,f(x)]

?- ord_union([], [a], S).
%= S = [a]

?- ord_union([a], [], S).
%= S = [a]

?- ord_union(_, [a], _).
%! existence_error(matching_rule,ordsets:ord_union(_A,[a],_B))

?- ord_union([a, b], [b, c], S, New).
%= S = [a,b,c], New = [c]

?- ord_union([[b], [a], [a, c], [d], [e]], S).
%= S = [a,b,c,d,e]

?- ord_union([], S).
%= S = []

?- ord_union(foo, _).
%! existence_error(matching_rule,ordsets:ord_union(foo,_A))
