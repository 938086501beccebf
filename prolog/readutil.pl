/*  Reading whole lines, streams and files. The line and stream readers are written in Python.
*/

:- module(read_util,
          [ read_line_to_string/2,
            read_line_to_codes/2,
            read_line_to_codes/3,
            read_stream_to_codes/2,
            read_stream_to_codes/3,
            read_file_to_string/3,
            read_file_to_codes/3,
            read_file_to_terms/3
          ]).

%!  read_file_to_string(+File, -String, +Options) is det.
%
%   String is the whole of File. Options are those of absolute_file_name/3 and open/4.

read_file_to_string(File, String, Options) :-
    reading(File, Options, Stream, read_string(Stream, _, String)).

%!  read_file_to_codes(+File, -Codes, +Options) is det.
%
%   Like read_file_to_string/3, but gives a list of codes, which ends in Tail with `tail(Tail)`.

read_file_to_codes(File, Codes, Options) :-
    tail_option(Options, Tail),
    reading(File, Options, Stream, read_stream_to_codes(Stream, Codes, Tail)).

%!  read_file_to_terms(+File, -Terms, +Options) is det.
%
%   Terms are the clauses of File, read with the options of read_term/3.
%
%       ?- read_file_to_terms('family.pl', Terms, []).

read_file_to_terms(File, Terms, Options) :-
    tail_option(Options, Tail),
    reading(File, Options, Stream, read_terms(Stream, Options, Terms0, Tail)),
    Terms = Terms0.

read_terms(Stream, Options, Terms, Tail) :-
    read_term(Stream, Term, Options),
    (   Term == end_of_file
    ->  Terms = Tail
    ;   Terms = [Term|Terms1],
        read_terms(Stream, Options, Terms1, Tail)
    ).

tail_option(Options, Tail) :-
    (   memberchk(tail(Given), Options)
    ->  Tail = Given
    ;   Tail = []
    ).

reading(File, Options, Stream, Goal) :-
    absolute_file_name(File, Path, [access(read)|Options]),
    setup_call_cleanup(open(Path, read, Stream, Options), Goal, close(Stream)).
