% Builds a Huffman code for a text of 12,000 symbols, then encodes and decodes the text.
% Stresses library(heaps), library(assoc), and DCGs over long lists.

:- use_module(library(assoc)).
:- use_module(library(heaps)).

symbol(N, Code) :- Code is 32 + (N*N mod 9973 mod 23) * (N mod 11).

code_tree(Text, Tree) :-
    msort(Text, Sorted),
    clumped(Sorted, Counts),
    findall(Count-leaf(Code), member(Code-Count, Counts), Leaves),
    list_to_heap(Leaves, Heap),
    combine(Heap, Tree).

combine(Heap0, Tree) :-
    get_from_heap(Heap0, LeftWeight, Left, Heap1),
    (   get_from_heap(Heap1, RightWeight, Right, Heap2)
    ->  Weight is LeftWeight + RightWeight,
        add_to_heap(Heap2, Weight, node(Left, Right), Heap),
        combine(Heap, Tree)
    ;   Tree = Left
    ).

path(leaf(Code), Code) --> [].
path(node(Left, _), Code) --> [0], path(Left, Code).
path(node(_, Right), Code) --> [1], path(Right, Code).

encode([], _) --> [].
encode([Code|Codes], Table) --> { get_assoc(Code, Table, Bits) }, bits(Bits), encode(Codes, Table).

bits([]) --> [].
bits([Bit|Bits]) --> [Bit], bits(Bits).

decode(Tree, [Code|Codes]) --> path(Tree, Code), !, decode(Tree, Codes).
decode(_, []) --> [].

% Every optimal code gives the same length, however ties are broken.
run(Length) :-
    findall(Code, (between(1, 12000, N), symbol(N, Code)), Text),
    code_tree(Text, Tree),
    findall(Code-Bits, phrase(path(Tree, Code), Bits), Pairs),
    list_to_assoc(Pairs, Table),
    phrase(encode(Text, Table), Encoded),
    phrase(decode(Tree, Decoded), Encoded),
    Decoded == Text,
    length(Encoded, Length).

expected(74786).
