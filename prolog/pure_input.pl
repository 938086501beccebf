:- module(pure_input,
          [ lazy_list_character_count//1, lazy_list_location//1, phrase_from_file/2,
            phrase_from_file/3, phrase_from_stream/2, stream_to_lazy_list/2, syntax_error//1
          ]).

% Parsing a file or a stream with a grammar. The whole text is read before parsing starts.

:- meta_predicate
    phrase_from_file(//, +), phrase_from_file(//, +, +), phrase_from_stream(//, +).

%!  phrase_from_file(:Grammar, +File) is nondet.
%!  phrase_from_file(:Grammar, +File, +Options) is nondet.
%   Grammar describes the character codes of File. Options are those of open/4.
%
%       ?- phrase_from_file(integer(N), 'count.txt').
phrase_from_file(Grammar, File) :- phrase_from_file(Grammar, File, []).

phrase_from_file(Grammar, File, Options) :-
    setup_call_cleanup(open(File, read, Stream, Options),
                       stream_to_lazy_list(Stream, Codes),
                       close(Stream)),
    phrase(Grammar, Codes).

%!  phrase_from_stream(:Grammar, +Stream) is nondet.
%   Grammar describes the character codes that are left in Stream.
phrase_from_stream(Grammar, Stream) :- stream_to_lazy_list(Stream, Codes), phrase(Grammar, Codes).

%!  stream_to_lazy_list(+Stream, -Codes) is det.
%   Codes is all that is left in Stream. It is read at once.
stream_to_lazy_list(Stream, Codes) :-
    (   stream_property(Stream, file_name(File)) -> Source = file-File ; Source = stream-Stream ),
    place(Stream, Start),
    read_stream_to_codes(Stream, All),
    inputs(Inputs),
    b_setval('$pure_input', [input(Source, Start, All)|Inputs]),
    Codes = All.

% The lists that have been read, so that a place in one of them can be told.
inputs(Inputs) :- ( nb_current('$pure_input', Found) -> Inputs = Found ; Inputs = [] ).

place(Stream, place(Line, Column, Count)) :-
    line_count(Stream, Line),
    line_position(Stream, Column),
    character_count(Stream, Count).

%!  lazy_list_location(-Location)// is det.
%   Location is file(Name, Line, Column, Count) or stream(Stream, Line, Column, Count). At the end
%   of the input, or in a list that was not read, it is end_of_file-CodesLeft.
lazy_list_location(Location, Rest, Rest) :-
    length(Rest, Left),
    (   Left > 0,
        inputs(Inputs),
        member(input(Kind-Name, Start, All), Inputs),
        length(All, Length),
        Used is Length - Left,
        Used >= 0,
        length(Before, Used),
        append(Before, After, All),
        same_term(After, Rest)
    ->  place_after(Before, Start, place(Line, Column, Count)),
        Location =.. [Kind, Name, Line, Column, Count]
    ;   Location = end_of_file-Left
    ).

place_after(Codes, place(Line0, Column0, Count0), place(Line, Column, Count)) :-
    setup_call_cleanup(open_string(Codes, Stream),
                       ( read_string(Stream, _, _), place(Stream, place(Lines, Columns, Used)) ),
                       close(Stream)),
    Line is Line0 + Lines - 1,
    (   Lines =:= 1 -> Column is Column0 + Columns ; Column = Columns ),
    Count is Count0 + Used.

%!  lazy_list_character_count(-Count)// is det.
%   Count is the number of characters before this place, or as lazy_list_location//1 has it.
lazy_list_character_count(Count) -->
    lazy_list_location(Location),
    { Location = end_of_file-_ -> Count = Location ; arg(4, Location, Count) }.

%!  syntax_error(+What)// is det.
%   Raises a syntax error that names this place in the input.
syntax_error(What) -->
    lazy_list_location(Location),
    { throw(error(syntax_error(What), Location)) }.
