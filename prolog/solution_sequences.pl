:- module(solution_sequences,
          [ call_nth/2, distinct/1, distinct/2, group_by/4, limit/2, offset/2, order_by/2,
            reduced/1, reduced/3
          ]).

% Changing the sequence of a goal's solutions, as the clauses of an SQL query do.

:- meta_predicate
    call_nth(0, ?), distinct(0), distinct(?, 0), group_by(?, ?, 0, -), limit(+, 0), offset(+, 0),
    order_by(+, 0), reduced(0), reduced(?, 0, +).

%!  limit(+Count, :Goal) is nondet.
%   The first Count solutions of Goal. Count may be `infinite`.
%
%       ?- findall(N, limit(2, between(1, inf, N)), Ns).
%       Ns = [1,2].
limit(Count, Goal) :- Count == infinite, !, call(Goal).
limit(Count, Goal) :-
    Last is Count,
    Last > 0,
    numbered(Goal, N),
    (   N >= Last -> ! ; true ).

%!  offset(+Count, :Goal) is nondet.
%   The solutions of Goal after the first Count.
offset(Count, Goal) :-
    (   Count > 0 -> numbered(Goal, N), N > Count
    ;   Count =:= 0 -> call(Goal)
    ;   domain_error(not_less_than_zero, Count)
    ).

%!  call_nth(:Goal, ?N) is nondet.
%   Goal succeeds for the Nth time.
call_nth(Goal, N) :-
    (   var(N) -> numbered(Goal, N)
    ;   must_be(integer, N), N > 0 -> once(numbered(Goal, N))
    ;   domain_error(not_less_than_one, N)
    ).

numbered(Goal, N) :-
    State = count(0),
    call(Goal),
    arg(1, State, Before),
    Now is Before + 1,
    nb_setarg(1, State, Now),
    N = Now.

%!  distinct(:Goal) is nondet.
%   The solutions of Goal that are not variants of an earlier one.
distinct(Goal) :- term_variables(Goal, Witness), distinct(Witness, Goal).

%!  distinct(?Witness, :Goal) is nondet.
%   The solutions of Goal in which Witness is not a variant of an earlier one.
distinct(Witness, Goal) :- new_memory(Memory), call(Goal), is_new(Memory, Witness).

%!  reduced(:Goal) is nondet.
%   As distinct/1, in bounded memory, so that some duplicates may remain.
reduced(Goal) :- term_variables(Goal, Witness), reduced(Witness, Goal, []).

%!  reduced(?Witness, :Goal, +Options) is nondet.
%   As distinct/2, but it forgets all witnesses once it has more than `size_limit(Count)`.
reduced(Witness, Goal, Options) :-
    must_be(list, Options),
    option(size_limit(Limit), Options, 32768),
    new_memory(Memory),
    call(Goal),
    is_new(Memory, Witness),
    forget_beyond(Memory, Limit).

%!  order_by(+Keys, :Goal) is nondet.
%   The solutions of Goal in the standard order of Keys, a list of asc(Term) and desc(Term).
%
%       ?- order_by([desc(X)], member(X, [1,3,2])).
%       X = 3 ; X = 2 ; X = 1.
order_by(Keys, Goal) :-
    must_be(list, Keys),
    (   Keys == [] -> domain_error(non_empty_list, Keys) ; true ),
    maplist(sort_key, Keys, Orders, Terms),
    term_variables(Goal, Vars),
    Row =.. [row, Vars|Terms],
    findall(Row, Goal, Rows),
    sort_columns(Orders, 2, Rows, Sorted),
    member(Found, Sorted),
    arg(1, Found, Vars).

sort_key(Key, Order, Term) :-
    (   var(Key) -> instantiation_error(Key)
    ;   Key = asc(Term) -> Order = (@=<)
    ;   Key = desc(Term) -> Order = (@>=)
    ;   domain_error(order_specifier, Key)
    ).

% Sorting is stable, so the least significant column goes first.
sort_columns([], _, Rows, Rows).
sort_columns([Order|Orders], Column, Rows0, Rows) :-
    Next is Column + 1,
    sort_columns(Orders, Next, Rows0, Rows1),
    sort(Column, Order, Rows1, Rows).

%!  group_by(+By, +Template, :Goal, -Bag) is nondet.
%   Bag lists Template for the solutions of Goal that agree on the variables of By.
group_by(By, Template, Goal, Bag) :-
    term_variables(By, Grouping),
    term_variables(Grouping-Goal, All),
    append(Grouping, Others, All),
    bagof(Template, Others^Goal, Bag).
