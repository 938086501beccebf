age(ann, 30, f).
age(bob, 25, m).
age(cy, 30, m).
age(di, 25, f).

?- aggregate_all(count, age(_, _, _), N).
%= N = 4
?- aggregate_all(count, fail, N).
%= N = 0
?- aggregate_all(count, age(_, _, _), 3).
%= false
?- aggregate_all(sum(A), age(_, A, _), S).
%= S = 110
?- aggregate_all(sum(A*0.5), age(_, A, _), S).
%= S = 55.0
?- aggregate_all(sum(_), fail, S).
%= S = 0
?- aggregate_all(sum(N), age(N, _, _), S).
%! type_error(evaluable,ann/0)
?- aggregate_all(sum(_), true, S).
%! instantiation_error
?- aggregate_all(max(A), age(_, A, _), M).
%= M = 30
?- aggregate_all(min(A+1), age(_, A, _), M).
%= M = 26
?- aggregate_all(max(A+1), A = 1, M).
%= M = 2
?- aggregate_all(max(_), fail, M).
%= false
?- aggregate_all(min(_), fail, M).
%= false
?- aggregate_all(max(N), age(N, _, _), M).
%! type_error(evaluable,ann/0)
?- aggregate_all(min(N), age(N, _, _), M).
%! type_error(evaluable,ann/0)
?- aggregate_all(max(N), N = a, M).
%! type_error(evaluable,a/0)
?- aggregate_all(max(A-N), age(N, A, _), M).
%! type_error(evaluable,ann/0)
?- aggregate_all(max(X), member(X, [1, a, 2]), M).
%! type_error(evaluable,a/0)
?- aggregate_all(max(X), member(X, [1, 1.0]), M).
%= M = 1.0
?- aggregate_all(max(X), member(X, [1.0, 1]), M).
%= M = 1.0
?- aggregate_all(min(X), member(X, [1, 1.0]), M).
%= M = 1.0
?- aggregate_all(max(_), true, M).
%! instantiation_error
?- aggregate_all(max(A, N), age(N, A, _), M).
%= M = max(30,ann)
?- aggregate_all(min(A, N), age(N, A, _), M).
%= M = min(25,bob)
?- aggregate_all(max(A+1, N), age(N, A, _), M).
%! type_error(number,30+1)
?- aggregate_all(max(A+1, w), A = 1, M).
%! type_error(number,1+1)
?- aggregate_all(max(N, A), age(N, A, _), M).
%! type_error(number,ann)
?- aggregate_all(max(N, w), N = a, M).
%! type_error(number,a)
?- aggregate_all(max(_, _), fail, M).
%= false
?- aggregate_all(min(_, _), fail, M).
%= false
?- aggregate_all(max(X, f(_)), member(X, [1, 1.0]), M).
%= M = max(1,f(_A))
?- aggregate_all(bag(A), age(_, A, _), L).
%= L = [30,25,30,25]
?- aggregate_all(set(A), age(_, A, _), L).
%= L = [25,30]
?- aggregate_all(bag(_), fail, L).
%= L = []
?- aggregate_all(set(A), N^age(N, A, _), L).
%= L = [25,30]
?- aggregate_all(count, N^age(N, _, _), L).
%! existence_error(procedure,(^)/2)
?- aggregate_all(r(count, sum(A), max(A), min(A, N), bag(N), set(A)), age(N, A, _), R).
%= R = r(4,110,30,min(25,bob),[ann,bob,cy,di],[25,30])
?- aggregate_all(count-sum(_), fail, R).
%= R = 0-0
?- aggregate_all(r(max(_), min(_)), fail, R).
%= false
?- aggregate_all(r(max(_, _)), fail, R).
%= false
?- aggregate_all(r(max(N), min(N)), age(N, _, _), R).
%! type_error(evaluable,ann/0)
?- aggregate_all(r(max(A+1), min(A+1, w)), A = 1, R).
%= R = r(2,min(2,w))
?- aggregate_all(r(max(N, A)), age(N, A, _), R).
%! type_error(evaluable,ann/0)
?- aggregate_all(r(count, r(count)), true, R).
%! domain_error(aggregate_template,r(count))
?- aggregate_all(r(count, foo), true, R).
%! domain_error(aggregate_template,foo)
?- aggregate_all(r(count, _), true, R).
%! instantiation_error
?- aggregate_all([count, sum(1)], true, R).
%! domain_error(aggregate_template,[sum(1)])
?- aggregate_all(foo, true, R).
%! domain_error(aggregate_template,foo)
?- aggregate_all(3, true, R).
%! type_error(aggregate_template,3)
?- aggregate_all(_, true, R).
%! instantiation_error
?- aggregate_all(count, _, R).
%! instantiation_error
?- aggregate_all(count, 3, R).
%! type_error(callable,3)
?- aggregate_all(count, (age(_, _, _), !), R).
%= R = 1
?- aggregate_all(count, between(1, 100000, _), N).
%= N = 100000
?- aggregate_all(count, A, age(_, A, _), N).
%= N = 2
?- aggregate_all(sum(A), A, age(_, A, _), N).
%= N = 55
?- aggregate_all(sum(A), S, age(_, A, S), N).
%= N = 110
?- aggregate_all(bag(N), A, age(N, A, _), L).
%= L = [bob,di,ann,cy]
?- aggregate_all(max(A), N, age(N, A, _), L).
%= L = 30
?- aggregate_all(max(_), _, fail, L).
%= false
?- aggregate_all(count, _, fail, L).
%= L = 0
?- aggregate_all(_, _, true, L).
%! instantiation_error
?- aggregate(count, N^S^age(N, A, S), C).
%= A = 25, C = 2
%= A = 30, C = 2
?- aggregate(count, age(_, A, _), C).
%= A = 30, C = 1
%= A = 25, C = 1
%= A = 30, C = 1
%= A = 25, C = 1
?- aggregate(count, fail, C).
%= false
?- aggregate(sum(A), N^age(N, A, S), C).
%= S = f, C = 55
%= S = m, C = 55
?- aggregate(max(A), N^age(N, A, S), C).
%= S = f, C = 30
%= S = m, C = 30
?- aggregate(max(N), A^age(N, A, S), C).
%! type_error(evaluable,ann/0)
?- aggregate(min(A, N), age(N, A, S), C).
%= S = f, C = min(25,di)
%= S = m, C = min(25,bob)
?- aggregate(bag(N), A^age(N, A, S), C).
%= S = f, C = [ann,di]
%= S = m, C = [bob,cy]
?- aggregate(set(A), N^S^age(N, A, S), C).
%= C = [25,30]
?- aggregate(r(count, max(A)), N^age(N, A, S), C).
%= S = f, C = r(2,30)
%= S = m, C = r(2,30)
?- aggregate(foo, true, C).
%! domain_error(aggregate_template,foo)
?- aggregate(_, true, C).
%! instantiation_error
?- aggregate(count, A, N^S^age(N, A, S), C).
%= C = 2
?- aggregate(sum(A), N, age(N, A, S), C).
%= S = f, C = 55
%= S = m, C = 55
?- aggregate(bag(N), A, age(N, A, S), C).
%= S = f, C = [di,ann]
%= S = m, C = [bob,cy]
?- foreach(member(X, [1,2]), X > 0).
%= true
?- foreach(member(X, [1,2]), X > 1).
%= false
?- foreach(member(X, [1,2]), member(X, L)), !.
%= L = [1,2|_A]
?- foreach(member(X, [1,2]), X = Y).
%= false
?- foreach(member(X, [1,1]), X = Y).
%= Y = 1
?- foreach(member(X, [1,2]), member(Y, [X,3,4])).
%= Y = 3
%= Y = 4
?- foreach(fail, _).
%= true
?- foreach(_, true).
%! instantiation_error
?- foreach(true, _).
%! instantiation_error
?- free_variables(p(X, Y, Z), Y, [], Vs).
%= Vs = [X,Z]
?- free_variables(Y^p(X, Y, Z), t, [], Vs).
%= Vs = [X,Z]
?- free_variables((p(X), \+ q(Y)), t, [W], Vs).
%= Vs = [X,W]
?- free_variables((p(X) ; Y^q(Y, Z)), t, [X], Vs).
%= Vs = [Z,X]
?- free_variables((findall(X, p(X, Y), L), setof(A, p(A, B), M), bagof(C, p(C, D), N)), t, [], Vs).
%= Vs = [X,Y,L,B,M,D,N]
?- free_variables((not(p(X)), aggregate_all(count, p(Y), Z)), t, [], Vs).
%= Vs = [Y,Z]
?- free_variables(m:(X^p(X, Y)), t, [], Vs).
%= Vs = [Y]
?- T = t(0, 0), foreach(between(1, 2, I), setarg(I, T, I)).
%= T = t(1,2)
?- functor(_T, t, 5000), foreach(between(1, 5000, I), arg(I, _T, I)), arg(5000, _T, Last).
%= Last = 5000

?- T = min(X, W), aggregate_all(T, member(X-W, [1-a, 0.5-b, 0.5-c]), R).
%= T = min(X,W), R = min(0.5,b)
