:- module(record, [(record)/1, current_record/2, op(1150, fx, record)]).

:- meta_predicate record(:), current_record(?, :).
:- dynamic declared/3.

%!  record(:Declarations) is det.
%   A directive that defines predicates for a term with named fields. A field is `Name`,
%   `Name:Type`, or either with `=Default`. For `point(x, y)` these are default_point/1,
%   is_point/1, make_point/2,3, point_data/3, set_point_field/3 and set_point_fields/3,4, and for
%   each field point_x/2, set_x_of_point/2,3 and nb_set_x_of_point/2.
%
%       :- record point(x:integer=0, y:integer=0).
record(Module:Declarations) :-
    comma_list(Declarations, Each),
    maplist(declare(Module), Each).

%!  current_record(?Name, :Declaration) is nondet.
%   The module has declared a record of this name.
current_record(Name, Module:Declaration) :- declared(Name, Module, Declaration).

declare(Module, Declaration) :-
    must_be(compound, Declaration),
    Declaration =.. [Name|Specs],
    foldl(field, Specs, Fields, 1, _),
    length(Fields, Arity),
    findall(Module:Clause, definition(Name/Arity, Fields, Clause), Clauses),
    compile_aux_clauses(Clauses),
    retractall(declared(Name, Module, _)),
    assertz(declared(Name, Module, Declaration)).

field(Spec, field(Position, Name, Type, Default), Position, Next) :-
    Next is Position + 1,
    (   nonvar(Spec), Spec = (Typed=Default) -> true ; Typed = Spec ),
    (   nonvar(Typed), Typed = Name:Type -> true ; Name = Typed, Type = any ),
    must_be(atom, Name).

definition(Name/_, Fields, Head) :-
    maplist(arg(4), Fields, Defaults),
    Record =.. [Name|Defaults],
    goal([default_, Name], [Record], Head).
definition(Name/Arity, Fields, (Head :- nonvar(Term), Term = Record, Tests)) :-
    functor(Record, Name, Arity),
    foldl(type_test(Record), Fields, true, Tests),
    goal([is_, Name], [Term], Head).
definition(Name/_, _, Clause) :-
    list_definition(Name, Clause).
definition(Name/Arity, Fields, Clause) :-
    member(Kind, [get, data, set, set_field, setarg, nb_setarg]),
    member(field(Position, Field, Type, _), Fields),
    functor(Old, Name, Arity),
    Old =.. [_|Values],
    nth1(Position, Values, Value, Others),
    nth1(Position, NewValues, NewValue, Others),
    New =.. [Name|NewValues],
    (   Type == any -> Check = true ; Check = must_be(Type, NewValue) ),
    accessor(Kind, Name, Field, Position, Old-Value, New-NewValue, Check, Clause).

type_test(Record, field(Position, _, Type, _), Tests0, Tests) :-
    arg(Position, Record, Value),
    (   Type == any -> Test = true ; Test = is_of_type(Type, Value) ),
    mkconj(Tests0, Test, Tests).

accessor(get, Name, Field, _, Old-Value, _, _, Head) :-
    goal([Name, '_', Field], [Old, Value], Head).
accessor(data, Name, Field, _, Old-Value, _, _, Head) :-
    goal([Name, '_data'], [Field, Old, Value], Head).
accessor(set, Name, Field, _, Old-_, New-Value, Check, (Head :- Check)) :-
    goal([set_, Field, '_of_', Name], [Value, Old, New], Head).
accessor(set_field, Name, Field, _, Old-_, New-Value, Check, (Head :- Check)) :-
    Setting =.. [Field, Value],
    goal([set_, Name, '_field'], [Setting, Old, New], Head).
accessor(setarg, Name, Field, Position, _, _-Value, Check, (Head :- Check, Change)) :-
    Change = setarg(Position, Record, Value),
    goal([set_, Field, '_of_', Name], [Value, Record], Head).
accessor(nb_setarg, Name, Field, Position, _, _-Value, Check, (Head :- Check, Change)) :-
    Change = nb_setarg(Position, Record, Value),
    goal([nb_set_, Field, '_of_', Name], [Value, Record], Head).

% The predicates that take a list of Field(Value).
list_definition(Name, (Head :- Make)) :-
    goal([make_, Name], [Settings, Record], Head),
    goal([make_, Name], [Settings, Record, []], Make).
list_definition(Name, (Head :- Default, Set)) :-
    goal([make_, Name], [Settings, Record, Unknown], Head),
    goal([default_, Name], [Old], Default),
    goal([set_, Name, '_fields'], [Settings, Old, Record, Unknown], Set).
list_definition(Name, (Head :- Set)) :-
    goal([set_, Name, '_fields'], [Settings, Old, New], Head),
    goal([set_, Name, '_fields'], [Settings, Old, New, []], Set).
list_definition(Name, Head) :-
    goal([set_, Name, '_fields'], [[], Record, Record, []], Head).
list_definition(Name, (Head :- Step, Rest)) :-
    goal([set_, Name, '_fields'], [[Setting|Settings], Old, New, Unknown], Head),
    goal([set_, Name, '_field'], [Setting, Old, Next], Set),
    Step = ( Set -> Unknown = Others ; Next = Old, Unknown = [Setting|Others] ),
    goal([set_, Name, '_fields'], [Settings, Next, New, Others], Rest).

goal(NameParts, Arguments, Goal) :-
    atomic_list_concat(NameParts, Name),
    Goal =.. [Name|Arguments].
