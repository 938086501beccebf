:- use_module(library(persistency)).
:- persistent role(user:atom, level:integer), note(text:any).

?- db_attach('roles.db', []), assert_role(ann, 1), assert_role(bob, 2), asserta_role(cy, 3), assert_note(f("x", 'Y')), role(U, L).
%= U = cy, L = 3
%= U = ann, L = 1
%= U = bob, L = 2
?- retract_role(bob, L), retractall_role(cy, _), retractall_role(nobody, _), db_attached(_F), file_base_name(_F, Base).
%= L = 2, Base = 'roles.db'
?- db_sync(close), read_file_to_terms('roles.db', [created(_)|Terms], []).
%= Terms = [assert(role(ann,1)),assert(role(bob,2)),asserta(role(cy,3)),assert(note(f("x",'Y'))),retract(role(bob,2)),retractall(role(cy,_A),1)]
?- db_detach, \+ role(_, _), db_attach('roles.db', []), role(U, L), note(N).
%= U = ann, L = 1, N = f("x",'Y')
?- db_sync(gc(always)), db_sync_all(close), read_file_to_terms('roles.db', [created(_)|Terms], []).
%= Terms = [assert(role(ann,1)),assert(note(f("x",'Y')))]
?- db_sync(reload), role(U, L).
%= U = ann, L = 1
?- assert_role(1, 1).
%! type_error(atom,1)
?- db_attach('other.db', []).
%! permission_error(attach,db,'other.db')
?- db_detach, assert_role(di, 4).
%! existence_error(db_file,user)
?- persistent(a).
%! context_error(nodirective,persistent(a))
?- db_attach(_, []).
%! instantiation_error
