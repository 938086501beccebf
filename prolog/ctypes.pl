/*  Classes of character codes, by their names in Quintus Prolog.
*/

:- module(ctypes,
          [ is_alnum/1, is_alpha/1, is_ascii/1, is_cntrl/1, is_csym/1, is_csymf/1, is_digit/1,
            is_digit/3, is_endfile/1, is_endline/1, is_graph/1, is_lower/1, is_newline/1,
            is_newpage/1, is_paren/2, is_period/1, is_print/1, is_punct/1, is_quote/1,
            is_space/1, is_upper/1, is_white/1, to_lower/2, to_upper/2, upper_lower/2
          ]).

%!  is_alnum(?Code) is nondet.
%!  is_alpha(?Code) is nondet.
%!  is_ascii(?Code) is nondet.
%!  is_cntrl(?Code) is nondet.
%!  is_csym(?Code) is nondet.
%!  is_csymf(?Code) is nondet.
%!  is_digit(?Code) is nondet.
%!  is_endfile(?Code) is nondet.
%!  is_endline(?Code) is nondet.
%!  is_graph(?Code) is nondet.
%!  is_lower(?Code) is nondet.
%!  is_newline(?Code) is nondet.
%!  is_period(?Code) is nondet.
%!  is_print(?Code) is nondet.
%!  is_punct(?Code) is nondet.
%!  is_quote(?Code) is nondet.
%!  is_space(?Code) is nondet.
%!  is_upper(?Code) is nondet.
%!  is_white(?Code) is nondet.
%
%   Code is in a class of code_type/2. `is_alpha` is for letters alone.

is_alnum(Code) :- code_type(Code, alnum).
is_alpha(Code) :- code_type(Code, csymf), \+ code_type(Code, punct).
is_ascii(Code) :- code_type(Code, ascii).
is_cntrl(Code) :- code_type(Code, cntrl).
is_csym(Code) :- code_type(Code, csym).
is_csymf(Code) :- code_type(Code, csymf).
is_digit(Code) :- code_type(Code, digit).
is_endfile(Code) :- code_type(Code, end_of_file).
is_endline(Code) :- code_type(Code, end_of_line).
is_graph(Code) :- code_type(Code, graph).
is_lower(Code) :- code_type(Code, lower).
is_newline(Code) :- code_type(Code, newline).
is_period(Code) :- code_type(Code, period).
is_print(Code) :- code_type(Code, graph).
is_punct(Code) :- code_type(Code, punct).
is_quote(Code) :- code_type(Code, quote).
is_space(Code) :- code_type(Code, space).
is_upper(Code) :- code_type(Code, upper).
is_white(Code) :- code_type(Code, white).

%!  is_newpage(?Code) is semidet.
%
%   Code is the form feed.

is_newpage(0'\f).

%!  is_paren(?Open, ?Close) is nondet.
%
%   Open and Close are a pair of brackets.

is_paren(0'(, 0')).
is_paren(0'[, 0']).
is_paren(0'{, 0'}).

%!  is_digit(?Code, ?Base, ?Weight) is nondet.
%
%   Code is the digit for Weight in a base from 2 to 36.

is_digit(Code, Base, Weight) :-
    between(2, 36, Base),
    (   var(Code)
    ->  Lower = Code
    ;   to_lower(Code, Lower)
    ),
    digit_weight(Lower, Weight),
    Weight < Base.

digit_weight(Code, Weight) :-
    Digits = `0123456789abcdefghijklmnopqrstuvwxyz`,
    (   var(Code)
    ->  nth0(Weight, Digits, Code)
    ;   once(nth0(Weight, Digits, Code))
    ).

%!  to_lower(?Code, ?Lower) is det.
%!  to_upper(?Code, ?Upper) is det.
%
%   Changes the case of a letter, and leaves any other code as it is.

to_lower(Code, Lower) :-
    (   var(Code), nonvar(Lower)
    ->  to_upper(Lower, Code)
    ;   upper_lower(Code, Other)
    ->  Lower = Other
    ;   Lower = Code
    ).

to_upper(Code, Upper) :-
    (   var(Code), nonvar(Upper)
    ->  to_lower(Upper, Code)
    ;   upper_lower(Other, Code)
    ->  Upper = Other
    ;   Upper = Code
    ).

%!  upper_lower(?Upper, ?Lower) is nondet.
%
%   Upper and Lower are the two cases of a letter.

upper_lower(Upper, Lower) :-
    (   nonvar(Upper)
    ->  code_type(Upper, upper(Lower))
    ;   code_type(Lower, lower(Upper))
    ).
