:- module(yall,
          [ (>>)/2, (>>)/3, (>>)/4, (>>)/5, (>>)/6, (>>)/7, (>>)/8, (>>)/9,
            (/)/2, (/)/3, (/)/4, (/)/5, (/)/6, (/)/7, (/)/8, (/)/9,
            is_lambda/1, lambda_calls/2, lambda_calls/3
          ]).

% Lambda expressions. `>>` and `/` are in builtins/library/yall.py.

%!  is_lambda(@Term) is semidet.
%   Term is a well-formed lambda expression, with or without arguments added.
is_lambda(Term) :-
    compound(Term),
    compound_name_arguments(Term, Name, [Head, Body|_]),
    callable(Body),
    lambda_head(Name, Head).

lambda_head(/, Free) :- is_free(Free).
lambda_head(>>, Head) :-
    (   nonvar(Head), Head = Free/Parameters
    ->  is_free(Free), is_list(Parameters)
    ;   is_list(Head)
    ).

is_free(Free) :- nonvar(Free), ( Free = {_} -> true ; Free == {} ).

%!  lambda_calls(+Call, -Goal) is semidet.
%   Call is a lambda expression with its arguments added, and Goal is what it calls.
lambda_calls(Call, Goal) :- lambda_calls(Call, [], Goal).

%!  lambda_calls(+Lambda, +Arguments, -Goal) is semidet.
%   Goal is what Lambda calls when given Arguments, which is a list or a count.
%
%       ?- lambda_calls([X]>>p(X), [a,b], Goal).
%       Goal = p(a,b).
lambda_calls(Lambda, Arguments, Goal) :-
    (   integer(Arguments) -> length(Extra, Arguments) ; Extra = Arguments ),
    compound(Lambda),
    compound_name_arguments(Lambda, Name, [Head, Body|Given]),
    memberchk(Name, [>>, /]),
    must_be(list, Extra),
    append(Given, Extra, All),
    applied(Name, Head, Body, All, Goal).
