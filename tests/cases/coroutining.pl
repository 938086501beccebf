% freeze/2, dif/2 and when/2, and the moments at which goals wake.

% This loop is compiled, and its caller is running, when the first library is loaded.
late(Result) :- warm(3000, X), ( X = 1 -> Result = bound ; Result = refused ).
warm(0, X) :- !, atom_concat(fre, eze, Name), call(Name, X, fail).
warm(N, X) :- M is N - 1, warm(M, X), true.

?- late(Result).
%= Result = refused

colour(red).
colour(green).
colour(blue).

first(a) :- !, write(body).
first(b) :- write(second).

:- dynamic(item/1).
items :- retractall(item(_)), forall(member(X, [1, 2, 3]), assertz(item(X))).

producer(0, []) :- !.
producer(N, [N|Rest]) :- M is N - 1, producer(M, Rest).

consumer(Stream, Sum0, Sum) :- freeze(Stream, consume(Stream, Sum0, Sum)).
consume([], Sum, Sum).
consume([N|Rest], Sum0, Sum) :- Sum1 is Sum0 + N, consumer(Rest, Sum1, Sum).

distinct([]).
distinct([X|Xs]) :- maplist(dif(X), Xs), distinct(Xs).

checked(Mode, Goal) :-
    setup_call_cleanup(set_prolog_flag(occurs_check, Mode), once(Goal),
                       set_prolog_flag(occurs_check, false)).

knot(X, f(X)).

% freeze/2
?- freeze(a, write(now)).
%> "now"
%= true

?- freeze(X, write(X)), write(before), X = f(_), write(after).
%> "beforef(_G)after"
%= X = f(_A)

?- freeze(X, a), freeze(X, (b, c)), freeze(X, lists:d).
%= freeze(X,user:a), freeze(X,user:(b,c)), freeze(X,lists:d)

?- freeze(X, write(a)), freeze(Y, write(b)), ( X = Y ; Y = X ), X = 1.
%> "abab"
%= X = 1, Y = 1
%= X = 1, Y = 1

?- freeze(X, write(a)), freeze(Y, write(b)), ( f(X, Y) = f(1, 2) ; f(Y, X) = f(1, 2) ).
%> "abba"
%= X = 1, Y = 2
%= X = 2, Y = 1

?- freeze(X, member(Y, [1, 2])), X = a.
%= X = a, Y = 1
%= X = a, Y = 2

?- freeze(X, !), member(X, [1, 2]).
%= X = 1
%= X = 2

?- freeze(X, Y = 1), freeze(Y, write(y)), freeze(X, write(x)), X = 1.
%> "yx"
%= X = 1, Y = 1

?- freeze(X, 1), X = a.
%! type_error(callable,1)

?- freeze(X, _), X = a.
%! instantiation_error

?- consumer(_Stream, 0, Sum), producer(5000, _Stream).
%= Sum = 12502500

% dif/2
?- dif(a, b), dif(1, 1.0), dif(0.0, -0.0), dif("a", a), dif(f(_), g(_)).
%= true

?- dif(a, a) ; dif(X, X) ; dif(f(X), f(X)) ; dif("a", "a") ; dif(1.5, 1.5).
%= false

?- dif(X, a), dif(b, Y), dif(Z, f(_)).
%= dif(X,a), dif(Y,b), dif(Z,f(_A))

?- dif(X, Y), ( true ; X = a ; Y = a ; X = Y ; X = a, Y = a ; X = a, Y = b ).
%= dif(X,Y)
%= X = a, dif(a,Y)
%= Y = a, dif(X,a)
%= X = a, Y = b

?- dif(f(X, Y, Z), f(1, 2, 3)), ( true ; Y = 2 ; Y = 3 ; X = Y ; X = 1, Y = 2 ; X-Y-Z = 1-2-3 ).
%= dif(f(X,Y,Z),f(1,2,3))
%= Y = 2, dif(f(X,Z),f(1,3))
%= Y = 3
%= Y = X
%= X = 1, Y = 2, dif(Z,3)
%~ choicepoint

?- dif(f(X, Y), f(A, B)), ( true ; X = A ; X = A, B = Y ).
%= dif(f(A,B),f(X,Y))
%= A = X, dif(B,Y)
%~ choicepoint

?- dif([X, Y], [Y, X]).
%= dif(Y,X)

?- dif(X, a), dif(X, b), dif(X, c), dif(Y, X), dif(X, Z).
%= dif(X,a), dif(X,Z), dif(X,c), dif(X,b), dif(Y,X)

?- dif(X, a), dif(Y, b), X = Y, ( true ; member(X, [a, b, c]) ).
%= Y = X, dif(X,a), dif(X,b)
%= X = c, Y = c

?- dif(X, f(Y)), X = f(Z), Y = Z.
%= false

?- dif(X, Y), X-Y = f(A)-f(B), A = 1, member(B, [1, 2]).
%= X = f(1), Y = f(2), A = 1, B = 2

?- dif(f(X, Y), f(1, 2)), X = 2, \+ attvar(Y).
%= X = 2

?- dif(X, f(X)), X = f(X).
%= false

?- _X = f(_X, A), _Y = f(_Y, B), dif(_X, _Y), member(A-B, [1-1, 1-2]).
%= A = 1, B = 2

?- length(Xs, 3), distinct(Xs), maplist(colour, Xs).
%= Xs = [red,green,blue]
%= Xs = [red,blue,green]
%= Xs = [green,red,blue]
%= Xs = [green,blue,red]
%= Xs = [blue,red,green]
%= Xs = [blue,green,red]
%~ choicepoint

?- freeze(X, write(first)), dif(X, 1), X = 1.
%> "first"
%= false

?- dif(X, 1), freeze(X, write(never)), X = 1.
%= false

% when/2
?- when(nonvar(X), write(X)), ( true ; X = f(_) ).
%> "f(_G)"
%= when(nonvar(X),user:write(X))
%= X = f(_A)

?- when(ground(f(X, Y)), write(X-Y)), ( true ; X = g(A) ; Y = 1 ; Y = 1, X = g(A), A = 2 ).
%> "g(2)-1"
%= when(ground(f(X,Y)),user:write(X-Y))
%= X = g(A), when(ground(f(g(A),Y)),user:write(g(A)-Y))
%= Y = 1, when(ground(f(X,1)),user:write(X-1))
%= X = g(2), Y = 1, A = 2

?- when(?=(X, Y), write(known)), ( true ; X = Y ; X = f(_) ; X = a, Y = b ).
%> "knownknown"
%= when(?=(X,Y),user:write(known))
%= Y = X
%= X = f(_A), when(?=(f(_A),Y),user:write(known))
%= X = a, Y = b

?- when(?=(f(X, Z), f(Y, 1)), write(known)), X = Y, ( true ; Z = 2 ).
%> "known"
%= Y = X, when(?=(f(X,Z),f(X,1)),user:write(known))
%= Z = 2, Y = X

?- when((nonvar(X), nonvar(Y)), write(both)), ( true ; X = 1 ; Y = 1 ; Y = 1, X = 2 ).
%> "both"
%= when((nonvar(X),nonvar(Y)),user:write(both))
%= X = 1, when(nonvar(Y),user:write(both))
%= Y = 1, when((nonvar(X),nonvar(1)),user:write(both))
%= X = 2, Y = 1

?- when((nonvar(X) ; nonvar(Y)), write(once)), ( true ; X = Y ; X = 1 ; X-Y = 1-2 ).
%> "onceonce"
%= when((nonvar(X);nonvar(Y)),user:write(once))
%= Y = X, when((nonvar(X);nonvar(X)),user:write(once))
%= X = 1
%= X = 1, Y = 2

?- when(((nonvar(X) ; nonvar(Z)), nonvar(Y)), a), ( true ; X = 1 ).
%= when(((nonvar(X);nonvar(Z)),nonvar(Y)),user:a)
%= X = 1, when(nonvar(Y),user:a)

?- when((nonvar(a), nonvar(Y), ground(b)), a).
%= when(nonvar(Y),user:a)

?- when(nonvar(X), write(a)), when(nonvar(Y), write(b)), ( X = Y ; Y = X ), X = 1.
%> "baba"
%= X = 1, Y = 1
%= X = 1, Y = 1

?- when(ground(f(X, Y)), write(a)), when(nonvar(Y), write(b)), X = 1, Y = 1.
%> "ba"
%= X = 1, Y = 1

?- when(ground(a), member(X, [1, 2])).
%= X = 1
%= X = 2

?- when(ground(_List), write(done)), numlist(1, 3000, _Numbers), append(_Numbers, [], _List).
%> "done"
%= true

?- when(_, true).
%! instantiation_error

?- when((nonvar(_), _), true).
%! instantiation_error

?- when(true, true).
%! domain_error(when_condition,true)

?- when((nonvar(_), foo), true).
%! domain_error(when_condition,(nonvar(_A),foo))

?- C = (nonvar(_), C), catch(when(C, true), error(_, _), fail).
%= false

% Goals wake before a cut, a test or the end of a construct can commit to a binding.
?- freeze(X, X == b), first(X).
%> "second"
%= X = b

?- freeze(X, write(woken)), first(X).
%> "wokenbody"
%= X = a

?- dif(X, a), ( X = a -> Branch = then ; Branch = else ).
%= Branch = else, dif(X,a)

?- dif(X, a), ( member(X, [a, b, c]) *-> true ; X = none ).
%= X = b
%= X = c

?- dif(X, a), \+ X = a, X \= a, \+ X \= b.
%= dif(X,a)

?- dif(X, red), once(colour(X)).
%= X = green

?- dif(X, a), memberchk(X, [a, b, c]).
%= X = b

?- dif(X, b), select(X, [a, b, c], Rest).
%= X = a, Rest = [b,c]
%= X = c, Rest = [a,b]

?- dif(X, 2), between(1, 3, X).
%= X = 1
%= X = 3

?- dif(N, 1), length(List, N), N > 0, !.
%= N = 2, List = [_A,_B]

?- freeze(X, throw(woken)), catch(X = 1, woken, write(caught)).
%> "caught"
%= freeze(X,user:throw(woken))

?- freeze(X, write(woken)), setup_call_cleanup(true, X = 1, write(cleanup)).
%> "wokencleanup"
%= X = 1

?- freeze(X, Y = 2), X = 1, Z is Y + 1.
%= X = 1, Y = 2, Z = 3

?- freeze(X, write(X)), X is 1 + 2, atom_length(abc, X).
%> "3"
%= X = 3

?- dif(X, green), findall(X, colour(X), Colours), forall(colour(X), X \== green).
%= Colours = [red,blue], dif(X,green)

?- items, dif(X, 1), clause(item(X), true).
%= X = 2
%= X = 3

?- items, dif(X, 1), once(retract(item(X))), findall(Y, item(Y), Left).
%= X = 2, Left = [3]

?- items, dif(X, 1), retractall(item(X)), findall(Y, item(Y), Left).
%= Left = [], dif(X,1)

?- dif(X, a), sub_atom(abc, _, 1, _, X).
%= X = b
%= X = c

?- dif(X, b), nth1(N, [a, b, c], X).
%= X = a, N = 1
%= X = c, N = 3

?- dif(X, 1), arg(X, f(a, b), Arg).
%= X = 2, Arg = b

% The occurs_check flag
?- checked(true, X = f(X)).
%= false

?- checked(true, knot(X, X)).
%= false

?- checked(true, ( knot(X, X) -> Branch = then ; Branch = else )).
%= Branch = else

?- checked(true, (X \= f(X), dif(X, f(X)), ?=(X, f(X)), \+ unifiable(X, f(X), _))).
%= true

?- checked(true, member(X-Y, [f(Y)-g(X), f(Y)-a])).
%= X = f(a), Y = a

?- checked(true, f(X, Y) = f(Y, g(X))).
%= false

?- checked(error, X = f(X)).
%! occurs_check(_A,f(_A))

?- checked(error, knot(X, X)).
%! occurs_check(_A,f(_A))

?- catch(checked(error, dif(X, f(X))), error(occurs_check(_, _), _), write(caught)).
%> "caught"
%= true

?- checked(error, (knot(a, X), append(Y, [b], [a, b]))).
%= X = f(a), Y = [a]


% length/2 adds one cell at a time, so a constraint on the list can end its search.
?- freeze(L, fail), length(L, _).
%= false
?- freeze(L, (write(woken), L = [_, _])), length(L, N).
%> "wokenwoken"
%= L = [_A,_B], N = 2
?- freeze(T, (T = [] ; T = [a])), length([x|T], N).
%= T = [], N = 1
%= T = [a], N = 2

?- dif(A-B, a-1), when(nonvar(B), write(woken)), A = a, B = 1.
%= false
?- when(ground(X-Y), !), member(Z, [1, 2]), X = f(V), Y = 1, V = 2.
%= X = f(2), Y = 1, Z = 1, V = 2
%= X = f(2), Y = 1, Z = 2, V = 2
