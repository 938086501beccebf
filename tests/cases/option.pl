?- option(a(X), [b(1), a(2), a(3)]).
%= X = 2

?- option(a(X), [a=1, a(2)]).
%= X = 2

?- option(a(X), [a=1]).
%= X = 1

?- option(a(1), [a(2), a(1)]).
%= false

?- option(a, [a]).
%= true

?- option(a(X, Y), [a(1, 2)]).
%= X = 1, Y = 2

?- option(_, [a(1)]).
%! instantiation_error

?- option(a(_), foo).
%! existence_error(matching_rule,swi_option:option(a(_A),foo))

?- option(a(X), [], d).
%= X = d

?- option(a(X), [a=1], d).
%= X = 1

?- option(a(1), [a(2)], 1).
%= false

?- option(a(_), foo, d).
%! type_error(list,foo)

?- option(a, [], d).
%! type_error(compound,a)

?- select_option(a(X), [b(1), a=1, a(2)], R).
%= X = 2, R = [b(1),a=1]

?- select_option(a(X), [a=1], R).
%= X = 1, R = []

?- select_option(a(1), [a(2), a(1)], _).
%= false

?- select_option(_, [], _).
%! instantiation_error

?- select_option(a(X), [b(1)], R, d).
%= X = d, R = [b(1)]

?- select_option(a(X), [a(1)], R, d).
%= X = 1, R = []

?- select_option(a(1), [a(2)], _, 1).
%= false

?- merge_options([b(1), a=2], [c(3), a(4)], M).
%= M = [a(2),b(1),c(3)]

?- merge_options([b(1), a=2], [], M).
%= M = [b(1),a(2)]

?- merge_options([], [b(1), a=2], M).
%= M = [b(1),a(2)]

?- merge_options([a(1, 2)], [a(1)], M).
%= M = [a(1),a(1,2)]

?- merge_options(foo, [a(1)], _).
%! type_error(list,foo)

?- meta_options(==(a), m:[a(x), b(y), a=z, a(n:z), c=d], M).
%= M = [a(m:x),b(y),a=m:z,a(n:z),c=d]

?- meta_options(==(a), [a(x), foo, a(1, 2)], M).
%= M = [a(user:x),foo,a(1,2)]
