put_file(File, Text) :- open(File, write, S), write(S, Text), close(S).

file_text(File, Text) :- open(File, read, S), read_string(S, _, Text), close(S).

properties(S, Wanted) :- maplist(stream_property(S), Wanted).

% Opening and closing.

?- put_file(t, 'ab\ncd\n'), file_text(t, Text).
%= Text = "ab\ncd\n"

?- put_file(u, abc), open(u, append, S), write(S, d), close(S), file_text(u, Text).
%= S = <stream>, Text = "abcd"

?- put_file(u, abc), open(u, update, S), write(S, 'X'), close(S), file_text(u, Text).
%= S = <stream>, Text = "Xbc"

?- open("t", read, S, [alias(in), foo(bar), type=text]), get_char(in, C), close(in), \+ is_stream(in).
%= S = in, C = a

?- open(pipe('echo hi'), read, S), read_string(S, _, Text), close(S).
%= S = <stream>, Text = "hi\n"

?- open(pipe('cat > piped'), write, S), write(S, hi), close(S), file_text(piped, Text).
%= S = <stream>, Text = "hi"

?- open(_, read, _).
%! instantiation_error

?- open(1, read, _).
%! type_error(text,1)

?- open(f(x), read, _).
%! type_error(text,f(x))

?- open('a\0\b', read, _).
%! domain_error(file_name,'a\u0000b')

?- open(t, _, _).
%! instantiation_error

?- open(t, 1, _).
%! type_error(atom,1)

?- open(t, foo, _).
%! domain_error(io_mode,foo)

?- open(t, read, s).
%! uninstantiation_error(s)

?- open(missing, read, _).
%! existence_error(source_sink,missing)

?- open('t/x', write, _).
%! existence_error(source_sink,'t/x')

?- open('.', write, _).
%! existence_error(source_sink,'.')

?- open(t, read, _, [foo]).
%! type_error(option,foo)

?- open(t, read, _, [_]).
%! instantiation_error

?- open(t, read, _, foo).
%! type_error(list,foo)

?- open(t, read, _, [type(foo)]).
%! domain_error(stream_option,type(foo))

?- open(t, read, _, [type(_)]).
%! instantiation_error

?- open(t, read, _, [eof_action(foo)]).
%! domain_error(eof_action,foo)

?- open(t, read, _, [encoding(foo)]).
%! domain_error(encoding,foo)

?- open(t, read, _, [alias(1)]).
%! type_error(atom,1)

?- open(t, read, _, [reposition(foo)]).
%! type_error(bool,foo)

?- open(t, read, _, [alias(user_input)]).
%! permission_error(open,source_sink,alias(user_input))

?- open(t, read, S), close(S), close(S).
%! existence_error(stream,<stream>)

?- open(t, read, S), close(S, [force(true)]), get_char(S, _).
%! existence_error(stream,<stream>)

?- close(_).
%! instantiation_error

?- close(foo).
%! existence_error(stream,foo)

?- close(user_input, [foo]).
%! type_error(option,foo)

?- close(user_input, [force(x)]).
%! type_error(bool,x)

?- close(user_input), is_stream(user_input).
%= true

?- open_null_stream(S), write(S, 'ab\nc'), line_count(S, L), line_position(S, P),
   character_count(S, C), byte_count(S, B), close(S).
%= S = <stream>, L = 2, P = 1, C = 4, B = 4

?- open_string(_, _).
%! instantiation_error

% Encodings and line endings.

?- open(e, write, _S, [encoding(utf8), bom(true)]), write(_S, '\xE9\'), close(_S), size_file(e, Size),
   open(e, read, _T), get_code(_T, Code), close(_T).
%= Size = 5, Code = 233

?- open(e, write, _S, [encoding(iso_latin_1)]), write(_S, 'a\xE9\'), close(_S), size_file(e, Size),
   open(e, read, _T), set_stream(_T, encoding(iso_latin_1)), read_stream_to_codes(_T, Codes), close(_T).
%= Size = 2, Codes = [97,233]

?- open(e, write, _S, [encoding(utf16le)]), write(_S, ab), close(_S), size_file(e, Size).
%= Size = 4

?- open(e, write, S, [encoding(iso_latin_1)]), write(S, '\x100\').
%! io_error(write,<stream>)

?- open(e, write, _S, [newline(dos)]), write(_S, 'a\n'), close(_S),
   open(e, read, _T, [newline(posix)]), read_stream_to_codes(_T, Codes), close(_T).
%= Codes = [97,13,10]

?- open(t, read, S), get_char(S, C), set_stream(S, type(binary)), get_byte(S, B), close(S).
%= S = <stream>, C = a, B = 98

% The current streams.

?- open(u, write, S), current_output(_Old), set_output(S), write(x), set_output(_Old), close(S),
   file_text(u, Text).
%= S = <stream>, Text = "x"

?- open_string("ab", S), set_input(S), get_char(C), current_input(S), close(S), current_input(user_input).
%= S = <stream>, C = a

?- current_output(user_error).
%= false

?- current_output(foo).
%! existence_error(stream,foo)

?- current_input(f(x)).
%! domain_error(stream_or_alias,f(x))

?- set_input(user_output).
%! permission_error(input,stream,user_output)

?- set_output(user_input).
%! permission_error(output,stream,user_input)

?- set_output(_).
%! instantiation_error

?- open(u, write, S), write(S, x), flush_output(S), file_text(u, Text), close(S), flush_output, ttyflush.
%= S = <stream>, Text = "x"

?- flush_output(user_input).
%! permission_error(output,stream,user_input)

?- write(1, a).
%! domain_error(stream_or_alias,1)

?- write(foo, a).
%! existence_error(stream,foo)

?- with_output_to(string(S), (write(a), with_output_to(atom(A), write(b)), write(c))).
%= S = "ac", A = b

?- with_output_to(codes(Cs, T), write(a)), with_output_to(chars(Ds), write(b)).
%= Cs = [97|T], Ds = [b]

?- with_output_to(atom(A), member(X, [1, 2])).
%= A = '', X = 1

?- with_output_to(atom(_), fail).
%= false

?- catch(with_output_to(atom(_), throw(x)), x, write(restored)).
%> "restored"
%= true

?- with_output_to(foo(_), true).
%! type_error(output,foo(_A))

?- with_output_to(_, true).
%! instantiation_error

?- prompt(_Old, new), prompt(New, _Old), prompt1(next).
%= New = new

?- prompt(_, 1).
%! type_error(atom,1)

?- prompt1(_).
%! instantiation_error

% Edinburgh streams.

?- see(t), seeing(S), get_char(A), see(user), seeing(U), see(t), get_char(B), seen, seeing(V).
%= S = <stream>, A = a, U = user, B = b, V = user

?- tell(u), write(a), tell(v), write(b), told, write(c), told, file_text(u, U), file_text(v, V).
%= U = "ac", V = "b"

?- tell(u), telling(S), write(a), told, append(u), write(b), told, file_text(u, Text).
%= S = <stream>, Text = "ab"

?- see(missing).
%! existence_error(source_sink,missing)

?- see(_).
%! instantiation_error

?- tell(1).
%! type_error(atom,1)

?- append(_).
%! instantiation_error

% Properties.

?- open(t, read, S), properties(S, [file_name(F), mode(M), input, eof_action(E), type(T), reposition(R)]).
%= S = <stream>, F = t, M = read, E = eof_code, T = text, R = true

?- open(u, append, S, [type(binary), alias(out)]), properties(S, [mode(M), output, alias(A), encoding(E)]).
%= S = out, M = append, A = out, E = octet

?- open_string("a", S), properties(S, [end_of_stream(A)]), get_char(S, _),
   properties(S, [end_of_stream(B)]), get_char(S, _), properties(S, [end_of_stream(C)]).
%= S = <stream>, A = not, B = not, C = at

?- stream_property(S, alias(user_error)).
%= S = <stream>

?- stream_property(foo, _).
%! existence_error(stream,foo)

?- stream_property(1, _).
%! domain_error(stream_or_alias,1)

?- stream_property(_, foo).
%= false

?- open(t, read, S), once(current_stream(File, Mode, S)).
%= S = <stream>, File = t, Mode = read

?- is_stream(_).
%= false

?- is_stream(user_output).
%= true

?- open_string("", S), set_stream(S, alias(a)), set_stream(a, file_name(f)), set_stream(a, line_position(3)),
   set_stream(a, eof_action(error)), properties(S, [file_name(F), eof_action(E)]), line_position(a, P).
%= S = <stream>, F = f, E = error, P = 3

?- set_stream(user_input, foo(x)).
%! domain_error(stream_attribute,foo(x))

?- set_stream(user_input, foo).
%! type_error(stream_attribute,foo)

?- set_stream(user_input, _).
%! instantiation_error

?- set_stream(user_input, eof_action(x)).
%! domain_error(eof_action,x)

?- line_count(foo, _).
%! existence_error(stream,foo)

?- line_position(_, _).
%! instantiation_error

?- character_count(1, _).
%! domain_error(stream_or_alias,1)

?- open_null_stream(S), write(S, 'a\tb\bc'), line_position(S, P).
%= S = <stream>, P = 9

% Positions.

?- open(t, read, S), read_string(S, 4, _), properties(S, [position(P)]), read_string(S, _, A),
   set_stream_position(S, P), line_count(S, L), read_string(S, _, B).
%= S = <stream>, P = '$stream_position'(4,2,1,4), A = "d\n", L = 2, B = "d\n"

?- open(u, write, S), write(S, a), properties(S, [position(_P)]), write(S, bc),
   set_stream_position(S, _P), write(S, x), close(S), file_text(u, Text).
%= S = <stream>, Text = "axc"

?- open(big, write, _S), format(_S, "~*cxy~*c", [100000, 0xE9, 200000, 0'b]), close(_S),
   open(big, read, S), read_string(S, 100000, _), properties(S, [position(_P)]), read_string(S, _, _),
   set_stream_position(S, _P), read_string(S, 3, Text).
%= S = <stream>, Text = "xyb"

?- set_stream_position(user_input, foo).
%! domain_error(stream_position,foo)

?- open_string("a", S), set_stream_position(S, _).
%! instantiation_error

?- stream_position_data(Field, '$stream_position'(1, 2, 3, 4), Value).
%= Field = char_count, Value = 1
%= Field = line_count, Value = 2
%= Field = line_position, Value = 3
%= Field = byte_count, Value = 4

?- stream_position_data(line_count, foo, _).
%! type_error(compound,foo)

?- open(t, read, S), seek(S, -2, eof, A), get_char(S, C), seek(S, 0, current, B), seek(S, 1, bof, _),
   get_char(S, D).
%= S = <stream>, A = 4, C = d, B = 5, D = b

?- open(t, read, S), seek(S, -1, bof, _).
%! domain_error(position,-1)

?- open(t, read, S), seek(S, 1, foo, _).
%! domain_error(seek_method,foo)
