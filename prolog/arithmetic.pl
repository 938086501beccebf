:- module(arithmetic, [arithmetic_expression_value/2, arithmetic_function/1]).

% Arithmetic functions that are defined by predicates. They work by goal expansion, so only
% in expressions that are written out in a clause.

:- meta_predicate arithmetic_function(:), arithmetic_expression_value(:, -).

:- dynamic function/3.                  % Name, Arity, Module

%!  arithmetic_function(:Name/Arity) is det.
%   A directive. In the clauses that follow, the function Name/Arity calls the predicate that
%   has one more argument, for the result.
%
%       :- arithmetic_function(twice/1).
%       twice(X, Y) :- Y is 2*X.
arithmetic_function(Module:Indicator) :-
    (   \+ source_location(_, _)
    ->  throw(error(context_error(nodirective, arithmetic_function(Module:Indicator)), _))
    ;   Indicator = Name/Arity
    ->  must_be(atom, Name), must_be(nonneg, Arity),
        install_expansion,
        assertz(function(Name, Arity, Module))
    ;   type_error(predicate_indicator, Indicator)
    ).

% Only now, because any goal expansion slows all later loading.
install_expansion :-
    (   function(_, _, _)
    ->  true
    ;   assertz((system:goal_expansion(Goal, New) :- arithmetic:expansion(Goal, New)))
    ).

expansion(Goal, New) :-
    compound(Goal),
    compound_name_arguments(Goal, Name, [Left0, Right0]),
    memberchk(Name, [is, <, >, =<, >=, =:=, =\=]),
    prolog_load_context(module, Module),
    (   Name == is
    ->  Left = Left0, phrase(lifted(Module, Right0, Right), Calls)
    ;   phrase(( lifted(Module, Left0, Left), lifted(Module, Right0, Right) ), Calls)
    ),
    Calls \== [],
    Last =.. [Name, Left, Right],
    conjunction(Calls, Last, New).

conjunction([], Last, Last).
conjunction([Goal|Goals], Last, (Goal, Rest)) :- conjunction(Goals, Last, Rest).

% The goals that compute the declared functions in an expression, and what is left of it.
lifted(Module, Expression, Left) -->
    (   { callable(Expression) }
    ->  { Expression =.. [Name|Arguments0] },
        foldl(lifted(Module), Arguments0, Arguments),
        (   { declared(Module, Expression, Home) }
        ->  foldl(evaluated, Arguments, Values),
            { append(Values, [Left], All), Call =.. [Name|All] },
            [Home:Call]
        ;   { Left =.. [Name|Arguments] }
        )
    ;   { Left = Expression }
    ).

evaluated(Expression, Value) --> [Value is Expression].

declared(Module, Expression, Home) :-
    functor(Expression, Name, Arity),
    function(Name, Arity, Home),
    (   memberchk(Home, [Module, user])
    ->  true
    ;   Longer is Arity + 1,
        functor(Head, Name, Longer),
        predicate_property(Module:Head, imported_from(Home))
    ).

%!  arithmetic_expression_value(:Expression, -Value) is semidet.
%   As is/2, with the declared functions too. Fails if Expression is not headed by a function.
arithmetic_expression_value(Module:Expression, Value) :-
    must_be(nonvar, Expression),
    (   number(Expression)
    ->  true
    ;   callable(Expression),
        once(( current_arithmetic_function(Expression) ; declared(Module, Expression, _) ))
    ),
    phrase(lifted(Module, Expression, Left), Calls),
    maplist(call, Calls),
    Value is Left.
