% Rules written with =>, and checks of determinism.

size([], N) => N = 0.
size([_|Xs], N) => size(Xs, M), N is M+1.
same(X, X, Answer) => Answer = yes.
same(_, _, Answer) => Answer = no.
sign(X, S), X > 0 => S = positive.
sign(X, S), X < 0 => S = negative.
deep(f(g(X), X, "s", 1.0), Y) => Y = X.
whole(T, Y), T = f(X) => Y = X-T.
whole(_, Y) => Y = other.
choose(X) => member(X, [1,2]).
never, fail => true.
elsewhere:only(a) => true.
:- det((one/1, loop/1)).
one(1).
one(2).
loop(0) :- !.
loop(N) :- M is N-1, loop(M).
checked(X) :- $, member(X, [1,2]).
commits(X, Y) :- member(X, [1,2]), $, Y = X.

?- size([a,b], N).
%= N = 2
?- size(_, N).
%! existence_error(matching_rule,size(_A,_B))
?- size([a|_], N).
%! existence_error(matching_rule,size(_A,_B))
?- same(A, A, R).
%= R = yes
?- same(A, B, R).
%= R = no
?- same(f(A), f(A), R).
%= R = yes
?- sign(-2, S).
%= S = negative
?- sign(0, S).
%! existence_error(matching_rule,sign(0,_A))
?- deep(f(g(a), a, "s", 1.0), Y).
%= Y = a
?- deep(f(g(a), _, "s", 1.0), Y).
%! existence_error(matching_rule,deep(f(g(a),_A,"s",1.0),_B))
?- deep(f(g(a), a, "s", 1), Y).
%! existence_error(matching_rule,deep(f(g(a),a,"s",1),_A))
?- whole(f(1), Y).
%= Y = 1-f(1)
?- whole(T, Y).
%= Y = other
?- choose(X).
%= X = 1
%= X = 2
?- never.
%! existence_error(matching_rule,never)
?- elsewhere:only(b).
%! existence_error(matching_rule,elsewhere:only(b))
?- assertz((added(a) => write(first))), assertz((added(f(_)) => write(second))), added(f(1)).
%> "second"
%= true
?- added(_).
%! existence_error(matching_rule,added(_A))
?- one(2).
%= true
?- one(_).
%! determinism_error(one/1,det,nondet,property)
?- one(3).
%! determinism_error(one/1,det,fail,property)
?- loop(100).
%= true
?- $(one(2)).
%= true
?- $(fail).
%! determinism_error(fail,det,fail,goal)
?- catch($(member(_, [1,2])), error(determinism_error(_, A, B, C), _), true).
%= A = det, B = nondet, C = goal
?- checked(2).
%= true
?- catch(checked(_), error(determinism_error(_, A, B, _), _), true).
%= A = det, B = nondet
?- catch(checked(3), error(determinism_error(_, A, B, _), _), true).
%= A = det, B = fail
?- commits(X, Y).
%= X = 1, Y = 1
?- set_prolog_flag(determinism_error, silent), findall(X, one(X), Xs), \+ one(3).
%= Xs = [1,2]
