% Finds every parse of twenty-six English sentences, with agreement, gaps and ambiguous
% attachment. Stresses backtracking through a DCG and a lexicon of several hundred clauses.

utterance(statement(S)) --> sentence(S, nogap, nogap).
utterance(yes_no(S)) --> inverted(S, nogap, nogap).
utterance(who(W, VP)) --> wh_phrase(W, Agr), verb_phrase(VP, fin(Agr), nogap, nogap).
utterance(what(W, S)) --> wh_phrase(W, _), inverted(S, gap, nogap).
utterance(why(W, S)) --> [W], { wh_adverb(W) }, inverted(S, nogap, nogap).
utterance(command(VP)) --> verb_phrase(VP, base, nogap, nogap).

sentence(S, G0, G) --> simple_sentence(A, G0, G), sentence_tail(A, S).
sentence(sub(C, A, B), G, G) -->
    [C], { subordinator(C) }, simple_sentence(A, nogap, nogap), simple_sentence(B, nogap, nogap).

sentence_tail(S, S) --> [].
sentence_tail(A, co(C, A, B)) --> [C], { conjunction(C) }, sentence(B, nogap, nogap).
sentence_tail(A, sub(C, B, A)) --> [C], { subordinator(C) }, sentence(B, nogap, nogap).

simple_sentence(s(NP, VP), G0, G) -->
    noun_phrase(NP, Agr, subject, nogap, nogap), verb_phrase(VP, fin(Agr), G0, G).
simple_sentence(there(NP), G, G) -->
    [there], copula(fin(Agr)), noun_phrase(NP, Agr, subject, nogap, nogap).

inverted(s(NP, aux(A, VP)), G0, G) -->
    auxiliary(A, fin(Agr), Form),
    noun_phrase(NP, Agr, subject, nogap, nogap),
    negation(VP0, VP),
    verb_phrase(VP0, Form, G0, G).
inverted(s(NP, be(P)), G0, G) -->
    copula(fin(Agr)), noun_phrase(NP, Agr, subject, nogap, nogap), predicative(P, G0, G).

wh_phrase(who, sg) --> [who].
wh_phrase(what, sg) --> [what].
wh_phrase(which(N), Agr) --> [which], nominal(N, Agr).
wh_phrase(how_many(N), pl) --> [how, many], nominal(N, pl).

noun_phrase(trace, _, _, gap, nogap) --> [].
noun_phrase(NP, Agr, Case, G, G) --> simple_np(NP, Agr, Case).
noun_phrase(and(A, B), pl, Case, G, G) -->
    simple_np(A, _, Case), [and], noun_phrase(B, _, Case, nogap, nogap).

simple_np(name(W), sg, _) --> [W], { proper_name(W) }.
simple_np(pronoun(W), Agr, Case) --> [W], { pronoun(W, Agr, Case) }.
simple_np(np(D, N, Ms), Agr, _) --> determiner(D, Agr), nominal(N, Agr), modifiers(Ms, Agr).
simple_np(np(bare, N, Ms), pl, _) --> nominal(N, pl), modifiers(Ms, pl).

determiner(D, Agr) --> [D], { article(D, Agr) }.
determiner(exactly(N), Agr) --> numeral(N, Agr).
determiner(at_least(N), Agr) --> [at, least], numeral(N, Agr).
determiner(more_than(N), Agr) --> [more, than], numeral(N, Agr).

numeral(N, Agr) --> [W], { number_word(W, N), ( N =:= 1 -> Agr = sg ; Agr = pl ) }.

nominal(n(W), sg) --> [W], { noun(W, _) }.
nominal(n(Root), pl) --> [W], { noun(Root, W) }.
nominal(mod(A, N), Agr) --> adjective_phrase(A), nominal(N, Agr).
nominal(compound(W, N), Agr) --> [W], { noun(W, _) }, nominal(N, Agr).

adjective_phrase(W) --> [W], { adjective(W, _) }.
adjective_phrase(degree(D, A)) --> [D], { intensifier(D) }, adjective_phrase(A).

modifiers([], _) --> [].
modifiers([PP|Ms], Agr) --> prep_phrase(PP, _, nogap, nogap), modifiers(Ms, Agr).
modifiers([R], Agr) --> relative(R, Agr).

relative(rel(VP), Agr) --> relativiser, verb_phrase(VP, fin(Agr), nogap, nogap).
relative(rel(S), _) --> relativiser, simple_sentence(S, gap, nogap).
relative(reduced(VP), _) --> verb_phrase(VP, passive, nogap, nogap).

relativiser --> [that].
relativiser --> [who].
relativiser --> [which].

prep_phrase(pp(P, NP), P, G0, G) --> [P], { preposition(P) }, noun_phrase(NP, _, object, G0, G).

verb_phrase(vp(V, Args, As), Form, G0, G) -->
    [W], { inflection(Form, W, V, Frames), member(Frame, Frames) },
    complements(Frame, Args, G0, G1),
    adjuncts(As, G1, G).
verb_phrase(passive(V, As), passive, G0, G) -->
    [W], { inflection(participle, W, V, Frames), memberchk(np, Frames) }, adjuncts(As, G0, G).
verb_phrase(aux(A, VP), Form, G0, G) -->
    auxiliary(A, Form, Next), negation(VP0, VP), verb_phrase(VP0, Next, G0, G).
verb_phrase(be(P), Form, G0, G) --> copula(Form), negation(P0, P), predicative(P0, G0, G).
verb_phrase(adv(A, VP), Form, G0, G) --> [A], { adverb(A) }, verb_phrase(VP, Form, G0, G).

negation(X, X) --> [].
negation(X, not(X)) --> [not].

complements(none, [], G, G) --> [].
complements(np, [O], G0, G) --> noun_phrase(O, _, object, G0, G).
complements(np_np, [O, I], G0, G) -->
    noun_phrase(I, _, object, nogap, nogap), noun_phrase(O, _, object, G0, G).
complements(np_pp(P), [O, PP], G0, G) -->
    noun_phrase(O, _, object, G0, G1), prep_phrase(PP, P, G1, G).
complements(that, [S], G0, G) --> ( [that] ; [] ), sentence(S, G0, G).
complements(to, [VP], G0, G) --> [to], verb_phrase(VP, base, G0, G).
complements(np_to, [O, VP], G0, G) -->
    noun_phrase(O, _, object, G0, G1), [to], verb_phrase(VP, base, G1, G).

adjuncts([], G, G) --> [].
adjuncts([PP|As], G0, G) --> prep_phrase(PP, _, G0, G1), adjuncts(As, G1, G).
adjuncts([A|As], G0, G) --> [A], { adverb(A) }, adjuncts(As, G0, G).

predicative(A, G, G) --> adjective_phrase(A).
predicative(more(A, NP), G0, G) -->
    [W, than], { adjective(A, W) }, noun_phrase(NP, _, object, G0, G).
predicative(NP, G0, G) --> noun_phrase(NP, _, object, G0, G).
predicative(PP, G0, G) --> prep_phrase(PP, _, G0, G).

copula(Form) --> [W], { be(W, Form) }.

auxiliary(W, fin(_), base) --> [W], { modal(W) }.
auxiliary(do, Form, base) --> [W], { do(W, Form) }.
auxiliary(have, Form, participle) --> [W], { have(W, Form) }.
auxiliary(be, Form, gerund) --> copula(Form).
auxiliary(be, Form, passive) --> copula(Form).

inflection(base, V, V, Frames) :- verb(V, _, _, _, _, Frames).
inflection(fin(pl), V, V, Frames) :- verb(V, _, _, _, _, Frames).
inflection(fin(sg), W, V, Frames) :- verb(V, W, _, _, _, Frames).
inflection(fin(_), W, V, Frames) :- verb(V, _, W, _, _, Frames).
inflection(participle, W, V, Frames) :- verb(V, _, _, W, _, Frames).
inflection(gerund, W, V, Frames) :- verb(V, _, _, _, W, Frames).

% The lexicon

be(is, fin(sg)).  be(are, fin(pl)).  be(was, fin(sg)).  be(were, fin(pl)).  be(be, base).
be(been, participle).  be(being, gerund).

do(does, fin(sg)).  do(do, fin(pl)).  do(did, fin(_)).

have(has, fin(sg)).  have(have, fin(pl)).  have(had, fin(_)).  have(have, base).

modal(can).  modal(could).  modal(may).  modal(might).  modal(must).  modal(shall).
modal(should).  modal(will).  modal(would).

conjunction(and).  conjunction(but).  conjunction(or).

subordinator(if).  subordinator(because).  subordinator(although).  subordinator(when).
subordinator(while).  subordinator(unless).

wh_adverb(why).  wh_adverb(when).  wh_adverb(where).  wh_adverb(how).

intensifier(very).  intensifier(rather).  intensifier(quite).  intensifier(too).

article(the, _).  article(a, sg).  article(an, sg).  article(every, sg).  article(each, sg).
article(some, _).  article(no, _).  article(all, pl).  article(most, pl).  article(many, pl).
article(few, pl).  article(this, sg).  article(that, sg).  article(these, pl).
article(those, pl).  article(my, _).  article(your, _).  article(his, _).  article(her, _).
article(our, _).  article(their, _).

pronoun(he, sg, subject).  pronoun(she, sg, subject).  pronoun(it, sg, _).
pronoun(we, pl, subject).  pronoun(they, pl, subject).  pronoun(you, pl, _).
pronoun(him, sg, object).  pronoun(her, sg, object).  pronoun(me, sg, object).
pronoun(us, pl, object).  pronoun(them, pl, object).  pronoun(someone, sg, _).
pronoun(nobody, sg, _).  pronoun(everything, sg, _).

number_word(one, 1).  number_word(two, 2).  number_word(three, 3).  number_word(four, 4).
number_word(five, 5).  number_word(six, 6).  number_word(seven, 7).  number_word(eight, 8).
number_word(nine, 9).  number_word(ten, 10).  number_word(eleven, 11).  number_word(twelve, 12).

preposition(in).  preposition(on).  preposition(at).  preposition(by).  preposition(with).
preposition(from).  preposition(to).  preposition(of).  preposition(for).  preposition(near).
preposition(under).  preposition(over).  preposition(behind).  preposition(through).
preposition(across).  preposition(about).  preposition(after).  preposition(before).
preposition(between).  preposition(without).

proper_name(alice).  proper_name(bob).  proper_name(carol).  proper_name(david).
proper_name(emma).  proper_name(frank).  proper_name(grace).  proper_name(henry).
proper_name(london).  proper_name(paris).  proper_name(rome).  proper_name(cairo).
proper_name(lima).  proper_name(oslo).  proper_name(france).  proper_name(peru).
proper_name(egypt).  proper_name(norway).  proper_name(europe).  proper_name(africa).

adverb(quickly).  adverb(slowly).  adverb(often).  adverb(never).  adverb(always).
adverb(rarely).  adverb(quietly).  adverb(carefully).  adverb(today).  adverb(yesterday).
adverb(soon).  adverb(again).

adjective(big, bigger).  adjective(small, smaller).  adjective(old, older).
adjective(young, younger).  adjective(long, longer).  adjective(short, shorter).
adjective(tall, taller).  adjective(rich, richer).  adjective(poor, poorer).
adjective(wise, wiser).  adjective(brave, braver).  adjective(happy, happier).
adjective(hungry, hungrier).  adjective(busy, busier).  adjective(heavy, heavier).
adjective(light, lighter).  adjective(dark, darker).  adjective(cold, colder).
adjective(warm, warmer).  adjective(hot, hotter).  adjective(deep, deeper).
adjective(wide, wider).  adjective(narrow, narrower).  adjective(green, greener).
adjective(quiet, quieter).  adjective(strange, stranger).  adjective(clever, cleverer).
adjective(fast, faster).  adjective(slow, slower).  adjective(new, newer).

noun(man, men).  noun(woman, women).  noun(child, children).  noun(student, students).
noun(teacher, teachers).  noun(doctor, doctors).  noun(farmer, farmers).  noun(sailor, sailors).
noun(pilot, pilots).  noun(king, kings).  noun(queen, queens).  noun(friend, friends).
noun(dog, dogs).  noun(cat, cats).  noun(mouse, mice).  noun(horse, horses).
noun(sheep, sheep).  noun(wolf, wolves).  noun(fox, foxes).  noun(bird, birds).
noun(duck, ducks).  noun(book, books).  noun(letter, letters).  noun(map, maps).
noun(story, stories).  noun(song, songs).  noun(report, reports).  noun(question, questions).
noun(answer, answers).  noun(plan, plans).  noun(telescope, telescopes).  noun(key, keys).
noun(box, boxes).  noun(boat, boats).  noun(ship, ships).  noun(train, trains).
noun(car, cars).  noun(engine, engines).  noun(house, houses).  noun(school, schools).
noun(library, libraries).  noun(garden, gardens).  noun(park, parks).  noun(hill, hills).
noun(river, rivers).  noun(lake, lakes).  noun(sea, seas).  noun(island, islands).
noun(bridge, bridges).  noun(road, roads).  noun(city, cities).  noun(country, countries).
noun(border, borders).  noun(market, markets).  noun(station, stations).  noun(window, windows).
noun(door, doors).  noun(tree, trees).  noun(apple, apples).  noun(cake, cakes).
noun(coin, coins).  noun(watch, watches).  noun(ring, rings).  noun(morning, mornings).
noun(night, nights).  noun(winter, winters).  noun(storm, storms).

verb(sleep, sleeps, slept, slept, sleeping, [none]).
verb(run, runs, ran, run, running, [none]).
verb(swim, swims, swam, swum, swimming, [none]).
verb(go, goes, went, gone, going, [none]).
verb(arrive, arrives, arrived, arrived, arriving, [none]).
verb(flow, flows, flowed, flowed, flowing, [none]).
verb(bark, barks, barked, barked, barking, [none]).
verb(duck, ducks, ducked, ducked, ducking, [none]).
verb(wait, waits, waited, waited, waiting, [none]).
verb(eat, eats, ate, eaten, eating, [none, np]).
verb(sing, sings, sang, sung, singing, [none, np]).
verb(leave, leaves, left, left, leaving, [none, np]).
verb(walk, walks, walked, walked, walking, [none, np]).
verb(sail, sails, sailed, sailed, sailing, [none, np]).
verb(watch, watches, watched, watched, watching, [none, np]).
verb(answer, answers, answered, answered, answering, [none, np]).
verb(open, opens, opened, opened, opening, [none, np]).
verb(read, reads, read, read, reading, [none, np]).
verb(catch, catches, caught, caught, catching, [np]).
verb(meet, meets, met, met, meeting, [np]).
verb(chase, chases, chased, chased, chasing, [np]).
verb(love, loves, loved, loved, loving, [np]).
verb(own, owns, owned, owned, owning, [np]).
verb(visit, visits, visited, visited, visiting, [np]).
verb(cross, crosses, crossed, crossed, crossing, [np]).
verb(border, borders, bordered, bordered, bordering, [np]).
verb(follow, follows, followed, followed, following, [np]).
verb(carry, carries, carried, carried, carrying, [np]).
verb(paint, paints, painted, painted, painting, [np]).
verb(take, takes, took, taken, taking, [np]).
verb(ring, rings, rang, rung, ringing, [np]).
verb(plan, plans, planned, planned, planning, [np]).
verb(see, sees, saw, seen, seeing, [np, that]).
verb(know, knows, knew, known, knowing, [np, that]).
verb(find, finds, found, found, finding, [np, that]).
verb(believe, believes, believed, believed, believing, [np, that]).
verb(report, reports, reported, reported, reporting, [np, that]).
verb(think, thinks, thought, thought, thinking, [that]).
verb(say, says, said, said, saying, [that]).
verb(hope, hopes, hoped, hoped, hoping, [that, to]).
verb(decide, decides, decided, decided, deciding, [that, to]).
verb(want, wants, wanted, wanted, wanting, [np, to, np_to]).
verb(expect, expects, expected, expected, expecting, [np, to, np_to]).
verb(like, likes, liked, liked, liking, [np, to, np_to]).
verb(need, needs, needed, needed, needing, [np, to, np_to]).
verb(give, gives, gave, given, giving, [np_np, np_pp(to)]).
verb(show, shows, showed, shown, showing, [np_np, np_pp(to)]).
verb(send, sends, sent, sent, sending, [np, np_np, np_pp(to)]).
verb(sell, sells, sold, sold, selling, [np, np_np, np_pp(to)]).
verb(write, writes, wrote, written, writing, [np, np_np, np_pp(to)]).
verb(teach, teaches, taught, taught, teaching, [np, np_np, np_pp(to)]).
verb(buy, buies, bought, bought, buying, [np, np_np, np_pp(for)]).
verb(build, builds, built, built, building, [np, np_np, np_pp(for)]).
verb(tell, tells, told, told, telling, [np_np, np_to]).
verb(ask, asks, asked, asked, asking, [np_np, np_to]).
verb(persuade, persuades, persuaded, persuaded, persuading, [np_to]).
verb(put, puts, put, put, putting, [np_pp(on), np_pp(in)]).

% The sentences; the last two are not grammatical.

example([the, old, farmer, owns, a, very, hungry, dog]).
example([alice, saw, the, man, on, the, hill, with, a, telescope]).
example([we, saw, her, duck]).
example([every, student, who, reads, a, book, writes, a, long, report, about, it]).
example([which, countries, border, the, country, that, the, river, flows, through]).
example([what, did, the, teacher, give, the, children, in, the, morning]).
example([who, sent, the, letter, that, bob, found, under, the, box, to, paris]).
example([has, the, ship, been, sailing, across, the, sea, without, a, map]).
example([the, cat, that, the, dog, chased, caught, a, mouse, in, the, garden, near, the, house]).
example([carol, thinks, that, david, knows, that, emma, wants, to, visit, rome]).
example([if, the, storm, arrives, the, sailors, will, not, cross, the, lake]).
example([how, many, cities, does, the, road, from, oslo, to, rome, go, through]).
example([put, the, key, in, the, box, on, the, boat, by, the, bridge]).
example([is, the, river, longer, than, the, road, between, the, city, and, the, sea]).
example([there, are, at, least, three, small, islands, near, the, border, of, peru]).
example([the, song, written, by, the, young, queen, was, often, sung, in, the, market]).
example([why, did, the, doctor, persuade, the, pilot, to, sell, his, new, car]).
example([frank, and, grace, bought, their, friend, a, cake, but, he, never, ate, it]).
example([the, school, library, door, might, have, been, opened, by, someone, yesterday]).
example([most, teachers, expect, the, students, to, answer, more, than,
         five, questions, quickly]).
example([which, book, did, henry, say, that, the, woman, from, cairo, had, written]).
example([the, wolves, follow, the, sheep, over, the, hills, in,
         the, night, because, they, are, hungry]).
example([the, pilot, reports, that, the, sailors, saw, a, ship, near, the, island,
         in, the, lake, behind, the, hills, after, the, storm, in, the, night]).
example([which, letter, did, the, man, who, owns, the, house, by, the, river,
         send, to, a, friend, in, lima, with, a, map, of, the, city]).
example([the, dogs, in, the, park, near, the, station, chases, a, cat]).
example([what, did, the, king, of, the, island, give, the, sailor, the, coin, the, map]).

parses(Count) :-
    example(Words),
    findall(Tree, phrase(utterance(Tree), Words), Trees),
    length(Trees, Count).

run(Counts) :- findall(Count, parses(Count), Counts).

expected([1, 5, 1, 2, 1, 2, 6, 2, 5, 1, 1, 1, 7, 2, 2, 1, 1, 1, 1, 2, 1, 10, 297, 28, 0, 0]).
