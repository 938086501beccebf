/*  Taking goals apart, and putting them together.
*/

:- module(prolog_code,
          [ comma_list/2, extend_goal/3, is_control_goal/1, mkconj/3, mkdisj/3,
            most_general_goal/2, pi_head/2, semicolon_list/2
          ]).

%!  comma_list(?Conjunction, ?Goals) is semidet.
%!  semicolon_list(?Disjunction, ?Goals) is semidet.
%
%   Goals are the members of a conjunction or a disjunction, however it is nested.

comma_list(Conjunction, Goals) :-
    operands(',', Conjunction, Goals).

semicolon_list(Disjunction, Goals) :-
    operands(;, Disjunction, Goals).

operands(Operator, Term, Goals) :-
    (   var(Term)
    ->  Goals = [Goal|Others],
        joined(Others, Goal, Operator, Term)
    ;   phrase(flattened(Operator, Term), Goals)
    ).

joined([], Goal, _, Goal).
joined([Next|Goals], Goal, Operator, Term) :-
    Term =.. [Operator, Goal, Rest],
    joined(Goals, Next, Operator, Rest).

flattened(Operator, Term) -->
    (   { compound(Term), compound_name_arguments(Term, Operator, [Left, Right]) }
    ->  flattened(Operator, Left),
        flattened(Operator, Right)
    ;   [Term]
    ).

%!  mkconj(+A, +B, -Conjunction) is det.
%!  mkdisj(+A, +B, -Disjunction) is det.
%
%   Joins two goals, and leaves out a `true` from a conjunction or a `fail` from a disjunction.

mkconj(A, B, Conjunction) :-
    (   A == true -> Conjunction = B
    ;   B == true -> Conjunction = A
    ;   Conjunction = (A, B)
    ).

mkdisj(A, B, Disjunction) :-
    (   ( A == fail ; A == false ) -> Disjunction = B
    ;   ( B == fail ; B == false ) -> Disjunction = A
    ;   Disjunction = (A ; B)
    ).

%!  extend_goal(+Closure, +Arguments, -Goal) is det.
%
%   Goal is what call/N would run for Closure and Arguments.

extend_goal(Closure, Arguments, Goal) :-
    (   var(Closure)
    ->  Goal =.. [call, Closure|Arguments]
    ;   Closure = Module:Plain
    ->  Goal = Module:Extended,
        extend_goal(Plain, Arguments, Extended)
    ;   atom(Closure)
    ->  Goal =.. [Closure|Arguments]
    ;   compound_name_arguments(Closure, Name, First),
        append(First, Arguments, All),
        compound_name_arguments(Goal, Name, All)
    ).

%!  pi_head(?Indicator, ?Head) is det.
%
%   Head is the most general goal of the predicate `Name/Arity` or `Name//Arity`.

pi_head(Indicator, Head) :-
    (   ( subsumes_term(_:_, Indicator) ; subsumes_term(_:_, Head) )
    ->  Indicator = Module:PlainIndicator,
        Head = Module:PlainHead,
        pi_head(PlainIndicator, PlainHead)
    ;   Indicator = Name/Arity
    ->  functor(Head, Name, Arity)
    ;   Indicator = Name//Written
    ->  Arity is Written + 2,
        functor(Head, Name, Arity)
    ;   type_error(predicate_indicator, Indicator)
    ).

%!  most_general_goal(+Goal, -General) is det.
%
%   General is a call to the same predicate as Goal, with new variables for arguments.

most_general_goal(Goal, General) :-
    must_be(callable, Goal),
    pi_head(Indicator, Goal),
    pi_head(Indicator, General).

%!  is_control_goal(@Goal) is semidet.
%
%   Goal is a conjunction, a disjunction, a conditional or a negation.

is_control_goal(Goal) :-
    nonvar(Goal),
    memberchk(Goal, [(_,_), (_;_), '|'(_,_), (_->_), (_*->_), \+ _]).
