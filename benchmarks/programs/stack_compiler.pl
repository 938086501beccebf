% Tokenises, parses, compiles and assembles a small imperative language, and runs the code
% on a stack machine. Stresses DCGs, labels as logic variables and an instruction loop.

source('total := 0; n := 1;
        while n < 101 do
          x := n;
          while 1 < x do
            if x % 2 = 0 then x := x / 2 else x := 3 * x + 1 end;
            total := total + 1
          end;
          n := n + 1
        end;
        print total;
        a := 832040; b := 514229 * 3 - 514229 * 2;
        while 0 < b do t := a % b; a := b; b := t end;
        print a;
        f := 1; k := 12;
        while 0 < k do f := f * k; k := k - 1 end;
        print (f + 0) * 1').

% Tokens

tokens(Ts) --> [C], { C =< 32 }, !, tokens(Ts).
tokens([T|Ts]) --> token(T), !, tokens(Ts).
tokens([]) --> [].

token(num(N)) --> digit(D), digits(Ds), { number_codes(N, [D|Ds]) }.
token(T) --> letter(L), letters(Ls), { atom_codes(A, [L|Ls]), word(A, T) }.
token(:=) --> ":=".
token(T) --> [C], { char_code(T, C) }.

digits([D|Ds]) --> digit(D), !, digits(Ds).
digits([]) --> [].
letters([L|Ls]) --> letter(L), !, letters(Ls).
letters([]) --> [].
digit(D) --> [D], { D >= 0'0, D =< 0'9 }.
letter(L) --> [L], { L >= 0'a, L =< 0'z }.

word(A, A) :- memberchk(A, [if, then, else, while, do, end, print]), !.
word(A, id(A)).

% Syntax

block([S|Ss]) --> statement(S), ( [;] -> block(Ss) ; { Ss = [] } ).

statement(assign(V, E)) --> [id(V), :=], expression(E).
statement(print(E)) --> [print], expression(E).
statement(while(T, B)) --> [while], test(T), [do], block(B), [end].
statement(if(T, A, B)) --> [if], test(T), [then], block(A), [else], block(B), [end].

test(op(less, A, B)) --> expression(A), [<], expression(B).
test(op(equal, A, B)) --> expression(A), [=], expression(B).

expression(E) --> term(T), more_terms(T, E).
more_terms(A, E) --> [S], { additive(S, Op) }, !, term(B), more_terms(op(Op, A, B), E).
more_terms(E, E) --> [].

term(T) --> factor(F), more_factors(F, T).
more_factors(A, T) --> [S], { scaling(S, Op) }, !, factor(B), more_factors(op(Op, A, B), T).
more_factors(T, T) --> [].

factor(num(N)) --> [num(N)].
factor(id(V)) --> [id(V)].
factor(E) --> ['('], expression(E), [')'].

additive(+, add).
additive(-, sub).
scaling(*, mul).
scaling(/, div).
scaling('%', rem).

% Code generation

code([]) --> [].
code([S|Ss]) --> code(S), code(Ss).
code(assign(V, E)) --> code(E), [store(V)].
code(print(E)) --> code(E), [print].
code(while(T, B)) --> [label(Top)], code(T), [unless(End)], code(B), [jump(Top), label(End)].
code(if(T, A, B)) -->
    code(T), [unless(Else)], code(A), [jump(End), label(Else)], code(B), [label(End)].
code(num(N)) --> [push(N)].
code(id(V)) --> [load(V)].
code(op(Op, A, B)) --> code(A), code(B), [binary(Op)].

assemble([], _, [halt]).
assemble([label(Address)|Is], Address, Code) :- !, assemble(Is, Address, Code).
assemble([I|Is], Address, [I|Code]) :- Next is Address+1, assemble(Is, Next, Code).

compile_source(Text, Program) :-
    atom_codes(Text, Codes),
    phrase(tokens(Tokens), Codes),
    phrase(block(Tree), Tokens),
    phrase(code(Tree), Symbolic), !,
    assemble(Symbolic, 1, Code),
    Program =.. [program|Code].

% The machine

execute(PC, Program, Stack, Store, Out) :-
    arg(PC, Program, Instruction),
    Next is PC+1,
    step(Instruction, Next, Program, Stack, Store, Out).

step(halt, _, _, _, _, []).
step(push(N), PC, P, S, Store, Out) :- execute(PC, P, [N|S], Store, Out).
step(load(V), PC, P, S, Store, Out) :- fetch(Store, V, X), execute(PC, P, [X|S], Store, Out).
step(store(V), PC, P, [X|S], Old, Out) :- update(Old, V, X, New), execute(PC, P, S, New, Out).
step(print, PC, P, [X|S], Store, [X|Out]) :- execute(PC, P, S, Store, Out).
step(jump(To), _, P, S, Store, Out) :- execute(To, P, S, Store, Out).
step(unless(To), PC, P, [X|S], Store, Out) :-
    ( X == false -> execute(To, P, S, Store, Out) ; execute(PC, P, S, Store, Out) ).
step(binary(Op), PC, P, [B,A|S], Store, Out) :-
    operate(Op, A, B, C),
    execute(PC, P, [C|S], Store, Out).

operate(add, A, B, C) :- C is A+B.
operate(sub, A, B, C) :- C is A-B.
operate(mul, A, B, C) :- C is A*B.
operate(div, A, B, C) :- C is A//B.
operate(rem, A, B, C) :- C is A rem B.
operate(less, A, B, C) :- ( A < B -> C = true ; C = false ).
operate(equal, A, B, C) :- ( A =:= B -> C = true ; C = false ).

fetch([V=X|_], V, X) :- !.
fetch([_|Store], V, X) :- fetch(Store, V, X).

update([], V, X, [V=X]).
update([V=_|Store], V, X, [V=X|Store]) :- !.
update([Pair|Old], V, X, [Pair|New]) :- update(Old, V, X, New).

run(Printed) :-
    source(Text),
    compile_source(Text, Program),
    execute(1, Program, [], [], Printed).

% The Collatz steps of 1..100, the gcd of two successive Fibonacci numbers, and 12!.
expected([3142, 1, 479001600]).
