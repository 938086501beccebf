:- module(nlp,
          [ chart_phrase/2,
            chart_phrase/3,
            chart_count/3,
            chart_failure/3,
            grammar_sentence/2,
            english_reading/2
          ]).

% Chart parsing for any DCG, and English as logical forms. The rest is in nlp/library.py.

:- meta_predicate
    chart_phrase(//, +),
    chart_phrase(//, +, -).

%!  chart_phrase(:Body, +Words) is nondet.
%
%   As phrase/2, once for each parse, but safe for left recursion, cycles and heavy ambiguity.
%
%       ?- chart_phrase(sum(Value), [1, +, 2]).

chart_phrase(Body, Words) :-
    '$chart_parse'(Body, Words, Body).

%!  chart_phrase(:Body, +Words, -Tree) is nondet.
%
%   As chart_phrase/2, with the parse as a term such as `s(np(mia), vp(walks))`.

chart_phrase(Body, Words, Tree) :-
    '$chart_tree'(Body, Words, Body, Tree).
