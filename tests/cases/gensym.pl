?- gensym(a, X), gensym(a, Y), gensym(b, Z).
%= X = a1, Y = a2, Z = b1

?- reset_gensym(a), gensym(a, X), gensym(b, Y).
%= X = a1, Y = b2

?- reset_gensym, gensym(a, X), gensym(b, Y).
%= X = a1, Y = b1

?- gensym(1, X), gensym("s", Y).
%= X = '11', Y = s1

?- gensym(_, _).
%! instantiation_error

?- gensym(f(x), _).
%! type_error(atomic,f(x))

?- reset_gensym(_).
%! instantiation_error
