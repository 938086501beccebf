:- module(chr,
          [ find_chr_constraint/1, current_chr_constraint/1, chr_show_store/1,
            op(1180, xfx, ==>), op(1180, xfx, <=>), op(1150, fx, constraints),
            op(1150, fx, chr_constraint), op(1150, fx, handler), op(1150, fx, rules),
            op(1100, xfx, \), op(1200, xfx, @), op(1190, xfx, pragma), op(500, yfx, #),
            op(1150, fx, chr_type), op(1150, fx, chr_declaration), op(1130, xfx, --->),
            op(1150, fx, ?)
          ]).

% Constraint Handling Rules. A file's declarations and rules are collected while it loads, and
% become clauses at its end (chr/translation.pl). The store is in constraints/chr.py.

:- '$watch_bindings'.

:- meta_predicate current_chr_constraint(:).
:- multifile constraint_table/3, system:term_expansion/2, prolog:residual_goals//0.
:- dynamic constraint_table/3, collected/2.

:- include(chr/translation).

%!  current_chr_constraint(:Constraint) is nondet.
%   Constraint is in the store of its module.
current_chr_constraint(Module:Constraint) :-
    constraint_table(Module, Constraint, Table),
    candidates(Table, 0, _, Entries),
    member(Entry, Entries),
    partner(Entry, Constraint).

%!  find_chr_constraint(?Constraint) is nondet.
%   Constraint is in the store of some module.
find_chr_constraint(Constraint) :- current_chr_constraint(_:Constraint).

%!  chr_show_store(+Module) is det.
%   Print the constraints in the store of Module, one a line.
chr_show_store(Module) :-
    forall(current_chr_constraint(Module:Constraint), ( print(Constraint), nl )).

wake(Entry, Closure) :- ( alive(Entry) -> call(Closure, Entry) ; true ).

prolog:residual_goals(Goals, Rest) :-
    findall(Module-Table, constraint_table(Module, _, Table), Tables),
    foldl(table_goals, Tables, Goals, Rest).

table_goals(Module-Table) -->
    { candidates(Table, 0, _, Entries) },
    foldl(entry_goal(Module), Entries).

entry_goal(Module, Entry) --> ( { partner(Entry, Constraint) } -> [Module:Constraint] ; [] ).

collect(end_of_file, Source, Module, Clauses) :-
    !,
    findall(Item, retract(collected(Source, Item)), Items),
    Items \== [],
    translate(Items, Module, Translated),
    append(Translated, [end_of_file], Clauses).
collect((:- Directive), Source, _, []) :-
    !,
    nonvar(Directive),
    (   ( Directive = (chr_constraint Specs) ; Directive = (constraints Specs) )
    ->  comma_list(Specs, Each),
        forall(member(Spec, Each),
               (   indicator(Spec, Name, Arity),
                   assertz(collected(Source, constraint(Name, Arity)))
               ))
    ;   memberchk(Directive, [chr_option(_, _), chr_type(_), chr_declaration(_)])
    ).
collect(Term, Source, _, []) :-
    parsed_rule(Term, Rule),
    Rule = rule(Heads, _, _),
    forall(member(head(Head, _, _), Heads), check_declared(Source, Head)),
    assertz(collected(Source, Rule)).

indicator(Spec, Name, Arity) :-
    must_be(callable, Spec),
    (   Spec = Name/Arity, integer(Arity)
    ->  true
    ;   Spec = Plain # _
    ->  indicator(Plain, Name, Arity)
    ;   functor(Spec, Name, Arity)
    ).

check_declared(Source, Head) :-
    must_be(callable, Head),
    functor(Head, Name, Arity),
    (   collected(Source, constraint(Name, Arity))
    ->  true
    ;   existence_error(chr_constraint, Name/Arity)
    ).

system:term_expansion(Term, Clauses) :-
    prolog_load_context(module, Module),
    current_op(1150, fx, Module:(chr_constraint)),
    prolog_load_context(source, Source),
    collect(Term, Source, Module, Clauses).
