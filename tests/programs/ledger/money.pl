:- module(money, [amount//1, money_text/2, allocate/3, convert/4, rate/3]).
:- use_module(library(dcg/basics), [digits//1, digit//1]).
:- set_prolog_flag(double_quotes, codes).

:- multifile rate/3.

amount(A) --> "-", !, amount(A0), { A is -A0 }.
amount(A) -->
    digit(D), digits(Ds),
    cents(C),
    { number_codes(Units, [D|Ds]), A is Units + C rdiv 100 }.

cents(C) --> ".", digit(A), digit(B), !, { number_codes(C, [A,B]) }.
cents(0) --> [].

money_text(Amount, Text) :-
    Cents is round(Amount * 100),
    format(atom(Text), '~2D', [Cents]).

%!  allocate(+Amount, +Weights, -Shares) is det.
%
%   Split without losing a cent: the largest remainders get the odd ones.

allocate(Amount, Weights, Shares) :-
    sum_list(Weights, Total),
    Cents is Amount * 100,
    findall(Neg-(I-Q),
            ( nth1(I, Weights, W),
              Product is Cents * W,
              divmod(Product, Total, Q, R),
              Neg is -R
            ),
            Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Floors),
    aggregate_all(sum(Q), member(_-Q, Floors), Given),
    Spare is Cents - Given,
    foldl(top_up, Floors, Topped, Spare, _),
    sort(1, @<, Topped, InOrder),
    pairs_values(InOrder, Shares).

top_up(I-Q, I-Share, Spare0, Spare) :-
    Extra is min(1, Spare0),
    Spare is Spare0 - Extra,
    Share is (Q + Extra) rdiv 100.

convert(Amount, From, To, Result) :-
    once(( between(0, 3, Hops), length(Path, Hops), chain(From, To, Path) )),
    foldl([R, A0, A]>>(A is A0 * R), Path, Amount, Result).

chain(C, C, []).
chain(From, To, [R|Rs]) :-
    (   rate(From, Via, R)
    ;   rate(Via, From, Inverse), R is 1 rdiv Inverse
    ),
    chain(Via, To, Rs).
