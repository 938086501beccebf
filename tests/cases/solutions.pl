% Collecting solutions.

age(peter, 7).
age(ann, 11).
age(pat, 8).
age(mike, 11).

?- findall(N, age(N, 11), L, T).
%= L = [ann,mike|T]

?- findall(_, fail, L, [end]).
%= L = [end]

?- findall(_, _, _, _).
%! instantiation_error

?- bagof(N, age(N, A), L).
%= A = 7, L = [peter]
%= A = 8, L = [pat]
%= A = 11, L = [ann,mike]

?- bagof(N, A^age(N, A), L).
%= L = [peter,ann,pat,mike]

?- bagof(N, age(N, 99), _).
%= false

?- bagof(N-A, age(N, A), L).
%= L = [peter-7,ann-11,pat-8,mike-11]

?- bagof(X, user:(Y^member(X-Y, [1-a, 2-b])), L).
%= L = [1,2]

?- bagof(X, (X = Y ; X = Z ; Y = 1), L).
%= L = [Y,Z]
%= Y = 1, L = [_A]

?- bagof(X, A^B^member(X-Y, [1-f(A), 2-f(b), 3-f(B), 4-f(A)]), L).
%= Y = f(_A), L = [1,3,4]
%= Y = f(b), L = [2]

?- bagof(X, member(X-Y, [a-1, b-1.0, c-1]), L).
%= Y = 1.0, L = [b]
%= Y = 1, L = [a,c]

?- bagof(X, (member(X, [1, 2]), !), L).
%= L = [1]

?- bagof(_, _, _).
%! instantiation_error

?- bagof(_, _^_, _).
%! instantiation_error

?- bagof(_, 1, _).
%! type_error(callable,1)

?- bagof(X, member(X, [a]), foo).
%= false

?- setof(A, N^age(N, A), L).
%= L = [7,8,11]

?- setof(N, age(N, A), L).
%= A = 7, L = [peter]
%= A = 8, L = [pat]
%= A = 11, L = [ann,mike]

?- setof(A-Ns, setof(N, age(N, A), Ns), L).
%= L = [7-[peter],8-[pat],11-[ann,mike]]

?- setof(X, member(X, []), _).
%= false

?- setof(_, _, _).
%! instantiation_error

?- findnsols(2, X, member(X, [a, b, c]), L).
%= L = [a,b]
%= L = [c]

?- findnsols(2, X, member(X, [a, b]), L).
%= L = [a,b]

?- findnsols(1, X, (X = a ; fail), L).
%= L = [a]
%= L = []

?- findnsols(2, X, between(1, inf, X), L, T), !.
%= L = [1,2|T]

?- findnsols(0, _, true, L).
%= L = []

?- findnsols(2, _, fail, L).
%= L = []

?- _C = count(1), findnsols(_C, X, between(1, 4, X), L), nb_setarg(1, _C, 3).
%= L = [1]
%= L = [2,3,4]

?- findnsols(-1, _, true, _).
%! domain_error(not_less_than_zero,-1)

?- findnsols(a, _, true, _).
%! type_error(integer,a)
