% Limits that a program sets on its own goals: time, inferences and depth.

colour(red).
colour(green).
colour(blue).

loop :- loop.

count_up(N) :- M is N + 1, count_up(M).

count_down(0) :- !.
count_down(N) :- M is N - 1, count_down(M).

natural(0).
natural(s(N)) :- natural(N).

size([], 0).
size([_|Xs], N) :- size(Xs, M), N is M + 1.

top :- middle.
middle :- bottom.
bottom.

deep_colour(C) :- middle_colour(C).
middle_colour(C) :- colour(C).

first_colour(C) :- ( colour(C), ! ; C = none ).
tests_only(X) :- X = a, atom(X), X == a, nonvar(X).
calls(G) :- call(G).
colours(Cs) :- findall(C, colour(C), Cs).

edge(a, b).
edge(b, a).
edge(b, c).
path(X, X, [X]).
path(X, Z, [X|P]) :- edge(X, Y), path(Y, Z, P).

as --> [].
as --> [a], as.

kind(f(_), K) => K = compound.
kind(_, K) => K = other.

% Time

?- call_with_time_limit(0.02, loop).
%! throw(time_limit_exceeded)

?- call_with_time_limit(0.02, count_up(0)).
%! throw(time_limit_exceeded)

?- call_with_time_limit(0.02, (repeat, fail)).
%! throw(time_limit_exceeded)

?- call_with_time_limit(0.02, sleep(5)).
%! throw(time_limit_exceeded)

?- call_with_time_limit(0.02, loop, search).
%! throw(time_limit_exceeded(search))

?- call_with_time_limit(5, colour(C)).
%= C = red

?- call_with_time_limit(5, fail).
%= false

?- call_with_time_limit(5, throw(oops)).
%! throw(oops)

?- call_with_time_limit(0.02, (catch(loop, E, true), sleep(0.05))).
%= E = time_limit_exceeded

?- call_with_time_limit(5, catch(call_with_time_limit(0.02, loop, inner), E, true), outer).
%= E = time_limit_exceeded(inner)

?- call_with_time_limit(0.02, call_with_time_limit(5, loop, inner), outer).
%! throw(time_limit_exceeded(outer))

?- call_with_time_limit(0.02, setup_call_cleanup(true, loop, write(cleaned))).
%> "cleaned"
%! throw(time_limit_exceeded)

?- call_with_time_limit(0.05, true), \+ call_with_time_limit(0.05, fail), sleep(0.1).
%= true

?- call_with_time_limit(0, true).
%! throw(time_limit_exceeded)

?- call_with_time_limit(a, true).
%! type_error(evaluable,a/0)

?- call_with_time_limit(inf, true).
%! type_error(number,inf)

?- call_with_time_limit(_, true).
%! instantiation_error

% Inferences

?- call_with_inference_limit(true, 10, R).
%= R = !

?- call_with_inference_limit(true, 0, R).
%= R = inference_limit_exceeded

?- call_with_inference_limit(bottom, 1, R).
%= R = !

?- call_with_inference_limit(fail, 10, R).
%= false

?- call_with_inference_limit(colour(C), 10, R).
%= C = red, R = true
%= C = green, R = true
%= C = blue, R = !

?- call_with_inference_limit(loop, 10, R).
%= R = inference_limit_exceeded

?- call_with_inference_limit(count_up(0), 20000, R).
%= R = inference_limit_exceeded

?- call_with_inference_limit((repeat, fail), 1000, R).
%= R = inference_limit_exceeded

?- call_with_inference_limit(count_down(100), 90, R).
%= R = inference_limit_exceeded

?- call_with_inference_limit(count_down(100), 110, R).
%= R = !

?- call_with_inference_limit(count_down(10000), 9900, R).
%= R = inference_limit_exceeded

?- call_with_inference_limit(count_down(10000), 10100, R).
%= R = !

?- call_with_inference_limit((colour(C), count_down(80)), 100, R), count_down(500).
%= C = red, R = true
%= C = green, R = true
%= C = blue, R = !

?- call_with_inference_limit((colour(C), (C == green -> loop ; true)), 100, R).
%= C = red, R = true
%= R = inference_limit_exceeded

?- call_with_inference_limit(catch(loop, E, true), 100, R).
%= E = inference_limit_exceeded, R = !

?- call_with_inference_limit(call_with_inference_limit(loop, 100, Inner), 100000, R).
%= Inner = inference_limit_exceeded, R = !

?- call_with_inference_limit((repeat, call_with_inference_limit(loop, 100, _), fail), 1000, R).
%= R = inference_limit_exceeded

?- call_with_inference_limit(colour(_), 10, _), throw(inference_limit_exceeded).
%! throw(inference_limit_exceeded)

?- catch(call_with_inference_limit(throw(oops), 10, _), E, true), count_down(500).
%= E = oops

?- \+ call_with_inference_limit(fail, 10, _), count_down(500).
%= true

?- call_with_inference_limit(true, a, R).
%! type_error(integer,a)

?- call_with_inference_limit(true, -1, R).
%! domain_error(not_less_than_zero,-1)

?- call_with_inference_limit(_, 10, R).
%! instantiation_error

% Depth

?- call_with_depth_limit(true, 10, R).
%= R = 1

?- call_with_depth_limit(true, 0, R).
%= R = depth_limit_exceeded

?- call_with_depth_limit(fail, 10, R).
%= false

?- call_with_depth_limit(top, 3, R).
%= R = 3

?- call_with_depth_limit(top, 2, R).
%= R = depth_limit_exceeded

?- call_with_depth_limit(loop, 1000, R).
%= R = depth_limit_exceeded

?- call_with_depth_limit(colour(C), 10, R).
%= C = red, R = 1
%= C = green, R = 1
%= C = blue, R = 1

?- call_with_depth_limit(deep_colour(C), 10, R).
%= C = red, R = 3
%= C = green, R = 1
%= C = blue, R = 1

?- call_with_depth_limit((colour(C), C \== blue), 10, R).
%= C = red, R = 2
%= C = green, R = 2
%~ choicepoint

?- call_with_depth_limit(natural(N), 3, R).
%= N = 0, R = 1
%= N = s(0), R = 2
%= N = s(s(0)), R = 3
%= R = depth_limit_exceeded

?- call_with_depth_limit(size([a, b], N), 10, R).
%= N = 2, R = 3

?- call_with_depth_limit(count_down(5), 10, R).
%= R = 6

?- call_with_depth_limit(first_colour(C), 10, R).
%= C = red, R = 2

?- call_with_depth_limit(tests_only(X), 1, R).
%= X = a, R = 1

?- call_with_depth_limit(calls(bottom), 10, R).
%= R = 2

?- call_with_depth_limit(calls((bottom, bottom)), 10, R).
%= R = 3

?- call_with_depth_limit(colours(Cs), 10, R).
%= Cs = [red,green,blue], R = 6

?- call_with_depth_limit(path(a, c, P), 6, R).
%= P = [a,b,a,b,c], R = 7
%= P = [a,b,c], R = 6
%~ choicepoint

?- once((between(1, 10, Limit), call_with_depth_limit(path(a, c, P), Limit, R), integer(R))).
%= Limit = 3, P = [a,b,c], R = 4

?- call_with_depth_limit((top ; bottom), 2, R).
%= R = 3

?- call_with_depth_limit(\+ top, 2, R).
%= R = 3

?- call_with_depth_limit((top, fail ; bottom), 10, R).
%= R = 4

?- call_with_depth_limit((colour(C) *-> bottom ; top), 10, R).
%= C = red, R = 2
%= C = green, R = 2
%= C = blue, R = 2

?- call_with_depth_limit(once(top), 10, R).
%= R = 4

?- call_with_depth_limit(catch(top, _, true), 10, R).
%= R = 4

?- call_with_depth_limit(forall(bottom, top), 10, R).
%= R = 4

?- call_with_depth_limit(call(top), 10, R).
%= R = 4

?- call_with_depth_limit(append([a, b], [c], L), 10, R).
%= L = [a,b,c], R = 3

?- call_with_depth_limit(phrase(as, [a, a]), 20, R).
%= R = 6

?- call_with_depth_limit(kind(X, K), 10, R).
%= K = other, R = 1

?- call_with_depth_limit(call_with_depth_limit(top, 10, Inner), 2, R).
%= Inner = 3, R = 2

?- catch(call_with_depth_limit(missing, 1, R), error(E, _), true).
%= E = existence_error(procedure,missing/0)

?- call_with_depth_limit(_, 1, R).
%! instantiation_error

?- call_with_depth_limit(true, a, R).
%! type_error(integer,a)

?- call_with_depth_limit(true, -1, R).
%! domain_error(not_less_than_zero,-1)
