:- module(schema,
          [ op(1150, fx, entity), op(700, xfx, of_type), op(200, xfy, ::),
            entity_fields/2, check_entity/1, of_type/2
          ]).
:- use_module(library(error)).
:- use_module(library(lists), [nth1/3]).
:- use_module(library(apply)).

/** <module> Typed entities

`:- entity point(x::integer, y::integer)` defines point_x/2, set_point_x/3 and
so on, and has calls to the accessors unfolded where they stand.
*/

:- multifile entity_fields/2, accessor/3, error:has_type/2.

error:has_type(money, X) :- rational(X).
error:has_type(day, date(Y, M, D)) :-
    integer(Y), between(1, 12, M), between(1, 31, D).

Value of_type Type :- is_of_type(Type, Value).

check_entity(Term) :-
    compound_name_arguments(Term, Name, Values),
    (   entity_fields(Name, Fields)
    ->  maplist(check_field, Fields, Values)
    ;   existence_error(entity, Name)
    ).

check_field(_::Type, Value) :- must_be(Type, Value).

entity_clauses(Spec) -->
    { Spec =.. [Name|Fields],
      length(Fields, Arity),
      findall(I-F, nth1(I, Fields, F::_), Numbered)
    },
    [ schema:entity_fields(Name, Fields) ],
    foldl(field_clauses(Name/Arity), Numbered).

field_clauses(Name/Arity, I-Field) -->
    { functor(Term, Name, Arity),
      arg(I, Term, Value),
      atomic_list_concat([Name, Field], '_', Get),
      atom_concat(set_, Get, Set),
      Getter =.. [Get, Term, Value],
      Term =.. [_|Old],
      nth1(I, Old, _, Rest),
      nth1(I, New, NewValue, Rest),
      Changed =.. [Name|New],
      Setter =.. [Set, NewValue, Term, Changed]
    },
    [ Getter, Setter, schema:accessor(Get, Term, Value) ].

:- multifile user:term_expansion/2, user:goal_expansion/2.
:- dynamic user:term_expansion/2, user:goal_expansion/2.

user:term_expansion((:- entity Spec), Clauses) :-
    phrase(entity_clauses(Spec), Clauses).

user:goal_expansion(Goal, (Record = Term, Out = Value)) :-
    compound(Goal),
    Goal =.. [Get, Record, Out],
    accessor(Get, Term, Value).
