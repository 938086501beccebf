?- atom_concat(a, b, X).
%= X = ab

?- atom_concat(1, "s", X).
%= X = '1s'

?- atom_concat(X, Y, ab).
%= X = '', Y = ab
%= X = a, Y = b
%= X = ab, Y = ''

?- atom_concat(X, X, abab).
%= X = ab

?- atom_concat(a, X, abc).
%= X = bc

?- atom_concat(X, c, abc).
%= X = ab

?- atom_concat(X, '', abc).
%= X = abc

?- atom_concat(b, _, abc).
%= false

?- atom_concat(_, b, abc).
%= false

?- atom_concat(1, 2, 12).
%= true

?- atom_concat(1, X, 12).
%= X = '2'

?- atom_concat(a, b, "ab").
%= true

?- atom_concat(a, b, c).
%= false

?- atom_concat(_, b, _).
%! instantiation_error

?- atom_concat(_, f(x), _).
%! type_error(atomic,f(x))

?- atom_concat([], a, _).
%! type_error(atom,[])

?- atom_concat(a, b, f(x)).
%! type_error(atomic,f(x))

?- string_concat(a, 1, X).
%= X = "a1"

?- string_concat(X, Y, ab).
%= X = "", Y = "ab"
%= X = "a", Y = "b"
%= X = "ab", Y = ""

?- string_concat("a", X, abc).
%= X = "bc"

?- string_concat(a, b, ab).
%= true

?- string_concat(_, _, _).
%! instantiation_error

?- string_concat([a], b, _).
%! type_error(atomic,[a])

?- atomic_concat(a, 1, X).
%= X = a1

?- atomic_concat(a, b, "ab").
%= true

?- atomic_concat(a, _, ab).
%! instantiation_error

?- atomic_concat(f(x), b, _).
%! type_error(atomic,f(x))

?- atomic_list_concat([a, 1, "s", 2.5], X).
%= X = 'a1s2.5'

?- atomic_list_concat([], X).
%= X = ''

?- atomic_list_concat([1, 2], 12).
%= false

?- atomic_list_concat([a, _], ab).
%! instantiation_error

?- atomic_list_concat([a|b], _).
%! type_error(list,b)

?- atomic_list_concat([f(x)], _).
%! type_error(text,f(x))

?- atomic_list_concat([[]], _).
%! type_error(text,[])

?- atomic_list_concat(a, _).
%! type_error(list,a)

?- atomic_list_concat([a, b], ', ', X).
%= X = 'a, b'

?- atomic_list_concat([a, b], '', X).
%= X = ab

?- atomic_list_concat(L, ',', 'a,,1').
%= L = [a,'','1']

?- atomic_list_concat(L, '--', "a--b").
%= L = [a,b]

?- atomic_list_concat(L, ',', '').
%= L = ['']

?- atomic_list_concat([a, X], -, 'a-b').
%= X = b

?- atomic_list_concat([a|T], -, 'a-b-c').
%= T = [b,c]

?- atomic_list_concat([1, _], -, '1-b').
%= false

?- atomic_list_concat(_, '', abc).
%! domain_error(non_empty_atom,'')

?- atomic_list_concat(_, _, abc).
%! instantiation_error

?- atomic_list_concat(_, ',', _).
%! instantiation_error

?- atomic_list_concat([a], f(x), _).
%! type_error(text,f(x))

?- atomic_list_concat(_, a, f(x)).
%! type_error(atomic,f(x))

?- atomics_to_string([a, 1], X).
%= X = "a1"

?- atomics_to_string([a, _], _).
%! instantiation_error

?- atomics_to_string([a, b], -, X).
%= X = "a-b"

?- atomics_to_string(L, -, "a-b").
%= L = [a,b]

?- atomics_to_string(foo, -, _).
%! type_error(list,foo)

?- split_string("/a//b/", "/", "", X).
%= X = ["","a","","b",""]

?- split_string("//a//b//", "/", "/", X).
%= X = ["a","b"]

?- split_string(" a, ,  b ,", ",", " ", X).
%= X = ["a","","b",""]

?- split_string(" a, ,  b ,", ",", ", ", X).
%= X = ["a","b"]

?- split_string("   ", " ", " ", X).
%= X = [""]

?- split_string("a  ,  b c", " ,", " ", X).
%= X = ["a","","","b","c"]

?- split_string("a  ,  b c", ", ", ",", X).
%= X = ["a","","","","","b","c"]

?- split_string(";.,;", ",;", ".,", X).
%= X = ["","",""]

?- split_string("  pad  ", "", " ", X).
%= X = ["pad"]

?- split_string("", ",", "", X).
%= X = [""]

?- split_string("a.b]c^d\\e", ".]^\\", "^", X).
%= X = ["a","b","c","d","e"]

?- split_string(a, [a], [], X).
%= X = ["",""]

?- split_string("a b", " ", "", [a, b]).
%= false

?- split_string(12, "", "", _).
%! type_error(text,12)

?- split_string(_, "", "", _).
%! instantiation_error

?- split_string("a", "", "", foo).
%! type_error(list,foo)
