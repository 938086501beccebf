:- module(prolog_main,
          [ argv_options/3, argv_options/4, argv_usage/1, cli_debug_opt_help/2,
            cli_debug_opt_meta/2, cli_debug_opt_type/3, cli_enable_development_system/0,
            cli_parse_debug_options/2, main/0
          ]).

% Scripts and their command lines. main/0 is in builtins/library/main.py.
%
% A script may describe its options with these predicates:
%
%     opt_type(Flag, Name, Type)    -f or --flag gives the option Name(Value)
%     opt_help(Name, Text)          Name may be help(header), help(usage) or help(footer)
%     opt_meta(Name, Placeholder)   what stands for the value in the usage message

:- meta_predicate argv_options(:, -, -), argv_options(:, -, -, +), argv_usage(:).

:- multifile prolog:message//1.
:- dynamic interactive/0.

run_main(Module) :-
    current_prolog_flag(argv, Argv),
    Module:main(Argv),
    (   interactive -> prolog ; true ).

%!  argv_options(:Argv, -Positional, -Options) is det.
%   Splits a command line. If the module defines opt_type/3, that checks the options: a mistake
%   ends the process with a message, and so does `--help`.
%
%       ?- argv_options(['--size=2', '--no-colour', file], Positional, Options).
%       Positional = [file], Options = [size(2), colour(false)].
argv_options(Argv, Positional, Options) :-
    argv_options(Argv, Positional, Options, [on_error(halt(1))]).

%!  argv_options(:Argv, -Positional, -Options, +Settings) is det.
%   As argv_options/3, but a mistake raises an error unless there is `on_error(halt(Status))`.
%   With `options_after_arguments(false)` the first positional argument ends the options.
argv_options(Module:Argv, Positional, Options, Settings) :-
    must_be(list, Argv),
    (   current_predicate(Module:opt_type/3)
    ->  option(options_after_arguments(Mixed), Settings, true),
        option(on_error(Action), Settings, error),
        catch(split(Argv, typed(Module), Mixed, Positional, Options),
              error(opt_error(Mistake), Context),
              on_error(Action, error(opt_error(Mistake), Context)))
    ;   split(Argv, untyped, true, Positional, Options)
    ).

on_error(halt(Status), Error) :- !, print_message(error, Error), halt(Status).
on_error(_, Error) :- throw(Error).

split([], _, _, [], []).
split([Word|Words], Style, Mixed, Positional, Options) :-
    (   Word == '--'
    ->  Positional = Words, Options = []
    ;   word_options(Style, Word, Options, More, Words, Rest)
    ->  split(Rest, Style, Mixed, Positional, More)
    ;   Mixed == true
    ->  Positional = [Word|Others], split(Words, Style, Mixed, Others, Options)
    ;   Positional = [Word|Words], Options = []
    ).

% The options that one word gives, as a difference list. The grammar is over the later words.
word_options(untyped, Word, [Option|More], More) -->
    { atom_concat(--, Body, Word), untyped_option(Body, Name, Value), Option =.. [Name, Value] }.
word_options(typed(Module), Word, Options, More) -->
    (   { atom_concat(--, Body, Word) }
    ->  { Options = [Option|More] }, long_option(Body, Module, Option)
    ;   { atom_chars(Word, [-, Letter|Letters]) },
        short_options([Letter|Letters], Module, Options, More)
    ).

untyped_option(Body, Name, Value) :-
    (   assignment(Body, Name, Text)
    ->  (   atom_number(Text, Number) -> Value = Number ; Value = Text )
    ;   atom_concat('no-', Flag, Body)
    ->  flag_name(Flag, Name), Value = false
    ;   flag_name(Body, Name), Value = true
    ).

assignment(Body, Name, Text) :-
    once(sub_atom(Body, Before, 1, After, =)),
    sub_atom(Body, 0, Before, _, Flag),
    sub_atom(Body, _, After, 0, Text),
    flag_name(Flag, Name).

flag_name(Flag, Name) :- atomic_list_concat(Parts, -, Flag), atomic_list_concat(Parts, '_', Name).

long_option(Body, Module, Option) -->
    (   { assignment(Body, Flag, Text) }
    ->  { known_flag(Module, Flag, Name, Type), checked(Type, Body, Text, Value) }
    ;   { flag_name(Body, Flag), negated_flag(Module, Flag, Name, Opposite) }
    ->  { Value = Opposite }
    ;   { flag_name(Body, Flag), known_flag(Module, Flag, Name, Type) },
        flag_value(Flag, Type, Value)
    ),
    { Option =.. [Name, Value] }.

negated_flag(Module, Flag, Name, Value) :-
    \+ described(Module, opt_type(Flag, _, _)),
    member(Prefix, [no_, no]),
    atom_concat(Prefix, Positive, Flag),
    described(Module, opt_type(Positive, Name, Type)),
    switch(Type, On),
    (   On == true -> Value = false ; Value = true ).

short_options([], _, More, More) --> [].
short_options([Flag|Letters], Module, [Option|Options], More) -->
    { known_flag(Module, Flag, Name, Type) },
    (   { Letters == [] ; switch(Type, _) }
    ->  flag_value(Flag, Type, Value), short_options(Letters, Module, Options, More)
    ;   { atom_chars(Text, Letters), checked(Type, Flag, Text, Value), Options = More }
    ),
    { Option =.. [Name, Value] }.

known_flag(Module, Flag, Name, Type) :-
    (   described(Module, opt_type(Flag, Name, Type)) -> true
    ;   help_flag(Flag) -> argv_usage(Module:debug), halt(0)
    ;   mistake(unknown_option(Module:Flag))
    ).

help_flag(h).
help_flag(?).
help_flag(help).

flag_value(Flag, Type, Value) -->
    (   { switch(Type, On) } -> { Value = On }
    ;   [Text] -> { checked(Type, Flag, Text, Value) }
    ;   { mistake(missing_value(Flag, Type)) }
    ).

switch(boolean, true).
switch(boolean(On), On).

checked(Type, Flag, Text, Value) :-
    (   converted(Type, Text, Found) -> Value = Found ; mistake(value_type(Flag, Type, Text)) ).

converted('|'(First, Second), Text, Value) :-
    (   converted(First, Text, Value) ; converted(Second, Text, Value) ).
converted(boolean, Text, Value) :-
    downcase_atom(Text, Word),
    (   memberchk(Word, [true, on, yes, '1']) -> Value = true
    ;   memberchk(Word, [false, off, no, '0']), Value = false
    ).
converted(boolean(_), Text, Value) :- converted(boolean, Text, Value).
converted(number, Text, Value) :- atom_number(Text, Value).
converted(integer, Text, Value) :- atom_number(Text, Value), integer(Value).
converted(float, Text, Value) :- atom_number(Text, Number), Value is float(Number).
converted(nonneg, Text, Value) :- converted(integer, Text, Value), Value >= 0.
converted(natural, Text, Value) :- converted(integer, Text, Value), Value > 0.
converted(between(Low, High), Text, Value) :-
    (   integer(Low), integer(High) -> Type = integer ; Type = float ),
    converted(Type, Text, Value),
    Value >= Low, Value =< High.
converted(atom, Text, Text).
converted(oneof(Choices), Text, Text) :- memberchk(Text, Choices).
converted(string, Text, Value) :- atom_string(Text, Value).
converted(term, Text, Value) :- term_string(Value, Text).
converted(term(Options), Text, Value) :- term_string(Value, Text, Options).
converted(file, Text, Text).
converted(file(Mode), Text, Text) :-
    (   ( Text == (-) ; access_file(Text, Mode) ) -> true ; mistake(access_file(Text, Mode)) ).
converted(directory, Text, Text).
converted(directory(Mode), Text, Text) :- converted(file(Mode), Text, Text).

mistake(Mistake) :- throw(error(opt_error(Mistake), _)).

prolog:message(error(opt_error(Mistake), _)) --> { nonvar(Mistake) }, wording(Mistake).

wording(unknown_option(_:Flag)) -->
    { spelling(Flag, Text) }, ['Unknown option ~w (-h lists the options)'-[Text]].
wording(missing_value(Flag, Type)) -->
    { spelling(Flag, Text) }, ['The option ~w needs a value of type ~q'-[Text, Type]].
wording(value_type(Flag, Type, Found)) -->
    { spelling(Flag, Text) }, ['The option ~w needs type ~q, but has ~w'-[Text, Type, Found]].
wording(access_file(File, Mode)) --> ['Cannot ~w the file ~w'-[Mode, File]].

spelling(Flag, Text) :-
    (   atom_length(Flag, 1) -> atom_concat(-, Flag, Text) ; atom_concat(--, Flag, Text) ).

%!  argv_usage(:Kind) is det.
%   Prints the usage message of the calling module to standard error.
argv_usage(Module:_) :-
    forall(help(Module, help(header), Header), format(user_error, '~w~n~n', [Header])),
    (   help(Module, help(usage), Usage) -> true ; Usage = ' [options]' ),
    script_name(Script),
    format(user_error, 'Usage: ~w~w~n~nOptions:~n', [Script, Usage]),
    findall(Flags-Help, usage_line(Module, Flags, Help), Lines),
    aggregate_all(max(Length+2), ( member(Flags-_, Lines), atom_length(Flags, Length) ), Column),
    forall(member(Flags-Help, Lines), format(user_error, '~w~t~*|~w~n', [Flags, Column, Help])),
    forall(help(Module, help(footer), Footer), format(user_error, '~n~w~n', [Footer])).

script_name(Script) :-
    (   current_prolog_flag(associated_file, File)
    ->  file_base_name(File, Name), atom_concat('pylog ', Name, Script)
    ;   Script = pylog
    ).

usage_line(_, '-h, -?, --help', 'Show this message').
usage_line(Module, Flags, Help) :-
    distinct(Name, described(Module, opt_type(_, Name, _))),
    findall(Form, flag_form(Module, Name, Form), Forms),
    atomic_list_concat(Forms, ', ', Flags),
    (   help(Module, Name, Help) -> true ; Help = '' ).

flag_form(Module, Name, Form) :-
    described(Module, opt_type(Flag, Name, Type)),
    spelling(Flag, Text),
    (   switch(Type, _)
    ->  Form = Text
    ;   placeholder(Module, Name, Type, Placeholder),
        (   atom_length(Flag, 1) -> Gap = ' ' ; Gap = (=) ),
        atomic_list_concat([Text, Gap, Placeholder], Form)
    ).

placeholder(Module, Name, Type, Text) :-
    (   described(Module, opt_meta(Name, Text)) -> true
    ;   Type = oneof(Choices) -> atomic_list_concat(Choices, '|', Text)
    ;   Type = '|'(_, _) -> Text = 'VALUE'
    ;   functor(Type, Kind, _), upcase_atom(Kind, Text)
    ).

% Help is a text, or message lines.
help(Module, Name, Text) :-
    described(Module, opt_help(Name, Help)),
    (   is_list(Help)
    ->  with_output_to(string(Lines), print_message_lines(current_output, '', Help)),
        split_string(Lines, "", "\n", [Text])
    ;   Text = Help
    ).

described(Module, Fact) :- current_predicate(_, Module:Fact), Module:Fact.

%!  cli_parse_debug_options(+Options0, -Options) is det.
%   Acts on the options debug(Topics), spy(Predicates), gspy(Predicates) and interactive(true).
%   Options are the others.
cli_parse_debug_options(Options0, Options) :- exclude(debug_option, Options0, Options).

debug_option(debug(Text)) :- forall(listed_term(Text, Topic), debug(Topic)).
debug_option(spy(Text)) :- forall(listed_term(Text, Predicate), spy(user:Predicate)).
debug_option(gspy(Text)) :- debug_option(spy(Text)).
debug_option(interactive(On)) :- ( On == true -> cli_enable_development_system ; true ).

listed_term(Text, Term) :-
    format(string(List), '[~w]', [Text]),
    term_string(Terms, List),
    member(Term, Terms).

%!  cli_enable_development_system is det.
%   Makes main/0 enter the toplevel when it is done.
cli_enable_development_system :- assertz(interactive).

%!  cli_debug_opt_type(?Flag, ?Name, ?Type) is nondet.
%   The options of cli_parse_debug_options/2, for opt_type/3.
cli_debug_opt_type(debug, debug, string).
cli_debug_opt_type(spy, spy, string).
cli_debug_opt_type(gspy, gspy, string).
cli_debug_opt_type(interactive, interactive, boolean).

%!  cli_debug_opt_help(?Name, ?Text) is nondet.
%   The same options, for opt_help/2.
cli_debug_opt_help(debug, "Switch on these debug topics").
cli_debug_opt_help(spy, "Set a spy point on these predicates").
cli_debug_opt_help(gspy, "The same as --spy").
cli_debug_opt_help(interactive, "Enter the toplevel afterwards").

%!  cli_debug_opt_meta(?Name, ?Placeholder) is nondet.
%   The same options, for opt_meta/2.
cli_debug_opt_meta(debug, 'TOPICS').
cli_debug_opt_meta(spy, 'PREDICATES').
cli_debug_opt_meta(gspy, 'PREDICATES').
