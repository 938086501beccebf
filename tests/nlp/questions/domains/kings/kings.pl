% Princes of Wales. The details are not history.
% reigns(Ruler, From, To)
reigns(rhodri, 844, 878). reigns(anarawd, 878, 916). reigns(hywel, 916, 950).
reigns(iago, 950, 979). reigns(cadwallon, 985, 986). reigns(maredudd, 986, 999).
house(rhodri, aberffraw). house(anarawd, aberffraw). house(iago, aberffraw). house(cadwallon, aberffraw).
house(hywel, dinefwr). house(maredudd, dinefwr).
born(rhodri, 820). born(anarawd, 857). born(hywel, 880). born(iago, 908). born(cadwallon, 950). born(maredudd, 938).
succeeded(anarawd, rhodri). succeeded(hywel, anarawd). succeeded(iago, hywel). succeeded(cadwallon, iago). succeeded(maredudd, cadwallon).
married(rhodri, angharad). married(hywel, elen).
% battle(Name, Year, Winner, Loser)
battle(anglesey, 856, rhodri, gorm). battle(conwy, 881, anarawd, aethelred). battle(carno, 950, iago, owain). battle(llanrwst, 954, iago, owain).
built(rhodri, dinefwr_castle). built(hywel, white_house). built(rhodri, mathrafal).
prince(X) :- reigns(X, _, _).
ruled_in(X, Y) :- reigns(X, A, B), between(A, B, Y).
reign_length(X, L) :- reigns(X, A, B), L is B - A.
spouse(X, Y) :- married(X, Y) ; married(Y, X).
predecessor(X, Y) :- succeeded(Y, X).
