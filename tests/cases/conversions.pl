% Atoms and lists

?- atom_codes(abc, X).
%= X = [97,98,99]

?- atom_codes(X, [0'a, 0'b]).
%= X = ab

?- atom_codes(X, [a, b]).
%= X = ab

?- atom_codes(X, "ab").
%= X = ab

?- atom_codes(X, []).
%= X = ''

?- atom_codes(1.5, X).
%= X = [49,46,53]

?- atom_codes("s", X).
%= X = [115]

?- atom_codes(abc, [a, b, c]).
%= true

?- atom_codes(abc, [0'a|T]).
%= T = [98,99]

?- atom_codes(abc, abc).
%! type_error(list,abc)

?- atom_codes(_, _).
%! instantiation_error

?- atom_codes([], _).
%! type_error(atom,[])

?- atom_codes(f(x), _).
%! type_error(atom,f(x))

?- atom_codes(_, [97|_]).
%! instantiation_error

?- atom_codes(_, [_]).
%! instantiation_error

?- atom_codes(_, [a, 1]).
%! type_error(character,1)

?- atom_codes(_, [97, a]).
%! type_error(character_code,a)

?- atom_codes(_, [-1]).
%! type_error(character_code,-1)

?- atom_codes(_, [0x110000]).
%! type_error(character_code,1114112)

?- atom_codes(_, [a|b]).
%! type_error(list,[a|b])

?- atom_codes(_, [ab, '']).
%! type_error(character_code,ab)

?- atom_codes(_, [1.0]).
%! type_error(character_code,1.0)

?- atom_chars('é€', X).
%= X = [é,€]

?- atom_chars(X, ['1', '2']).
%= X = '12'

?- atom_chars(12, [X|Y]).
%= X = '1', Y = ['2']

?- atom_chars(12, ['0', '1', '2']).
%= false

?- atom_chars(_, [f(x)]).
%! type_error(character_code,f(x))

?- atom_chars(f(x), [a]).
%! type_error(atom,f(x))

?- atom_chars(X, [a, b]), X == ab.
%= X = ab

?- char_code(a, X).
%= X = 97

?- char_code(X, 0x20ac).
%= X = €

?- char_code(a, 98).
%= false

?- char_code(_, _).
%! instantiation_error

?- char_code(ab, _).
%! type_error(character,ab)

?- char_code("a", _).
%! type_error(character,"a")

?- char_code(_, a).
%! type_error(integer,a)

?- char_code(_, -1).
%! type_error(character_code,-1)

?- char_code(a, -1).
%! type_error(character_code,-1)

?- char_code(_, 0xd800).
%! type_error(character_code,55296)

% Numbers

?- number_codes(X, "42").
%= X = 42

?- number_codes(X, " \n-1").
%= X = -1

?- number_codes(X, "0x1A").
%= X = 26

?- number_codes(X, "0'a").
%= X = 97

?- number_codes(X, "1_000").
%= X = 1000

?- number_codes(1r3, X).
%= X = [49,114,51]

?- number_codes(1, "01").
%= true

?- number_codes(_, "1 ").
%! syntax_error

?- number_codes(_, "- 1").
%! syntax_error

?- number_codes(_, "").
%! syntax_error

?- number_codes(_, "1e999").
%! syntax_error

?- number_codes(_, _).
%! instantiation_error

?- number_codes(a, _).
%! type_error(number,a)

?- number_codes(_, a).
%! type_error(list,a)

?- number_chars(X, ['1', '.', '5']).
%= X = 1.5

?- number_chars(-2.5, X).
%= X = [-,'2','.','5']

?- number_chars(1, [a]).
%! syntax_error

?- number_chars(1, [a|_]).
%= false

?- number_chars(a, ['1']).
%! type_error(number,a)

?- number_chars(_, ['1'|_]).
%! instantiation_error

?- number_chars(_, ['1', 2]).
%! type_error(character,2)

?- _N is 10**5000, number_codes(_N, _Cs), length(_Cs, L), number_codes(_M, _Cs), _M == _N.
%= L = 5001

?- number_string(X, "12").
%= X = 12

?- number_string(X, " 12").
%= false

?- number_string(X, "12 a").
%= false

?- number_string(1.0e22, X).
%= X = "1.0e+22"

?- number_string(12, "012").
%= true

?- number_string(_, '12').
%! type_error(list,'12')

?- number_string(a, "12").
%! type_error(number,a)

?- number_string(_, _).
%! instantiation_error

?- atom_number('0b101', X).
%= X = 5

?- atom_number('+1', X).
%= X = 1

?- atom_number("1.5", X).
%= X = 1.5

?- atom_number(' 1', X).
%= false

?- atom_number(a, X).
%= false

?- atom_number('1e999', X).
%= false

?- atom_number(X, 12).
%= X = '12'

?- atom_number(12, _).
%! type_error(atom,12)

?- atom_number(12, 12).
%= false

?- atom_number(_, a).
%! type_error(number,a)

?- atom_number(_, _).
%! instantiation_error

?- name(X, "12").
%= X = 12

?- name(X, "12a").
%= X = '12a'

?- name(X, " 12").
%= X = ' 12'

?- name(ab, X).
%= X = [97,98]

?- name(12, "012").
%= true

?- name('12', "12").
%= false

?- name(a, "b").
%= false

?- name(f(x), _).
%! type_error(atomic,f(x))

?- name(_, foo).
%! type_error(list,foo)

?- name(_, _).
%! instantiation_error

% Strings

?- atom_string(abc, X).
%= X = "abc"

?- atom_string(X, "12").
%= X = '12'

?- atom_string(12, X).
%= X = "12"

?- atom_string([], X).
%= X = ""

?- atom_string(a, a).
%= true

?- atom_string(a, "b").
%= false

?- atom_string(f(x), "a").
%= false

?- atom_string(f(x), _).
%! type_error(atom,f(x))

?- atom_string(_, f(x)).
%! type_error(string,f(x))

?- atom_string(_, _).
%! instantiation_error

?- string_chars("ab", X).
%= X = [a,b]

?- string_chars(X, [a, b]).
%= X = "ab"

?- string_chars(12, X).
%= X = ['1','2']

?- string_chars("a", [97]).
%= true

?- string_chars("a", foo).
%= false

?- string_chars(f(x), _).
%! type_error(text,f(x))

?- string_chars(_, a).
%! type_error(list,a)

?- string_chars(_, _).
%! instantiation_error

?- string_chars([a, 1], _).
%! type_error(character,1)

?- string_codes("ab", X).
%= X = [97,98]

?- string_codes(X, [97]).
%= X = "a"

?- string_codes([a, b], X).
%= X = [97,98]

?- string_codes(X, []).
%= X = ""

?- string_codes(_, [_]).
%! instantiation_error

?- text_to_string(a, X).
%= X = "a"

?- text_to_string([], X).
%= X = ""

?- text_to_string([a, b], X).
%= X = "ab"

?- text_to_string(a, a).
%= true

?- text_to_string(a, [a]).
%= true

?- text_to_string(12, _).
%! type_error(text,12)

?- text_to_string(_, _).
%! instantiation_error

?- collation_key(abc, K).
%= K = "abc"

?- collation_key(f(x), _).
%! type_error(atom,f(x))

?- string_bytes("aé", X, utf8).
%= X = [97,195,169]

?- string_bytes(X, [97, 195, 169], utf8).
%= X = "aé"

?- string_bytes("aé", X, utf16be).
%= X = [0,97,0,233]

?- string_bytes("a€", _, iso_latin_1).
%! representation_error(encoding)

?- string_bytes("a", _, foo).
%! domain_error(encoding,foo)

?- string_bytes(_, _, utf8).
%! instantiation_error

?- string_bytes(_, [300], utf8).
%! representation_error(encoding)

?- string_bytes(12, _, utf8).
%! type_error(text,12)
