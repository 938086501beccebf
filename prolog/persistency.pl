:- module(persistency,
          [ (persistent)/1, db_attach/2, db_attached/1, db_detach/0, db_sync/1, db_sync_all/1,
            op(1150, fx, persistent)
          ]).

% Dynamic predicates whose changes are appended to a file, one file for each module.

:- meta_predicate persistent(:), db_attach(:, +), db_attached(:), db_sync(:).
:- module_transparent db_detach/0.
:- dynamic declared/2, attached/2.

%!  persistent(:Declarations) is det.
%   A directive. For `role(user:atom, level:integer)` it declares role/2, and defines assert_role/2,
%   asserta_role/2, retract_role/2 and retractall_role/2, which also change the attached file.
persistent(Module:Declarations) :-
    (   source_location(_, _)
    ->  comma_list(Declarations, Each),
        maplist(declare(Module), Each)
    ;   throw(error(context_error(nodirective, persistent(Declarations)), _))
    ).

declare(Module, Declaration) :-
    Declaration =.. [Name|Fields],
    maplist(field_check, Fields, Arguments, Checks),
    Fact =.. [Name|Arguments],
    functor(Fact, Name, Arity),
    dynamic(Module:Name/Arity),
    findall(Module:(Head :- persistency:change(Action, Module, Fact, Checks)),
            (   member(Action, [assert, asserta, retract, retractall]),
                atomic_list_concat([Action, Name], '_', Changer),
                Head =.. [Changer|Arguments]
            ),
            Clauses),
    compile_aux_clauses(Clauses),
    retractall(declared(Module, Fact)),
    assertz(declared(Module, Fact)).

field_check(Field, Argument, must_be(Type, Argument)) :-
    ( Field = _:Type -> true ; type_error(argument_declaration, Field) ).

change(Action, Module, Fact, Checks) :-
    ( attached(Module, File) -> true ; existence_error(db_file, Module) ),
    (   Action == retractall
    ->  aggregate_all(count, Module:Fact, Count),
        Entry = retractall(Fact, Count)
    ;   ( Action == retract -> true ; maplist(call, Checks) ),
        Entry =.. [Action, Fact]
    ),
    perform(Entry, Module),
    ( Count == 0 -> true ; write_entries(File, append, [Entry]) ).

perform(created(_), _).
perform(assert(Fact), Module) :- assertz(Module:Fact).
perform(asserta(Fact), Module) :- asserta(Module:Fact).
perform(retract(Fact), Module) :- retract(Module:Fact).
perform(retractall(Fact, _), Module) :- retractall(Module:Fact).

write_entries(File, Mode, Entries) :-
    (   Mode == append, exists_file(File)
    ->  All = Entries
    ;   get_time(Now),
        All = [created(Now)|Entries]
    ),
    setup_call_cleanup(open(File, Mode, Out, [encoding(utf8)]),
                       forall(member(Entry, All), format(Out, '~k.~n', [Entry])),
                       close(Out)).

%!  db_attach(:File, +Options) is det.
%   Load the module's persistent facts from File, if it exists, and keep later changes there. Each
%   change is written at once, whatever the Options.
db_attach(Module:Spec, _) :-
    absolute_file_name(Spec, File),
    (   attached(Module, Other)
    ->  ( Other == File -> true ; permission_error(attach, db, Spec) )
    ;   load(Module, File),
        assertz(attached(Module, File))
    ).

load(Module, File) :-
    forget(Module),
    (   exists_file(File)
    ->  read_file_to_terms(File, Entries, [encoding(utf8)]),
        forall(member(Entry, Entries), ignore(perform(Entry, Module)))
    ;   true
    ).

forget(Module) :- forall(declared(Module, Fact), retractall(Module:Fact)).

%!  db_attached(:File) is semidet.
%   File holds the module's persistent facts.
db_attached(Module:File) :- attached(Module, File).

%!  db_detach is det.
%   Let go of the calling module's file, and remove its persistent facts from memory.
db_detach :-
    context_module(Module),
    sync(detach, Module).

%!  db_sync(:What) is det.
%   With `reload` or `update`, read the module's file again. With `gc` or `gc(_)`, write it anew.
%   `detach` is db_detach/0, and `close` and `nop` do nothing.
db_sync(Module:What) :- sync(What, Module).

%!  db_sync_all(+What) is det.
%   As db_sync/1, for every module that has a file.
db_sync_all(What) :-
    must_be(callable, What),
    forall(attached(Module, _), sync(What, Module)).

sync(What, Module) :-
    must_be(callable, What),
    functor(What, Action, _),
    must_be(oneof([reload, update, gc, detach, close, nop]), Action),
    forall(attached(Module, File), sync(Action, Module, File)).

sync(reload, Module, File) :- load(Module, File).
sync(update, Module, File) :- load(Module, File).
sync(detach, Module, _) :- forget(Module), retractall(attached(Module, _)).
sync(close, _, _).
sync(nop, _, _).
sync(gc, Module, File) :-
    findall(assert(Fact), ( declared(Module, Fact), call(Module:Fact) ), Entries),
    atom_concat(File, '.new', New),
    write_entries(New, write, Entries),
    rename_file(New, File).
