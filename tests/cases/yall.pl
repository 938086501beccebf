p(1, a).
p(2, b).
all(A, B, C, D, E, F, G, [A,B,C,D,E,F,G]).

?- maplist([X,Y]>>(Y is X*2), [1,2,3], L).
%= L = [2,4,6]
?- foldl([X,A,B]>>(B is A+X), [1,2,3], 0, S).
%= S = 6
?- N = 10, maplist([X,Y]>>(Y is X+N), [1,2], L).
%= N = 10, L = [11,12]
?- call([X]>>(Y = X), 1).
%= true
?- call({Y}/[X]>>(Y = X), 1).
%= Y = 1
?- call({Y,Z}/[X]>>(Y-Z-W = X-X-X), 1).
%= Y = 1, Z = 1
?- call(Y/[X]>>(Y = X), 1).
%! instantiation_error
?- call([Y]/[X]>>(Y = X), 1).
%! type_error(lambda_free,[_A])
?- call({}/[X]>>(Y = X), 1).
%= true
?- call(f(Y)/[X]>>(Y = X), 1).
%! type_error(lambda_free,f(_A))
?- call([X]>>p(X), A, B).
%= A = 1, B = a
%= A = 2, B = b
?- call([]>>p, A, B).
%= A = 1, B = a
%= A = 2, B = b
?- []>>(X = 1).
%= true
?- {X}/[]>>(X = 1).
%= X = 1
?- [X]>>(X = 1).
%! domain_error(lambda_parameters,[_A]>>(user:(_A=1)))
?- call([X,Y]>>(X = Y), 1).
%! domain_error(lambda_parameters,[_A,_B]>>(user:(_A=_B)))
?- call(_>>true, 1).
%! instantiation_error
?- call(foo>>true, 1).
%! type_error(list,foo)
?- foo>>true.
%! type_error(list,foo)
?- call([_|_]>>true, 1).
%! instantiation_error
?- call([_]>>_, 1).
%! instantiation_error
?- call([_]>>3, 1).
%! type_error(callable,3)
?- call([X]>>X, true).
%= true
?- call([X-Y]>>p(X, Y), P).
%= P = 1-a
%= P = 2-b
?- call([a]>>true, b).
%= false
?- call([X]>>(p(X, _), !), A).
%= A = 1
?- call([A,B,C,D,E,F,G]>>(G = [A,B,C,D,E,F]), 1, 2, 3, 4, 5, 6, L).
%= L = [1,2,3,4,5,6]
?- call([A]>>all(A, 2, 3), 1, 4, 5, 6, 7, L).
%= L = [1,2,3,4,5,6,7]
?- call([A]>>all(A, 2, 3, 4), 1, 5, 6, 7, L).
%= L = [1,2,3,4,5,6,7]
?- call([A]>>all(A, 2, 3, 4, 5), 1, 6, 7, L).
%= L = [1,2,3,4,5,6,7]
?- call([X]>>([Y,Z]>>(Z is X+Y)), 1, 2, S).
%= S = 3
?- {X}/p(X, Y).
%= X = 1
%= X = 2
?- {}/p(X, Y).
%= true
%= true
?- X/p(X, Y).
%! instantiation_error
?- [X]/p(X, Y).
%! type_error(lambda_free,[_A])
?- call({X}/p(X), Y).
%= X = 1, Y = a
%= X = 2, Y = b
?- call({}/p, X, Y).
%= X = 1, Y = a
%= X = 2, Y = b
?- call({A}/all(A, 2, 3, 4, 5), 6, 7, L).
%= L = [A,2,3,4,5,6,7]
?- call({}/all(1, 2, 3, 4), 5, 6, 7, L).
%= L = [1,2,3,4,5,6,7]
?- call({}/all(1, 2, 3), 4, 5, 6, 7, L).
%= L = [1,2,3,4,5,6,7]
?- call({}/all(1, 2), 3, 4, 5, 6, 7, L).
%= L = [1,2,3,4,5,6,7]
?- call({}/all(1), 2, 3, 4, 5, 6, 7, L).
%= L = [1,2,3,4,5,6,7]
?- is_lambda([X]>>p(X)).
%= true
?- is_lambda({Y}/[X]>>p(X, Y)).
%= true
?- is_lambda({Y}/p(Y)).
%= true
?- is_lambda(Y/[X]>>p(X, Y)).
%= false
?- is_lambda(foo>>p).
%= false
?- is_lambda([_]>>_).
%= false
?- is_lambda([_]>>3).
%= false
?- is_lambda(_).
%= false
?- is_lambda(>>([X], p(X), 1)).
%= true
?- is_lambda(/({X}, p(X), 1)).
%= true
?- lambda_calls([X]>>p(X), G).
%! domain_error(lambda_parameters,[_A]>>p(_A))
?- lambda_calls([]>>p(X), G).
%= G = p(_A)
?- lambda_calls(>>([X], p(X), 1, 2), G).
%= G = p(1,2)
?- lambda_calls(/({X}, p(X), 1), G).
%= G = p(X,1)
?- lambda_calls([X]>>p(X), 2, G).
%= G = p(_A,_B)
?- lambda_calls([X]>>p(X), [a,b], G).
%= G = p(a,b)
?- lambda_calls({X}/p(X), [a], G).
%= G = p(X,a)
?- lambda_calls({Y}/[X]>>p(X, Y), 1, G).
%= G = p(_A,Y)
?- lambda_calls(foo, G).
%= false
?- lambda_calls(_, G).
%= false
?- lambda_calls([X]>>p(X), a, G).
%! type_error(list,a)
?- T = f(a), call([X]>>setarg(1, T, X), b).
%= T = f(b)
?- numlist(1, 50, _L), call([X]>>last([Y|_L], X), Z).
%= Z = 50
?- _C = f(_C, Y), call([X]>>(_C = f(f(_, X), _)), 1).
%= true
