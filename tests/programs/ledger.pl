% Double-entry bookkeeping, in modules, with term and goal expansion.

:- prolog_load_context(directory, Here),
   directory_file_path(Here, ledger, Parts),
   asserta(user:file_search_path(ledger, Parts)).

:- use_module(ledger(schema)).
:- use_module(ledger(books)).
:- use_module(ledger(money), except([money_text/2])).
:- use_module(library(dcg/basics)).
:- use_module(library(dcg/high_order)).
:- use_module(library(record)).

:- record layout(width:integer=28, rule:atom=(-), depth:between(1,5)=2).

term_expansion(rates(Base, Rates), Clauses) :-
    findall(money:rate(Base, To, R), member(To=R, Rates), Clauses).

rates(eur, [usd=11r10, gbp=17r20]).
rates(usd, [jpy=150]).

journal_text("2024-01-01 Opening balance
  assets:bank 12500.00
  equity:opening -12500
2024-01-03 Rent
  expenses:home:rent 1150.00
  assets:bank
2024-01-09 Market
  expenses:food:fruit 18.35
  expenses:food:bread 6.20
  assets:cash
2024-01-25 Salary
  assets:bank 3210.99
  expenses:tax 789.01
  income:salary
2024-02-03 Rent
  expenses:home:rent 1150.00
  assets:bank
").

entry(entry(date(Y,M,D), Memo, Legs)) -->
    integer(Y), "-", integer(M), "-", integer(D), whites,
    string_without("\n", Codes), "\n",
    { atom_codes(Memo, Codes) },
    sequence(leg, Legs),
    { infer_amount(Legs) }.

leg(leg(Account, Amount)) -->
    "  ", sequence(segment, `:`, Account), whites,
    optional(amount(Amount), []), "\n".

segment(Name) --> string_without(": \n", [C|Cs]), { atom_codes(Name, [C|Cs]) }.

infer_amount(Legs) :-
    partition(ground, Legs, Known, Open),
    (   Open = [leg(_, Amount)]
    ->  aggregate_all(sum(-A), member(leg(_, A), Known), Amount)
    ;   Open == []
    ).

load_journal :-
    journal_text(Text),
    string_codes(Text, Codes),
    once(phrase(sequence(entry, Entries), Codes)),
    maplist(post, Entries).

announce(Entry) :-
    entry_date(Entry, date(Y,M,D)),
    entry_memo(Entry, Memo),
    format("~d/~|~`0t~d~2+/~|~`0t~d~2+ ~a~n", [Y,M,D,Memo]).

report(Options) :-
    make_layout(Options, Layout),
    layout_width(Layout, Width),
    layout_depth(Layout, Depth),
    layout_rule(Layout, Rule),
    char_code(Rule, Fill),
    forall(( balance(Account, Balance), length(Account, N), N =< Depth ),
           ( last(Account, Name),
             pretty(Balance, Text),
             Indent is 2*(N-1),
             format("~*c~w~t~*|~t~w~12+~n", [Indent, 0'\s, Name, Width, Text])
           )),
    Full is Width + 12,
    format("~*c~n", [Full, Fill]).

attempt(Goal) :-
    catch(( atomically(Goal) -> writeln(done) ; writeln(refused) ),
          error(Formal, _),
          ( print(Formal), nl )).

dinner(Total, Guests, entry(date(2024,2,14), 'Dinner', [leg([assets,cash], Paid)|Legs])) :-
    Paid is -Total,
    pairs_keys_values(Guests, Names, Weights),
    allocate(Total, Weights, Shares),
    maplist([N, S, leg([owed,N], S)]>>true, Names, Shares, Legs).

main :-
    close_books,
    on_post(announce),
    load_journal,
    report([]),
    dinner(100, [ann-1, bob-1, cy-1], Dinner),
    attempt(post(Dinner)),
    attempt(( set_entry_memo('Again', Dinner, Again), post(Again), fail )),
    attempt(post(entry(date(2024,3,1), typo, [leg([assets,bank], 1r4)]))),
    attempt(post(entry(date(2024,13,1), late, []))),
    attempt(post(entry(date(2024,3,1), inexact, [leg([a], 0.1)]))),
    attempt(post(invoice(1))),
    attempt(report([depth(9)])),
    report([depth(3), width(20), rule(=)]),
    balance([assets], Assets),
    forall(member(To, [eur, gbp, jpy]),
           ( convert(Assets, usd, To, X), format("~w ~4f (~q)~n", [To, X, X]) )),
    phrase(prolog:error_message(unbalanced(typo, 1r4)), Lines),
    print_message_lines(current_output, 'note: ', Lines),
    predicate_property(pretty(_, _), number_of_clauses(Count)),
    module_property(books, exports(Exports)),
    msort(Exports, Sorted),
    print(Count-Sorted), nl,
    forall(entity_fields(Name, Fields), portray_clause(Name-Fields)),
    listing(money:rate/3).
