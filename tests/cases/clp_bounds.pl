% library(clp/bounds), the older solver.

:- use_module(library(clp/bounds)).

?- [A,B] in 1..3, A #< B, label([A,B]).
%= A = 1, B = 2
%= A = 1, B = 3
%= A = 2, B = 3

?- A in 1..3, A #= 2 #<=> T, label([A]).
%= A = 1, T = 0
%= A = 2, T = 1
%= A = 3, T = 0

?- [A,B] in 0..1, A #= 1 #=> B #= 1, label([A,B]).
%= A = 0, B = 0
%= A = 0, B = 1
%= A = 1, B = 1

?- [A,B] in 0..1, A #= 1 #<= B #= 1, label([A,B]).
%= A = 0, B = 0
%= A = 1, B = 0
%= A = 1, B = 1

?- [A,B] in 1..2, all_different([A,B]), sum([A,B], #=, 3), label([A,B]).
%= A = 1, B = 2
%= A = 2, B = 1
