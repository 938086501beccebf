% A lexicon for `pylog parse --lexicon`: the verb chooses between two senses of "bank".

noun(bank, savings_bank, company).
noun(bank, river_bank, place).
verb(hire, hire, [agent, person]).
verb(flood, flood, [place]).
name(ann, ann, person).
name('first national', first_national, company).

subtype(company, agent).
subtype(person, agent).
