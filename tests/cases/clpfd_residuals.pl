% The goals that library(clpfd) leaves over, and its dealings with other coroutines.

:- use_module(library(clp/clpfd)).

?- A in 1..3.
%= clpfd:in(A,..(1,3))

?- A in 1\/3\/5..7.
%= clpfd:in(A,1\/3\/ ..(5,7))

?- A #> 3.
%= clpfd:in(A,..(4,sup))

?- A #\= 3.
%= clpfd:in(A,..(inf,2)\/ ..(4,sup))

?- A #= B.
%= B = A, clpfd:in(A,..(inf,sup))

?- A #= B+2.
%= clpfd: #=(B+2,A)

?- A #= B-2.
%= clpfd: #=(A+2,B)

?- A #= 2-B.
%= clpfd: #=(A+B,2)

?- A #= B+C.
%= clpfd: #=(B+C,A)

?- A #= B-C.
%= clpfd: #=(A+C,B)

?- A #= 2*B.
%= clpfd: #=(2*B,A)

?- A #= -B.
%= clpfd: #=(-1*B,A)

?- A #= 2*B+1.
%= clpfd: #=(A,2*B+1)

?- 3*A+2*B #= 12.
%= clpfd: #=(3*A+2*B,12)

?- A+B #= C+D.
%= clpfd: #=(A+B,C+D)

?- A #= B*C.
%= clpfd: #=(B*C,A)

?- A #\= B.
%= clpfd: #\=(A,B)

?- A #\= B+2.
%= clpfd: #\=(A,B+2)

?- A #\= B-2.
%= clpfd: #\=(B,A+2)

?- abs(A-B) #\= 2.
%= clpfd: #\=(abs(A-B),2)

?- abs(A-B) #> 2.
%= clpfd: #>=(abs(A-B),3)

?- A #< B.
%= clpfd: #=<(A,B+ -1)

?- A #=< B.
%= clpfd: #>=(B,A)

?- A #>= B+2.
%= clpfd: #=<(B,A+ -2)

?- A+B #>= C.
%= clpfd: #=<(C,A+B)

?- A in 1\/5, B #= A+2.
%= clpfd:in(A,1\/5), clpfd: #=(A+2,B), clpfd:in(B,3\/7)

?- A in 1..5, B in 1..5, C #= A*B.
%= clpfd:in(A,..(1,5)), clpfd: #=(A*B,C), clpfd:in(B,..(1,5)), clpfd:in(C,..(1,25))

?- all_different([1,A,B]).
%= clpfd:in(A,..(inf,0)\/ ..(2,sup)), clpfd:all_different([1,A,B]), clpfd:in(B,..(inf,0)\/ ..(2,sup))

?- circuit([A,B,C]).
%= clpfd:in(A,..(2,3)), clpfd:circuit([A,B,C]), clpfd:in(B,1\/3), clpfd:in(C,..(1,2))

?- tuples_in([[A,B]], [[1,2],[3,5]]).
%= clpfd:in(A,1\/3), clpfd:tuples_in([[A,B]],[[1,2],[3,5]]), clpfd:in(B,2\/5)

?- A #==> B.
%= clpfd:in(A,..(0,1)), clpfd: #==>(A,B), clpfd:in(B,..(0,1))

?- [_A,_B] ins 1..3, _A #< _B, copy_term([_A,_B], L), label(L).
%= L = [1,2]
%= L = [1,3]
%= L = [2,3]

?- findall(_A-_B, (_A in 1..2, _B #= _A*_A), [C-D]), label([C]).
%= C = 1, D = 1
%= C = 2, D = 4

?- A in 1..3, freeze(A, A > 1), label([A]).
%= A = 2
%= A = 3

?- [A,B] ins 1..2, dif(A, B), label([A,B]).
%= A = 1, B = 2
%= A = 2, B = 1
%~ choicepoint

?- freeze(A, member(B, [x,y])), A #= 1+1.
%= A = 2, B = x
%= A = 2, B = y

?- [A,B] ins 1..2, freeze(A, B #\= A), label([A,B]).
%= A = 1, B = 2
%= A = 2, B = 1
