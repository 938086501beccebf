% Runs one conformance case, and gives its result in the form in which the cases were recorded.

:- module(iso, [iso_setup/1, iso_event/3]).

iso_setup(Text) :-
    ignore(catch((term_to_atom(Goal, Text), user:Goal), _, true)).

%!  iso_event(+Text, -Kind, -Value) is nondet.
%   An `answer` for each solution of the first term in Text, and then any `error` or `ball`.

iso_event(Text, Kind, Value) :-
    catch(answer(Text, Kind, Value), Ball, raised(Ball, Kind, Value)).

answer(Text, answer, Pairs) :-
    open_string(Text, In),
    read_term(In, Goal, [variable_names(Bindings), module(user)]),
    user:Goal,
    findall(Shown, shown(Bindings, Shown), [Pairs]).

shown(Bindings, Pairs) :-
    exclude(hidden, Bindings, Shown),
    numbervars(Shown, 0, _),
    maplist(binding_text, Shown, Pairs).

hidden(Name=_) :-
    sub_atom(Name, 0, _, _, '_').

binding_text(Name=Value, [Name, Text]) :-
    format(atom(Text), '~q', [Value]).

raised(Ball, Kind, Text) :-
    (   Ball = error(Term, _)
    ->  Kind = error
    ;   Kind = ball,
        Term = Ball
    ),
    numbervars(Term, 0, _),
    format(atom(Text), '~q', [Term]).
