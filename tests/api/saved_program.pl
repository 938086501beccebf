% A program that is awkward to save. report/0 prints what must be the same afterwards.
:- encoding(utf8).
:- use_module(library(lists), [last/2 as final]).
:- op(700, xfx, likes), op(200, xfy, ^^), op(0, xfx, as).
:- create_prolog_flag(colour, red, [type(atom)]).
:- dynamic empty/2, value/1.
:- discontiguous scattered/1.
:- multifile shared/1.
:- meta_predicate twice(0).

ann likes bob ^^ cy.
scattered(1).
value("a \"string\"\n"). value(1.0Inf). value(-1.0Inf). value(1.5NaN). value(-0.0). value(1.0e22).
value(-1r3). value(123456789012345678901234567890). value(- 1). value(-(-(1))). value(1 - -1).
value([]). value('[]'). value({}). value({a, b}). value(''). value('a b'). value('Éa'). value(日本).
value('\t\x1\\\'). value(','). value('|'). value(;). value((:-)). value(- (-)). value([-|+]).
value('$VAR'(1)). value('$VAR'('Foo')). value(f(X, _, X)). value((a :- b, c)). value(f((a, b))).
value(likes). value(dynamic). value(as(a, b)). value(\+ (a, b)). value(`ab`). value('/*').
scattered(2).
(+).
end_of_file :- true.
twice(Goal) :- Goal, Goal.
choose(X, Y) :- ( X > 0 -> Y = (+) ; \+ X = 0, Y = (-) ; Y = "zero" ), !.
size([], Size) => Size = 0.
size([X, X|_], Size), atom(X) => Size = pair.
size(f(_), Size) => Size = 1.
greeting --> [hello], "you".

:- assertz(shapes:area(square(S), S * S)), assertz(shapes:(big(A) :- area(A, _))).
:- assertz((shapes:inner(X) :- scattered(X))), op(600, xfx, shapes:by).
:- '$set_source_module'(shapes).
sides(square(_), N), var(N) => N = 4.
:- '$set_source_module'(user).
:- shapes:export(area/2), import(shapes:area/2).

show(Term) :- \+ \+ (numbervars(Term, 0, _, [functor_name(v)]), write_canonical(Term), nl).

report :-
    forall(( member(Head, [likes(_, _), scattered(_), value(_), +, end_of_file, twice(_),
                           choose(_, _), shapes:area(_, _), shapes:big(_), shapes:inner(_)]),
             clause(Head, Body) ),
           show(Head-Body)),
    forall(member(Goal, [ size([], _), size([a, a], _), size([a, _], _), size(f(1), _), empty(_, _),
                          shared(_), final([1, 2], _), area(square(2), _), greeting(_, []),
                          shapes:sides(square(1), _), shapes:sides(_, _),
                          current_op(_, _, likes), current_op(_, _, as), current_op(_, _, by),
                          current_op(_, _, shapes:by), current_prolog_flag(colour, _),
                          predicate_property(value(_), dynamic),
                          predicate_property(choose(_, _), dynamic),
                          predicate_property(shared(_), multifile),
                          predicate_property(twice(_), meta_predicate(_)) ]),
           (   catch(Goal, error(Error, _), show(Error))
           ->  show(Goal)
           ;   show(no)
           )).
