mammal(lion). mammal(zebra). mammal(bat). bird(eagle). bird(penguin). fish(shark).
eats(lion, zebra). eats(zebra, grass). eats(eagle, rabbit). eats(shark, penguin). eats(bat, insects).
habitat(lion, savanna). habitat(zebra, savanna). habitat(penguin, ice). habitat(shark, ocean). habitat(bat, cave).
colour(zebra, white). colour(zebra, black). colour(lion, gold). colour(penguin, black).
legs(lion, 4). legs(zebra, 4). legs(eagle, 2). legs(penguin, 2). legs(bat, 2).
can_fly(eagle). can_fly(bat).
keeper(sam, lion). keeper(sam, zebra). keeper(tess, penguin). keeper(uma, shark).
feeds(sam, lion, monday). feeds(tess, penguin, monday). feeds(tess, lion, friday).
enclosure(e1, lion). enclosure(e2, zebra). enclosure(e2, penguin).
weight(lion, 190). weight(zebra, 350). weight(bat, 1). weight(shark, 900).
donated(vic, zoo, 500). donated(wes, zoo, 50). donated(vic, aquarium, 20).
next_to(e1, e2). next_to(e2, e3).
bigger(zebra, lion). bigger(lion, bat).
animal(X) :- mammal(X) ; bird(X) ; fish(X).
carnivore(X) :- eats(X, Y), animal(Y).
