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
