% Which orders are held at customs? The examples are in orders.f and orders.n.

:- modeh(1, held(+order)).
:- modeb(*, contains(+order, -item)).
:- modeb(1, kind(+item, #kind)).
:- modeb(1, grams(+item, -weight)).
:- modeb(1, +weight >= #weight).

contains(o1, drill).   contains(o1, atlas).
contains(o2, scooter).
contains(o3, novel).   contains(o3, laptop).
contains(o4, watch).   contains(o4, atlas).
contains(o5, torch).
contains(o6, novel).   contains(o6, kettle).

kind(drill, battery).  kind(scooter, battery).  kind(laptop, battery).
kind(watch, battery).  kind(torch, battery).
kind(atlas, book).     kind(novel, book).       kind(kettle, metal).

grams(drill, 1800).  grams(scooter, 9000).  grams(laptop, 1200).  grams(watch, 40).
grams(torch, 150).   grams(atlas, 2500).    grams(novel, 300).    grams(kettle, 1400).
