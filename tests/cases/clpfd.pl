% library(clpfd). A goal whose variables stay constrained starts them with `_`, and shows their
% domains with fd_dom/2; tests/cases/clpfd_residuals.pl has the goals that are left over.

:- use_module(library(clpfd)).

% Arithmetic on known integers

?- A #= 1+2*3.
%= A = 7

?- 7 #= A+2.
%= A = 5

?- 7 #= A-2.
%= A = 9

?- A #= 3, 3 #= B, A #= B.
%= A = 3, B = 3

?- 3 #= 4.
%= false

?- 3 #\= 4.
%= true

?- 3 #< 3.
%= false

?- 3 #=< 3.
%= true

?- 4 #> 3.
%= true

?- 3 #>= 4.
%= false

?- E = 1+2, E #= 3.
%= E = 1+2

?- E = 1+2, A #= E*2.
%= E = 1+2, A = 6

?- E = _+2, E #= 5.
%= E = 3+2

?- A #= -7 // 2, B #= -7 div 2, C #= -7 mod 2, D #= -7 rem 2.
%= A = -3, B = -4, C = 1, D = -1

?- A #= 6 rdiv 2.
%= A = 3

?- _ #= 1 rdiv 2.
%= false

?- _ #= 1 // 0.
%= false

?- Z = 0, _ #= 1 mod Z.
%= false

?- _ #= 2^(-1).
%= false

?- A #= (-1)^(-3).
%= A = -1

?- A #= 0^0.
%= A = 1

?- A #= 2^100.
%= A = 1267650600228229401496703205376

?- A #= 5>>1, B #= 1<<4, C #= 5/\3, D #= 5\/3, E #= \ 5, F #= 5 xor 1.
%= A = 2, B = 16, C = 1, D = 7, E = -6, F = 4

?- A #= msb(9), B #= lsb(8), C #= popcount(7).
%= A = 3, B = 3, C = 3

?- A #= min(1,2) + max(3,4) + abs(-5).
%= A = 10

?- A #= #(3) + ?(4).
%= A = 7

?- _ #= msb(0).
%! domain_error(not_less_than_one,0)

?- _ #= a.
%! domain_error(clpfd_expression,a)

?- _ #= 1.0.
%! domain_error(clpfd_expression,1.0)

?- X = 1.0, X #= 1.
%! domain_error(clpfd_expression,1.0)

?- X = a, X #< 1.
%! domain_error(clpfd_expression,a)

?- _ #= foo(1).
%! domain_error(clpfd_expression,foo(1))

?- _ #= [1].
%! domain_error(clpfd_expression,[1])

?- _ #= "a".
%! domain_error(clpfd_expression,"a")

?- _ #= 7/2.
%! domain_error(clpfd_expression,7/2)

?- _ #= 2**3.
%! domain_error(clpfd_expression,2**3)

?- _ #= #(a).
%! type_error(integer,a)

?- _ #= 1r2.
%! domain_error(clpfd_expression,1r2)

factorial(0, 1).
factorial(N, F) :- N #> 0, M #= N - 1, F #= N * G, factorial(M, G).

size([], 0).
size([_|Xs], N) :- N #> 0, N #= M + 1, size(Xs, M).

?- once(factorial(25, F)).
%= F = 15511210043330985984000000

?- once(factorial(N, 120)).
%= N = 5

?- factorial(_, 7).
%= false

?- size([a,b,c], N).
%= N = 3

?- once(size(L, 2)).
%= L = [_A,_B]

?- numlist(1, 2000, _L), size(_L, N).
%= N = 2000

% Domains

?- _A in 1\/3\/5..7, fd_dom(_A, D), fd_size(_A, S), fd_inf(_A, I), fd_sup(_A, U).
%= D = 1\/3\/ ..(5,7), S = 5, I = 1, U = 7

?- _A in 1\/2, fd_dom(_A, D).
%= D = ..(1,2)

?- _A in \ 3, fd_dom(_A, D), fd_size(_A, S).
%= D = ..(inf,2)\/ ..(4,sup), S = sup

?- _A in 0..1000000, _A #\= 5, _A #\= 999999, fd_dom(_A, D), fd_size(_A, S), _A #< 9, fd_dom(_A, E).
%= D = ..(0,4)\/ ..(6,999998)\/1000000, S = 999999, E = ..(0,4)\/ ..(6,8)

?- A in 3..3.
%= A = 3

?- _ in 3..1.
%= false

?- 2 in 1..3.
%= true

?- 4 in 1..3.
%= false

?- [A,B] ins 2..2.
%= A = 2, B = 2

?- _ in a.
%! domain_error(clpfd_domain,a)

?- _ in 1..a.
%! domain_error(clpfd_domain,..(1,a))

?- _ in _.
%! instantiation_error

?- _ in 1.._.
%! instantiation_error

?- a in 1..3.
%! type_error(integer,a)

?- _ in sup..inf.
%! domain_error(clpfd_domain,..(sup,inf))

?- _ in 1.0..2.
%! domain_error(clpfd_domain,..(1.0,2))

?- _ ins 1..2.
%! instantiation_error

?- [a] ins 1..2.
%! type_error(integer,a)

?- foo ins 1..2.
%! type_error(list,foo)

?- [] ins a.
%! domain_error(clpfd_domain,a)

?- A in 1..3, A = a.
%! type_error(integer,a)

?- A in 1..3, A = 1.0.
%! type_error(integer,1.0)

?- A in 1\/3, A = 2.
%= false

?- fd_var(_).
%= false

?- fd_var(1).
%= false

?- _A #> 0, fd_var(_A).
%= true

?- fd_inf(_, I), fd_sup(_, U), fd_size(_, S), fd_dom(_, D).
%= I = inf, U = sup, S = sup, D = ..(inf,sup)

?- fd_dom(3, D), fd_size(3, S).
%= D = ..(3,3), S = 1

?- fd_dom(a, _).
%! type_error(integer,a)

?- fd_inf(a, _).
%! type_error(integer,a)

?- _A #< _B, _A #\= _C, fd_degree(_A, D).
%= D = 2

?- fd_degree(_, D), fd_degree(1, E).
%= D = 0, E = 0

% Propagation

?- _A in 1\/5, _B #= _A+2, fd_dom(_B, D).
%= D = 3\/7

?- _A in 1..9, _B #= _A+2, _B #\= 5, _B #\= 11, fd_dom(_A, D).
%= D = ..(1,2)\/ ..(4,8)

?- _A in 1\/5, _A+_B+C #= 10, C = 1, fd_dom(_B, D).
%= C = 1, D = 4\/8

?- _A in 1\/5, _B #= 2*_A, fd_dom(_B, D).
%= D = 2\/10

?- _A in 1\/5, _B #= -_A, fd_dom(_B, D).
%= D = -5\/ -1

?- _A in 1\/5, _A+_B #= 10, fd_dom(_B, D).
%= D = 5\/9

?- _A in 1\/5, _C #= _A+B, B = 10, fd_dom(_C, D).
%= B = 10, D = 11\/15

?- _A in 1..5, _B #= 3*_A+1, fd_dom(_B, D).
%= D = ..(4,16)

?- 2*_ #= 2*_+1.
%= false

?- 3*A+2*B #= 12, A #> 0, B #> 0.
%= A = 2, B = 3

?- _A #> 3, _B #> _A, fd_dom(_B, D).
%= D = ..(5,sup)

?- _A in -3\/5, _B #= abs(_A), fd_dom(_B, D).
%= D = 3\/5

?- abs(_A) #= 3, fd_dom(_A, D).
%= D = -3\/3

?- _B in 1..9, abs(A-_B) #= 3, A = 5, fd_dom(_B, D).
%= A = 5, D = 2\/8

?- _B in 1..9, abs(A-_B) #> 3, A = 5, fd_dom(_B, D).
%= A = 5, D = 1\/9

?- _B in 1..9, abs(A-_B) #\= 3, A = 5, fd_dom(_B, D).
%= A = 5, D = 1\/ ..(3,7)\/9

?- _A*_A #= 144, fd_dom(_A, D).
%= D = -12\/12

?- _A*_B #= 12, fd_dom(_A, D).
%= D = ..(-12,-1)\/ ..(1,12)

?- [_A,_B] ins 1..5, _C #= _A*_B, fd_dom(_C, D).
%= D = ..(1,25)

?- 2^A #= 1024.
%= A = 10

?- A^3 #= -27.
%= A = -3

?- _A mod 3 #= 1, _A in 0..10, fd_dom(_A, D).
%= D = ..(1,10)

?- _A #= _ mod 3, _B #= _ rem 3, fd_dom(_A, D), fd_dom(_B, E).
%= D = ..(0,2), E = ..(-2,2)

?- _A in 0..10, _A//3 #= 2, fd_dom(_A, D).
%= D = ..(6,8)

?- _A in 1\/9, _B #= _A//2, fd_dom(_B, D).
%= D = 0\/4

?- _A in 1\/5, _C #= max(_A,3), fd_dom(_C, D).
%= D = ..(3,5)

?- A #= _B /\ 6, _B = 3.
%= A = 2

?- A rdiv 3 #= 2.
%= A = 6

?- _A #> 10^400, _B #= _A*2+_C, _C #> 0, fd_inf(_B, _I), _I > 10^400.
%= true

% Unbounded domains end their propagation, and still check their values

?- \+ \+ ( X #> Y, Y #> X, X #> 0 ).
%= true

?- X #> Y, Y #> X, X #> 0, X = 1000.
%= false

?- \+ \+ X #> abs(X).
%= true

?- X #> Y, Y #> X, X in 0..50.
%= false

% Unifying constrained variables

?- _A in 1..5, _B in 3..9, _A = _B, fd_dom(_A, D).
%= D = ..(3,5)

?- A in 1..3, B in 3..9, A = B.
%= A = 3, B = 3

?- A in 1..2, B in 3..9, A = B.
%= false

?- A #\= B, A = B.
%= false

?- A #< B, A = B.
%= false

?- A+B #= 10, A = B.
%= A = 5, B = 5

?- _A #= _B #<==> T, _A = _B.
%= T = 1

?- [A,B] ins 1..3, A #< B, [A,B] = [2,2].
%= false

?- [A,B] ins 1..3, A #< B, f(A,B) = f(C,3), C = 2.
%= A = 2, B = 3, C = 2

?- A #= B, A = 1.
%= A = 1, B = 1

?- A in 1..3, \+ A = 4, A \= 0, A = 2.
%= A = 2

% Reification

?- A #= 3 #<==> T, A = 3.
%= A = 3, T = 1

?- A #= 3 #<==> 1.
%= A = 3

?- _A #= 3 #<==> T, _A #\= 3.
%= T = 0

?- _A #< _B #<==> T, _A in 1..2, _B in 3..4.
%= T = 1

?- _A #>= 3 #<==> T, T = 0, fd_dom(_A, D).
%= T = 0, D = ..(inf,2)

?- _A in 1..3 #<==> T, _A in 5..6.
%= T = 0

?- A #/\ B.
%= A = 1, B = 1

?- #\ A.
%= A = 0

?- A #\/ B, A = 0.
%= A = 0, B = 1

?- A #\ B, A = 1.
%= A = 1, B = 0

?- A #==> B, B = 0.
%= A = 0, B = 0

?- A #<== B, B = 1.
%= A = 1, B = 1

?- A #<==> B, B = 1.
%= A = 1, B = 1

?- 0 #\/ 0.
%= false

?- _A #= 1 #\/ _A #= 3, fd_dom(_A, D).
%= D = 1\/3

?- #\ _A in 1..3, fd_dom(_A, D).
%= D = ..(inf,0)\/ ..(4,sup)

?- 1//0 #= _ #<==> T.
%= T = 0

?- #\ (1//0 #= 1).
%= true

?- 6 // B #= 3 #<==> T, B in 0..3, label([B]).
%= B = 0, T = 0
%= B = 1, T = 0
%= B = 2, T = 1
%= B = 3, T = 0

?- tuples_in([[A,B]], [[1,2],[2,1]]) #<==> T, [A,B] ins 1..2, label([A,B]).
%= A = 1, B = 1, T = 0
%= A = 1, B = 2, T = 1
%= A = 2, B = 1, T = 1
%= A = 2, B = 2, T = 0

?- a #<==> _.
%! domain_error(clpfd_reifiable_expression,a)

?- 2 #<==> _.
%! domain_error(clpfd_reifiable_expression,2)

?- #\ 2.
%! domain_error(clpfd_reifiable_expression,2)

?- _ #= a #<==> _.
%! domain_error(clpfd_expression,a)

?- _ in 1.._ #<==> _.
%! instantiation_error

% Labeling

?- A in 1..3, indomain(A).
%= A = 1
%= A = 2
%= A = 3

?- indomain(3).
%= true

?- indomain(_).
%! instantiation_error

?- indomain(a).
%! type_error(integer,a)

?- label([]).
%= true

?- label([_]).
%! instantiation_error

?- label(_).
%! instantiation_error

?- label([a]).
%! type_error(integer,a)

?- label(a).
%! type_error(list,a)

?- A #> 0, label([A]).
%! instantiation_error

?- labeling([foo], [1]).
%! domain_error(labeling_option,foo)

?- labeling([_], [1]).
%! instantiation_error

?- labeling(_, [1]).
%! instantiation_error

?- labeling(a, [1]).
%! type_error(list,a)

?- labeling([ff,ffc], [1]).
%! domain_error(consistent_labeling_options,[ff,ffc])

?- labeling([ff,ff], [1]).
%! domain_error(nonrepeating_labeling_options,[ff,ff])

?- labeling([up,down], [1]).
%! domain_error(consistent_labeling_options,[up,down])

?- labeling([step,enum], [1]).
%! domain_error(consistent_labeling_options,[step,enum])

?- A in 1..3, labeling([min(_)], [A]).
%! instantiation_error

?- A in 1..3, labeling([min(a)], [A]).
%! domain_error(clpfd_expression,a)

orders(Selection, Orders) :-
    findall(Solutions,
            ( member(Order, [up,down]),
              member(Branching, [step,enum,bisect]),
              findall(N, numbered([Selection,Order,Branching], N), Solutions)
            ),
            Orders).

numbered(Options, N) :-
    A in -3..0, B in -2 \/ 0..1, C in -1..1, A #\= C, B #\= C, B #\= A + 1,
    labeling(Options, [A,B,C]),
    N is 100 * (A + 4) + 10 * (B + 4) + C + 4.

?- orders(leftmost, Orders).
%= Orders = [[143,145,153,154,223,224,225,243,245,253,254,324,325,354,423,425,443,445],[143,145,153,154,223,224,225,243,245,253,254,324,325,354,423,425,443,445],[143,145,153,154,223,224,225,243,245,253,254,324,325,354,423,425,443,445],[445,443,425,423,354,325,324,254,253,245,243,225,224,223,154,153,145,143],[445,443,425,423,354,325,324,254,253,245,243,225,224,223,154,153,145,143],[445,443,425,423,354,325,324,254,253,245,243,225,224,223,154,153,145,143]]

?- orders(ff, Orders).
%= Orders = [[223,224,225,324,325,423,425,143,243,443,145,245,445,153,253,154,254,354],[223,224,225,324,325,423,425,143,243,443,145,245,445,153,253,154,254,354],[223,224,225,324,325,423,425,143,243,443,145,245,445,153,253,154,254,354],[354,254,154,253,153,445,245,145,443,243,143,425,423,325,324,225,224,223],[354,254,154,253,153,445,245,145,443,243,143,425,423,325,324,225,224,223],[354,254,154,253,153,445,245,145,443,243,143,425,423,325,324,225,224,223]]

?- orders(ffc, Orders).
%= Orders = [[223,224,225,324,325,423,425,143,243,443,145,245,445,153,253,154,254,354],[223,224,225,324,325,423,425,143,243,443,145,245,445,153,253,154,254,354],[223,224,225,324,325,423,425,143,243,443,145,245,445,153,253,154,254,354],[354,254,154,253,153,445,245,145,443,243,143,425,423,325,324,225,224,223],[354,254,154,253,153,445,245,145,443,243,143,425,423,325,324,225,224,223],[354,254,154,253,153,445,245,145,443,243,143,425,423,325,324,225,224,223]]

?- orders(min, Orders).
%= Orders = [[143,153,145,154,223,224,225,243,253,245,254,324,325,423,425,354,443,445],[143,153,154,145,223,224,225,243,245,253,254,324,325,354,423,425,443,445],[143,153,154,145,223,224,225,243,245,253,254,324,325,354,423,425,443,445],[445,443,425,423,354,325,324,254,253,245,243,225,224,223,145,154,153,143],[445,443,425,423,354,325,324,254,253,245,243,225,224,223,145,154,153,143],[445,443,425,423,354,325,324,254,253,245,243,225,224,223,145,154,153,143]]

?- orders(max, Orders).
%= Orders = [[223,423,224,324,225,325,425,143,243,443,145,245,445,153,253,154,254,354],[223,423,224,324,225,325,425,143,243,443,145,245,445,153,253,154,254,354],[223,224,324,143,243,423,443,225,325,145,245,425,445,153,253,154,254,354],[354,254,154,253,153,445,425,245,145,325,225,443,423,243,143,324,224,223],[354,254,154,253,153,445,245,145,443,243,143,425,325,225,324,224,423,223],[354,254,154,253,153,445,425,245,145,325,225,443,423,243,143,324,224,223]]

?- [A,B] ins 1..3, labeling([min(A-B)], [A,B]).
%= A = 1, B = 3
%= A = 1, B = 2
%= A = 2, B = 3
%= A = 1, B = 1
%= A = 2, B = 2
%= A = 3, B = 3
%= A = 2, B = 1
%= A = 3, B = 2
%= A = 3, B = 1
%~ choicepoint

?- [A,B] ins 1..3, labeling([max(A+B),min(B),down], [A,B]).
%= A = 3, B = 3
%= A = 3, B = 2
%= A = 2, B = 3
%= A = 3, B = 1
%= A = 2, B = 2
%= A = 1, B = 3
%= A = 2, B = 1
%= A = 1, B = 2
%= A = 1, B = 1
%~ choicepoint

?- [A,B] ins 1..4, A #\= B, labeling([ff,max(A*B)], [A,B]).
%= A = 3, B = 4
%= A = 4, B = 3
%= A = 2, B = 4
%= A = 4, B = 2
%= A = 2, B = 3
%= A = 3, B = 2
%= A = 1, B = 4
%= A = 4, B = 1
%= A = 1, B = 3
%= A = 3, B = 1
%= A = 1, B = 2
%= A = 2, B = 1
%~ choicepoint

?- [A,B,C] ins 1..2, all_different([A,B,C]), labeling([min(A)], [A,B,C]).
%= false

?- [A,_B,_C] ins 1..3, A #< _B, labeling([upto_in(Count)], [A,_B,_C]).
%= A = 1, Count = 6
%= A = 2, Count = 3

?- setof(A-B, ([A,B] ins 1..2, labeling([random_variable(1),random_value(2)], [A,B])), All).
%= All = [1-1,1-2,2-1,2-2]

?- [A,B] ins 1..3, C #= max(A,B), label([A,B,C]).
%= A = 1, B = 1, C = 1
%= A = 1, B = 2, C = 2
%= A = 1, B = 3, C = 3
%= A = 2, B = 1, C = 2
%= A = 2, B = 2, C = 2
%= A = 2, B = 3, C = 3
%= A = 3, B = 1, C = 3
%= A = 3, B = 2, C = 3
%= A = 3, B = 3, C = 3

?- A in 1..9, once(label([A])).
%= A = 1

% Which solution is first depends on how much each constraint prunes.
queens(N, Queens) :-
    length(Queens, N), Queens ins 1..N, numlist(1, N, Rows),
    maplist([Q,R,U]>>(U #= Q + R), Queens, Rows, Rising),
    maplist([Q,R,D]>>(D #= Q - R), Queens, Rows, Falling),
    maplist(all_different, [Queens, Rising, Falling]),
    labeling([ff], Queens).

?- limit(10, queens(10, Queens)).
%= Queens = [1,3,6,9,7,10,4,2,5,8]
%= Queens = [1,3,6,9,7,10,4,2,8,5]
%= Queens = [1,3,6,8,10,5,9,2,4,7]
%= Queens = [1,3,9,7,10,4,2,5,8,6]
%= Queens = [1,4,9,5,8,10,3,6,2,7]
%= Queens = [1,4,9,7,2,10,3,6,8,5]
%= Queens = [1,4,10,7,9,3,5,2,8,6]
%= Queens = [1,4,9,7,10,3,6,2,5,8]
%= Queens = [1,4,6,9,3,10,8,2,5,7]
%= Queens = [1,4,7,10,8,2,5,3,6,9]

% Global constraints

?- all_different([1,_A,_]), fd_dom(_A, D).
%= D = ..(inf,0)\/ ..(2,sup)

?- all_different([1,1]).
%= false

?- all_different(_).
%! instantiation_error

?- all_different([a]).
%! type_error(integer,a)

?- all_different(foo).
%! type_error(list,foo)

?- \+ \+ ( [A,B,C] ins 1..2, all_different([A,B,C]) ).
%= true

?- [A,B,C] ins 1..2, all_distinct([A,B,C]).
%= false

?- [_A,_B] ins 1..2, C in 1..3, all_distinct([_A,_B,C]).
%= C = 3

?- [_A,_B] ins 1\/90000, _C in 1..3\/90000, all_distinct([_A,_B,_C]), fd_dom(_C, D).
%= D = ..(2,3)

?- all_distinct([1,1]).
%= false

?- all_distinct([]).
%= true

?- [A,B] ins 0..2, sum([A,B], #=, 3), label([A,B]).
%= A = 1, B = 2
%= A = 2, B = 1

?- sum([1,2], #<, _C+1), fd_dom(_C, D).
%= D = ..(3,sup)

?- sum([], #=, A).
%= A = 0

?- sum([_], foo, 3).
%! domain_error(scalar_product_relation,foo)

?- sum([_], _, 3).
%! instantiation_error

?- sum([1+1], #=, 3).
%! type_error(integer,1+1)

?- sum(_, #=, 3).
%! instantiation_error

?- [A,B] ins 0..9, scalar_product([3,5], [A,B], #=, 19), label([A,B]).
%= A = 3, B = 2

?- scalar_product([1], [_,_], #=, _).
%= false

?- scalar_product([_], [_], #=, _).
%! instantiation_error

?- scalar_product([a], [_], #=, _).
%! type_error(integer,a)

?- scalar_product([1], [_], =, _).
%! domain_error(scalar_product_relation,=)

?- element(_I, [3,5,7], _V), fd_dom(_V, D), _V #> 3, fd_dom(_I, E).
%= D = 3\/5\/7, E = ..(2,3)

?- element(I, [3,5,7], 5).
%= I = 2

?- element(2, [_,A], 4).
%= A = 4

?- _C in 1..2, _E in 5..6, element(_, [_C,_E], _V), fd_dom(_V, D).
%= D = ..(1,2)\/ ..(5,6)

?- element(_, [], _).
%= false

?- element(_, _, _).
%! instantiation_error

?- element(a, [1], _).
%! type_error(integer,a)

?- element(_, [a], _).
%! type_error(integer,a)

?- tuples_in([[_A,_B]], [[1,2],[3,5]]), fd_dom(_A, D).
%= D = 1\/3

?- tuples_in([[A,B],[B,C]], [[1,2],[2,3],[3,5]]), label([A,B,C]).
%= A = 1, B = 2, C = 3
%= A = 2, B = 3, C = 5

?- tuples_in([[_,_]], []).
%= false

?- tuples_in([], []).
%= true

?- tuples_in([[_,_]], [[1,_]]).
%! instantiation_error

?- tuples_in([[_,_]], [[1]]).
%= false

?- tuples_in([[a]], [[1]]).
%! type_error(integer,a)

?- tuples_in([a], [[1]]).
%! type_error(list,a)

?- tuples_in(_, [[1]]).
%! instantiation_error

?- global_cardinality([A,B,C], [1-2,3-N]), label([A,B,C]).
%= A = 1, B = 1, C = 3, N = 1
%= A = 1, B = 3, C = 1, N = 1
%= A = 3, B = 1, C = 1, N = 1

?- [_A,_B] ins 1..2, global_cardinality([_A,_B,_C], [1-1,2-1,3-_]), fd_dom(_C, D).
%= D = ..(3,3)

?- L = [A,B,C,D], global_cardinality(L, [0-A,1-B,2-C,3-D]), label(L).
%= L = [1,2,1,0], A = 1, B = 2, C = 1, D = 0
%= L = [2,0,2,0], A = 2, B = 0, C = 2, D = 0
%~ choicepoint

?- global_cardinality([A,B], [1-2,3-N], [consistency(value)]).
%= A = 1, B = 1, N = 0

?- global_cardinality([A,B], [1-1,3-1], [cost(Cost,[[1,2],[4,9]])]), A = 1.
%= A = 1, B = 3, Cost = 10

?- global_cardinality([_,_], [1-1,1-1]).
%! domain_error(gcc_unique_key_pairs,[1-1,1-1])

?- global_cardinality([_], [a-1]).
%! type_error(integer,a)

?- global_cardinality([_], [a]).
%! domain_error(gcc_pair,a)

?- global_cardinality([_], [_-1]).
%! instantiation_error

?- global_cardinality([_], []).
%= false

?- length(L, 4), circuit(L), label(L).
%= L = [2,3,4,1]
%= L = [2,4,1,3]
%= L = [3,1,4,2]
%= L = [3,4,2,1]
%= L = [4,1,2,3]
%= L = [4,3,1,2]
%~ choicepoint

?- circuit([A]).
%= A = 1

?- circuit([]).
%= true

?- circuit([2,1,4,3]).
%= false

?- circuit([a]).
%! type_error(integer,a)

?- circuit(_).
%! instantiation_error

?- [A,B,C] ins 1..3, chain([A,B,C], #<).
%= A = 1, B = 2, C = 3

?- chain([A,2], #=).
%= A = 2

?- chain([], #>).
%= true

?- chain([_,_], #\=).
%! domain_error(chain_relation,#\=)

?- chain([_,_], _).
%! instantiation_error

?- chain([a], #<).
%! type_error(integer,a)

?- [A,B,C,D] ins 0..1, lex_chain([[A,B],[C,D]]), label([A,B,C,D]).
%= A = 0, B = 0, C = 0, D = 0
%= A = 0, B = 0, C = 0, D = 1
%= A = 0, B = 0, C = 1, D = 0
%= A = 0, B = 0, C = 1, D = 1
%= A = 0, B = 1, C = 0, D = 1
%= A = 0, B = 1, C = 1, D = 0
%= A = 0, B = 1, C = 1, D = 1
%= A = 1, B = 0, C = 1, D = 0
%= A = 1, B = 0, C = 1, D = 1
%= A = 1, B = 1, C = 1, D = 1

?- lex_chain([[1,_A],[1,3]]), fd_dom(_A, D).
%= D = ..(inf,3)

?- lex_chain([[1],[1,2]]).
%= false

?- lex_chain([a]).
%! type_error(list,a)

?- lex_chain([[a]]).
%! type_error(integer,a)

?- zcompare(O, 1, 2).
%= O = <

?- zcompare(<, _A, 3), fd_dom(_A, D).
%= D = ..(inf,2)

?- zcompare(foo, 1, 2).
%= false

?- zcompare(_, a, 1).
%! type_error(integer,a)

?- zcompare(O, _A, _A).
%= O = =

?- _A in 1..2, zcompare(O, _A, 3).
%= O = <

?- zcompare(O, _A, 3), O = (>), fd_dom(_A, D).
%= O = >, D = ..(4,sup)

?- zcompare(O, A, 3), A = 3.
%= O = =, A = 3

?- [A,B] ins 0..3, serialized([A,B], [2,3]), label([A,B]).
%= A = 0, B = 2
%= A = 0, B = 3
%= A = 1, B = 3
%= A = 3, B = 0

?- serialized([_], [1,2]).
%= false

?- serialized([_], [_]).
%! instantiation_error

?- serialized([_], [-1]).
%= false

?- serialized([2,1], [0,2]).
%= false

?- [X,Y] ins 0..2, disjoint2([r(0,2,0,2),r(X,1,Y,1)]), label([X,Y]).
%= X = 0, Y = 2
%= X = 1, Y = 2
%= X = 2, Y = 0
%= X = 2, Y = 1
%= X = 2, Y = 2

?- disjoint2([r(0,3,0,3),r(1,1,1,1)]).
%= false

?- disjoint2(_).
%! instantiation_error

?- A in 0..2, cumulative([task(A,2,B,1,_),task(0,2,_,1,_)]).
%= A = 2, B = 4

?- [A,B,C] ins 0..2, cumulative([task(A,3,_,1,_),task(B,2,_,1,_),task(C,2,_,1,_)], [limit(2)]), label([A,B,C]).
%= A = 0, B = 0, C = 2
%= A = 0, B = 2, C = 0
%= A = 1, B = 0, C = 2
%= A = 1, B = 2, C = 0
%= A = 2, B = 0, C = 0
%= A = 2, B = 0, C = 1
%= A = 2, B = 0, C = 2
%= A = 2, B = 1, C = 0
%= A = 2, B = 2, C = 0

?- cumulative([task(0,1,_,_U,_)], [limit(3)]), fd_dom(_U, D).
%= D = ..(0,3)

?- cumulative([]).
%= true

?- cumulative([task(_,2,_,1,_)]).
%! instantiation_error

?- cumulative([foo]).
%= false

?- cumulative([task(0,1,_,2,_)]).
%= false

?- cumulative([task(0,0,_,1,_)]).
%= false

?- cumulative([task(0,1,_,1,_)], [foo]).
%! domain_error(cumulative_options_empty_or_limit,[foo])

?- length(L, 3), automaton(L, [source(a),sink(c)], [arc(a,0,a),arc(a,1,b),arc(b,1,c),arc(c,0,c)]), label(L).
%= L = [0,1,1]
%= L = [1,1,0]

?- automaton([], [source(a),sink(a)], []).
%= true

?- automaton(_, [], []).
%! instantiation_error

?- L = [_,_,_], automaton(L, _, L, [source(a),sink(a)], [arc(a,1,a,[_C+1]),arc(a,0,a)], [_C], [0], [2]), label(L).
%= L = [0,1,1]
%= L = [1,0,1]
%= L = [1,1,0]

?- automaton([3,4], _T, [1,0], [source(a),sink(a)], [arc(a,1,a,[_C+_T]),arc(a,0,a)], [_C], [0], F).
%= F = [3]

?- transpose([[1,2],[3,4],[5,6]], T).
%= T = [[1,3,5],[2,4,6]]

?- transpose([], T).
%= T = []

?- transpose([[]], T).
%= T = []

?- transpose([[1],[2,3]], _).
%= false

?- transpose(_, _).
%! instantiation_error

?- transpose([a], _).
%! type_error(list,a)

?- transpose(a, _).
%! type_error(list(list),a)

% FD sets

range(Range, Set) :- range_to_fdset(Range, Set).

combined(Name, Range) :-
    range(1..5, A), range(4..8, B), call(Name, A, B, Set), fdset_to_range(Set, Range).

?- _A in 1\/3..4, fd_set(_A, S).
%= S = split(2,from_to(n(1),n(1)),from_to(n(3),n(4)))

?- fd_set(_, S).
%= S = from_to(inf,sup)

?- range(1\/4..5, _S), A in_set _S, indomain(A).
%= A = 1
%= A = 4
%= A = 5

?- _ in_set foo.
%= false

?- _ in_set empty.
%= false

?- range(1..2, _S), 3 in_set _S #<==> T.
%= T = 0

?- is_fdset(_).
%= false

?- is_fdset(a).
%= false

?- range(inf..3\/5..sup, S), is_fdset(S).
%= S = split(4,from_to(inf,n(3)),from_to(n(5),sup))

?- empty_fdset(S), fdset_size(S, N), fdset_to_range(S, R).
%= S = empty, N = 0, R = ..(1,0)

?- empty_interval(3, 1).
%= true

?- empty_interval(1, 1).
%= false

?- empty_interval(inf, inf).
%= true

?- fdset_interval(S, 1, 3).
%= S = from_to(n(1),n(3))

?- fdset_interval(_, 3, 1).
%= false

?- range(1..3, _S), fdset_interval(_S, A, B).
%= A = 1, B = 3

?- fdset_singleton(S, 3), fdset_singleton(S, E).
%= S = from_to(n(3),n(3)), E = 3

?- list_to_fdset([5,1,2], S), fdset_parts(S, A, B, C).
%= S = split(4,from_to(n(1),n(2)),from_to(n(5),n(5))), A = 1, B = 2, C = from_to(n(5),n(5))

?- range(7..9, _R), fdset_parts(_S, 1, 2, _R), fdset_to_list(_S, L).
%= L = [1,2,7,8,9]

?- range(1..2, _S), fdset_parts(_, 4, 5, _S).
%= false

?- range(1..2\/9..sup, _S), fdset_min(_S, A), fdset_max(_S, B), fdset_size(_S, N).
%= A = 1, B = sup, N = sup

?- fdset_min(empty, _).
%= false

?- range(1..sup, _S), fdset_to_list(_S, _).
%= false

?- range(1..2, _S), fdset_member(A, _S).
%= A = 1
%= A = 2

?- range(1..2, _S), fdset_complement(_S, _C), fdset_to_range(_C, R).
%= R = ..(inf,0)\/ ..(3,sup)

?- combined(fdset_union, R).
%= R = ..(1,8)

?- combined(fdset_intersection, R).
%= R = ..(4,5)

?- combined(fdset_subtract, R).
%= R = ..(1,3)

?- range(1..2, _A), range(5..6, _B), fdset_union([_A,_B], _S), fdset_to_range(_S, R).
%= R = ..(1,2)\/ ..(5,6)

?- range(1..3, _A), fdset_add_element(_A, 7, _B), fdset_del_element(_B, 2, _C), fdset_to_range(_C, R).
%= R = 1\/3\/7

?- range(1..2, _A), range(5..6, _B), fdset_disjoint(_A, _B), \+ fdset_intersect(_A, _B).
%= true

?- range(1..2, _A), range(1..6, _B), fdset_subset(_A, _B), \+ fdset_subset(_B, _A), fdset_eq(_A, _A), \+ fdset_eq(_A, _B).
%= true
