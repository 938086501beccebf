% Interprets a scripting language whose return, break, continue and errors are exceptions.
% Stresses catch/3 with and without a throw, errors from built-ins, and cleanup handlers.

:- use_module(library(error)).

function(smallest_factor, [n],
         [ d := 1,
           while(d*d < n, [d := d+1, if(n mod d =:= 0, [return(d)])]),
           return(n) ]).
function(checked_root, [n],
         [ if(n < 0, [raise(negative)]),
           r := 0,
           while(0 < 1, [if(n < (r+1)*(r+1), [break]), r := r+1]),
           return(r) ]).
function(descend, [n],
         [ if(n =:= 0, [raise(bottom)]),
           return(1 + call(descend, [n-1])) ]).
function(main, [limit],
         [ i := 1, primes := 0, roots := 0, faults := 0,
           while(i < limit,
                 [ i := i+1,
                   try([roots := roots + call(checked_root, [i mod 50 - 10])],
                       negative, [faults := faults+1]),
                   try([q := 100 // (i mod 5)], zero_divisor, [faults := faults+1]),
                   try([q := call(descend, [i mod 6])], bottom, [faults := faults+1]),
                   if(call(smallest_factor, [i]) < i, [continue]),
                   primes := primes+1 ]),
           return(tuple([primes, roots, faults])) ]).

invoke(Name, Arguments, Result) :-
    (   function(Name, Parameters, Body)
    ->  pairs_keys_values(Env, Parameters, Arguments),
        catch(( block(Body, Env, _), Result = none ), return(Result), true)
    ;   existence_error(function, Name)
    ).

block([], Env, Env).
block([Statement|Statements], Env0, Env) :-
    execute(Statement, Env0, Env1),
    block(Statements, Env1, Env).

execute(Name := Expression, Env0, [Name-Value|Env]) :-
    evaluate(Expression, Env0, Value),
    ( selectchk(Name-_, Env0, Env) -> true ; Env = Env0 ).
execute(if(Test, Then), Env0, Env) :-
    ( holds(Test, Env0) -> block(Then, Env0, Env) ; Env = Env0 ).
execute(while(Test, Body), Env0, Env) :-
    catch(loop(Test, Body, Env0, Env), break(Env), true).
execute(try(Body, Fault, Handler), Env0, Env) :-
    catch(block(Body, Env0, Env), fault(Fault), block(Handler, Env0, Env)).
execute(break, Env, _) :- throw(break(Env)).
execute(continue, Env, _) :- throw(continue(Env)).
execute(raise(Fault), _, _) :- throw(fault(Fault)).
execute(return(Expression), Env, _) :-
    evaluate(Expression, Env, Value),
    throw(return(Value)).

loop(Test, Body, Env0, Env) :-
    (   holds(Test, Env0)
    ->  catch(block(Body, Env0, Env1), continue(Env1), true),
        loop(Test, Body, Env1, Env)
    ;   Env = Env0
    ).

holds(A < B, Env) :- evaluate(A, Env, X), evaluate(B, Env, Y), X < Y.
holds(A =:= B, Env) :- evaluate(A, Env, X), evaluate(B, Env, Y), X =:= Y.

evaluate(N, _, N) :- number(N), !.
evaluate(Name, Env, Value) :-
    atom(Name),
    !,
    ( memberchk(Name-Value, Env) -> true ; existence_error(variable, Name) ).
evaluate(tuple(Expressions), Env, Values) :-
    !,
    maplist(evaluate_in(Env), Expressions, Values).
evaluate(call(Name, Expressions), Env, Value) :-
    !,
    maplist(evaluate_in(Env), Expressions, Arguments),
    must_be(list(integer), Arguments),
    setup_call_cleanup(adjust_depth(1), once(invoke(Name, Arguments, Value)), adjust_depth(-1)).
evaluate(Expression, Env, Value) :-
    Expression =.. [Op, A, B],
    evaluate(A, Env, X),
    evaluate(B, Env, Y),
    Operation =.. [Op, X, Y],
    catch(Value is Operation, error(evaluation_error(Why), _), throw(fault(Why))).

evaluate_in(Env, Expression, Value) :- evaluate(Expression, Env, Value).

adjust_depth(Change) :-
    nb_getval(call_depth, Depth0),
    Depth is Depth0 + Change,
    nb_setval(call_depth, Depth).

run(Result-Depth) :-
    nb_setval(call_depth, 0),
    invoke(main, [200], Result),
    nb_getval(call_depth, Depth).

expected([46, 596, 278]-0).
