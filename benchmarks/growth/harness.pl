% Times the goals in goals.pl at two sizes, the same way on every engine.

:- use_module(library(dcg/basics)).
:- use_module(library(dcg/high_order)).
:- dynamic trial/1, scratch/1.

%!  growth_report(+Table, +Lines) is det.
%   Prints a line for the goal at each of these lines of the table: `LINE timed SMALL LARGE`
%   with the seconds at each size, or `LINE fault` and what went wrong.
growth_report(Table, Lines) :-
    open(Table, read, In),
    open_null_stream(Null),
    set_output(Null),
    repeat,
    read_term(In, Entry, [variable_names(Names), term_position(Position)]),
    (   Entry == end_of_file
    ->  !
    ;   stream_position_data(line_count, Position, Line),
        memberchk(Line, Lines),
        catch(call_with_time_limit(20, measure(Entry, Names, Small, Large)), Fault, true),
        (   var(Fault)
        ->  format(user_output, "~N~d timed ~e ~e~n", [Line, Small, Large])
        ;   format(user_output, "~N~d fault ~W~n", [Line, Fault, [max_depth(6)]])
        ),
        fail
    ).

measure(Entry, Names0, Small, Large) :-
    ( contains_var(clpfd, Entry) -> use_module(library(clpfd), []) ; true ),
    ( Entry = (Size : Goal0), integer(Size) -> true ; Size = 1000, Goal0 = Entry ),
    include(is_input, Names0, Names),
    maplist(arg(2), Names, Inputs),
    with_stream(Names0, Goal0, Inputs, Goal, Arguments),
    retractall(trial(_)),
    assertz((trial(Arguments) :- Goal)),
    Tenfold is Size * 10,
    seconds_at(Size, Names, Small),
    seconds_at(Tenfold, Names, Large).

is_input(Name = _) :- clause(input(Name, _, _), _), !.

% A stream is used up by reading, so each run opens its own.
with_stream(Names, Goal, Inputs, Reading, [Source|Inputs]) :-
    (   memberchk('In' = In, Names)
    ->  Reading = setup_call_cleanup((open_string(Source, In), set_input(In)), Goal, close(In))
    ;   Reading = Goal
    ).

seconds_at(Size, Names, Seconds) :-
    findall(Best, (maplist(named_input(Size), ['Source' = _|Names], Inputs), best(Inputs, Best)),
            [Seconds]).

named_input(Size, Name = _, Input) :- once(input(Name, Size, Input)).

% The first run loads and compiles; the second sizes the batches.
best(Inputs, Best) :-
    batch(1, Inputs, _),
    batch(1, Inputs, Once),
    Runs is ceiling(0.002 / max(Once, 0.00002)),
    batch(Runs, Inputs, First),
    batch(Runs, Inputs, Second),
    Best is min(First, Second).

batch(Runs, Inputs, SecondsPerRun) :-
    statistics(cputime, Start),
    ( forall(between(1, Runs, _), trial(Inputs)) -> true ; throw(failed) ),
    statistics(cputime, End),
    SecondsPerRun is (End - Start) / Runs.

%!  input(?Name, +Size, -Input) is nondet.
%   What a variable of this name stands for in the table.
input('N', N, N).
input('Out', _, Out) :- current_output(Out).
input('List', N, List) :- findall(X, (between(1, N, I), X is I * 7919 mod N + 1), List).
input('Set', N, Set) :- numlist(1, N, Set).
input('Evens', N, Evens) :- findall(X, (between(1, N, I), X is 2 * I), Evens).
input('Vars', N, Vars) :- length(Vars, N).
input('Atoms', N, Atoms) :- input('List', N, List), maplist(atom_concat(a), List, Atoms).
input('Pairs', N, Pairs) :- input('List', N, List), pairs_keys_values(Pairs, List, List).
input('Sorted', N, Sorted) :- findall(X-X, between(1, N, X), Sorted).
input('Terms', N, Terms) :- input('List', N, List), findall(f(X, [a]), member(X, List), Terms).
input('Rows', N, Rows) :- findall(row(X, a), between(1, N, X), Rows).
input('Lists', N, Lists) :- findall([0, X], between(1, N, X), Lists).
input('Options', N, Options) :-
    input('Atoms', N, Atoms),
    findall(Option, (member(Name, Atoms), Option =.. [Name, 1]), Options).
input('Wide', N, Wide) :- input('List', N, List), Wide =.. [f|List].
input('Sum', N, Sum) :- numlist(1, N, Set), foldl(added, Set, 0, Sum).
input('Body', N, Body) :- findall(atom(a), between(1, N, _), Goals), comma_list(Body, Goals).
input('Codes', N, Codes) :- findall(C, (between(1, N, I), C is 0'a + I mod 25), Codes).
input('Digits', N, Digits) :- findall(C, (between(1, N, I), C is 0'0 + I mod 10), Digits).
input('Spaces', N, Spaces) :- findall(32, between(1, N, _), Spaces).
input('Chars', N, Chars) :- input('Atom', N, Atom), atom_chars(Atom, Chars).
input('Atom', N, Atom) :- input('Codes', N, Codes), atom_codes(Atom, Codes).
input('String', N, String) :- input('Codes', N, Codes), string_codes(String, Codes).
input('Words', N, Words) :- joined(N, ' ', Words).
input('Lines', N, Lines) :- joined(N, '.\n', Text), atom_concat(Text, '.\n', Lines).
input('Path', N, Path) :- joined(N, /, Path).
input('Source', N, Source) :- joined(N, ',', Text), atomic_list_concat(['[', Text, '].'], Source).
input('File', N, File) :-
    input('Lines', N, Lines),
    tmp_file_stream(text, File, Out),
    write(Out, Lines),
    close(Out).
input('Assoc', N, Assoc) :- input('Sorted', N, Pairs), list_to_assoc(Pairs, Assoc).
input('Tree', N, Tree) :- input('Sorted', N, Pairs), list_to_rbtree(Pairs, Tree).
input('Heap', N, Heap) :- input('Pairs', N, Pairs), list_to_heap(Pairs, Heap).
input('Edges', N, Edges) :- findall(X-Y, (between(2, N, Y), X is Y // 2), Edges).
input('Graph', N, Graph) :- input('Edges', N, Edges), vertices_edges_to_ugraph([], Edges, Graph).
input('Domain', N, Domain) :- input('Evens', N, Evens), clpfd:list_to_fdset(Evens, Domain).

joined(N, Separator, Text) :- input('Atoms', N, Atoms), atomic_list_concat(Atoms, Separator, Text).

added(X, Sum, Sum + X).

% Closures for the table.
any(_).
any(_, _).
any(_, _, _).
any(_, _, _, _).
keep(_, S, S).
keep(_, _, S, S).
keep(_, _, _, S, S).
keep(_, _, _, _, S, S).

frozen_true(X) :- freeze(X, true).

all(Goal) :- forall(Goal, true).
