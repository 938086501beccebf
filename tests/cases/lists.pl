shorter(X, Y) :- atom_length(X, N), atom_length(Y, M), N =< M.

?- member(X, [a, b]).
%= X = a
%= X = b

?- member(a, [a, b, a]).
%= true
%= true

?- member(X, [a|b]).
%= X = a

?- member(_, []).
%= false

?- once(member(a, L)).
%= L = [a|_A]

?- append([a], [b], X).
%= X = [a,b]

?- append(X, Y, [a, b]).
%= X = [], Y = [a,b]
%= X = [a], Y = [b]
%= X = [a,b], Y = []
%~ choicepoint

?- append(X, [b], [a, b]).
%= X = [a]
%~ choicepoint

?- append([a], b, X).
%= X = [a|b]

?- append(foo, [], _).
%= false

?- append([[a], [], [b, c]], X).
%= X = [a,b,c]

?- append([A, B], [a]).
%= A = [], B = [a]
%= A = [a], B = []
%~ choicepoint

?- append([[a], b], _).
%= false

?- append(_, _).
%! instantiation_error

?- append(foo, _).
%! type_error(list,foo)

?- prefix(X, [a, b]).
%= X = []
%= X = [a]
%= X = [a,b]
%~ choicepoint

?- prefix([a], [a, b]).
%= true

?- select(X, [a, b], R).
%= X = a, R = [b]
%= X = b, R = [a]

?- select(a, L, [b]).
%= L = [a,b]
%= L = [b,a]
%~ choicepoint

?- select(X, [a, b], y, R).
%= X = a, R = [y,b]
%= X = b, R = [a,y]
%~ choicepoint

?- selectchk(X, [a, b], R).
%= X = a, R = [b]

?- selectchk(a, [a, b, a], [a, b]).
%= false

?- selectchk(a, L, [b]).
%= L = [a,b]

?- selectchk(z, [a], _).
%= false

?- selectchk(a, [a, b, a], x, R).
%= R = [x,b,a]

?- selectchk(a, [a, b, a], x, [a, b, x]).
%= true

?- nextto(X, Y, [a, b, c]).
%= X = a, Y = b
%= X = b, Y = c
%~ choicepoint

?- delete([a, f(1), B, f(2)], f(_), X).
%= X = [a]

?- delete(foo, a, _).
%= false

?- nth0(1, [a, b], X).
%= X = b

?- nth0(I, [a, b], X).
%= I = 0, X = a
%= I = 1, X = b

?- nth0(2, L, a).
%= L = [_A,_B,a|_C]

?- nth0(2, [a, b], _).
%= false

?- nth0(-1, [a], _).
%= false

?- nth0(a, [a], _).
%! type_error(integer,a)

?- nth1(1, [a, b], X).
%= X = a

?- nth1(I, [a, b, a], a).
%= I = 1
%= I = 3

?- nth1(0, [a], _).
%= false

?- nth1(1.0, [a], _).
%! type_error(integer,1.0)

?- nth0(I, [a, b], X, R).
%= I = 0, X = a, R = [b]
%= I = 1, X = b, R = [a]
%~ choicepoint

?- nth0(1, [a, b], X, R).
%= X = b, R = [a]

?- nth0(I, L, x, [a, b]).
%= I = 0, L = [x,a,b]
%= I = 1, L = [a,x,b]
%= I = 2, L = [a,b,x]
%~ choicepoint

?- nth0(-1, _, x, []).
%! type_error(nonneg,-1)

?- nth1(2, L, x, [a, b]).
%= L = [a,x,b]

?- nth1(I, [a, b], X, R).
%= I = 1, X = a, R = [b]
%= I = 2, X = b, R = [a]
%~ choicepoint

?- nth1(0, _, x, []).
%! type_error(positive_integer,0)

?- nth1(a, _, x, []).
%! type_error(positive_integer,a)

?- last([a, b], X).
%= X = b

?- last([], _).
%= false

?- last([a|b], _).
%= false

?- same_length(X, [a, b]).
%= X = [_A,_B]

?- same_length([a], []).
%= false

?- reverse([a, b, c], X).
%= X = [c,b,a]

?- reverse(X, [a, b]).
%= X = [b,a]

?- reverse([a|X], [b, a]).
%= X = [b]

?- reverse([a|b], _).
%= false

?- permutation([1, 2, 3], X).
%= X = [1,2,3]
%= X = [1,3,2]
%= X = [2,1,3]
%= X = [2,3,1]
%= X = [3,1,2]
%= X = [3,2,1]
%~ choicepoint

?- permutation(X, [1, 2, 3]).
%= X = [1,2,3]
%= X = [1,3,2]
%= X = [2,1,3]
%= X = [3,1,2]
%= X = [2,3,1]
%= X = [3,2,1]
%~ choicepoint

?- permutation([a, b], [a]).
%= false

?- once(permutation([a|X], [b, c|Y])).
%= X = [b,c], Y = [a]

?- permutation(foo, _).
%! type_error(list,foo)

?- permutation([a], foo).
%! type_error(list,foo)

?- permutation(_, [a|b]).
%! instantiation_error

?- subseq([a, b], X, Y).
%= X = [], Y = [a,b]
%= X = [b], Y = [a]
%= X = [a], Y = [b]
%= X = [a,b], Y = []

?- subseq(L, [a], [b]).
%= L = [b,a]
%= L = [a,b]
%~ choicepoint

?- subseq([a, b, c], [a, c], Y).
%= Y = [b]
%~ choicepoint

?- subseq([], X, Y).
%= X = [], Y = []

?- subseq([a, b], [a, b], []).
%= true

?- subseq(_, [a], _).
%! instantiation_error

?- subseq(foo, _, _).
%! type_error(list,foo)

?- clumped([a, a, B, B, C, a], X).
%= X = [a-2,B-2,C-1,a-1]

?- clumped([], X).
%= X = []

?- clumped(foo, _).
%= false

?- flatten([a, [], [B, [c|D]], '[]'|e], X).
%= X = [a,B,c,D,'[]',e]

?- flatten(a, X).
%= X = [a]

?- flatten(V, X).
%= X = [V]

?- flatten([], X).
%= X = []

?- flatten([a, [b]], [a, [b]]).
%= false

?- list_to_set([b, a, b, 1], X).
%= X = [b,a,1]

?- list_to_set([a, B, 1, 1.0, B, f(C), f(C), f(_), a, "a"], X).
%= X = [a,B,1,1.0,f(C),f(_A),"a"]

?- list_to_set([a|_], _).
%! instantiation_error

?- list_to_set([a|b], _).
%! type_error(list,[a|b])

?- is_set([a, _, _, 1, 1.0]).
%= true

?- is_set([f(a), f(a)]).
%= false

?- is_set([a|_]).
%= false

?- proper_length([a, b], N).
%= N = 2

?- proper_length([a|_], _).
%= false

?- numlist(1, 3, X).
%= X = [1,2,3]

?- numlist(1, 1, X).
%= X = [1]

?- numlist(1, 0, _).
%= false

?- numlist(a, 1, _).
%! type_error(integer,a)

?- numlist(1, _, _).
%! instantiation_error

?- sum_list([], X).
%= X = 0

?- sum_list([1, 2, 3], X).
%= X = 6

?- sum_list([0.1, 1r2, 3], X).
%= X = 3.6

?- sum_list([1, 2+3], X).
%= X = 6

?- sum_list([a], _).
%! type_error(evaluable,a/0)

?- sum_list([_], _).
%! instantiation_error

?- sum_list([1|foo], _).
%! existence_error(matching_rule,lists:sum_list(foo,1,_A))

?- sum_list([1.0e308, 1.0e308], _).
%! evaluation_error(float_overflow)

?- max_list([1, 3, 2], X).
%= X = 3

?- max_list([1, 1.0], X).
%= X = 1.0

?- max_list([1, 2*2], X).
%= X = 4

?- max_list([], _).
%= false

?- max_list([a], X).
%= X = a

?- max_list([1, a], _).
%! type_error(evaluable,a/0)

?- max_list(_, _).
%! existence_error(matching_rule,lists:max_list(_A,_B))

?- max_list([1|a], _).
%! existence_error(matching_rule,lists:max_list(a,1,_A))

?- min_list([2, 1.5, 3], X).
%= X = 1.5

?- min_list([], _).
%= false

?- min_list(foo, _).
%! existence_error(matching_rule,lists:min_list(foo,_A))

?- max_member(X, [1, f(a), "s", z]).
%= X = f(a)

?- max_member(X, [1, 1.0]).
%= X = 1

?- max_member(_, []).
%= false

?- max_member(_, foo).
%! existence_error(matching_rule,lists:max_member(_A,foo))

?- max_member(_, [a|b]).
%! existence_error(matching_rule,lists:max_member_(b,a,_A))

?- min_member(X, [b, a, c]).
%= X = a

?- min_member(X, [f(a), 2, z]).
%= X = 2

?- min_member(_, _).
%! existence_error(matching_rule,lists:min_member(_A,_B))

?- max_member(shorter, X, [a, bb, cc]).
%= X = bb

?- min_member(shorter, X, [bb, a, c]).
%= X = a

?- max_member(shorter, _, []).
%= false

?- max_member(shorter, _, foo).
%! existence_error(matching_rule,lists:max_member(user:shorter,_A,foo))

?- min_member(shorter, _, [a|foo]).
%! existence_error(matching_rule,lists:min_member_(foo,user:shorter,a,_A))

?- intersection([a, B, d], [c, a], X).
%= B = c, X = [a,c]

?- intersection(_, [a], _).
%! existence_error(matching_rule,lists:intersection(_A,[a],_B))

?- intersection([a], b, _).
%! type_error(list,b)

?- union([a, b, a], [c, b], X).
%= X = [a,a,c,b]

?- union(_, [a], _).
%! existence_error(matching_rule,lists:union(_A,[a],_B))

?- subtract([a, b, a], [b], X).
%= X = [a,a]

?- subtract([a|b], [], _).
%! existence_error(matching_rule,lists:subtract(b,[],_A))

?- subset([a, B], [c, a]).
%= B = c

?- subset([z], [a]).
%= false

?- subset(_, [a]).
%! existence_error(matching_rule,lists:subset(_A,[a]))

?- numlist(1, 50000, _L), reverse(_L, _R), last(_R, Last), nth1(50000, _L, N), sum_list(_R, Sum).
%= Last = 1, N = 50000, Sum = 1250025000

?- subtract([a,1,b,2,a,c,3], [3,a], R), intersection([a,1,b,2,a,c,3], [3,a], I), union([a,1,b,2,a,c,3], [3,a], U).
%= R = [1,b,2,c], I = [a,a,3], U = [1,b,2,c,3,a]

?- subtract([a,1,b,2,a,c,3], [1.0,X], R).
%= X = a, R = [1,b,2,c,3]

?- subtract([a,1,b,2,a,c,3], [a|T], R).
%= T = [1,b,2,c,3|_A], R = []

?- intersection([a,1,b,2,a,c,3], [3,a], [a,3]).
%= false
