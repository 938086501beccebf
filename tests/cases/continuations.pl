from([]).
from([H|T]) :- shift(yield(H)), from(T).

sum(Goal, Sum0, Sum) :-
    reset(Goal, yield(X), Rest),
    (   Rest == 0
    ->  Sum = Sum0
    ;   Sum1 is Sum0 + X,
        sum(Rest, Sum1, Sum)
    ).

state(Goal, S0, S) :-
    reset(Goal, Command, Rest),
    (   Rest == 0 -> S = S0
    ;   Command = get(S0) -> state(Rest, S0, S)
    ;   Command = put(S1), state(Rest, S1, S)
    ).

tick :- shift(get(N)), M is N + 1, shift(put(M)).
ticks(0) :- !.
ticks(N) :- tick, M is N - 1, ticks(M).

twice :- shift(here), length(L, 1), L = [X], gensym(x, X), write(X).
cutting(X) :- shift(here), member(X, [1, 2]), !.

?- sum(from([1, 2, 3]), 0, S).
%= S = 6
?- state(ticks(500), 0, S).
%= S = 500
?- reset(true, _, C).
%= C = 0
?- reset(member(X, [1, 2]), _, C).
%= X = 1, C = 0
%= X = 2, C = 0
?- reset(twice, here, _C), call(_C), call(_C).
%> "x1x2"
%= true
?- reset(cutting(X), here, _C), member(Y, [a, b]), call(_C).
%= X = 1, Y = a
%= X = 1, Y = b
?- reset((reset((shift(outer), write(a), shift(inner), write(b)), inner, _I), write(c), call(_I)), outer, _O), write(d), call(_O).
%> "dacb"
%= true
?- reset(catch((shift(a), write(on)), _, true), a, _C), call(_C).
%> "on"
%= true
%~ choicepoint
?- reset((member(X, [1, 2]), shift(got(X))), got(Y), _).
%= X = 1, Y = 1
%= X = 2, Y = 2
?- reset((shift(a), write(x)), a, _C), _C = call_continuation(_L), call_continuation(_L).
%> "x"
%= true
?- shift(alone).
%! existence_error(reset,alone)
?- reset(shift(a), b, _).
%! existence_error(reset,a)
?- reset(_, _, _).
%! instantiation_error
?- call_continuation(a).
%= false

get(S) :- shift(get(S)).
put(S) :- shift(put(S)).
outcomes(Goal, S0, Outcomes) :- findall(Goal-S, state(Goal, S0, S), Outcomes).

sign(S) :- ( get(X), X > 0 -> S = positive ; S = other ).
not_positive :- \+ ( get(X), X > 0 ).
above(S) :- ( get(X), member(S, [1, 2, 3]), S > X *-> true ; S = none ).
nested(S) :-
    (   get(X), member(Z, [1, 2]), put(Z), get(Y), ( get(W), W > 1 -> true ; fail ), Y > X
    ->  S = Y
    ;   S = no
    ).
steps(0) :- !.
steps(N) :- ( get(X), X mod 2 =:= 0 -> Y is X + 3 ; get(X), Y is X + 1 ), put(Y), M is N - 1, steps(M).
recovering :- catch((shift(yield(1)), throw(x)), x, shift(yield(10))), shift(yield(100)).
later(X, Y) :- shift(here), Y = X.

?- outcomes(sign(_), 1, A), outcomes(sign(_), 0, B).
%= A = [sign(positive)-1], B = [sign(other)-0]
?- outcomes(not_positive, 1, A), outcomes(not_positive, 0, B).
%= A = [], B = [not_positive-0]
?- outcomes(above(_), 1, A), outcomes(above(_), 5, B).
%= A = [above(2)-1,above(3)-1], B = [above(none)-5]
?- outcomes(nested(_), 0, A), outcomes(nested(_), 5, B).
%= A = [nested(2)-2], B = [nested(no)-5]
?- outcomes(steps(400), 0, A).
%= A = [steps(400)-800]
?- findall(S, sum(recovering, 0, S), Sums).
%= Sums = [111]
?- reset(catch(shift(here), _, write(wrong)), here, _), throw(outside).
%! throw(outside)
?- reset(later(X, Y), here, _C), copy_term(_C-X-Y, _D-1-Z), call(_D).
%= Z = 1
?- findall(C-X-Y, reset(later(X, Y), here, C), [_D-1-Z]), call(_D).
%= Z = 1
?- reset(later(1, _Y), here, _C), assertz(kept(_C, _Y)), retract(kept(_D, Z)), call(_D).
%= Z = 1
?- reset(findall(_X, shift(here), _), here, _).
%! existence_error(reset,here)
?- reset((shift_for_copy(here), write(on)), here, _C), call(_C).
%> "on"
%= true
?- shift_for_copy(alone).
%! existence_error(reset,alone)
