:- module(knowledge,
          [ op(1170, xfx, then), op(1160, fx, if), op(1160, xfx, if),
            op(945, xfy, or), op(940, xfy, and), op(900, fy, not),
            op(720, fx, rule), op(710, xfx, priority), op(690, xfx, cf),
            add_rule/1, remove_rule/1, run_rules/0, run_rules/1, stop_rules/0, conflict_set/2,
            assume/1, withdraw/1, believed/1, rests_on/2, explain_belief/1, belief_set/1,
            resolve_contradictions/0, nogood/1, repair/1,
            kind_of/2, has_part/2, slot_value/3, missing_slot/2, slot_conflict/3,
            certainty/2, how/1, tell_answer/2, forget_answers/0, combine_certainty/3
          ]).

% Production rules, truth maintenance, frames and consultations: see docs/expert-systems.md.
% Matching and labelling are in pylog/knowledge. Facts, and these declarations, belong to `user`.

:- meta_predicate add_rule(:).

:- dynamic((production/6, recorded_nogood/1)).
:- multifile((production/6, system:term_expansion/2, prolog:error_message//1)).

:- forall(member(Declaration,
                 [ justification/3, signed_link/3, askable/2, askable/3, expert_goal/1, is_a/2,
                   part_of/2, slot/3, default_slot/3, required_slot/2, computed_slot/4
                 ]),
          ( dynamic(user:Declaration), multifile(user:Declaration) )).

:- include(knowledge/frames).
:- include(knowledge/consulting).

prolog:error_message(knowledge_error(_, Text)) --> ['~w'-[Text]].

refuse(Kind, Format, Arguments) :-
    format(string(Text), Format, Arguments),
    refuse_because(Kind, Text).

% Production rules

%!  add_rule(:Rule) is det.
%   Add a production rule, in place of any of the same name.
add_rule(Module:Rule) :-
    production_for(Rule, Module, none, Production),
    arg(1, Production, Name),
    retractall(production(Name, _, _, _, _, _)),
    assertz(Production).

%!  remove_rule(+Name) is semidet.
%   Remove a production rule, and the beliefs that it justified.
remove_rule(Name) :-
    must_be(ground, Name),
    \+ \+ production(Name, _, _, _, _, _),
    retractall(production(Name, _, _, _, _, _)),
    update_beliefs.

%!  run_rules is det.
%!  run_rules(+Options) is det.
%   Fire production rules until none is left. The options are strategy(Name), limit(Firings),
%   trace(Bool) and fired(-Pairs).
run_rules :-
    run_rules([]).

run_rules(Options) :-
    must_be(list, Options),
    maplist(check_option, Options),
    option(strategy(Strategy), Options, order),
    option(limit(Limit), Options, default),
    option(trace(Trace), Options, false),
    (   memberchk(fired(Fired), Options)
    ->  fire_rules(Strategy, Limit, Trace, true, Fired)
    ;   fire_rules(Strategy, Limit, Trace, false, _)
    ).

check_option(Option) :-
    must_be(nonvar, Option),
    (   memberchk(Option, [strategy(_), limit(_), trace(_), fired(_)])
    ->  true
    ;   domain_error(run_rules_option, Option)
    ).

production_for(Rule, Module, Place, production(Name, Priority, If, Then, Module, Place)) :-
    (   rule_parts(Rule, Name, Priority, If, Then)
    ->  check_production(production(Name, Priority, If, Then, Module, none))
    ;   refuse(bad_rule, "expected [rule Name [priority N]] if Conditions then Actions", [])
    ).

rule_parts(Rule, Name, Priority, If, Then) :-
    subsumes_term((_ then _), Rule),
    Rule = (Start then Then),
    nonvar(Start),
    (   Start = (if If)
    ->  Priority = 0,
        unused_number(Name)
    ;   Start = (rule Title if If),
        ground(Title),
        ( Title = (Name priority Priority) -> true ; Name = Title, Priority = 0 )
    ).

unused_number(Number) :-
    ( predicate_property(production(_, _, _, _, _, _), number_of_clauses(N)) -> true ; N = 0 ),
    between(N, inf, Before),
    Number is Before + 1,
    \+ production(Number, _, _, _, _, _),
    !.

% Truth maintenance

%!  believed(?Fact) is nondet.
%   Fact is in, once the beliefs have been brought up to date.
believed(Fact) :-
    update_beliefs,
    (   var(Fact)
    ->  current_beliefs(Facts),
        member(Fact, Facts)
    ;   must_be(callable, Fact),
        current_predicate(_, user:Fact),
        user:Fact
    ).

%!  nogood(?Literals) is nondet.
%   The premises and the not(Fact)s in this list have been found to give a contradiction.
nogood(Literals) :-
    recorded_nogood(Literals).

record_nogood(Literals) :-
    ( recorded_nogood(Literals) -> true ; assertz(recorded_nogood(Literals)) ).

% Frames

%!  kind_of(?Frame, ?Class) is nondet.
%   Class is Frame itself, or is reached from it by is_a/2.
kind_of(Frame, Class) :-
    (   var(Frame), nonvar(Class)
    ->  descendants(Class, Frames),
        member(Frame, Frames)
    ;   frame(Frame),
        lineage(Frame, Classes),
        some_member(Class, Classes)
    ).

%!  has_part(?Whole, ?Part) is nondet.
%   Part is a part_of/2 Whole or of one of its classes, or is in turn a part of such a part.
has_part(Whole, Part) :-
    frame(Whole),
    reachable_by(own_part, Whole, [_|Parts]),
    some_member(Part, Parts).

%!  slot_value(?Frame, ?Slot, ?Value) is nondet.
%   Value is stated or computed by the nearest class of Frame that fills Slot, or else is the
%   nearest default.
slot_value(Frame, Slot, Value) :-
    frame_slot(Frame, Slot, Classes),
    nearest_fillers(Frame, Classes, Slot, [_-Values|_]),
    some_member(Value, Values).

%!  slot_conflict(?Frame, ?Slot, -Pairs) is nondet.
%   Classes of Frame, of which none overrides another, disagree on Slot. Each pair is Class-Values.
slot_conflict(Frame, Slot, Pairs) :-
    frame_slot(Frame, Slot, Classes),
    nearest_fillers(Frame, Classes, Slot, Pairs),
    findall(Set, ( member(_-Values, Pairs), sort(Values, Set) ), Sets),
    sort(Sets, [_, _|_]).

%!  missing_slot(?Frame, ?Slot) is nondet.
%   A class of Frame requires Slot, and it has no value but a default.
missing_slot(Frame, Slot) :-
    frame(Frame),
    lineage(Frame, Classes),
    distinct(Slot, ( member(Class, Classes), user:required_slot(Class, Slot) )),
    fillers(stated, Frame, Classes, Slot, []).

% Consultations

%!  certainty(+Goal, -Factor) is nondet.
%   Factor is the certainty of each instance of Goal that has evidence, the highest first. The
%   rules are chained backwards, and the user is asked for what is askable and not yet known.
certainty(Goal, Factor) :-
    consultation([Goal], terminal, Pairs),
    member(Goal-Factor, Pairs).

%!  how(?Fact) is nondet.
%   Print how the latest consultation came to its certainty of Fact.
how(Fact) :-
    finding(Fact, _, _),
    print_finding(Fact).

%!  tell_answer(+Fact, +Factor) is det.
%   Answer a question before it is asked, or change an answer.
tell_answer(Fact, Factor) :-
    must_be(callable, Fact),
    must_be(ground, Fact),
    must_be(between(-1.0, 1.0), Factor),
    ( question_for(Fact, Subject, _, _) -> true ; Subject = Fact ),
    retractall(answered(Subject, _)),
    assertz(answered(Fact, Factor)).

%!  forget_answers is det.
%   Forget what the user has said, so that the next consultation asks again.
forget_answers :-
    retractall(answered(_, _)).

%!  combine_certainty(+A, +B, -Factor) is det.
%   Factor is MYCIN's combination of two certainty factors for one conclusion.
%
%       ?- combine_certainty(0.8, 0.5, Factor).
%       Factor = 0.9.
combine_certainty(A, B, Factor) :-
    must_be(between(-1.0, 1.0), A),
    must_be(between(-1.0, 1.0), B),
    combined(A, B, Exact),
    rounded(Exact, Factor).

% Last, so that it is not applied to this file.
system:term_expansion(Rule, knowledge:Production) :-
    subsumes_term((_ then _), Rule),
    prolog_load_context(module, Module),
    current_op(1170, xfx, Module:then),
    ( source_location(File, Line) -> Place = File:Line ; Place = none ),
    production_for(Rule, Module, Place, Production).
