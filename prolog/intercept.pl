:- module(intercept,
          [ intercept/3, intercept/4, intercept_all/4, nb_intercept_all/4, send_signal/1,
            send_silent_signal/1
          ]).

% Signals: like exceptions, but the sender goes on once the handler has run.

:- meta_predicate intercept(0, ?, 0), intercept(0, ?, 1, ?), intercept_all(?, 0, ?, -),
                  nb_intercept_all(?, 0, ?, -).

%!  intercept(:Goal, ?Ball, :Handler) is nondet.
%!  intercept(:Goal, ?Ball, :Handler, ?Argument) is nondet.
%   Call Goal. For each signal that unifies with a copy of Ball, call the matching copy of Handler,
%   with Argument, which is not copied, added.
intercept(Goal, Ball, Handler) :- handling(Goal, handler(Ball, Handler, [])).

intercept(Goal, Ball, Handler, Argument) :- handling(Goal, handler(Ball, Handler, [Argument])).

handling(Goal, Handler) :-
    handlers(Outer),
    with_handlers([Handler|Outer], Goal, Outer).

handlers(Handlers) :- ( nb_current('$intercept', Found) -> Handlers = Found ; Handlers = [] ).

with_handlers(During, Goal, After) :-
    b_setval('$intercept', During),
    call(Goal),
    b_setval('$intercept', After).

%!  intercept_all(?Template, :Goal, ?Ball, -List) is nondet.
%   List has a Template for each signal that Goal sent on its way to a solution.
intercept_all(Template, Goal, Ball, List) :-
    Bag = bag([]),
    intercept(Goal, Ball, add(Template), Bag),
    arg(1, Bag, Backwards),
    reverse(Backwards, List).

add(Item, Bag) :- arg(1, Bag, Items), setarg(1, Bag, [Item|Items]).

%!  nb_intercept_all(?Template, :Goal, ?Ball, -List) is semidet.
%   As intercept_all/4, but signals that were sent before backtracking count too.
nb_intercept_all(Template, Goal, Ball, List) :-
    First = [start],
    once(intercept(Goal, Ball, nb_add(Template), last(First))),
    arg(2, First, List).

nb_add(Item, Last) :-
    arg(1, Last, Cell),
    nb_setarg(2, Cell, [Item]),
    arg(2, Cell, New),
    nb_linkarg(1, Last, New).

%!  send_signal(+Signal) is nondet.
%   Call the nearest handler that takes Signal. It is an error if there is none.
send_signal(Signal) :- send(Signal, throw(error(unintercepted_signal(Signal), _))).

%!  send_silent_signal(+Signal) is nondet.
%   As send_signal/1, but succeed if there is no handler.
send_silent_signal(Signal) :- send(Signal, true).

send(Signal, Otherwise) :-
    handlers(All),
    (   append(_, [handler(Ball, Handler, Extra)|Outer], All),
        copy_term(Ball-Handler, Signal-Copy)
    ->  with_handlers(Outer, apply(Copy, Extra), All)
    ;   call(Otherwise)
    ).
