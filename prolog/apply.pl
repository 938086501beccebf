:- module(apply,
          [ convlist/3, exclude/3, foldl/4, foldl/5, foldl/6, foldl/7, include/3, maplist/2,
            maplist/3, maplist/4, maplist/5, partition/4, partition/5, scanl/4, scanl/5, scanl/6,
            scanl/7
          ]).

% Calling a goal on each element of a list. Each helper takes the list first, for indexing.

:- meta_predicate
    convlist(2, +, -), exclude(1, +, -), include(1, +, -),
    partition(1, +, -, -), partition(2, +, -, -, -),
    maplist(1, ?), maplist(2, ?, ?), maplist(3, ?, ?, ?), maplist(4, ?, ?, ?, ?),
    foldl(3, +, +, -), foldl(4, +, +, +, -), foldl(5, +, +, +, +, -), foldl(6, +, +, +, +, +, -),
    scanl(3, +, +, -), scanl(4, +, +, +, -), scanl(5, +, +, +, +, -), scanl(6, +, +, +, +, +, -).

%!  maplist(:Goal, ?Xs) is nondet.
%!  maplist(:Goal, ?Xs, ?Ys) is nondet.
%!  maplist(:Goal, ?Xs, ?Ys, ?Zs) is nondet.
%!  maplist(:Goal, ?Xs, ?Ys, ?Zs, ?Ws) is nondet.
%   Goal holds for the elements at each position of the lists.
%
%       ?- maplist(succ, [1,2], Ys).
%       Ys = [2,3].
maplist(Goal, Xs) :- map(Xs, Goal).
maplist(Goal, Xs, Ys) :- map(Xs, Ys, Goal).
maplist(Goal, Xs, Ys, Zs) :- map(Xs, Ys, Zs, Goal).
maplist(Goal, Xs, Ys, Zs, Ws) :- map(Xs, Ys, Zs, Ws, Goal).

map([], _).
map([X|Xs], Goal) :- call(Goal, X), map(Xs, Goal).

map([], [], _).
map([X|Xs], [Y|Ys], Goal) :- call(Goal, X, Y), map(Xs, Ys, Goal).

map([], [], [], _).
map([X|Xs], [Y|Ys], [Z|Zs], Goal) :- call(Goal, X, Y, Z), map(Xs, Ys, Zs, Goal).

map([], [], [], [], _).
map([X|Xs], [Y|Ys], [Z|Zs], [W|Ws], Goal) :- call(Goal, X, Y, Z, W), map(Xs, Ys, Zs, Ws, Goal).

%!  include(:Goal, +Xs, -Included) is det.
%   Included has the elements for which Goal succeeds.
include(Goal, Xs, Included) :- included(Xs, Goal, Included).

included([], _, []).
included([X|Xs], Goal, Ys) :-
    (   call(Goal, X) -> Ys = [X|Ys1], included(Xs, Goal, Ys1) ; included(Xs, Goal, Ys) ).

%!  exclude(:Goal, +Xs, -Kept) is det.
%   Kept has the elements for which Goal fails.
exclude(Goal, Xs, Kept) :- kept(Xs, Goal, Kept).

kept([], _, []).
kept([X|Xs], Goal, Ys) :-
    (   call(Goal, X) -> kept(Xs, Goal, Ys) ; Ys = [X|Ys1], kept(Xs, Goal, Ys1) ).

%!  convlist(:Goal, +Xs, -Ys) is det.
%   As maplist/3, but leaves out the elements for which Goal fails.
convlist(Goal, Xs, Ys) :- converted(Xs, Goal, Ys).

converted([], _, []).
converted([X|Xs], Goal, Ys) :-
    (   call(Goal, X, Y) -> Ys = [Y|Ys1], converted(Xs, Goal, Ys1) ; converted(Xs, Goal, Ys) ).

%!  partition(:Goal, +Xs, -Included, -Excluded) is det.
%   Divides a list by whether Goal succeeds.
partition(Goal, Xs, Included, Excluded) :- divide(Xs, Goal, Included, Excluded).

divide([], _, [], []).
divide([X|Xs], Goal, Ins, Outs) :-
    (   call(Goal, X) -> Ins = [X|Ins1], divide(Xs, Goal, Ins1, Outs)
    ;   Outs = [X|Outs1], divide(Xs, Goal, Ins, Outs1)
    ).

%!  partition(:Goal, +Xs, -Less, -Equal, -Greater) is semidet.
%   Divides a list by the order, `<`, `=` or `>`, that Goal gives for each element.
partition(Goal, Xs, Less, Equal, Greater) :- divide(Xs, Goal, Less, Equal, Greater).

divide([], _, [], [], []).
divide([X|Xs], Goal, Ls, Es, Gs) :-
    call(Goal, X, Order),
    (   Order = (<) -> Ls = [X|Ls1], divide(Xs, Goal, Ls1, Es, Gs)
    ;   Order = (=) -> Es = [X|Es1], divide(Xs, Goal, Ls, Es1, Gs)
    ;   Order = (>) -> Gs = [X|Gs1], divide(Xs, Goal, Ls, Es, Gs1)
    ;   must_be(oneof([<, =, >]), Order)
    ).

%!  foldl(:Goal, ?Xs, +State0, -State) is nondet.
%!  foldl(:Goal, ?Xs, ?Ys, +State0, -State) is nondet.
%!  foldl(:Goal, ?Xs, ?Ys, ?Zs, +State0, -State) is nondet.
%!  foldl(:Goal, ?Xs, ?Ys, ?Zs, ?Ws, +State0, -State) is nondet.
%   Threads a state through Goal, from the left of the lists.
%
%       ?- foldl(plus, [1,2,3], 0, Sum).
%       Sum = 6.
foldl(Goal, Xs, S0, S) :- fold(Xs, Goal, S0, S).
foldl(Goal, Xs, Ys, S0, S) :- fold(Xs, Ys, Goal, S0, S).
foldl(Goal, Xs, Ys, Zs, S0, S) :- fold(Xs, Ys, Zs, Goal, S0, S).
foldl(Goal, Xs, Ys, Zs, Ws, S0, S) :- fold(Xs, Ys, Zs, Ws, Goal, S0, S).

fold([], _, S, S).
fold([X|Xs], Goal, S0, S) :- call(Goal, X, S0, S1), fold(Xs, Goal, S1, S).

fold([], [], _, S, S).
fold([X|Xs], [Y|Ys], Goal, S0, S) :- call(Goal, X, Y, S0, S1), fold(Xs, Ys, Goal, S1, S).

fold([], [], [], _, S, S).
fold([X|Xs], [Y|Ys], [Z|Zs], Goal, S0, S) :-
    call(Goal, X, Y, Z, S0, S1),
    fold(Xs, Ys, Zs, Goal, S1, S).

fold([], [], [], [], _, S, S).
fold([X|Xs], [Y|Ys], [Z|Zs], [W|Ws], Goal, S0, S) :-
    call(Goal, X, Y, Z, W, S0, S1),
    fold(Xs, Ys, Zs, Ws, Goal, S1, S).

%!  scanl(:Goal, ?Xs, +State0, -States) is nondet.
%!  scanl(:Goal, ?Xs, ?Ys, +State0, -States) is nondet.
%!  scanl(:Goal, ?Xs, ?Ys, ?Zs, +State0, -States) is nondet.
%!  scanl(:Goal, ?Xs, ?Ys, ?Zs, ?Ws, +State0, -States) is nondet.
%   As foldl, but gives every state, starting with State0.
scanl(Goal, Xs, S0, [S0|Ss]) :- scan(Xs, Goal, S0, Ss).
scanl(Goal, Xs, Ys, S0, [S0|Ss]) :- scan(Xs, Ys, Goal, S0, Ss).
scanl(Goal, Xs, Ys, Zs, S0, [S0|Ss]) :- scan(Xs, Ys, Zs, Goal, S0, Ss).
scanl(Goal, Xs, Ys, Zs, Ws, S0, [S0|Ss]) :- scan(Xs, Ys, Zs, Ws, Goal, S0, Ss).

scan([], _, _, []).
scan([X|Xs], Goal, S0, [S|Ss]) :- call(Goal, X, S0, S), scan(Xs, Goal, S, Ss).

scan([], [], _, _, []).
scan([X|Xs], [Y|Ys], Goal, S0, [S|Ss]) :- call(Goal, X, Y, S0, S), scan(Xs, Ys, Goal, S, Ss).

scan([], [], [], _, _, []).
scan([X|Xs], [Y|Ys], [Z|Zs], Goal, S0, [S|Ss]) :-
    call(Goal, X, Y, Z, S0, S),
    scan(Xs, Ys, Zs, Goal, S, Ss).

scan([], [], [], [], _, _, []).
scan([X|Xs], [Y|Ys], [Z|Zs], [W|Ws], Goal, S0, [S|Ss]) :-
    call(Goal, X, Y, Z, W, S0, S),
    scan(Xs, Ys, Zs, Ws, Goal, S, Ss).
