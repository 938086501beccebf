% A bottom-up chart parser for a unification grammar that is held as a list of terms.
% Stresses copy_term/2, variant checks, findall/3 over open terms, and a global counter.

grammar([ s(P) - [np(N, X^Q, Q0^P), vp(N, X^Q)] - (Q0 = Q),
          np(N, X^Q, Q^P) - [det(N, X^R, X^Q, P), n(N, X^R)] - true,
          n(N, X^and(A, R)) - [adj(X^A), n(N, X^R)] - true,
          n(N, X^and(R, M)) - [n(N, X^R), pp(X^M)] - true,
          pp(X^P) - [p(X^Y^Q), np(_, Y^Q, Q^P)] - true,
          vp(N, X^P) - [v(N, X^Y^Q), np(_, Y^Q, Q^P)] - true,
          vp(N, X^and(P, M)) - [vp(N, X^P), pp(X^M)] - true ]).

word(every, det(sg, X^R, X^Q, all(X, R, Q))).
word(a, det(sg, X^R, X^Q, some(X, R, Q))).
word(the, det(_, X^R, X^Q, the(X, R, Q))).
word(paints, v(sg, X^Y^paint(X, Y))).
word(W, adj(X^is(W, X))) :- memberchk(W, [old, red]).
word(W, p(X^Y^rel(W, X, Y))) :- memberchk(W, [in, near, with, behind]).
word(W, n(sg, X^is(W, X))) :- memberchk(W, [artist, barn, field, river, brush]).
word(trees, n(pl, X^is(tree, X))).

% edge(From, To, Category, Needed)
follows(edge(From, To, Found, []), Rules, _, edge(From, To, Head, Rest)) :-
    member(Rule, Rules),
    copy_term(Rule, Head - [Found|Rest] - Constraint),
    call(Constraint).
follows(edge(Mid, To, Found, []), _, Chart, edge(From, To, Head, Rest)) :-
    member(Active, Chart),
    Active = edge(From, Mid, _, [_|_]),
    copy_term(Active, edge(_, _, Head, [Found|Rest])).

close_chart([], _, Chart, Chart).
close_chart([Edge|Agenda], Rules, Chart0, Chart) :-
    (   member(Old, Chart0), Old =@= Edge
    ->  close_chart(Agenda, Rules, Chart0, Chart)
    ;   b_getval(edges, N0), N is N0+1, b_setval(edges, N),
        findall(New, follows(Edge, Rules, Chart0, New), Edges),
        append(Edges, Agenda, Longer),
        close_chart(Longer, Rules, [Edge|Chart0], Chart)
    ).

shift_word(Rules, Word, From-Chart0, To-Chart) :-
    To is From+1,
    findall(edge(From, To, Category, []), word(Word, Category), Edges),
    close_chart(Edges, Rules, Chart0, Chart).

run(results(Readings, Edges)) :-
    b_setval(edges, 0),
    grammar(Rules),
    foldl(shift_word(Rules),
          [every, old, artist, paints, a, red, barn, in, a, field, near, the, river,
           behind, the, trees, with, a, brush],
          0-[], End-Chart),
    findall(P, (member(edge(0, End, s(P), []), Chart), numbervars(P, 0, _)), Forms),
    sort(Forms, Distinct),
    length(Distinct, Readings),
    b_getval(edges, Edges).

expected(results(90, 807)).
