% Comparing numbers, and relations on integers and floats.

?- 3 is 1+2.
%= true

?- 3.0 is 1+2.
%= false

?- 1 < 2, 2 > 1.5, 1 =< 1.0, 1r2 >= 0.5, 1 =:= 1.0, 1 =\= 2.
%= true

?- 1 < a.
%! type_error(evaluable,a/0)

?- a < _.
%! type_error(evaluable,a/0)

?- _ =:= a.
%! instantiation_error

?- X = 9007199254740993, Y = 9007199254740992.0, X =:= Y.
%= X = 9007199254740993, Y = 9.007199254740992e+15

?- 10**400 > 1.0.
%= true

?- 1r3 =:= 1/3.0.
%= true

?- nan =\= nan.
%= true

?- nan =:= nan.
%= false

?- succ(3, X).
%= X = 4

?- succ(X, 4).
%= X = 3

?- succ(X, 0).
%= false

?- succ(_, _).
%! instantiation_error

?- succ(a, _).
%! type_error(integer,a)

?- succ(_, a).
%! type_error(integer,a)

?- succ(-1, _).
%! domain_error(not_less_than_zero,-1)

?- succ(_, -1).
%! domain_error(not_less_than_zero,-1)

?- succ(1, a).
%= false

?- plus(1, 2, X).
%= X = 3

?- plus(1, X, 3).
%= X = 2

?- plus(X, 2, 3).
%= X = 1

?- plus(1, 2, 4).
%= false

?- plus(_, _, 1).
%! instantiation_error

?- plus(1.0, 2, _).
%! type_error(integer,1.0)

?- plus(1, 2, a).
%! type_error(integer,a)

?- between(1, 3, X).
%= X = 1
%= X = 2
%= X = 3

?- between(3, 1, _).
%= false

?- between(1, 3, 3).
%= true

?- between(1, 3, 4).
%= false

?- between(1, inf, X), X > 2, !.
%= X = 3

?- between(1, infinite, 5).
%= true

?- between(1, 100000000000000000000000, X), X > 2, !.
%= X = 3

?- between(1, a, _).
%! type_error(integer,a)

?- between(_, 1, _).
%! instantiation_error

?- between(1, _, _).
%! instantiation_error

?- between(1, 3, a).
%! type_error(integer,a)

?- between(1, 3.0, _).
%! type_error(integer,3.0)

?- divmod(-7, 2, Q, R).
%= Q = -4, R = 1

?- divmod(1, 0, _, _).
%! evaluation_error(zero_divisor)

?- divmod(1.0, 2, _, _).
%! type_error(integer,1.0)

?- divmod(_, 2, _, _).
%! instantiation_error

?- nth_integer_root_and_remainder(2, 10, A, B).
%= A = 3, B = 1

?- nth_integer_root_and_remainder(3, -30, A, B).
%= A = -3, B = -3

?- _N is 7**200, nth_integer_root_and_remainder(9, _N, A, B).
%= A = 6024991586184949512, B = 9140201579104500573798649279327789192397699966419956693591472798841420382821265646876171928464918079267613383229774412242233100129649520867082465171649

?- nth_integer_root_and_remainder(2, -30, _, _).
%! evaluation_error(undefined)

?- nth_integer_root_and_remainder(0, 30, _, _).
%! domain_error(not_less_than_one,0)

?- nth_integer_root_and_remainder(2, a, _, _).
%! type_error(integer,a)

?- rational(2r6, N, D).
%= N = 1, D = 3

?- rational(1, N, D).
%= N = 1, D = 1

?- rational(0.5, _, _).
%= false

?- member(F, [1.0, 0.0, 1.0e-320, 1.0Inf, 1.5NaN]), float_class(F, C).
%= F = 1.0, C = normal
%= F = 0.0, C = zero
%= F = 1.0e-320, C = subnormal
%= F = 1.0Inf, C = infinite
%= F = 1.5NaN, C = nan

?- float_class(1, _).
%! type_error(float,1)

?- float_class(_, _).
%! instantiation_error

?- float_parts(-0.3, M, B, E).
%= M = -0.6, B = 2, E = -1

?- float_parts(1, M, B, E).
%= M = 0.5, B = 2, E = 1

?- float_parts(a, _, _, _).
%! type_error(float,a)

?- float_parts(_, 1.5, 2, 3).
%! instantiation_error

?- bounded_number(L, H, 1).
%= L = 0, H = 2

?- bounded_number(L, H, 1.0).
%= L = 0.9999999999999999, H = 1.0000000000000002

?- bounded_number(L, H, -3r2).
%= L = -1.5000000000000002, H = -1.4999999999999998

?- bounded_number(_, _, 1.0Inf).
%= false

?- bounded_number(_, _, _).
%! instantiation_error

?- set_random(seed(7)), _A is random(10**20), set_random(seed(7)), _A =:= random(10**20).
%= true

?- random_property(state(_S)), _A is random_float, set_random(state(_S)), _A =:= random_float.
%= true

?- set_random(seed(random)).
%= true

?- set_random(foo).
%! type_error(random_option,foo)

?- set_random(_).
%! instantiation_error

?- set_random(foo(1)).
%! domain_error(random_option,foo(1))

?- set_random(seed(a)).
%! type_error(seed,a)

?- set_random(state(a)).
%! type_error(state,a)

?- random_property(foo).
%= false

?- current_arithmetic_function(pi).
%= true

?- current_arithmetic_function(cot(_)).
%= false

?- current_arithmetic_function(1).
%! type_error(callable,1)

?- setof(_N/_A, _H^(current_arithmetic_function(_H), functor(_H, _N, _A)), All).
%= All = [(*)/2,(**)/2,(+)/1,(+)/2,(-)/1,(-)/2,(/)/2,(//)/2,(/\)/2,(<<)/2,(>>)/2,(\)/1,(\/)/2,(^)/2,abs/1,acos/1,acosh/1,asin/1,asinh/1,atan/1,atan/2,atan2/2,atanh/1,ceil/1,ceiling/1,cmpr/2,copysign/2,cos/1,cosh/1,cputime/0,denominator/1,(div)/2,e/0,epsilon/0,erf/1,erfc/1,eval/1,exp/1,float/1,float_fractional_part/1,float_integer_part/1,floor/1,gcd/2,getbit/2,inf/0,integer/1,lcm/2,lgamma/1,log/1,log10/1,lsb/1,max/2,maxr/2,min/2,minr/2,(mod)/2,msb/1,nan/0,nexttoward/2,numerator/1,pi/0,popcount/1,powm/3,random/1,random_float/0,rational/1,rationalize/1,(rdiv)/2,(rem)/2,round/1,roundtoward/2,sign/1,sin/1,sinh/1,sqrt/1,tan/1,tanh/1,truncate/1,(xor)/2]
