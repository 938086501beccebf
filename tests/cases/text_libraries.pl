reading(Text, Goal) :-
    current_input(Old), open_string(Text, In),
    setup_call_cleanup(set_input(In), once(Goal), ( set_input(Old), close(In) )).

?- reading("Hello, World 12 3.5 a_b it's -4 x1 2x.  more\nnext", (readln(X), readln(Y), readln(Z))).
%= X = ['Hello',',','World',12,3.5,a_b,it,'\'',s,-,4,x1,2,x,'.',more], Y = [next,end_of_file], Z = [end_of_file]
?- reading("\n", (readln(X, E), readln(Y, F))).
%= X = [], E = 10, Y = [], F = end_of_file
?- reading("Is IT a-b? Yes", readln(X, E, `.?`, `-`, lowercase)).
%= X = [is,it,'a-b',?], E = 63
?- tokenize_atom('Hello, it\'s -4 a-3 3.5e2 1. x1 2x a_b 1e5 +3', L).
%= L = ['Hello',',',it,'\'',s,-4,a,-3,350.0,1,'.',x1,2,x,a,'_',b,100000.0,+,3]
?- tokenize_atom(_, L).
%! instantiation_error
?- base64(hello, X), base64(Y, "aGk="), base64url('a?>>', Z).
%= X = 'aGVsbG8=', Y = hi, Z = 'YT8-Pg=='
?- base64_encoded("\xe9\", X, []), base64_encoded(_Y, 'w6k=', []), string_codes(_Y, Y).
%= X = "w6k=", Y = [233]
?- base64_encoded(a, X, [padding(false), as(atom)]), base64_encoded(Y, X, [padding(false)]).
%= X = 'YQ', Y = "a"
?- base64(_, a).
%= false
?- base64(_, _).
%! instantiation_error
?- base64('\x3c9\', _).
%! representation_error(encoding)
?- once(phrase(utf8_codes([97, 233, 8364, 0x1F600]), B)), once(phrase(utf8_codes(C), B)).
%= B = [97,195,169,226,130,172,240,159,152,128], C = [97,233,8364,128512]
?- sha_hash(abc, _H, []), hash_atom(_H, A), sha_hash("", _G, [algorithm(sha256)]), hash_atom(_G, B).
%= A = a9993e364706816aba3e25717850c26c9cd0d89d, B = e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
?- sha_hash(abc, _, [algorithm(none)]).
%! domain_error(algorithm,none)
?- sha_hash(_, _, []).
%! instantiation_error
?- ansi_format([bold, fg(red)], "a~w", [b]), ansi_format(underline, c, []).
%> "abc"
%= true
?- ansi_format([], "~w", []).
%! format('not enough arguments')
?- print_term([a, f(X, 'A b', "s"), 1+2, X], []).
%> "[a,f(A,'A b',\"s\"),1+2,A]"
%= true
?- numlist(1, 30, _L), print_term(f(_L, g(_L), x), []).
%> "f([ 1,\n    2,\n    3,\n    4,\n    5,\n    6,\n    7,\n    8,\n    9,\n    10,\n    11,\n    12,\n    13,\n    14,\n    15,\n    16,\n    17,\n    18,\n    19,\n    20,\n    21,\n    22,\n    23,\n    24,\n    25,\n    26,\n    27,\n    28,\n    29,\n    30\n  ],\n  g([ 1,\n      2,\n      3,\n      4,\n      5,\n      6,\n      7,\n      8,\n      9,\n      10,\n      11,\n      12,\n      13,\n      14,\n      15,\n      16,\n      17,\n      18,\n      19,\n      20,\n      21,\n      22,\n      23,\n      24,\n      25,\n      26,\n      27,\n      28,\n      29,\n      30\n    ]),\n  x)"
%= true
?- findall(point(_N, [a, b]), between(1, 3, _N), _L), print_term(_L, [right_margin(20)]).
%> "[ point(1,[a,b]),\n  point(2,[a,b]),\n  point(3,[a,b])\n]"
%= true
?- print_term('A', [write_options([]), fullstop(true), nl(true)]).
%> "'A'.\n"
%= true
