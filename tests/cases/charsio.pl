?- format_to_chars('~w-~a', [1,b], C).
%= C = [49,45,98]
?- format_to_chars('~w', [1], C, T).
%= C = [49|T]
?- format_to_chars('~w', [], C).
%! format('not enough arguments')
?- write_to_chars('A'+"b", C).
%= C = [65,43,98]
?- write_to_chars('A', C, T).
%= C = [65|T]
?- atom_to_chars('A', C).
%= C = [65]
?- atom_to_chars(f('A'), C, T).
%! format_argument_type(a,f('A'))
?- number_to_chars(1.5, C).
%= C = [49,46,53]
?- number_to_chars(1, C, T).
%= C = [49|T]
?- number_to_chars(a, C).
%! type_error(number,a)
?- read_from_chars(`f(X, Y, X).`, T).
%= T = f(_A,_B,_A)
?- read_from_chars("f(x)", T).
%= T = f(x)
?- read_from_chars(``, T).
%= T = end_of_file
?- read_from_chars(`f(`, T).
%! syntax_error
?- read_term_from_chars(`f(X).`, T, [variable_names(V)]).
%= T = f(_A), V = ['X'=_A]
?- open_chars_stream(`a. b.`, _S), read(_S, A), read(_S, B), close(_S).
%= A = a, B = b
?- with_output_to_chars(write(a), C).
%= C = [97]
?- with_output_to_chars(write(a), C, T).
%= C = [97|T]
?- with_output_to_chars(write(_S, a), _S, C, T).
%= C = [97|T]
?- with_output_to_chars(fail, C).
%= false
