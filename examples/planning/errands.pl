% Hierarchical planning over a knowledge base: walk to what is near, and ride to the rest.

street(home, bakery, 1).
street(bakery, library, 6).
street(library, home, 7).

distance(A, B, Km) :- street(A, B, Km) ; street(B, A, Km).

% action(Name, Conditions, AddList, DeleteList, Cost)
action(walk(A, B), [at(A), distance(A, B, Km)], [at(B)], [at(A)], 12 * Km).
action(ride(A, B), [at(A), distance(A, B, Km)], [at(B)], [at(A)], 5 + 2 * Km).
action(pay(Fare), [cash(Had), between(1, Had, Fare), Left is Had - Fare],
       [cash(Left)], [cash(Had)], 0).

% method(Task, Conditions, Subtasks)
method(visit([]), [], []).
method(visit([Place|Places]), [], [travel(Place), visit(Places)]).
method(travel(B), [at(A), distance(A, B, Km), Km =< 2], [walk(A, B)]).
method(travel(B), [at(A), distance(A, B, Km), Km > 2, Fare is Km + 1], [ride(A, B), pay(Fare)]).

initial_state([at(home), cash(20)]).
tasks([visit([bakery, library, home])]).
