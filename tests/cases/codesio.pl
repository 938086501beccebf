?- format_to_codes('~w-~a', [1,b], C).
%= C = [49,45,98]
?- format_to_codes('~w', [1], C, T).
%= C = [49|T]
?- format_to_codes('~w', [], C).
%! format('not enough arguments')
?- write_to_codes('A'+"b", C).
%= C = [65,43,98]
?- write_to_codes('A', C, T).
%= C = [65|T]
?- write_term_to_codes('A', C, [quoted(true)]).
%= C = [39,65,39]
?- write_term_to_codes('A', C, T, [quoted(true)]).
%= C = [39,65,39|T]
?- read_from_codes(`f(X, Y, X).`, T).
%= T = f(_A,_B,_A)
?- read_from_codes(`f(x)`, T).
%= T = f(x)
?- read_from_codes(``, T).
%= T = end_of_file
?- read_from_codes(`f(`, T).
%! syntax_error
?- read_term_from_codes(`f(X).`, T, [variable_names(V)]).
%= T = f(_A), V = ['X'=_A]
?- read_term_from_codes(`f(X)`, T, []).
%= T = f(_A)
?- open_codes_stream(`a. b.`, _S), read(_S, A), read(_S, B), close(_S).
%= A = a, B = b
?- open_codes_stream(f(x), _).
%! type_error(text,f(x))
?- with_output_to_codes(write(a), C).
%= C = [97]
?- with_output_to_codes(write(a), C, T).
%= C = [97|T]
?- with_output_to_codes(write(_S, a), _S, C, T).
%= C = [97|T]
?- with_output_to_codes(fail, C).
%= false
?- with_output_to_codes(_, C).
%! instantiation_error
