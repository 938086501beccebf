?- atom_length(abc, N).
%= N = 3

?- atom_length('', N).
%= N = 0

?- atom_length(12.5, N).
%= N = 4

?- atom_length([], N).
%= N = 0

?- atom_length([a, b], N).
%= N = 2

?- atom_length(a, -1).
%= false

?- atom_length(_, _).
%! instantiation_error

?- atom_length(f(x), _).
%! type_error(text,f(x))

?- atom_length(a, a).
%! type_error(integer,a)

?- setup_call_cleanup(set_prolog_flag(iso, true), atom_length(1, _), set_prolog_flag(iso, false)).
%! type_error(atom,1)

?- string_length("é€", N).
%= N = 2

?- string_length(123, N).
%= N = 3

?- string_length(_, _).
%! instantiation_error

?- string_length("a", a).
%! type_error(integer,a)

?- sub_atom(ab, B, L, A, S).
%= B = 0, L = 0, A = 2, S = ''
%= B = 0, L = 1, A = 1, S = a
%= B = 0, L = 2, A = 0, S = ab
%= B = 1, L = 0, A = 1, S = ''
%= B = 1, L = 1, A = 0, S = b
%= B = 2, L = 0, A = 0, S = ''

?- sub_atom(abc, 1, L, A, S).
%= L = 0, A = 2, S = ''
%= L = 1, A = 1, S = b
%= L = 2, A = 0, S = bc

?- sub_atom(abc, B, 2, A, S).
%= B = 0, A = 1, S = ab
%= B = 1, A = 0, S = bc

?- sub_atom(abc, B, L, 1, S).
%= B = 0, L = 2, S = ab
%= B = 1, L = 1, S = b
%= B = 2, L = 0, S = ''

?- sub_atom(abc, 1, 1, A, S).
%= A = 1, S = b

?- sub_atom(abc, B, 1, 0, S).
%= B = 2, S = c

?- sub_atom(abc, 1, L, 0, S).
%= L = 2, S = bc

?- sub_atom(abc, 1, 1, 0, _).
%= false

?- sub_atom(abc, B, B, A, S).
%= B = 0, A = 3, S = ''
%= B = 1, A = 1, S = b
%~ choicepoint

?- sub_atom(abc, 4, _, _, _).
%= false

?- sub_atom(abc, _, 4, _, _).
%= false

?- sub_atom(abc, _, _, 4, _).
%= false

?- sub_atom(abc, 2, 2, _, _).
%= false

?- sub_atom(abc, 2, _, 2, _).
%= false

?- sub_atom(abc, _, 2, 2, _).
%= false

?- sub_atom(aaab, B, L, A, aa).
%= B = 0, L = 2, A = 2
%= B = 1, L = 2, A = 1
%~ choicepoint

?- sub_atom(ab, B, L, A, '').
%= B = 0, L = 0, A = 2
%= B = 1, L = 0, A = 1
%= B = 2, L = 0, A = 0

?- sub_atom(abc, 0, L, A, ab).
%= L = 2, A = 1

?- sub_atom(abc, B, L, 0, bc).
%= B = 1, L = 2

?- sub_atom(abc, _, _, 0, abcd).
%= false

?- sub_atom(abc, 4, _, _, '').
%= false

?- sub_atom(abc, _, 2, _, b).
%= false

?- sub_atom(a1, B, _, _, 1).
%= B = 1

?- sub_atom(_, _, _, _, _).
%! instantiation_error

?- sub_atom(f(x), _, _, _, _).
%! type_error(atom,f(x))

?- sub_atom(a, _, _, _, f(x)).
%! type_error(atom,f(x))

?- sub_atom(a, a, _, _, _).
%! type_error(integer,a)

?- sub_atom(a, -1, _, _, _).
%! domain_error(not_less_than_zero,-1)

?- sub_atom(a, _, -1, _, _).
%! domain_error(not_less_than_zero,-1)

?- sub_atom(a, _, _, 100000000000000000000000, _).
%! representation_error(size_t)

?- sub_string("hello", 1, 3, A, S).
%= A = 1, S = "ell"

?- sub_string("a b c", B, _, _, " ").
%= B = 1
%= B = 3
%~ choicepoint

?- sub_string(abc, 1, 1, A, b).
%= A = 1

?- sub_string(f(x), _, _, _, _).
%! type_error(string,f(x))

?- sub_string("a", _, _, _, [a]).
%! type_error(string,[a])

?- atom_prefix(abc, ab).
%= true

?- atom_prefix(abc, b).
%= false

?- atom_prefix(ab, X).
%= X = ''
%= X = a
%= X = ab

?- atom_prefix(f(x), a).
%! type_error(atom,f(x))

?- sub_atom_icasechk('xABab', X, ab).
%= X = 1

?- sub_atom_icasechk(abab, _, 'AB').
%= false

?- sub_atom_icasechk(aBAB, X, 'Ab').
%= X = 2

?- sub_atom_icasechk('ABab', 2, ab).
%= true

?- sub_atom_icasechk('ABab', 3, ab).
%= false

?- sub_atom_icasechk(a, -1, a).
%! domain_error(not_less_than_zero,-1)

?- sub_atom_icasechk(_, _, a).
%! instantiation_error

?- string_code(1, "abc", X).
%= X = 97

?- string_code(0, "abc", _).
%= false

?- string_code(4, "abc", _).
%= false

?- string_code(I, ab, X).
%= I = 1, X = 97
%= I = 2, X = 98

?- string_code(I, abcb, b).
%= I = 2
%= I = 4

?- string_code(-1, abc, _).
%! domain_error(not_less_than_zero,-1)

?- string_code(a, abc, _).
%! type_error(integer,a)

?- string_code(1, 12, _).
%! type_error(text,12)

?- get_string_code(2, "abc", X).
%= X = 98

?- get_string_code(0, "abc", _).
%! domain_error(range(1,3),0)

?- get_string_code(4, "abc", _).
%! domain_error(range(1,3),4)

?- get_string_code(_, "abc", _).
%! instantiation_error
