:- module(nlp,
          [ chart_phrase/2,
            chart_phrase/3,
            chart_count/3,
            chart_failure/3,
            grammar_sentence/2,
            text_answer/3,
            text_answer/4,
            english_reading/2,
            english_answer/2,
            english_answer/3,
            english_goal/3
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

%!  english_answer(+Question, -Answer) is det.
%
%   Answer is `yes`, `no`, or the sorted list of what answers an English question about the
%   predicates of `user`. A question that is not understood raises an error that says why.
%
%       ?- english_answer("What does Caroline own?", Answer).

english_answer(Question, Answer) :-
    '$english_answer'(Question, [], Answer).

%!  english_answer(+Question, +LexiconFile, -Answer) is det.
%
%   As english_answer/2, with the words of a lexicon.

english_answer(Question, LexiconFile, Answer) :-
    absolute_file_name(LexiconFile, Path, [access(read)]),
    '$english_answer'(Question, [Path], Answer).

%!  english_goal(+Question, -Answer, -Goal) is det.
%
%   Each solution of Goal binds Answer to an answer. For a yes/no question, Answer is `yes`.
%
%       ?- english_goal("What does Caroline own?", Thing, Goal).

english_goal(Question, Answer, Goal) :-
    '$english_goal'(Question, Answer-Goal).

%!  text_answer(+Text, +Question, -Answer) is det.
%
%   What an English text says to a question: yes, no, unknown, or a list of names or numbers. It is
%   `contradictory` if the text is, and `timeout` if ten seconds do not settle it.
%
%       ?- text_answer("Every cat purrs. Mia is a cat.", "Does Mia purr?", Answer).

text_answer(Text, Question, Answer) :-
    text_answer(Text, Question, Answer, _).
