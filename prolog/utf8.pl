:- module(utf8, [utf8_codes//1]).

%!  utf8_codes(?Codes)// is det.
%   Describes the bytes of Codes in UTF-8, in either direction.
%
%       ?- phrase(utf8_codes(`é`), Bytes).
utf8_codes([Code|Codes]) -->
    (   { nonvar(Code) } -> encoded(Code) ; decoded(Code) ),
    !,
    utf8_codes(Codes).
utf8_codes([]) --> [].

encoded(Code) --> { Code < 0x80 }, [Code].
encoded(Code) -->
    { form(Mark, _, Shift, Limit), Code < Limit, First is Mark \/ Code >> Shift },
    [First],
    continuation(Shift, Code).

continuation(0, _) --> [].
continuation(Shift0, Code) -->
    { Shift0 > 0, Shift is Shift0 - 6, Byte is 0x80 \/ (Code >> Shift /\ 0x3F) },
    [Byte],
    continuation(Shift, Code).

decoded(Code) --> [Code], { Code < 0x80 }.
decoded(Code) -->
    [First],
    { form(Mark, Mask, Shift, _), First /\ Mask =:= Mark, High is First - Mark },
    low_bits(Shift, High, Code).

low_bits(0, Code, Code) --> [].
low_bits(Count0, High0, Code) -->
    [Byte],
    { Count0 > 0, Byte >> 6 =:= 2, Count is Count0 - 6, High is High0 << 6 \/ (Byte /\ 0x3F) },
    low_bits(Count, High, Code).

% The first byte's mark and its mask, the bits in the other bytes, and the first code too large.
form(0xC0, 0xE0, 6, 0x800).
form(0xE0, 0xF0, 12, 0x10000).
form(0xF0, 0xF8, 18, 0x200000).
