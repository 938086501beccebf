:- module(coinduction, [(coinductive)/1, op(1150, fx, coinductive)]).

% Predicates that hold of infinite terms.

:- meta_predicate coinductive(:).
:- dynamic declared/3.

%!  coinductive(:Indicators) is det.
%   A directive. A call of one of these predicates succeeds if it unifies with a call that it is
%   part of, and uses the clauses only if there is none.
coinductive(Module:Indicators) :-
    (   source_location(_, _)
    ->  comma_list(Indicators, Each),
        maplist(declare(Module), Each)
    ;   throw(error(context_error(nodirective, coinductive(Indicators)), _))
    ).

declare(Module, Indicator) :-
    pi_head(Indicator, Head),
    Head =.. [Name|Arguments],
    atom_concat('$coinductive ', Name, Hidden),
    Inner =.. [Hidden|Arguments],
    retractall(declared(Head, Module, _)),
    compile_aux_clauses([Module:(Head :- coinduction:assuming(Module:Head, Module:Inner))]),
    assertz(declared(Head, Module, Inner)).

assuming(Goal, Clauses) :-
    ( nb_current('$coinduction', Open) -> true ; Open = [] ),
    (   member(Goal, Open)
    *-> true
    ;   b_setval('$coinduction', [Goal|Open]),
        call(Clauses),
        b_setval('$coinduction', Open)
    ).

:- multifile system:term_expansion/2.
system:term_expansion(Clause, Renamed) :-
    (   Clause = (Head :- Body)
    ->  Renamed = (Inner :- Body)
    ;   Head-Inner = Clause-Renamed
    ),
    callable(Head),
    prolog_load_context(module, Module),
    declared(Head, Module, Inner).
