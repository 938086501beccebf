:- module(readln, [readln/1, readln/2, readln/5]).

%!  readln(-Words) is det.
%!  readln(-Words, -Last) is det.
%   Words are the words, numbers and punctuation marks of the next line of the current input. Last
%   is the code that ended it, or `end_of_file`.
readln(Words) :-
    readln(Read, Last),
    (   Last == end_of_file -> append(Read, [end_of_file], Words) ; Words = Read ).

readln(Words, Last) :- readln(Words, Last, _, _, _).

%!  readln(-Words, -Last, ?Stops, ?Letters, ?Case) is det.
%   As readln/2, up to one of the codes Stops. The codes Letters count as letters, and Case is
%   `lowercase` or `uppercase`, which keeps words as they are. Each has a default if unbound.
readln(Words, Last, Stops, Letters, Case) :-
    default(Stops, `\n`),
    default(Letters, `_0123456789`),
    default(Case, uppercase),
    codes_until(Stops, Codes, Last),
    phrase(words(Read, Letters, Case), Codes),
    Words = Read.

default(Value, Default) :- ( var(Value) -> Value = Default ; true ).

codes_until(Stops, Codes, Last) :-
    get_code(Code),
    (   Code == -1 -> Codes = [], Last = end_of_file
    ;   memberchk(Code, Stops) -> Codes = [Code], Last = Code
    ;   Codes = [Code|Rest], codes_until(Stops, Rest, Last)
    ).

words(Words, Letters, Case) -->
    (   [Code], { Code =< 0'\s }
    ->  words(Words, Letters, Case)
    ;   word(Word, Letters, Case)
    ->  { Words = [Word|Rest] },
        words(Rest, Letters, Case)
    ;   { Words = [] }
    ).

word(Number, _, _) -->
    run(digit, Whole),
    (   ".", run(digit, Fraction) -> { append(Whole, [0'.|Fraction], Codes) } ; { Codes = Whole } ),
    { number_codes(Number, Codes) }.
word(Word, Letters, Case) -->
    run(letter(Letters), Codes),
    { atom_codes(Written, Codes),
      (   Case == lowercase -> downcase_atom(Written, Word) ; Word = Written )
    }.
word(Mark, _, _) --> [Code], { char_code(Mark, Code) }.

run(Test, [Code|Codes]) -->
    [Code], { call(Test, Code) },
    (   run(Test, Codes) -> [] ; { Codes = [] } ).

digit(Code) :- between(0'0, 0'9, Code).

letter(Letters, Code) :-
    (   code_type(Code, alnum), \+ digit(Code) -> true ; memberchk(Code, Letters) ).
