:- module(csv,
          [ csv//1, csv//2, csv_options/2, csv_read_file/2, csv_read_file/3, csv_read_file_row/3,
            csv_read_row/3, csv_read_stream/3, csv_write_file/2, csv_write_file/3,
            csv_write_stream/3
          ]).

% Comma-separated values. A row is a compound, such as row(a, 1).
% Splitting and joining the text is in builtins/library/csv.py.

%!  csv_options(-Compiled, +Options) is det.
%   Compiled is Options, checked and ready for csv_read_row/3. These are the options, each with
%   its default: separator(0',), strip(false), ignore_quotes(false), convert(true), case(preserve),
%   functor(row) and match_arity(true); also arity(Count), and skip_header(Prefix), which drops
%   the first lines if they start with Prefix.
csv_options(csv_options(Separator, Syntax, Values, Arity, Header), Options) :-
    is_list(Options),
    Syntax = syntax(Strip, IgnoreQuotes),
    Values = values(Convert, Case, Functor),
    setting(separator(Separator), Options, integer, 0',),
    setting(strip(Strip), Options, boolean, false),
    setting(ignore_quotes(IgnoreQuotes), Options, boolean, false),
    setting(convert(Convert), Options, boolean, true),
    setting(case(Case), Options, oneof([down,preserve,up]), preserve),
    setting(functor(Functor), Options, atom, row),
    setting(skip_header(Header), Options, atom, ''),
    setting(arity(Count), Options, integer, _),
    setting(match_arity(Match), Options, boolean, true),
    (   Match == true -> Arity = exactly(Count) ; Arity = any ).

setting(Option, Options, Type, Default) :-
    arg(1, Option, Value),
    (   option(Option, Options) -> must_be(Type, Value) ; Value = Default ).

%!  csv(?Rows)// is semidet.
%!  csv(?Rows, +Options)// is semidet.
%   The text of Rows. It writes the text if Rows is ground, and otherwise reads it.
%
%       ?- phrase(csv(Rows), `a,1\nb,2\n`).
%       Rows = [row(a,1), row(b,2)].
csv(Rows) --> csv(Rows, []).

csv(Rows, Options, Codes, Rest) :-
    csv_options(Compiled, Options),
    (   ground(Rows)
    ->  rows_text(Rows, Compiled, Text),
        string_codes(Text, Written),
        append(Written, Rest, Codes)
    ;   document_rows(Codes, Compiled, Rows),
        Rest = []
    ).

document_rows(Document, Compiled, Rows) :-
    arg(5, Compiled, Header),
    without_header(Document, Header, Text),
    text_rows(Text, Compiled, Rows).

text_rows(Text, csv_options(Separator, Syntax, Values, Arity, _), Rows) :-
    Syntax = syntax(Strip, IgnoreQuotes),
    Values = values(Convert, Case, Functor),
    parse(Text, Separator, Strip, IgnoreQuotes, Convert, Case, Functor, Found),
    (   Arity = exactly(Count) -> must_have_arity(Found, Count) ; true ),
    Rows = Found.

must_have_arity([], _).
must_have_arity([Row|Rows], Count) :-
    functor(Row, _, Arity),
    (   Arity = Count -> must_have_arity(Rows, Count) ; domain_error(row_arity(Count), Arity) ).

rows_text(Rows, Compiled, Text) :- arg(1, Compiled, Separator), unparse(Rows, Separator, Text).

%!  csv_read_file(+File, -Rows) is semidet.
%!  csv_read_file(+File, -Rows, +Options) is semidet.
%   Rows are the rows of File. Options are those of csv_options/2 and open/4. In a `.tsv` file the
%   separator is a tab. Fails if a quoted field is malformed.
csv_read_file(File, Rows) :- csv_read_file(File, Rows, []).

csv_read_file(File, Rows, Options0) :-
    with_file(File, read, Options0, Stream, Options, csv_read_stream(Stream, Rows, Options)).

with_file(File, Mode, Options0, Stream, Options, Goal) :-
    must_be(list, Options0),
    (   atomic(File), file_name_extension(_, Extension, File), downcase_atom(Extension, tsv)
    ->  merge_options(Options0, [separator(0'\t)], Options)
    ;   Options = Options0
    ),
    setup_call_cleanup(open(File, Mode, Stream, Options0), Goal, close(Stream)).

%!  csv_read_stream(+Stream, -Rows, +Options) is semidet.
%   Rows are the rows that are left in Stream.
csv_read_stream(Stream, Rows, Options) :-
    csv_options(Compiled, Options),
    read_string(Stream, _, Text),
    document_rows(Text, Compiled, Rows).

%!  csv_read_file_row(+File, -Row, +Options) is nondet.
%   Row is a row of File, which is read one row at a time. `line(N)` gives the row's number.
csv_read_file_row(File, Row, Options0) :-
    with_file(File, read, Options0, Stream, Options, stream_row(Stream, Row, Options)).

stream_row(Stream, Row, Options) :-
    csv_options(Compiled, Options),
    option(line(Line), Options, _),
    between(1, inf, Number),
    (   csv_read_row(Stream, Found, Compiled), Found \== end_of_file
    ->  Row-Line = Found-Number
    ;   !, fail
    ).

%!  csv_read_row(+Stream, -Row, +Compiled) is semidet.
%   Row is the next row of Stream, or `end_of_file`. Compiled comes from csv_options/2.
csv_read_row(Stream, Row, Compiled) :-
    Compiled = csv_options(_, syntax(_, IgnoreQuotes), _, _, _),
    read_record(Stream, IgnoreQuotes, Text),
    (   Text == "" -> Row = end_of_file ; text_rows(Text, Compiled, [Row]) ).

%!  csv_write_file(+File, +Rows) is det.
%!  csv_write_file(+File, +Rows, +Options) is det.
%   Writes Rows to File, with the options of csv_read_file/3.
csv_write_file(File, Rows) :- csv_write_file(File, Rows, []).

csv_write_file(File, Rows, Options0) :-
    must_be(list, Rows),
    with_file(File, write, Options0, Stream, Options, csv_write_stream(Stream, Rows, Options)).

%!  csv_write_stream(+Stream, +Rows, +Options) is det.
%   Writes Rows to Stream. Each line ends in a carriage return and a newline.
csv_write_stream(Stream, Rows, Options) :-
    csv_options(Compiled, Options),
    rows_text(Rows, Compiled, Text),
    write(Stream, Text).
