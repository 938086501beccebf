:- module(assoc,
          [ assoc_to_keys/2, assoc_to_list/2, assoc_to_values/2, del_assoc/4, del_max_assoc/4,
            del_min_assoc/4, empty_assoc/1, gen_assoc/3, get_assoc/3, get_assoc/5, is_assoc/1,
            list_to_assoc/2, map_assoc/2, map_assoc/3, max_assoc/3, min_assoc/3,
            ord_list_to_assoc/2, put_assoc/4
          ]).

% Maps as AVL trees. A tree is `t` or t(Key, Value, Lean, Left, Right), where Lean is `<` if
% Left is one level deeper, `>` if Right is, and `-` if neither is.
% get_assoc/3 is in builtins/library/assoc.py.

:- meta_predicate map_assoc(1, ?), map_assoc(2, ?, ?).

%!  empty_assoc(?Assoc) is semidet.
%   Assoc has no keys.
empty_assoc(t).

tree(Tree) :- ( Tree == t -> true ; nonvar(Tree), Tree = t(_,_,_,_,_) ).

%!  is_assoc(@Term) is semidet.
%   Term is a balanced tree with its keys in order.
is_assoc(Term) :- balanced(Term, _), assoc_to_list(Term, Pairs), ascending(Pairs).

balanced(Tree, Depth) :-
    (   Tree == t -> Depth = 0
    ;   nonvar(Tree), Tree = t(_,_,Lean,L,R),
        balanced(L, DepthL),
        balanced(R, DepthR),
        depth(DepthL, DepthR, Lean, Depth)
    ).

depth(DepthL, DepthR, Lean, Depth) :-
    (   DepthL =:= DepthR -> Lean = (-)
    ;   DepthL =:= DepthR + 1 -> Lean = (<)
    ;   DepthR =:= DepthL + 1, Lean = (>)
    ),
    Depth is max(DepthL, DepthR) + 1.

ascending([]).
ascending([K-_|Pairs]) :- ascending(Pairs, K).

ascending([], _).
ascending([K-_|Pairs], K0) :- K0 @< K, ascending(Pairs, K).

%!  list_to_assoc(+Pairs, -Assoc) is det.
%   Assoc has the Key-Value pairs, whose keys must differ.
%
%       ?- list_to_assoc([b-2,a-1], Assoc), get_assoc(a, Assoc, X).
list_to_assoc(Pairs, Assoc) :-
    keysort(Pairs, Sorted),
    (   ascending(Sorted) -> build(Sorted, Assoc) ; domain_error(unique_key_pairs, Pairs) ).

%!  ord_list_to_assoc(+Pairs, -Assoc) is det.
%   As list_to_assoc/2, for pairs whose keys are in order already.
ord_list_to_assoc(Pairs, Assoc) :-
    (   ascending(Pairs) -> build(Pairs, Assoc) ; domain_error(key_ordered_pairs, Pairs) ).

build(Pairs, Assoc) :- length(Pairs, N), build(N, Pairs, _, Assoc, _).

build(N, Pairs0, Pairs, Tree, Depth) :-
    (   N =:= 0 -> Pairs = Pairs0, Tree = t, Depth = 0
    ;   SizeL is N // 2,
        SizeR is N - SizeL - 1,
        build(SizeL, Pairs0, Pairs1, L, DepthL),
        Pairs1 = [K-V|Pairs2],
        build(SizeR, Pairs2, Pairs, R, DepthR),
        depth(DepthL, DepthR, Lean, Depth),
        Tree = t(K,V,Lean,L,R)
    ).

%!  assoc_to_list(+Assoc, -Pairs) is det.
%   Pairs has each Key-Value, in the order of the keys.
assoc_to_list(Assoc, Pairs) :- pairs(Assoc, [], Pairs).

pairs(t, Pairs, Pairs).
pairs(t(K,V,_,L,R), Pairs0, Pairs) :- pairs(R, Pairs0, Pairs1), pairs(L, [K-V|Pairs1], Pairs).

%!  assoc_to_keys(+Assoc, -Keys) is det.
%   Keys has the keys, in order.
assoc_to_keys(Assoc, Keys) :- keys(Assoc, [], Keys).

keys(t, Ks, Ks).
keys(t(K,_,_,L,R), Ks0, Ks) :- keys(R, Ks0, Ks1), keys(L, [K|Ks1], Ks).

%!  assoc_to_values(+Assoc, -Values) is det.
%   Values has the values, in the order of their keys.
assoc_to_values(Assoc, Values) :- values(Assoc, [], Values).

values(t, Vs, Vs).
values(t(_,V,_,L,R), Vs0, Vs) :- values(R, Vs0, Vs1), values(L, [V|Vs1], Vs).

%!  gen_assoc(?Key, +Assoc, ?Value) is nondet.
%   Key has Value in Assoc. Keys come in order.
gen_assoc(Key, Assoc, Value) :-
    (   ground(Key) -> get_assoc(Key, Assoc, Value)
    ;   tree(Assoc) -> entry(Assoc, Key, Value)
    ;   '$no_matching_rule'(gen_assoc_(Key, Assoc, Value))
    ).

entry(t(K,V,_,L,R), Key, Value) :-
    (   entry(L, Key, Value) ; Key = K, Value = V ; entry(R, Key, Value) ).

%!  get_assoc(+Key, +Assoc0, ?Value0, -Assoc, ?Value) is semidet.
%   Key has Value0 in Assoc0, and Assoc is the same but for Value.
get_assoc(Key, Assoc0, Value0, Assoc, Value) :-
    (   tree(Assoc0) -> get_assoc(Key, Assoc0, Value0), put_assoc(Key, Assoc0, Value, Assoc)
    ;   '$no_matching_rule'(get_assoc(Key, Assoc0, Value0, Assoc, Value))
    ).

%!  min_assoc(+Assoc, -Key, -Value) is semidet.
%   Key is the least key, and Value is its value.
min_assoc(Assoc, Key, Value) :-
    (   tree(Assoc)
    ->  Assoc = t(K,V,_,L,_), ( L == t -> Key = K, Value = V ; min_assoc(L, Key, Value) )
    ;   '$no_matching_rule'(min_assoc(Assoc, Key, Value))
    ).

%!  max_assoc(+Assoc, -Key, -Value) is semidet.
%   Key is the greatest key, and Value is its value.
max_assoc(Assoc, Key, Value) :-
    (   tree(Assoc)
    ->  Assoc = t(K,V,_,_,R), ( R == t -> Key = K, Value = V ; max_assoc(R, Key, Value) )
    ;   '$no_matching_rule'(max_assoc(Assoc, Key, Value))
    ).

%!  map_assoc(:Goal, +Assoc) is nondet.
%   Goal holds for every value.
map_assoc(Goal, Assoc) :-
    (   tree(Assoc) -> map(Assoc, Goal) ; '$no_matching_rule'(map_assoc_(Assoc, Goal)) ).

map(t, _).
map(t(_,V,_,L,R), Goal) :- map(L, Goal), call(Goal, V), map(R, Goal).

%!  map_assoc(:Goal, +Assoc0, ?Assoc) is nondet.
%   Assoc has the keys of Assoc0, with the values that Goal gives for theirs.
map_assoc(Goal, Assoc0, Assoc) :-
    (   tree(Assoc0) -> map(Assoc0, Goal, Assoc)
    ;   '$no_matching_rule'(map_assoc_(Assoc0, Goal, Assoc))
    ).

map(t, _, t).
map(t(K,V0,Lean,L0,R0), Goal, t(K,V,Lean,L,R)) :-
    map(L0, Goal, L),
    call(Goal, V0, V),
    map(R0, Goal, R).

%!  put_assoc(+Key, +Assoc0, +Value, -Assoc) is det.
%   Assoc is Assoc0 with Value for Key, in place of any value that it had.
put_assoc(Key, Assoc0, Value, Assoc) :-
    (   tree(Assoc0) -> insert(Assoc0, Key, Value, Assoc, _)
    ;   '$no_matching_rule'(insert(Assoc0, Key, Value, Assoc, _))
    ).

insert(t, Key, Value, t(Key,Value,-,t,t), true).
insert(t(K,V,Lean,L,R), Key, Value, Tree, Grew) :-
    compare(Order, Key, K),
    (   Order == (<)
    ->  insert(L, Key, Value, L1, Deeper),
        (   Deeper == false -> Tree = t(K,V,Lean,L1,R), Grew = false
        ;   tilt_left(Lean, K, V, L1, R, Tree), grew(Lean, Grew)
        )
    ;   Order == (>)
    ->  insert(R, Key, Value, R1, Deeper),
        (   Deeper == false -> Tree = t(K,V,Lean,L,R1), Grew = false
        ;   tilt_right(Lean, K, V, L, R1, Tree), grew(Lean, Grew)
        )
    ;   Tree = t(K,Value,Lean,L,R), Grew = false
    ).

grew(Lean, Grew) :- ( Lean == (-) -> Grew = true ; Grew = false ).

% Rebuilds a node whose left side has gained a level on its right, rotating if it leant left.
tilt_left(>, K, V, L, R, t(K,V,-,L,R)).
tilt_left(-, K, V, L, R, t(K,V,<,L,R)).
tilt_left(<, K, V, t(KL,VL,Lean,A,B), R, Tree) :-
    (   Lean == (<) -> Tree = t(KL,VL,-,A,t(K,V,-,B,R))
    ;   Lean == (-) -> Tree = t(KL,VL,>,A,t(K,V,<,B,R))
    ;   raise(B, KL, VL, A, K, V, R, Tree)
    ).

tilt_right(<, K, V, L, R, t(K,V,-,L,R)).
tilt_right(-, K, V, L, R, t(K,V,>,L,R)).
tilt_right(>, K, V, L, t(KR,VR,Lean,A,B), Tree) :-
    (   Lean == (>) -> Tree = t(KR,VR,-,t(K,V,-,L,A),B)
    ;   Lean == (-) -> Tree = t(KR,VR,<,t(K,V,>,L,A),B)
    ;   raise(A, K, V, L, KR, VR, B, Tree)
    ).

% The double rotation: an inner grandchild becomes the root.
raise(t(K,V,Lean,A,B), KL, VL, L, KR, VR, R, t(K,V,-,t(KL,VL,LeanL,L,A),t(KR,VR,LeanR,B,R))) :-
    leans(Lean, LeanL, LeanR).

leans(<, -, >).
leans(-, -, -).
leans(>, <, -).

%!  del_assoc(+Key, +Assoc0, ?Value, -Assoc) is semidet.
%   Key has Value in Assoc0, and Assoc is without it.
del_assoc(Key, Assoc0, Value, Assoc) :-
    (   tree(Assoc0) -> delete(Assoc0, Key, Value, Assoc, _)
    ;   '$no_matching_rule'(delete(Assoc0, Key, Value, Assoc, _))
    ).

delete(t(K,V,Lean,L,R), Key, Value, Tree, Shrank) :-
    compare(Order, Key, K),
    (   Order == (<)
    ->  delete(L, Key, Value, L1, Shorter), after_left(Shorter, Lean, K, V, L1, R, Tree, Shrank)
    ;   Order == (>)
    ->  delete(R, Key, Value, R1, Shorter), after_right(Shorter, Lean, K, V, L, R1, Tree, Shrank)
    ;   Value = V, join(Lean, L, R, Tree, Shrank)
    ).

join(Lean, L, R, Tree, Shrank) :-
    (   L == t -> Tree = R, Shrank = true
    ;   R == t -> Tree = L, Shrank = true
    ;   Lean == (>)
    ->  delete_min(R, K, V, R1, Shorter), after_right(Shorter, Lean, K, V, L, R1, Tree, Shrank)
    ;   delete_max(L, K, V, L1, Shorter), after_left(Shorter, Lean, K, V, L1, R, Tree, Shrank)
    ).

%!  del_min_assoc(+Assoc0, ?Key, ?Value, -Assoc) is semidet.
%   Key is the least key of Assoc0, and Assoc is without it.
del_min_assoc(Assoc0, Key, Value, Assoc) :- delete_min(Assoc0, Key, Value, Assoc, _).

delete_min(t(K,V,Lean,L,R), Key, Value, Tree, Shrank) :-
    (   L = t -> Key = K, Value = V, Tree = R, Shrank = true
    ;   delete_min(L, Key, Value, L1, Shorter),
        after_left(Shorter, Lean, K, V, L1, R, Tree, Shrank)
    ).

%!  del_max_assoc(+Assoc0, ?Key, ?Value, -Assoc) is semidet.
%   Key is the greatest key of Assoc0, and Assoc is without it.
del_max_assoc(Assoc0, Key, Value, Assoc) :- delete_max(Assoc0, Key, Value, Assoc, _).

delete_max(t(K,V,Lean,L,R), Key, Value, Tree, Shrank) :-
    (   R = t -> Key = K, Value = V, Tree = L, Shrank = true
    ;   delete_max(R, Key, Value, R1, Shorter),
        after_right(Shorter, Lean, K, V, L, R1, Tree, Shrank)
    ).

% Rebuilds a node after a deletion on one side, which may have become shorter.
after_left(false, Lean, K, V, L, R, t(K,V,Lean,L,R), false).
after_left(true, Lean, K, V, L, R, Tree, Shrank) :-
    tilt_right(Lean, K, V, L, R, Tree),
    shrank(Tree, Shrank).

after_right(false, Lean, K, V, L, R, t(K,V,Lean,L,R), false).
after_right(true, Lean, K, V, L, R, Tree, Shrank) :-
    tilt_left(Lean, K, V, L, R, Tree),
    shrank(Tree, Shrank).

shrank(t(_,_,Lean,_,_), Shrank) :- ( Lean == (-) -> Shrank = true ; Shrank = false ).
