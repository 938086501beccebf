% Predicates that pylog has in Python, written in ISO Prolog for the peers that lack them.

member(X, [X|_]).
member(X, [_|Xs]) :- member(X, Xs).

memberchk(X, [Y|Ys]) :- ( X = Y -> true ; memberchk(X, Ys) ).

reverse(Xs, Ys) :- reverse_onto(Xs, [], Ys).

reverse_onto([], Ys, Ys).
reverse_onto([X|Xs], Ys0, Ys) :- reverse_onto(Xs, [X|Ys0], Ys).

numlist(Low, High, Numbers) :-
    (   Low > High
    ->  Numbers = []
    ;   Numbers = [Low|Rest], Next is Low+1, numlist(Next, High, Rest)
    ).

last([X|Xs], Last) :- ( Xs == [] -> Last = X ; last(Xs, Last) ).

nth0(Index, Xs, X) :- nth_from(Xs, 0, Index, X).

nth1(Index, Xs, X) :- nth_from(Xs, 1, Index, X).

nth_from([Y|Ys], Here, Index, X) :-
    (   Here == Index
    ->  X = Y
    ;   Index = Here, X = Y
    ;   Next is Here+1, nth_from(Ys, Next, Index, X)
    ).

sum_list(Xs, Sum) :- sum_onto(Xs, 0, Sum).

sum_onto([], Sum, Sum).
sum_onto([X|Xs], Sum0, Sum) :- Sum1 is Sum0+X, sum_onto(Xs, Sum1, Sum).

ignore(Goal) :- ( call(Goal) -> true ; true ).

is_list(Xs) :- ( Xs == [] -> true ; nonvar(Xs), Xs = [_|Rest], is_list(Rest) ).

X =@= Y :-
    \+ \+ ( copy_term(X, A), copy_term(Y, B), numbervars(A, 0, _), numbervars(B, 0, _), A == B ).

nb_setval(Key, Value) :- retractall(global_value(Key, _)), assertz(global_value(Key, Value)).

nb_getval(Key, Value) :- global_value(Key, Value).

flag(Key, Old, Expression) :-
    ( retract(global_value(flag(Key), Value)) -> Old = Value ; Old = 0 ),
    New is Expression,
    assertz(global_value(flag(Key), New)).

'>>'(Parameters, Body, A) :- apply_lambda(Parameters, Body, [A]).
'>>'(Parameters, Body, A, B) :- apply_lambda(Parameters, Body, [A, B]).
'>>'(Parameters, Body, A, B, C) :- apply_lambda(Parameters, Body, [A, B, C]).
'>>'(Parameters, Body, A, B, C, D) :- apply_lambda(Parameters, Body, [A, B, C, D]).

apply_lambda(Free/Parameters, Body, Arguments) :-
    !,
    copy_term(Free-Parameters-Body, Free-Arguments-Goal),
    call(Goal).
apply_lambda(Parameters, Body, Arguments) :-
    copy_term(Parameters-Body, Arguments-Goal),
    call(Goal).

atomic_list_concat(Parts, Atom) :- atomic_list_concat(Parts, '', Atom).

atomic_list_concat([Part|Parts], Separator, Atom) :-
    (   Parts == []
    ->  ( number(Part) -> number_codes(Part, Codes), atom_codes(Atom, Codes) ; Atom = Part )
    ;   atomic_list_concat([Part], Separator, First),
        atomic_list_concat(Parts, Separator, Rest),
        atom_concat(First, Separator, Start),
        atom_concat(Start, Rest, Atom)
    ).

% Strings are ported as atoms.
string_codes(Text, Codes) :- atom_codes(Text, Codes).
string_chars(Text, Chars) :- atom_chars(Text, Chars).
string_length(Text, Length) :- atom_length(Text, Length).
string_concat(A, B, C) :- atom_concat(A, B, C).
sub_string(Text, Before, Length, After, Part) :- sub_atom(Text, Before, Length, After, Part).
string_upper(Text, Upper) :- upcase_atom(Text, Upper).
string_lower(Text, Lower) :- downcase_atom(Text, Lower).

get_assoc(Key, t(K, V, _, Left, Right), Value) :-
    compare(Order, Key, K),
    (   Order == (=) -> Value = V
    ;   Order == (<) -> get_assoc(Key, Left, Value)
    ;   get_assoc(Key, Right, Value)
    ).

ord_union([], Ys, Ys).
ord_union([X|Xs], Ys0, Zs) :-
    (   Ys0 = [Y|Ys]
    ->  compare(Order, X, Y),
        (   Order == (<) -> Zs = [X|Rest], ord_union(Xs, Ys0, Rest)
        ;   Order == (=) -> Zs = [X|Rest], ord_union(Xs, Ys, Rest)
        ;   Zs = [Y|Rest], ord_union([X|Xs], Ys, Rest)
        )
    ;   Zs = [X|Xs]
    ).

must_be(list(Type), Xs) :- !, forall(member(X, Xs), must_be(Type, X)).
must_be(Type, X) :- ( call(Type, X) -> true ; type_error(Type, X) ).

type_error(Type, X) :- throw(error(type_error(Type, X), _)).
domain_error(Domain, X) :- throw(error(domain_error(Domain, X), _)).
existence_error(Kind, X) :- throw(error(existence_error(Kind, X), _)).
