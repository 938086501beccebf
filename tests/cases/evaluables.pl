% Arithmetic functions.

value(Expression, Value) :- catch(Value is Expression, error(Value, _), true).
values(Expressions, Values) :- findall(V, (member(E, Expressions), value(E, V)), Values).

?- values([foo, foo(1), _, a+b, _+a, foo(a), cot(1)], Vs).
%= Vs = [type_error(evaluable,foo/0),type_error(evaluable,foo/1),instantiation_error,type_error(evaluable,b/0),type_error(evaluable,a/0),type_error(evaluable,a/0),type_error(evaluable,cot/1)]

?- values([[1], [a], [1,2], [], "a", "ab", [_], [1+2], [-1], e()], Vs).
%= Vs = [1,97,type_error([],[1,2]),type_error(evaluable,[]),97,type_error([],"ab"),instantiation_error,type_error(character,1+2),type_error(character,-1),2.718281828459045]

?- values([1+2, 1.5+2, 1r2+1r2, 1r2+0.5, 7-9, 1r3-1, 3*4, 2.5*2, 2r3*3, -(3), +(3), eval(1+2)], Vs).
%= Vs = [3,3.5,1,1.0,-2,-2r3,12,5.0,2,-3,3,3]

?- values([4/2, 1/2, 1r2/2, 4.0/2, -7/2], Vs).
%= Vs = [2,0.5,1r4,2.0,-3.5]

?- values([1/0, 0/0, 1/0.0, 0/0.0, 0.0/0, 1r2/0, inf/inf, inf/0, nan/0], Vs).
%= Vs = [evaluation_error(zero_divisor),evaluation_error(zero_divisor),evaluation_error(zero_divisor),evaluation_error(undefined),evaluation_error(undefined),evaluation_error(zero_divisor),evaluation_error(undefined),evaluation_error(float_overflow),evaluation_error(undefined)]

?- values([inf+1, inf-inf, inf*0, nan+1, 1e308*10, 10**400+1.0, 10**400/3, 1e-320/1e10], Vs).
%= Vs = [evaluation_error(float_overflow),evaluation_error(undefined),evaluation_error(undefined),evaluation_error(undefined),evaluation_error(float_overflow),evaluation_error(float_overflow),evaluation_error(float_overflow),0.0]

?- values([7//2, -7//2, 7// -2, -7 mod 2, 7 mod -2, -7 rem 2, 7 rem -2, -7 div 2], Vs).
%= Vs = [3,-3,-3,1,-1,-1,1,-4]

?- values([1//0, 1.0//2, 1//2.0, 1r2//2, 1 mod 0, 1 rem 0, 1 div 0, 1.0 mod 2], Vs).
%= Vs = [evaluation_error(zero_divisor),type_error(integer,1.0),type_error(integer,2.0),type_error(integer,1r2),evaluation_error(zero_divisor),evaluation_error(zero_divisor),evaluation_error(zero_divisor),type_error(integer,1.0)]

?- values([2 rdiv 4, 4 rdiv 2, 1 rdiv 0, 1.0 rdiv 2], Vs).
%= Vs = [1r2,2,evaluation_error(zero_divisor),type_error(rational,1.0)]

?- values([2**100, 6^20, 2** -1, 2^ -1, 1^ -1, -1^ -1, 0^ -1, 0.0** -1, 0^0, 0.0^0, 2.0**0, 2**0.0], Vs).
%= Vs = [1267650600228229401496703205376,3656158440062976,0.5,0.5,1,-1,evaluation_error(zero_divisor),evaluation_error(zero_divisor),1,1,1,1]

?- values([1**2.5, 1^nan, 1.0**2, 0**2.5, 0** -2.5, -1**2.0, 2**2.0, -8**0.5, 2.0**10000, nan**2], Vs).
%= Vs = [1,1,1.0,0,evaluation_error(zero_divisor),1.0,4.0,evaluation_error(undefined),evaluation_error(float_overflow),evaluation_error(undefined)]

?- values([-8.0**1r3, 8**1r3, -8**1r3, -8**1r2, 7**1r3, 4r9**1r2, 4r9^(-1r2), 2r3** -2], Vs).
%= Vs = [-2.0,2,-2,evaluation_error(undefined),1.912931182772389,2r3,3r2,9r4]

?- values([1**(10**30), -1**(10**30+1), 0**(10**30), msb(12**100000), 12**100000 mod 1000003], Vs).
%= Vs = [1,-1,0,358496,382716]

?- values([1<<70, 1<< -1, 1>> -2, -5>>1, 0<<(10**30), 1>>(10**30), 1.0<<1], Vs).
%= Vs = [1180591620717411303424,0,4,-3,0,0,type_error(integer,1.0)]

?- values([12/\10, 12\/10, 12 xor 10, \ 5, 1/\1.0, 1\/1.0, 1 xor 1.0, \ 1.0], Vs).
%= Vs = [8,14,6,-6,type_error(integer,1.0),type_error(integer,1.0),type_error(integer,1.0),type_error(integer,1.0)]

?- values([msb(1000), lsb(12), popcount(255), getbit(5,2), getbit(5,10**30)], Vs).
%= Vs = [9,2,8,1,0]

?- values([msb(0), lsb(-4), msb(1.0), popcount(-1), getbit(-1,1), getbit(5,-1)], Vs).
%= Vs = [domain_error(not_less_than_one,0),domain_error(not_less_than_one,-4),type_error(integer,1.0),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1),domain_error(not_less_than_zero,-1)]

?- values([gcd(-4,6), gcd(0,0), lcm(-4,6), gcd(1.0,2), lcm(1,1r2)], Vs).
%= Vs = [2,0,12,type_error(integer,1.0),type_error(integer,1r2)]

?- values([powm(2,100,7), powm(0,0,5), powm(2,3,0), powm(-2,3,5), powm(2,-3,5)], Vs).
%= Vs = [2,1,domain_error(not_less_than_one,0),domain_error(not_less_than_zero,-2),domain_error(not_less_than_zero,-3)]

?- values([pi, e, inf, nan, epsilon, - inf, abs(-inf)], Vs).
%= Vs = [3.141592653589793,2.718281828459045,1.0Inf,1.5NaN,2.220446049250313e-16,-1.0Inf,1.0Inf]

?- values([sqrt(4), sqrt(-1), sqrt(-0.0), sqrt(10**400), sqrt(nan), sqrt(inf)], Vs).
%= Vs = [2.0,evaluation_error(undefined),-0.0,evaluation_error(float_overflow),evaluation_error(undefined),evaluation_error(float_overflow)]

?- values([log(e), log(0), log(-1), log10(1000), log10(0), exp(0), exp(1000)], Vs).
%= Vs = [1.0,evaluation_error(float_overflow),evaluation_error(undefined),3.0,evaluation_error(float_overflow),1.0,evaluation_error(float_overflow)]

?- values([sin(0), cos(0), tan(0), asin(1), acos(1), atan(1), acos(2), sin(inf), sin(nan)], Vs).
%= Vs = [0.0,1.0,0.0,1.5707963267948966,0.0,0.7853981633974483,evaluation_error(undefined),evaluation_error(float_overflow),evaluation_error(undefined)]

?- values([atan2(1,1), atan(1,-1), atan2(0,0)], Vs).
%= Vs = [0.7853981633974483,2.356194490192345,0.0]

?- values([sinh(0), cosh(0), tanh(0), asinh(0), acosh(1), atanh(0), acosh(0), atanh(1), sinh(1000)], Vs).
%= Vs = [0.0,1.0,0.0,0.0,0.0,0.0,evaluation_error(undefined),evaluation_error(float_overflow),evaluation_error(float_overflow)]

?- values([lgamma(1), lgamma(0), lgamma(-1), erf(0), erfc(0)], Vs).
%= Vs = [0.0,evaluation_error(float_overflow),evaluation_error(float_overflow),0.0,1.0]

?- values([integer(2.5), round(-2.5), integer(-5r2), round(0.49999999999999994), truncate(1.0e20)], Vs).
%= Vs = [3,-3,-3,0,100000000000000000000]

?- values([floor(-0.5), ceiling(0.5), ceil(7r2), truncate(-7r2), floor(inf), round(nan)], Vs).
%= Vs = [-1,1,4,-3,1.0Inf,1.5NaN]

?- values([float(1), float(1r4), float(10**400), float(inf), float(nan)], Vs).
%= Vs = [1.0,0.25,evaluation_error(float_overflow),evaluation_error(float_overflow),evaluation_error(undefined)]

?- values([float_integer_part(-2.5), float_integer_part(7r2), float_integer_part(3)], Vs).
%= Vs = [-2.0,3,3]

?- values([float_fractional_part(-2.5), float_fractional_part(-7r2), float_fractional_part(3)], Vs).
%= Vs = [-0.5,-1r2,0]

?- values([rational(0.1), rationalize(0.1), rationalize(-3.14159), rationalize(2.0), rationalize(0.0)], Vs).
%= Vs = [3602879701896397r36028797018963968,1r10,-314159r100000,2,0]

?- values([rational(inf), rationalize(nan), numerator(2r6), denominator(2r6), numerator(1.0)], Vs).
%= Vs = [evaluation_error(rational_overflow),evaluation_error(undefined),1,3,type_error(rational,1.0)]

?- values([abs(-3), sign(-0.0), sign(nan), sign(-1r2), sign(2.5), copysign(2,-0.0), copysign(-2.0,1)], Vs).
%= Vs = [3,0.0,1.5NaN,-1,1.0,-2,2.0]

?- values([max(1,2), max(1,1.0), min(1.0,1), max(0.0,-0.0), min(0.0,-0.0), max(0,-0.0), max(1,nan)], Vs).
%= Vs = [2,1.0,1.0,0.0,-0.0,0,1.5NaN]

?- values([maxr(1,nan), maxr(1.0,1), minr(1,1.0), minr(0.0,-0.0), cmpr(0.1,1r10), cmpr(1,nan)], Vs).
%= Vs = [1,1,1,-0.0,1,evaluation_error(undefined)]

?- values([nexttoward(1,2), nexttoward(0,-1), nexttoward(1.7976931348623157e308,inf)], Vs).
%= Vs = [1.0000000000000002,-5.0e-324,evaluation_error(float_overflow)]

?- values([roundtoward(1/3.0,to_positive), roundtoward(1/3.0,to_negative), roundtoward(pi,to_positive)], Vs).
%= Vs = [0.33333333333333337,0.3333333333333333,3.1415926535897936]

?- values([roundtoward(-1/10.0,to_zero), roundtoward(sqrt(2),to_negative), roundtoward(1,foo)], Vs).
%= Vs = [-0.09999999999999999,1.414213562373095,domain_error(round,foo)]

?- values([random(1), random(0), random(-1)], Vs).
%= Vs = [0,domain_error(not_less_than_one,0),domain_error(not_less_than_one,-1)]

?- _X is random_float, _X > 0, _X < 1, _T is cputime, float(_T).
%= true

?- catch(_ is 10**(10**10), error(resource_error(_), _), true).
%= true

?- catch(_ is 1<<(10**12), error(resource_error(_), _), true).
%= true

?- catch(_ is 1/0, error(_, context(Where, _)), true).
%= Where = (/)/2

?- _X = _X+1, catch(_ is _X, error(type_error(Type, _), _), true).
%= Type = expression

sum_to(0, 0) :- !.
sum_to(N, Sum+N) :- M is N-1, sum_to(M, Sum).

?- sum_to(5000, _Sum), X is _Sum.
%= X = 12502500

?- set_prolog_flag(prefer_rationals, true), values([1/2, 4/2, 2** -1, 2^ -2, 0** -1], Vs).
%= Vs = [1r2,2,1r2,1r4,evaluation_error(zero_divisor)]

?- set_prolog_flag(prefer_rationals, false), set_prolog_flag(float_zero_div, infinity).
%= true

?- set_prolog_flag(float_undefined, nan), set_prolog_flag(float_overflow, infinity).
%= true

?- values([1/0, 0/0, -1/0.0, 0/0.0, 1/ -0.0, log(0), log(-1), 0** -1, -0.0** -1], Vs).
%= Vs = [1.0Inf,1.5NaN,-1.0Inf,1.5NaN,-1.0Inf,-1.0Inf,1.5NaN,1.0Inf,-1.0Inf]

?- values([-8**0.5, float(-(10**400)), sinh(-1000), -10.0**1001, atanh(-1), inf-inf], Vs).
%= Vs = [1.5NaN,-1.0Inf,-1.0Inf,-1.0Inf,-1.0Inf,1.5NaN]

?- set_prolog_flag(iso, true), values([4/2, 2** -1, 2**2], Vs), set_prolog_flag(iso, false).
%= Vs = [2.0,0.5,4]

?- X is nan rem 2.
%! type_error(integer,1.5NaN)
?- X is 3 \/ inf.
%! type_error(integer,1.0Inf)
?- X is 1 rdiv inf.
%! type_error(rational,1.0Inf)

?- set_prolog_flag(float_undefined, error), set_prolog_flag(float_overflow, error).
%= true

?- X is nan rem 2.
%! evaluation_error(undefined)
?- X is 3 \/ inf.
%! evaluation_error(float_overflow)
?- X is 1 rdiv inf.
%! evaluation_error(float_overflow)
