boss(ann, bob). boss(ann, cy). boss(bob, di).
works(bob, acme). works(cy, acme). works(di, zenith). works(ann, acme).
author(orwell, '1984'). author(orwell, animal_farm). author(huxley, island).
capital(paris, france). capital(rome, italy). capital(madrid, spain).
lives(bob, paris). lives(cy, rome). lives(di, lyon).
located_in(paris, france). located_in(lyon, france). located_in(rome, italy). located_in(france, europe).
language(france, french). language(italy, italian).
gives(ann, bob, book). gives(bob, cy, pen).
likes(ann, tea). likes(bob, ann). likes(cy, tea).
friends(ann, bob). friends(cy, di).
road(paris, lyon, 465). road(lyon, rome, 900).
