:- module(tries,
          [ trie_new/1, trie_destroy/1, is_trie/1, trie_insert/2, trie_insert/3, trie_update/3,
            trie_lookup/3, trie_delete/3, trie_gen/2, trie_gen/3, trie_property/2
          ]).

% Tables whose keys are terms, up to variants. The rest is in builtins/library/tries.py.

%!  trie_gen(+Trie, ?Key) is nondet.
%   Key unifies with a key of Trie.
trie_gen(Trie, Key) :- trie_gen(Trie, Key, _).

%!  trie_property(+Trie, ?Property) is semidet.
%   Property is `value_count(N)`, the number of keys.
trie_property(Trie, value_count(Count)) :- is_trie(Trie), size(Trie, Count).
