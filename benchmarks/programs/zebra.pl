% The five-houses puzzle, searched to exhaustion to show that it has one solution.
% Stresses general unification of partly bound structures, trailing and choicepoints.

% house(Colour, Nation, Pet, Drink, Sport)
street(Houses) :-
    Houses = [_, _, _, _, _],
    among(house(red, english, _, _, _), Houses),
    among(house(_, spanish, dog, _, _), Houses),
    among(house(green, _, _, coffee, _), Houses),
    among(house(_, ukrainian, _, tea, _), Houses),
    left_of(house(ivory, _, _, _, _), house(green, _, _, _, _), Houses),
    among(house(_, _, snails, _, chess), Houses),
    among(house(yellow, _, _, _, tennis), Houses),
    Houses = [_, _, house(_, _, _, milk, _), _, _],
    Houses = [house(_, norwegian, _, _, _)|_],
    beside(house(_, _, _, _, rugby), house(_, _, fox, _, _), Houses),
    beside(house(_, _, _, _, tennis), house(_, _, horse, _, _), Houses),
    among(house(_, _, _, juice, golf), Houses),
    among(house(_, japanese, _, _, judo), Houses),
    beside(house(_, norwegian, _, _, _), house(blue, _, _, _, _), Houses).

among(X, [X|_]).
among(X, [_|Xs]) :- among(X, Xs).

left_of(X, Y, [X,Y|_]).
left_of(X, Y, [_|Xs]) :- left_of(X, Y, Xs).

beside(X, Y, Xs) :- left_of(X, Y, Xs).
beside(X, Y, Xs) :- left_of(Y, X, Xs).

question(zebra, Who, house(_, Who, zebra, _, _)).
question(water, Who, house(_, Who, _, water, _)).
question(golf, Who, house(_, Who, _, _, golf)).

run(Answers) :-
    findall(What-Who,
            ( question(What, Who, House), street(Houses), among(House, Houses) ),
            Answers).

expected([zebra-japanese, water-norwegian, golf-spanish]).
