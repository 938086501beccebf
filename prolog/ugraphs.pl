:- module(ugraphs,
          [ add_edges/3, add_vertices/3, complement/2, compose/3, connect_ugraph/3, del_edges/3,
            del_vertices/3, edges/2, neighbors/3, neighbours/3, reachable/3, top_sort/2,
            transitive_closure/2, transpose_ugraph/2, ugraph_layers/2, ugraph_union/3, vertices/2,
            vertices_edges_to_ugraph/3
          ]).

% Directed graphs. A graph is a list of Vertex-Neighbours in the standard order, where
% Neighbours is an ordered set. An edge is From-To.

%!  vertices(+Graph, -Vertices) is det.
%   Vertices is the ordered set of the vertices.
vertices(Graph, Vertices) :- pairs_keys(Graph, Vertices).

%!  edges(+Graph, -Edges) is det.
%   Edges is the ordered set of the edges.
edges([], []).
edges([From-Tos|Graph], Edges) :- edges_from(Tos, From, Edges, Rest), edges(Graph, Rest).

edges_from([], _, Edges, Edges).
edges_from([To|Tos], From, [From-To|Edges], Rest) :- edges_from(Tos, From, Edges, Rest).

%!  vertices_edges_to_ugraph(+Vertices, +Edges, -Graph) is det.
%   Graph has the Edges, their ends, and the Vertices.
%
%       ?- vertices_edges_to_ugraph([c], [a-b], Graph).
%       Graph = [a-[b],b-[],c-[]].
vertices_edges_to_ugraph(Vertices, Edges, Graph) :-
    sort(Edges, Sorted),
    group_pairs_by_key(Sorted, Sources),
    pairs_values(Sorted, Targets),
    append(Vertices, Targets, Others),
    sort(Others, Set),
    add_vertices(Sources, Set, Graph).

%!  add_vertices(+Graph0, +Vertices, -Graph) is det.
%   Graph is Graph0 with the Vertices.
add_vertices(Graph0, Vertices, Graph) :-
    msort(Vertices, Sorted),
    isolated(Sorted, Isolated),
    ugraph_union(Graph0, Isolated, Graph).

isolated([], []).
isolated([V|Vs], [V-[]|Graph]) :- isolated(Vs, Graph).

%!  add_edges(+Graph0, +Edges, -Graph) is det.
%   Graph is Graph0 with the Edges and their ends.
add_edges(Graph0, Edges, Graph) :-
    vertices_edges_to_ugraph([], Edges, Added),
    ugraph_union(Graph0, Added, Graph).

%!  ugraph_union(+Graph1, +Graph2, -Graph) is det.
%   Graph has the vertices and edges of both.
ugraph_union([], Graph, Graph).
ugraph_union([V-Ns|Left], Right0, Graph) :-
    (   Right0 = [W-Ms|Right]
    ->  compare(Order, V, W),
        (   Order == (<) -> Graph = [V-Ns|Rest], ugraph_union(Left, Right0, Rest)
        ;   Order == (>) -> Graph = [W-Ms|Rest], ugraph_union([V-Ns|Left], Right, Rest)
        ;   ord_union(Ns, Ms, Both), Graph = [V-Both|Rest], ugraph_union(Left, Right, Rest)
        )
    ;   Right0 = [], Graph = [V-Ns|Left]
    ).

%!  del_vertices(+Graph0, +Vertices, -Graph) is det.
%   Graph is Graph0 without the Vertices and the edges that touch them.
del_vertices(Graph0, Vertices, Graph) :- sort(Vertices, Gone), without(Graph0, Gone, Graph).

without([], _, []).
without([V-Ns0|Graph0], Gone, Graph) :-
    (   ord_memberchk(V, Gone) -> without(Graph0, Gone, Graph)
    ;   ord_subtract(Ns0, Gone, Ns), Graph = [V-Ns|Rest], without(Graph0, Gone, Rest)
    ).

%!  del_edges(+Graph0, +Edges, -Graph) is det.
%   Graph is Graph0 without the Edges. It keeps every vertex.
del_edges(Graph0, Edges, Graph) :-
    vertices_edges_to_ugraph([], Edges, Gone),
    ord_list_to_assoc(Gone, Index),
    maplist(subtract_edges(Index), Graph0, Graph).

subtract_edges(Index, V-Ns0, V-Ns) :- successors(Index, V, Gone), ord_subtract(Ns0, Gone, Ns).

successors(Index, V, Ns) :- ( get_assoc(V, Index, Ns0) -> Ns = Ns0 ; Ns = [] ).

%!  neighbours(+Vertex, +Graph, -Neighbours) is semidet.
%   Neighbours is the ordered set of the vertices one edge away from Vertex.
neighbours(Vertex, [V-Ns|Graph], Neighbours) :-
    (   V == Vertex -> Neighbours = Ns ; neighbours(Vertex, Graph, Neighbours) ).

%!  neighbors(+Vertex, +Graph, -Neighbours) is semidet.
%   Another spelling of neighbours/3.
neighbors(Vertex, Graph, Neighbours) :- neighbours(Vertex, Graph, Neighbours).

%!  transpose_ugraph(+Graph, -Transposed) is det.
%   Transposed is Graph with every edge reversed.
transpose_ugraph(Graph, Transposed) :-
    vertices(Graph, Vertices),
    edges(Graph, Edges),
    transpose_pairs(Edges, Reversed),
    vertices_edges_to_ugraph(Vertices, Reversed, Transposed).

%!  complement(+Graph, -Complement) is det.
%   Complement has the edges between different vertices that Graph lacks.
complement(Graph, Complement) :-
    vertices(Graph, Vertices),
    maplist(missing_edges(Vertices), Graph, Complement).

missing_edges(Vertices, V-Ns, V-Missing) :-
    ord_add_element(Ns, V, Present),
    ord_subtract(Vertices, Present, Missing).

%!  compose(+First, +Second, -Graph) is det.
%   Graph has an edge for each path along an edge of First and then one of Second.
compose(First, Second, Graph) :-
    ord_list_to_assoc(Second, Index),
    maplist(one_step_further(Index), First, Paths),
    vertices(Second, Vertices),
    add_vertices(Paths, Vertices, Graph).

one_step_further(Index, V-Ns, V-Further) :-
    maplist(successors(Index), Ns, Sets),
    ord_union(Sets, Further).

%!  connect_ugraph(+Graph0, -Start, -Graph) is det.
%   Graph is Graph0 with a new first vertex, Start, that has an edge to every other.
connect_ugraph([], 0, []).
connect_ugraph([First-Ns|Graph], Start, [Start-Vertices,First-Ns|Graph]) :-
    vertices([First-Ns|Graph], Vertices),
    (   number(First) -> Start is First - 1 ; Start = 0 ).

%!  reachable(+Vertex, +Graph, -Vertices) is semidet.
%   Vertices is the ordered set of Vertex and every vertex that a path from it reaches.
reachable(Vertex, Graph, Vertices) :-
    ord_list_to_assoc(Graph, Index),
    get_assoc(Vertex, Index, _),
    reach([Vertex], Index, Vertices).

reach(Starts, Index, Vertices) :-
    empty_assoc(Seen0),
    visit(Starts, Index, Seen0, Seen),
    assoc_to_keys(Seen, Vertices).

visit([], _, Seen, Seen).
visit([V|Vs], Index, Seen0, Seen) :-
    (   get_assoc(V, Seen0, _) -> visit(Vs, Index, Seen0, Seen)
    ;   put_assoc(V, Seen0, true, Seen1),
        successors(Index, V, Ns),
        append(Ns, Vs, Pending),
        visit(Pending, Index, Seen1, Seen)
    ).

%!  transitive_closure(+Graph, -Closure) is det.
%   Closure has an edge for each path in Graph.
transitive_closure(Graph, Closure) :-
    ord_list_to_assoc(Graph, Index),
    maplist(paths_from(Index), Graph, Closure).

paths_from(Index, V-Ns, V-Reached) :- reach(Ns, Index, Reached).

%!  top_sort(+Graph, -Vertices) is semidet.
%   Every edge points forwards in Vertices. Fails if Graph has a cycle.
top_sort(Graph, Vertices) :- ugraph_layers(Graph, Layers), append(Layers, Vertices).

%!  ugraph_layers(+Graph, -Layers) is semidet.
%   Each vertex is in the first layer after all that have an edge to it. Fails on a cycle.
ugraph_layers(Graph, Layers) :-
    transpose_ugraph(Graph, Transposed),
    convlist(source, Transposed, Sources),
    maplist(degree, Transposed, Degrees),
    ord_list_to_assoc(Degrees, Waiting0),
    ord_list_to_assoc(Graph, Index),
    layers(Sources, Index, Waiting0, Waiting, Layers),
    map_assoc(==(0), Waiting).

source(V-[], V).

degree(V-Ns, V-Degree) :- length(Ns, Degree).

% Waiting counts, for each vertex, the edges into it from vertices that are in no layer yet.
layers([], _, Waiting, Waiting, []).
layers([V|Vs], Index, Waiting0, Waiting, [[V|Vs]|Layers]) :-
    maplist(successors(Index), [V|Vs], Sets),
    append(Sets, Targets),
    release(Targets, Waiting0, Waiting1, Next),
    layers(Next, Index, Waiting1, Waiting, Layers).

release([], Waiting, Waiting, []).
release([V|Vs], Waiting0, Waiting, Ready) :-
    get_assoc(V, Waiting0, Count0, Waiting1, Count),
    Count is Count0 - 1,
    (   Count =:= 0 -> Ready = [V|Rest] ; Ready = Rest ),
    release(Vs, Waiting1, Waiting, Rest).
