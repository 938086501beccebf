/* Runs the grammar in polynomial time, and ranks its derivations.

   A packed nonterminal has its inputs, then its features, then its meaning. Its rules run once for
   each place and input. Ways of reaching the same end with the same features become one node of a
   forest, and the caller goes on once for each node. Meanings are unified only when a derivation
   is taken out of the forest, so a rule must not inspect the meaning of a packed phrase.

   A place is the number of words that remain.
*/

:- dynamic category/3.          % Name, Arity, Description
:- dynamic word/4.              % First, Others, Entry, Cost
:- dynamic mode/1.
:- dynamic tried/2.             % Place, Rules
:- dynamic edge/7.              % From, Rules, Features, To, Node, Cost, Count
:- dynamic node/6.              % Node, Rules, From, To, Cost, Ways

rules_name(Name, RulesName) :-
    atom_concat(Name, ' rules', RulesName).

term_expansion((:- packed(Name//Arity, Description)),
               (Head --> packed(Rules, Features, Meaning))) :-
    assertz(category(Name, Arity, Description)),
    functor(Head, Name, Arity),
    Head =.. [_|Arguments],
    once(append(Inputs, [Features, Meaning], Arguments)),
    rules_name(Name, RulesName),
    Rules =.. [RulesName|Inputs].
term_expansion((Head --> Body), (Renamed --> Body)) :-
    functor(Head, Name, Arity),
    category(Name, Arity, _),
    Head =.. [_|Arguments],
    rules_name(Name, RulesName),
    Renamed =.. [RulesName|Arguments].

%!  derivations(+Words, +Entries, +Mode, +Limit, -Result) is det.
%
%   Parse Words, whose open-class Entries are word(First, Others, Entry, Cost). Mode is `strict`,
%   `loose` (with the rare rules) or `tolerant` (with faults of agreement too). Result is
%   parsed(Count, Best), with at most Limit of derivation(Meaning, Tree, Clashes), cheapest first,
%   or stopped(Place, Expected).

derivations(Words, Entries, Mode, Limit, Result) :-
    start_chart(Words, Entries, Mode),
    (   sentence(_, Meaning, Words, [])
    ->  b_getval(english_rule, so_far(_, Count, [phrase(Root, Meaning)])),
        findall(Found, limit(Limit, ranked(Root, Found)), Best),
        Result = parsed(Count, Best)
    ;   stopping_place(Place, Expected),
        Result = stopped(Place, Expected)
    ).

start_chart(Words, Entries, Mode) :-
    retractall(word(_, _, _, _)),
    retractall(mode(_)),
    retractall(tried(_, _)),
    retractall(edge(_, _, _, _, _, _, _)),
    retractall(node(_, _, _, _, _, _)),
    forall(member(Entry, Entries), assertz(Entry)),
    assertz(mode(Mode)),
    suffixes(Words, [], Suffixes),
    Table =.. [suffixes|Suffixes],
    b_setval(english_words, Table),
    b_setval(english_rule, so_far(0, 1, [])).

suffixes([], Longer, [[]|Longer]).
suffixes([Word|Words], Longer, Suffixes) :-
    suffixes(Words, [[Word|Words]|Longer], Suffixes).

words_at(Place, Words) :-
    b_getval(english_words, Table),
    Index is Place + 1,
    arg(Index, Table, Words).

sentence_words(Words) :-
    b_getval(english_words, Table),
    functor(Table, _, Last),
    arg(Last, Table, Words).

% Filling the chart

packed(Rules, Features, Meaning, Words, Rest) :-
    length(Words, From),
    (   tried(From, Rules)
    ->  true
    ;   fill(Rules, From, Words)
    ),
    edge(From, Rules, Features, To, Node, Cost, Count),
    words_at(To, Rest),
    note(Cost, Count, phrase(Node, Meaning)).

fill(Rules, From, Words) :-
    assertz(tried(From, Rules)),
    findall(Way, way(Rules, Words, Way), Ways),
    msort(Ways, Sorted),
    add_nodes(Sorted, Rules, From).

way(Rules, Words, To-Features-way(Cost, Count, Parts, Meaning)) :-
    b_setval(english_rule, so_far(0, 1, [])),
    call(Rules, Features, Meaning, Words, Rest),
    length(Rest, To),
    b_getval(english_rule, so_far(Cost, Count, Parts)).

add_nodes([], _, _).
add_nodes([To-Features-Cheapest|Sorted], Rules, From) :-
    Cheapest = way(Cost, Count0, _, _),
    same_node(Sorted, To-Features, Ways, Count0, Count, Others),
    flag(english_node, Node, Node + 1),
    assertz(edge(From, Rules, Features, To, Node, Cost, Count)),
    assertz(node(Node, Rules, From, To, Cost, [Cheapest|Ways])),
    add_nodes(Others, Rules, From).

same_node([Key1-Way|Sorted], Key, [Way|Ways], Count0, Count, Others) :-
    Key1 == Key,
    !,
    arg(2, Way, More),
    Count1 is Count0 + More,
    same_node(Sorted, Key, Ways, Count1, Count, Others).
same_node(Others, _, [], Count, Count, Others).

% The rule that is running gathers its cost, its number of derivations and its parts, last first.

note(Cost, Count, Part) :-
    b_getval(english_rule, so_far(Cost0, Count0, Parts)),
    Cost1 is Cost0 + Cost,
    Count1 is Count0 * Count,
    b_setval(english_rule, so_far(Cost1, Count1, [Part|Parts])).

%!  cost(+Cost)// is det.
%
%   Rank this rule lower. Attachments cost up to 4, and unusual constructions more.

cost(Cost, Words, Words) :-
    b_getval(english_rule, so_far(Cost0, Count, Parts)),
    Cost1 is Cost0 + Cost,
    b_setval(english_rule, so_far(Cost1, Count, Parts)).

%!  rarely// is semidet.
%
%   Use this rule only for a sentence that has no other parse.

rarely --> { \+ mode(strict) }, cost(6).

%!  entry(?Entry)// is nondet.
%
%   An open-class word, or several that make one.

entry(Entry, [First|Words], Rest) :-
    word(First, Others, Entry, Cost),
    append(Others, Rest, Words),
    note(Cost, 1, leaf(Entry, [First|Others], Place)),
    length(Rest, Place).

here(Words, Words, Words).

%!  clash(+Wanted, +Found, +Words)// is semidet.
%
%   In tolerant mode, pass over a fault of agreement at the start of Words.

clash(Wanted, Found, Words) -->
    { mode(tolerant),
      length(Words, Place),
      note(9, 1, clash(Place, Wanted, Found))
    }.

% Taking derivations out. Slack is how much more than the cheapest a derivation is to cost.

greatest_slack(5).

ranked(Root, derivation(Meaning, Tree, Clashes)) :-
    greatest_slack(Greatest),
    between(0, Greatest, Slack),
    unpacked(Root, Meaning, Tree, _, _, Slack, 0, Clashes, []).

unpacked(Node, Meaning, Tree, From, To, Slack0, Slack, Clashes0, Clashes) :-
    node(Node, Rules, From, To, Least, Ways),
    member(way(Cost, _, Parts, Meaning), Ways),
    Slack1 is Slack0 - (Cost - Least),
    Slack1 >= 0,
    children(Parts, To, From, [], Children, Slack1, Slack, Clashes0, Clashes),
    category_of(Rules, Name, _),
    Tree =.. [Name|Children].

children([], Place, From, Later, Children, Slack, Slack, Clashes, Clashes) :-
    words_between(From, Place, Later, Children).
children([Part|Parts], Place, From, Later, Children, Slack0, Slack, Clashes0, Clashes) :-
    (   Part = clash(_, _, _)
    ->  Clashes0 = [Part|Clashes1],
        children(Parts, Place, From, Later, Children, Slack0, Slack, Clashes1, Clashes)
    ;   child(Part, Child, Start, End, Slack0, Slack1, Clashes0, Clashes1),
        words_between(End, Place, Later, Later1),
        (   Start =:= End
        ->  Later2 = Later1
        ;   Later2 = [Child|Later1]
        ),
        children(Parts, Start, From, Later2, Children, Slack1, Slack, Clashes1, Clashes)
    ).

child(phrase(Node, Meaning), Tree, From, To, Slack0, Slack, Clashes0, Clashes) :-
    unpacked(Node, Meaning, Tree, From, To, Slack0, Slack, Clashes0, Clashes).
child(leaf(Entry, Words, To), Tree, From, To, Slack, Slack, Clashes, Clashes) :-
    functor(Entry, Name, _),
    Tree =.. [Name|Words],
    length(Words, Length),
    From is To + Length.

words_between(Place, Place, Later, Later) :- !.
words_between(From, To, Later, [Word|Words]) :-
    words_at(From, [Word|_]),
    Next is From - 1,
    words_between(Next, To, Later, Words).

category_of(Rules, Name, Description) :-
    functor(Rules, RulesName, _),
    rules_name(Name, RulesName),
    once(category(Name, _, Description)).

% The parse stopped at the last place where a phrase was looked for.

stopping_place(Place, Expected) :-
    findall(Tried, tried(Tried, _), Places),
    min_list(Places, Place),
    findall(Description,
            ( tried(Place, Rules), category_of(Rules, _, Description), Description \== inner ),
            Descriptions),
    sort(Descriptions, Expected).
