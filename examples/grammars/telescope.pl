% Left recursion, agreement, and a meaning for each attachment of a prepositional phrase.

s(Meaning) --> np(Number, Subject), vp(Number, Subject^Meaning).

np(Number, the(Noun)) --> [the], noun(Number, Noun).
np(singular, Name) --> [Name], { name(Name) }.
np(Number, modified(Thing, Place)) --> np(Number, Thing), pp(Place).

vp(Number, X^event(Verb, X, Y)) --> verb(Number, Verb), np(_, Y).
vp(Number, X^modified(Event, Place)) --> vp(Number, X^Event), pp(Place).

pp(with(Thing)) --> [with], np(_, Thing).
pp(in(Thing)) --> [in], np(_, Thing).

noun(singular, Noun) --> [Noun], { plural(Noun, _) }.
noun(plural, Noun) --> [Word], { plural(Noun, Word) }.

verb(singular, see) --> [sees].
verb(plural, see) --> [see].

name(mia).

plural(man, men).
plural(park, parks).
plural(telescope, telescopes).
