:- module(lazy_lists,
          [ lazy_list/2, lazy_list/3, lazy_findall/3, lazy_findall/4, lazy_list_materialize/1,
            lazy_list_length/2, lazy_get_codes/4, lazy_read_lines/4, lazy_read_terms/4
          ]).

% Lists that grow when they are unified. What has been fetched survives backtracking.

:- meta_predicate lazy_list(2, -), lazy_list(3, +, -), lazy_findall(?, 0, -),
                  lazy_findall(+, ?, 0, -).

%!  lazy_list(:Next, -List) is det.
%   List grows by `call(Next, Part, Tail)`, which makes Tail `[]` at the end.
lazy_list(Next, List) :- put_attr(List, lazy_lists, lazy(Next, _)).

attr_unify_hook(State, Value) :-
    State = lazy(Next, Fetched),
    (   var(Fetched)
    ->  once(call(Next, Part, Tail)),
        ( Tail == [] -> true ; lazy_list(Next, Tail) ),
        nb_setarg(2, State, Part),
        arg(2, State, Kept),
        share_source(Kept, Next),
        Value = Kept
    ;   Value = Fetched
    ).

% The copy that is kept must go on with the very same closure, which may hold a state.
share_source(List, Next) :-
    (   get_attr(List, lazy_lists, State)
    ->  nb_linkarg(1, State, Next)
    ;   List = [_|Tail]
    ->  share_source(Tail, Next)
    ;   true
    ).

%!  lazy_list(:Next, +State, -List) is det.
%   Each element comes from `call(Next, State0, State, Element)`, until that fails.
lazy_list(Next, State, List) :- lazy_list(step(Next, state(State)), List).

step(Next, Holder, Part, Tail) :-
    arg(1, Holder, State0),
    (   call(Next, State0, State, Element)
    ->  nb_setarg(1, Holder, State),
        Part = [Element|Tail]
    ;   Part-Tail = []-[]
    ).

%!  lazy_findall(?Template, :Goal, -List) is det.
%!  lazy_findall(+Count, ?Template, :Goal, -List) is det.
%   As findall/3, but solutions are found only when needed, Count at a time.
%
%       ?- lazy_findall(N, between(1, inf, N), [A, B|_]).
lazy_findall(Template, Goal, List) :- lazy_findall(1, Template, Goal, List).

lazy_findall(Count, Template, Goal, List) :-
    must_be(positive_integer, Count),
    engine_create(Template, Goal, Engine),
    lazy_list(up_to(Count, engine_next(Engine)), Lazy),
    List = Lazy.

up_to(Count, Next, Part, Tail) :-
    (   Count =:= 0
    ->  Part = Tail
    ;   call(Next, Element)
    ->  Part = [Element|Rest],
        Left is Count - 1,
        up_to(Left, Next, Rest, Tail)
    ;   Part-Tail = []-[]
    ).

%!  lazy_get_codes(+Stream, +Count, -Part, -Tail) is det.
%   For lazy_list/2: the stream's codes, Count at a time.
lazy_get_codes(Stream, Count, Part, Tail) :- up_to(Count, next_code(Stream), Part, Tail).

next_code(Stream, Code) :- get_code(Stream, Code), Code >= 0.

%!  lazy_read_terms(+Stream, +Options, -Part, -Tail) is det.
%   For lazy_list/2: the stream's terms. Options has `chunk(Count)`, and those of read_term/3.
lazy_read_terms(Stream, Options, Part, Tail) :-
    select_option(chunk(Count), Options, Others, 10),
    up_to(Count, next_term(Stream, Others), Part, Tail).

next_term(Stream, Options, Term) :- read_term(Stream, Term, Options), Term \== end_of_file.

%!  lazy_read_lines(+Stream, +Options, -Part, -Tail) is det.
%   For lazy_list/2: the stream's lines. Options has `chunk(Count)`, and `as` with `string`, `atom`,
%   `codes` or `chars`.
lazy_read_lines(Stream, Options, Part, Tail) :-
    option(chunk(Count), Options, 10),
    option(as(Type), Options, string),
    up_to(Count, next_line(Stream, Type), Part, Tail).

next_line(Stream, Type, Line) :-
    read_line_to_string(Stream, String),
    String \== end_of_file,
    Sink =.. [Type, Line],
    format(Sink, '~s', [String]).

%!  lazy_list_materialize(?List) is det.
%   Fetch all of a lazy list.
lazy_list_materialize(List) :- lazy_list_length(List, _).

%!  lazy_list_length(?List, -Length) is det.
%   Fetch all of a lazy list, and count its elements.
lazy_list_length(List, Length) :- count(List, 0, Length).

count(List, Seen, Length) :-
    (   var(List), \+ attvar(List)
    ->  instantiation_error(List)
    ;   List = [_|Tail]
    ->  Next is Seen + 1,
        count(Tail, Next, Length)
    ;   List = []
    ->  Length = Seen
    ;   type_error(list, List)
    ).
