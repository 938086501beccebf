% Three interpreters over clause/2: one with cut, one that builds proofs, and one that
% deepens iteratively. Stresses clause/2 on rules, call/1 and dispatch on the goal's shape.

:- dynamic app/3, rev/2, hanoi/5, isort/2, insert/3, fib/2, add/3, mul/3, fact/2,
           road/2, route/3, linked/2.

% The object programs

app([], L, L).
app([H|T], L, [H|R]) :- app(T, L, R).

rev([], []).
rev([H|T], R) :- rev(T, RT), app(RT, [H], R).

hanoi(0, _, _, _, []) :- !.
hanoi(N, A, B, C, Moves) :-
    M is N-1,
    hanoi(M, A, C, B, Before),
    hanoi(M, C, B, A, After),
    app(Before, [A-B|After], Moves).

isort([], []).
isort([X|Xs], Ys) :- isort(Xs, Zs), insert(X, Zs, Ys).

insert(X, [Y|Ys], [Y|Zs]) :- X > Y, !, insert(X, Ys, Zs).
insert(X, Ys, [X|Ys]).

fib(N, F) :-
    (   N < 2
    ->  F = N
    ;   A is N-1, B is N-2, fib(A, FA), fib(B, FB), F is FA+FB
    ).

add(z, Y, Y).
add(s(X), Y, s(Z)) :- add(X, Y, Z).

mul(z, _, z).
mul(s(X), Y, Z) :- mul(X, Y, W), add(Y, W, Z).

fact(z, s(z)).
fact(s(N), F) :- fact(N, G), mul(s(N), G, F).

road(a, b).  road(a, c).  road(b, d).  road(c, d).  road(d, e).
road(e, f).  road(e, g).  road(f, h).  road(g, h).  road(h, i).

linked(X, Y) :- road(X, Y).
linked(X, Y) :- road(Y, X).

route(X, X, [X]).
route(X, Z, [X|Path]) :- linked(X, Y), route(Y, Z, Path).

% The interpreters

builtin(_ is _).
builtin(_ = _).
builtin(_ < _).
builtin(_ > _).

solve(true) :- !.
solve((A, B)) :- !, solve(A), solve(B).
solve((If -> Then ; Else)) :- !, ( solve(If) -> solve(Then) ; solve(Else) ).
solve(Goal) :- builtin(Goal), !, call(Goal).
solve(Goal) :-
    clause(Goal, Body),
    (   split_at_cut(Body, Before, After)
    ->  solve(Before), !, solve(After)
    ;   solve(Body)
    ).

split_at_cut(!, true, true).
split_at_cut((!, After), true, After) :- !.
split_at_cut((A, B), (A, Before), After) :- split_at_cut(B, Before, After).

proof(true, []) :- !.
proof((A, B), Proofs) :- !, proof(A, PA), proof(B, PB), append(PA, PB, Proofs).
proof(Goal, [because(Goal, Proofs)]) :- clause(Goal, Body), proof(Body, Proofs).

steps([], 0).
steps([because(_, Below)|Rest], N) :- steps(Below, A), steps(Rest, B), N is A+B+1.

bounded(true, _).
bounded((A, B), Depth) :- bounded(A, Depth), bounded(B, Depth).
bounded(Goal, Depth) :-
    Goal \= true, Goal \= (_, _),
    Depth > 0, Less is Depth-1,
    clause(Goal, Body),
    bounded(Body, Less).

deepen(Goal, Depth) :- bounded(Goal, Depth).
deepen(Goal, Depth) :- Deeper is Depth+1, deepen(Goal, Deeper).

run(results(Moves, Fib, Steps, Path)) :-
    numlist(1, 60, Up),
    solve((rev(Up, Down), isort(Down, Sorted))),
    Sorted == Up,
    solve(hanoi(8, left, right, middle, Plan)),
    length(Plan, Moves),
    solve(fib(18, Fib)),
    proof(fact(s(s(s(s(s(s(z)))))), _), Proof),
    steps(Proof, Steps),
    deepen(route(a, i, Path), 1), !.

expected(results(255, 2584, 928, [a, b, d, e, f, h, i])).
