?- limit(2, member(X, [a,b,c])).
%= X = a
%= X = b
?- limit(5, member(X, [a,b])).
%= X = a
%= X = b
?- limit(1, repeat).
%= true
?- limit(0, member(X, [a,b])).
%= false
?- limit(-1, member(X, [a,b])).
%= false
?- limit(infinite, member(X, [a,b])).
%= X = a
%= X = b
?- limit(inf, member(X, [a,b])).
%= X = a
%= X = b
?- limit(a, true).
%! type_error(evaluable,a/0)
?- limit(_, true).
%! instantiation_error
?- limit(1+1, member(X, [a,b,c])).
%= X = a
%= X = b
?- limit(1, _).
%! instantiation_error
?- offset(1, member(X, [a,b,c])).
%= X = b
%= X = c
?- offset(0, member(X, [a,b])).
%= X = a
%= X = b
?- offset(3, member(X, [a,b])).
%= false
?- offset(-1, true).
%! domain_error(not_less_than_zero,-1)
?- offset(a, true).
%! type_error(evaluable,a/0)
?- offset(_, true).
%! instantiation_error
?- limit(2, offset(2, between(1, inf, X))).
%= X = 3
%= X = 4
?- call_nth(member(X, [a,b,c]), N).
%= X = a, N = 1
%= X = b, N = 2
%= X = c, N = 3
?- call_nth(member(X, [a,b,c]), 2).
%= X = b
?- call_nth(member(X, [a,b,c]), 4).
%= false
?- call_nth(true, 0).
%! domain_error(not_less_than_one,0)
?- call_nth(true, -1).
%! domain_error(not_less_than_one,-1)
?- call_nth(true, a).
%! type_error(integer,a)
?- distinct(member(X, [a,b,a,1,1.0])).
%= X = a
%= X = b
%= X = 1
%= X = 1.0
?- distinct(X, member(X-Y, [a-1,b-2,a-3])).
%= X = a, Y = 1
%= X = b, Y = 2
%~ choicepoint
?- distinct(member(X, [f(_),f(_),g(_)])).
%= X = f(_A)
%= X = f(_A)
%= X = g(_A)
?- distinct(_).
%! instantiation_error
?- reduced(member(X, [a,b,a])).
%= X = a
%= X = b
%~ choicepoint
?- reduced(X, member(X-Y, [a-1,b-2,a-3]), []).
%= X = a, Y = 1
%= X = b, Y = 2
%~ choicepoint
?- reduced(X, member(X, [a,b,c,d,e,a,a]), [size_limit(2)]).
%= X = a
%= X = b
%= X = c
%= X = d
%= X = e
%= X = a
%= X = a
?- reduced(X, member(X, [a]), foo).
%! type_error(list,foo)
?- order_by([asc(X)], member(X-Y, [b-1,a-2,b-0,a-2])).
%= X = a, Y = 2
%= X = a, Y = 2
%= X = b, Y = 1
%= X = b, Y = 0
?- order_by([desc(X)], member(X-Y, [b-1,a-2,b-0])).
%= X = b, Y = 1
%= X = b, Y = 0
%= X = a, Y = 2
?- order_by([desc(X), asc(Y)], member(X-Y, [b-1,a-2,b-0])).
%= X = b, Y = 0
%= X = b, Y = 1
%= X = a, Y = 2
?- order_by([asc(X+Y)], member(X-Y, [2-0,1-5])).
%= X = 1, Y = 5
%= X = 2, Y = 0
?- order_by([asc(X)], fail).
%= false
?- order_by([], member(X, [b,a])).
%! domain_error(non_empty_list,[])
?- order_by([up(X)], member(X, [b,a])).
%! domain_error(order_specifier,up(_A))
?- order_by([_], true).
%! instantiation_error
?- order_by(asc(_), true).
%! type_error(list,asc(_A))
?- order_by(_, true).
%! instantiation_error
?- group_by(K, V, member(K-V-_, [b-1-x,a-2-y,b-3-z]), Vs).
%= K = a, Vs = [2]
%= K = b, Vs = [1,3]
?- group_by([], V, member(_-V, [b-1,a-2]), Vs).
%= Vs = [1,2]
?- group_by(_, _, fail, Vs).
%= false
?- reduced(X, member(X, [a,b,a,b,c,a,d,d,d,a]), [size_limit(3)]).
%= X = a
%= X = b
%= X = c
%= X = d
%= X = d
%= X = a
