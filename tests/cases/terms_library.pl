a_to_b(a, b).
name_variable(V, v) :- var(V).
note(Term, _) :- print(Term), write(' '), fail.
note(Term, _, _) :- note(Term, _).
note(Term, _, _, _) :- note(Term, _).
collect(X, Xs, [X|Xs]) :- atom(X).
collect(X, x, Xs, [X|Xs]) :- atom(X).

?- variant(f(_), f(_)).
%= true

?- variant(f(X, X), f(_, _)).
%= false

?- subsumes(f(X), f(a)).
%= X = a

?- subsumes(f(a), f(_)).
%= false

?- subsumes_chk(f(X), f(a)).
%= true

?- same_functor(f(a), X).
%= X = f(_A)

?- same_functor(X, f(a), N).
%= X = f(_A), N = 1

?- same_functor(X, Y, f, 2).
%= X = f(_A,_B), Y = f(_C,_D)

?- same_functor(a, Y, N, A).
%= Y = a, N = a, A = 0

?- same_functor(f(), Y).
%= Y = f()

?- same_functor(f(a), g(a)).
%= false

?- same_functor(f(a), a).
%= false

?- same_functor(_, _).
%! instantiation_error

?- mapargs(succ, f(1, 2), X).
%= X = f(2,3)

?- mapargs(succ, X, f(1, 2)).
%= X = f(0,1)

?- mapargs(succ, a, X).
%= X = a

?- mapargs(succ, _, _).
%! instantiation_error

?- mapsubterms(a_to_b, f(a, V, [a, c]), X).
%= X = f(b,V,[b,c])

?- mapsubterms(note, f([a, b], [c|d]), _).
%> "f([a,b],[c|d]) [a,b] a b [c|d] c d "
%= true

?- mapsubterms_var(name_variable, f(a, _), X).
%= X = f(a,v)

?- foldsubterms(collect, f(a, _, g(b)), [], L).
%= L = [b,a]

?- foldsubterms(collect, f(a, V, [b]), T, [], L).
%= T = f(x,V,[x]), L = [b,a]

?- foldsubterms(note, f([a, b]), s, S).
%> "f([a,b]) [a,b] a b "
%= S = s

?- foldsubterms(note, f([a, b]), T, s, S).
%> "f([a,b]) [a,b] a b "
%= T = f([a,b]), S = s

?- term_subsumer(f(a, b, a, X, g(1)), f(c, b, c, X, g(2)), G).
%= G = f(_A,b,_A,X,g(_B))

?- term_subsumer(f(a), g(a), G).
%= true

?- term_factorized(f(g(a), g(a), h(g(a), b), h(g(a), b), k(X), k(X), k(_)), T, S).
%= T = f(_A,_A,_B,_B,_C,_C,k(_D)), S = [_A=g(a),_C=k(X),_B=h(_A,b)]

?- term_factorized(f(h(g(a)), h(g(a))), T, S).
%= T = f(_A,_A), S = [_A=h(g(a))]

?- _X = f(_X), term_factorized(_X, T, S).
%= S = [T=f(T)]

?- term_factorized(a, T, S).
%= T = a, S = []

?- term_size(f(a, [1.0]), N).
%= N = 9
