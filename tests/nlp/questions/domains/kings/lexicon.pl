noun([prince, king, ruler], X:person, prince(X)).
noun([house, dynasty], H:house, house(_, H)).
noun([house, dynasty], [H:house, P:person], house(P, H)).
noun(battle, B:battle, battle(B, _, _, _)).
noun(year, [Y:number, B:battle], battle(B, Y, _, _)).
noun(winner, [W:person, B:battle], battle(B, _, W, _)).
noun([wife, husband, spouse], [X:person, Y:person], spouse(X, Y)).
noun(successor, [X:person, Y:person], succeeded(X, Y)).
noun([reign, 'reign length'], [L:number, P:person], reign_length(P, L)).
noun('birth year', [Y:number, P:person], born(P, Y)).
scale([long], [short], reign).
scale([young], [old], 'birth year').
verb([rule, reign], [P:person], prince(P)).
verb(['rule in', 'reign in'], [P:person, Y:number], ruled_in(P, Y)).
verb(win, [P:person, B:battle], battle(B, _, P, _)).
verb(lose, [P:person, B:battle], battle(B, _, _, P)).
verb([defeat, beat], [W:person, L:person], battle(_, _, W, L)).
verb(marry, spouse, [person, person]).
verb('belong to', house, [person, house]).
preposition([of, in, from], [P:person, H:house], house(P, H)).
preposition(in, [B:battle, Y:number], battle(B, Y, _, _)).
