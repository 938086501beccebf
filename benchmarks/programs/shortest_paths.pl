% Dijkstra's shortest paths, breadth-first layers and Kruskal's spanning tree on a hilly grid.
% Stresses library(assoc), library(heaps) and library(ordsets).

:- use_module(library(assoc)).
:- use_module(library(heaps)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).

side(18).

road(X-Y, X1-Y1, Cost) :-
    side(Side),
    between(1, Side, X),
    between(1, Side, Y),
    member(DX-DY, [1-0, 0-1]),
    X1 is X+DX, X1 =< Side,
    Y1 is Y+DY, Y1 =< Side,
    Cost is 1 + (X*X*7 + Y1*13 + X1*Y*5) mod 9.

%!  graph(-Graph) is det.
%   Graph maps each node to a list of Neighbour-Cost.
graph(Graph) :-
    findall(A-(B-Cost), ( road(A, B, Cost) ; road(B, A, Cost) ), Arcs),
    msort(Arcs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    list_to_assoc(Groups, Graph).

%!  dijkstra(+Graph, +Source, -Distances) is det.
dijkstra(Graph, Source, Distances) :-
    singleton_heap(Heap, 0, Source),
    empty_assoc(Empty),
    settle(Heap, Graph, Empty, Distances).

settle(Heap0, Graph, Done0, Done) :-
    (   get_from_heap(Heap0, Distance, Node, Heap1)
    ->  (   get_assoc(Node, Done0, _)
        ->  settle(Heap1, Graph, Done0, Done)
        ;   put_assoc(Node, Done0, Distance, Done1),
            get_assoc(Node, Graph, Arcs),
            foldl(relax(Distance, Done1), Arcs, Heap1, Heap),
            settle(Heap, Graph, Done1, Done)
        )
    ;   Done = Done0
    ).

relax(_, Done, Node-_, Heap, Heap) :-
    get_assoc(Node, Done, _),
    !.
relax(Distance, _, Node-Cost, Heap0, Heap) :-
    Total is Distance + Cost,
    add_to_heap(Heap0, Total, Node, Heap).

%!  layers(+Frontier, +Seen, +Graph, -Sizes) is det.
layers([], _, _, []).
layers([Node|Nodes], Seen0, Graph, [Size|Sizes]) :-
    length([Node|Nodes], Size),
    maplist(neighbours(Graph), [Node|Nodes], Sets),
    ord_union(Sets, Reached),
    ord_subtract(Reached, Seen0, Frontier),
    ord_union(Seen0, Frontier, Seen),
    layers(Frontier, Seen, Graph, Sizes).

neighbours(Graph, Node, Set) :-
    get_assoc(Node, Graph, Arcs),
    pairs_keys(Arcs, Nodes),
    list_to_ord_set(Nodes, Set).

%!  spanning_weight(-Weight) is det.
spanning_weight(Weight) :-
    findall(Cost-(A-B), road(A, B, Cost), Roads),
    keysort(Roads, Cheapest),
    empty_assoc(Parents),
    foldl(connect, Cheapest, Parents-0, _-Weight).

connect(Cost-(A-B), Parents0-Weight0, Parents-Weight) :-
    root(A, RootA, Parents0, Parents1),
    root(B, RootB, Parents1, Parents2),
    (   RootA == RootB
    ->  Parents = Parents2,
        Weight = Weight0
    ;   put_assoc(RootA, Parents2, RootB, Parents),
        Weight is Weight0 + Cost
    ).

root(Node, Root, Parents0, Parents) :-
    (   get_assoc(Node, Parents0, Parent)
    ->  root(Parent, Root, Parents0, Parents1),
        put_assoc(Node, Parents1, Root, Parents)
    ;   Root = Node,
        Parents = Parents0
    ).

run(results(Corner, Sum, Depth, Weight)) :-
    graph(Graph),
    dijkstra(Graph, 1-1, Distances),
    max_assoc(Distances, _, Corner),
    assoc_to_values(Distances, Values),
    sum_list(Values, Sum),
    layers([1-1], [1-1], Graph, Sizes),
    length(Sizes, Depth),
    spanning_weight(Weight).

expected(results(93, 16875, 35, 909)).
