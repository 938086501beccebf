% Nonsense arguments to library(clpfd), and operations on finite-domain sets.

:- use_module(library(clpfd)).

?- call_residue_vars(_, _).
%! instantiation_error
?- #\=(f(x), f(x)).
%! domain_error(clpfd_expression,f(x))
?- #=<(f(x), f(x)).
%! domain_error(clpfd_expression,f(x))
?- #>=(f(x), f(x)).
%! domain_error(clpfd_expression,f(x))
?- #/\(-1, -1).
%! domain_error(clpfd_reifiable_expression,-1)
?- #\/(-1, -1).
%! domain_error(clpfd_reifiable_expression,-1)
?- #==>(-1, -1).
%! domain_error(clpfd_reifiable_expression,-1)
?- #<==(-1, -1).
%! domain_error(clpfd_reifiable_expression,-1)
?- all_distinct(_).
%! instantiation_error
?- automaton(_, _, _, _, _, _, _, _).
%! instantiation_error
?- global_cardinality(_, _, _).
%! instantiation_error
?- fd_degree(f(x), f(x)).
%! type_error(integer,f(x))
?- fd_set(f(x), f(x)).
%! type_error(integer,f(x))
?- fd_size(f(x), f(x)).
%! type_error(integer,f(x))
?- fd_sup(f(x), f(x)).
%! type_error(integer,f(x))
?- fdset_disjoint(_, _).
%! instantiation_error
?- fdset_intersect(_, _).
%! instantiation_error
?- fdset_member(_, _).
%! instantiation_error
?- range_to_fdset(_, _).
%! instantiation_error
?- range_to_fdset(1..5, _A), range_to_fdset(4..9, _B), fdset_intersection(_A, _B, _C), fdset_to_list(_C, L).
%= L = [4,5]
?- range_to_fdset(1..5, _A), range_to_fdset(4..9, _B), fdset_subtract(_A, _B, _C), fdset_to_list(_C, L).
%= L = [1,2,3]
?- range_to_fdset(1..5, _A), range_to_fdset(4..9, _B), fdset_union(_A, _B, _C), fdset_to_list(_C, L).
%= L = [1,2,3,4,5,6,7,8,9]
