/*  Runs a goal and reports what happened as text that is the same on every engine.

    Both pylog and SWI-Prolog run this file. It calls no library, so that it leaves the
    program under comparison as it found it.
*/
:- module(pylog_driver, []).

:- dynamic(noted/2).

%!  run(+Text, +Limit, -Report) is det.
%   Report has a line `Kind Text` for each event. Output starts with one newline, which
%   resets the column.

run(Text, Limit, Report) :-
    retractall(noted(_, _)),
    set_input(user_input),
    set_output(user_output),
    nl,
    (   catch(atom_to_term(Text, Goal, Bindings), error(_, _), fail)
    ->  timed(Goal, Bindings, Limit)
    ;   note(error, 'the goal has a syntax error')
    ),
    flush_output(user_output),
    findall(Line, ( noted(Kind, Value), atomic_list_concat([Kind, Value], ' ', Line) ), Lines),
    atomic_list_concat(Lines, '\n', Report).

note(Kind, Value) :-
    assertz(noted(Kind, Value)).

timed(Goal, Bindings, Limit) :-
    shown(Bindings, Shown),
    Start is cputime,
    catch(solve(Goal, Shown, Limit), Ball, note_exception(Ball)),
    Seconds is cputime - Start,
    note(seconds, Seconds),
    (   reaches_table(Goal)
    ->  note(tabled, true)
    ;   true
    ).

shown([], []).
shown([Name=Value|Bindings], Shown) :-
    (   sub_atom(Name, 0, 1, _, '_')
    ->  Shown = Rest
    ;   Shown = [Name=Value|Rest]
    ),
    shown(Bindings, Rest).

solve(Goal, Bindings, Limit) :-
    Count = count(0),
    (   call_cleanup(user:Goal, Exited = true),
        (   arg(1, Count, Limit)
        ->  note(more, true)
        ;   increment(Count),
            note_answer(Bindings, Exited),
            fail
        )
    ->  true
    ;   true
    ).

increment(Count) :-
    arg(1, Count, N0),
    N is N0 + 1,
    nb_setarg(1, Count, N).

% Answers

note_answer(Bindings0, Exited) :-
    copy_term(Bindings0, Bindings, Residue),
    split_bindings(Bindings, [], Names0, Equations),
    name_variables(Equations-Residue, Names0, Names),
    equation_texts(Equations, Names, Texts, ResidueTexts),
    goal_texts(Residue, Names, ResidueTexts),
    (   Texts == []
    ->  Answer = true
    ;   atomic_list_concat(Texts, ', ', Answer)
    ),
    note(answer, Answer),
    (   Exited == true
    ->  note(choicepoint, false)
    ;   note(choicepoint, true)
    ).

% An unbound variable takes the first name that the goal gave it, and needs no equation.
split_bindings([], Names, Names, []).
split_bindings([Name=Value|Bindings], Names0, Names, Equations) :-
    (   var(Value),
        \+ named(Names0, Value)
    ->  split_bindings(Bindings, [Name=Value|Names0], Names, Equations)
    ;   Equations = [Name=Value|Rest],
        split_bindings(Bindings, Names0, Names, Rest)
    ).

named([_=Named|Names], Var) :-
    (   Named == Var
    ->  true
    ;   named(Names, Var)
    ).

% The others are _A to _Z, and then _A1 and so on.
name_variables(Term, Given, Names) :-
    term_variables(Term, Vars),
    name_variables(Vars, 0, Given, Names).

name_variables([], _, Given, Given).
name_variables([Var|Vars], N0, Given, Names) :-
    (   named(Given, Var)
    ->  name_variables(Vars, N0, Given, Names)
    ;   format(atom(Name), '_~W', ['$VAR'(N0), [numbervars(true)]]),
        Names = [Name=Var|Rest],
        N is N0 + 1,
        name_variables(Vars, N, Given, Rest)
    ).

equation_texts([], _, Texts, Texts).
equation_texts([Name=Value|Equations], Names, [Text|Texts0], Texts) :-
    term_text(Value, 699, Names, ValueText),
    atomic_list_concat([Name, ValueText], ' = ', Text),
    equation_texts(Equations, Names, Texts0, Texts).

goal_texts([], _, []).
goal_texts([Goal|Goals], Names, [Text|Texts]) :-
    term_text(Goal, 999, Names, Text),
    goal_texts(Goals, Names, Texts).

% Exceptions

note_exception(Ball0) :-
    copy_term_nat(Ball0, Ball),
    compared_part(Ball, Part),
    name_variables(Part, [], Names),
    term_text(Part, 1200, Names, Text),
    note(error, Text).

% The standard leaves the arguments of these two errors to the implementation.
compared_part(error(Formal, _), Part) :-
    !,
    (   compound(Formal),
        compound_name_arity(Formal, Part, 1),
        ( Part == syntax_error ; Part == resource_error )
    ->  true
    ;   Part = Formal
    ).
compared_part(Ball, throw(Ball)).

% Terms as text. The module system has the standard operators, whatever the program declares.

term_text(Term, Priority, Names, Text) :-
    (   acyclic_term(Term)
    ->  Finite = Term
    ;   unfolded(6, Term, Finite)
    ),
    Options = [quoted(true), module(system), priority(Priority), variable_names(Names)],
    format(atom(Text), '~W', [Finite, Options]).

% Equal cyclic terms may close their cycles in different places, but they unfold alike.
unfolded(Depth, Term, Finite) :-
    (   acyclic_term(Term)
    ->  Finite = Term
    ;   Depth =:= 0
    ->  Finite = '...'
    ;   Term =.. [Name|Args],
        Below is Depth - 1,
        all_unfolded(Args, Below, FiniteArgs),
        Finite =.. [Name|FiniteArgs]
    ).

all_unfolded([], _, []).
all_unfolded([Term|Terms], Depth, [Finite|Finites]) :-
    unfolded(Depth, Term, Finite),
    all_unfolded(Terms, Depth, Finites).

% Tables give their answers in no particular order, and so does whatever calls them.

reaches_table(Goal) :-
    current_predicate(system:abolish_all_tables/0),
    \+ \+ predicate_property(user:_, tabled),
    mentions_table([Goal], []).

mentions_table([Term|Terms], Seen) :-
    (   \+ callable(Term)
    ->  mentions_table(Terms, Seen)
    ;   functor(Term, Name, Arity, _),
        current_predicate(user:Name/Arity),
        \+ memberchk(Name/Arity, Seen)
    ->  functor(Head, Name, Arity),
        (   predicate_property(user:Head, tabled)
        ->  true
        ;   findall(Body, catch(clause(user:Head, Body), _, fail), Agenda, [Term|Terms]),
            mentions_table(Agenda, [Name/Arity|Seen])
        )
    ;   findall(Arg, ( compound(Term), arg(_, Term, Arg) ), Agenda, Terms),
        mentions_table(Agenda, Seen)
    ).
