% Greek myth
god(zeus). god(apollo). god(ares). god(hermes). god(poseidon).
goddess(hera). goddess(athena). goddess(artemis).
mortal(perseus). mortal(danae). mortal(theseus).
monster(medusa). monster(minotaur).
father(zeus, apollo). father(zeus, ares). father(zeus, athena). father(zeus, artemis). father(zeus, perseus). father(poseidon, theseus).
mother(hera, ares). mother(danae, perseus).
killed(perseus, medusa). killed(theseus, minotaur).
symbol(zeus, eagle). symbol(athena, owl). symbol(hera, peacock). symbol(artemis, deer).
domain(zeus, sky). domain(poseidon, sea). domain(ares, war). domain(athena, war).
temple(parthenon, athena, athens). temple(heraion, hera, samos). temple(olympieion, zeus, athens).
home(zeus, olympus). home(hera, olympus). home(theseus, athens).
parent(X,Y) :- father(X,Y).
parent(X,Y) :- mother(X,Y).
hero(X) :- mortal(X), killed(X,Y), monster(Y).
