% The suppliers and parts of a database course, with an assembly.
supplier(s1, smith, 20, london). supplier(s2, jones, 10, paris). supplier(s3, blake, 30, paris).
supplier(s4, clark, 20, london). supplier(s5, adams, 30, athens).
part(p1, nut, red, 12). part(p2, bolt, green, 17). part(p3, screw, blue, 18).
part(p4, washer, red, 14). part(p5, cam, blue, 11). part(p6, cog, red, 19).
shipment(s1,p1,300). shipment(s1,p2,200). shipment(s1,p3,400). shipment(s1,p4,200). shipment(s1,p5,100). shipment(s1,p6,100).
shipment(s2,p1,300). shipment(s2,p2,400). shipment(s3,p2,200). shipment(s4,p2,200). shipment(s4,p4,300). shipment(s4,p5,400).
supplies(S, P) :- supplier(I, S, _, _), shipment(I, J, _), part(J, P, _, _).
weight(P, W) :- part(_, P, _, W).
colour(P, C) :- part(_, P, C, _).
located_in(S, C) :- supplier(_, S, _, C).
heavy(P) :- weight(P, W), W > 15.
component(wheel, bike). component(frame, bike). component(hub, wheel). component(nut, hub). component(bolt, hub). component(screw, frame).
part_of(X, Y) :- component(X, Y).
part_of(X, Y) :- component(X, Z), part_of(Z, Y).
