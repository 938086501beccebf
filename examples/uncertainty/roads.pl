% Each road is open with some probability. Routes overlap, and may go round in circles.
:- use_module(library(uncertainty)).

0.9::road(home, bridge).
0.6::road(home, ford).
0.8::road(bridge, ford).
0.5::road(bridge, town).
0.7::road(ford, town).

link(A, B) :- road(A, B) ; road(B, A).

route(A, B) :- link(A, B).
route(A, C) :- route(A, B), link(B, C).

query(route(home, town)).
