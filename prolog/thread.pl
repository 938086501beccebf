/*  The predicates of SWI-Prolog's threads that keep their meaning when goals run in sequence.
*/

:- module(thread,
          [ concurrent/3, concurrent_and/2, concurrent_and/3, concurrent_forall/2,
            concurrent_forall/3, concurrent_maplist/2, concurrent_maplist/3,
            concurrent_maplist/4, first_solution/3, thread_self/1, with_mutex/2
          ]).

:- meta_predicate
    concurrent(+, :, +),
    concurrent_and(0, 0),
    concurrent_and(0, 0, +),
    concurrent_forall(0, 0),
    concurrent_forall(0, 0, +),
    concurrent_maplist(1, +),
    concurrent_maplist(2, ?, ?),
    concurrent_maplist(3, ?, ?, ?),
    first_solution(-, :, +),
    with_mutex(+, 0).

%!  thread_self(-Thread) is det.
%
%   Thread is `main`, the only one.

thread_self(main).

%!  with_mutex(+Mutex, :Goal) is semidet.
%
%   Like once/1, as nothing else can hold the mutex.

with_mutex(Mutex, Goal) :-
    (   atom(Mutex)
    ->  once(Goal)
    ;   must_be(nonvar, Mutex),
        type_error(mutex, Mutex)
    ).

%!  concurrent(+Workers, :Goals, +Options) is semidet.
%
%   Calls each of Goals once.

concurrent(Workers, Module:Goals, _) :-
    must_be(positive_integer, Workers),
    must_be(list(callable), Goals),
    maplist(once_in(Module), Goals).

once_in(Module, Goal) :-
    once(Module:Goal).

%!  concurrent_and(:Generator, :Test) is nondet.
%!  concurrent_and(:Generator, :Test, +Options) is nondet.
%
%   The same as `Generator, Test`.

concurrent_and(Generator, Test) :-
    call(Generator),
    call(Test).

concurrent_and(Generator, Test, _) :-
    concurrent_and(Generator, Test).

%!  concurrent_forall(:Condition, :Action) is semidet.
%!  concurrent_forall(:Condition, :Action, +Options) is semidet.
%
%   The same as forall/2.

concurrent_forall(Condition, Action) :-
    forall(Condition, Action).

concurrent_forall(Condition, Action, _) :-
    forall(Condition, Action).

%!  concurrent_maplist(:Goal, +Xs) is semidet.
%!  concurrent_maplist(:Goal, ?Xs, ?Ys) is semidet.
%!  concurrent_maplist(:Goal, ?Xs, ?Ys, ?Zs) is semidet.
%
%   Like maplist/2-4, with the first solution of each call.

concurrent_maplist(Goal, Xs) :-
    once(maplist(first(Goal), Xs)).

concurrent_maplist(Goal, Xs, Ys) :-
    once(maplist(first(Goal), Xs, Ys)).

concurrent_maplist(Goal, Xs, Ys, Zs) :-
    once(maplist(first(Goal), Xs, Ys, Zs)).

first(Goal, X) :- call(Goal, X), !.
first(Goal, X, Y) :- call(Goal, X, Y), !.
first(Goal, X, Y, Z) :- call(Goal, X, Y, Z), !.

%!  first_solution(-Template, :Goals, +Options) is semidet.
%
%   Template is as the first of Goals leaves it. With `on_fail(continue)` or `on_error(continue)`,
%   the next goal is tried after a failure or an exception.

first_solution(Template, Module:[Goal|Goals], Options) :-
    catch(findall(Template, once_in(Module, Goal), Found), Ball, Found = raised),
    (   Found = [Solution]
    ->  Template = Solution
    ;   Found == []
    ->  option(on_fail(continue), Options, stop),
        first_solution(Template, Module:Goals, Options)
    ;   option(on_error(continue), Options, stop)
    ->  first_solution(Template, Module:Goals, Options)
    ;   throw(Ball)
    ).
