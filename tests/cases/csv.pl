:- use_module(library(csv)).

rows(Text, Rows, Options) :- string_codes(Text, Codes), phrase(csv(Rows, Options), Codes).
text(Rows, Text, Options) :- phrase(csv(Rows, Options), Codes), string_codes(Text, Codes).
save(File, Text) :- setup_call_cleanup(open(File, write, S), write(S, Text), close(S)).

?- phrase(csv(R), `a,1\nb,2.5\n`).
%= R = [row(a,1),row(b,2.5)]
?- phrase(csv([row(a,1)]), Codes).
%= Codes = [97,44,49,13,10]
?- rows("", R, []).
%= R = []
?- rows("\n", R, []).
%= R = [row('')]
?- rows("a\n\nb", R, []).
%= R = [row(a),row(''),row(b)]
?- rows("a,\r\n,b\rc,d", R, []).
%= R = [row(a,''),row('',b),row(c,d)]
?- rows("\"a,b\",\"c\"\"d\",\"e\r\nf\",\"12\",\"\"", R, []).
%= R = [row('a,b','c"d','e\r\nf',12,'')]
?- rows("a\"b,c\"", R, []).
%= R = [row('a"b','c"')]
?- rows("\"a\"b,c", R, []).
%= false
?- rows("\"a\" ,c", R, []).
%= false
?- rows("\"a", R, []).
%= false
?- rows(" 1,1 ,+1,-1,0x1A,1e3,1.,.5,0'a,1_000,1r2,inf,007,- 1,1.0Inf", R, []).
%= R = [row(' 1','1 ',1,-1,26,1000.0,'1.','.5',97,1000,1r2,inf,7,'- 1',1.0Inf)]
?- rows("a,1", R, [convert(false)]).
%= R = [row(a,'1')]
?- rows(" a , 1 ,\t\"b \" , \"c\"", R, [strip(true)]).
%= R = [row(a,1,'"b "','"c"')]
?- rows(" a , \"b\"", R, []).
%= R = [row(' a ',' "b"')]
?- rows("\"a,b\"", R, [ignore_quotes(true)]).
%= R = [row('"a','b"')]
?- rows("a;b,c", R, [separator(0';)]).
%= R = [row(a,'b,c')]
?- rows("a\t\tb", R, [separator(0'\t), strip(true)]).
%= R = [row(a,b)]
?- rows("a,b", R, [functor(f)]).
%= R = [f(a,b)]
?- rows("a,b", R, [arity(A)]).
%! instantiation_error
?- rows("a,b", R, [arity(3)]).
%! domain_error(row_arity(3),2)
?- rows("a,b\nc", R, []).
%! domain_error(row_arity(2),1)
?- rows("a,b\nc", R, [match_arity(false)]).
%= R = [row(a,b),row(c)]
?- rows("Ab,\"Cd\",1E3", R, [case(down)]).
%= R = [row(ab,cd,1000.0)]
?- rows("Ab,\"Cd\",1", R, [case(up), convert(false)]).
%= R = [row('AB','CD','1')]
?- rows("#x\n#y\na\n#z", R, [skip_header('#')]).
%= R = [row(a),row('#z')]
?- rows("#x\n\na", R, [skip_header("#")]).
%! type_error(atom,"#")
?- rows("a", R, [separator(a)]).
%! type_error(integer,a)
?- rows("a", R, [convert(maybe)]).
%! type_error(boolean,maybe)
?- rows("a", R, [case(odd)]).
%! type_error(oneof([down,preserve,up]),odd)
?- rows("a", R, [unknown(1)]).
%= R = [row(a)]
?- rows("a", R, foo).
%= false
?- text([row(a,1,2.5,"s"), f('a,b','c"d','e\nf',' g ','', '12')], T, []).
%= T = "a,1,2.5,s\r\n\"a,b\",\"c\"\"d\",\"e\nf\", g ,,12\r\n"
?- text([row('')], T, []).
%= T = "\r\n"
?- text([row('a;b','c,d')], T, [separator(0';)]).
%= T = "\"a;b\";c,d\r\n"
?- text([row(f(x), [a,b], [])], T, []).
%! type_error(number,f(x))
?- text([], T, []).
%= T = ""
?- text([a], T, []).
%= T = "\r\n"
?- text([[a,b]], T, []).
%! type_error(number,[b])
?- text([row(a)], T, [end_of_line(posix)]).
%= T = "a\r\n"
?- text([row('a\rb', "c,d")], T, []).
%= T = "\"a\rb\",\"c,d\"\r\n"
?- save('a.csv', "a,1\nb,2\n"), csv_read_file('a.csv', R).
%= R = [row(a,1),row(b,2)]
?- csv_read_file('a.csv', R, [functor(t), convert(false)]).
%= R = [t(a,'1'),t(b,'2')]
?- csv_read_file('a.csv', [row(a,1)|R]).
%= R = [row(b,2)]
?- csv_read_file_row('a.csv', R, [line(N)]).
%= R = row(a,1), N = 1
%= R = row(b,2), N = 2
%~ choicepoint
?- save('a.tsv', "a\t1,2\n"), csv_read_file('a.tsv', R).
%= R = [row(a,'1,2')]
?- csv_read_file('missing.csv', R).
%! existence_error(source_sink,'missing.csv')
?- save('bad.csv', "a\n\"b"), csv_read_file('bad.csv', R).
%= false
?- save('long.csv', "a,\"b\nc\"\nd,e\nf"), csv_read_file_row('long.csv', R, [line(N)]).
%= R = row(a,'b\nc'), N = 1
%= R = row(d,e), N = 2
%= R = row(f), N = 3
%~ choicepoint
?- csv_write_file('b.csv', [row(a,'b c',1)]), read_file_to_codes('b.csv', C, [type(binary)]).
%= C = [97,44,98,32,99,44,49,13,10]
?- csv_write_file('b.tsv', [row(a,b)], []), read_file_to_codes('b.tsv', C, [type(binary)]).
%= C = [97,9,98,13,10]
?- csv_write_file('b.csv', foo).
%! type_error(list,foo)
?- csv_write_stream(current_output, [row(a,b)], []).
%> "a,b\r\n"
%= true
?- current_output(_S), csv_write_stream(_S, [row(a,b), row(c)], [separator(0'|)]).
%> "a|b\r\nc\r\n"
%= true
?- open_string("a,1\nb,2", _S), csv_read_stream(_S, R, []), close(_S).
%= R = [row(a,1),row(b,2)]
?- open_string("a,\"x\ny\"\n\nb,2", _S), csv_options(_O, [match_arity(false)]), findall(R, (between(1, 4, _), csv_read_row(_S, R, _O)), Rs), close(_S).
%= Rs = [row(a,'x\ny'),row(''),row(b,2),end_of_file]
?- open_string("a,1\nb", _S), csv_options(_O, []), csv_read_row(_S, A, _O), csv_read_row(_S, B, _O).
%! domain_error(row_arity(2),1)
?- open_string("\"a", _S), csv_options(_O, []), csv_read_row(_S, A, _O).
%= false
?- open_string("a\"b\nc\n", _S), csv_options(_O, []), csv_read_row(_S, A, _O).
%= false
?- rows("#x\n\na", R, [skip_header(#)]).
%= R = [row(a)]
?- rows("\" a \",b", R, [strip(true)]).
%= R = [row(' a ',b)]
?- rows("a,", R, []).
%= R = [row(a,'')]
?- save('h.csv', "#x\na\n"), csv_read_file_row('h.csv', R, [skip_header(#)]).
%= R = row('#x')
%= R = row(a)
%~ choicepoint
?- save('t.csv', "a\tb\n"), csv_read_file('t.csv', R, [separator(0'\t), encoding(utf8), functor(f)]).
%= R = [f(a,b)]
