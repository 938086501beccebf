:- use_module(library(coinduction)).
:- use_module(library(lazy_lists)).
:- use_module(library(intercept)).

:- coinductive bits/1.
bits([H|T]) :- member(H, [0, 1]), bits(T).

doubling(State, [N|Tail], Tail) :- arg(1, State, N), N < 20, !, M is 2 * N, nb_setarg(1, State, M).
doubling(_, [], []).
halving(N, M, N) :- N > 0, M is N // 2.

?- _X = [0, 1|_X], once(bits(_X)).
%= true
?- _X = [0, 2|_X], bits(_X).
%= false
?- coinductive(a).
%! context_error(nodirective,coinductive(a))
?- lazy_findall(_X, between(1, inf, _X), _L), _L = [A, B, C|_].
%= A = 1, B = 2, C = 3
?- lazy_findall(2, _X, member(_X, [a, b, c]), _L), lazy_list_materialize(_L), L = _L.
%= L = [a,b,c]
?- lazy_findall(_X, (member(_X, [a, b]), write(_X)), _L), \+ _L = [z|_], _L = [A|_], lazy_list_length(_L, N).
%> "ab"
%= A = a, N = 2
?- lazy_list(doubling(s(1)), L), lazy_list_materialize(L).
%= L = [1,2,4,8,16]
?- lazy_list(halving, 9, L), lazy_list_materialize(L).
%= L = [9,4,2,1]
?- open_string("a\nb\n", _S), lazy_list(lazy_read_lines(_S, [as(atom)]), L), lazy_list_materialize(L).
%= L = [a,b]
?- open_string("a. f(b).", _S), lazy_list(lazy_read_terms(_S, []), L), lazy_list_materialize(L).
%= L = [a,f(b)]
?- open_string("abc", _S), lazy_list(lazy_get_codes(_S, 2), L), lazy_list_materialize(L).
%= L = [97,98,99]
?- lazy_list_length(a, _).
%! type_error(list,a)
?- intercept((send_signal(a), send_signal(b)), _S, write(_S)).
%> "ab"
%= true
?- intercept(intercept(send_signal(out(1)), in(_), write(inner)), out(_X), write(_X)).
%> "1"
%= true
?- intercept_all(_X, (send_signal(n(1)), send_signal(n(2))), n(_X), L).
%= L = [1,2]
?- nb_intercept_all(_X, forall(member(_Y, [1, 2]), send_signal(n(_Y))), n(_X), L).
%= L = [1,2]
?- intercept(send_signal(a), _, =(b), Arg).
%= Arg = b
?- send_silent_signal(a).
%= true
?- send_signal(a).
%! unintercepted_signal(a)
?- uri_encoded(query_value, 'a b&c/d?é+=:@;,', A), uri_encoded(path, 'a b&c/d?é+=:@;,', B), uri_encoded(segment, 'a b&c/d?é+=:@;,', C), uri_encoded(fragment, 'a b&c/d?é+=:@;,#', D).
%= A = 'a%20b%26c/d?%C3%A9%2B%3D%3A@%3B,', B = 'a%20b&c/d%3F%C3%A9+=%3A@;,', C = 'a%20b&c%2Fd%3F%C3%A9+=%3A@;,', D = 'a%20b&c/d?%C3%A9+=:@;,%23'
?- uri_encoded(query_value, A, 'a%20b+c%C3%A9'), uri_encoded(path, B, 'a%20b+c').
%= A = 'a b cé', B = 'a b+c'
?- uri_encoded(other, a, _).
%! domain_error(uri_component,other)
?- uri_components('http://me@a.org:80/b/c?d=1#e', A), uri_components('b/c', B), uri_components(C, uri_components(http, 'a.org', '/b', _, e)).
%= A = uri_components(http,'me@a.org:80','/b/c','d=1',e), B = uri_components(_A,_B,'b/c',_C,_D), C = 'http://a.org/b#e'
?- uri_components(_, a).
%! instantiation_error
?- uri_query_components(Q, [a=1, b-'x y', c(z)]), uri_query_components('a=1&b=x+y;c=%26', L), uri_query_components('', E).
%= Q = 'a=1&b=x%20y&c=z', L = [a='1',b='x y',c= &], E = []
?- uri_query_components(a, _).
%! syntax_error
?- uri_resolve('../x?y', 'http://a.org/b/c/d', U).
%= U = 'http://a.org/b/x?y'
?- uri_resolve(_, _, _).
%! instantiation_error
?- uri_file_name(U, '/a b/c'), uri_file_name('file:///a%20b', F), \+ uri_file_name('http://a/b', _).
%= U = 'file:///a%20b/c', F = '/a b'
?- uri_is_global('http://a'), \+ uri_is_global('a/b').
%= true
?- uri_is_global(_).
%! instantiation_error
?- uri_file_name(_, _).
%= false
?- crypto_data_hash(abc, A, []), crypto_data_hash("é", B, [algorithm(md5)]), crypto_data_hash([1, 255], C, [algorithm(sha1), encoding(octet)]), crypto_data_hash(a, D, [algorithm(sha1), hmac(key)]).
%= A = ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad, B = '66ddcd97cfdeabb2f6fb8a999b4bc76f', C = '289fd1f8a68036b7fe3481fdea8b61464d977c0c', D = '0db21f05052f323e714ef9bf1f7b000ffe97e8a0'
?- crypto_data_hash(a, _, [algorithm(none)]).
%! domain_error(algorithm,none)
?- hex_bytes(H, [1, 255]), hex_bytes("0aFF", B).
%= H = '01ff', B = [10,255]
?- hex_bytes(xy, _).
%! domain_error(hex_encoding,xy)
?- crypto_n_random_bytes(4, _B), length(_B, N).
%= N = 4
?- crypto_n_random_bytes(a, _).
%! type_error(integer,a)
?- uuid(_U), atom_length(_U, N), uuid(_V, [version(4)]), _U \== _V.
%= N = 36
?- uuid(_, [version(9)]).
%! domain_error(uuid_options,[version(9)])
?- with_output_to(string(S), (write(a), write(user_error, b)), [capture([user_error])]).
%= S = "ab"
?- with_output_to(nothing(_), true, []).
%! type_error(output,nothing(_A))
?- on_signal(usr1, Old, ignore), on_signal(usr1, New, default).
%= Old = default, New = ignore
?- on_signal(nonsense, _, default).
%! domain_error(signal,nonsense)
?- open_string("abc", _S), lazy_get_codes(_S, 2, L, T).
%= L = [97,98|T]
?- open_string("a\nb\n", _S), lazy_read_lines(_S, [], L, T).
%= L = ["a","b"], T = []
?- open_string("a. b.", _S), lazy_read_terms(_S, [], L, T).
%= L = [a,b], T = []
?- intercept(throw(a), _, true).
%! throw(a)
?- intercept(throw(a), _, =, _).
%! throw(a)
?- intercept_all(_, throw(a), _, _).
%! throw(a)
?- nb_intercept_all(_, throw(a), _, _).
%! throw(a)
?- lazy_list(fail, a).
%! uninstantiation_error(a)
?- lazy_list(fail, 0, a).
%! uninstantiation_error(a)
?- lazy_findall(_, throw(a), _L), _L = [_|_].
%! throw(a)
?- lazy_findall(1, _, throw(a), _L), _L = [_|_].
%! throw(a)
?- lazy_list_materialize(a).
%! type_error(list,a)
?- lazy_get_codes(nowhere, 1, _, _).
%! existence_error(stream,nowhere)
?- lazy_read_lines(nowhere, [], _, _).
%! existence_error(stream,nowhere)
?- lazy_read_terms(nowhere, [], _, _).
%! existence_error(stream,nowhere)
?- uri_file_name(f(x), _).
%! type_error(text,f(x))
