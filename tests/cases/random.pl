% The distinct results of many runs.
seen(X, Goal, Set) :- findall(X, (between(1, 300, _), Goal), Xs), sort(Xs, Set).

?- random(_X), float(_X), _X > 0, _X < 1.
%= true
?- seen(X, random_between(1, 3, X), S).
%= S = [1,2,3]
?- random_between(2, 2, X).
%= X = 2
?- random_between(3, 2, X).
%= false
?- random_between(1.0, 2, X).
%! type_error(integer,1.0)
?- random_between(1, a, X).
%! type_error(integer,a)
?- random_between(_, 2, X).
%! instantiation_error
?- seen(X, random(1, 4, X), S).
%= S = [1,2,3]
?- random(1.0, 2, _X), float(_X), _X >= 1, _X < 2.
%= true
?- random(2, 2, X).
%! domain_error(not_less_than_one,0)
?- random(3, 2, X).
%! domain_error(not_less_than_one,-1)
?- random(a, 2, X).
%! type_error(number,a)
?- random(1, _, X).
%! instantiation_error
?- seen(X, random_member(X, [a,b,c]), S).
%= S = [a,b,c]
?- random_member(X, []).
%= false
?- random_member(X, foo).
%! type_error(list,foo)
?- random_member(X, [a|_]).
%! instantiation_error
?- seen(X-R, random_select(X, [a,b,c], R), S).
%= S = [a-[b,c],b-[a,c],c-[a,b]]
?- seen(L, random_select(x, L, [a,b]), S).
%= S = [[a,b,x],[a,x,b],[x,a,b]]
?- random_select(X, [], R).
%= false
?- random_select(X, _, _).
%! instantiation_error
?- random_select(X, foo, _).
%! type_error(list,foo)
?- seen(P, random_permutation([a,b,c], P), S).
%= S = [[a,b,c],[a,c,b],[b,a,c],[b,c,a],[c,a,b],[c,b,a]]
?- seen(P, random_permutation(P, [a,b]), S).
%= S = [[a,b],[b,a]]
?- random_permutation([], P).
%= P = []
?- random_permutation(_, _).
%! instantiation_error
?- random_permutation(foo, _).
%! type_error(list,foo)
?- seen(X-Y, random_perm2(a, b, X, Y), S).
%= S = [a-b,b-a]
?- seen(S-R, random_subseq([a,b], S, R), Set).
%= Set = [[]-[a,b],[a]-[b],[a,b]-[],[b]-[a]]
?- seen(L, random_subseq(L, [a], [b,c]), Set).
%= Set = [[a,b,c],[b,a,c],[b,c,a]]
?- random_subseq(foo, _, _).
%= false
?- seen(L, randset(2, 3, L), S).
%= S = [[1,2],[1,3],[2,3]]
?- randset(0, 3, L).
%= L = []
?- randset(4, 3, L).
%= false
?- randset(-1, 3, L).
%! type_error(nonneg,-1)
?- randset(a, 3, L).
%! type_error(nonneg,a)
?- randset(1, a, L).
%! type_error(evaluable,a/0)
?- seen(L, randseq(2, 3, L), S).
%= S = [[1,2],[1,3],[2,1],[2,3],[3,1],[3,2]]
?- randseq(4, 3, L).
%= false
?- randseq(-1, 3, L).
%! type_error(nonneg,-1)
?- randseq(_, 3, L).
%! instantiation_error
?- seen(L, random_numlist(0.5, 1, 2, L), S).
%= S = [[],[1],[1,2],[2]]
?- random_numlist(1, 1, 3, L).
%= L = [1,2,3]
?- random_numlist(0, 1, 3, L).
%= L = []
?- random_numlist(1, 3, 1, L).
%= L = []
?- random_numlist(2, 1, 3, L).
%! type_error(between(0.0,1.0),2)
?- random_numlist(1, a, 3, L).
%! type_error(integer,a)
?- seen(X, (maybe -> X = y ; X = n), S).
%= S = [n,y]
?- maybe(1.0).
%= true
?- maybe(1).
%= true
?- maybe(0.0).
%= false
?- maybe(2.0).
%! type_error(between(0.0,1.0),2.0)
?- maybe(a).
%! type_error(between(0.0,1.0),a)
?- maybe(2, 2).
%= true
?- maybe(0, 2).
%= false
?- maybe(3, 2).
%! domain_error(not_less_than_zero,2-3)
?- maybe(0, 0).
%! domain_error(not_less_than_one,0)
?- maybe(a, 2).
%! type_error(nonneg,a)
?- maybe(-1, 2).
%! type_error(nonneg,-1)
?- getrand(_S), random(_X), setrand(_S), random(_Y), _X == _Y.
%= true
?- set_random(seed(1)), randseq(5, 99, _A), set_random(seed(1)), randseq(5, 99, _B), _A == _B.
%= true
?- setrand(foo).
%! type_error(state,foo)
?- setrand(_).
%! instantiation_error
?- setrand(rand(1, 2, 3)).
%= true
