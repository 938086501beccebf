% Reverses a list of 400 integers the quadratic way, five times over.
% Stresses first-argument clause selection and list construction.

nrev([], []).
nrev([X|Xs], Ys) :- nrev(Xs, Zs), app(Zs, [X], Ys).

app([], Ys, Ys).
app([X|Xs], Ys, [X|Zs]) :- app(Xs, Ys, Zs).

range(N, N, [N]) :- !.
range(I, N, [I|Is]) :- J is I+1, range(J, N, Is).

reversals(0, Xs, Xs) :- !.
reversals(N, Xs, Zs) :- nrev(Xs, Ys), M is N-1, reversals(M, Ys, Zs).

run(ends(First, Last)) :-
    range(1, 400, Xs),
    reversals(5, Xs, Ys),
    Ys = [First|_],
    last(Ys, Last).

expected(ends(400, 1)).
