% Turns regular expressions into minimal deterministic automata, and counts the words that
% each accepts. Stresses ordsets as keys of assocs, setof/3, foldl/4 and DCGs as builders.

:- use_module(library(assoc)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).

pattern("(a|b)*a(a|b)(a|b)(a|b)(a|b)(a|b)(a|b)").
pattern("(b|ab)*(a|)").
pattern("(aa|bb|(ab|ba)(aa|bb)*(ab|ba))*").
pattern("(a|b(ab*a)*b)*").

alphabet([a, b]).

regex(R) --> sequence(A), ( ['|'] -> regex(B), { R = or(A, B) } ; { R = A } ).

sequence(then(A, B)) --> primary(P), !, ( [*] -> { A = star(P) } ; { A = P } ), sequence(B).
sequence(empty) --> [].

primary(R) --> ['('], regex(R), [')'].
primary(symbol(C)) --> [C], { char_type(C, alpha) }.

% Thompson's construction. States are variables until they are numbered.
arcs(empty, From, To) --> [(From-free)-To].
arcs(symbol(C), From, To) --> [(From-C)-To].
arcs(then(A, B), From, To) --> arcs(A, From, Mid), arcs(B, Mid, To).
arcs(or(A, B), From, To) --> arcs(A, From, To), arcs(B, From, To).
arcs(star(A), From, To) --> [(From-free)-Loop, (Loop-free)-To], arcs(A, Loop, Loop).

nfa(Regex, Nfa) :-
    phrase(arcs(Regex, 0, 1), Arcs),
    term_variables(Arcs, States),
    foldl(number_state, States, 2, _),
    sort(Arcs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    list_to_assoc(Groups, Nfa).

number_state(N, N, Next) :- succ(N, Next).

targets(Nfa, Label, State, Set0, Set) :-
    ( get_assoc(State-Label, Nfa, Targets) -> ord_union(Set0, Targets, Set) ; Set = Set0 ).

closure(Nfa, Set0, Set) :-
    foldl(targets(Nfa, free), Set0, Set0, Set1),
    ( ord_subset(Set1, Set0) -> Set = Set0 ; closure(Nfa, Set1, Set) ).

successor(Nfa, Set, Symbol, Next) :-
    foldl(targets(Nfa, Symbol), Set, [], Moved),
    closure(Nfa, Moved, Next).

% The subset construction: each set of states maps to its successors.
explore([], _, Dfa, Dfa).
explore([Set|Sets], Nfa, Dfa0, Dfa) :-
    (   get_assoc(Set, Dfa0, _)
    ->  explore(Sets, Nfa, Dfa0, Dfa)
    ;   alphabet(Symbols),
        maplist(successor(Nfa, Set), Symbols, Nexts),
        put_assoc(Set, Dfa0, Nexts, Dfa1),
        append(Nexts, Sets, Agenda),
        explore(Agenda, Nfa, Dfa1, Dfa)
    ).

acceptance(Set-_, Set-Bit) :- ( ord_memberchk(1, Set) -> Bit = 1 ; Bit = 0 ).

value_in(Assoc, Key, Value) :- get_assoc(Key, Assoc, Value).

% Moore's algorithm: split the classes until their number stops growing.
refine(Rows, Classes, Count0, Count) :-
    maplist(signature(Classes), Rows, Signed),
    setof(S, Set^member(Set-S, Signed), Distinct),
    length(Distinct, Count1),
    (   Count1 =:= Count0
    ->  Count = Count0
    ;   findall(Set-I, (member(Set-S, Signed), nth1(I, Distinct, S)), Numbered),
        list_to_assoc(Numbered, Finer),
        refine(Rows, Finer, Count1, Count)
    ).

signature(Classes, Set-Nexts, Set-Signature) :- maplist(value_in(Classes), [Set|Nexts], Signature).

lengthen(Rows, _, Counts0, Counts) :-
    maplist(words_from(Counts0), Rows, Pairs),
    list_to_assoc(Pairs, Counts).

words_from(Counts, Set-Nexts, Set-Sum) :- maplist(value_in(Counts), Nexts, Ns), sum_list(Ns, Sum).

analyse(Pattern, States-Words) :-
    string_chars(Pattern, Chars),
    once(phrase(regex(Regex), Chars)),
    nfa(Regex, Nfa),
    closure(Nfa, [0], Start),
    empty_assoc(Empty),
    explore([Start], Nfa, Empty, Dfa),
    assoc_to_list(Dfa, Rows),
    maplist(acceptance, Rows, Bits),
    list_to_assoc(Bits, Accepting),
    refine(Rows, Accepting, 0, States),
    numlist(1, 12, Lengths),
    foldl(lengthen(Rows), Lengths, Accepting, Counts),
    get_assoc(Start, Counts, Words).

run(Results) :- findall(Result, (pattern(Pattern), analyse(Pattern, Result)), Results).

% Of the words of twelve letters: half, a Fibonacci number, half, and the multiples of three.
expected([128-2048, 3-377, 4-2048, 3-1366]).
