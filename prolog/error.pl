:- module(error,
          [ current_type/3, domain_error/2, existence_error/2, existence_error/3,
            instantiation_error/1, is_of_type/2, must_be/2, permission_error/3,
            representation_error/1, resource_error/1, syntax_error/1, type_error/2,
            uninstantiation_error/1
          ]).

% Raising the standard errors, and checking types.
% A program defines a type of its own by adding a clause to error:has_type/2.

:- multifile has_type/2.

%!  type_error(+Type, @Culprit).
%   Raises the error for a term of the wrong type.
type_error(Type, Culprit) :- throw(error(type_error(Type, Culprit), _)).

%!  domain_error(+Domain, @Culprit).
%   Raises the error for a term of the right type and the wrong value.
domain_error(Domain, Culprit) :- throw(error(domain_error(Domain, Culprit), _)).

%!  existence_error(+Kind, @Culprit).
%!  existence_error(+Kind, @Culprit, +Place).
%   Raises the error for something that does not exist, or not in Place.
existence_error(Kind, Culprit) :- throw(error(existence_error(Kind, Culprit), _)).
existence_error(Kind, Culprit, Place) :- throw(error(existence_error(Kind, Culprit, Place), _)).

%!  permission_error(+Action, +Kind, @Culprit).
%   Raises the error for an action that is not allowed.
permission_error(Action, Kind, Culprit) :-
    throw(error(permission_error(Action, Kind, Culprit), _)).

%!  instantiation_error(@Culprit).
%   Raises the error for a term that is not bound enough.
instantiation_error(_) :- throw(error(instantiation_error, _)).

%!  uninstantiation_error(@Culprit).
%   Raises the error for a term that should be unbound.
uninstantiation_error(Culprit) :- throw(error(uninstantiation_error(Culprit), _)).

%!  representation_error(+Limit).
%   Raises the error for a value beyond a limit of the system.
representation_error(Limit) :- throw(error(representation_error(Limit), _)).

%!  resource_error(+Resource).
%   Raises the error for a resource that has run out.
resource_error(Resource) :- throw(error(resource_error(Resource), _)).

%!  syntax_error(+Reason).
%   Raises the error for text that cannot be read.
syntax_error(Reason) :- throw(error(syntax_error(Reason), _)).

%!  must_be(+Type, @X) is det.
%   Raises the fitting error unless X is of Type.
%
%       ?- must_be(list(positive_integer), [1,2]).
must_be(Type, X) :-
    (   is_of_type(Type, X) -> true ; reject(Type, X) ).

%!  is_of_type(+Type, @X) is semidet.
%   X is of Type.
is_of_type(Type, X) :-
    (   var(Type) -> instantiation_error(Type) ; has_type(Type, X) ).

%!  current_type(?Type, @X, -Test) is nondet.
%   Type is a known type, and Test is the goal that checks X for it.
current_type(Type, X, Test) :- clause(has_type(Type, X), Test).

reject(var, X) :- !, uninstantiation_error(X).
reject(cyclic, X) :- !, domain_error(cyclic_term, X).
reject(acyclic, X) :- !, domain_error(acyclic_term, X).
reject(chars, X) :- !, reject(list(char), X).
reject(codes, X) :- !, reject(list(code), X).
reject(list_or_partial_list, X) :- !, type_error(list, X).
reject(list(Type), X) :- is_list(X), !, all_must_be(X, Type).
reject(Type, _) :- \+ current_type(Type, _, _), !, existence_error(type, Type).
reject(Type, X) :- too_unbound(Type, X), !, instantiation_error(X).
reject(Type, X) :- type_error(Type, X).

all_must_be([], _).
all_must_be([X|Xs], Type) :- must_be(Type, X), all_must_be(Xs, Type).

too_unbound(_, X) :- var(X).
too_unbound(list, X) :- list_end(X, End), var(End).
too_unbound(list(_), X) :- too_unbound(list, X).
too_unbound(Type, X) :-
    memberchk(Type, [ground, oneof(_), rational, stream, string, text]),
    \+ ground(X).

has_type(any, _).
has_type(acyclic, X) :- acyclic_term(X).
has_type(atom, X) :- atom(X).
has_type(atomic, X) :- atomic(X).
has_type(between(Low, High), X) :- is_between(Low, High, X).
has_type(boolean, X) :- ( X == true -> true ; X == false ).
has_type(callable, X) :- callable(X).
has_type(char, X) :- atom(X), atom_length(X, 1).
has_type(chars, X) :- has_type(list(char), X).
has_type(code, X) :- integer(X), X >= 0, X =< 0x10ffff.
has_type(codes, X) :- has_type(list(code), X).
has_type(compound, X) :- compound(X).
has_type(compound(Shape), X) :- has_shape(Shape, X).
has_type(constant, X) :- atomic(X).
has_type(cyclic, X) :- cyclic_term(X).
has_type(dict, _) :- fail.
has_type(encoding, X) :-
    memberchk(X, [octet, ascii, iso_latin_1, text, utf8, unicode_be, unicode_le, wchar_t]).
has_type(float, X) :- float(X).
has_type(ground, X) :- ground(X).
has_type(integer, X) :- integer(X).
has_type(list, X) :- is_list(X).
has_type(list(Type), X) :- is_list(X), all_of_type(X, Type).
has_type(list_or_partial_list, X) :- list_end(X, End), ( var(End) -> true ; End == [] ).
has_type(list_or_partial_list(Type), X) :- has_type(list_or_partial_list, X), all_of_type(X, Type).
has_type(negative_integer, X) :- integer(X), X < 0.
has_type(nonneg, X) :- integer(X), X >= 0.
has_type(nonvar, X) :- nonvar(X).
has_type(number, X) :- number(X).
has_type(oneof(Choices), X) :- ground(X), \+ \+ memberchk(X, Choices).
has_type(pair, X) :- nonvar(X), X = _-_.
has_type(positive_integer, X) :- integer(X), X > 0.
has_type(proper_list, X) :- is_list(X).
has_type(rational, X) :- rational(X).
has_type(stream, X) :- is_stream(X).
has_type(string, X) :- string(X).
has_type(symbol, X) :- atom(X).
has_type(text, X) :- once(( atom(X) ; string(X) ; has_type(chars, X) ; has_type(codes, X) )).
has_type(type, X) :- ground(X), \+ \+ current_type(X, _, _).
has_type(var, X) :- var(X).
has_type((Type1, Type2), X) :- is_of_type(Type1, X), is_of_type(Type2, X).
has_type((Type1 ; Type2), X) :- ( is_of_type(Type1, X) -> true ; is_of_type(Type2, X) ).
has_type(\Type, X) :- \+ is_of_type(Type, X).

list_end(List, End) :- '$skip_list'(_, List, End).

all_of_type(List, Type) :-
    (   nonvar(List), List = [X|Xs] -> is_of_type(Type, X), all_of_type(Xs, Type) ; true ).

is_between(Low, High, X) :-
    (   integer(Low), ( High == inf ; High == infinite ) -> integer(X), X >= Low
    ;   integer(Low), integer(High) -> integer(X), X >= Low, X =< High
    ;   number(X), X >= Low, X =< High
    ).

has_shape(Shape, X) :-
    compound(X),
    compound_name_arguments(Shape, Name, Types),
    compound_name_arguments(X, Name, Arguments),
    maplist(is_of_type, Types, Arguments).
