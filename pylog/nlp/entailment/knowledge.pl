% What a reader of English knows about words, before any text. Adjectives that are not listed are
% intersective: a red car is red, and is a red vehicle.

% scale(More, Less): opposite ends of one scale. Nothing is at both. The standard depends on the
% noun, so a small elephant need not be a small animal.

scale(large, small).     scale(tall, short).      scale(heavy, light).     scale(wide, narrow).
scale(high, low).        scale(deep, shallow).    scale(fat, thin).        scale(fast, slow).
scale(old, young).       scale(strong, weak).     scale(rich, poor).       scale(hot, cold).
scale(expensive, cheap). scale(good, bad).        scale(late, early).      scale(difficult, easy).

% opposite(Word, Other): nothing is both. Nor is anything both a word and that word after "un".

opposite(guilty, innocent).   opposite(dead, alive).        opposite(awake, asleep).
opposite(wet, dry).           opposite(full, empty).        opposite(even, odd).
opposite(male, female).       opposite(present, absent).    opposite(married, single).
opposite(mortal, immortal).   opposite(legal, illegal).     opposite(possible, impossible).
opposite(honest, dishonest).  opposite(logical, illogical). opposite(visible, invisible).
opposite(valid, invalid).     opposite(eligible, ineligible).   opposite(rational, irrational).

% synonym(Word, Usual)

synonym(big, large).     synonym(quick, fast).    synonym(wealthy, rich).

% skill(Adjective): it judges someone in a role, so a good thief need not be good.

skill(good).       skill(bad).          skill(clever).     skill(competent).   skill(incompetent).
skill(skilful).    skill(skillful).     skill(skilled).    skill(talented).    skill(experienced).

% privative(Adjective): a fake gun is not a gun. Of an alleged thief, nothing follows either way.

privative(former).  privative(fake).  privative(counterfeit).  privative(false).
privative(imaginary).  privative(pretend).  privative(toy).

% complement(Verb, Status): what follows about the clause after the verb. A fact is so in its own
% tense, and an action is done or undone at the time of the verb.

complement(know, fact).      complement(realize, fact).   complement(realise, fact).
complement(regret, fact).    complement(discover, fact).  complement(notice, fact).
complement(prove, fact).     complement(manage, done).    complement(force, done).
complement(fail, undone).

% quantifier(Name, Noun, Least): it holds of at least so many, and stays true when the verb phrase
% is widened. If Noun is `widens`, the noun may be widened too; if it is `fixed`, it may not.

quantifier(most, fixed, 1).       quantifier(many, fixed, 1).      quantifier(half, fixed, 1).
quantifier(enough, fixed, 1).     quantifier(very_many, fixed, 1). quantifier(too_many, fixed, 1).
quantifier(several, widens, 2).   quantifier(a_few, widens, 2).    quantifier(not_few, widens, 1).

% denial(Quantifier, Denied), and stronger(Quantifier, Weaker), where a number is "at least".

denial(few, not_few).

stronger(most, half).        stronger(most, not_few).     stronger(many, not_few).
stronger(very_many, many).   stronger(several, a_few). stronger(3, several).
stronger(3, a_few).

% role(Noun, Bearers): one is such a thing of someone, so Ann's mother, who is a friend of Tom, is
% not Tom's mother. Bearers is `one` if nobody has two.

role(mother, one).     role(father, one).     role(wife, one).       role(husband, one).
role(capital, one).    role(parent, many).    role(child, many).     role(son, many).
role(daughter, many).  role(brother, many).   role(sister, many).    role(sibling, many).
role(uncle, many).     role(aunt, many).      role(cousin, many).    role(ancestor, many).
role(friend, many).    role(enemy, many).     role(neighbour, many). role(neighbor, many).
role(colleague, many). role(boss, many).      role(teacher, many).   role(owner, many).
role(author, many).    role(grandmother, many).   role(grandfather, many).   role(grandparent, many).

% quality(Noun, Adjectives): the answers to "What colour is it?"

quality(colour, [black, blue, brown, gray, green, grey, orange, pink, purple, red, white, yellow]).
quality(color, Colours) :- quality(colour, Colours).
quality(shape, [circular, oval, rectangular, round, square, triangular]).
quality(size, [big, huge, large, little, small, tiny]).

% locative(Preposition): it answers "where".

locative(in).  locative(at).  locative(on).  locative(under).  locative(inside).

% motion(Verb): after it, "to" and "into" answer "where" too.

motion(go).   motion(come).  motion(move).  motion(travel).  motion(walk).   motion(run).
motion(fly).  motion(drive). motion(take).  motion(send).    motion(return). motion(journey).

% mutual(Relation): it holds both ways. order(Relation, Converse): it is transitive and one-way.
% A verb or an adjective with a preposition has a name such as 'to(married(_),_)'.

mutual('to(married(_),_)').  mutual(marry).         mutual(next_to).       mutual(beside).
mutual(near).                mutual(opposite).      mutual('sibling of').  mutual('cousin of').
mutual('neighbour of').      mutual('neighbor of'). mutual('colleague of').  mutual(meet).

order(left_of, right_of).    order(north_of, south_of).    order(east_of, west_of).
order(above, below).         order(in_front_of, behind).   order(before, after).

% postulate(Wording, If, Then): it holds for all values of its variables. It is used when a problem
% has all of its words.

postulate('To own is to have.', own(X, Y), have(X, Y)).
postulate('What one has is one''s own.', have(X, Y), of(Y, X)).
postulate('What is one''s own, one has.', of(Y, X), have(X, Y)).
postulate('What one owns is one''s own.', own(X, Y), of(Y, X)).
postulate('What is in a part is in the whole.', and(in(X, Y), in(Y, Z)), in(X, Z)).
postulate('Marriage is mutual.', 'to(married(_),_)'(_, Y), married(Y)).
postulate('A mother is a parent.', 'mother of'(X, Y), and(parent(X), 'parent of'(X, Y))).
postulate('A father is a parent.', 'father of'(X, Y), and(parent(X), 'parent of'(X, Y))).
