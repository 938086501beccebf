:- module(charsio,
          [ atom_to_chars/2, atom_to_chars/3, format_to_chars/3, format_to_chars/4,
            number_to_chars/2, number_to_chars/3, open_chars_stream/2, read_from_chars/2,
            read_term_from_chars/3, with_output_to_chars/2, with_output_to_chars/3,
            with_output_to_chars/4, write_to_chars/2, write_to_chars/3
          ]).

% Older names for library(codesio). In spite of them, the lists hold character codes.

:- use_module(library(codesio)).

:- meta_predicate
    with_output_to_chars(0, -), with_output_to_chars(0, -, ?), with_output_to_chars(0, -, -, ?).

%!  atom_to_chars(+Atom, -Codes) is det.
%!  atom_to_chars(+Atom, -Codes, ?Tail) is det.
%   Codes is the text of Atom, followed by Tail.
atom_to_chars(Atom, Codes) :- atom_to_chars(Atom, Codes, []).
atom_to_chars(Atom, Codes, Tail) :- format_to_codes('~a', [Atom], Codes, Tail).

%!  number_to_chars(+Number, -Codes) is det.
%!  number_to_chars(+Number, -Codes, ?Tail) is det.
%   Codes is the text of Number, followed by Tail.
number_to_chars(Number, Codes) :- number_to_chars(Number, Codes, []).
number_to_chars(Number, Codes, Tail) :-
    must_be(number, Number),
    write_to_codes(Number, Codes, Tail).

%!  format_to_chars(+Format, +Arguments, -Codes) is det.
%!  format_to_chars(+Format, +Arguments, -Codes, ?Tail) is det.
%   The same as format_to_codes/3 and format_to_codes/4.
format_to_chars(Format, Arguments, Codes) :- format_to_codes(Format, Arguments, Codes).
format_to_chars(Format, Arguments, Codes, Tail) :- format_to_codes(Format, Arguments, Codes, Tail).

%!  write_to_chars(+Term, -Codes) is det.
%!  write_to_chars(+Term, -Codes, ?Tail) is det.
%   The same as write_to_codes/2 and write_to_codes/3.
write_to_chars(Term, Codes) :- write_to_codes(Term, Codes).
write_to_chars(Term, Codes, Tail) :- write_to_codes(Term, Codes, Tail).

%!  with_output_to_chars(:Goal, -Codes) is semidet.
%!  with_output_to_chars(:Goal, -Codes, ?Tail) is semidet.
%!  with_output_to_chars(:Goal, -Stream, -Codes, ?Tail) is semidet.
%   The same as with_output_to_codes/2 and its longer forms.
with_output_to_chars(Goal, Codes) :- with_output_to_codes(Goal, Codes).
with_output_to_chars(Goal, Codes, Tail) :- with_output_to_codes(Goal, Codes, Tail).
with_output_to_chars(Goal, Stream, Codes, Tail) :- with_output_to_codes(Goal, Stream, Codes, Tail).

%!  read_from_chars(+Codes, -Term) is det.
%   The same as read_from_codes/2.
read_from_chars(Codes, Term) :- read_from_codes(Codes, Term).

%!  read_term_from_chars(+Codes, -Term, +Options) is det.
%   The same as read_term_from_codes/3.
read_term_from_chars(Codes, Term, Options) :- read_term_from_codes(Codes, Term, Options).

%!  open_chars_stream(+Codes, -Stream) is det.
%   The same as open_codes_stream/2.
open_chars_stream(Codes, Stream) :- open_codes_stream(Codes, Stream).
