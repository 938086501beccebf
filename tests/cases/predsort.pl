by_key(Order, A-_, B-_) :- compare(Order, A, B).
noisy(Order, A, B) :- print(A-B), write(' '), compare(Order, A, B).
either(Order, _, _) :- member(Order, [<, >]).
never(_, _, _) :- fail.

?- predsort(by_key, [2-a, 1-b, 2-c, 1-d, 0-e], L).
%= L = [0-e,1-b,2-a]

?- predsort(noisy, [5, 3, 4, 1, 2, 7, 3], L).
%> "3-4 5-3 5-4 1-2 7-3 1-3 2-3 3-1 3-2 3-3 4-7 5-7 "
%= L = [1,2,3,4,5,7]

?- predsort(either, [1, 2, 3], L).
%= L = [1,2,3]
%= L = [1,3,2]

?- predsort(never, [1, 2], _).
%= false

?- predsort(never, [1], L).
%= L = [1]

?- predsort(never, [], L).
%= L = []

?- predsort(compare, _, _).
%! instantiation_error

?- predsort(compare, foo, _).
%! existence_error(type,foo)

?- locale_sort([b, 'A', a, a], L).
%= L = ['A',a,a,b]

?- locale_sort([f(x)], _).
%! type_error(atom,f(x))
