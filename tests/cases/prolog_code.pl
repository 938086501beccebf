% library(prolog_code)

?- comma_list((a, (b, c), d), L).
%= L = [a,b,c,d]

?- comma_list(C, [a, b, c]).
%= C = (a,b,c)

?- comma_list(C, []).
%= false

?- semicolon_list((a ; b, c), L).
%= L = [a,(b,c)]

?- semicolon_list(D, [a, b]).
%= D = (a;b)

?- mkconj(true, a, X), mkconj(a, true, Y), mkconj(a, b, Z).
%= X = a, Y = a, Z = (a,b)

?- mkdisj(false, a, X), mkdisj(a, fail, Y), mkdisj(a, b, Z).
%= X = a, Y = a, Z = (a;b)

?- once(extend_goal(m:f(a), [b], G)).
%= G = m:f(a,b)

?- extend_goal(C, [b], G).
%= G = call(C,b)

?- extend_goal(1, [b], G).
%! type_error(compound,1)

?- pi_head(m:a//1, H).
%= H = m:a(_A,_B,_C)

?- pi_head(P, m:a(1)).
%= P = m:a/1

?- pi_head(a/0, H).
%= H = a

?- pi_head(_, _).
%! instantiation_error

?- most_general_goal(m:f(x, y), G), most_general_goal(a, H).
%= G = m:f(_A,_B), H = a
?- include(is_control_goal, [(a,b), (a;b), (a->b), (a*->b), \+ a, call(a), _, !], L).
%= L = [(a,b),(a;b),(a->b),(a*->b),\+a]
