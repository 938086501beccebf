% Writes 250 records as about 50 kB of JSON, parses the text back and compares the two.
% Stresses DCGs over a long code list, library(dcg/basics) and number and atom conversion.

:- use_module(library(dcg/basics)).

% Reading

document(Value) --> blanks, value(Value), blanks.

value(object(Pairs)) --> "{", !, blanks, members(Pairs), "}".
value(Values) --> "[", !, blanks, elements(Values), "]".
value(String) --> quoted(Codes), !, { string_codes(String, Codes) }.
value(true) --> "true", !.
value(false) --> "false", !.
value(null) --> "null", !.
value(Number) --> number(Number).

members([Key-Value|Pairs]) -->
    quoted(Codes), !,
    { atom_codes(Key, Codes) },
    blanks, ":", document(Value),
    (   ","
    ->  blanks, members(Pairs)
    ;   { Pairs = [] }
    ).
members([]) --> [].

elements([Value|Values]) -->
    document(Value), !,
    (   ","
    ->  elements(Values)
    ;   { Values = [] }
    ).
elements([]) --> [].

quoted(Codes) --> "\"", characters(Codes).

characters([]) --> "\"", !.
characters([C|Cs]) --> "\\", !, escape(C), characters(Cs).
characters([C|Cs]) --> [C], characters(Cs).

escape(C) --> [Letter], { escaped(C, Letter) }, !.
escape(C) -->
    "u", xdigit(A), xdigit(B), xdigit(D), xdigit(E),
    { C is A<<12 + B<<8 + D<<4 + E }.

escaped(0'", 0'").
escaped(0'\\, 0'\\).
escaped(0'\n, 0'n).
escaped(0'\t, 0't).

% Writing

emit(object(Pairs)) --> !, "{", separated(Pairs, emit_pair), "}\n".
emit(Values) --> { is_list(Values) }, !, "[", separated(Values, emit), "]".
emit(String) --> { string(String) }, !, emit_text(String).
emit(Constant) --> { atom_codes(Constant, Codes) }, Codes.

emit_pair(Key-Value) --> emit_text(Key), ": ", emit(Value).

emit_text(Text) --> { string_codes(Text, Codes) }, "\"", emit_codes(Codes), "\"".

emit_codes([]) --> [].
emit_codes([C|Cs]) --> emit_code(C), emit_codes(Cs).

emit_code(C) --> { escaped(C, Letter) }, !, "\\", [Letter].
emit_code(C, S0, S) :- C > 126, !, format(codes(S0, S), "\\u~|~`0t~16r~4+", [C]).
emit_code(C) --> [C].

separated([], _) --> [].
separated([X], Item) --> !, call(Item, X).
separated([X|Xs], Item) --> call(Item, X), ", ", separated(Xs, Item).

% The data

record(Id, object([id-Id, name-Name, active-Active, score-Score, readings-Readings,
                   address-object([street-"Rue de l'\u00c9glise", floor-null]),
                   note-"said \"fine\"\n"])) :-
    format(string(Name), "customer number ~d", [Id]),
    ( Id mod 3 =:= 0 -> Active = true ; Active = false ),
    Score is Id / 8.0,
    Last is Id mod 7,
    findall(R, (between(0, Last, I), R is Id*I - 100), Readings).

active_total(object(Pairs), Total0, Total) :-
    (   memberchk(active-true, Pairs)
    ->  memberchk(id-Id, Pairs),
        Total is Total0 + Id
    ;   Total = Total0
    ).

run(results(Length, Total)) :-
    numlist(1, 250, Ids),
    maplist(record, Ids, Records),
    phrase(emit(Records), Codes),
    length(Codes, Length),
    phrase(document(Parsed), Codes),
    Parsed == Records,
    foldl(active_total, Parsed, 0, Total).

expected(results(50263, 10458)).
