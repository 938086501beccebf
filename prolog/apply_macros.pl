:- module(apply_macros, [apply_macros_sentinel/0, expand_phrase/2, expand_phrase/4]).

% Programs load this library to make maplist/N and phrase/2 quicker. Here it changes no code.

%!  apply_macros_sentinel is det.
%   Succeeds. It marks the modules that import this library.
apply_macros_sentinel.

%!  expand_phrase(+Call, -Goal) is semidet.
%   Call is phrase/2, phrase/3 or call_dcg/3 of one non-terminal or list, and Goal does the same.
%
%       ?- expand_phrase(phrase(greeting, Words), Goal).
%       Goal = greeting(Words, []).
expand_phrase(Call, Goal) :-
    nonvar(Call),
    grammar_call(Call, Body, Before, After),
    strip_module(Body, _, Plain),
    (   is_list(Plain)
    ->  append(Plain, After, Terminals), Goal = (Before = Terminals)
    ;   callable(Plain), \+ is_control(Plain),
        dcg_translate_rule((head --> Body), (head(Before, After) :- Goal))
    ).

%!  expand_phrase(+Call, ?Position0, -Goal, ?Position) is semidet.
%   As expand_phrase/2. The positions are left as they are.
expand_phrase(Call, _, Goal, _) :- expand_phrase(Call, Goal).

grammar_call(phrase(Body, List), Body, List, []).
grammar_call(phrase(Body, List, Rest), Body, List, Rest).
grammar_call(call_dcg(Body, Before, After), Body, Before, After).

is_control(Body) :-
    memberchk(Body, [(_,_), (_;_), '|'(_,_), (_->_), (_*->_), \+ _, {_}, !, [_|_], _:_]).
