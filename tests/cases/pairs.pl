?- pairs_keys_values([a-1, b-2], K, V).
%= K = [a,b], V = [1,2]

?- pairs_keys_values(P, [a], V).
%= P = [a-_A], V = [_A]

?- pairs_keys_values(P, K, [a]).
%= P = [_A-a], K = [_A]

?- pairs_keys_values([a], _, _).
%= false

?- pairs_keys([a-1], K).
%= K = [a]

?- pairs_keys(P, [a]).
%= P = [a-_A]

?- pairs_values([a-1], V).
%= V = [1]

?- pairs_values(foo, _).
%= false

?- group_pairs_by_key([a-1, a-2, B-1, B-2, C-3, a-4], G).
%= G = [a-[1,2],B-[1,2],C-[3],a-[4]]

?- group_pairs_by_key([a-1, b], _).
%= false

?- transpose_pairs([c-2, b-1, a-1], T).
%= T = [1-b,1-a,2-c]

?- transpose_pairs([a], _).
%= false

?- map_list_to_pairs(atom_length, [ab, c], P).
%= P = [2-ab,1-c]

?- map_list_to_pairs(atom_length, [_], _).
%! instantiation_error
