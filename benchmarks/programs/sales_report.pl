% Audits 3,000 generated orders and lays out a report of them in columns.
% Stresses aggregate_all/3, forall/2, bagof/3, setof/3, sorting, pairs and format/2.

:- use_module(library(aggregate)).
:- use_module(library(pairs)).

:- dynamic order/5.                     % order(Id, Customer, Product, Quantity, Month)

% product(Name, Category, Cents)
product(kettle, kitchen, 2499).
product(toaster, kitchen, 3150).
product(whisk, kitchen, 425).
product(lamp, living, 1899).
product(rug, living, 8900).
product(clock, living, 1575).
product(spade, garden, 2250).
product(hose, garden, 1340).
product(seeds, garden, 199).
product(pen, office, 120).
product(stapler, office, 760).
product(chair, office, 12900).

region(Customer, Region) :-
    Index is Customer mod 4,
    nth0(Index, [north, east, south, west], Region).

generate :-
    findall(Name, product(Name, _, _), Names),
    forall(between(1, 3000, Id),
           (   Hash is Id*Id*7919 mod 104729,
               Customer is Hash mod 60,
               Index is Hash // 60 mod 12,
               nth0(Index, Names, Product),
               Quantity is 1 + Hash // 720 mod 9,
               Month is 1 + Id mod 12,
               assertz(order(Id, Customer, Product, Quantity, Month))
           )).

:- initialization(generate).

sale(Customer, Category, Month, Amount) :-
    order(_, Customer, Product, Quantity, Month),
    product(Product, Category, Price),
    (   Quantity >= 8
    ->  Amount is Quantity*Price*9 // 10
    ;   Amount is Quantity*Price
    ).

consistent :-
    forall(order(_, _, Product, Quantity, Month),
           ( product(Product, _, _), Quantity > 0, between(1, 12, Month) )).

category_row(row(Category, Count, Total, Largest)) :-
    setof(C, Name^Price^product(Name, C, Price), Categories),
    member(Category, Categories),
    aggregate_all(count, sale(_, Category, _, _), Count),
    aggregate_all(sum(A), sale(_, Category, _, A), Total),
    aggregate_all(max(A), sale(_, Category, _, A), Largest).

best_month(Month) :-
    aggregate_all(max(Total, M),
                  ( between(1, 12, M), aggregate_all(sum(A), sale(_, _, M, A), Total) ),
                  max(_, Month)).

top_customers(N, Top) :-
    findall(Total-Customer,
            ( bagof(A, C^M^sale(Customer, C, M, A), Amounts), sum_list(Amounts, Total) ),
            Pairs),
    sort(1, @>=, Pairs, Ranked),
    pairs_values(Ranked, Customers),
    length(Top, N),
    append(Top, _, Customers).

region_totals(Totals) :-
    findall(Region-Amount, (sale(Customer, _, _, Amount), region(Customer, Region)), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(Region-Total, (member(Region-Amounts, Groups), sum_list(Amounts, Total)), Totals).

bought_everything(Customer) :-
    aggregate_all(set(C), order(_, C, _, _, _), Customers),
    member(Customer, Customers),
    forall(product(Product, _, _), order(_, Customer, Product, _, _)).

print_report :-
    format("~w~t~12|~t~w~8+~t~w~14+~t~w~12+~n", [category, orders, total, largest]),
    format("~`-t~46|~n"),
    forall(category_row(row(Category, Count, Total, Largest)),
           format("~w~t~12|~t~D~8+~t~2d~14+~t~2d~12+~n", [Category, Count, Total, Largest])),
    region_totals(Totals),
    forall(member(Region-Cents, Totals),
           ( Euros is Cents/100, format("~a~t~20|~t~1f~14+~n", [Region, Euros]) )).

run(results(Month, Top, Loyal, Length)) :-
    consistent,
    best_month(Month),
    top_customers(3, Top),
    aggregate_all(count, bought_everything(_), Loyal),
    with_output_to(string(Report), print_report),
    string_length(Report, Length).

expected(results(2, [20, 8, 10], 53, 422)).
