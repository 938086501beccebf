?- vertices_edges_to_ugraph([z], [c-a, a-b, a-b], G), vertices(G, Vs), edges(G, Es).
%= G = [a-[b],b-[],c-[a],z-[]], Vs = [a,b,c,z], Es = [a-b,c-a]

?- vertices_edges_to_ugraph([], [a], _).
%= false

?- vertices(foo, _).
%= false

?- add_vertices([b-[]], [c, a, b], G).
%= G = [a-[],b-[],c-[]]

?- del_vertices([a-[b, c], b-[a], c-[]], [z, b], G).
%= G = [a-[c],c-[]]

?- add_edges([a-[]], [c-d, a-b], G).
%= G = [a-[b],b-[],c-[d],d-[]]

?- del_edges([a-[b, c], b-[], c-[]], [x-y, a-b], G).
%= G = [a-[c],b-[],c-[]]

?- neighbours(a, [a-[b], b-[]], N).
%= N = [b]

?- neighbors(b, [a-[b], b-[]], N).
%= N = []

?- neighbours(z, [a-[]], _).
%= false

?- complement([a-[a, b], b-[], c-[a]], G).
%= G = [a-[c],b-[a,c],c-[b]]

?- compose([a-[b], b-[]], [b-[c], c-[]], G).
%= G = [a-[c],b-[],c-[]]

?- ugraph_union([a-[b], b-[]], [a-[c], c-[]], G).
%= G = [a-[b,c],b-[],c-[]]

?- transpose_ugraph([a-[b], b-[], c-[b]], G).
%= G = [a-[],b-[a,c],c-[]]

?- connect_ugraph([a-[b], b-[]], S, G).
%= S = 0, G = [0-[a,b],a-[b],b-[]]

?- connect_ugraph([5-[]], S, G).
%= S = 4, G = [4-[5],5-[]]

?- connect_ugraph([], S, G).
%= S = 0, G = []

?- reachable(a, [a-[c], b-[], c-[a]], Vs).
%= Vs = [a,c]

?- reachable(z, [a-[]], _).
%= false

?- transitive_closure([a-[b], b-[c], c-[b]], G).
%= G = [a-[b,c],b-[b,c],c-[b,c]]

?- top_sort([a-[d], b-[c], c-[], d-[], e-[a]], L).
%= L = [b,e,c,a,d]

?- top_sort([a-[b], b-[c], c-[b]], _).
%= false

?- ugraph_layers([a-[z], b-[c, y], c-[], e-[y, z], y-[], z-[]], L).
%= L = [[a,b,e],[c,y,z]]

?- ugraph_layers([a-[y, z], b-[c], c-[], y-[], z-[]], L).
%= L = [[a,b],[y,z,c]]

?- ugraph_layers([], L).
%= L = []
