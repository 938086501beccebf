% Adding, finding and removing clauses.

:- dynamic(item/1).
:- dynamic(rule/1).

fixed(1).
fixed(X) :- item(X), X > 1.

items(Items) :- findall(X, item(X), Items).
reset :- retractall(item(_)), forall(between(1, 3, X), assertz(item(X))).

?- assertz(item(b)), asserta(item(a)), assert(item(c)), items(L).
%= L = [a,b,c]
?- assertz(fresh(X, X, _)), X = 1, fresh(A, B, C).
%= X = 1, B = A
?- assertz((double(X, Y) :- Y is 2 * X)), double(4, Z).
%= Z = 8
?- assertz(elsewhere:item(z)), elsewhere:item(X).
%= X = z
?- assertz((elsewhere:near(X) :- item(X))), elsewhere:near(Y).
%= Y = a
%= Y = b
%= Y = c
?- assertz(elsewhere:(far(X) :- item(X))), elsewhere:far(Y).
%= Y = z
?- assertz(number(1, a)), assertz(number(1.0, b)), number(1.0, X).
%= X = b
?- assertz(_).
%! instantiation_error
?- asserta(1).
%! type_error(callable,1)
?- assert((_ :- true)).
%! instantiation_error
?- assertz((head :- 1)).
%! type_error(callable,1)
?- assertz((head :- true, 1)).
%! type_error(callable,(true,1))
?- assertz((1 :- true)).
%! type_error(callable,1)
?- assertz(fixed(2)).
%! permission_error(modify,static_procedure,fixed/1)
?- asserta(atom(a)).
%! permission_error(modify,static_procedure,atom/1)
?- assertz((a, b)).
%! permission_error(modify,static_procedure,(',')/2)

% A call sees the clauses that there were when it began.

?- reset, item(X), assertz(item(X)), fail ; items(L).
%= L = [1,2,3,1,2,3]
?- reset, item(X), retractall(item(_)).
%= X = 1
%= X = 2
%= X = 3
?- reset, retract(item(X)), assertz(item(X)), fail ; items(L).
%= L = [1,2,3]
?- reset, clause(item(X), true), asserta(item(0)).
%= X = 1
%= X = 2
%= X = 3

?- reset, retract(item(X)).
%= X = 1
%= X = 2
%= X = 3
?- reset, once(retract(item(_))), items(L).
%= L = [2,3]
?- reset, retract(item(4)).
%= false
?- reset, retract((item(2) :- B)), items(L).
%= B = true, L = [1,3]
?- assertz((rule(X) :- item(X), !)), retract(rule(_)).
%= false
?- retract((rule(X) :- B)).
%= B = (item(X),!)
?- retract(absent(_)).
%= false
?- retract(_).
%! instantiation_error
?- retract(1).
%! type_error(callable,1)
?- retract((_ :- true)).
%! instantiation_error
?- retract(fixed(_)).
%! permission_error(modify,static_procedure,fixed/1)
?- retract(atom(_)).
%! permission_error(modify,static_procedure,atom/1)

?- reset, retractall(item(2)), items(L).
%= L = [1,3]
?- assertz((rule(1) :- fail)), retractall(rule(X)), \+ clause(rule(_), _).
%= true
?- retractall(made(_)), \+ made(_), predicate_property(made(_), dynamic).
%= true
?- retractall(_).
%! instantiation_error
?- retractall(1).
%! type_error(callable,1)
?- retractall(fixed(_)).
%! permission_error(modify,static_procedure,fixed/1)

?- clause(fixed(X), B).
%= X = 1, B = true
%= B = (item(X),X>1)
?- assertz((body(X) :- X, \+ a ; b -> c)), clause(body(Y), B).
%= B = (call(Y),\+a;b->c)
?- clause(absent(_), _).
%= false
?- clause(_, true).
%! instantiation_error
?- clause(1, _).
%! type_error(callable,1)
?- clause(atom(_), _).
%! permission_error(access,private_procedure,atom/1)

?- reset, assertz(item(4), _R), clause(H, B, _R).
%= H = item(4), B = true
?- reset, asserta(item(0), _R), items(L0), erase(_R), items(L).
%= L0 = [0,1,2,3], L = [1,2,3]
?- reset, assert(item(4), _R), clause(item(4), true, _S), _R == _S.
%= true
?- reset, clause(item(2), true, _R), erase(_R), items(L).
%= L = [1,3]
?- assertz(item(5), _R), erase(_R), erase(_R).
%= false
?- assertz(item(5), taken).
%! uninstantiation_error(taken)
?- asserta(_, _).
%! instantiation_error
?- assert(1, _).
%! type_error(callable,1)
?- clause(_, _, a).
%! type_error(db_reference,a)

?- assertz(gone(1)), abolish(gone/1), catch(gone(_), error(E, _), true).
%= E = existence_error(procedure,gone/1)
?- assertz(gone(1, 2)), abolish(gone, 2), catch(gone(_, _), error(E, _), true).
%= E = existence_error(procedure,gone/2)
?- abolish(absent/3).
%= true
?- abolish(_).
%! instantiation_error
?- abolish(a/b).
%! type_error(integer,b)
?- abolish(1/1).
%! type_error(atom,1)
?- abolish(atom/1).
%! permission_error(modify,static_procedure,atom/1)
?- abolish(_, 1).
%! instantiation_error

% A module that is not known
?- assertz(_:item(1)).
%! instantiation_error
?- assertz(1:item(1)).
%! type_error(module,1)
