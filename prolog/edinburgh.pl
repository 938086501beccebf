/*  Names from DEC-10 Prolog and C-Prolog.
*/

:- module(edinburgh, [display/1, display/2, fileerrors/2, reconsult/1, unknown/2]).

:- meta_predicate
    reconsult(:),
    unknown(:, :).

%!  display(+Term) is det.
%!  display(+Stream, +Term) is det.
%
%   Writes Term, quoted and without operators.

display(Term) :-
    current_output(Stream),
    display(Stream, Term).

display(Stream, Term) :-
    write_term(Stream, Term, [quoted(true), ignore_ops(true), no_lists(true)]).

%!  unknown(-Old, +New) is semidet.
%
%   Gets and sets what a call to an undefined predicate does: `trace` is an error, `fail` fails.

unknown(QualifiedOld, QualifiedNew) :-
    strip_module(QualifiedOld, Module, Old),
    strip_module(QualifiedNew, _, New),
    current_prolog_flag(Module:unknown, Before),
    unknown_flag(Old, Before),
    unknown_flag(New, After),
    !,
    set_prolog_flag(Module:unknown, After).

unknown_flag(trace, error).
unknown_flag(warning, warning).
unknown_flag(fail, fail).

%!  reconsult(:Files) is det.
%
%   The same as consult/1.

reconsult(Files) :-
    consult(Files).

%!  fileerrors(-Old, +New) is det.
%
%   Gets and sets the flag `fileerrors`.

fileerrors(Old, New) :-
    (   current_prolog_flag(fileerrors, Value)
    ->  Old = Value
    ;   Old = true
    ),
    create_prolog_flag(fileerrors, New, [type(boolean)]).
