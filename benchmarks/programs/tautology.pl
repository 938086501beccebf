% A prover in the style of Boyer and Moore: rewrites a formula with lemmas into nested
% if/3 terms, then checks every branch. Stresses functor/3, arg/3 and a large rule table.

prove(Formula, Verdict, Size) :-
    rewrite(Formula, Normal),
    size(Normal, 0, Size),
    ( tautology(Normal, [], []) -> Verdict = valid ; Verdict = open ).

rewrite(Atom, Atom) :- atomic(Atom), !.
rewrite(Old, New) :-
    functor(Old, Name, Arity),
    functor(Mid, Name, Arity),
    rewrite_args(Arity, Old, Mid),
    (   lemma(Mid, Next)
    ->  rewrite(Next, New)
    ;   New = Mid
    ).

rewrite_args(0, _, _) :- !.
rewrite_args(N, Old, Mid) :-
    arg(N, Old, OldArg),
    arg(N, Mid, MidArg),
    rewrite(OldArg, MidArg),
    M is N-1,
    rewrite_args(M, Old, Mid).

tautology(Term, True, _) :- known(t, Term, True), !.
tautology(if(Test, Then, Else), True, False) :-
    (   known(t, Test, True)
    ->  tautology(Then, True, False)
    ;   known(f, Test, False)
    ->  tautology(Else, True, False)
    ;   tautology(Then, [Test|True], False),
        tautology(Else, True, [Test|False])
    ).

known(Value, Value, _) :- !.
known(_, Term, Assumed) :- memberchk(Term, Assumed).

size(Term, N0, N) :- functor(Term, _, Arity), N1 is N0+1, size_args(Arity, Term, N1, N).

size_args(0, _, N, N) :- !.
size_args(I, Term, N0, N) :-
    arg(I, Term, Arg), size(Arg, N0, N1), J is I-1, size_args(J, Term, N1, N).

% Connectives
lemma(and(P, Q), if(P, if(Q, t, f), f)).
lemma(or(P, Q), if(P, t, if(Q, t, f))).
lemma(not(P), if(P, f, t)).
lemma(implies(P, Q), if(P, if(Q, t, f), t)).
lemma(iff(P, Q), and(implies(P, Q), implies(Q, P))).
lemma(if(if(A, B, C), D, E), if(A, if(B, D, E), if(C, D, E))).
lemma(if(t, A, _), A).
lemma(if(f, _, B), B).
% Arithmetic
lemma(plus(zero, X), X).
lemma(plus(X, zero), X).
lemma(plus(succ(X), Y), succ(plus(X, Y))).
lemma(plus(plus(X, Y), Z), plus(X, plus(Y, Z))).
lemma(times(zero, _), zero).
lemma(times(succ(X), Y), plus(Y, times(X, Y))).
lemma(times(X, plus(Y, Z)), plus(times(X, Y), times(X, Z))).
lemma(times(times(X, Y), Z), times(X, times(Y, Z))).
lemma(power(_, zero), succ(zero)).
lemma(power(X, plus(Y, Z)), times(power(X, Y), power(X, Z))).
lemma(minus(X, X), zero).
lemma(minus(plus(X, Y), X), Y).
lemma(minus(plus(X, Y), plus(X, Z)), minus(Y, Z)).
lemma(double(X), plus(X, X)).
lemma(less(X, X), f).
lemma(less(plus(X, Y), plus(X, Z)), less(Y, Z)).
lemma(less(remainder(_, Y), Y), not(equal(Y, zero))).
lemma(greater(X, Y), less(Y, X)).
lemma(at_most(X, Y), not(less(Y, X))).
lemma(equal(X, X), t).
lemma(equal(succ(X), succ(Y)), equal(X, Y)).
lemma(equal(plus(X, Y), zero), and(equal(X, zero), equal(Y, zero))).
lemma(equal(plus(X, Y), plus(X, Z)), equal(Y, Z)).
% Lists
lemma(append(nil, X), X).
lemma(append(X, nil), X).
lemma(append(cons(H, T), X), cons(H, append(T, X))).
lemma(append(append(X, Y), Z), append(X, append(Y, Z))).
lemma(reverse(nil), nil).
lemma(reverse(reverse(X)), X).
lemma(reverse(append(X, Y)), append(reverse(Y), reverse(X))).
lemma(length(nil), zero).
lemma(length(cons(_, T)), succ(length(T))).
lemma(length(reverse(X)), length(X)).
lemma(length(append(X, Y)), plus(length(X), length(Y))).
lemma(member(_, nil), f).
lemma(member(X, append(A, B)), or(member(X, A), member(X, B))).
lemma(member(X, reverse(A)), member(X, A)).
lemma(member(X, intersect(A, B)), and(member(X, A), member(X, B))).

conjecture(implies(and(implies(P, Q), and(implies(Q, R), and(implies(R, S), implies(S, T)))),
                   implies(P, T))) :-
    P = member(x, reverse(append(a, append(b, nil)))),
    Q = less(times(times(a, b), plus(c, d)), power(a, plus(b, c))),
    R = at_most(length(reverse(append(a, b))), minus(plus(x, y), x)),
    S = equal(plus(plus(a, b), zero), zero),
    T = less(remainder(a, b), b).
conjecture(iff(member(x, intersect(a, append(b, c))),
               member(x, append(intersect(a, b), intersect(reverse(a), c))))).
conjecture(iff(not(and(p, or(q, r))), or(not(p), and(not(q), not(r))))).
conjecture(implies(iff(p, iff(q, r)), iff(iff(p, q), r))).
conjecture(equal(times(succ(succ(zero)), plus(a, b)), plus(plus(a, b), plus(a, b)))).
conjecture(implies(implies(greater(a, b), less(c, d)), implies(less(c, d), greater(a, b)))).

run(Verdicts) :-
    findall(Verdict-Size, (conjecture(Formula), prove(Formula, Verdict, Size)), Verdicts).

expected([valid-1157, valid-676, valid-190, valid-6367, valid-1, open-31]).
