% The closed classes. Every other word comes from the dictionary or from a user's lexicon.

%!  function_word(?Word) is nondet.
%
%   The dictionary is not asked about Word.

function_word(Word) :-
    (   determiner(Word, _, _)
    ;   pronoun(Word, _, _, _)
    ;   possessive(Word, _)
    ;   reflexive(Word, _)
    ;   indefinite(Word, _, _)
    ;   preposition(Word, _, _)
    ;   be(Word, _, _)
    ;   modal(Word, _)
    ;   subordinator(Word, _)
    ;   member(Word, [and, or, but, nor, not, never, there, than, who, whom, whose, what, which,
                      where, why, how, whether, more, less, least, fewer, fewest, none, then, else,
                      whoever, whatever, except, ago, out, please, mine, yours, hers, ours, theirs,
                      '\'s'])
    ),
    \+ memberchk(Word, [can, will, might, like, near, past, opposite, outside, inside, being, us,
                        down, up, off, over, around, before, little, much, so, once, mine]).

% determiner(Word, Number, Quantifier). Number is sg, pl, mass, or `any`.

determiner(a, sg, exists).
determiner(an, sg, exists).
determiner(another, sg, another).
determiner(some, any, exists).
determiner(any, any, any).
determiner(every, sg, all).
determiner(each, sg, all).
determiner(all, plural_or_mass, all).
determiner(no, any, no).
determiner(the, any, the).
determiner(this, sg, the).
determiner(that, sg, the).
determiner(these, pl, the).
determiner(those, pl, the).
determiner(both, pl, the(2)).
determiner(neither, sg, neither).
determiner(either, sg, any).
determiner(most, plural_or_mass, most).
determiner(many, pl, many).
determiner(several, pl, several).
determiner(few, pl, few).
determiner(much, mass, many).
determiner(little, mass, few).
determiner(enough, plural_or_mass, enough).

% pronoun(Word, Agreement, Case, Lemma)

pronoun(i, first, subject, i).
pronoun(me, first, object, i).
pronoun(you, pl, any, you).
pronoun(he, sg, subject, he).
pronoun(him, sg, object, he).
pronoun(she, sg, subject, she).
pronoun(her, sg, object, she).
pronoun(it, sg, any, it).
pronoun(we, pl, subject, we).
pronoun(us, pl, object, we).
pronoun(they, pl, subject, they).
pronoun(them, pl, object, they).

possessive(my, i).
possessive(your, you).
possessive(his, he).
possessive(her, she).
possessive(its, it).
possessive(our, we).
possessive(their, they).

owned(mine, i).
owned(yours, you).
owned(his, he).
owned(hers, she).
owned(ours, we).
owned(theirs, they).

reflexive(myself, i).
reflexive(yourself, you).
reflexive(yourselves, you).
reflexive(himself, he).
reflexive(herself, she).
reflexive(itself, it).
reflexive(ourselves, we).
reflexive(themselves, they).

% indefinite(Word, Quantifier, Sort)

indefinite(everyone, all, person).
indefinite(everybody, all, person).
indefinite(everything, all, thing).
indefinite(everywhere, all, place).
indefinite(someone, exists, person).
indefinite(somebody, exists, person).
indefinite(something, exists, thing).
indefinite(somewhere, exists, place).
indefinite(anyone, any, person).
indefinite(anybody, any, person).
indefinite(anything, any, thing).
indefinite(anywhere, any, place).
indefinite(nobody, no, person).
indefinite(nothing, no, thing).
indefinite(nowhere, no, place).

% preposition(Word, Cost after a noun, Cost after a verb)

preposition(of, 0, 6).
preposition(about, 1, 2).
preposition(between, 1, 2).
preposition(by, 3, 2).
preposition(per, 0, 3).
preposition(like, 4, 3).
preposition(in, 2, 1).
preposition(on, 2, 1).
preposition(at, 2, 1).
preposition(with, 2, 1).
preposition(for, 2, 1).
preposition(from, 2, 1).
preposition(near, 2, 1).
preposition(under, 2, 1).
preposition(above, 2, 1).
preposition(below, 2, 1).
preposition(behind, 2, 1).
preposition(beside, 2, 1).
preposition(inside, 2, 1).
preposition(outside, 2, 1).
preposition(within, 2, 1).
preposition(without, 2, 1).
preposition(among, 2, 1).
preposition(opposite, 2, 1).
preposition(beneath, 2, 1).
preposition(underneath, 2, 1).
preposition(alongside, 2, 1).
preposition(amongst, 2, 1).
preposition(amid, 4, 1).
preposition(unlike, 4, 1).
preposition(against, 2, 1).
preposition(over, 2, 1).
preposition(around, 2, 1).
preposition(to, 4, 1).
preposition(into, 4, 1).
preposition(onto, 4, 1).
preposition(through, 4, 1).
preposition(across, 4, 1).
preposition(along, 4, 1).
preposition(toward, 4, 1).
preposition(towards, 4, 1).
preposition(past, 4, 1).
preposition(up, 4, 1).
preposition(down, 4, 1).
preposition(off, 4, 1).
preposition(beyond, 4, 1).
preposition(throughout, 4, 1).
preposition(during, 4, 1).
preposition(before, 4, 1).
preposition(after, 4, 1).
preposition(since, 4, 1).
preposition(until, 4, 1).
preposition(till, 4, 1).
preposition(despite, 4, 1).
preposition(via, 4, 1).
preposition(upon, 4, 1).
preposition(as, 4, 1).

compound_preposition(next_to) --> [next, to].
compound_preposition(close_to) --> [close, to].
compound_preposition(in_front_of) --> [in, front, of].
compound_preposition(on_top_of) --> [on, top, of].
compound_preposition(out_of) --> [out, of].
compound_preposition(because_of) --> [because, of].
compound_preposition(instead_of) --> [instead, of].
compound_preposition(according_to) --> [according, to].
compound_preposition(due_to) --> [due, to].
compound_preposition(ahead_of) --> [ahead, of].
compound_preposition(away_from) --> [away, from].
compound_preposition(such_as) --> [such, as].
compound_preposition(far_from) --> [far, from].
compound_preposition(apart_from) --> [apart, from].
compound_preposition(along_with) --> ( [along] | [together] ), [with].
compound_preposition(despite) --> [in, spite, of].
compound_preposition(in_case_of) --> [in, case, of].
compound_preposition(instead_of) --> [rather, than].
compound_preposition(in_charge_of) --> [in, charge, of].
compound_preposition(in_favour_of) --> [in], ( [favour] | [favor] ), [of].
compound_preposition(on_behalf_of) --> [on, behalf, of].
compound_preposition(thanks_to) --> [thanks, to].
compound_preposition(before) --> [prior, to].
compound_preposition(worth) --> [worth].
compound_preposition(including) --> [including].
compound_preposition(Side) -->
    ( [] | [to, the] | [on, the] ),
    [Word, of],
    { memberchk(Word, [left, right, north, south, east, west]), atom_concat(Word, '_of', Side) }.

% set_phrase(First, Others): several words that are one adverb.

set_phrase(after, [all]).
set_phrase(as, [usual]).
set_phrase(as, [well]).
set_phrase(as, [a, result]).
set_phrase(at, [all]).
set_phrase(at, [first]).
set_phrase(at, [last]).
set_phrase(at, [once]).
set_phrase(by, [now]).
set_phrase(ever, [after]).
set_phrase(ever, [since]).
set_phrase(for, [example]).
set_phrase(for, [ever]).
set_phrase(for, [instance]).
set_phrase(for, [now]).
set_phrase(in, [a, row]).
set_phrase(in, [advance]).
set_phrase(in, [fact]).
set_phrase(in, [general]).
set_phrase(long, [ago]).
set_phrase(next, [door]).
set_phrase(of, [course]).
set_phrase(once, [again]).
set_phrase(once, [more]).
set_phrase(once, [upon, a, time]).
set_phrase(one, [by, one]).
set_phrase(right, [away]).
set_phrase(right, [now]).
set_phrase(so, [far]).
set_phrase(upside, [down]).
set_phrase(all, [of, a, sudden]).
set_phrase(any, [more]).
set_phrase(as, [soon, as, possible]).

% idiom(Verb, Others): several words that are one verb.

idiom(come, [up, with]).
idiom(get, [rid, of]).
idiom(get, [used, to]).
idiom(keep, [track, of]).
idiom(look, [forward, to]).
idiom(make, [fun, of]).
idiom(put, [up, with]).
idiom(take, [advantage, of]).
idiom(take, [care, of]).
idiom(take, [turns]).

% be(Word, Form, Tense). A finite form is fin(Subjects), as agrees/2 lists them.

be(am, fin(am), present).
be(is, fin(sg), present).
be('\'s', fin(sg), present).
be(are, fin(pl), present).
be(was, fin(was), past).
be(were, fin(pl), past).
be(be, base, present).
be(been, en, present).
be(being, ing, present).

have(have, fin(plain), present).
have(has, fin(sg), present).
have('\'s', fin(sg), present).
have(had, fin(any), past).
have('\'d', fin(any), past).
have(have, base, present).
have(having, ing, present).

do(do, fin(plain), present).
do(does, fin(sg), present).
do(did, fin(any), past).

% modal(Word, Operator)

modal(will, future).
modal(shall, future).
modal(would, would).
modal('\'d', would).
modal(can, can).
modal(could, could).
modal(may, may).
modal(might, might).
modal(must, must).
modal(should, should).

% subordinator(Word, Relation)

subordinator(if, if).
subordinator(whenever, if).
subordinator(unless, unless).
subordinator(when, when).
subordinator(because, because).
subordinator(since, since).
subordinator(although, although).
subordinator(though, although).
subordinator(while, while).
subordinator(before, before).
subordinator(after, after).
subordinator(until, until).
subordinator(once, after).
subordinator(as, as).
subordinator(till, until).
subordinator(whereas, while).
subordinator(whilst, while).

compound_subordinator(although) --> [even, though].
compound_subordinator(even_if) --> [even, if].
compound_subordinator(if) --> [as, long, as] | [provided, that] | [',', provided] | [every, time].
compound_subordinator(after) --> [as, soon, as].
compound_subordinator(before) --> [by, the, time].
compound_subordinator(because) --> [now, that].
compound_subordinator(so_that) --> [so, that].
compound_subordinator(in_case) --> [in, case].
compound_subordinator(as_if) --> [as], ( [if] | [though] ).

ordinal(first, 1).
ordinal(second, 2).
ordinal(third, 3).
ordinal(fourth, 4).
ordinal(fifth, 5).
