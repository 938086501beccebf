:- module(rbtrees,
          [ is_rbtree/1, list_to_rbtree/2, ord_list_to_rbtree/2, rb_apply/4, rb_clone/3,
            rb_del_max/4, rb_del_min/4, rb_delete/3, rb_delete/4, rb_empty/1, rb_fold/4, rb_in/3,
            rb_insert/4, rb_insert_new/4, rb_keys/2, rb_lookup/3, rb_map/2, rb_map/3, rb_max/3,
            rb_min/3, rb_new/1, rb_next/4, rb_partial_map/4, rb_previous/4, rb_size/2,
            rb_update/4, rb_update/5, rb_visit/2
          ]).

% Maps as red-black trees. A tree is t(Leaf, Root), a node is red(Left, Key, Value, Right) or
% black(Left, Key, Value, Right), and the leaf is a black node whose sides are ''. No red node
% has a red child, and every path has as many black nodes as every other.

:- meta_predicate
    rb_apply(+, +, 2, -), rb_fold(3, +, +, -), rb_map(?, 1), rb_map(+, 2, -),
    rb_partial_map(+, +, 2, -).

% Opens a tree for Goal, which an error names.
root(Tree, Leaf, Root, Goal) :-
    (   nonvar(Tree), Tree = t(Leaf, Root) -> true ; '$no_matching_rule'(Goal) ).

leaf(black('',_,_,'')).

% Takes apart a node; fails for the leaf.
node(red(L,K,V,R), red, L, K, V, R).
node(black(L,K,V,R), black, L, K, V, R) :- L \== ''.

make(red, L, K, V, R, red(L,K,V,R)).
make(black, L, K, V, R, black(L,K,V,R)).

red(red(_,_,_,_)).

blacken(red(L,K,V,R), black(L,K,V,R)).
blacken(black(L,K,V,R), black(L,K,V,R)).

%!  rb_new(-Tree) is det.
%   Tree is a new tree with no keys.
rb_new(t(Leaf, Leaf)) :- leaf(Leaf).

%!  rb_empty(?Tree) is semidet.
%   Tree has no keys.
rb_empty(Tree) :- rb_new(Tree).

%!  is_rbtree(@Term) is semidet.
%   Term is a red-black tree with its keys in order.
is_rbtree(Term) :-
    nonvar(Term),
    Term = t(_, Root),
    black_height(Root, _),
    rb_keys(Term, Keys),
    msort(Keys, Sorted),
    Sorted == Keys.

black_height(Node, Height) :-
    nonvar(Node),
    (   node(Node, Colour, L, _, _, R)
    ->  black_height(L, Below),
        black_height(R, Below),
        (   Colour == black -> Height is Below + 1 ; \+ red(L), \+ red(R), Height = Below )
    ;   leaf(Node), Height = 0
    ).

%!  list_to_rbtree(+Pairs, -Tree) is det.
%   Tree has the Key-Value pairs.
list_to_rbtree(Pairs, Tree) :- sort(Pairs, Sorted), ord_list_to_rbtree(Sorted, Tree).

%!  ord_list_to_rbtree(+Pairs, -Tree) is det.
%   As list_to_rbtree/2, for pairs whose keys are in order already.
ord_list_to_rbtree(Pairs, t(Leaf, Root)) :-
    must_be(list, Pairs),
    length(Pairs, N),
    leaf(Leaf),
    Blacks is msb(max(N, 2)),
    build(N, Blacks, Leaf, Pairs, _, Root).

% Only the deepest level is red.
build(N, Blacks, Leaf, Pairs0, Pairs, Node) :-
    (   N =:= 0 -> Pairs = Pairs0, Node = Leaf
    ;   SizeL is (N - 1) // 2,
        SizeR is N // 2,
        Below is Blacks - 1,
        build(SizeL, Below, Leaf, Pairs0, [Pair|Pairs1], L),
        (   Pair = K-V -> true ; type_error(pair, Pair) ),
        build(SizeR, Below, Leaf, Pairs1, Pairs, R),
        (   Blacks =:= 0 -> Node = red(L,K,V,R) ; Node = black(L,K,V,R) )
    ).

%!  rb_lookup(+Key, -Value, +Tree) is semidet.
%   Key has Value in Tree.
rb_lookup(Key, Value, Tree) :-
    (   nonvar(Tree), Tree = t(_, Root) -> lookup(Root, Key, Value)
    ;   '$no_matching_rule'(rb_lookup(Key, Value, Tree))
    ).

lookup(Node, Key, Value) :-
    node(Node, _, L, K, V, R),
    compare(Order, Key, K),
    (   Order == (<) -> lookup(L, Key, Value)
    ;   Order == (>) -> lookup(R, Key, Value)
    ;   Value = V
    ).

%!  rb_in(?Key, ?Value, +Tree) is nondet.
%   Key has Value in Tree. Keys come in order.
rb_in(Key, Value, Tree) :- root(Tree, _, Root, rb_in(Key, Value, Tree)), entry(Root, Key, Value).

entry(Node, Key, Value) :-
    node(Node, _, L, K, V, R),
    (   entry(L, Key, Value) ; Key = K, Value = V ; entry(R, Key, Value) ).

%!  rb_min(+Tree, -Key, -Value) is semidet.
%   Key is the least key, and Value is its value.
rb_min(Tree, Key, Value) :- root(Tree, _, Root, rb_min(Tree, Key, Value)), first(Root, Key, Value).

first(Node, Key, Value) :-
    node(Node, _, L, K, V, _),
    (   leaf(L) -> Key = K, Value = V ; first(L, Key, Value) ).

%!  rb_max(+Tree, -Key, -Value) is semidet.
%   Key is the greatest key, and Value is its value.
rb_max(Tree, Key, Value) :- root(Tree, _, Root, rb_max(Tree, Key, Value)), final(Root, Key, Value).

final(Node, Key, Value) :-
    node(Node, _, _, K, V, R),
    (   leaf(R) -> Key = K, Value = V ; final(R, Key, Value) ).

%!  rb_next(+Tree, +Key, -Next, -Value) is semidet.
%   Next is the key after Key, which must be in Tree, and Value is its value.
rb_next(Tree, Key, Next, Value) :-
    root(Tree, _, Root, rb_next(Tree, Key, Next, Value)),
    next(Root, Key, none, Next, Value).

% Above is the nearest ancestor that comes after Key.
next(Node, Key, Above, Next, Value) :-
    node(Node, _, L, K, V, R),
    compare(Order, Key, K),
    (   Order == (<) -> next(L, Key, K-V, Next, Value)
    ;   Order == (>) -> next(R, Key, Above, Next, Value)
    ;   leaf(R) -> Above = Next-Value
    ;   first(R, Next, Value)
    ).

%!  rb_previous(+Tree, +Key, -Previous, -Value) is semidet.
%   Previous is the key before Key, which must be in Tree, and Value is its value.
rb_previous(Tree, Key, Previous, Value) :-
    root(Tree, _, Root, rb_previous(Tree, Key, Previous, Value)),
    previous(Root, Key, none, Previous, Value).

previous(Node, Key, Above, Previous, Value) :-
    node(Node, _, L, K, V, R),
    compare(Order, Key, K),
    (   Order == (<) -> previous(L, Key, Above, Previous, Value)
    ;   Order == (>) -> previous(R, Key, K-V, Previous, Value)
    ;   leaf(L) -> Above = Previous-Value
    ;   final(L, Previous, Value)
    ).

%!  rb_visit(+Tree, -Pairs) is det.
%   Pairs has each Key-Value, in the order of the keys.
rb_visit(Tree, Pairs) :- root(Tree, _, Root, rb_visit(Tree, Pairs)), pairs(Root, [], Pairs).

pairs(Node, Pairs0, Pairs) :-
    (   node(Node, _, L, K, V, R) -> pairs(R, Pairs0, Pairs1), pairs(L, [K-V|Pairs1], Pairs)
    ;   Pairs = Pairs0
    ).

%!  rb_keys(+Tree, -Keys) is det.
%   Keys has the keys, in order.
rb_keys(Tree, Keys) :-
    root(Tree, _, Root, rb_keys(Tree, Keys)),
    pairs(Root, [], Pairs),
    pairs_keys(Pairs, Keys).

%!  rb_size(+Tree, -Size) is det.
%   Size is the number of keys.
rb_size(Tree, Size) :- root(Tree, _, Root, rb_size(Tree, Size)), count(Root, 0, Size).

count(Node, N0, N) :-
    (   node(Node, _, L, _, _, R) -> N1 is N0 + 1, count(L, N1, N2), count(R, N2, N) ; N = N0 ).

%!  rb_fold(:Goal, +Tree, +State0, -State) is nondet.
%   Threads a state through call(Goal, Key-Value, S0, S), in the order of the keys.
rb_fold(Goal, Tree, State0, State) :-
    root(Tree, _, Root, rb_fold(Goal, Tree, State0, State)),
    pairs(Root, [], Pairs),
    foldl(Goal, Pairs, State0, State).

%!  rb_map(+Tree, :Goal) is nondet.
%   Goal holds for every value.
rb_map(Tree, Goal) :- root(Tree, _, Root, rb_map(Tree, Goal)), map(Root, Goal).

map(Node, Goal) :-
    (   node(Node, _, L, _, V, R) -> call(Goal, V), map(L, Goal), map(R, Goal) ; true ).

%!  rb_map(+Tree0, :Goal, -Tree) is nondet.
%   Tree has the keys of Tree0, with the values that Goal gives for theirs.
rb_map(Tree0, Goal, Tree) :-
    root(Tree0, Leaf, Root0, rb_map(Tree0, Goal, Tree)),
    Tree = t(Leaf, Root),
    map(Root0, Goal, Root).

map(Node0, Goal, Node) :-
    (   node(Node0, Colour, L0, K, V0, R0)
    ->  make(Colour, L, K, V, R, Node), call(Goal, V0, V), map(L0, Goal, L), map(R0, Goal, R)
    ;   Node = Node0
    ).

%!  rb_clone(+Tree0, -Tree, -Pairs) is det.
%   Tree has the keys of Tree0 with fresh variables as values, and Pairs lists them.
rb_clone(Tree0, Tree, Pairs) :-
    root(Tree0, _, _, rb_clone(Tree0, Tree, Pairs)),
    rb_map(Tree0, unrelated, Tree),
    rb_visit(Tree, Pairs).

unrelated(_, _).

%!  rb_update(+Tree0, +Key, ?Value, -Tree) is semidet.
%   Tree is Tree0 with Value for Key, which must be there already.
rb_update(Tree0, Key, Value, Tree) :-
    root(Tree0, _, _, rb_update(Tree0, Key, Value, Tree)),
    rb_update(Tree0, Key, _, Value, Tree).

%!  rb_update(+Tree0, +Key, -Old, ?New, -Tree) is semidet.
%   Key has the value Old in Tree0, and Tree is the same but for New.
rb_update(Tree0, Key, Old, New, Tree) :-
    root(Tree0, Leaf, Root0, rb_update(Tree0, Key, Old, New, Tree)),
    update(Root0, Key, Old, New, Root),
    Tree = t(Leaf, Root).

update(Node0, Key, Old, New, Node) :-
    node(Node0, Colour, L, K, V, R),
    compare(Order, Key, K),
    (   Order == (<) -> update(L, Key, Old, New, L1), make(Colour, L1, K, V, R, Node)
    ;   Order == (>) -> update(R, Key, Old, New, R1), make(Colour, L, K, V, R1, Node)
    ;   Old = V, make(Colour, L, K, New, R, Node)
    ).

%!  rb_apply(+Tree0, +Key, :Goal, -Tree) is nondet.
%   Tree is Tree0 with the value that Goal gives for the old value of Key.
rb_apply(Tree0, Key, Goal, Tree) :-
    root(Tree0, _, _, rb_apply(Tree0, Key, Goal, Tree)),
    rb_update(Tree0, Key, Old, New, Tree),
    call(Goal, Old, New).

%!  rb_partial_map(+Tree0, +Keys, :Goal, -Tree) is nondet.
%   As rb_apply/4 for each of Keys, which must be in order and in the tree.
rb_partial_map(Tree0, Keys, Goal, Tree) :-
    root(Tree0, _, _, rb_partial_map(Tree0, Keys, Goal, Tree)),
    is_ordset(Keys),
    foldl(apply_at(Goal), Keys, Tree0, Tree).

apply_at(Goal, Key, Tree0, Tree) :- rb_apply(Tree0, Key, Goal, Tree).

%!  rb_insert(+Tree0, +Key, ?Value, -Tree) is det.
%   Tree is Tree0 with Value for Key, in place of any value that it had.
%
%       ?- rb_new(Empty), rb_insert(Empty, a, 1, Tree), rb_lookup(a, X, Tree).
rb_insert(Tree0, Key, Value, Tree) :-
    root(Tree0, Leaf, Root0, rb_insert(Tree0, Key, Value, Tree)),
    insert(Root0, Key, Value, replace, Root1),
    blacken(Root1, Root),
    Tree = t(Leaf, Root).

%!  rb_insert_new(+Tree0, +Key, ?Value, -Tree) is semidet.
%   As rb_insert/4, but fails if Key is there already.
rb_insert_new(Tree0, Key, Value, Tree) :-
    root(Tree0, Leaf, Root0, rb_insert_new(Tree0, Key, Value, Tree)),
    insert(Root0, Key, Value, refuse, Root1),
    blacken(Root1, Root),
    Tree = t(Leaf, Root).

insert(Node0, Key, Value, OnClash, Node) :-
    (   node(Node0, Colour, L, K, V, R)
    ->  compare(Order, Key, K),
        (   Order == (<)
        ->  insert(L, Key, Value, OnClash, L1), grown_left(Colour, L1, K, V, R, Node)
        ;   Order == (>)
        ->  insert(R, Key, Value, OnClash, R1), grown_right(Colour, L, K, V, R1, Node)
        ;   OnClash == replace, make(Colour, L, K, Value, R, Node)
        )
    ;   Node = red(Node0,Key,Value,Node0)
    ).

% A black node mends two reds in a row below it: by recolouring if it can, or else by rotating.
grown_left(red, L, K, V, R, red(L,K,V,R)).
grown_left(black, L, K, V, R, Node) :-
    (   L = red(A,KL,VL,B), ( red(A) -> true ; red(B) )
    ->  (   R = red(C,KR,VR,D) -> Node = red(black(A,KL,VL,B),K,V,black(C,KR,VR,D))
        ;   B = red(C,KB,VB,D) -> Node = black(red(A,KL,VL,C),KB,VB,red(D,K,V,R))
        ;   Node = black(A,KL,VL,red(B,K,V,R))
        )
    ;   Node = black(L,K,V,R)
    ).

grown_right(red, L, K, V, R, red(L,K,V,R)).
grown_right(black, L, K, V, R, Node) :-
    (   R = red(C,KR,VR,D), ( red(C) -> true ; red(D) )
    ->  (   L = red(A,KL,VL,B) -> Node = red(black(A,KL,VL,B),K,V,black(C,KR,VR,D))
        ;   C = red(A,KC,VC,B) -> Node = black(red(L,K,V,A),KC,VC,red(B,KR,VR,D))
        ;   Node = black(red(L,K,V,C),KR,VR,D)
        )
    ;   Node = black(L,K,V,R)
    ).

%!  rb_delete(+Tree0, +Key, -Tree) is semidet.
%   Tree is Tree0 without Key, which must be there.
rb_delete(Tree0, Key, Tree) :-
    root(Tree0, _, _, rb_delete(Tree0, Key, Tree)),
    rb_delete(Tree0, Key, _, Tree).

%!  rb_delete(+Tree0, +Key, -Value, -Tree) is semidet.
%   Key has Value in Tree0, and Tree is without it.
rb_delete(Tree0, Key, Value, Tree) :-
    root(Tree0, Leaf, Root0, rb_delete(Tree0, Key, Value, Tree)),
    delete(Root0, Key, Value, Root, _),
    Tree = t(Leaf, Root).

%!  rb_del_min(+Tree0, -Key, -Value, -Tree) is semidet.
%   Key is the least key of Tree0, and Tree is without it.
rb_del_min(Tree0, Key, Value, Tree) :-
    root(Tree0, Leaf, Root0, rb_del_min(Tree0, Key, Value, Tree)),
    delete_first(Root0, Key, Value, Root, _),
    Tree = t(Leaf, Root).

%!  rb_del_max(+Tree0, -Key, -Value, -Tree) is semidet.
%   Key is the greatest key of Tree0, and Tree is without it.
rb_del_max(Tree0, Key, Value, Tree) :-
    root(Tree0, Leaf, Root0, rb_del_max(Tree0, Key, Value, Tree)),
    delete_final(Root0, Key, Value, Root, _),
    Tree = t(Leaf, Root).

% Short tells whether the paths through Node have lost a black node.
delete(Node0, Key, Value, Node, Short) :-
    node(Node0, Colour, L, K, V, R),
    compare(Order, Key, K),
    (   Order == (<)
    ->  delete(L, Key, Value, L1, Below), cut_left(Below, Colour, L1, K, V, R, Node, Short)
    ;   Order == (>)
    ->  delete(R, Key, Value, R1, Below), cut_right(Below, Colour, L, K, V, R1, Node, Short)
    ;   Value = V, join(Colour, L, R, Node, Short)
    ).

join(Colour, L, R, Node, Short) :-
    (   leaf(R) -> promote(Colour, L, Node, Short)
    ;   delete_first(R, K, V, R1, Below), cut_right(Below, Colour, L, K, V, R1, Node, Short)
    ).

delete_first(Node0, Key, Value, Node, Short) :-
    node(Node0, Colour, L, K, V, R),
    (   leaf(L) -> Key = K, Value = V, promote(Colour, R, Node, Short)
    ;   delete_first(L, Key, Value, L1, Below), cut_left(Below, Colour, L1, K, V, R, Node, Short)
    ).

delete_final(Node0, Key, Value, Node, Short) :-
    node(Node0, Colour, L, K, V, R),
    (   leaf(R) -> Key = K, Value = V, promote(Colour, L, Node, Short)
    ;   delete_final(R, Key, Value, R1, Below), cut_right(Below, Colour, L, K, V, R1, Node, Short)
    ).

% An only child takes the place of its parent.
promote(red, Child, Child, false).
promote(black, Child, Node, Short) :-
    (   red(Child) -> blacken(Child, Node), Short = false ; Node = Child, Short = true ).

% Rebuilds a node after a deletion on one side. A short side borrows a red node from the other.
cut_left(false, Colour, L, K, V, R, Node, false) :- make(Colour, L, K, V, R, Node).
cut_left(true, Colour, L, K, V, R, Node, Short) :-
    node(R, Sibling, A, KR, VR, B),
    (   Sibling == red
    ->  cut_left(true, red, L, K, V, A, L1, Short), Node = black(L1,KR,VR,B)
    ;   red(B)
    ->  blacken(B, B1), make(Colour, black(L,K,V,A), KR, VR, B1, Node), Short = false
    ;   A = red(C,KA,VA,D)
    ->  make(Colour, black(L,K,V,C), KA, VA, black(D,KR,VR,B), Node), Short = false
    ;   Node = black(L,K,V,red(A,KR,VR,B)), was_black(Colour, Short)
    ).

cut_right(false, Colour, L, K, V, R, Node, false) :- make(Colour, L, K, V, R, Node).
cut_right(true, Colour, L, K, V, R, Node, Short) :-
    node(L, Sibling, A, KL, VL, B),
    (   Sibling == red
    ->  cut_right(true, red, B, K, V, R, R1, Short), Node = black(A,KL,VL,R1)
    ;   red(A)
    ->  blacken(A, A1), make(Colour, A1, KL, VL, black(B,K,V,R), Node), Short = false
    ;   B = red(C,KB,VB,D)
    ->  make(Colour, black(A,KL,VL,C), KB, VB, black(D,K,V,R), Node), Short = false
    ;   Node = black(red(A,KL,VL,B),K,V,R), was_black(Colour, Short)
    ).

was_black(red, false).
was_black(black, true).
