:- use_module(library(http/json)).

written(Term, Options) :- json_write(current_output, Term, Options).

?- atom_json_term('{"a": [1, -2.5e1, "x", true, null], "b": {"c": "d\\u00e9\\n"}, "1": []}', T, []).
%= T = json([a=[1,-25.0,x,@(true),@(null)],b=json([c='dé\n']),'1'=[]])
?- atom_json_term('["a", true, false, null]', T, [string(string), true(yes), false(no), null(nil)]).
%= T = [a,yes,no,nil]
?- atom_json_term("[\"ab\", 12345678901234567890, 1E2]", T, [string(codes)]).
%= T = [ab,12345678901234567890,100.0]
?- atom_json_term('{"a": 1, "a": 2}', T, []).
%= T = json([a=1,a=2])
?- atom_json_term('[1, 2,]', T, []).
%= T = [1,2]
?- atom_json_term('/* c */ [1, // d\n 2]', T, []).
%! syntax_error
?- atom_json_term('[1, 2', T, []).
%! syntax_error
?- atom_json_term('', T, []).
%! syntax_error
?- atom_json_term('{a: 1}', T, []).
%! syntax_error
?- atom_json_term('"\\ud83d\\ude00"', T, []).
%= T = 😀
?- atom_json_term(A, json([k=v, l=[1, 2], m-"s", n(1.5), o=json([]), p=[]]), [as(atom)]).
%= A = '{"k":"v","l": [1, 2 ],"m":"s","n":1.5,"o": {},"p": []}'
?- atom_json_term(A, [a, @(null)], []).
%= A = '["a", null ]'
?- atom_json_term(A, [a, @(null)], [as(string)]).
%= A = "[\"a\", null ]"
?- atom_json_term(_, _, []).
%! instantiation_error
?- open_string("{\"a\": 1} [2] 3 x", _S), json_read(_S, A), json_read(_S, B, []), json_read(_S, C), read_string(_S, _, Rest).
%= A = json([a=1]), B = [2], C = 3, Rest = " x"
?- open_string(" ", _S), json_read(_S, A, [end_of_file(done)]).
%= A = done
?- open_string(" ", _S), json_read(_S, _).
%! syntax_error
?- json_read(nowhere, _, []).
%! existence_error(stream,nowhere)
?- json_write(current_output, json([a=1, b=[x, true, @(true), "q\"\\/\n\x1\</"], c=json([d=1])])).
%> "{\"a\":1,\"b\": [\"x\", \"true\", true, \"q\\\"\\\\/\\n\\u0001<\\/\" ],\"c\": {\"d\":1}}"
%= true
?- written(json([a=1, b=[1, 2], c=json([d=1, e=[]]), f=[json([g=1]), json([])]]), [width(0)]).
%> "{\"a\":1,\"b\": [1, 2 ],\"c\": {\"d\":1,\"e\": []},\"f\": [ {\"g\":1},  {} ]}"
%= true
?- written(json([a=1, b=[1, 2], c=json([d=1, e=[]]), f=[json([g=1]), json([])]]), []).
%> "{\"a\":1,\"b\": [1, 2 ],\"c\": {\"d\":1,\"e\": []},\"f\": [ {\"g\":1},  {} ]}"
%= true
?- written(json([a=1, b=[1, 2], c=json([d=1, e=[]]), f=[json([g=1]), json([h=[1, 2]])]]), [width(20)]).
%> "{\n  \"a\":1,\n  \"b\": [1, 2 ],\n  \"c\": {\"d\":1,\"e\": []},\n  \"f\": [\n    {\"g\":1},\n    {\"h\": [1, 2 ]}\n  ]\n}"
%= true
?- numlist(1, 30, _L), written(json([a=_L, b=json([c=json([d=json([e=json([f=_L])])])])]), [tab(200)]), nl.
%> "{\n  \"a\": [\n    1,\n    2,\n    3,\n    4,\n    5,\n    6,\n    7,\n    8,\n    9,\n    10,\n    11,\n    12,\n    13,\n    14,\n    15,\n    16,\n    17,\n    18,\n    19,\n    20,\n    21,\n    22,\n    23,\n    24,\n    25,\n    26,\n    27,\n    28,\n    29,\n    30\n  ],\n  \"b\": {\n    \"c\": {\n      \"d\": {\n        \"e\": {\n          \"f\": [\n            1,\n            2,\n            3,\n            4,\n            5,\n            6,\n            7,\n            8,\n            9,\n            10,\n            11,\n            12,\n            13,\n            14,\n            15,\n            16,\n            17,\n            18,\n            19,\n            20,\n            21,\n            22,\n            23,\n            24,\n            25,\n            26,\n            27,\n            28,\n            29,\n            30\n          ]\n        }\n      }\n    }\n  }\n}\n"
%= true
?- written([json([name=alexander_the_great, city=alexandria]), json([name=gaius_julius_caesar, city=rome])], []).
%> "[\n  {\"name\":\"alexander_the_great\",\"city\":\"alexandria\"},\n  {\"name\":\"gaius_julius_caesar\",\"city\":\"rome\"}\n]"
%= true
?- written([[1, 2], [], [[3]]], []).
%> "[ [1, 2 ],  [],  [ [3 ] ] ]"
%= true
?- written([[1, 2], [], [[3]]], [width(0)]).
%> "[ [1, 2 ],  [],  [ [3 ] ] ]"
%= true
?- written(f(x), []).
%! type_error(json_term,f(x))
?- written(f(x), [serialize_unknown(true)]).
%> "\"f(x)\""
%= true
?- json_write(current_output, _).
%! instantiation_error
?- is_json_term(json([a=[1, @(null), "s"]])), \+ is_json_term(f(x)), \+ is_json_term(_).
%= true
