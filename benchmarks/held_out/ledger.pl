% Applies 1,500 transactions to bank accounts, rolling back those that break a rule.
% Stresses library(rbtrees), catch/3 and throw/1, must_be/2 and global variables.

:- use_module(library(error)).
:- use_module(library(rbtrees)).

% The workload

draw(Bound, Value) :-
    nb_getval(seed, Seed0),
    Seed is Seed0*48271 mod 2147483647,
    nb_setval(seed, Seed),
    Value is Seed mod Bound.

request(Request) :-
    maplist(draw, [20, 210, 210, 900], [Kind, A, B, Amount]),
    request(Kind, A, B, Amount, Request).

request(0, A, _, _, close(A)) :- !.
request(1, A, _, Amount, batch([open(A), deposit(A, Amount)])) :- !.
request(2, A, _, Amount, deposit(A, Fraction)) :- !, Fraction is Amount + 0.5.
request(3, A, _, _, freeze(A)) :- !.
request(Kind, A, _, Amount, deposit(A, Amount)) :- Kind < 8, !.
request(Kind, A, _, Amount, withdraw(A, Amount)) :- Kind < 12, !.
request(_, A, B, Amount, transfer(A, B, Amount)).

% The rules

account(Id, Bank, Account) :-
    (   rb_lookup(Id, Account, Bank)
    ->  true
    ;   existence_error(account, Id)
    ).

adjust(Id, Change, Bank0, Bank) :-
    account(Id, Bank0, account(Status, Balance0)),
    (   Status == frozen
    ->  permission_error(modify, account, Id)
    ;   Balance is Balance0 + Change,
        (   Balance < 0
        ->  throw(overdrawn(Id, Balance))
        ;   rb_update(Bank0, Id, account(Status, Balance), Bank)
        )
    ).

post(open(Id), Bank0, Bank) :-
    (   rb_insert_new(Bank0, Id, account(active, 0), Bank)
    ->  true
    ;   permission_error(create, account, Id)
    ).
post(close(Id), Bank0, Bank) :-
    account(Id, Bank0, _),
    rb_delete(Bank0, Id, Bank).
post(freeze(Id), Bank0, Bank) :-
    account(Id, Bank0, account(_, Balance)),
    rb_insert(Bank0, Id, account(frozen, Balance), Bank).
post(deposit(Id, Amount), Bank0, Bank) :-
    must_be(nonneg, Amount),
    adjust(Id, Amount, Bank0, Bank).
post(withdraw(Id, Amount), Bank0, Bank) :-
    must_be(nonneg, Amount),
    adjust(Id, -Amount, Bank0, Bank).
post(transfer(From, To, Amount), Bank0, Bank) :-
    post(batch([withdraw(From, Amount), deposit(To, Amount)]), Bank0, Bank).
post(batch(Requests), Bank0, Bank) :-
    foldl(post, Requests, Bank0, Bank).

attempt(Request, Bank0, Bank) :-
    catch(( post(Request, Bank0, Bank), tally(accepted) ),
          Error,
          ( refusal(Error, Reason), tally(Reason), Bank = Bank0 )).

refusal(overdrawn(_, _), overdrawn) :- !.
refusal(error(Formal, _), Reason) :- functor(Formal, Reason, _).

tally(Outcome) :- flag(Outcome, N, N+1).

take_tally(Outcome, Count) :- flag(Outcome, Count, 0).

% The books

add_interest(account(Status, Balance0), account(Status, Balance)) :-
    Balance is Balance0 + Balance0*3 // 100.

add_balance(_-account(_, Balance), Sum0, Sum) :- Sum is Sum0 + Balance.

run(results(Counts, Accounts, Total)) :-
    nb_setval(seed, 42),
    findall(Id-account(active, 500), between(0, 199, Id), Opening),
    list_to_rbtree(Opening, Bank0),
    length(Requests, 1500),
    maplist(request, Requests),
    foldl(attempt, Requests, Bank0, Bank1),
    rb_map(Bank1, add_interest, Bank),
    rb_size(Bank, Accounts),
    rb_fold(add_balance, Bank, 0, Total),
    maplist(take_tally, [accepted, overdrawn, existence_error, permission_error, type_error],
            Counts).

expected(results([705, 244, 280, 207, 64], 147, 113882)).
