sign(0, S) => S = zero.
sign(N, S), N > 0 => S = positive.
sign(f(A, A, [_|_]), _) => true.
plain(1).
plain(2) :- plain(1).
swap, [b] --> [a].
:- dynamic frozen_fact/1.
frozen_fact(1).
:- compile_aux_clauses([aux(1), (aux(2) :- aux(1))]).
:- redefine_system_predicate(succ_or_zero(_, _)).
:- expects_dialect(swi).

?- listing(sign/2, [variable_names(generated)]).
%> "sign(0, A) =>\n    A=zero.\nsign(A, B), A>0 =>\n    B=positive.\nsign(f(A, A, [_|_]), _) =>\n    true.\n\n"
%= true
?- listing(swap//0).
%> "swap([a|A], [b|A]).\n\n"
%= true
?- predicate_property(sign(_, _), number_of_clauses(N)).
%= N = 3
?- findall(_R, rule(sign(_, _), _R), Rules).
%= Rules = [(sign(0,_A)=>_A=zero),(sign(_B,_C),_B>0=>_C=positive),(sign(f(_D,_D,[_E|_F]),_G)=>true)]
?- findall(_R, rule(sign(0, _), _R), Rules).
%= Rules = [(sign(0,_A)=>_A=zero),(sign(_B,_C),_B>0=>_C=positive)]
?- findall(_R, rule(plain(_), _R), Rules).
%= Rules = [plain(1),(plain(2):-plain(1))]
?- once(rule(plain(2), Rule, _Ref)), nth_clause(Head, N, _Ref).
%= Rule = (plain(2):-plain(1)), Head = plain(_A), N = 2
?- rule(nothing, _).
%= false
?- nth_clause(plain(_), 2, _Ref), clause(Head, Body, _Ref).
%= Head = plain(2), Body = plain(1)
?- findall(_N, nth_clause(plain(_), _N, _), Ns).
%= Ns = [1,2]
?- nth_clause(plain(_), 3, _).
%= false
?- nth_clause(plain(_), 1, _Ref), clause_property(_Ref, fact), clause_property(_Ref, predicate(P)).
%= P = user:plain/1
?- nth_clause(plain(_), 2, _Ref), clause_property(_Ref, fact).
%= false
?- findall(_X, aux(_X), Xs).
%= Xs = [1,2]
?- compile_aux_clauses([late(1)]).
%= false
?- compile_predicates([frozen_fact/1]), frozen_fact(X).
%= X = 1
?- assertz(frozen_fact(2)).
%! permission_error(modify,static_procedure,frozen_fact/1)
?- compile_predicates([nothing/1]).
%! existence_error(procedure,user:nothing/1)
?- expects_dialect(other), current_prolog_flag(emulated_dialect, D), expects_dialect(swi).
%= D = other
