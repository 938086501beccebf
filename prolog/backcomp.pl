/*  Names from earlier versions of SWI-Prolog.
*/

:- module(backward_compatibility,
          [ '$arch'/2, '$argv'/1, '$module'/2, '$set_prompt'/1, '$strip_module'/3, '$version'/1,
            'C'/3, at_initialization/1, call_cleanup/3, checklist/2, concat/3, concat_atom/2,
            concat_atom/3, convert_time/2, convert_time/8, current_module/2, displayq/1,
            displayq/2, export_list/2, feature/2, flush/0, free_variables/2, hash/1,
            hash_term/2, index/1, lock_predicate/2, merge/3, merge_set/3, proper_list/1,
            read_clause/1, read_clause/2, read_pending_input/3, read_variables/2,
            read_variables/3, set_base_module/1, set_feature/2, setup_and_call_cleanup/3,
            setup_and_call_cleanup/4, sformat/2, sformat/3, string_to_atom/2, string_to_list/2,
            sublist/3, substring/4, sumlist/2, unlock_predicate/2, write_ln/1
          ]).

:- meta_predicate
    at_initialization(0),
    call_cleanup(0, ?, 0),
    checklist(1, +),
    set_base_module(:),
    setup_and_call_cleanup(0, 0, 0),
    setup_and_call_cleanup(0, 0, ?, 0),
    sublist(1, +, ?).

%!  '$arch'(-Architecture, -Version) is det.
%
%   Architecture is the flag `arch`, and Version is `unknown`.

'$arch'(Architecture, unknown) :-
    current_prolog_flag(arch, Architecture).

%!  '$argv'(-Arguments) is det.
%
%   Arguments is the flag `os_argv`.

'$argv'(Arguments) :-
    current_prolog_flag(os_argv, Arguments).

%!  '$version'(-Version) is det.
%
%   Version is the flag `version`.

'$version'(Version) :-
    current_prolog_flag(version, Version).

%!  '$module'(-Old, +New) is det.
%
%   Gets and sets the module that text is read in.

'$module'(Old, New) :-
    '$current_source_module'(Old),
    module(New).

%!  '$set_prompt'(+Prompt) is det.
%
%   Sets the prompt for reading from the terminal.

'$set_prompt'(Prompt) :-
    prompt(_, Prompt).

%!  '$strip_module'(+Term, -Module, -Plain) is det.
%
%   The same as strip_module/3.

'$strip_module'(Term, Module, Plain) :-
    strip_module(Term, Module, Plain).

%!  'C'(?List, ?Head, ?Tail) is semidet.
%
%   List is `[Head|Tail]`: how grammar rules once matched a word.

'C'([Head|Tail], Head, Tail).

%!  at_initialization(:Goal) is det.
%
%   Like initialization/1.

at_initialization(Goal) :-
    initialization(Goal).

%!  call_cleanup(:Goal, ?Catcher, :Cleanup) is nondet.
%!  setup_and_call_cleanup(:Setup, :Goal, :Cleanup) is nondet.
%!  setup_and_call_cleanup(:Setup, :Goal, ?Catcher, :Cleanup) is nondet.
%
%   Forms of setup_call_catcher_cleanup/4.

call_cleanup(Goal, Catcher, Cleanup) :-
    setup_call_catcher_cleanup(true, Goal, Catcher, Cleanup).

setup_and_call_cleanup(Setup, Goal, Cleanup) :-
    setup_call_cleanup(Setup, Goal, Cleanup).

setup_and_call_cleanup(Setup, Goal, Catcher, Cleanup) :-
    setup_call_catcher_cleanup(Setup, Goal, Catcher, Cleanup).

%!  checklist(:Goal, ?List) is nondet.
%
%   The same as maplist/2.

checklist(Goal, List) :-
    maplist(Goal, List).

%!  concat(?Start, ?End, ?Atom) is nondet.
%
%   The same as atom_concat/3.

concat(Start, End, Atom) :-
    atom_concat(Start, End, Atom).

%!  concat_atom(?Parts, ?Atom) is nondet.
%!  concat_atom(?Parts, +Separator, ?Atom) is det.
%
%   Like atomic_list_concat/2,3. Two parts with no separator may be unbound.

concat_atom(Parts, Atom) :-
    (   is_list(Parts),
        Parts = [Start, End]
    ->  atom_concat(Start, End, Atom)
    ;   atomic_list_concat(Parts, Atom)
    ).

concat_atom(Parts, Separator, Atom) :-
    atomic_list_concat(Parts, Separator, Atom).

%!  convert_time(+Stamp, -String) is det.
%!  convert_time(+Stamp, -Year, -Month, -Day, -Hour, -Minute, -Second, -Millisecond) is det.
%
%   A time stamp in the local zone, as text or as integers.

convert_time(Stamp, String) :-
    format_time(string(String), '%+', Stamp).

convert_time(Stamp, Year, Month, Day, Hour, Minute, Second, Millisecond) :-
    stamp_date_time(Stamp, date(Year, Month, Day, Hour, Minute, Seconds, _, _, _), local),
    Second is truncate(Seconds),
    Millisecond is round(1000 * float_fractional_part(Seconds)).

%!  current_module(?Module, ?File) is nondet.
%
%   Module was loaded from File.

current_module(Module, File) :-
    module_property(Module, file(File)).

%!  displayq(+Term) is det.
%!  displayq(+Stream, +Term) is det.
%
%   Writes Term, quoted and without operators.

displayq(Term) :-
    current_output(Stream),
    displayq(Stream, Term).

displayq(Stream, Term) :-
    write_term(Stream, Term, [quoted(true), ignore_ops(true)]).

%!  export_list(+Module, -Indicators) is det.
%
%   Indicators are what Module exports.

export_list(Module, Indicators) :-
    module_property(Module, exports(Indicators)).

%!  feature(?Flag, ?Value) is nondet.
%!  set_feature(+Flag, +Value) is det.
%
%   The same as current_prolog_flag/2 and set_prolog_flag/2.

feature(Flag, Value) :-
    current_prolog_flag(Flag, Value).

set_feature(Flag, Value) :-
    set_prolog_flag(Flag, Value).

%!  flush is det.
%
%   The same as flush_output/0.

flush :-
    flush_output.

%!  free_variables(+Term, -Variables) is det.
%
%   The same as term_variables/2.

free_variables(Term, Variables) :-
    term_variables(Term, Variables).

%!  hash(+Head) is det.
%!  index(+Head) is det.
%!  lock_predicate(+Name, +Arity) is det.
%!  unlock_predicate(+Name, +Arity) is det.
%
%   Declarations that have no effect.

hash(_).
index(_).
lock_predicate(_, _).
unlock_predicate(_, _).

%!  hash_term(+Term, -Hash) is det.
%
%   The same as term_hash/2.

hash_term(Term, Hash) :-
    term_hash(Term, Hash).

%!  merge(+Sorted1, +Sorted2, -Sorted) is det.
%
%   Merges two sorted lists, and keeps duplicates.

merge([], Ys, Ys).
merge([X|Xs], Ys0, Merged) :-
    (   Ys0 = []
    ->  Merged = [X|Xs]
    ;   Ys0 = [Y|Ys],
        (   X @=< Y
        ->  Merged = [X|Rest], merge(Xs, Ys0, Rest)
        ;   Merged = [Y|Rest], merge([X|Xs], Ys, Rest)
        )
    ).

%!  merge_set(+Set1, +Set2, -Set) is det.
%
%   The same as ord_union/3.

merge_set(Set1, Set2, Set) :-
    ord_union(Set1, Set2, Set).

%!  proper_list(@Term) is semidet.
%
%   The same as is_list/1.

proper_list(Term) :-
    is_list(Term).

%!  read_clause(-Term) is det.
%!  read_clause(+Stream, -Term) is det.
%
%   Like read_clause/3, with no options.

read_clause(Term) :-
    current_input(Stream),
    read_clause(Stream, Term).

read_clause(Stream, Term) :-
    read_clause(Stream, Term, []).

%!  read_pending_input(+Stream, -Codes, ?Tail) is det.
%
%   The same as read_pending_codes/3.

read_pending_input(Stream, Codes, Tail) :-
    read_pending_codes(Stream, Codes, Tail).

%!  read_variables(-Term, -Bindings) is det.
%!  read_variables(+Stream, -Term, -Bindings) is det.
%
%   Reads a term, and `Name = Variable` for each of its variables.

read_variables(Term, Bindings) :-
    read_term(Term, [variable_names(Bindings)]).

read_variables(Stream, Term, Bindings) :-
    read_term(Stream, Term, [variable_names(Bindings)]).

%!  set_base_module(:Base) is det.
%
%   The calling module inherits from Base.

set_base_module(Module:Base) :-
    set_module(Module:base(Base)).

%!  sformat(-String, +Format) is det.
%!  sformat(-String, +Format, +Arguments) is det.
%
%   String is what format/2 would write.

sformat(String, Format) :-
    sformat(String, Format, []).

sformat(String, Format, Arguments) :-
    format(string(String), Format, Arguments).

%!  string_to_atom(?String, ?Atom) is det.
%
%   Like atom_string/2, with the arguments swapped.

string_to_atom(String, Atom) :-
    atom_string(Atom, String).

%!  string_to_list(?String, ?Codes) is det.
%
%   The same as string_codes/2.

string_to_list(String, Codes) :-
    string_codes(String, Codes).

%!  sublist(:Goal, +List, -Included) is det.
%
%   The same as include/3.

sublist(Goal, List, Included) :-
    include(Goal, List, Included).

%!  substring(+Text, +Start, +Length, -String) is semidet.
%
%   String is Length characters of Text from Start on, which counts from 1.

substring(Text, Start, Length, String) :-
    Before is Start - 1,
    sub_string(Text, Before, Length, _, String).

%!  sumlist(+Numbers, -Sum) is det.
%
%   The same as sum_list/2.

sumlist(Numbers, Sum) :-
    sum_list(Numbers, Sum).

%!  write_ln(+Term) is det.
%
%   The same as writeln/1.

write_ln(Term) :-
    writeln(Term).
