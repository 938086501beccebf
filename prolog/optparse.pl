:- module(optparse, [opt_parse/4, opt_parse/5, opt_arguments/3, opt_help/2]).

% Command-line options. A specification is a list that has a list of properties for each option.

%!  opt_arguments(+Specs, -Options, -Positional) is det.
%   As opt_parse/4, for the flag `argv`.
opt_arguments(Specs, Options, Positional) :-
    current_prolog_flag(argv, Arguments),
    opt_parse(Specs, Arguments, Options, Positional).

%!  opt_parse(+Specs, +Arguments, -Options, -Positional) is det.
%!  opt_parse(+Specs, +Arguments, -Options, -Positional, +How) is det.
%   Options has `Name(Value)` for each of Specs, which are lists of `opt(Name)`, `type(Type)`,
%   `default(Value)`, `shortflags(Letters)`, `longflags(Names)`, `meta(Word)` and `help(Text)`.
%   How has `output_functor(F)`, and `duplicated_flags` with `keepfirst`, `keeplast` or `keepall`.
opt_parse(Specs, Arguments, Options, Positional) :-
    opt_parse(Specs, Arguments, Options, Positional, []).

opt_parse(Specs, Arguments, Options, Positional, How) :-
    check_specs(Specs),
    must_be(list(atom), Arguments),
    arguments(Arguments, Specs, Given, Positional),
    option(duplicated_flags(Keep), How, keeplast),
    kept(Keep, Given, Kept),
    convlist(default(Kept), Specs, Defaults),
    append(Defaults, Kept, Pairs),
    maplist(as_option(How), Pairs, Options).

check_specs(Specs) :-
    must_be(list(list), Specs),
    forall(member(Spec, Specs),
           (   memberchk(opt(Name), Spec), atom(Name)
           ->  true
           ;   domain_error(unique_atom, Spec)
           )).

kept(keepall, Pairs, Pairs).
kept(keepfirst, Pairs, Kept) :- findall(N-V, distinct(N, member(N-V, Pairs)), Kept).
kept(keeplast, Pairs, Kept) :-
    reverse(Pairs, Backwards),
    once(kept(keepfirst, Backwards, Latest)),
    reverse(Latest, Kept).

default(Given, Spec, Name-Value) :-
    memberchk(opt(Name), Spec),
    \+ memberchk(Name-_, Given),
    ignore(memberchk(default(Value), Spec)).

as_option(How, Name-Value, Option) :-
    (   option(output_functor(Functor), How)
    ->  Option =.. [Functor, Name, Value]
    ;   Option =.. [Name, Value]
    ).

arguments([], _, [], []).
arguments([Argument|Arguments], Specs, Given, Positional) :-
    (   flag_parts(Argument, Specs, Kind, Flag, Attached)
    ->  (   spec_for(Kind, Flag, Specs, Spec)
        ->  memberchk(opt(Name), Spec)
        ;   existence_error(commandline_option, Flag)
        ),
        option(type(Type), Spec, term),
        value_text(Attached, Type, Arguments, Text, Rest),
        value(Type, Flag, Text, Value),
        Given = [Name-Value|More],
        arguments(Rest, Specs, More, Positional)
    ;   Positional = [Argument|More],
        arguments(Arguments, Specs, Given, More)
    ).

% Attached is a list of the value that the argument itself holds, if it holds one.
flag_parts(Argument, Specs, Kind, Flag, Attached) :-
    is_flag(Argument),
    (   atom_concat(--, Long, Argument)
    ->  Kind = longflags,
        (   sub_atom(Long, Before, 1, After, =)
        ->  sub_atom(Long, 0, Before, _, Flag),
            sub_atom(Long, _, After, 0, Text),
            Attached = [Text]
        ;   atom_concat('no-', Flag, Long),
            \+ spec_for(Kind, Long, Specs, _)
        ->  Attached = [false]
        ;   Flag-Attached = Long-[]
        )
    ;   Kind = shortflags,
        sub_atom(Argument, 1, 1, _, Flag),
        sub_atom(Argument, 2, _, 0, Text),
        (   sub_atom(Text, 0, _, _, =)
        ->  syntax_error('disallowed: <shortflag>=<value>')
        ;   exclude(==(''), [Text], Attached)
        )
    ).

is_flag(Argument) :-
    atom_chars(Argument, Chars),
    ( Chars = [-, -, First|_] ; Chars = [-, First|_] ),
    char_type(First, csymf),
    !.

spec_for(Kind, Flag, Specs, Spec) :-
    member(Spec, Specs),
    flags(Kind, Spec, Flags),
    memberchk(Flag, Flags).

flags(Kind, Spec, Flags) :- Property =.. [Kind, Flags], option(Property, Spec, []).

value_text([Text], _, Arguments, Text, Arguments).
value_text([], Type, Arguments, Text, Rest) :-
    (   Arguments = [Text|Rest],
        ( Type == boolean -> memberchk(Text, [true, false]) ; \+ is_flag(Text) )
    ->  true
    ;   Rest = Arguments,
        ( Type == boolean -> Text = true ; Text = '' )
    ).

value(Type, Flag, Text, Value) :-
    catch(typed(Type, Text, Value), error(Formal, Context),
          (   format("~nERROR: flag '~w': expected atom parsable as ~w, found '~w' ~n",
                     [Flag, Type, Text]),
              throw(error(Formal, Context))
          )).

typed(Type, Text, Value) :-
    (   Type == term
    ->  term_to_atom(Value, Text)
    ;   (   memberchk(Type, [integer, float])
        ->  atom_codes(Text, Codes),
            number_codes(Value, Codes)
        ;   Value = Text
        ),
        ( is_of_type(Type, Value) -> true ; type_error(flag_value, Type) )
    ).

%!  opt_help(+Specs, -Help) is det.
%   Help is an atom with a table of the options that have flags.
opt_help(Specs, Help) :-
    check_specs(Specs),
    convlist(help_row, Specs, Rows),
    maplist(column_width(Rows), [1, 2, 3], Widths),
    with_output_to(atom(Help), maplist(write_row(Widths), Rows)).

help_row(Spec, row(Longs, [Shorts], [Value], Lines)) :-
    flags(longflags, Spec, LongNames),
    flags(shortflags, Spec, Letters),
    LongNames-Letters \== []-[],
    long_lines(LongNames, Longs),
    maplist(atom_concat(-), Letters, ShortFlags),
    atomic_list_concat(ShortFlags, ',', Shorts),
    option(type(Type), Spec, term),
    ( memberchk(default(Default), Spec), nonvar(Default) -> true ; Default = '_' ),
    ( memberchk(meta(Meta), Spec) -> atom_concat(Meta, :, Prefix) ; Prefix = '' ),
    format(atom(Value), '~w~w=~w', [Prefix, Type, Default]),
    option(help(Text), Spec, ''),
    ( is_list(Text) -> Lines = Text ; Lines = [Text] ).

long_lines([], ['']).
long_lines([Name|Names], [Line|Lines]) :-
    (   Names == []
    ->  atom_concat(--, Name, Line),
        Lines = []
    ;   atomic_list_concat([--, Name, ','], Line),
        long_lines(Names, Lines)
    ).

column_width(Rows, Column, Width) :-
    findall(N,
            ( member(Row, Rows), arg(Column, Row, Texts), member(T, Texts), atom_length(T, N) ),
            Ns),
    max_list([0|Ns], Widest),
    Width is Widest + 2.

write_row([A, B, C], row(Longs, [Shorts], [Value], Lines)) :-
    atomic_list_concat(Longs, '\n', Long),
    Indent is A + B + C + 2,
    format(atom(Break), '~n~*c', [Indent, 0' ]),
    atomic_list_concat(Lines, Break, Text),
    format('~w~t~*|~w~t~*+~w~t~*+~w~n', [Long, A, Shorts, B, Value, C, Text]).
