from(Text, Goal) :- open_string(Text, S), set_input(S), call_cleanup(once(Goal), close(S)).

strict(S) :- open(empty, write, T), close(T), open(empty, read, S, [eof_action(error)]).

% Reading.

?- open_string("ab", S), peek_char(S, A), get_char(S, B), peek_code(S, C), get_code(S, D), get_char(S, E),
   get_code(S, F), peek_char(S, G), peek_code(S, H).
%= S = <stream>, A = a, B = a, C = 98, D = 98, E = end_of_file, F = -1, G = end_of_file, H = -1

?- from("abcd", (peek_char(A), get_char(B), peek_code(C), get_code(D), get0(E), \+ at_end_of_stream)).
%= A = a, B = a, C = 98, D = 98, E = 99

?- from("ab", (peek_byte(A), get_byte(B))).
%= A = 97, B = 97

?- from(" \n a,b", (get(A), skip(','), get0(B), get(C), at_end_of_stream)).
%= A = 97, B = 98, C = -1

?- open_string(" a,b", S), get(S, A), skip(S, 0',), get0(S, B), at_end_of_stream(S).
%= S = <stream>, A = 97, B = 98

?- from("a", get_char(b)).
%= false

?- from("a", get_char(1)).
%= false

?- from("a", get_char(ab)).
%! type_error(character,ab)

?- from("a", get_code(-2)).
%! type_error(character,-2)

?- from("a", peek_char(foo)).
%! type_error(character,foo)

?- from("a", peek_code(foo)).
%! type_error(character,foo)

?- from("a", get_byte(foo)).
%! type_error(character,foo)

?- from("", (get_char(end_of_file), get_code(-1))).
%= true

?- skip(_).
%! instantiation_error

?- get_char(user_output, _).
%! permission_error(input,stream,user_output)

?- get_char(_, _).
%! instantiation_error

?- at_end_of_stream(user_output).
%! permission_error(input,stream,user_output)

?- get_single_char(X).
%= X = -1

?- strict(S), get_char(S, A), get_char(S, _).
%! permission_error(input,past_end_of_stream,<stream>)

?- strict(S), peek_char(S, A), peek_char(S, B), get_char(S, C).
%= S = <stream>, A = end_of_file, B = end_of_file, C = end_of_file

?- strict(S), get_char(S, A), peek_char(S, B).
%= S = <stream>, A = end_of_file, B = end_of_file

?- strict(S), read(S, A), read(S, B).
%! permission_error(input,past_end_of_stream,<stream>)

?- strict(S), get_char(S, A), at_end_of_stream(S).
%= S = <stream>, A = end_of_file

?- open_string("a", S), read_string(S, _, _), stream_property(S, end_of_stream(E)).
%= S = <stream>, E = at

?- open_string("a", S), read_line_to_string(S, _), stream_property(S, end_of_stream(E)).
%= S = <stream>, E = at

% Writing.

?- put_char(a), put_code(0'b), put(c), put(`d`), put_char(65), nl, tab(1+1), tab(-1).
%> "abcdA\n  "
%= true

?- current_output(_S), put_char(_S, a), put_code(_S, 0'b), put(_S, c), nl(_S), tab(_S, 2).
%> "abc\n  "
%= true

?- put_char(_).
%! instantiation_error

?- put_char(ab).
%! type_error(character,ab)

?- put_code(-1).
%! type_error(character,-1)

?- put_code(0x110000).
%! domain_error(character,1114112)

?- put_code(1.0).
%! type_error(character,1.0)

?- put_char(user_input, a).
%! permission_error(output,stream,user_input)

?- nl(foo).
%! existence_error(stream,foo)

?- tab(a).
%! type_error(evaluable,a/0)

?- tab(1.5).
%! type_error(integer_expression,1.5)

% Bytes.

?- open(b, write, _S, [type(binary)]), put_byte(_S, 255), put_byte(_S, 13), put_byte(_S, 10), close(_S),
   open(b, read, S, [type(binary)]), peek_byte(S, A), get_byte(S, B), get_byte(S, C), get_byte(S, D),
   get_byte(S, E).
%= S = <stream>, A = 255, B = 255, C = 13, D = 10, E = -1

?- open(b, write, S, [type(binary)]), put_byte(S, 256).
%! type_error(byte,256)

?- open(b, write, S, [type(binary)]), put_byte(S, _).
%! instantiation_error

?- open(b, write, S, [encoding(utf8)]), put_byte(S, 1).
%! permission_error(output,text_stream,<stream>)

?- open(b, read, S, [encoding(utf8)]), get_byte(S, _).
%! permission_error(input,text_stream,<stream>)

?- open(b, read, S, [encoding(utf8)]), peek_byte(S, _).
%! permission_error(input,text_stream,<stream>)

?- put_byte(65).
%! permission_error(output,text_stream,current_output)

% Runs of text.

?- open_string("abc", S), peek_string(S, 2, A), peek_string(S, 9, B), read_string(S, 2, C), read_string(S, L, D).
%= S = <stream>, A = "ab", B = "abc", C = "ab", L = 1, D = "c"

?- open_string("abc", S), read_string(S, 5, A).
%= S = <stream>, A = "abc"

?- open_string("abc", S), read_string(S, -1, _).
%! domain_error(not_less_than_zero,-1)

?- open_string("abc", S), read_string(S, a, _).
%! type_error(integer,a)

?- open_string("abc", S), peek_string(S, a, _).
%! type_error(integer,a)

?- open_string(" a , b\n\n", S), read_string(S, ",", " \n", A, B), read_string(S, ",", "\n", C, D),
   read_string(S, "", "", E, F).
%= S = <stream>, A = 44, B = "a", C = -1, D = " b", E = -1, F = ""

?- open_string("\n\na;b", S), read_string(S, "\n;", "\n", A, B).
%= S = <stream>, A = 59, B = "a"

?- open_string("abc", S), read_string(S, _, "", _, _).
%! instantiation_error

?- open_string("abc", S), fill_buffer(S), read_pending_codes(S, A, T), read_pending_chars(S, B, U).
%= S = <stream>, A = [97,98,99|T], B = [], U = []

?- open_string("abc", S), fill_buffer(S), read_pending_chars(S, A, []).
%= S = <stream>, A = [a,b,c]

?- open_string("abc", S), current_output(_O), copy_stream_data(S, _O, 2), nl, copy_stream_data(S, _O).
%> "ab\nc"
%= S = <stream>

?- copy_stream_data(user_output, user_output).
%! permission_error(input,stream,user_output)

% library(readutil).

?- open_string("a\r\nb\r\n\nc", S), read_line_to_string(S, A), read_line_to_codes(S, B),
   read_line_to_codes(S, C, T), read_line_to_codes(S, D, U), read_line_to_codes(S, E, V),
   read_line_to_codes(S, F), read_line_to_string(S, G).
%= S = <stream>, A = "a", B = [98], C = [10|T], D = [99], U = [], E = [], V = [], F = end_of_file, G = end_of_file

?- open_string("\nb", S), read_line_to_string(S, A), read_line_to_string(S, B).
%= S = <stream>, A = "", B = "b"

?- read_line_to_string(user_output, _).
%! permission_error(input,stream,user_output)

?- read_line_to_codes(_, _).
%! instantiation_error

?- open_string("ab", S), read_stream_to_codes(S, A, T), read_stream_to_codes(S, B).
%= S = <stream>, A = [97,98|T], B = []

?- open(f, write, _S), write(_S, 'a(X, X).\nb.\n'), close(_S), read_file_to_string(f, A, []),
   read_file_to_codes(f, B, [tail(T)]), read_file_to_terms(f, C, []).
%= A = "a(X, X).\nb.\n", B = [97,40,88,44,32,88,41,46,10,98,46,10|T], C = [a(_A,_A),b]

?- read_file_to_string(missing, _, []).
%! existence_error(source_sink,missing)

?- read_file_to_codes(_, _, []).
%! instantiation_error

?- read_file_to_terms(missing, _, []).
%! existence_error(source_sink,missing)
