:- module(engines,
          [ engine_create/3, engine_create/4, engine_destroy/1, engine_next/2,
            engine_next_reified/2, engine_post/2, engine_post/3, engine_fetch/1, engine_yield/1,
            engine_self/1, is_engine/1, current_engine/1
          ]).

% Goals that give their answers on demand. The rest is in builtins/library/engines.py.

%!  engine_next_reified(+Engine, -Result) is det.
%   Result is `the(Answer)`, `no`, or `throw(Exception)`.
engine_next_reified(Engine, Result) :-
    (   catch(engine_next(Engine, Answer), Ball, true)
    ->  (   var(Ball)
        ->  Result = the(Answer)
        ;   Result = throw(Ball)
        )
    ;   Result = no
    ).

%!  engine_post(+Engine, +Term, -Answer) is semidet.
%   Post Term to Engine, and take its next answer.
engine_post(Engine, Term, Answer) :-
    engine_post(Engine, Term),
    engine_next(Engine, Answer).
