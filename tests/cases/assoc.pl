abc(Assoc) :- list_to_assoc([c-3, a-1, b-2], Assoc).

% Puts and deletes scattered keys, and checks the tree at every step.
churn(Steps, Assoc) :- numlist(1, Steps, Ns), foldl(toggle, Ns, t, Assoc).

toggle(N, Assoc0, Assoc) :-
    Key is N * N * 7919 mod 1009 mod 41,
    (   del_assoc(Key, Assoc0, _, Assoc) -> true ; put_assoc(Key, Assoc0, N, Assoc) ),
    is_assoc(Assoc).

?- empty_assoc(A).
%= A = t

?- between(0, 7, N), findall(K-K, between(1, N, K), _Pairs), list_to_assoc(_Pairs, A).
%= N = 0, A = t
%= N = 1, A = t(1,1,-,t,t)
%= N = 2, A = t(2,2,<,t(1,1,-,t,t),t)
%= N = 3, A = t(2,2,-,t(1,1,-,t,t),t(3,3,-,t,t))
%= N = 4, A = t(3,3,<,t(2,2,<,t(1,1,-,t,t),t),t(4,4,-,t,t))
%= N = 5, A = t(3,3,-,t(2,2,<,t(1,1,-,t,t),t),t(5,5,<,t(4,4,-,t,t),t))
%= N = 6, A = t(4,4,-,t(2,2,-,t(1,1,-,t,t),t(3,3,-,t,t)),t(6,6,<,t(5,5,-,t,t),t))
%= N = 7, A = t(4,4,-,t(2,2,-,t(1,1,-,t,t),t(3,3,-,t,t)),t(6,6,-,t(5,5,-,t,t),t(7,7,-,t,t)))

?- list_to_assoc([b-1, a-1, a-2], _).
%! domain_error(unique_key_pairs,[b-1,a-1,a-2])

?- list_to_assoc([a], _).
%! type_error(pair,a)

?- list_to_assoc(foo, _).
%! type_error(list,foo)

?- list_to_assoc(_, _).
%! instantiation_error

?- ord_list_to_assoc([a-1, b-2], A).
%= A = t(b,2,<,t(a,1,-,t,t),t)

?- ord_list_to_assoc([b-1, a-2], _).
%! domain_error(key_ordered_pairs,[b-1,a-2])

?- ord_list_to_assoc(foo, _).
%! domain_error(key_ordered_pairs,foo)

?- abc(_A), assoc_to_list(_A, L), assoc_to_keys(_A, Ks), assoc_to_values(_A, Vs).
%= L = [a-1,b-2,c-3], Ks = [a,b,c], Vs = [1,2,3]

?- assoc_to_list(foo, _).
%= false

?- abc(_A), member(K, [a, b, c, d, 1, f(x)]), get_assoc(K, _A, V).
%= K = a, V = 1
%= K = b, V = 2
%= K = c, V = 3
%~ choicepoint

?- list_to_assoc([f(1)-x, 1.0-y, 1-z], _A), member(K, [1, 1.0, f(1)]), get_assoc(K, _A, V).
%= K = 1, V = z
%= K = 1.0, V = y
%= K = f(1), V = x

?- get_assoc(a, foo, _).
%! type_error(btree,foo)

?- get_assoc(a, _, _).
%! instantiation_error

?- abc(_A), get_assoc(a, _A, Old, B, new).
%= Old = 1, B = t(b,2,-,t(a,new,-,t,t),t(c,3,-,t,t))

?- get_assoc(a, t, _, _, _).
%= false

?- get_assoc(a, foo, _, _, _).
%! existence_error(matching_rule,assoc:get_assoc(a,foo,_A,_B,_C))

?- abc(_A), gen_assoc(K, _A, V).
%= K = a, V = 1
%= K = b, V = 2
%= K = c, V = 3
%~ choicepoint

?- abc(_A), gen_assoc(a, _A, V).
%= V = 1

?- gen_assoc(_, foo, _).
%! existence_error(matching_rule,assoc:gen_assoc_(_A,foo,_B))

?- abc(_A), min_assoc(_A, K1, V1), max_assoc(_A, K2, V2).
%= K1 = a, V1 = 1, K2 = c, V2 = 3

?- min_assoc(t, _, _).
%= false

?- min_assoc(_, _, _).
%! existence_error(matching_rule,assoc:min_assoc(_A,_B,_C))

?- max_assoc(foo, _, _).
%! existence_error(matching_rule,assoc:max_assoc(foo,_A,_B))

?- abc(_A), map_assoc(write, _A), map_assoc(succ, _A, B).
%> "123"
%= B = t(b,3,-,t(a,2,-,t,t),t(c,4,-,t,t))

?- map_assoc(write, foo).
%! existence_error(matching_rule,assoc:map_assoc_(foo,user:write))

?- map_assoc(succ, _, _).
%! existence_error(matching_rule,assoc:map_assoc_(_A,user:succ,_B))

?- abc(_A), put_assoc(b, _A, new, B).
%= B = t(b,new,-,t(a,1,-,t,t),t(c,3,-,t,t))

?- put_assoc(a, foo, 1, _).
%! existence_error(matching_rule,assoc:insert(foo,a,1,_A,_B))

?- put_assoc(a, _, 1, _).
%! existence_error(matching_rule,assoc:insert(_A,a,1,_B,_C))

?- abc(_A), del_assoc(b, _A, V, B).
%= V = 2, B = t(a,1,>,t,t(c,3,-,t,t))

?- abc(_A), del_assoc(z, _A, _, _).
%= false

?- del_assoc(a, foo, _, _).
%! existence_error(matching_rule,assoc:delete(foo,a,_A,_B,_C))

?- abc(_A), del_min_assoc(_A, K, V, B).
%= K = a, V = 1, B = t(b,2,>,t,t(c,3,-,t,t))

?- abc(_A), del_max_assoc(_A, K, V, B).
%= K = c, V = 3, B = t(b,2,<,t(a,1,-,t,t),t)

?- del_min_assoc(t, _, _, _).
%= false

?- del_max_assoc(foo, _, _, _).
%= false

?- is_assoc(t).
%= true

?- is_assoc(_).
%= false

?- is_assoc(t(a, 1, <, t, t)).
%= false

?- is_assoc(t(a, 1, <, t(b, 2, -, t, t), t)).
%= false

?- churn(300, A).
%= A = t(23,250,-,t(8,260,-,t(3,167,-,t(2,273,<,t(1,208,-,t,t),t),t(6,265,-,t(4,299,-,t,t),t(7,291,-,t,t))),t(17,274,-,t(10,212,<,t(9,294,-,t,t),t),t(22,280,<,t(19,293,-,t,t),t))),t(34,236,-,t(30,279,>,t(28,286,-,t,t),t(33,184,<,t(32,288,-,t,t),t)),t(36,281,>,t(35,292,-,t,t),t(37,217,>,t,t(38,297,-,t,t)))))
