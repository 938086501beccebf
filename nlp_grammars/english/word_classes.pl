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
    describe, destroy, devour, discover, dislike, employ, enjoy, find, fix, get, give, greet, hate,
    have, hit, include, injure, invent, invite, keep, kick, lend, let, like, love, make, mention,
    need, obtain, own, possess, prefer, put, receive, repair, require, resemble, respect, seek,
    send, take, tell, thank, use, want, wear]).
words(giving, [award, bring, deliver, email, feed, give, grant, hand, leave, lend, mail, offer, owe,
    pass, pay, post, promise, read, rent, sell, send, serve, show, teach, tell, throw, write]).
words(providing, [bake, book, build, buy, cook, draw, fetch, find, get, knit, make, order, pour,
    save, sing]).
words(acquiring, [buy, have, need, own, sell, want]).
words(denying, [avoid, barely, deny, doubt, fail, forbid, hardly, impossible, rarely, refuse,
    scarcely, seldom, unable, unlikely]).
words(two_objects, [allow, ask, charge, cost, deny, forgive, take, wish]).
words(saying, [acknowledge, add, admit, agree, allege, announce, argue, assume, believe, check,
    claim, complain, conclude, confirm, decide, declare, demand, deny, discover, doubt, dream,
    ensure, estimate, expect, explain, fear, feel, figure, find, forget, guess, hear, hope, imagine,
    imply, indicate, insist, know, learn, mean, mention, note, notice, observe, predict, pretend,
    promise, propose, prove, read, realise, realize, recall, reckon, recommend, regret, remember,
    reply, report, request, reveal, rule, say, see, show, state, suggest, suppose, suspect, swear,
    think, understand, verify, warn, wish, worry, write]).
words(telling, [ask, assure, convince, inform, persuade, promise, remind, show, teach, tell, warn]).
words(asking, [ask, care, check, choose, decide, describe, determine, discover, discuss, explain,
    find, forget, guess, know, learn, remember, say, see, show, tell, test, understand, wonder]).
words(subject_control, [afford, agree, aim, arrange, ask, attempt, begin, bother, cease, choose,
    claim, consent, continue, dare, decide, decline, demand, deserve, expect, fail, forget, get,
    hate, help, hesitate, hope, intend, learn, like, long, love, manage, mean, need, neglect, offer,
    opt, plan, pledge, prefer, prepare, pretend, promise, refuse, remember, seek, start, struggle,
    swear, threaten, try, vote, vow, wait, want, wish]).
words(raising, [appear, bound, happen, likely, seem, tend, unlikely]).
words(object_control, [advise, allow, ask, beg, challenge, command, compel, convince, dare, enable,
    encourage, forbid, force, help, hire, inspire, instruct, invite, leave, oblige, order, permit,
    persuade, remind, require, teach, tell, tempt, train, trust, urge, warn]).
words(expecting, [believe, cause, consider, expect, get, like, need, prefer, want]).
words(causing, [have, help, let, make]).
words(perceiving, [feel, hear, notice, see, watch]).
words(takes_gerund, [admit, avoid, begin, consider, continue, delay, deny, discuss, dislike, enjoy,
    finish, go, hate, imagine, involve, keep, like, love, mind, miss, practice, practise, prefer,
    quit, recommend, regret, remember, resume, risk, start, stop, suggest, try]).
words(linking, [appear, become, come, fall, feel, get, go, grow, keep, look, prove, remain, seem,
    smell, sound, stay, taste, turn]).
words(naming, [appoint, call, consider, declare, elect, make, name, nickname]).
words(resulting, [blow, consider, declare, drive, find, get, have, hold, keep, knock, leave, make,
    paint, set, turn, want, wipe]).
words(speaking, [add, answer, beg, call, cry, exclaim, growl, laugh, murmur, mutter, roar, scream,
    shout, sigh, squeak, whisper, yell]).
words(specifying, [contain, cost, describe, include, measure, show, total, weigh]).
words(believing, [allege, assume, believe, claim, doubt, dream, fear, hope, imagine, insist, reckon,
    suppose, suspect, think]).
words(meeting, [divorce, hug, kiss, marry, meet]).
words(occupying, [study, work]).
words(impersonal, [appear, cost, feel, happen, help, hurt, matter, seem, surprise, take, turn]).
words(weather, [cloudy, foggy, hail, rain, rainy, snow, sunny, windy]).
words(stative, [admire, be, become, border, contain, hate, have, include, know, like, list, love,
    name, need, own, possess, prefer, remember, require, resemble, surround, want]).
words(moving, [break, carry, check, climb, come, drive, get, give, go, hang, hold, join, jump, log,
    look, move, opt, run, sign, stay, step, walk, zoom]).
words(placing, [blame, bring, drop, hang, hide, keep, lay, leave, move, place, pour, put, send, set,
    spend, store, take, throw]).

% Nouns and names, by the pronouns that can stand for them.

words(male, [adam, ahmed, andrew, ben, bill, bob, boy, boyfriend, brother, businessman, carl,
    carlos, chairman, charlie, dad, dan, daniel, dave, david, duke, edward, emperor, eric, father,
    fisherman, frank, fred, gary, gentleman, george, grandfather, grandpa, grandson, harry, henry,
    husband, ian, jack, james, jim, joe, john, king, luke, man, mark, martin, matthew, max, michael,
    mike, nephew, nick, oliver, patrick, paul, peter, plato, policeman, prince, richard, robert,
    simon, socrates, son, spokesman, steve, thomas, tim, tom, tony, uncle, waiter, william,
    wizard]).
words(female, [actress, alice, amy, ann, anna, anne, aunt, beth, carol, caroline, claire, daughter,
    diana, elizabeth, emily, emma, erin, eve, fiona, girl, girlfriend, grace, granddaughter,
    grandma, grandmother, hannah, helen, jane, jenny, jessica, jill, julia, karen, kate, lady,
    laura, linda, lisa, lucy, maria, mary, mom, mother, mum, nancy, niece, olivia, polly, princess,
    queen, rachel, rose, sally, sara, sarah, sister, sophie, spokeswoman, stella, sue, susan,
    waitress, wendy, widow, wife, witch, woman]).
words(person, [adult, artist, assistant, athlete, author, baby, banker, boss, captain, chef, child,
    citizen, clerk, client, coach, colleague, cook, cousin, criminal, customer, delegate, detective,
    director, doctor, driver, employee, engineer, executive, expert, farmer, friend, giant, guard,
    guest, judge, kid, knave, knight, lawyer, leader, liar, manager, mayor, member, minister,
    neighbor, neighbour, nurse, officer, official, owner, parent, partner, passenger, patient,
    people, person, pilot, player, poet, president, prisoner, professor, pupil, reporter,
    representative, researcher, resident, sailor, scientist, secretary, singer, soldier,
    spokesperson, stranger, student, surgeon, suspect, teacher, teenager, thief, tourist, user,
    victim, visitor, voter, winner, witness, worker, writer]).
words(animal, [animal, ant, badger, bear, beaver, bee, bird, bull, butterfly, calf, camel, cat,
    chick, cow, crocodile, crow, cub, deer, dog, dolphin, donkey, dragon, duck, duckling, eagle,
    elephant, fox, frog, giraffe, goat, goose, hamster, hare, hen, horse, insect, kitten, lamb,
    lion, mammal, monkey, mouse, otter, owl, parrot, penguin, pet, pig, piglet, puppy, rabbit, rat,
    reptile, shark, sheep, snail, snake, sparrow, spider, squirrel, swan, tiger, toad, tortoise,
    turtle, whale, wolf, worm, zebra]).

% Nouns, by whether the singular needs a determiner. Those for people and animals always do.

words(countable, [apple, bag, ball, book, box, car, chair, city, computer, cup, door, garden, house,
    idea, key, letter, river, room, shop, street, (table), telescope, tree, window]).
words(mass, [access, advice, aid, air, alcohol, anger, art, attention, basketball, bed, beer, blood,
    bread, breakfast, business, butter, cake, cash, charity, cheese, chemistry, chess, chicken,
    chocolate, church, class, clothing, coffee, cotton, courage, cream, damage, data, dinner, dough,
    dust, education, electricity, energy, equipment, evidence, exercise, fear, fire, fish, flour,
    food, football, freedom, fruit, fuel, fun, fur, furniture, gas, glass, gold, golf, grass, hair,
    health, heat, help, history, home, homework, honey, ice, inflation, information, ink, iron,
    juice, justice, knowledge, land, leather, life, light, literature, love, luck, luggage, lunch,
    math, mathematics, meat, medicine, milk, money, mud, music, nature, news, noise, oil, oxygen,
    pain, paper, pasta, patience, peace, pepper, physics, pizza, plastic, pollution, poverty, power,
    progress, rain, research, rice, safety, salt, sand, school, science, silver, sleep, smoke, snow,
    soap, soccer, software, soil, soup, space, steel, stone, stuff, sugar, support, tea, television,
    tennis, time, town, traffic, transport, trouble, unemployment, violence, water, weather, wheat,
    wine, wood, wool, work]).
words(abstract, [ability, attempt, authority, belief, call, chance, claim, clue, decision, desire,
    doubt, duty, effort, evidence, fact, failure, hope, idea, intention, need, offer, opportunity,
    order, permission, plan, pressure, promise, proposal, question, reason, request, right, rumour,
    sign, way]).
words(time, [afternoon, april, august, autumn, century, christmas, date, dawn, day, decade,
    december, dusk, evening, february, friday, hour, january, july, june, march, midnight, minute,
    moment, monday, month, morning, night, noon, november, october, saturday, season, second,
    september, spring, summer, sunday, term, thursday, time, tuesday, wednesday, week, weekend,
    winter, year]).
words(unit, [acre, byte, cent, centimeter, centimetre, century, cm, day, degree, dollar, euro, foot,
    g, gallon, gigabyte, gram, hectare, hour, inch, kg, kilo, kilogram, kilometer, kilometre, km,
    liter, litre, megabyte, meter, metre, mg, mile, milligram, milliliter, millilitre, millimeter,
    millimetre, minute, ml, mm, month, mph, ounce, percent, pint, pound, second, tablespoon,
    teaspoon, ton, tonne, volt, watt, week, yard, year]).
words(before(for), [application, demand, excuse, need, plan, reason, recipe, request, respect,
    responsibility, search, support]).
words(before(in), [change, decline, decrease, expert, fall, increase, interest, rise]).
words(before(on), [attack, ban, effect, impact, limit, tax]).
words(before(to), [access, answer, damage, entrance, key, reply, response, solution, threat,
    visit]).
words(before(with), [agreement, connection, contact, interview, problem, relationship, trouble]).
words(mutual, [brother, classmate, colleague, cousin, enemy, friend, neighbor, neighbour, sibling,
    sister]).
words(sortal, [breed, kind, sort, species, type, variety]).
words(plural, [cattle, people, police, poultry]).
words(unchanging, [aircraft, deer, fish, salmon, series, sheep, species, staff]).

% Modifiers.

words(privative, [alleged, counterfeit, fake, false, former, future, imaginary, potential, pretend,
    supposed, toy]).
words(tough, [dangerous, difficult, easy, expensive, fun, hard, impossible, nice, safe, tough]).
words(hindering, [big, cold, dark, good, heavy, hot, large, light, long, ripe, sweet]).
words(aware, [afraid, aware, certain, confident, glad, happy, sad, sorry, sure, surprised,
    worried]).
words(paired, [adjacent, engaged, equal, identical, married, parallel, related, similar]).
words(regional, [ancient, central, eastern, modern, northern, southern, western]).
words(doubting, [allegedly, almost, apparently, barely, hardly, maybe, nearly, perhaps, possibly,
    probably, rarely, scarcely, seldom, supposedly]).
words(intensifier, [extremely, fairly, far, highly, much, pretty, quite, rather, really, slightly,
    so, somewhat, too, very]).
words(adverbial, [abroad, again, alone, already, also, always, away, back, daily, downstairs, early,
    ever, fast, hard, here, home, inside, just, late, later, now, often, once, online, outside,
    overnight, sometimes, soon, still, today, together, tomorrow, tonight, too, twice, upstairs,
    well, yesterday, yet]).
words(locative, [abroad, away, back, down, downstairs, here, home, inside, off, out, outside, over,
    today, tomorrow, tonight, up, upstairs, yesterday]).
words(direction, [backwards, east, forward, left, north, right, south, straight, west]).
words(connective, [consequently, furthermore, hence, however, moreover, nevertheless, nonetheless,
    therefore, thus]).
words(interjection, [ah, btw, haha, hello, hey, hi, hmm, lol, oh, ok, okay, omg, oops, um, wow,
    yeah, yep]).
words(response, [no, nope, sorry, sure, thanks, well, yes]).
words(particle, [apart, around, aside, away, back, down, in, off, on, out, over, up]).
