:- use_module(library(pio)).
:- use_module(library(dcg/basics)).

save(File, Text) :- setup_call_cleanup(open(File, write, S), write(S, Text), close(S)).
parse(Text, Body) :- setup_call_cleanup(open_string(Text, S), phrase_from_stream(Body, S), close(S)).

?- save('a.txt', "12 é\ncd\n").
%= true
?- phrase_from_file((integer(N), remainder(_)), 'a.txt').
%= N = 12
?- phrase_from_file(integer(N), 'a.txt').
%= false
?- phrase_from_file((string(_), "\n", string(S), "\n"), 'a.txt').
%= S = [99,100]
%~ choicepoint
?- phrase_from_file(string(S), 'a.txt', [type(binary)]).
%= S = [49,50,32,195,169,10,99,100,10]
%~ choicepoint
?- phrase_from_file(string(S), 'a.txt', [encoding(octet)]).
%= S = [49,50,32,195,169,10,99,100,10]
%~ choicepoint
?- phrase_from_file(eos, 'missing.txt').
%! existence_error(source_sink,'missing.txt')
?- phrase_from_file(_, 'a.txt').
%! instantiation_error
?- phrase_from_file(eos, _).
%! instantiation_error
?- phrase_from_file((string(_), "d", lazy_list_location(L), remainder(_)), 'a.txt').
%= L = file('a.txt',2,2,7)
%~ choicepoint
?- catch(phrase_from_file(("12", syntax_error(oops)), 'a.txt'), E, true).
%= E = error(syntax_error(oops),file('a.txt',1,2,2))
?- parse("ab", "ab").
%= true
?- parse("", eos).
%= true
?- parse("ab", "a").
%= false
?- parse("abc", ("ab", lazy_list_character_count(N), "c")).
%= N = 2
?- parse("abc", ("abc", lazy_list_character_count(N))).
%= N = end_of_file-0
?- parse("abc", ("abc", lazy_list_location(N))).
%= N = end_of_file-0
?- phrase(lazy_list_character_count(N), `abc`, _).
%= N = end_of_file-3
?- phrase(lazy_list_location(N), `abc`, _).
%= N = end_of_file-3
?- catch(phrase(syntax_error(oops), `abc`, _), E, true).
%= E = error(syntax_error(oops),end_of_file-3)
?- phrase_from_stream(eos, nowhere).
%! existence_error(stream,nowhere)
?- open_string("ab", _S), stream_to_lazy_list(_S, _L), _L = [A,B|T], T = [], close(_S).
%= A = 97, B = 98, T = []
?- parse("a\nbc", ("a", lazy_list_location(L), remainder(_))).
%= L = stream(<stream>,1,1,1)
?- parse("a\nbc", ("a\nb", lazy_list_location(L), remainder(_))).
%= L = stream(<stream>,2,1,3)
