:- use_module(library(chr)).
:- chr_option(debug, off).
:- chr_type colour ---> red ; blue.
:- chr_constraint gcd/1, leq/2, candidate(+int), prime(+int), fib/2, upto/1, paint(?colour), a/0, b/0, c/1, get/1, edge/2, path/2, pick/1.

zero @ gcd(0) <=> true.
step @ gcd(N) \ gcd(M) <=> N =< M | L is M mod N, gcd(L).

reflexivity  @ leq(X, X) <=> true.
antisymmetry @ leq(X, Y), leq(Y, X) <=> X = Y.
idempotence  @ leq(X, Y) \ leq(X, Y) <=> true.
transitivity @ leq(X, Y), leq(Y, Z) ==> leq(X, Z).

candidate(1) <=> true.
candidate(N) <=> prime(N), M is N - 1, candidate(M).
prime(I) \ prime(J) <=> J mod I =:= 0 | true.

upto(_) ==> fib(0, 1), fib(1, 1).
upto(Max), fib(N1, A), fib(N2, B) ==> N2 =:= N1 + 1, N2 < Max | N is N2 + 1, C is A + B, fib(N, C).

paint(red) <=> write(red).
paint(X) <=> X = blue | write(blue).

a, c(X) ==> write(X).
b, c(X) # Id <=> write(X) pragma passive(Id).
c(X) \ get(Y) <=> Y = X.
get(_) <=> fail.

path(X, Y) \ path(X, Y) <=> true.
edge(X, Y) ==> path(X, Y).
edge(X, Y), path(Y, Z) ==> path(X, Z).

pick(X) <=> ( X = 1 ; X = 2 ), c(X).

stored(Goal, Sorted) :- findall(L, (Goal, findall(C, current_chr_constraint(C), L)), [All]), msort(All, Sorted).

?- stored((gcd(9), gcd(6)), L).
%= L = [gcd(3)]
?- stored(candidate(30), L).
%= L = [prime(2),prime(3),prime(5),prime(7),prime(11),prime(13),prime(17),prime(19),prime(23),prime(29)]
?- stored(upto(6), L).
%= L = [upto(6),fib(0,1),fib(1,1),fib(2,2),fib(3,3),fib(4,5),fib(5,8),fib(6,13)]
?- leq(A, B), leq(B, C), leq(C, A).
%= B = A, C = A
?- length(_L, 8), _L = [_F|_], foldl([_X, _P, _X]>>leq(_P, _X), _L, _F, _Z), leq(_Z, _F), sort(_L, _S), length(_S, N).
%= N = 1
?- paint(X), write(waiting), X = red.
%> "waitingred"
%= X = red
?- paint(X), X = blue.
%> "blue"
%= X = blue
?- stored((c(1), c(2), c(3), a), L).
%> "321"
%= L = [a,c(1),c(2),c(3)]
?- stored((a, c(1), c(2)), L).
%> "12"
%= L = [a,c(1),c(2)]
?- stored((c(1), c(2), b), L).
%> "2"
%= L = [c(1)]
?- stored((b, c(1)), L).
%= L = [b,c(1)]
?- c(1), c(2), get(X).
%= X = 2
?- get(_).
%= false
?- stored((edge(1, 2), edge(2, 3), edge(3, 1)), L).
%= L = [edge(1,2),edge(2,3),edge(3,1),path(1,1),path(1,2),path(1,3),path(2,1),path(2,2),path(2,3),path(3,1),path(3,2),path(3,3)]
?- pick(X), findall(_C, find_chr_constraint(_C), L).
%= X = 1, L = [c(1)]
%= X = 2, L = [c(2)]
?- c(1), c(2), a, findall(_C, find_chr_constraint(_C), L).
%> "21"
%= L = [a,c(2),c(1)]
?- c(1), c(2), a, chr_show_store(user).
%> "21a\nc(2)\nc(1)\n"
%= true
?- \+ find_chr_constraint(_).
%= true
?- leq(A, B).
%= true
?- c(1).
%= true
