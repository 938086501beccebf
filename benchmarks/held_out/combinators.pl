% Compiles a lazy functional language to Turner's combinators and reduces the result.
% Stresses symbolic rewriting, deep head patterns, functor/3 and arg/3.

:- op(200, yfx, @).

definition(factorial, [n], if(n = 0, 1, n * factorial@(n-1))).
definition(fib, [n], if(n < 2, n, fib@(n-1) + fib@(n-2))).
definition(map, [f, xs], if(null@xs, nil, cons@(f@(head@xs))@(map@f@(tail@xs)))).
definition(fold, [f, z, xs], if(null@xs, z, f@(head@xs)@(fold@f@z@(tail@xs)))).
definition(from, [n], cons@n@(from@(n+1))).
definition(take, [n, xs], if(n = 0, nil, cons@(head@xs)@(take@(n-1)@(tail@xs)))).
definition(twice, [f, x], f@(f@x)).

query(factorial@10).
query(fib@16).
query(fold@plus@0@(map@lambda(x, x*x)@(take@12@(from@1)))).
query(twice@twice@twice@lambda(x, x+1)@0).

% Translation

operator(+, plus).
operator(-, minus).
operator(*, times).
operator(=, equal).
operator(<, less).

translate(Name, Bound, var(Name)) :- atom(Name), memberchk(Name, Bound), !.
translate(Name, Bound, 'Y'@Code) :-
    definition(Name, Parameters, Body), !,
    curry([Name|Parameters], Body, Lambda),
    translate(Lambda, Bound, Code).
translate(Constant, _, Constant) :- atomic(Constant), !.
translate(F@X, Bound, CF@CX) :- !, translate(F, Bound, CF), translate(X, Bound, CX).
translate(lambda(V, Body), Bound, Code) :- !,
    translate(Body, [V|Bound], Inner),
    abstract(Inner, V, Code).
translate(Term, Bound, Code) :-
    functor(Term, Name, Arity),
    ( operator(Name, Primitive) -> true ; Primitive = Name ),
    translate_args(1, Arity, Term, Bound, Primitive, Code).

translate_args(I, Arity, _, _, Code, Code) :- I > Arity, !.
translate_args(I, Arity, Term, Bound, F, Code) :-
    arg(I, Term, Arg),
    translate(Arg, Bound, X),
    J is I+1,
    translate_args(J, Arity, Term, Bound, F@X, Code).

curry([], Body, Body).
curry([V|Vs], Body, lambda(V, Rest)) :- curry(Vs, Body, Rest).

abstract(var(V), V, 'I') :- !.
abstract(F@X, V, Code) :- !, abstract(F, V, AF), abstract(X, V, AX), combine(AF, AX, Code).
abstract(Other, _, 'K'@Other).

combine('K'@P, 'K'@Q, 'K'@(P@Q)) :- !.
combine('K'@P, 'I', P) :- !.
combine('K'@P, Q, 'B'@P@Q) :- !.
combine(P, 'K'@Q, 'C'@P@Q) :- !.
combine(P, Q, 'S'@P@Q).

% Reduction to weak head normal form, with the spine on a stack

reduce(Term, Value) :- unwind(Term, [], Value).

unwind(F@X, Stack, Value) :- !, unwind(F, [X|Stack], Value).
unwind(shared(Term, Cache), Stack, Value) :- !,
    ( var(Cache) -> reduce(Term, Cache) ; true ),
    unwind(Cache, Stack, Value).
unwind(Head, Stack0, Value) :- contract(Head, Stack0, Term, Stack), !, unwind(Term, Stack, Value).
unwind(Head, Stack, Value) :- rebuild(Stack, Head, Value).

rebuild([], Term, Term).
rebuild([X|Xs], F, Term) :- rebuild(Xs, F@X, Term).

share(X, Shared) :- functor(X, @, 2), !, Shared = shared(X, _).
share(X, X).

contract('I', [X|S], X, S).
contract('K', [X,_|S], X, S).
contract('S', [F,G,X|S], F, [Y,G@Y|S]) :- share(X, Y).
contract('B', [F,G,X|S], F, [G@X|S]).
contract('C', [F,G,X|S], F, [X,G|S]).
contract('Y', [F|S], F, ['Y'@F|S]).
contract(if, [Test,A,B|S], X, S) :- reduce(Test, V), ( V == true -> X = A ; X = B ).
contract(head, [List|S], X, S) :- reduce(List, cons@X@_).
contract(tail, [List|S], Xs, S) :- reduce(List, cons@_@Xs).
contract(null, [List|S], T, S) :- reduce(List, V), truth(V == nil, T).
contract(plus, [A,B|S], Z, S) :- reduce(A, X), reduce(B, Y), Z is X+Y.
contract(minus, [A,B|S], Z, S) :- reduce(A, X), reduce(B, Y), Z is X-Y.
contract(times, [A,B|S], Z, S) :- reduce(A, X), reduce(B, Y), Z is X*Y.
contract(equal, [A,B|S], T, S) :- reduce(A, X), reduce(B, Y), truth(X =:= Y, T).
contract(less, [A,B|S], T, S) :- reduce(A, X), reduce(B, Y), truth(X < Y, T).

truth(Goal, true) :- call(Goal), !.
truth(_, false).

evaluate(Value) :- query(Query), translate(Query, [], Code), reduce(Code, Value).

run(Values) :- findall(Value, evaluate(Value), Values).

expected([3628800, 987, 650, 16]).
