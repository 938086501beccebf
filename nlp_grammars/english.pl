:- module(english, [derivations/5, reading/4, function_word/1]).

/* A grammar of English, from words to logical forms.

   The syntax is an ordinary DCG, without left recursion. A phrase's last argument is its meaning,
   built from the combinators of meanings.pl. A reading is that meaning reduced, scoped and resolved.
*/

:- include(english/chart).

:- include(english/function_words).
:- include(english/word_classes).
:- include(english/words).
:- include(english/coordination).
:- include(english/nouns).
:- include(english/noun_phrases).
:- include(english/modifiers).
:- include(english/verb_phrases).
:- include(english/clauses).
:- include(english/questions).
:- include(english/sentences).

:- include(english/meanings).
:- include(english/reduction).
:- include(english/scoping).
:- include(english/formulas).
:- include(english/discourse).

%!  reading(+Meaning, +Discourse0, -Form, -Discourse) is nondet.
%
%   Form is a logical form of a derivation's Meaning, the natural one first. A text starts from
%   the discourse `[]`. No scoping may take a pronoun away from its antecedent.

reading(Meaning, Discourse0, Form, Discourse) :-
    reduced(Meaning, Unscoped),
    findall(Count, once(strangers(Unscoped, Discourse0, Count)), [Allowed]),
    scoped(Unscoped, Scoped),
    resolved(Scoped, Discourse0, Form, Discourse, Strangers),
    Strangers =< Allowed.

strangers(Unscoped, Discourse, Count) :-
    (   sub_formula(pronoun(_, _, _), Unscoped)
    ->  scoped(Unscoped, Scoped),
        resolved(Scoped, Discourse, _, _, Count)
    ;   Count = 0
    ).
