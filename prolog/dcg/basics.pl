:- module(dcg_basics,
          [ alpha_to_lower//1, atom//1, blank//0, blanks//0, blanks_to_nl//0, csym//1, digit//1,
            digits//1, eol//0, eos//0, float//1, integer//1, nonblank//1, nonblanks//1, number//1,
            prolog_var_name//1, remainder//1, string//1, string_without//2, white//0, whites//0,
            xdigit//1, xdigits//1, xinteger//1
          ]).

% Grammar rules for the common pieces of text, over lists of character codes.

%!  string_without(+Ends, -Codes)// is det.
%   The longest run of codes that are not in Ends, which is a list of codes or a string.
string_without(Ends, Codes) -->
    { string(Ends) -> string_codes(Ends, List) ; List = Ends },
    codes_without(List, Codes).

codes_without(Ends, [C|Cs]) --> [C], { \+ memberchk(C, Ends) }, !, codes_without(Ends, Cs).
codes_without(_, []) --> [].

%!  string(-Codes)// is nondet.
%   Any codes, fewest first.
string([]) --> [].
string([C|Cs]) --> [C], string(Cs).

%!  remainder(-Codes)// is det.
%   All the rest of the input.
remainder(Rest, Rest, []).

%!  eos// is semidet.
%   The end of the input.
eos([], []).

%!  eol// is semidet.
%   A line break, or the end of the input.
eol --> "\n", !.
eol --> "\r\n", !.
eol --> eos.

%!  blank// is semidet.
%   One layout character, which may be a newline.
blank --> [C], { nonvar(C), code_type(C, space) }.

%!  blanks// is det.
%   Any layout.
blanks --> blank, !, blanks.
blanks --> [].

%!  blanks_to_nl// is semidet.
%   Layout up to and including a newline, or up to the end of the input.
blanks_to_nl --> "\n", !.
blanks_to_nl --> blank, !, blanks_to_nl.
blanks_to_nl --> eos.

%!  white// is semidet.
%   A space or a tab.
white --> [C], { nonvar(C), code_type(C, white) }.

%!  whites// is det.
%   Any spaces and tabs.
whites --> white, !, whites.
whites --> [].

%!  nonblank(?Code)// is semidet.
%   One visible character.
nonblank(C) --> [C], { code_type(C, graph) }.

%!  nonblanks(?Codes)// is det.
%   The longest run of visible characters.
nonblanks([C|Cs]) --> nonblank(C), !, nonblanks(Cs).
nonblanks([]) --> [].

%!  alpha_to_lower(?Lower)// is semidet.
%   A letter, of which Lower is the lower case.
alpha_to_lower(Lower) -->
    [C],
    {   nonvar(C)
    ->  code_type(C, alpha),
        (   code_type(C, upper(Small)), Lower = Small -> true ; Lower = C )
    ;   C = Lower
    }.

%!  digit(?Code)// is semidet.
%   One decimal digit.
digit(C) --> [C], { integer(C), C < 128 -> C >= 0'0, C =< 0'9 ; code_type(C, digit) }.

%!  digits(?Codes)// is det.
%   The longest run of decimal digits, which may be empty.
digits([C|Cs]) --> digit(C), !, digits(Cs).
digits([]) --> [].

%!  integer(?Integer)// is semidet.
%   An integer, with an optional sign.
%
%       ?- phrase(integer(N), `-12`).
%       N = -12.
integer(N) --> { nonvar(N) }, !, formatted('~d', N).
integer(N) --> signed_digits(Codes), { number_codes(N, Codes) }.

signed_digits([0'-,C|Cs]) --> "-", !, digit(C), digits(Cs).
signed_digits([C|Cs]) --> ( "+" -> [] ; [] ), digit(C), digits(Cs).

%!  number(?Number)// is semidet.
%   An integer or a float, with an optional sign.
number(N) --> { nonvar(N) }, !, { must_be(number, N) }, formatted('~w', N).
number(N) -->
    signed_digits(Whole), fraction(Fraction), exponent(Exponent),
    { append([Whole, Fraction, Exponent], Codes), number_codes(N, Codes) }.

fraction([0'.,C|Cs]) --> ".", digit(C), !, digits(Cs).
fraction([]) --> [].

exponent([0'e|Codes]) --> ( "e" ; "E" ), !, signed_digits(Codes).
exponent([]) --> [].

%!  float(?Float)// is semidet.
%   A number that has a fraction or an exponent.
float(F) --> number(F), { float(F) }.

%!  xdigit(?Weight)// is semidet.
%   One hexadecimal digit, and its value.
xdigit(Weight) -->
    [C],
    {   var(C), integer(Weight)
    ->  between(0, 15, Weight), format(codes([C]), '~16r', [Weight])
    ;   code_type(C, xdigit(Weight))
    }.

%!  xdigits(?Weights)// is det.
%   The longest run of hexadecimal digits, as their values.
xdigits([W|Ws]) --> xdigit(W), !, xdigits(Ws).
xdigits([]) --> [].

%!  xinteger(?Integer)// is semidet.
%   A hexadecimal integer, with an optional sign.
xinteger(N) --> { nonvar(N) }, !, formatted('~16r', N).
xinteger(N) -->
    ( "-" -> { Sign = -1 } ; ( "+" -> [] ; [] ), { Sign = 1 } ),
    xdigit(First), xdigits(Rest),
    { foldl(add_xdigit, Rest, First, Size), N is Sign*Size }.

add_xdigit(Weight, N0, N) :- N is N0*16 + Weight.

%!  atom(+Atom)// is semidet.
%   The text of Atom. It generates or checks text, and does not parse it.
atom(Atom) --> { must_be(nonvar, Atom) }, formatted('~w', Atom).

formatted(Format, Term, Codes, Rest) :-
    format(codes(Text, Tail), Format, [Term]),
    Text-Tail = Codes-Rest.

%!  csym(?Symbol)// is semidet.
%   An identifier of the C language, as an atom.
csym(Symbol) --> { nonvar(Symbol) }, !, { atom(Symbol) }, atom(Symbol).
csym(Symbol) --> identifier(csymf, csym, Symbol).

%!  prolog_var_name(-Name)// is semidet.
%   The name of a Prolog variable, as an atom.
prolog_var_name(Name) --> identifier(prolog_var_start, prolog_identifier_continue, Name).

identifier(First, Later, Name) -->
    [C], { code_type(C, First) }, !,
    codes_of_type(Later, Cs),
    { atom_codes(Name, [C|Cs]) }.

codes_of_type(Type, [C|Cs]) --> [C], { nonvar(C), code_type(C, Type) }, !, codes_of_type(Type, Cs).
codes_of_type(_, []) --> [].
