:- dynamic balance/2.
balance(ann, 10).
balance(bob, 0).

pay(From, To, Sum) :-
    retract(balance(To, T0)), T is T0 + Sum, assertz(balance(To, T)),
    retract(balance(From, F0)), F is F0 - Sum, F >= 0, assertz(balance(From, F)).

?- transaction(pay(ann, bob, 3)), balance(Who, Sum).
%= Who = bob, Sum = 3
%= Who = ann, Sum = 7
?- \+ transaction(pay(ann, bob, 30)), balance(Who, Sum).
%= Who = bob, Sum = 3
%= Who = ann, Sum = 7
?- catch(transaction(pay(ann, bob, lots)), error(E, _), true), balance(Who, Sum).
%= E = type_error(evaluable,lots/0), Who = bob, Sum = 3
%= E = type_error(evaluable,lots/0), Who = ann, Sum = 7
?- snapshot((pay(ann, bob, 1), balance(ann, Inside))), balance(ann, Outside).
%= Inside = 6, Outside = 7
?- transaction((assertz(balance(cy, 1)), \+ transaction((assertz(balance(di, 2)), fail)))), findall(_W, balance(_W, _), L).
%= L = [bob,ann,cy]
?- snapshot(transaction(retractall(balance(_, _)))), aggregate_all(count, balance(_, _), N).
%= N = 3
?- transaction(member(X, [1, 2])).
%= X = 1
?- snapshot((assertz(fresh(1)), nb_setval(kept, 1))), nb_getval(kept, V), \+ fresh(_).
%= V = 1
?- transaction(assertz(balance(ed, 1)), balance(ed, 2), lock).
%= false
?- balance(ed, _).
%= false
?- transaction(_).
%! instantiation_error
?- snapshot(1).
%! type_error(callable,1)
?- transaction(_, true, lock).
%! instantiation_error
