abc(Tree) :- list_to_rbtree([c-3, a-1, b-2], Tree).
push(X, Xs, [X|Xs]).

% Inserts and deletes scattered keys, and checks the tree at every step.
churn(Steps, Tree) :- numlist(1, Steps, Ns), rb_new(Empty), foldl(toggle, Ns, Empty, Tree).

toggle(N, Tree0, Tree) :-
    Key is N * N * 7919 mod 1009 mod 41,
    (   N mod 23 =:= 0 -> rb_del_min(Tree0, _, _, Tree)
    ;   N mod 29 =:= 0 -> rb_del_max(Tree0, _, _, Tree)
    ;   rb_delete(Tree0, Key, Tree) -> true
    ;   rb_insert(Tree0, Key, N, Tree)
    ),
    is_rbtree(Tree).

?- rb_new(T).
%= T = t(black('',_A,_B,''),black('',_A,_B,''))

?- rb_new(_T), rb_empty(_T).
%= true

?- abc(_T), rb_empty(_T).
%= false

?- is_rbtree(_).
%= false

?- is_rbtree(foo).
%= false

?- between(0, 6, N), findall(K-K, between(1, N, K), _Pairs), ord_list_to_rbtree(_Pairs, T).
%= N = 0, T = t(black('',_A,_B,''),black('',_A,_B,''))
%= N = 1, T = t(black('',_A,_B,''),black(black('',_A,_B,''),1,1,black('',_A,_B,'')))
%= N = 2, T = t(black('',_A,_B,''),black(black('',_A,_B,''),1,1,red(black('',_A,_B,''),2,2,black('',_A,_B,''))))
%= N = 3, T = t(black('',_A,_B,''),black(red(black('',_A,_B,''),1,1,black('',_A,_B,'')),2,2,red(black('',_A,_B,''),3,3,black('',_A,_B,''))))
%= N = 4, T = t(black('',_A,_B,''),black(black(black('',_A,_B,''),1,1,black('',_A,_B,'')),2,2,black(black('',_A,_B,''),3,3,red(black('',_A,_B,''),4,4,black('',_A,_B,'')))))
%= N = 5, T = t(black('',_A,_B,''),black(black(black('',_A,_B,''),1,1,red(black('',_A,_B,''),2,2,black('',_A,_B,''))),3,3,black(black('',_A,_B,''),4,4,red(black('',_A,_B,''),5,5,black('',_A,_B,'')))))
%= N = 6, T = t(black('',_A,_B,''),black(black(black('',_A,_B,''),1,1,red(black('',_A,_B,''),2,2,black('',_A,_B,''))),3,3,black(red(black('',_A,_B,''),4,4,black('',_A,_B,'')),5,5,red(black('',_A,_B,''),6,6,black('',_A,_B,'')))))

?- ord_list_to_rbtree(_, _).
%! instantiation_error

?- list_to_rbtree(foo, _).
%! type_error(list,foo)

?- abc(_T), rb_visit(_T, L), rb_keys(_T, Ks), rb_size(_T, N).
%= L = [a-1,b-2,c-3], Ks = [a,b,c], N = 3

?- rb_size(foo, _).
%! existence_error(matching_rule,rbtrees:rb_size(foo,_A))

?- rb_visit(foo, _).
%! existence_error(matching_rule,rbtrees:rb_visit(foo,_A))

?- rb_keys(_, _).
%! existence_error(matching_rule,rbtrees:rb_keys(_A,_B))

?- abc(_T), member(K, [a, c, z]), rb_lookup(K, V, _T).
%= K = a, V = 1
%= K = c, V = 3
%~ choicepoint

?- rb_lookup(a, _, foo).
%! existence_error(matching_rule,rbtrees:rb_lookup(a,_A,foo))

?- abc(_T), rb_in(K, V, _T).
%= K = a, V = 1
%= K = b, V = 2
%= K = c, V = 3
%~ choicepoint

?- rb_in(_, _, _).
%! existence_error(matching_rule,rbtrees:rb_in(_A,_B,_C))

?- abc(_T), rb_min(_T, K1, V1), rb_max(_T, K2, V2).
%= K1 = a, V1 = 1, K2 = c, V2 = 3

?- rb_new(_T), rb_min(_T, _, _).
%= false

?- rb_max(foo, _, _).
%! existence_error(matching_rule,rbtrees:rb_max(foo,_A,_B))

?- abc(_T), member(K, [a, aa, b, c]), rb_next(_T, K, Next, V).
%= K = a, Next = b, V = 2
%= K = b, Next = c, V = 3
%~ choicepoint

?- abc(_T), member(K, [a, aa, b, c]), rb_previous(_T, K, Previous, V).
%= K = b, Previous = a, V = 1
%= K = c, Previous = b, V = 2

?- abc(_T), rb_insert(_T, d, 4, U).
%= U = t(black('',_A,_B,''),black(black(black('',_A,_B,''),a,1,black('',_A,_B,'')),b,2,black(black('',_A,_B,''),c,3,red(black('',_A,_B,''),d,4,black('',_A,_B,'')))))

?- abc(_T), rb_insert(_T, a, new, _U), rb_visit(_U, L).
%= L = [a-new,b-2,c-3]

?- rb_insert(foo, a, 1, _).
%! existence_error(matching_rule,rbtrees:rb_insert(foo,a,1,_A))

?- abc(_T), rb_insert_new(_T, a, 0, _).
%= false

?- abc(_T), rb_insert_new(_T, d, 4, _U), rb_visit(_U, L).
%= L = [a-1,b-2,c-3,d-4]

?- abc(_T), rb_update(_T, a, new, _U), rb_visit(_U, L).
%= L = [a-new,b-2,c-3]

?- abc(_T), rb_update(_T, c, Old, new, _U), rb_visit(_U, L).
%= Old = 3, L = [a-1,b-2,c-new]

?- abc(_T), rb_update(_T, z, new, _).
%= false

?- abc(_T), rb_apply(_T, b, succ, _U), rb_visit(_U, L).
%= L = [a-1,b-3,c-3]

?- abc(_T), rb_delete(_T, b, V, U).
%= V = 2, U = t(black('',_A,_B,''),black(red(black('',_A,_B,''),a,1,black('',_A,_B,'')),c,3,black('',_A,_B,'')))

?- abc(_T), rb_delete(_T, z, _).
%= false

?- rb_delete(foo, a, _).
%! existence_error(matching_rule,rbtrees:rb_delete(foo,a,_A))

?- abc(_T), rb_del_min(_T, K, V, _U), rb_keys(_U, L).
%= K = a, V = 1, L = [b,c]

?- abc(_T), rb_del_max(_T, K, V, _U), rb_keys(_U, L).
%= K = c, V = 3, L = [a,b]

?- rb_new(_T), rb_del_min(_T, _, _, _).
%= false

?- abc(_T), rb_map(_T, write).
%> "213"
%= true

?- abc(_T), rb_map(_T, succ, _U), rb_visit(_U, L).
%= L = [a-2,b-3,c-4]

?- abc(_T), rb_fold(push, _T, [], L).
%= L = [c-3,b-2,a-1]

?- abc(_T), rb_clone(_T, U, Pairs).
%= U = t(black('',_A,_B,''),black(red(black('',_A,_B,''),a,_C,black('',_A,_B,'')),b,_D,red(black('',_A,_B,''),c,_E,black('',_A,_B,'')))), Pairs = [a-_C,b-_D,c-_E]

?- abc(_T), rb_partial_map(_T, [a, c], succ, _U), rb_visit(_U, L).
%= L = [a-2,b-2,c-4]

?- abc(_T), rb_partial_map(_T, [c, a], succ, _).
%= false

?- churn(300, _T), rb_visit(_T, L).
%= L = [6-265,7-291,8-260,10-212,11-263,13-275,19-293,22-280,23-250,24-256,26-289,27-9,29-147,30-279,32-288,34-236,35-292,36-281,38-297,39-296]
