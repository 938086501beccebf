:- module(ilp,
          [ induce/3, induce/4, theta_subsumes/2, lgg/3, reduced_clause/2,
            modeh/2, modeb/2, mode/2, determination/2, set/2,
            op(500, fy, #)
          ]).

% Learning rules from examples. The learners are in pylog/ilp, and read declared/3.

:- dynamic declared/3.

%!  induce(+Positives, +Negatives, -Clauses) is det.
%   As induce/4, with no options.
%
%       ?- induce([mem(a,[a]), mem(b,[b,c]), mem(c,[b,c])], [mem(a,[b,c])], Clauses).

induce(Positives, Negatives, Clauses) :-
    induce(Positives, Negatives, Clauses, []).

%!  modeh(+Recall, +Template) is det.
%   Declares the head of the clauses to learn. The template has `+type` for an input, `-type` for
%   an output and `#type` for a constant.

modeh(Recall, Template) :-
    declare(modeh(Recall, Template)).

%!  modeb(+Recall, +Template) is det.
%   Declares a goal that clauses may use. Recall is `*`, or the most answers to take from it for
%   a bottom clause.

modeb(Recall, Template) :-
    declare(modeb(Recall, Template)).

%!  mode(+Recall, +Template) is det.
%   Both modeh/2 and modeb/2.

mode(Recall, Template) :-
    modeh(Recall, Template),
    modeb(Recall, Template).

%!  determination(+Target, +Predicate) is det.
%   Lets the target's clauses use a predicate; both are `Name/Arity`. A target with no
%   determinations may use all.

determination(Target, Predicate) :-
    declare(determination(Target, Predicate)).

%!  set(+Name, +Value) is det.
%   Changes a setting of the learner, such as `clauselength` or `noise`.

set(Name, Value) :-
    declare(set(Name, Value)).

declare(Declaration) :-
    must_be(ground, Declaration),
    (   source_location(File, Line)
    ->  true
    ;   File = @(none),
        Line = @(none)
    ),
    assertz(declared(Declaration, File, Line)).
