:- use_module(library(record)).
:- record point(x:integer=0, y=1, z), tag(name:atom).

?- default_point(P), point_x(P, X), point_data(y, P, Y).
%= P = point(0,1,_A), X = 0, Y = 1
?- make_point([z(3), x(2)], P), make_tag([name(a)], T).
%= P = point(2,1,3), T = tag(a)
?- make_point([w(1)], P).
%= false
?- make_point([w(1), y(2)], P, Rest).
%= P = point(0,2,_A), Rest = [w(1)]
?- make_point([x(a)], P).
%! type_error(integer,a)
?- set_x_of_point(5, point(1,2,3), P), set_point_field(z(0), P, Q), set_point_fields([y(9)], Q, R).
%= P = point(5,2,3), Q = point(5,2,0), R = point(5,9,0)
?- set_x_of_point(a, point(1,2,3), _).
%! type_error(integer,a)
?- P = point(1,2,3), set_y_of_point(a, P), \+ \+ nb_set_z_of_point(b, P).
%= P = point(1,a,b)
?- include(is_point, [point(1,_,_), point(a,_,_), point(_,_,_), _, foo], L).
%= L = [point(1,_A,_B)]
?- include(is_tag, [tag(a), tag(1), tag(_)], L).
%= L = [tag(a)]
?- findall(_N-_D, current_record(_N, _D), L).
%= L = [point-point(x:integer=0,y=1,z),tag-tag(name:atom)]
