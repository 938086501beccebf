% A production system with an agenda, which derives the kinship of seven generations.
% Stresses assert and retract in a working memory, rules as data, and user operators.

:- op(900, xfx, ==>).
:- op(850, xfy, &).
:- op(800, fy, no).

:- dynamic fact/1, agenda/1, trigger/3, fired/2.

% The rules

production(father, parent(P, C) & male(P) ==> [add(father(P, C))]).
production(mother, parent(P, C) & female(P) ==> [add(mother(P, C))]).
production(sibling, parent(P, A) & parent(P, B) & {A \== B} ==> [add(sibling(A, B))]).
production(brother, sibling(A, B) & male(A) ==> [add(brother(A, B))]).
production(sister, sibling(A, B) & female(A) ==> [add(sister(A, B))]).
production(grandparent, parent(G, P) & parent(P, C) ==> [add(grandparent(G, C))]).
production(uncle, brother(U, P) & parent(P, C) ==> [add(uncle(U, C))]).
production(aunt, sister(A, P) & parent(P, C) ==> [add(aunt(A, C))]).
production(cousin, parent(P, A) & sibling(P, Q) & parent(Q, B) ==> [add(cousin(A, B))]).
production(ancestor, parent(P, C) ==> [add(ancestor(P, C))]).
production(lineage, parent(A, P) & ancestor(P, C) ==> [add(ancestor(A, C))]).
production(childless, person(P) & no parent(P, _) ==> [add(childless(P))]).
production(inherit,
           title(P, N) & parent(P, C) & male(C) & {M is N+1}
           ==> [remove(title(P, N)), add(title(C, M))]).

% Each condition of a rule becomes a trigger that holds the remaining conditions.

conditions(A & B, [A|Cs]) :- !, conditions(B, Cs).
conditions(A, [A]).

pattern(no _) :- !, fail.
pattern({_}) :- !, fail.
pattern(_).

compile_rules :-
    production(Name, If ==> Then),
    conditions(If, Conditions),
    select(First, Conditions, Others),
    pattern(First),
    assertz(trigger(First, Others, Name-Then)),
    fail.
compile_rules.

% The engine

holds([]).
holds([C|Cs]) :- satisfied(C), holds(Cs).

satisfied({Goal}) :- !, call(Goal).
satisfied(no Fact) :- !, \+ fact(Fact).
satisfied(Fact) :- fact(Fact).

perform([]).
perform([Action|Actions]) :- act(Action), perform(Actions).

act(add(Fact)) :- fact(Fact), !.
act(add(Fact)) :- assertz(fact(Fact)), assertz(agenda(Fact)).
act(remove(Fact)) :- retractall(fact(Fact)).

tally(Name) :-
    ( retract(fired(Name, N0)) -> N is N0+1 ; N = 1 ),
    assertz(fired(Name, N)).

react(Fact) :-
    fact(Fact),
    trigger(Fact, Others, Name-Actions),
    holds(Others),
    perform(Actions),
    tally(Name),
    fail.
react(_).

saturate :- retract(agenda(Fact)), !, react(Fact), saturate.
saturate.

% The family: person N has a son 2N and a daughter 2N+1.

family(N, Last) :- N > Last, !.
family(N, Last) :-
    act(add(person(N))),
    ( N mod 2 =:= 0 -> act(add(male(N))) ; act(add(female(N))) ),
    ( N > 1 -> Parent is N // 2, act(add(parent(Parent, N))) ; true ),
    Next is N+1,
    family(Next, Last).

count(Fact, N) :- findall(x, fact(Fact), Xs), length(Xs, N).

run(results(Counts, Heir)) :-
    maplist(retractall, [fact(_), agenda(_), trigger(_, _, _), fired(_, _)]),
    compile_rules,
    family(1, 127),
    act(add(title(1, 1))),
    saturate,
    maplist(count, [sibling(_, _), uncle(_, _), cousin(_, _), ancestor(_, _), childless(_)],
            Counts),
    once(fact(title(Heir, 7))).

expected(results([126, 62, 248, 642, 64], 64)).
