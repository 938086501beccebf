:- module(aggregate,
          [ aggregate/3, aggregate/4, aggregate_all/3, aggregate_all/4, foreach/2,
            free_variables/4
          ]).

% Summaries of a goal's solutions. aggregate_all/3 is in builtins/library/aggregate.py.
%
% A template is count, sum(X), max(X), min(X), max(X, Witness), min(X, Witness), bag(X),
% set(X), or any other compound of these, such as r(count, sum(X)).

:- meta_predicate
    aggregate(?, ^, -), aggregate(?, ?, ^, -), aggregate_all(?, ?, 0, -), foreach(0, 0).

%!  aggregate(+Template, :Goal, -Result) is nondet.
%   Result summarises the solutions of Goal for one binding of its free variables, as bagof/3
%   groups them.
%
%       ?- aggregate(sum(N), member(K-N, [a-1,b-2,a-3]), Sum).
%       K = a, Sum = 4 ;
%       K = b, Sum = 2.
aggregate(Template, Goal, Result) :-
    plan(Template, Plan, Row),
    bagof(Row, Goal, Rows),
    summary(Plan, Rows, Result).

%!  aggregate(+Template, +Discriminator, :Goal, -Result) is nondet.
%   As aggregate/3, but solutions that agree on Discriminator and Template count once.
aggregate(Template, Discriminator, Goal, Result) :-
    plan(Template, Plan, Row),
    setof(Discriminator-Row, Goal, Pairs),
    pairs_values(Pairs, Rows),
    summary(Plan, Rows, Result).

%!  aggregate_all(+Template, +Discriminator, :Goal, -Result) is semidet.
%   As aggregate_all/3, but solutions that agree on Discriminator and Template count once.
aggregate_all(Template, Discriminator, Goal, Result) :-
    plan(Template, Plan, Row),
    all_rows(Discriminator-Row, Goal, Found),
    sort(Found, Pairs),
    pairs_values(Pairs, Rows),
    summary(Plan, Rows, Result).

% aggregate_all/3, for a template that is more than a running number.
collect_all(Template, Goal, Result) :-
    (   nonvar(Template), Template = max(X, Witness)
    ->  aggregate_all(max(X, Witness), Goal, Result)
    ;   nonvar(Template), Template = min(X, Witness)
    ->  aggregate_all(min(X, Witness), Goal, Result)
    ;   plan(Template, Plan, Row),
        all_rows(Row, Goal, Rows),
        summary(Plan, Rows, Result)
    ).

all_rows(Row, Goal, Rows) :- unquantified(Goal, Plain), findall(Row, Plain, Rows).

unquantified(Goal, Plain) :-
    strip_module(Goal, Module, Inner),
    (   nonvar(Inner), Inner = _^Rest -> unquantified(Module:Rest, Plain) ; Plain = Goal ).

% Keep X and its witness, as Name(X, Witness), if no earlier solution is as good.
offer(Tally, Name, X, Best) :-
    (   total(Tally, Earlier) -> arg(1, Earlier, Value), beats(Name, X, Value)
    ;   number(X) -> true
    ;   type_error(number, X)
    ),
    keep(Tally, Best).

beats(max, X, Y) :- X > Y.
beats(min, X, Y) :- X < Y.

% Row is what to keep of each solution, and Plan says how to summarise the rows.
plan(Template, Plan, Row) :-
    (   compound(Template), \+ operation(Template, _, _)
    ->  compound_name_arguments(Template, Name, Parts),
        maplist(must_be_operation, Parts, Operations, Row),
        Plan = columns(Name, Operations)
    ;   must_be_operation(Template, Plan, Row)
    ).

must_be_operation(Template, Operation, Row) :-
    (   var(Template) -> instantiation_error(Template)
    ;   operation(Template, Operation, Row) -> true
    ;   callable(Template) -> domain_error(aggregate_template, Template)
    ;   type_error(aggregate_template, Template)
    ).

operation(count, count, 1).
operation(sum(X), sum, X).
operation(max(X), max, X).
operation(min(X), min, X).
operation(max(X, Witness), best(max), X-Witness).
operation(min(X, Witness), best(min), X-Witness).
operation(bag(X), bag, X).
operation(set(X), set, X).

summary(count, Rows, Count) :- length(Rows, Count).
summary(sum, Rows, Sum) :- sum_list(Rows, Sum).
summary(max, [X|Xs], Max) :- First is X, max_list([First|Xs], Max).
summary(min, [X|Xs], Min) :- First is X, min_list([First|Xs], Min).
summary(best(Name), [X-Witness|Rows], Result) :-
    Value is X,
    best_row(Rows, Name, Value, Witness, Result).
summary(bag, Rows, Rows).
summary(set, Rows, Set) :- sort(Rows, Set).
summary(columns(Name, Operations), Rows, Result) :-
    column_summaries(Operations, Rows, Results),
    compound_name_arguments(Result, Name, Results).

best_row([], Name, Value, Witness, Result) :- Result =.. [Name, Value, Witness].
best_row([X-W|Rows], Name, Best, Witness, Result) :-
    Value is X,
    (   beats(Name, Value, Best)
    ->  best_row(Rows, Name, Value, W, Result)
    ;   best_row(Rows, Name, Best, Witness, Result)
    ).

column_summaries([], _, []).
column_summaries([Operation|Operations], Rows, [Result|Results]) :-
    first_column(Rows, Column, Rests),
    summary(Operation, Column, Result),
    column_summaries(Operations, Rests, Results).

first_column([], [], []).
first_column([[X|Rest]|Rows], [X|Xs], [Rest|Rests]) :- first_column(Rows, Xs, Rests).

%!  foreach(:Generator, :Goal) is nondet.
%   The conjunction of Goal's instances, one for each solution of Generator. Unlike forall/2, it
%   keeps the bindings of the variables that are only in Goal.
%
%       ?- foreach(member(X, [1,2]), member(Y, [X,3])).
%       Y = 3.
foreach(Generator, Goal) :-
    instances(Generator, Goal, Goals),
    call_each(Goals).

% A copy of Term for each solution. The copies share the parts that Generator does not bind.
instances(Generator, Term, Instances) :-
    term_variables(Generator, Generated),
    skeleton(Generated, Term, Skeleton, Pairs, []),
    pairs_keys_values(Pairs, Holes, Parts),
    findall(Holes-Skeleton, Generator, Copies),
    maplist(filled(Parts), Copies, Instances).

filled(Parts, Parts-Instance, Instance).

% Skeleton is Term with a hole for each part that has none of Vars. It describes Hole-Part pairs.
skeleton(Vars, Term, Skeleton) -->
    (   { term_variables(Term, Own), \+ ( member(Var, Own), among(Vars, Var) ) }
    ->  [Skeleton-Term]
    ;   { compound(Term) }
    ->  { compound_name_arguments(Term, Name, Arguments) },
        foldl(skeleton(Vars), Arguments, Skeletons),
        { compound_name_arguments(Skeleton, Name, Skeletons) }
    ;   { Skeleton = Term }
    ).

call_each([]).
call_each([Goal|Goals]) :- call(Goal), call_each(Goals).

%!  free_variables(+Goal, +Template, +Vars0, -Vars) is det.
%   Vars is Vars0 after the variables of Goal that are not in Template, negated or quantified.
free_variables(Goal, Template, Vars0, Vars) :-
    free_in(Goal, Template, Found, []),
    term_variables(Found, Distinct),
    exclude(among(Vars0), Distinct, New),
    append(New, Vars0, Vars).

free_in(Term, Bound, Vars0, Vars) :-
    (   var(Term)
    ->  (   free_of_var(Term, Bound) -> Vars0 = [Term|Vars] ; Vars0 = Vars )
    ;   binder(Term, Quantified, Scope)
    ->  free_in(Scope, Bound-Quantified, Vars0, Vars)
    ;   compound(Term)
    ->  compound_name_arguments(Term, _, Arguments),
        foldl(free_in_argument(Bound), Arguments, Vars0, Vars)
    ;   Vars0 = Vars
    ).

free_in_argument(Bound, Term, Vars0, Vars) :- free_in(Term, Bound, Vars0, Vars).

binder(\+ _, [], true).
binder(not(_), [], true).
binder(Vars^Goal, Vars, Goal).
binder(setof(Template, Goal, Set), Template, Goal-Set).
binder(bagof(Template, Goal, Bag), Template, Goal-Bag).

among(Vars, Var) :- member(Other, Vars), Other == Var, !.
