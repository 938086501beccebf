:- module(pairs,
          [ group_pairs_by_key/2, map_list_to_pairs/3, pairs_keys/2, pairs_keys_values/3,
            pairs_values/2, transpose_pairs/2
          ]).

% Lists of Key-Value pairs.

:- meta_predicate map_list_to_pairs(2, +, -).

%!  pairs_keys_values(?Pairs, ?Keys, ?Values) is nondet.
%   Pairs joins each key to the value at the same position. Any one proper list makes it det.
pairs_keys_values([], [], []).
pairs_keys_values([K-V|Pairs], [K|Ks], [V|Vs]) :- pairs_keys_values(Pairs, Ks, Vs).

%!  pairs_keys(?Pairs, ?Keys) is nondet.
%   Keys has the key of each pair.
pairs_keys([], []).
pairs_keys([K-_|Pairs], [K|Ks]) :- pairs_keys(Pairs, Ks).

%!  pairs_values(?Pairs, ?Values) is nondet.
%   Values has the value of each pair.
pairs_values([], []).
pairs_values([_-V|Pairs], [V|Vs]) :- pairs_values(Pairs, Vs).

%!  group_pairs_by_key(+Pairs, -Groups) is det.
%   Groups has a Key-Values for each run of pairs with identical keys.
%
%       ?- group_pairs_by_key([a-1,a-2,b-3], Groups).
%       Groups = [a-[1,2],b-[3]].
group_pairs_by_key([], []).
group_pairs_by_key([K-V|Pairs], [K-[V|Vs]|Groups]) :-
    values_of_run(Pairs, K, Vs, Rest),
    group_pairs_by_key(Rest, Groups).

values_of_run(Pairs, Key, Values, Rest) :-
    (   Pairs = [K-V|Pairs1], K == Key -> Values = [V|Vs], values_of_run(Pairs1, Key, Vs, Rest)
    ;   Values = [], Rest = Pairs
    ).

%!  transpose_pairs(+Pairs, -Transposed) is det.
%   Swaps each key with its value, and sorts by the new keys.
transpose_pairs(Pairs, Transposed) :- swapped(Pairs, Swapped), keysort(Swapped, Transposed).

swapped([], []).
swapped([K-V|Pairs], [V-K|Swapped]) :- swapped(Pairs, Swapped).

%!  map_list_to_pairs(:Goal, +Values, -Pairs) is nondet.
%   Pairs each value with the key that Goal gives for it.
map_list_to_pairs(Goal, Values, Pairs) :- keyed(Values, Goal, Pairs).

keyed([], _, []).
keyed([V|Vs], Goal, [K-V|Pairs]) :- call(Goal, V, K), keyed(Vs, Goal, Pairs).
