/* Builds logical forms. An existential whose variable is used further on, by a pronoun, is widened
   to cover that use: over a conjunction it stays existential, and over a condition it is universal.
*/

conjoined(true, G, G) :- !.
conjoined(F, true, F) :- !.
conjoined(F, G, Form) :-
    opened(F, G, Variables, [], Open),
    appended(Open, G, Both),
    bound_by(Variables, exists, Both, Form).

appended(and(F, G), H, and(F, Rest)) :- !, appended(G, H, Rest).
appended(F, G, and(F, G)).

implication(true, G, G) :- !.
implication(F, G, Form) :-
    opened(F, G, Variables, [], Open),
    bound_by(Variables, all, implies(Open, G), Form).

bound_by([], _, Form, Form).
bound_by([X|Variables], Quantifier, Body, Form) :-
    bound_by(Variables, Quantifier, Body, Inner),
    Form =.. [Quantifier, X, Inner].

%!  opened(+Form, +Later, -Variables, ?Tail, -Open) is det.
%
%   Open is Form without the existential quantifiers whose Variables are free in Later.

opened(X, _, Tail, Tail, X) :- var(X), !.
opened(exists(X, F), Later, Variables, Tail, Open) :-
    !,
    (   free_in(X, Later)
    ->  Variables = [X|Others], Open = G
    ;   Variables = Others, Open = exists(X, G)
    ),
    opened(F, Later, Others, Tail, G).
opened(and(F, G), Later, Variables, Tail, Open) :-
    !,
    opened(F, Later, Variables, Middle, F1),
    opened(G, Later, Middle, Tail, G1),
    appended(F1, G1, Open).
opened(the(X, F, G), Later, Variables, Tail, the(X, F1, G1)) :-
    !,
    opened(F, Later, Variables, Middle, F1),
    opened(G, Later, Middle, Tail, G1).
opened(Form, Later, Variables, Tail, Open) :-
    Form =.. [Name|Parts],
    transparent(Name),
    !,
    opened_parts(Parts, Later, Variables, Tail, Opened),
    Open =.. [Name|Opened].
opened(Form, _, Tail, Tail, Form).

opened_parts([], _, Tail, Tail, []).
opened_parts([Part|Parts], Later, Variables, Tail, [Open|Opened]) :-
    opened(Part, Later, Variables, Middle, Open),
    opened_parts(Parts, Later, Middle, Tail, Opened).

transparent(Name) :-
    memberchk(Name, [past, future, perfect, progressive, maximal, minimal, because, although,
                     when, while, since, before, after, until, as]).

%!  quantification(+Quantifier, +Number, +X, +Restriction, +Body, -Form) is det.

quantification(Quantifier, _, X, R, B, exists(X, Form)) :-
    memberchk(Quantifier, [exists, unspoken]),
    !,
    conjoined(R, B, Form).
quantification(all, _, X, R, B, all(X, Form)) :- !, implication(R, B, Form).
quantification(no, _, X, R, B, not(exists(X, Form))) :- !, conjoined(R, B, Form).
quantification(neither, _, X, R, B, Form) :- !, quantification(the(2), pl, X, R, not(B), Form).
quantification(all_but(Count), _, X, R, B, Form) :-
    !,
    quantification(exactly(Count), pl, X, R, not(B), Form).
quantification(the, sg, X, R, B, Form) :-
    !,
    opened(R, B, Variables, [], Open),
    bound_by(Variables, exists, the(X, Open, B), Form).
quantification(the, pl, X, R, B, Form) :- !, quantification(those, pl, X, R, B, Form).
quantification(Quantifier, _, X, R, B, Form) :-
    opened(R, B, Variables, [], Open),
    (   Variables == []
    ->  Body = B
    ;   bound_by(Variables, all, implies(Open, B), Body)
    ),
    Quantifier =.. Front,
    append(Front, [X, R, Body], Parts),
    Form =.. Parts.

comparison_of_counts(more, A, B, A > B).
comparison_of_counts(fewer, A, B, A < B).
comparison_of_counts(as_many, A, B, A >= B).
comparison_of_counts(plus(N), A, B, A =:= B + N).
comparison_of_counts(minus(N), A, B, A =:= B - N).
comparison_of_counts(times(N), A, B, A =:= N * B).

% Variables

occurs(X, Term) :-
    term_variables(Term, Variables),
    among(X, Variables).

among(X, [Y|Ys]) :-
    (   X == Y
    ->  true
    ;   among(X, Ys)
    ).

free_in(X, Form) :-
    occurs(X, Form),
    \+ ( sub_formula(Part, Form), binds(Part, Y), Y == X ).

binds(Form, X) :-
    functor(Form, Name, Arity),
    binder(Name, Arity, Place),
    arg(Place, Form, X),
    var(X),
    arg(Arity, Form, Body),
    ( compound(Body) ; Body == true ),
    !.

binder(Name, 2, 1) :- memberchk(Name, [exists, all, which, how_many, how_much, count]).
binder(Name, 3, 1) :-
    memberchk(Name, [the, those, most, many, few, a_few, several, enough, half, more, fewer,
                     the_most, the_fewest, so_many, so_much, so_few, so_little, too_many, too_much,
                     too_few, too_little, very_many, very_much, very_few, very_little]).
binder(Name, 4, 2) :- memberchk(Name, [the, at_least, at_most, exactly, about, percent]).
binder(out_of, 5, 3).
binder(fraction, 5, 3).

free_variables(Form, Free) :-
    term_variables(Form, Variables),
    include(free_within(Form), Variables, Free).

free_within(Form, X) :- free_in(X, Form).

%!  substituted(+X, +Form, ?Value, -Copy) is det.
%
%   Copy is Form with Value for X, and with new bound variables.

substituted(X, Form, Value, Copy) :-
    free_variables(Form, Free0),
    exclude(==(X), Free0, Free),
    copy_term(Free-X-Form, Free-Value-Copy).
