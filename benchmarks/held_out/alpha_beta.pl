% Plays Kalah against itself by alpha-beta search, and solves noughts and crosses with the
% same searcher. Stresses search with cuts, move generation, and arithmetic on short lists.

% search(+Position, +Depth, +Alpha, +Beta, -Best, -Value): Value is for the side to move.
search(Position, _, _, _, none, Value) :-
    finished(Position, Value), !.
search(Position, 0, _, _, none, Value) :- !,
    estimate(Position, Value).
search(Position, Depth, Alpha, Beta, Best, Value) :-
    findall(Next, move(Position, Next), Nexts),
    Less is Depth-1,
    choose(Nexts, Less, Alpha, Beta, none, Best, Value).

choose([], _, Alpha, _, Best, Best, Alpha).
choose([Next|Nexts], Depth, Alpha, Beta, Best0, Best, Value) :-
    Low is -Beta, High is -Alpha,
    search(Next, Depth, Low, High, _, Reply),
    Score is -Reply,
    prune(Score, Next, Nexts, Depth, Alpha, Beta, Best0, Best, Value).

prune(Score, Next, _, _, _, Beta, _, Next, Score) :-
    Score >= Beta, !.
prune(Score, Next, Nexts, Depth, Alpha, Beta, _, Best, Value) :-
    Score > Alpha, !,
    choose(Nexts, Depth, Score, Beta, Next, Best, Value).
prune(_, _, Nexts, Depth, Alpha, Beta, Best0, Best, Value) :-
    choose(Nexts, Depth, Alpha, Beta, Best0, Best, Value).

finished(kalah(Mine, A, Theirs, B), Value) :-
    ( empty(Mine) ; empty(Theirs) ),
    sum_list(Mine, M), sum_list(Theirs, T),
    Value is 10*(A+M-B-T).
finished(grid(Player, Cells), -1) :-
    opponent(Player, Other),
    line(Cells, Other).
finished(grid(_, Cells), 0) :-
    \+ member(-, Cells).

estimate(kalah(Mine, A, Theirs, B), Value) :-
    sum_list(Mine, M), sum_list(Theirs, T),
    Value is 10*(A-B) + M - T.

move(kalah(Mine0, A0, Theirs0, B), kalah(Theirs, B, Mine, A)) :-
    append(Before, [Seeds|After], Mine0),
    Seeds > 0,
    append(Before, [0], Passed),
    append(After, [A0|Theirs0], Ahead),
    append(Ahead, Passed, Ring0),
    sow_round(Seeds, Ring0, Ring),
    same_length(After, After1),
    Theirs = [_, _, _, _, _, _],
    append(After1, [A|Rest], Ring),
    append(Theirs, Passed1, Rest),
    append(Passed1, After1, Mine).
move(grid(Player, Cells0), grid(Other, Cells)) :-
    opponent(Player, Other),
    mark(Cells0, Player, Cells).

% Kalah, without captures or extra turns

empty([0, 0, 0, 0, 0, 0]).

sow_round(0, Pits, Pits) :- !.
sow_round(Seeds, Pits0, Pits) :- sow(Seeds, Pits0, Pits1, Left), sow_round(Left, Pits1, Pits).

sow(0, Pits, Pits, 0) :- !.
sow(Seeds, [], [], Seeds).
sow(Seeds, [P|Ps], [Q|Qs], Left) :- Q is P+1, Fewer is Seeds-1, sow(Fewer, Ps, Qs, Left).

play(0, Position, Position) :- !.
play(Turns, Position, Final) :-
    search(Position, 4, -1000, 1000, Next, _),
    Left is Turns-1,
    play(Left, Next, Final).

% Noughts and crosses

opponent(x, o).
opponent(o, x).

mark([-|Cells], Player, [Player|Cells]).
mark([Cell|Cells0], Player, [Cell|Cells]) :- mark(Cells0, Player, Cells).

line([P,P,P, _,_,_, _,_,_], P).
line([_,_,_, P,P,P, _,_,_], P).
line([_,_,_, _,_,_, P,P,P], P).
line([P,_,_, P,_,_, P,_,_], P).
line([_,P,_, _,P,_, _,P,_], P).
line([_,_,P, _,_,P, _,_,P], P).
line([P,_,_, _,P,_, _,_,P], P).
line([_,_,P, _,P,_, P,_,_], P).

run(results(A-B, Centre, Edge)) :-
    Pits = [4, 4, 4, 4, 4, 4],
    play(6, kalah(Pits, 0, Pits, 0), kalah(_, A, _, B)),
    search(grid(o, [-,-,-, -,x,-, -,-,-]), 9, -2, 2, _, Centre),
    search(grid(x, [-,o,-, -,x,-, -,-,-]), 9, -2, 2, _, Edge).

% Opening in the centre draws, and wins against a reply on an edge.
expected(results(2-2, 0, 1)).
