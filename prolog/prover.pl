:- module(prover, [entails/2, proof_status/3, proof_status/4, verdict/3, verdict/4]).

% First-order logic with equality. A formula is made of all/2, exists/2, and/2, or/2, not/1,
% implies/2, iff/2 and =/2. A premise is a formula, or Name-Formula.
% See docs/proving.md; the prover is in pylog/prover.

:- use_module(library(error)).
:- use_module(library(option)).

%!  entails(+Premises, +Conjecture) is semidet.
%   Conjecture follows from the Premises. A search that cannot tell raises a resource error.
%
%       ?- entails([man(socrates), all(X, implies(man(X), mortal(X)))], mortal(socrates)).
%       true.
entails(Premises, Conjecture) :-
    proof_status(Premises, Conjecture, Status),
    (   memberchk(Status, [theorem, contradictory_axioms])
    ->  true
    ;   Status \== counter_satisfiable,
        resource_error(proof_search(Status))
    ).

%!  proof_status(+Premises, +Conjecture, -Status) is det.
%!  proof_status(+Premises, +Conjecture, -Status, +Options) is det.
%   Status is theorem, counter_satisfiable, contradictory_axioms, timeout, memory_out or gave_up.
%   The options are timeout(+Seconds), and used(-Names) for the premises in the proof.
proof_status(Premises, Conjecture, Status) :-
    proof_status(Premises, Conjecture, Status, []).

proof_status(Premises, Conjecture, Status, Options) :-
    seconds(Options, Seconds),
    '$prove'(Premises, Conjecture, Seconds, Status, Used),
    option(used(Used), Options, Used).

%!  verdict(+Premises, +Statement, -Answer) is det.
%!  verdict(+Premises, +Statement, -Answer, +Options) is det.
%   Answer is yes if Statement follows, no if its negation does, unknown if neither does,
%   contradictory if the Premises clash, or timeout. The options are those of proof_status/4.
%
%       ?- verdict([rain-raining, implies(raining, not(dry))], dry, Answer, [used(Names)]).
%       Answer = no, Names = [rain, 2].
verdict(Premises, Statement, Answer) :-
    verdict(Premises, Statement, Answer, []).

verdict(Premises, Statement, Answer, Options) :-
    seconds(Options, Seconds),
    '$verdict'(Premises, Statement, Seconds, Answer, Used),
    option(used(Used), Options, Used).

seconds(Options, Seconds) :-
    must_be(list, Options),
    option(timeout(Given), Options, 10),
    must_be(number, Given),
    (   Given > 0
    ->  Seconds is float(Given)
    ;   domain_error(positive_number, Given)
    ).
