:- module(strings,
          [ dedent_lines/3, indent_lines/3, indent_lines/4, interpolate_string/4, string_lines/2
          ]).

% Text of several lines, and templates. The work of dedenting is in builtins/library/strings.py.

:- use_module(library(dcg/basics), [prolog_var_name//1, string_without//2]).

:- meta_predicate indent_lines(1, +, +, -), interpolate_string(:, -, +, +).

%!  string_lines(?String, ?Lines) is det.
%   Lines are the lines of String, without their newlines.
%
%       ?- string_lines("a\nb\n", Lines).
%       Lines = ["a","b"].
string_lines(String, Lines) :-
    (   var(String)
    ->  must_be(list, Lines),
        append(Lines, [""], Parts),
        join_lines(Parts, String)
    ;   split_string(String, "\n", "", Parts),
        (   append(Whole, [""], Parts) -> Lines = Whole ; Lines = Parts )
    ).

join_lines(Lines, String) :- atomic_list_concat(Lines, '\n', Atom), atom_string(Atom, String).

%!  dedent_lines(+In, -Out, +Options) is det.
%   Out is In without the margin that its lines share. The options are `chars(Text)`, the
%   characters that a margin consists of, and `tab(Width)`, to compare margins by their width.
dedent_lines(In, Out, Options) :-
    option(chars(Chars), Options, " \t"),
    option(tab(Width), Options, 0),
    dedented(In, Chars, Width, Out).

%!  indent_lines(+Prefix, +In, -Out) is det.
%   Out is In with Prefix before each line that is not blank.
indent_lines(Prefix, In, Out) :- indent_lines(has_text, Prefix, In, Out).

has_text(Line) :- \+ split_string(Line, "", " \t", [""]).

%!  indent_lines(:Filter, +Prefix, +In, -Out) is det.
%   Out is In with Prefix before each line for which Filter succeeds.
indent_lines(Filter, Prefix, In, Out) :-
    split_string(In, "\n", "", Lines),
    indented(Lines, Filter, Prefix, Indented),
    join_lines(Indented, Out).

indented([], _, _, []).
indented([Line|Lines], Filter, Prefix, [New|News]) :-
    (   [Line|Lines] \== [""], call(Filter, Line)
    ->  string_concat(Prefix, Line, New)
    ;   New = Line
    ),
    indented(Lines, Filter, Prefix, News).

%!  interpolate_string(:In, -Out, +Map, +Options) is det.
%   Out is In with each `{Name}` or `{Name,Default}` replaced from Map, a list of Name=Value.
%   A name is spelled as a variable. With `goals(true)`, `{@Goal}` is replaced by Goal's output.
%
%       ?- interpolate_string("Hello {Who}", Out, ['Who'=world], []).
%       Out = "Hello world".
interpolate_string(Module:In, Out, Map, Options) :-
    string_codes(In, Codes),
    option(goals(Goals), Options, false),
    with_output_to(string(Out), write_template(Module, Map, Goals, Codes, [])).

write_template(Module, Map, Goals) -->
    (   "{", field(Goals, Field), "}"
    ->  { write_field(Field, Module, Map) }, write_template(Module, Map, Goals)
    ;   [Code]
    ->  { put_code(Code) }, write_template(Module, Map, Goals)
    ;   []
    ).

field(true, goal(Codes)) --> "@", string_without(`}`, Codes).
field(_, name(Name, Default)) -->
    prolog_var_name(Name),
    (   "," -> string_without(`}`, Default) ; { Default = none } ).

write_field(goal(Codes), Module, _) :-
    term_string(Goal, Codes, [module(Module)]),
    once(Module:Goal).
write_field(name(Name, Default), _, Map) :-
    (   memberchk(Name=Value, Map) -> write(Value)
    ;   Default \== none -> format('~s', [Default])
    ;   existence_error(template_var, Name)
    ).
