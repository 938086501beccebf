:- module(books,
          [ post/1, balance/2, atomically/1, on_post/1, each_entry/1, close_books/0,
            entry_date/2, entry_memo/2, entry_legs/2, set_entry_memo/3
          ]).
:- use_module(schema).
:- reexport(money, [money_text/2 as pretty]).
:- use_module(library(debug)).

:- meta_predicate atomically(0), on_post(1), each_entry(1).
:- dynamic journal/2, listener/1.

:- entity entry(date::day, memo::atom, legs::list(compound)).
:- entity leg(account::list(atom), amount::money).

:- if(current_prolog_flag(bounded, false)).
largest(X) :- X is 10^24.
:- elif(fail).
largest(0).
:- else.
largest(X) :- current_prolog_flag(max_integer, X).
:- endif.

close_books :-
    retractall(journal(_, _)),
    retractall(listener(_)),
    flag(entry_id, _, 0).

on_post(Goal) :- assertz(listener(Goal)).

post(Entry) :-
    check_entity(Entry),
    entry_legs(Entry, Legs),
    maplist(check_entity, Legs),
    foldl(add_leg, Legs, 0, Sum),
    (   Sum =:= 0
    ->  true
    ;   entry_memo(Entry, Memo),
        throw(error(unbalanced(Memo, Sum), _))
    ),
    flag(entry_id, Id, Id+1),
    debug(books, 'posting ~p', [Entry]),
    assertz(journal(Id, Entry)),
    forall(listener(Goal), ignore(call(Goal, Entry))).

add_leg(Leg, Sum0, Sum) :-
    leg_amount(Leg, Amount),
    largest(Max),
    assertion(abs(Amount) < Max),
    Sum is Sum0 + Amount.

each_entry(Goal) :- forall(journal(_, Entry), call(Goal, Entry)).

atomically(Goal) :-
    flag(entry_id, Mark, Mark),
    setup_call_catcher_cleanup(true, once(Goal), How, finish(How, Mark)).

finish(exit, _) :- !.
finish(_, Mark) :-
    forall(( clause(journal(Id, _), true, Ref), Id >= Mark ), erase(Ref)).

balance(Prefix, Balance) :-
    aggregate(sum(Amount), Key^posting(Prefix, Key, Amount), Balance).

posting(Prefix, Id-Account, Amount) :-
    journal(Id, Entry),
    entry_legs(Entry, Legs),
    member(Leg, Legs),
    leg_account(Leg, Account),
    leg_amount(Leg, Amount),
    append(Prefix, _, Account),
    Prefix \== [].

:- multifile prolog:error_message//1.

prolog:error_message(unbalanced(Memo, Sum)) -->
    { pretty(Sum, Text) },
    [ 'Entry ~q is out by ~w'-[Memo, Text] ].
