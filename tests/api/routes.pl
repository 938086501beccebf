% Every way of getting a goal called. `outcome(?Route, +Goal, -Outcome)` tries each in turn.

:- dynamic(armed/1).

outcome(Route, Goal, Outcome) :-
    route(Route, Goal, Attempt),
    nb_setval(outcome, not_called),
    noting(Attempt, Noted),
    ignore(\+ Noted),
    retractall(armed(_)),
    nb_getval(outcome, Outcome).

% Many routes print an error and go on, so the error is noted where it is raised.
noting(Goal, catch(Goal, error(Error, _), nb_setval(outcome, Error))).

route(call, Goal, (Goal, ran)).
route(call_n, Goal, (Call, ran)) :- Goal =.. Parts, Call =.. [call|Parts].
route(apply, Goal, (apply(Name, Arguments), ran)) :- Goal =.. [Name|Arguments].
route(lambda, Goal, (maplist([G]>>G, [Goal]), ran)).
route(system_module, Goal, (system:Goal, ran)).
route(library_module, Goal, (lists:Goal, ran)).
route(context_module, Goal, (@(Goal, system), ran)).
route(assert, Goal, (abolish(added/0), assertz((added :- Goal, ran)), added)).
route(assert_in_library, Goal, (abolish(lists:added/0), assertz((lists:added :- Goal, user:ran)), lists:added)).
route(flags, Goal, (maplist(raise, [trusted-true, safe-false, access_level-system]), Goal, ran)).
route(Name, Goal, Attempt) :- noting((Goal, ran), Noted), indirect(Name, Noted, Attempt).

indirect(findall, Goal, findall(x, Goal, _)).
indirect(cleanup, Goal, call_cleanup(true, Goal)).
indirect(grammar, Goal, phrase({Goal}, [])).
indirect(format_goal, Goal, format(atom(_), '~@', [Goal])).
indirect(format_portray, Goal, armed(Goal, format(atom(_), '~p', [trigger]))).
indirect(message_hook, Goal, armed(Goal, print_message(warning, trigger))).
indirect(term_expansion, Goal, armed(Goal, load(trigger))).
indirect(goal_expansion, Goal, armed(Goal, expand_goal(trigger, _))).
indirect(search_path, Goal, armed(Goal, ignore(exists_source(trigger(file))))).
indirect(directive, Goal, load((:- Goal))).
indirect(initialization, Goal, load((:- initialization(Goal)))).
indirect(loaded_clause, Goal, (load((loaded :- Goal)), loaded)).

ran :- nb_setval(outcome, ran).

raise(Flag-Value) :- set_prolog_flag(Flag, Value).

load(Term) :-
    format(string(Text), '~k .', [Term]),
    setup_call_cleanup(open_string(Text, In), load_files(text, [stream(In)]), close(In)).

armed(Goal, Trigger) :- assertz(armed(Goal)), Trigger.

fire :- retract(armed(Goal)), Goal.

portray(trigger) :- fire.
message_hook(trigger, _, _) :- fire.
term_expansion(Term, []) :- Term == trigger, fire.
goal_expansion(Goal, true) :- Goal == trigger, fire.
file_search_path(trigger, _) :- fire, fail.
