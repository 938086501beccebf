:- module_transparent lib:who/1, lib:who/0, lib:run/1, lib:relay/1, lib:count/2, lib:note/1.
lib:(who(M) :- context_module(M)).
lib:(who :- who(M), write(M)).
lib:(run(G) :- call(G), !).
lib:(relay(M) :- helper, who(M)).
lib:(opaque(M) :- who(M)).
lib:(count(G, N) :- findall(x, G, L), length(L, N)).
lib:(note(X) :- assertz(noted(X))).
lib:helper.
:- lib:export(who/1), lib:export(who/0), lib:export(run/1), lib:export(relay/1), lib:export(opaque/1), lib:export(count/2), lib:export(note/1).
:- import(lib:who/1), import(lib:who/0), import(lib:run/1), import(lib:relay/1), import(lib:opaque/1), import(lib:count/2), import(lib:note/1).

other:mine(1).
other:mine(2).
other:(ask(M, X, N) :- relay(M), run(mine(X)), count(mine(_), N)).

?- who(M), who.
%> "user"
%= M = user
?- lib:who(M).
%= M = lib
?- other:who(M).
%= M = other
?- relay(M).
%= M = user
?- opaque(M).
%= M = lib
?- other:ask(M, X, N).
%= M = other, X = 1, N = 2
?- forall(between(1, 100, _), other:ask(other, 1, 2)).
%= true
?- @(lib:who(M), other).
%= M = other
?- other:note(1), other:noted(X).
%= X = 1
?- run(mine(_)).
%! existence_error(procedure,mine/1)
