% Hindley-Milner type inference for a prelude of list functions, some of them ill-typed.
% Stresses unification with the occurs check, term_variables/2 and copy_term/2.

infer(N, _, int) :- integer(N), !.
infer(Name, Env, Type) :- atom(Name), !, lookup(Name, Env, Type).
infer([], _, list(_)) :- !.
infer([H|T], Env, list(A)) :- !, infer(H, Env, A), check(T, Env, list(A)).
infer(fn([], Body), Env, Type) :- !, infer(Body, Env, Type).
infer(fn([X|Xs], Body), Env, (A -> B)) :- !, infer(fn(Xs, Body), [X-mono(A)|Env], B).
infer(if(C, A, B), Env, T) :- !, check(C, Env, bool), infer(A, Env, T), check(B, Env, T).
infer(let(X, E, Body), Env0, Type) :- !, declare(X, E, Env0, Env), infer(Body, Env, Type).
infer(Call, Env, Type) :-
    Call =.. [F|Args],
    lookup(F, Env, FunctionType),
    applied(Args, Env, FunctionType, Type).

applied([], _, Type, Type).
applied([Arg|Args], Env, F, Type) :-
    infer(Arg, Env, A),
    unify_with_occurs_check(F, (A -> B)),
    applied(Args, Env, B, Type).

check(E, Env, Wanted) :- infer(E, Env, Type), unify_with_occurs_check(Type, Wanted).

lookup(Name, Env, Type) :- memberchk(Name-Scheme, Env), !, instantiate(Scheme, Type).
lookup(Name, _, Type) :- primitive(Name, Type).

instantiate(mono(Type), Type).
instantiate(poly(Fixed, General), Type) :- copy_term(Fixed-General, Fixed-Type).

declare(X, E, Env, [X-poly(Fixed, Type)|Env]) :-
    check(E, [X-mono(Type)|Env], Type),
    monomorphic(Env, Types),
    term_variables(Types, Fixed).

monomorphic([], []).
monomorphic([_-mono(T)|Env], [T|Ts]) :- monomorphic(Env, Ts).
monomorphic([_-poly(_, _)|Env], Ts) :- monomorphic(Env, Ts).

primitive(true, bool).
primitive(false, bool).
primitive(+, (int -> int -> int)).
primitive(-, (int -> int -> int)).
primitive(<, (int -> int -> bool)).
primitive(null, (list(_) -> bool)).
primitive(head, (list(A) -> A)).
primitive(tail, (list(A) -> list(A))).
primitive(pair, (A -> B -> A*B)).
primitive(fst, (A*_ -> A)).
primitive(snd, (_*B -> B)).

def(id, fn([x], x)).
def(compose, fn([f, g, x], f(g(x)))).
def(flip, fn([f, x, y], f(y, x))).
def(not, fn([b], if(b, false, true))).
def(foldr, fn([f, z, xs], if(null(xs), z, f(head(xs), foldr(f, z, tail(xs)))))).
def(foldl, fn([f, z, xs], if(null(xs), z, foldl(f, f(z, head(xs)), tail(xs))))).
def(map, fn([f], foldr(fn([x, ys], [f(x)|ys]), []))).
def(filter, fn([p], foldr(fn([x, ys], if(p(x), [x|ys], ys)), []))).
def(append, flip(foldr(fn([x, xs], [x|xs])))).
def(concat, foldr(append, [])).
def(reverse, foldl(fn([xs, x], [x|xs]), [])).
def(length, foldl(fn([n, x], n+1), 0)).
def(zip, fn([xs, ys], if(null(xs), [], [pair(head(xs), head(ys))|zip(tail(xs), tail(ys))]))).
def(unzip, fn([ps], pair(map(fst, ps), map(snd, ps)))).
def(sort, fn([less, xs],
             if(null(xs), [],
                let(above, less(head(xs)),
                    append(sort(less, filter(compose(not, above), tail(xs))),
                           [head(xs)|sort(less, filter(above, tail(xs)))]))))).
def(subsets, foldr(fn([x, ss], append(ss, map(fn([s], [x|s]), ss))), [[]])).
def(bind, fn([xs, f], concat(map(f, xs)))).
def(product, fn([xs, ys], bind(xs, fn([x], map(pair(x), ys))))).
def(self_apply, fn([x], x(x))).
def(mixed, [1, true]).
def(rank_two, fn([f], pair(f(1), f(true)))).
def(both, let(f, id, pair(f(1), f(true)))).
def(double, fn([x], pair(x, x))).
def(tower, let(a, compose(double, double),
               let(b, compose(a, a), let(c, compose(b, b), pair(c(1), c(true)))))).
def(iterate, fn([n, f, x], if(n < 1, x, iterate(n-1, f, f(x))))).
def(take, fn([n, xs], if(n < 1, [], [head(xs)|take(n-1, tail(xs))]))).
def(any, fn([p], compose(not, compose(null, filter(p))))).
def(all, fn([p], compose(not, any(compose(not, p))))).
def(transpose, fn([m], if(any(null, m), [], [map(head, m)|transpose(map(tail, m))]))).
def(unit, fn([x, s], pair(x, s))).
def(then, fn([m, f, s], let(r, m(s), f(fst(r), snd(r))))).
def(sequence, foldr(fn([m, ms], then(m, fn([x], then(ms, fn([xs], unit([x|xs])))))), unit([]))).
def(main, unzip(zip(sort(<, map(length, subsets([1, 2, 3]))), reverse(product([true], [0]))))).

check_module([], Env, Env, []).
check_module([Name-E|Defs], Env0, Env, Rejected) :-
    (   declare(Name, E, Env0, Env1)
    ->  Rejected = Rest
    ;   Env1 = Env0, Rejected = [Name|Rest]
    ),
    check_module(Defs, Env1, Env, Rest).

% Checks the module again after each new definition, as an editor would.
recheck(Defs, Main-Rejected) :-
    append(Written, _, Defs),
    check_module(Written, [], Env, Rejected),
    lookup(main, Env, Main).

% A definition is needed if main no longer checks without it.
needed(Defs, Name) :-
    select(Name-_, Defs, Others),
    check_module(Others, [], _, Rejected),
    memberchk(main, Rejected).

run(Result-Count) :-
    findall(Name-E, def(Name, E), Defs),
    once(recheck(Defs, Result)),
    findall(Name, needed(Defs, Name), Needed),
    length(Needed, Count).

expected(list(int)*list(bool*int)-[self_apply, mixed, rank_two]-17).
