% plays(Musician, Instrument)
plays(amy, violin). plays(ben, cello). plays(cat, violin). plays(dan, flute). plays(amy, piano).
member(amy, aurora). member(ben, aurora). member(cat, borealis). member(dan, borealis).
teacher(eve, amy). teacher(eve, cat). teacher(amy, dan).
% conducted(Conductor, From, To)
conducted(karl, 1950, 1962). conducted(lena, 1962, 1980). conducted(milo, 1980, 1999).
composer(bach, 1685, 1750). composer(mozart, 1756, 1791). composer(chopin, 1810, 1849).
wrote(bach, toccata). wrote(mozart, requiem). wrote(mozart, figaro). wrote(chopin, nocturne).
family(violin, strings). family(cello, strings). family(flute, woodwind).
duration(toccata, 9). duration(requiem, 55). duration(figaro, 180). duration(nocturne, 5).
born(amy, 1990). born(ben, 1985). born(cat, 2001). born(dan, 1999).
violinist(X) :- plays(X, violin).
colleague(X,Y) :- member(X,G), member(Y,G), X \= Y.
