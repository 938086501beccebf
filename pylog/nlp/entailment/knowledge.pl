% What a reader of English knows about words, before any text. Adjectives that are not listed are
% intersective: a red car is red, and is a red vehicle.

% scale(More, Less): opposite ends of one scale. Nothing is at both. The standard depends on the
% noun, so a small elephant need not be a small animal.

scale(large, small).     scale(tall, short).      scale(heavy, light).     scale(wide, narrow).
scale(high, low).        scale(deep, shallow).    scale(fat, thin).        scale(fast, slow).
scale(old, young).       scale(strong, weak).     scale(rich, poor).       scale(hot, cold).
scale(expensive, cheap). scale(good, bad).        scale(late, early).      scale(difficult, easy).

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

% denial(Quantifier, Denied), and stronger(Quantifier, Weaker).

denial(few, not_few).

stronger(most, half).        stronger(most, not_few).     stronger(many, not_few).
stronger(very_many, many).   stronger(several, a_few).

% locative(Preposition): it answers "where".

locative(in).  locative(at).  locative(on).  locative(under).  locative(inside).

% postulate(Wording, If, Then): it holds for all values of its variables.

postulate('To own is to have.', own(X, Y), have(X, Y)).
postulate('What one has is one''s own.', have(X, Y), of(Y, X)).
postulate('What is one''s own, one has.', of(Y, X), have(X, Y)).
