% What the dictionary does not say about open-class words. One that is not here is the usual case.

:- dynamic classes/2.

%!  is_a(+Lemma, ?Class) is semidet.

is_a(Lemma, Class) :-
    (   classes(Lemma, Classes)
    ->  true
    ;   findall(Found, ( words(Found, Words), memberchk(Lemma, Words) ), Classes),
        assertz(classes(Lemma, Classes))
    ),
    memberchk(Class, Classes).

% Verbs, by what may follow them. One that is in neither of the first two classes may have an object
% or not.

words(intransitive, [agree, apologise, apologize, appear, arise, arrive, bark, belong, bloom, chat,
    collapse, come, compete, complain, consist, cough, cry, depend, die, disappear, emerge, exist,
    faint, fall, flow, frown, glow, go, happen, hesitate, laugh, lie, listen, live, look, occur,
    participate, rain, rely, remain, reside, rise, seem, shine, sit, sleep, smile, sneeze, snore,
    snow, stay, talk, travel, vanish, wait, weep, yawn]).
words(transitive, [admire, adore, blame, borrow, bring, buy, carry, catch, chase, contain, create,
    describe, destroy, devour, discover, dislike, enjoy, find, fix, get, give, greet, hate, have,
    hit, include, injure, invent, invite, keep, kick, lend, let, like, love, make, mention, need,
    obtain, own, possess, prefer, put, receive, repair, require, resemble, respect, seek, send,
    take, tell, thank, use, want, wear]).
words(giving, [award, bring, deliver, email, feed, give, grant, hand, leave, lend, mail, offer, owe,
    pass, pay, post, promise, read, rent, sell, send, serve, show, teach, tell, throw, write]).
words(providing, [bake, book, build, buy, cook, draw, fetch, find, get, knit, make, order, pour,
    save, sing]).
words(two_objects, [allow, ask, charge, cost, deny, forgive, take, wish]).
words(saying, [admit, agree, announce, argue, assume, believe, claim, complain, confirm, decide,
    deny, discover, doubt, dream, expect, explain, fear, feel, find, forget, guess, hear, hope,
    imagine, insist, know, learn, mean, mention, notice, predict, pretend, promise, prove, read,
    realise, realize, recommend, regret, remember, reply, report, say, see, show, state, suggest,
    suppose, suspect, swear, think, understand, wish, worry, write]).
words(telling, [ask, assure, convince, inform, persuade, promise, remind, show, teach, tell, warn]).
words(asking, [ask, care, check, decide, discover, explain, forget, guess, know, learn, remember,
    say, see, show, understand, wonder]).
words(subject_control, [afford, agree, aim, ask, attempt, begin, choose, claim, continue, dare,
    decide, deserve, expect, fail, forget, get, hate, help, hesitate, hope, intend, learn, like,
    love, manage, mean, need, offer, plan, prefer, prepare, pretend, promise, refuse, remember,
    start, struggle, threaten, try, want, wish]).
words(raising, [appear, happen, seem, tend]).
words(object_control, [advise, allow, ask, beg, convince, enable, encourage, force, help, hire,
    invite, order, permit, persuade, remind, require, teach, tell, urge, warn]).
words(expecting, [believe, cause, consider, expect, get, like, need, prefer, want]).
words(causing, [have, help, let, make]).
words(perceiving, [feel, hear, notice, see, watch]).
words(takes_gerund, [admit, avoid, begin, consider, continue, deny, enjoy, finish, go, hate,
    imagine, keep, like, love, mind, miss, practice, practise, prefer, quit, remember, start, stop,
    suggest, try]).
words(linking, [appear, become, come, fall, feel, get, go, grow, keep, look, prove, remain, seem,
    smell, sound, stay, taste, turn]).
words(naming, [appoint, call, consider, declare, elect, make, name, nickname]).
words(resulting, [consider, drive, find, get, have, keep, leave, make, paint, turn, want]).
words(weather, [cloudy, foggy, hail, rain, rainy, snow, sunny, windy]).
words(stative, [admire, be, become, border, contain, hate, have, include, know, like, list, love,
    name, need, own, possess, prefer, remember, require, resemble, surround, want]).
words(moving, [break, check, come, drive, get, give, go, join, log, look, move, run, stay, walk]).
words(placing, [blame, bring, drop, hang, hide, keep, lay, leave, move, place, pour, put, send, set,
    spend, store, take, throw]).

% Nouns and names, by the pronouns that can stand for them.

words(male, [adam, ahmed, andrew, ben, bill, bob, boy, boyfriend, brother, businessman, carl,
    carlos, chairman, charlie, dad, dan, daniel, dave, david, edward, eric, father, frank, fred,
    gary, gentleman, george, grandfather, harry, henry, husband, ian, jack, james, jim, joe, john,
    king, luke, man, mark, martin, matthew, max, michael, mike, nephew, nick, oliver, patrick, paul,
    peter, plato, policeman, prince, richard, robert, simon, socrates, son, steve, thomas, tim, tom,
    tony, uncle, waiter, william]).
words(female, [actress, alice, amy, ann, anna, anne, aunt, beth, carol, caroline, claire, daughter,
    diana, elizabeth, emily, emma, erin, eve, fiona, girl, girlfriend, grace, grandmother, hannah,
    helen, jane, jenny, jessica, jill, julia, karen, kate, lady, laura, linda, lisa, lucy, maria,
    mary, mom, mother, mum, nancy, niece, olivia, polly, princess, queen, rachel, rose, sally, sara,
    sarah, sister, sophie, stella, sue, susan, waitress, wendy, wife, woman]).
words(person, [adult, artist, author, baby, boss, chef, child, citizen, client, colleague, cook,
    cousin, customer, delegate, director, doctor, driver, employee, engineer, executive, farmer,
    friend, guest, judge, kid, lawyer, manager, member, neighbor, neighbour, nurse, officer, owner,
    parent, passenger, patient, people, person, pilot, player, president, professor, pupil,
    representative, resident, scientist, singer, soldier, stranger, student, teacher, thief,
    tourist, visitor, worker, writer]).
words(animal, [animal, ant, badger, bear, beaver, bee, bird, camel, cat, cow, crocodile, crow, dog,
    dolphin, donkey, eagle, elephant, fox, frog, giraffe, goat, goose, hamster, hare, hen, horse,
    insect, kitten, lion, mammal, monkey, mouse, otter, owl, parrot, penguin, pet, pig, puppy, rabbit,
    rat, reptile, shark, snake, sparrow, spider, squirrel, swan, tiger, tortoise, turtle, whale, wolf,
    zebra]).

% Nouns, by whether the singular needs a determiner. Those for people and animals always do.

words(countable, [apple, bag, ball, book, box, car, chair, city, computer, cup, door, garden, house,
    idea, key, letter, river, room, shop, street, (table), telescope, tree, window]).
words(mass, [advice, air, art, basketball, bed, beer, bread, breakfast, business, butter, cake,
    charity, cheese, chemistry, chess, chicken, chocolate, church, class, coffee, cream, dinner,
    electricity, energy, equipment, evidence, exercise, fire, fish, flour, food, football, fruit,
    fun, furniture, glass, gold, golf, grass, hair, health, help, history, home, homework, honey,
    ice, information, iron, juice, knowledge, life, light, literature, love, luck, luggage, lunch,
    math, mathematics, meat, milk, money, music, nature, news, noise, oil, paper, pasta, patience,
    peace, physics, pizza, power, rain, research, rice, salt, sand, school, science, silver, sleep,
    smoke, snow, soccer, software, soup, space, steel, sugar, tea, television, tennis, time, town,
    traffic, water, weather, wine, wood, work]).
words(abstract, [ability, attempt, belief, chance, decision, desire, duty, fact, idea, need,
    opportunity, permission, plan, promise, reason, right, rumour, way]).
words(time, [afternoon, april, august, autumn, christmas, day, december, evening, february, friday,
    hour, january, july, june, march, midnight, minute, moment, monday, month, morning, night, noon,
    november, october, saturday, september, spring, summer, sunday, thursday, time, tuesday,
    wednesday, week, weekend, winter, year]).
words(unit, [cent, centimeter, centimetre, century, day, degree, dollar, euro, foot, gallon, gram,
    hour, inch, kilo, kilogram, kilometer, kilometre, km, liter, litre, meter, metre, mile, minute,
    month, ounce, percent, pound, second, ton, week, yard, year]).
words(sortal, [breed, kind, sort, species, type, variety]).
words(plural, [cattle, people, police]).
words(unchanging, [aircraft, deer, fish, salmon, series, sheep, species, staff]).

% Modifiers.

words(privative, [alleged, counterfeit, fake, false, former, future, imaginary, potential, pretend,
    supposed, toy]).
words(regional, [ancient, central, eastern, modern, northern, southern, western]).
words(doubting, [allegedly, almost, apparently, barely, hardly, maybe, nearly, perhaps, possibly,
    probably, rarely, scarcely, seldom, supposedly]).
words(intensifier, [extremely, fairly, far, highly, much, pretty, quite, rather, really, slightly,
    so, somewhat, too, very]).
words(adverbial, [abroad, again, alone, already, also, always, away, back, daily, downstairs, early,
    ever, fast, hard, here, home, inside, just, late, later, now, often, once, online, outside,
    overnight, sometimes, soon, still, today, together, tomorrow, tonight, too, twice, upstairs,
    well, yesterday, yet]).
words(locative, [abroad, away, back, down, downstairs, here, home, inside, off, outside, over,
    today, tomorrow, tonight, up, upstairs, yesterday]).
words(interjection, [ah, btw, haha, hello, hey, hi, hmm, lol, oh, ok, okay, omg, oops, um, wow,
    yeah, yep]).
words(response, [no, nope, sorry, sure, thanks, well, yes]).
words(particle, [around, away, back, down, in, off, on, out, over, up]).
