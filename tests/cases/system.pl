% Clocks, statistics and messages.

:- multifile prolog:message//1.
:- dynamic heard/3.

prolog:message(greeting(Name)) --> ['Hello, ~w'-[Name], nl, 'Goodbye'-[]].

user:message_hook(greeting(Name), Kind, Lines) :- assertz(heard(Name, Kind, Lines)).

count(0) :- !.
count(N) :- M is N - 1, count(M).

?- forall(member(_K, [runtime, walltime, real_time, system_time, memory, global_stack]),
          ( statistics(_K, [_A, _B]), integer(_A), integer(_B) )).
%= true

?- forall(member(_K, [cputime, process_cputime, epoch]), ( statistics(_K, _V), float(_V) )).
%= true

?- statistics(inferences, _A), count(1000), statistics(inferences, _B), _B - _A >= 1000.
%= true

?- statistics(runtime, [_A, _]), count(1000), statistics(runtime, [_B, _D]), _D =:= _B - _A.
%= true

?- statistics(nonsense, _).
%! domain_error(statistics_key,nonsense)

?- statistics(1, _).
%! type_error(atom,1)

?- statistics(_, _).
%! instantiation_error

?- statistics.
%= true

?- get_time(_A), sleep(0.03), get_time(_B), _B - _A >= 0.03.
%= true

?- get_time(now).
%= false

?- sleep(-1).
%= true

?- sleep(long).
%! type_error(float,long)

?- sleep(_).
%! instantiation_error

?- time(member(X, [1, 2])).
%= X = 1
%= X = 2

?- time(fail).
%= false

?- time(throw(ball)).
%! throw(ball)

?- halt(_).
%! instantiation_error

?- halt(soon).
%! domain_error(signal,soon)

?- halt(1.5).
%! type_error(integer,1.5)

?- at_halt(true).
%= true

?- garbage_collect, garbage_collect_atoms, garbage_collect_clauses, trim_stacks, trim_heap.
%= true

?- set_prolog_gc_thread(true), set_prolog_stack(global, min_free(2048)).
%= true

?- prolog_current_choice(_A), ( true ; fail ), prolog_current_choice(_B), !, _B > _A.
%= true

?- print_message(warning, greeting(ann)), heard(Name, Kind, Lines).
%= Name = ann, Kind = warning, Lines = ['Hello, ~w'-[ann],nl,'Goodbye'-[]]

?- print_message(silent, greeting(bob)), heard(bob, Kind, _).
%= Kind = silent

?- message_to_string(greeting(ann), Text).
%= Text = "Hello, ann\nGoodbye"

?- message_to_string(format("~a and ~q", [a, 'B']), Text).
%= Text = "a and 'B'"

?- phrase(prolog:translate_message(greeting(ann)), Lines).
%= Lines = ['Hello, ~w'-[ann],nl,'Goodbye'-[]]

?- print_message_lines(user_output, 'P ', ['a~w'-[b], nl, c, ansi(bold, '~w', [d])]).
%> "P ab\nP cd\n"
%= true

?- print_message_lines(user_output, kind(error), [at_same_line, a, nl, b]).
%> "a\nERROR: b\n"
%= true

?- print_message_lines(user_output, '', [a, flush]).
%> "a"
%= true

?- print_message_lines(nowhere, '', [a]).
%! existence_error(stream,nowhere)
