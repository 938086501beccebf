/*  Names from Quintus Prolog.
*/

:- module(quintus,
          [ abs/2, acos/2, asin/2, atan/2, atan2/3, atom_char/2, ceiling/2, compile/1, cos/2,
            date/1, floor/2, genarg/3, log/2, log10/2, midstring/3, midstring/4, midstring/5,
            midstring/6, (mode)/1, no_style_check/1, on_exception/3, pow/3, prolog_flag/2,
            raise_exception/1, round/2, sign/2, simple/1, sin/2, skip_line/0, skip_line/1,
            sqrt/2, stream_position/3, tan/2, unix/1
          ]).

:- meta_predicate
    compile(:),
    on_exception(+, 0, 0).

%!  abs(+X, -Y) is det.
%!  acos(+X, -Y) is det.
%!  asin(+X, -Y) is det.
%!  atan(+X, -Y) is det.
%!  atan2(+X, +Y, -Z) is det.
%!  ceiling(+X, -Y) is det.
%!  cos(+X, -Y) is det.
%!  floor(+X, -Y) is det.
%!  log(+X, -Y) is det.
%!  log10(+X, -Y) is det.
%!  pow(+X, +Y, -Z) is det.
%!  round(+X, -Y) is det.
%!  sign(+X, -Y) is det.
%!  sin(+X, -Y) is det.
%!  sqrt(+X, -Y) is det.
%!  tan(+X, -Y) is det.
%
%   The last argument is the value of the arithmetic function of the same name.

abs(X, Y) :- Y is abs(X).
acos(X, Y) :- Y is acos(X).
asin(X, Y) :- Y is asin(X).
atan(X, Y) :- Y is atan(X).
atan2(X, Y, Z) :- Z is atan2(X, Y).
ceiling(X, Y) :- Y is ceiling(X).
cos(X, Y) :- Y is cos(X).
floor(X, Y) :- Y is floor(X).
log(X, Y) :- Y is log(X).
log10(X, Y) :- Y is log10(X).
pow(X, Y, Z) :- Z is X ** Y.
round(X, Y) :- Y is round(X).
sign(X, Y) :- Y is sign(X).
sin(X, Y) :- Y is sin(X).
sqrt(X, Y) :- Y is sqrt(X).
tan(X, Y) :- Y is tan(X).

%!  atom_char(?Char, ?Code) is det.
%
%   The same as char_code/2.

atom_char(Char, Code) :-
    char_code(Char, Code).

%!  compile(:Files) is det.
%
%   The same as consult/1.

compile(Files) :-
    consult(Files).

%!  date(-Date) is det.
%
%   Date is today, as `date(Year, Month, Day)`.

date(Date) :-
    get_time(Now),
    stamp_date_time(Now, DateTime, local),
    date_time_value(date, DateTime, Date).

%!  genarg(?Position, +Term, ?Argument) is nondet.
%
%   The same as arg/3.

genarg(Position, Term, Argument) :-
    arg(Position, Term, Argument).

%!  midstring(?ABC, ?B, ?AC) is nondet.
%!  midstring(?ABC, ?B, ?AC, ?LengthA) is nondet.
%!  midstring(?ABC, ?B, ?AC, ?LengthA, ?LengthB) is nondet.
%!  midstring(?ABC, ?B, ?AC, ?LengthA, ?LengthB, ?LengthC) is nondet.
%
%   B is a part of the atom ABC, and AC is what is left without it.
%
%       ?- midstring(abcd, B, AC, 1, 2).
%       B = bc, AC = ad.

midstring(ABC, B, AC) :-
    midstring(ABC, B, AC, _, _, _).

midstring(ABC, B, AC, LengthA) :-
    midstring(ABC, B, AC, LengthA, _, _).

midstring(ABC, B, AC, LengthA, LengthB) :-
    midstring(ABC, B, AC, LengthA, LengthB, _).

midstring(ABC, B, AC, LengthA, LengthB, LengthC) :-
    (   var(ABC)
    ->  sub_atom(AC, 0, LengthA, LengthC, A),
        sub_atom(AC, LengthA, LengthC, 0, C),
        atom_length(B, LengthB),
        atomic_list_concat([A, B, C], ABC)
    ;   sub_atom(ABC, LengthA, LengthB, LengthC, B),
        sub_atom(ABC, 0, LengthA, _, A),
        sub_atom(ABC, _, LengthC, 0, C),
        atom_concat(A, C, AC)
    ).

%!  mode(+Declaration) is det.
%
%   Accepts a mode declaration, which has no effect.

mode(_).

%!  no_style_check(+Style) is det.
%
%   Turns off a warning of style_check/1. `single_var` stands for `singleton`.

no_style_check(Style) :-
    (   Style == single_var
    ->  style_check(-singleton)
    ;   style_check(-Style)
    ).

%!  on_exception(?Catcher, :Goal, :Recovery) is nondet.
%!  raise_exception(+Ball) is det.
%
%   The same as catch/3 and throw/1.

on_exception(Catcher, Goal, Recovery) :-
    catch(Goal, Catcher, Recovery).

raise_exception(Ball) :-
    throw(Ball).

%!  prolog_flag(?Flag, ?Value) is nondet.
%
%   The same as current_prolog_flag/2.

prolog_flag(Flag, Value) :-
    current_prolog_flag(Flag, Value).

%!  simple(@Term) is semidet.
%
%   Term is not compound.

simple(Term) :-
    \+ compound(Term).

%!  skip_line is det.
%!  skip_line(+Stream) is det.
%
%   Reads past the end of the line.

skip_line :-
    skip(0'\n).

skip_line(Stream) :-
    skip(Stream, 0'\n).

%!  stream_position(+Stream, -Old, +New) is det.
%
%   Gets and sets the position of a stream.

stream_position(Stream, Old, New) :-
    stream_property(Stream, position(Old)),
    (   Old == New
    ->  true
    ;   set_stream_position(Stream, New)
    ).

%!  unix(+Request) is semidet.
%
%   Request is `system(Command)`, `shell(Command)`, `access(File, 0)`, `cd`, `cd(Folder)`,
%   `args(Atoms)` or `argv(Arguments)`, where those that look like numbers are numbers.

unix(Request) :-
    must_be(nonvar, Request),
    unix_request(Request).

unix_request(system(Command)) :-
    shell(Command).
unix_request(shell(Command)) :-
    shell(Command).
unix_request(access(File, 0)) :-
    access_file(File, read).
unix_request(cd) :-
    expand_file_name(~, [Home]),
    working_directory(_, Home).
unix_request(cd(Folder)) :-
    working_directory(_, Folder).
unix_request(args(Atoms)) :-
    current_prolog_flag(os_argv, Atoms).
unix_request(argv(Arguments)) :-
    current_prolog_flag(os_argv, Atoms),
    maplist(number_or_atom, Atoms, Arguments).

number_or_atom(Atom, Value) :-
    name(Atom, Codes),
    name(Value0, Codes),
    Value = Value0.
