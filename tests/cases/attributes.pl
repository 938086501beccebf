% Attributed variables: setting, reading, copying, comparing and writing them.

loud:attr_unify_hook(Value, Other) :-
    ( get_attrs(Other, Attributes) -> true ; Attributes = Other ),
    print(Value-Attributes).

worded:attribute_goals(X) --> [first(X), second].
worded:attr_portray_hook(Value, _) :- write(shown(Value)).
silent:attribute_goals(_) --> { fail }.

oneof:attr_unify_hook(Allowed, Other) :-
    (   get_attr(Other, oneof, Others)
    ->  intersection(Allowed, Others, Both),
        ( Both = [Only] -> Other = Only ; Both \== [], put_attr(Other, oneof, Both) )
    ;   var(Other)
    ->  put_attr(Other, oneof, Allowed)
    ;   memberchk(Other, Allowed)
    ).

:- dynamic(kept/1).

?- attvar(_) ; attvar(a) ; get_attr(_, a, _) ; get_attr(a, a, _) ; get_attrs(_, _).
%= false

?- copy_term(f(X, Y, X), Copy, Goals), term_attvars(X, Vars), frozen(Y, Frozen).
%= Copy = f(_A,_B,_A), Goals = [], Vars = [], Frozen = true

?- put_attr(X, a, 1), attvar(X), var(X), get_attr(X, a, Value).
%= Value = 1, put_attr(X,a,1)

?- put_attr(X, a, 1), ( put_attr(X, a, 2) ; true ).
%= put_attr(X,a,2)
%= put_attr(X,a,1)

?- put_attr(X, a, 1), put_attr(X, b, 2), del_attr(X, a), put_attr(X, a, 3), get_attrs(X, All).
%= All = att(b,2,att(a,3,[])), put_attr(X,b,2), put_attr(X,a,3)

?- ( put_attr(X, a, 1), fail ; put_attr(X, b, 2), put_attr(X, a, 3) ).
%= put_attr(X,b,2), put_attr(X,a,3)

?- put_attr(X, a, 1), del_attr(X, a), \+ attvar(X), X = 1.
%= X = 1

?- put_attr(X, a, 1), put_attr(X, b, 1), del_attrs(X), del_attrs(a), del_attr(a, b), X = 1.
%= X = 1

?- put_attr(X, c, 0), put_attrs(X, att(a, 1, att(b, 2, []))).
%= put_attr(X,a,1), put_attr(X,b,2)

?- put_attr(X, a, Y), put_attr(Y, b, X), put_attr(Z, c, 1), term_attvars(f(X, _, Z), Vars).
%= Vars = [X,Y,Z], put_attr(X,a,Y), put_attr(Y,b,X), put_attr(Z,c,1)

?- put_attr(a, a, 1).
%! uninstantiation_error(a)

?- put_attr(_, 1, 1).
%! type_error(atom,1)

?- get_attr(_, 1, _).
%= false

?- put_attr(X, a, 1), get_attr(X, 1, _).
%! type_error(atom,1)

?- del_attr(_, 1).
%! type_error(atom,1)

?- put_attr(X, no_hook, 1), X = 1.
%! existence_error(procedure,no_hook:attr_unify_hook/2)

% The younger of two variables is the one that is woken.
?- put_attr(X, loud, 1), X = f(a).
%> "1-f(a)"
%= X = f(a)

?- put_attr(X, loud, 1), X = Y, Z = X.
%= Y = X, Z = X, put_attr(X,loud,1)

?- put_attr(X, loud, 1), put_attr(Y, loud, 2), ( X = Y ; Y = X ).
%> "2-att(loud,1,[])2-att(loud,1,[])"
%= Y = X, put_attr(X,loud,1)
%= Y = X, put_attr(X,loud,1)

?- put_attr(X, loud, 1), put_attr(Y, loud, 2), ( f(X, Y) = f(Y, a) ; f(Y, X) = f(X, a) ).
%> "2-a1-a2-a1-a"
%= X = a, Y = a
%= X = a, Y = a

?- put_attr(X, oneof, [a,b,c]), put_attr(Y, oneof, [b,c,d]), X = Y, member(X, [a,b,c,d]).
%= X = b, Y = b
%= X = c, Y = c
%~ choicepoint

?- put_attr(X, oneof, [a,b]), put_attr(Y, oneof, [b,c]), X = Y.
%= X = b, Y = b

% Residual goals
?- put_attr(X, worded, 1), put_attr(X, silent, 2), copy_term(X, Y, Goals), \+ attvar(Y).
%= Goals = [first(Y),second,put_attr(Y,silent,2)], first(X), second, put_attr(X,silent,2)

?- freeze(X, a), freeze(Y, b), copy_term(f(Y, X), Copy, Goals).
%= Copy = f(_A,_B), Goals = [freeze(_B,user:a),freeze(_A,user:b)], freeze(X,user:a), freeze(Y,user:b)

?- freeze(X, a(Y)), freeze(Y, b), frozen(X, Goal), frozen(a, None).
%= Goal = (freeze(X,user:a(Y)),freeze(Y,user:b)), None = true, freeze(X,user:a(Y)), freeze(Y,user:b)

?- call_residue_vars((freeze(_, a), freeze(Y, true), Y = 1), Vars).
%= Y = 1, Vars = [_A], freeze(_A,user:a)

?- freeze(X, a), freeze(_Z, c), call_residue_vars((freeze(X, b), freeze(Y, a)), Vars).
%= Vars = [Y,X], freeze(X,user:a), freeze(X,user:b), freeze(Y,user:a)

?- call_residue_vars((dif(X, Y), member(X-Y, [1-2, 1-1, 2-3])), Vars).
%= X = 1, Y = 2, Vars = []
%= X = 2, Y = 3, Vars = []

?- call_residue_vars((dif(f(X, _), f(1, 2)), X = 2), Vars).
%= X = 2, Vars = []

% Copies
?- dif(X, a), copy_term(f(X, X), Y), duplicate_term(X, Z), copy_term_nat(X, Plain).
%= Y = f(_A,_A), dif(X,a), dif(_A,a), dif(Z,a)

?- freeze(X, write(X)), copy_term(X, Y), Y = 1, copy_term(f(X), f(2)).
%> "12"
%= Y = 1, freeze(X,user:write(X))

?- dif(X, Y), copy_term(X-Y, A-B), A = B.
%= false

?- dif(f(X, Y), f(1, 2)), copy_term(X-Y, A-B), A = 1.
%= A = 1, dif(f(X,Y),f(1,2)), dif(B,2)

?- findall(X, (dif(X, a) ; freeze(X, fail) ; true), [A, B, C]),
   frozen(A, _GA), frozen(B, _GB), frozen(C, _GC), print([_GA, _GB, _GC]), fail.
%> "[dif(_G,a),freeze(_G,user:fail),true]"
%= false

?- findall(X, dif(X, a), [Y]), member(Y, [a, b]).
%= Y = b

?- bagof(X, dif(X, a), List), setof(Y, freeze(Y, a), Set).
%= List = [_A], Set = [_B], dif(_A,a), freeze(_B,user:a)

?- bagof(N, (N = 1, dif(X, a) ; N = 2, dif(X, b)), List), member(X, [a, b, c]).
%= X = c, List = [1,2]

?- \+ \+ ( dif(X, a), nb_setval(key, f(X)) ), nb_getval(key, Y).
%= Y = f(_A), dif(_A,a)

?- T = f(1), \+ \+ ( dif(X, a), nb_setarg(1, T, g(X)) ).
%= T = f(g(_A)), dif(_A,a)

?- \+ \+ ( dif(X, a), recorda(key, X) ), recorded(key, Y, _Ref), instance(_Ref, Z).
%= dif(Y,a), dif(Z,a)

?- catch((dif(X, a), throw(ball(X))), Ball, true).
%= Ball = ball(_A), dif(_A,a)

?- freeze(X, fail), catch(catch(throw(f(X)), f(1), true), _, write(outer)).
%= false

?- dif(X, a), assertz(kept(X)), kept(Y), kept(a).
%= dif(X,a)

% Comparing
?- put_attr(_X, a, 1), put_attr(_Y, a, 1), put_attr(_Z, a, 2), _X =@= _Y, _X \=@= _Z, _X \=@= _.
%= true

?- dif(_X, a), copy_term(_X, _Y), f(_X) =@= f(_Y).
%= true

?- freeze(X, fail), subsumes_term(X, a).
%= false

?- freeze(X, write(woken)), subsumes_term(X, a).
%> "woken"
%= freeze(X,user:write(woken))

?- freeze(X, fail), subsumes_term(_, X), subsumes_term(X, _).
%= freeze(X,user:fail)

?- dif(X, a), \+ ?=(X, a), unifiable(X, a, Bindings), X \= a.
%= Bindings = [X=a], dif(X,a)

?- freeze(X, write(woken)), unify_with_occurs_check(X, a).
%> "woken"
%= X = a

% Numbering and writing
?- freeze(X, a), numbervars(X, 0, _).
%! instantiation_error

?- freeze(_X, a), catch(numbervars(f(_X), 0, _), error(type_error(Type, _), _), true).
%= Type = free_of_attvar

?- freeze(X, fail), numbervars(f(X, Y), 0, End, [attvar(skip), singletons(true)]).
%= Y = '$VAR'('_'), End = 0, freeze(X,user:fail)

?- freeze(X, write(woken)), numbervars(f(X, Y), 0, End, [attvar(bind)]).
%> "woken"
%= X = '$VAR'(0), Y = '$VAR'(1), End = 2

?- put_attr(_X, worded, 'A b'), put_attr(_X, other, 2), member(_How, [ignore, dots, write, portray]),
   write_term(f(_X), [attributes(_How), quoted(true)]), nl, fail.
%> "f(_G)\nf(_G{...})\nf(_G{att(worded,'A b',att(other,2,[]))})\nf(_G{shown(A b), other = ...})\n"
%= false

?- freeze(_X, a), write_term(_X, [attributes(portray)]), print(_X), nl, writeq(_X).
%> "_G{freeze(_G, user:a)}_G\n_G"
%= true

?- write_term(a, [attributes(all)]).
%! domain_error(write_option,[attributes(all)])

?- dif(_X, a), portray_clause(f(_X, _Y, _Y)), term_to_atom(f(_X), _Text), write(_Text).
%> "f(_, A, A).\nf(_G)"
%= true

