% Puzzle solutions in today's style: strings, lambdas, => rules and unit tests.

:- use_module(library(dcg/basics)).
:- use_module(library(dcg/high_order)).
:- use_module(library(aggregate)).
:- use_module(library(assoc)).
:- use_module(library(heaps)).
:- use_module(library(hashtable)).
:- use_module(library(rbtrees)).
:- use_module(library(strings)).
:- use_module(library(ugraphs)).
:- use_module(library(yall)).
:- use_module(library(plunit)).

input(calories, "1000\n2000\n3000\n\n4000\n\n5000\n6000\n\n7000\n8000\n9000\n\n10000").
input(cave, "1163751742\n1381373672\n2136511328\n3694931569\n7463417111\n\c
             1319128137\n1359912421\n3125421639\n1293138521\n2311944581").
input(cards, "32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483").
input(steps, "C->A, C->F, A->B, A->D, B->E, D->E, F->E").
input(code, "set a 1\nset b 20\nmul a b\nadd b -1\njnz b -2\nout a").
input(prose, "It was the best of times, it was the worst of times; \c
              it was the age of wisdom, it was the age of foolishness.").
input(json, "{\"name\": \"caf\\u00e9\", \"tags\": [1, 2.5, -3e2, true, null], \"n\": {\"k\": 7}}").

lines(Name, Lines) :-
    input(Name, Text),
    string_lines(Text, Lines).

%!  calories(+Top, -Sum) is det.

:- det(calories/2).
calories(Top, Sum) :-
    input(calories, Text),
    atomic_list_concat(Groups, '\n\n', Text),
    maplist([Group, Total]>>( split_string(Group, "\n", " ", Parts),
                              maplist(number_string, Ns, Parts),
                              sum_list(Ns, Total) ),
            Groups, Totals),
    aggregate_all(sum(T), limit(Top, order_by([desc(T)], member(T, Totals))), Sum).

%!  lowest_risk(-Risk) is det.
%
%   Dijkstra's algorithm over a grid.

lowest_risk(Risk) :-
    lines(cave, Lines),
    findall(X-Y-W,
            ( nth0(Y, Lines, Line),
              sub_atom(Line, X, 1, _, Char),
              char_type(Char, digit(W))
            ),
            Cells),
    list_to_assoc(Cells, Grid),
    max_assoc(Grid, Goal, _),
    singleton_heap(Heap, 0, 0-0),
    rb_new(Seen),
    dijkstra(Heap, Seen, Grid, Goal, Risk).

dijkstra(Heap0, Seen0, Grid, Goal, Risk) :-
    get_from_heap(Heap0, Cost, Here, Heap1),
    (   Here == Goal
    ->  Risk = Cost
    ;   rb_insert_new(Seen0, Here, Cost, Seen)
    ->  findall(P, neighbour(Here, P), Ps),
        foldl({Grid,Cost}/[P,H0,H]>>(   get_assoc(P, Grid, W)
                                    ->  C is Cost+W, add_to_heap(H0, C, P, H)
                                    ;   H = H0
                                    ),
              Ps, Heap1, Heap),
        dijkstra(Heap, Seen, Grid, Goal, Risk)
    ;   dijkstra(Heap1, Seen0, Grid, Goal, Risk)
    ).

neighbour(X0-Y0, X-Y) :-
    member(DX/DY, [1/0, -1/0, 0/1, 0/ -1]),
    plus(X0, DX, X),
    plus(Y0, DY, Y).

%!  winnings(-Total) is det.

winnings(Total) :-
    lines(cards, Lines),
    maplist(hand, Lines, Hands),
    predsort([O, A-_, B-_]>>compare(O, A, B), Hands, Ranked),
    foldl([_-Bid, R0-T0, R-T]>>(succ(R0, R), T is T0+R*Bid), Ranked, 0-0, _-Total).

hand(Line, Shape/Values-Bid) :-
    split_string(Line, " ", "", [Cards, BidText]),
    term_string(Bid, BidText),
    string_chars(Cards, Chars),
    maplist([C, V]>>once(sub_atom('23456789TJQKA', V, 1, _, C)), Chars, Values),
    msort(Values, Sorted),
    clumped(Sorted, Counts),
    pairs_values(Counts, Sizes),
    sort(0, @>=, Sizes, Shape).

%!  build_order(-Order:string, -Before:list) is det.

build_order(Order, Before) :-
    input(steps, Text),
    string_codes(Text, Codes),
    once(phrase(sequence(edge, (",", blanks), Edges), Codes)),
    vertices_edges_to_ugraph([], Edges, Graph),
    top_sort(Graph, Vertices),
    atomic_list_concat(Vertices, Atom),
    string_upper(Atom, Order),
    transpose_ugraph(Graph, Reversed),
    reachable(d, Reversed, Before).

edge(From-To) --> step(From), "->", step(To).

step(Step) --> alpha_to_lower(C), { char_code(Step, C) }.

%!  run_code(-Output:string) is det.
%
%   A register machine, with its registers in a hash table.

run_code(Output) :-
    lines(code, Lines),
    maplist(instruction, Lines, Instructions),
    compound_name_arguments(Program, program, Instructions),
    ht_new(Registers),
    with_output_to(string(Output), interpret(1, Program, Registers)).

instruction(Line, Instruction) :-
    atomic_list_concat([Op|Words], ' ', Line),
    maplist([W, A]>>(atom_number(W, A) -> true ; A = W), Words, Args),
    Instruction =.. [Op|Args].

interpret(PC, Program, Registers), arg(PC, Program, Instruction) =>
    execute(Instruction, Registers, Jump),
    Next is PC + Jump,
    interpret(Next, Program, Registers).
interpret(_, _, _) => true.

execute(set(R, X), Rs, J) => J = 1, value(X, Rs, V), ht_put(Rs, R, V).
execute(add(R, X), Rs, J) => J = 1, update(R, +, X, Rs).
execute(mul(R, X), Rs, J) => J = 1, update(R, *, X, Rs).
execute(out(X), Rs, J) => J = 1, value(X, Rs, V), format("~D", [V]).
execute(jnz(X, _), Rs, J), value(X, Rs, 0) => J = 1.
execute(jnz(_, Offset), _, J) => J = Offset.

update(R, Op, X, Rs) :-
    value(X, Rs, V),
    ht_update(Rs, R, Old, New),
    Expr =.. [Op, Old, V],
    New is Expr.

value(N, _, V), integer(N) => V = N.
value(R, Rs, V) => ht_get(Rs, R, V).

%!  frequent(+N, -Pairs) is det.

frequent(N, Pairs) :-
    input(prose, Text),
    string_lower(Text, Lower),
    split_string(Lower, " ", ",;.", Words),
    once(findnsols(N, Word-Count,
                   order_by([desc(Count), asc(Word)],
                            aggregate(count, member(Word, Words), Count)),
                   Pairs)).

%!  json(-Value)// is semidet.

json(Value) --> blanks, json_value(Value), blanks.

json_value(object(Pairs)) --> "{", !, sequence(json_pair, `,`, Pairs), "}".
json_value(Items) --> "[", !, sequence(json, `,`, Items), "]".
json_value(String) --> "\"", !, json_codes(Codes), { string_codes(String, Codes) }.
json_value(Number) --> number(Number), !.
json_value(@(Name)) --> string_without(`,]} `, [C|Cs]), { atom_codes(Name, [C|Cs]) }.

json_pair(Key-Value) --> json(Name), ":", json(Value), { atom_string(Key, Name) }.

json_codes([]) --> "\"", !.
json_codes([C|Cs]) -->
    "\\u", !, { length(Ds, 4) }, foldl(xdigit, Ds),
    { foldl([D, A0, A]>>(A is A0<<4 \/ D), Ds, 0, C) },
    json_codes(Cs).
json_codes([C|Cs]) --> [C], json_codes(Cs).

document(Value) :-
    input(json, Text),
    string_codes(Text, Codes),
    once(phrase(json(Value), Codes)).

document_sum(Sum) :-
    document(Value),
    aggregate_all(sum(N), ( sub_term(N, Value), number(N) ), Sum).

%!  primes(+Limit, -Primes) is det.

primes(Limit, Primes) :-
    functor(Sieve, sieve, Limit),
    Root is truncate(sqrt(Limit)),
    forall(( between(2, Root, P), arg(P, Sieve, Mark), var(Mark),
             Last is Limit // P, between(P, Last, K) ),
           ( I is P*K, nb_setarg(I, Sieve, composite) )),
    findall(P, ( arg(P, Sieve, Mark), P > 1, var(Mark) ), Primes).

%!  roman(+Number, -Numeral:string) is det.

roman(Number, Numeral) :-
    must_be(positive_integer, Number),
    pairs_keys_values(Table,
                      [1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1],
                      ["M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"]),
    foldl(roman_digit, Table, Number-"", _-Numeral).

roman_digit(Value-Letters, N0-Text0, N-Text) :-
    divmod(N0, Value, Times, N),
    length(Copies, Times),
    maplist(=(Letters), Copies),
    atomics_to_string([Text0|Copies], Text).

%!  life(+Cells0, -Cells) is det.

life(Cells0, Cells) :-
    findall(X-Y,
            ( member(X0-Y0, Cells0),
              between(-1, 1, DX), between(-1, 1, DY), DX-DY \== 0-0,
              X is X0+DX, Y is Y0+DY
            ),
            Touched),
    msort(Touched, Sorted),
    clumped(Sorted, Counts),
    convlist({Cells0}/[C-N, C]>>(N =:= 3 ; N =:= 2, ord_memberchk(C, Cells0)), Counts, Cells).

picture(Cells, Picture) :-
    numlist(0, 4, Range),
    findall(Row,
            ( member(Y, Range),
              maplist({Y,Cells}/[X, S]>>(memberchk(X-Y, Cells) -> S = "#" ; S = "."), Range, Ss),
              atomics_to_string(Ss, Row)
            ),
            Rows),
    string_lines(Plain, Rows),
    indent_lines("  | ", Plain, Picture).

glider(Generations, Cells) :-
    list_to_ord_set([1-0, 2-1, 0-2, 1-2, 2-2], Start),
    length(Ticks, Generations),
    foldl([_]>>life, Ticks, Start, Cells).

caesar(Shift, Plain, Secret) :-
    string_codes(Plain, Codes),
    maplist(rotate(Shift), Codes, Rotated),
    string_codes(Secret, Rotated).

rotate(Shift, C0, C), code_type(C0, lower) => C is (C0-0'a+Shift) mod 26 + 0'a.
rotate(Shift, C0, C), code_type(C0, upper) => C is (C0-0'A+Shift) mod 26 + 0'A.
rotate(_, C0, C) => C = C0.

:- begin_tests(puzzles).

test(calories, Sum == 45_000) :- calories(3, Sum).
test(risk, true(Risk =:= 40)) :- lowest_risk(Risk).
test(cards) :- winnings(Total), assertion(Total == 6440).
test(order, Before == [a, c, d]) :- build_order(_, Before).
test(machine, Out == "2,432,902,008,176,640,000") :- run_code(Out).
test(bad_instruction, error(existence_error(matching_rule, _))) :- execute(nop, _, _).
test(primes, all(P == [2, 3, 5, 7])) :- primes(10, Ps), member(P, Ps).
test(caesar, [forall(between(1, 25, N)), Back == "Veni, vidi"]) :-
    caesar(N, "Veni, vidi", Secret),
    Undo is -N,
    caesar(Undo, Secret, Back).
test(bad_json, fail) :- phrase(json(_), `[1,`).
test(glider, Moved == Cells) :-
    glider(0, Start),
    glider(4, Cells),
    maplist([X0-Y0, X-Y]>>(succ(X0, X), succ(Y0, Y)), Start, Moved).

:- end_tests(puzzles).

show(Label, Goal) :-
    call(Goal, Answer),
    format("~w ~`.t~20| ~p~n", [Label, Answer]).

main :-
    show(calories, calories(1)),
    show(risk, lowest_risk),
    show(winnings, winnings),
    show(order, [O-B]>>build_order(O, B)),
    show(machine, run_code),
    show(words, frequent(4)),
    show(json, document),
    show(sum, document_sum),
    show(primes, [N]>>(primes(2000, Ps), length(Ps, N))),
    show(roman, roman(1994)),
    show(rot13, caesar(13, "Hello, World!")),
    forall(member(N, [0, 3]),
           ( glider(N, Cells),
             picture(Cells, Picture),
             interpolate_string("Generation {n}:", Title, [n=N], [start("{"), end("}")]),
             format("~s~n~s", [Title, Picture])
           )),
    lines(cards, Lines),
    format("~w~t~8|~w~t~22|~t~w~6+~t~w~10+~n", [hand, shape, bid, share]),
    forall(( member(Line, Lines), hand(Line, Shape/_-Bid) ),
           ( sub_string(Line, 0, 5, _, Cards),
             format("~s~t~8|~w~t~22|~t~d~6+~t~1f%~10+~n", [Cards, Shape, Bid, Bid/21.8])
           )),
    maplist(listing, [execute/3, interpret/3, rotate/3]),
    current_output(Out),
    tmp_file_stream(text, File, Sink),
    setup_call_cleanup(set_output(Sink),
                       ( run_tests(puzzles) -> Verdict = passed ; Verdict = failed ),
                       ( set_output(Out), close(Sink), delete_file(File) )),
    ansi_format([bold], "Unit tests ~w~n", [Verdict]).
