% The predicates of threads that run their goals in sequence.

colour(red).
colour(green).

?- thread_self(T).
%= T = main

?- with_mutex(lock, colour(C)).
%= C = red

?- with_mutex(_, true).
%! instantiation_error

?- with_mutex(f(x), true).
%! type_error(mutex,f(x))

?- concurrent(2, [colour(C), colour(D)], []).
%= C = red, D = red

?- concurrent(2, [true, fail], []).
%= false

?- concurrent(0, [true], []).
%! type_error(positive_integer,0)

?- concurrent(2, colour, []).
%! type_error(list(callable),colour)

?- concurrent_maplist(colour, [C, D]).
%= C = red, D = red

?- concurrent_maplist(succ, [1, 2], Ys).
%= Ys = [2,3]

?- concurrent_maplist(plus, [1, 2], [3, 4], Zs).
%= Zs = [4,6]

?- concurrent_maplist(succ, [a], Ys).
%! type_error(integer,a)

?- concurrent_forall(colour(_C), atom(_C)).
%= true

?- concurrent_forall(colour(_C), _C == red, [threads(2)]).
%= false

?- setof(C-D, concurrent_and(colour(C), colour(D)), Pairs).
%= Pairs = [green-green,green-red,red-green,red-red]

?- first_solution(C, [colour(C), colour(C)], []).
%= C = red

?- first_solution(C, [fail, (sleep(0.05), colour(C))], []).
%= false

?- first_solution(C, [fail, colour(C)], [on_fail(continue)]).
%= C = red

?- first_solution(C, [throw(oops), (sleep(0.05), colour(C))], []).
%! throw(oops)

?- first_solution(C, [throw(oops), colour(C)], [on_error(continue)]).
%= C = red
