% Length, membership and sorting.

?- length([a, b], N).
%= N = 2

?- length(L, 2).
%= L = [_A,_B]

?- length([a|T], 3).
%= T = [_A,_B]

?- length([a|T], N), N > 2, !.
%= T = [_A,_B], N = 3

?- length([a|_], 0).
%= false

?- length(L, L).
%= false

?- length(_, -1).
%! domain_error(not_less_than_zero,-1)

?- length([a], a).
%! type_error(integer,a)

?- length(a, _).
%! type_error(list,a)

?- length([a|b], _).
%! type_error(list,[a|b])

?- _L = [a|_L], catch(length(_L, _), error(type_error(Type, _), _), true).
%= Type = list

?- catch(length(_, 10000000000), error(resource_error(_), _), true).
%= true

?- memberchk(b, [a, b, b]).
%= true

?- memberchk(c, [a, b]).
%= false

?- memberchk(f(X, b), [f(1, a), g(2), f(3, b)]).
%= X = 3

?- memberchk(1, [1.0, X]).
%= X = 1

?- memberchk(X, [a]).
%= X = a

?- memberchk("s", [s, "s"]).
%= true

?- memberchk(a, [b|T]).
%= T = [a|_A]

?- memberchk(a, [a|c]).
%= true

?- memberchk(a, [b|c]).
%! type_error(list,c)

?- _L = [b|_L], catch(memberchk(a, _L), error(type_error(Type, _), _), true).
%= Type = list

?- '$skip_list'(N, [a, b|c], T).
%= N = 2, T = c

?- sort([3, 1, 2, 1], L).
%= L = [1,2,3]

?- sort([b, a, b], L).
%= L = [a,b]

?- sort([f(x), b, "s", 1, 1.0, _, [], '[]', 1r2, g(a, b), 1], L).
%= L = [_A,1r2,1.0,1,"s",[],'[]',b,f(x),g(a,b)]

?- sort([b-1, a-2, b-0, a-2], L).
%= L = [a-2,b-0,b-1]

?- sort([[b], [a, c], [], [a]], L).
%= L = [[],[a],[a,c],[b]]

?- sort([0.0, -0.0, 0, 1.5NaN, -1.0Inf], L).
%= L = [1.5NaN,-1.0Inf,-0.0,0.0,0]

?- _L = [b, a|_L], sort(_L, S).
%= S = [a,b]

?- sort(a, _).
%! type_error(list,a)

?- sort([a|_], _).
%! instantiation_error

?- sort([a|b], _).
%! type_error(list,[a|b])

?- msort([b, 1, a, 1, f(2), f(1.0)], L).
%= L = [1,1,a,b,f(1.0),f(2)]

?- msort(_, _).
%! instantiation_error

?- msort(a, _).
%! type_error(list,a)

?- keysort([b-1, a-2, b-0, a-1], L).
%= L = [a-2,a-1,b-1,b-0]

?- keysort([f(2)-a, 1-b, f(1)-c], L).
%= L = [1-b,f(1)-c,f(2)-a]

?- keysort([a], _).
%! type_error(pair,a)

?- keysort([_], _).
%! instantiation_error

?- keysort(_, _).
%! instantiation_error

?- sort(0, @>=, [1, 3, 2, 3], L).
%= L = [3,3,2,1]

?- sort(0, @>, [1, 3, 2, 3], L).
%= L = [3,2,1]

?- sort(1, @<, [f(2, a), f(1, b), f(2, c)], L).
%= L = [f(1,b),f(2,a)]

?- sort(1, @>=, [f(2, a), f(1, b), f(2, c)], L).
%= L = [f(2,a),f(2,c),f(1,b)]

?- sort([1, 2], @>, [f(g(a, 1)), f(g(b, 2)), f(g(c, 2))], L).
%= L = [f(g(b,2)),f(g(a,1))]

?- sort(0, =<, [2, 1.0, 1], L).
%= L = [1.0,1,2]

?- sort(1, @<, [a], _).
%! type_error(compound,a)

?- sort(2, @<, [f(a)], _).
%! existence_error(argument,2,f(a))

?- sort(-1, @<, [a], _).
%! domain_error(not_less_than_one,-1)

?- sort(a, @<, [f(a)], _).
%! type_error(dict,f(a))

?- sort(1.0, @<, [f(a)], _).
%! type_error(sort_key,1.0)

?- sort(0, foo, [a], _).
%! domain_error(order,foo)

?- sort(0, _, [a], _).
%! instantiation_error

?- forall((between(60, 150, _N), numlist(1, _N, _L)), (length(_L, _N), nth1(_N, _L, _N), is_list(_L))).
%= true

?- numlist(1, 100, _L), append(_L, _T, _P), \+ is_list(_P), _T = _L, length(_P, N), nth0(170, _P, X).
%= N = 200, X = 71

?- numlist(1, 100, _L), append(_L, f(a, f(b, f(c, f(d, f(e, f(g, f(h, f(i, [])))))))), _P), is_list(_P).
%= false

?- numlist(1, 5000, _L), append(_L, _T, _P), memberchk(a, _P), _T = [X|_].
%= X = a

?- sort([f(b), 1.0, f(a), f(b)], S), msort([f(b), 1, f(b), 1.0], M), sort(1, @<, [b-1, a-2, b-0], K).
%= S = [1.0,f(a),f(b)], M = [1.0,1,f(b),f(b)], K = [a-2,b-1]

% Few compounds of one shape, of nearly one shape, and keys of floats or strings.
?- sort([p(2,b), p(1,z), p(2,a), p(1,z), p(0,q)], L).
%= L = [p(0,q),p(1,z),p(2,a),p(2,b)]
?- sort([p(1,a), p(1.0,a), p(1,"a"), p(1,[]), p(a,1)], L).
%= L = [p(1.0,a),p(1,"a"),p(1,[]),p(1,a),p(a,1)]
?- sort(0, @>=, [[1,2], [2,1], [1,2], [0,3], [1]], L).
%= L = [[2,1],[1,2],[1,2],[1],[0,3]]
?- findall(X, (between(1, 30, I), X is (I*7 mod 5)/2.0 - 1), _L), sort([-0.0|_L], S).
%= S = [-1.0,-0.5,-0.0,0.0,0.5,1.0]
?- findall(X, (between(1, 30, I), J is I*7 mod 12, number_string(J, X)), _L), sort(_L, S).
%= S = ["0","1","10","11","2","3","4","5","6","7","8","9"]
?- X = 1, memberchk(f(X, Y), [g(1, a), f(2, b), f(1.0, c), f(_, d)]).
%= X = 1, Y = d
