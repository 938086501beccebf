% Term and goal expansion, and conditional compilation.

?- expand_term(foo(X), T).
%= T = foo(X)
?- expand_term(X, T).
%= T = X
?- expand_goal((a, b), G).
%= G = (a,b)

term_expansion(pair(A, B), [left(A), right(B)]).
term_expansion(nothing, []).
term_expansion(rule(N), (N --> [N])).
term_expansion(counter(N), [(:- dynamic(N/1)), Fact]) :- Fact =.. [N, 0].
term_expansion(named(_), names(Names)) :-
    prolog_load_context(variable_names, Bindings),
    findall(Name, member(Name=_, Bindings), Names).
term_expansion(placed(X), P, found(X), P).
goal_expansion(double(X, Y), Y is 2*X).
goal_expansion(quadruple(X, Z), (double(X, Y), double(Y, Z))).
goal_expansion(noisy(X), (write(before), noisy(X))).
goal_expansion(debugging, true).
pair(1, 2).
nothing.
rule(word).
counter(hits).
named(f(Some, Some, Other, Other)).
placed(here).
noisy(X) :- write(X).
four(X) :- quadruple(1, X).
inside(Xs) :- findall(Y, (member(X, [1,2]), \+ \+ debugging, double(X, Y)), Xs).
loud :- noisy(x).
:- meta_predicate run(0).
run(Goal) :- call(Goal).
through(Y) :- run(double(4, Y)).
scaled(Y) --> [X], { double(X, Y) }.
guarded(X, Y), debugging => double(X, Y).
:- double(3, X), assertz(from_directive(X)).

?- left(A), right(B).
%= A = 1, B = 2
?- nothing.
%! existence_error(procedure,nothing/0)
?- phrase(word, Words).
%= Words = [word]
?- retract(hits(N)).
%= N = 0
?- names(Names).
%= Names = ['Some','Other']
?- found(X).
%= X = here
?- four(X).
%= X = 4
?- inside(Xs).
%= Xs = [2,4]
?- loud.
%> "beforex"
%= true
?- through(Y).
%= Y = 8
?- phrase(scaled(Y), [5]).
%= Y = 10
?- guarded(2, Y).
%= Y = 4
?- from_directive(X).
%= X = 6
?- expand_term(pair(a, b), T).
%= T = [left(a),right(b)]
?- expand_term(nothing, T).
%= T = []
?- expand_term((p(Y) :- double(1, Y)), T).
%= T = (p(Y):-Y is 2*1)
?- expand_goal((double(1, X) ; \+ double(2, Y) -> a), G).
%= G = (X is 2*1;\+Y is 2*2->a)
?- expand_goal(setof(Y, X^double(X, Y), Ys), G).
%= G = setof(Y,X^(Y is 2*X),Ys)
?- expand_goal(catch(double(1, X), double(2, _), double(3, X)), G).
%= G = catch(X is 2*1,double(2,_A),X is 2*3)
?- expand_goal(unknown(double(1, X)), G).
%= G = unknown(double(1,X))
?- expand_goal(V, G).
%= G = V

:- if(true).
branch(1).
:- elif(true).
branch(2).
:- else.
branch(3).
:- endif.
:- if(fail).
branch(4).
:- if(true).
branch(5).
:- else.
branch(6).
:- endif.
this is not ( Prolog.
:- elif(current_prolog_flag(bounded, false)).
branch(7).
:- else.
branch(8).
:- endif.
:- if(\+ exists_source(library(lists))).
branch(9).
:- else.
branch(10).
:- endif.

?- branch(X).
%= X = 1
%= X = 7
%= X = 10
