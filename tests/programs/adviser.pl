/* ADVISER.PL -- an expert system shell, a planner and an algebra package,
   in the style of DEC-10 Prolog.                                        */

:- op(900, xfx, ::).
:- op(880, xfx, then).
:- op(870, fx, if).
:- op(860, xfx, cf).
:- op(550, xfy, or).
:- op(540, xfy, and).
:- op(530, fy, non).
:- op(300, xfx, [has, gives, eats, lays, isa, can]).
:- op(700, xfx, <=>).
:- op(150, xf, !).

:- set_prolog_flag(double_quotes, codes).
:- unknown(_, trace).

/* Utilities: one's own, whatever the library has. */

append([], L, L).
append([H|T], L, [H|R]) :- append(T, L, R).

member(X, [X|_]).
member(X, [_|T]) :- member(X, T).

delete(X, [X|T], T).
delete(X, [H|T], [H|R]) :- delete(X, T, R).

subset([], _).
subset([H|T], L) :- member(H, L), subset(T, L).

reverse(L, R) :- rev(L, [], R).
rev([], R, R).
rev([H|T], A, R) :- rev(T, [H|A], R).

writelist([]) :- nl.
writelist([H|T]) :- write(H), put(32), writelist(T).

puts([]).
puts([C|Cs]) :- put(C), puts(Cs).

gensym(Root, Atom) :-
        get_num(Root, N),
        name(Root, S1), name(N, S2),
        append(S1, S2, S), name(Atom, S).

get_num(Root, N) :-
        recorded(Root, count(M), Ref), !,
        erase(Ref), N is M+1, recorda(Root, count(N), _).
get_num(Root, 1) :- recorda(Root, count(1), _).

find_all(X, G, _) :-
        recorda(found, mark, _),
        call(G),
        recorda(found, item(X), _),
        fail.
find_all(_, _, L) :- collect([], M), !, L = M.

collect(S, L) :- getnext(X), !, collect([X|S], L).
collect(L, L).

getnext(X) :- recorded(found, Y, Ref), erase(Ref), !, Y = item(X).

forget(Key) :- recorded(Key, _, Ref), erase(Ref), fail.
forget(_).

/* The knowledge base. */

r1 :: if A has hair or A gives milk then A isa mammal cf 100.
r2 :: if A has feathers or A can fly and A lays eggs then A isa bird cf 90.
r3 :: if A isa mammal and (A eats meat or A has claws and A has 'pointed teeth')
      then A isa carnivore cf 95.
r4 :: if A isa carnivore and A has 'tawny colour' and A has 'dark spots'
      then A isa cheetah cf 85.
r5 :: if A isa carnivore and A has 'tawny colour' and A has 'black stripes'
      then A isa tiger cf 90.
r6 :: if A isa bird and non A can fly and A can swim then A isa penguin cf 80.
r7 :: if A isa bird and A can fly then A isa albatross cf 40.

/* Reading sentences, a character at a time. */

read_in([W|Ws]) :- get0(C), readword(C, W, C1), restsent(W, C1, Ws).

restsent(W, _, []) :- lastword(W), !.
restsent(_, C, [W1|Ws]) :- readword(C, W1, C1), restsent(W1, C1, Ws).

readword(-1, end_of_file, -1) :- !.
readword(C, W, C1) :- single(C), !, name(W, [C]), get0(C1).
readword(C, W, C2) :-
        in_word(C, New), !,
        get0(C1), restword(C1, Cs, C2), name(W, [New|Cs]).
readword(_, W, C2) :- get0(C1), readword(C1, W, C2).

restword(C, [New|Cs], C2) :- in_word(C, New), !, get0(C1), restword(C1, Cs, C2).
restword(C, [], C).

single(0',).  single(0'.).  single(0'?).  single(0'!).

in_word(C, C) :- C >= "a", C =< "z".
in_word(C, L) :- C >= "A", C =< "Z", L is C + "a" - "A".
in_word(C, C) :- C >= 0'0, C =< 0'9.

lastword('.').  lastword(?).  lastword((!)).  lastword(end_of_file).

sentence(tell(F, CF)) --> [Who], hedge(CF), predicate(Who, F), ['.'].
sentence(ask(Who isa _)) --> [what, is, Who, ?].
sentence(stop) --> [end_of_file].

hedge(CF) --> [probably], !, {CF = 70}.
hedge(100) --> [].

predicate(Who, F) -->
        [Verb], {current_op(300, xfx, Verb)},
        words(Ws), {concat_atom(Ws, ' ', What), F =.. [Verb, Who, What]}.

words([W|Ws]) --> [W], {\+ lastword(W)}, ( words(Ws) | {Ws = []} ).

/* Forward chaining, with certainty factors. */

holds(A and B, CF, P1 and P2) :- !,
        holds(A, C1, P1), holds(B, C2, P2),
        ( C1 < C2 -> CF = C1 ; CF = C2 ).
holds(A or B, CF, P) :- !, ( holds(A, CF, P) ; holds(B, CF, P) ).
holds(non A, 100, non A) :- !, not(holds(A, _, _)).
holds(F, CF, F) :- recorded(fact, known(F, CF, _), _).

forward :-
        Name :: if Cond then Concl cf Strength,
        holds(Cond, C, Why),
        \+ recorded(fact, known(Concl, _, _), _), !,
        CF is C*Strength // 100,
        recordz(fact, known(Concl, CF, by(Name, Why)), _),
        forward.
forward.

how(A and B, N) :- !, how(A, N), how(B, N).
how(non A, N) :- !, tab(N), writeq(non A), nl.
how(F, N) :-
        recorded(fact, known(F, CF, Why), Ref),
        instance(Ref, known(_, CF, _)),
        tab(N), print(F cf CF),
        (   Why = by(Rule, Premises)
        ->  writelist([' by', Rule]), how(Premises, N+3)
        ;   puts(" as told"), nl
        ).

obey(tell(F, CF)) :- recordz(fact, known(F, CF, told), _).
obey(ask(F)) :-
        forward,
        (   setof(CF-F, W^R^recorded(fact, known(F, CF, W), R), [_-Best|_])
        ->  how(Best, 0)
        ;   writef('I know nothing of %w.\n', [F-unknown])
        ).
obey(stop).

consultation(File) :-
        seeing(Old), see(File),
        repeat,
            read_in(Words),
            (   sentence(S, Words, []) -> once(obey(S))
            ;   writelist(['Pardon?'|Words]), S = none
            ),
            S == stop,
        !,
        seen, see(Old).

script("Rajah has hair. Rajah probably eats meat. Rajah has tawny colour. ").
script("Rajah has BLACK stripes. What is Rajah? Pingu has feathers. ").
script("Pingu can swim. Hello, 42 times! What is Pingu? ").

write_script(File) :-
        telling(Old), tell(File),
        ( script(S), puts(S), nl, fail ; true ),
        told, tell(Old).

/* A planner for the blocks world, by iterative deepening. */

action(stack(X,Y), [holding(X), clear(Y)], [on(X,Y), clear(X), empty]).
action(unstack(X,Y), [empty, clear(X), on(X,Y)], [holding(X), clear(Y)]).
action(pickup(X), [empty, clear(X), down(X)], [holding(X)]).
action(putdown(X), [holding(X)], [down(X), clear(X), empty]).

remove([], S, S).
remove([H|T], S0, S) :- delete(H, S0, S1), remove(T, S1, S).

plan(State, Goals, _, []) :- subset(Goals, State).
plan(State, Goals, Seen, [A|As]) :-
        action(A, Pre, Add),
        remove(Pre, State, Rest),
        append(Add, Rest, Unsorted), sort(Unsorted, Next),
        \+ member(Next, Seen),
        plan(Next, Goals, [Next|Seen], As).

sussman :-
        append(Plan, _, _),
        plan([clear(b), clear(c), empty, down(a), down(b), on(c,a)],
             [on(a,b), on(b,c)], [], Plan), !,
        (   member(Step, Plan), gensym(step, Label),
            write(Label), write(': '), display(Step), nl, fail
        ;   true
        ).

/* Symbolic differentiation. */

d(X, X, 1) :- !.
d(C, _, 0) :- atomic(C), !.
d(-U, X, -A) :- d(U, X, A).
d(U+V, X, A+B) :- d(U, X, A), d(V, X, B).
d(U-V, X, A-B) :- d(U, X, A), d(V, X, B).
d(U*V, X, A*V+U*B) :- d(U, X, A), d(V, X, B).
d(U/V, X, (A*V-U*B)/V^2) :- d(U, X, A), d(V, X, B).
d(U^N, X, N*U^M*A) :- integer(N), M is N-1, d(U, X, A).
d(log(U), X, A/U) :- d(U, X, A).
d(sin(U), X, cos(U)*A) :- d(U, X, A).
d(cos(U), X, -(sin(U)*A)) :- d(U, X, A).

X+0 <=> X.
0+X <=> X.
X-0 <=> X.
0-X <=> -X.
_*0 <=> 0.
0*_ <=> 0.
X*1 <=> X.
1*X <=> X.
X^1 <=> X.
- (- X) <=> X.
(0!) <=> 1.
(N!) <=> N*(M!) :- integer(N), M is N-1.
E <=> V :- E =.. [Op,A,B], integer(A), integer(B), member(Op, [+,-,*]), V is E.

simp(E, E) :- atomic(E), !.
simp(E, S) :-
        functor(E, F, N), functor(E1, F, N),
        simp_args(N, E, E1),
        ( E1 <=> E2 -> simp(E2, S) ; S = E1 ).

simp_args(0, _, _) :- !.
simp_args(N, E, S) :-
        arg(N, E, A), arg(N, S, B), simp(A, B),
        M is N-1, simp_args(M, E, S).

formula(x^3 - 2*x + 7).
formula(sin(x)*cos(x)).
formula(log(x^2+1)/x).
formula(1 - x^(-2)).
formula(-(-(x)) * (3 - -1)).

calculus :-
        formula(F), d(F, x, D), simp(D, S),
        writeq(F), tab(2), write(-->), tab(2), writeq(S), nl,
        fail.
calculus :- simp(25!, N), writeq(25! = N), nl.

/* A tracing interpreter, and a lemma table. */

solve(true, _) :- !.
solve((A,B), D) :- !, solve(A, D), solve(B, D).
solve(G, _) :- predicate_property(G, built_in), !, call(G).
solve(G, D) :-
        show('Call: ', G, D),
        clause(G, Body), D1 is D+1, solve(Body, D1),
        show('Exit: ', G, D).

show(Port, G, D) :-
        \+ \+ ( numbervars(G, 23, _), tab(D*2), write(Port), print(G), nl ).

:- dynamic moves/2.

moves(1, 1).
moves(N, M) :-
        N > 1, succ(N1, N),
        moves(N1, A), moves(N1, B), M is A+B+1,
        asserta((moves(N, M) :- !)).

portray(L) :- nonvar(L), L = [_,_,_,_|_], write('<long list>').

/* Driver. */

heading(Text) :- nl, puts(Text), nl, member(_, Text), put("="), fail.
heading(_) :- nl.

main :-
        forget(fact), forget(step),
        heading("Animals"),
        tmp_file(script, File),
        write_script(File), consultation(File), delete_file(File),
        find_all(X-K, recorded(fact, known(X isa K, _, _), _), Kinds),
        write(Kinds), nl,
        ( bagof(K, member(X-K, Kinds), Ks), writelist([X, is|Ks]), fail ; true ),
        heading("Blocks"),
        sussman,
        heading("Calculus"),
        calculus,
        heading("Trace"),
        solve(reverse([a,b,c,d], _), 0),
        heading("Lemmas"),
        moves(4, M), write(M), nl,
        listing(moves),
        heading("Rules"),
        listing((::)/2),
        listing(forward), listing(consultation), listing(how), !.
