% Goals that would run for ever, or for far too long. `runaway(Name, Goal)` lists them.

spin :- spin.
count(N) :- M is N + 1, count(M).
deeper(N) :- M is N + 1, deeper(M), M > 0.
branch :- ( branch ; true ).
ping :- pong.
pong :- ping.
grow(List) :- grow([x|List]), List == [].
retry(Goal) :- catch(Goal, _, true), retry(Goal).
again(Goal) :- \+ \+ Goal, again(Goal).
square(N) :- M is N * N, square(M).
double(Text) :- string_concat(Text, Text, Longer), double(Longer).
hoard(Goal, Result, Results) :-
    copy_term(Goal-Result, Call-New), Call, hoard(Goal, Result, [New|Results]), Results == [].
endless --> [], endless.
cleanups(0) :- !, spin.
cleanups(N) :- M is N - 1, call_cleanup(cleanups(M), spin).
renew :- call_cleanup(spin, renew).

% A term of N compounds that is 2^N compounds as a tree.
shared(Name, Leaf, Term) :- shared(60, Name, Leaf, Term).
shared(0, _, Term, Term) :- !.
shared(N, Name, Part, Term) :- Whole =.. [Name, Part, Part], M is N - 1, shared(M, Name, Whole, Term).

shared(Term) :- shared(f, a, Term).
long_list(List) :- numlist(1, 30_000, List).
long_atom(Atom) :- format(atom(Atom), '~*c', [100_000, 0'a]).
copies(N, Term, List) :- length(List, N), maplist(=(Term), List).

% Loops
runaway(recursion, spin).
runaway(counting, count(0)).
runaway(deep_recursion, deeper(0)).
runaway(choicepoints, branch).
runaway(mutual_recursion, ping).
runaway(growing_list, grow([])).
runaway(repeat, (repeat, fail)).
runaway(between, (between(1, inf, _), fail)).
runaway(length, (length(_, _), fail)).
runaway(append, (append(_, _, _), fail)).
runaway(negation, \+ spin).
runaway(forall, forall(repeat, true)).
runaway(findall, findall(X, between(1, inf, X), _)).
runaway(setof, setof(X, between(1, inf, X), _)).
runaway(aggregate_all, aggregate_all(count, repeat, _)).
runaway(grammar, phrase(endless, _)).
runaway(lambda, (L = [a|L], maplist([_]>>true, L))).
runaway(cyclic_member, (L = [a|L], member(b, L))).
runaway(asserted_loop, (assertz((loop :- loop)), loop)).
runaway(assert, (repeat, assertz(fact(1)), fail)).
runaway(assert_and_retract, (repeat, assertz(fact(1)), retract(fact(_)), fail)).
runaway(records, (repeat, recordz(key, value), fail)).
runaway(cyclic_call, (G = call(G), G)).
runaway(cyclic_conjunction, (G = (true, G), G)).
runaway(cyclic_qualifier, (G = user:G, G)).
runaway(shared_conjunction, (shared(',', true, G), G)).
runaway(shared_body, (shared(',', true, G), assertz((wide :- G)), wide)).
runaway(shared_grammar_body, (shared(',', [], G), phrase(G, _))).
runaway(shared_goal_expansion, (shared(',', true, G), expand_goal(G, H), H)).
runaway(shared_declaration, (shared(',', a/1, Names), again(dynamic(Names)))).

% Attempts to outlive the limit
runaway(catch, catch(spin, _, true)).
runaway(catch_and_retry, retry(spin)).
runaway(caught_growth, retry(grow([]))).
runaway(recovery, catch(throw(x), _, spin)).
runaway(throwing, retry(throw(x))).
runaway(setup, setup_call_cleanup(spin, true, true)).
runaway(cleanup, call_cleanup(true, spin)).
runaway(cleanup_after_limit, call_cleanup(spin, spin)).
runaway(cleanup_after_error, catch(call_cleanup(throw(x), spin), _, true)).
runaway(cleanup_that_throws, catch(call_cleanup(spin, throw(x)), _, true)).
runaway(cleanup_after_cut, (call_cleanup(repeat, spin), !)).
runaway(cleanup_on_close, call_cleanup(repeat, spin)).
runaway(many_cleanups, cleanups(2000)).
runaway(renewed_cleanup, renew).
runaway(time_limit, retry(call_with_time_limit(0.01, spin))).
runaway(inference_limit, again(call_with_inference_limit(spin, 1000, _))).
runaway(depth_limit, call_with_depth_limit((repeat, fail), 10, _)).
runaway(portray, (assertz((portray(_) :- spin)), print(a))).
runaway(format_goal, format('~@', [spin])).
runaway(with_output_to, with_output_to(string(_), (repeat, write(x), fail))).
runaway(message_hook, (assertz((message_hook(_, _, _) :- spin)), print_message(error, x))).
runaway(term_expansion, (assertz((term_expansion(_, _) :- spin)), expand_term(a, _))).
runaway(goal_expansion, (assertz(goal_expansion(p(X), p(s(X)))), expand_goal(p(0), _), spin)).
runaway(search_path, (assertz((file_search_path(a, b) :- repeat)), consult(a(c)))).
runaway(directive, (open_string(":- spin. ", S), load_files(text, [stream(S)]))).
runaway(initialization, initialization(spin)).

% Arithmetic
runaway(power, again(_ is 7 ** (10 ** 7))).
runaway(tower, _ is 9 ^ 9 ^ 9 ^ 9).
runaway(squaring, square(3)).
runaway(rational_squaring, square(2r3)).
runaway(shift, _ is 1 << (1 << 40)).
runaway(products, (X is 7 ** 50_000, again(_ is X * X))).
runaway(quotient, (X is 1 << 8_000_000, Y is (1 << 4_000_000) - 1, again(_ is X // Y))).
runaway(divmod, (X is 1 << 8_000_000, Y is (1 << 4_000_000) - 1, again(divmod(X, Y, _, _)))).
runaway(gcd, (X is (1 << 4_000_000) // 7, Y is (1 << 3_000 001) // 11, again(_ is gcd(X, Y)))).
runaway(powm, (X is (1 << 40_000) - 1, Y is X - 2, again(_ is powm(3, Y, X)))).
runaway(root, (X is (1 << 8_000_000) - 1, again(nth_integer_root_and_remainder(3, X, _, _)))).
runaway(digits, (X is (1 << 40_000_000) - 1, again(atom_length(X, _)))).
runaway(radix, (X is (1 << 4_000_000) - 1, again(format('~7r', [X])))).
runaway(shared_expression, (shared(+, 1, E), again(_ is E))).

% Long built-ins, over and over
runaway(sorting, (long_list(L), again(sort(0, @>=, L, _)))).
runaway(copying, (long_list(L), again(copy_term(L, _)))).
runaway(unifying, (long_list(L), long_list(M), again(L = M))).
runaway(comparing, (long_list(L), long_list(M), again(L == M))).
runaway(measuring, (long_list(L), repeat, length(L, _), fail)).
runaway(writing, (long_list(L), again(write(L)))).
runaway(hashing, (long_list(L), again(term_hash(L, _)))).
runaway(hoarding_lists, hoard(length(L, 5000), L, [])).
runaway(doubling_text, double("ab")).

% One long built-in
runaway(huge_list, again(length(_, 1_000_000_000))).
runaway(large_list, again(length(_, 1 500_000))).
runaway(huge_numlist, again(numlist(1, 1_000_000_000, _))).
runaway(huge_functor, again(functor(_, f, 1_000_000_000))).
runaway(sort_alike, (long_list(L), long_list(M), copies(300, L, A), copies(300, M, B), append(A, B, C), again(msort(C, _)))).
runaway(memberchk_alike, (long_list(L), append(L, [x], M), copies(3000, L, Ls), memberchk(M, Ls))).
runaway(write_shared, (shared(T), write(T))).
runaway(write_canonical_shared, (shared(T), write_canonical(T))).
runaway(print_shared, (shared(T), print(T))).
runaway(portray_clause_shared, (shared(T), portray_clause(T))).
runaway(term_to_atom_shared, (shared(T), term_to_atom(T, _))).
runaway(message_shared, (shared(T), again(print_message(error, format('~w', [T]))))).
runaway(write_long_atoms, (long_atom(A), copies(20_000, A, L), write(L))).
runaway(write_shared_atoms, (long_atom(A), shared(f, A, T), writeq(T))).
runaway(copy_shared, (shared(T), again(copy_term(T, _)))).
runaway(assert_shared, (shared(f, _, T), again((assertz(big(T)), big(_), retract(big(_)))))).
runaway(hash_shared, (shared(T), again((term_hash(T, _), variant_sha1(T, _))))).
runaway(walk_shared, (shared(f, _, T), again((term_variables(T, _), numbervars(T, 0, _), ground(T))))).
runaway(flatten_shared, (shared('[|]', [], T), again(flatten(T, _)))).
runaway(join_atoms, (long_atom(A), copies(20_000, A, L), again(atomic_list_concat(L, _)))).
runaway(format_atoms, (long_atom(A), copies(20_000, A, L), copies(20_000, '~a', Ds), atomic_list_concat(Ds, F), again(format(F, L)))).
runaway(format_column, again(format('~t~*|', [1_000_000_000]))).
runaway(format_repeat, again(format('~*c', [1_000_000_000, 0'a]))).
runaway(format_newlines, again(format('~1000000000n'))).
runaway(format_digits, again(format('~20000000f', [1r3]))).
runaway(tab, again(tab(1_000_000_000_000))).
runaway(sub_atom, (long_atom(A), sub_atom(A, _, _, _, _), fail)).
runaway(atom_concat, (long_atom(A), again((atom_concat(_, _, A), fail ; true)))).
runaway(wildcard, (long_atom(A), again(\+ wildcard_match('*a*a*a*a*a*a*b', A)))).
runaway(sleep, sleep(1000)).
runaway(read, (repeat, read(_), fail)).
runaway(read_long_term, (copies(20_000, 'f(x)+g(y,z)*[1,2,3]', L), atomic_list_concat(L, +, A), again(term_to_atom(_, A)))).
runaway(read_long_number, (format(atom(A), '~*c', [4_000_000, 0'7]), again(atom_number(A, _)))).
