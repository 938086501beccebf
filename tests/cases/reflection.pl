% Asking which predicates, functors and atoms exist.

:- dynamic(empty/1).
:- dynamic(stock/2).
:- multifile(shared/1).
:- discontiguous(scattered/1).
:- meta_predicate(twice(0, +, ?, -, :, ^, //)).
colour(red).
colour(green).
colour(X, Y) :- colour(X), colour(Y).
stock(nut, 1).
stock(bolt, N) :- stock(nut, N).
twice(_, _, _, _, _, _, _).
greeting --> [hello].
shop:price(nut, 1).

?- current_predicate(colour/1).
%= true
?- current_predicate(colour/3).
%= false
?- setof(A, current_predicate(colour/A), As).
%= As = [1,2]
?- current_predicate(N/7), N == twice.
%= N = twice
%~ choicepoint
?- current_predicate(empty/A).
%= A = 1
%~ choicepoint
?- current_predicate(shared/A).
%= A = 1
%~ choicepoint
?- current_predicate(scattered/A).
%= A = 1
%~ choicepoint
?- current_predicate(greeting//A).
%= A = 0
%~ choicepoint
?- current_predicate(greeting//0).
%= true
?- current_predicate(price/2).
%= false
?- current_predicate(shop:price/A).
%= A = 2
%~ choicepoint
?- current_predicate(shop:(price/2)).
%= true
?- current_predicate(M:price/2).
%= M = shop
%~ choicepoint
?- current_predicate(shop:P).
%= P = price/2
%~ choicepoint
?- current_predicate(shop:colour/1).
%= true
?- current_predicate(shop:colour/A).
%= false
?- current_predicate(nowhere:N/A).
%= false
?- current_predicate(atom_length/2).
%= true
?- current_predicate(system:char_code/A).
%= A = 2
%~ choicepoint
?- current_predicate(system:atom_length/2).
%= true
?- current_predicate(subtract/3).
%= false
?- current_predicate(4).
%! type_error(predicate_indicator,4)
?- current_predicate(dog).
%! type_error(predicate_indicator,dog)
?- current_predicate(0/dog).
%! type_error(predicate_indicator,0/dog)
?- current_predicate(0/1).
%! type_error(predicate_indicator,0/1)
?- current_predicate(dog/cat).
%! type_error(predicate_indicator,dog/cat)
?- current_predicate(dog/(-1)).
%! domain_error(not_less_than_zero,-1)
?- current_predicate(f(x)/1).
%! type_error(predicate_indicator,f(x)/1)
?- current_predicate(1:dog/1).
%! type_error(atom,1)
?- assertz(gone(1)), retract(gone(1)), current_predicate(gone/A).
%= A = 1
%~ choicepoint
?- catch(never_defined(1), _, true), current_predicate(never_defined/_).
%= false

?- current_predicate(colour, colour(X)).
%= true
?- findall(_H, current_predicate(colour, _H), _Hs), msort(_Hs, Hs).
%= Hs = [colour(_A),colour(_B,_C)]
?- current_predicate(N, stock(a, b)).
%= N = stock
?- current_predicate(empty, H).
%= H = empty(_A)
%~ choicepoint
?- current_predicate(shared, H).
%= H = shared(_A)
%~ choicepoint
?- current_predicate(price, shop:H).
%= H = price(_A,_B)
%~ choicepoint
?- current_predicate(price, M:H).
%= M = shop, H = price(_A,_B)
%~ choicepoint
?- current_predicate(N, shop:H).
%= N = price, H = price(_A,_B)
%~ choicepoint
?- current_predicate(other, colour(_)).
%= false
?- current_predicate(N, missing(_)).
%= false
?- current_predicate(N, atom_length(_, _)).
%= N = atom_length
?- current_predicate(N, 1).
%= false
?- current_predicate(1, H).
%= false

?- predicate_property(colour(_), number_of_clauses(N)).
%= N = 2
?- predicate_property(stock(_, _), number_of_rules(N)).
%= N = 1
?- predicate_property(empty(_), number_of_clauses(N)).
%= N = 0
?- predicate_property(shared(_), number_of_clauses(N)).
%= false
?- predicate_property(atom_length(_, _), number_of_clauses(N)).
%= false
?- predicate_property(twice(_, _, _, _, _, _, _), meta_predicate(Spec)).
%= Spec = twice(0,+,?,-,:,^,//)
?- predicate_property(findall(_, _, _), meta_predicate(Spec)).
%= Spec = findall(?,0,-)
?- predicate_property(forall(_, _), meta_predicate(Spec)).
%= Spec = forall(0,0)
?- predicate_property(maplist(_, _, _), meta_predicate(Spec)).
%= Spec = maplist(2,?,?)
?- predicate_property(assertz(_), meta_predicate(Spec)).
%= Spec = assertz(:)
?- predicate_property(call(_, _, _), meta_predicate(Spec)).
%= Spec = call(2,?,?)
?- predicate_property(bagof(_, _, _), meta_predicate(Spec)).
%= Spec = bagof(?,^,-)
?- predicate_property(phrase(_, _), meta_predicate(Spec)).
%= Spec = phrase(//,?)
?- predicate_property((_, _), meta_predicate(Spec)).
%= Spec = (0,0)
?- predicate_property(colour(_), meta_predicate(Spec)).
%= false
?- predicate_property(colour(_), file(_F)), atom(_F), predicate_property(colour(_), line_count(L)).
%= L = 8
?- predicate_property(subtract(_, _, _), imported_from(M)).
%= M = lists
?- predicate_property(colour(_), imported_from(M)).
%= false
?- predicate_property(shop:colour(_), imported_from(M)).
%= M = user
?- predicate_property(atom_length(_, _), imported_from(M)).
%= M = system
?- predicate_property(subtract(_, _, _), implementation_module(M)).
%= M = lists
?- predicate_property(colour(_), implementation_module(M)).
%= M = user
?- predicate_property(missing(_), implementation_module(M)).
%= M = user
?- predicate_property(shop:H, number_of_clauses(N)).
%= H = price(_A,_B), N = 1
%~ choicepoint
?- predicate_property(M:price(_, _), number_of_clauses(N)).
%= M = shop, N = 1
%~ choicepoint
?- predicate_property(missing(_), P), P \= implementation_module(_).
%= false
?- predicate_property(missing(_), undefined).
%= false
?- predicate_property(colour(_), undefined).
%= false
?- predicate_property(colour(_), no_such_property).
%= false
?- predicate_property(1, defined).
%= false
?- predicate_property("text", defined).
%= false
?- predicate_property(H, dynamic), H = stock(_, _).
%= H = stock(_A,_B)
%~ choicepoint

flags(Head, Flags) :-
    findall(Flag,
            ( member(Flag, [built_in, defined, discontiguous, dynamic, exported, foreign,
                            interpreted, iso, multifile, static, system, tabled, transparent,
                            visible]),
              predicate_property(Head, Flag)
            ),
            Flags).

?- flags(colour(_), Flags).
%= Flags = [defined,interpreted,static,visible]
?- flags(empty(_), Flags).
%= Flags = [defined,dynamic,interpreted,visible]
?- flags(shared(_), Flags).
%= Flags = [defined,interpreted,multifile,static,visible]
?- flags(scattered(_), Flags).
%= Flags = [defined,discontiguous,interpreted,static,visible]
?- flags(twice(_, _, _, _, _, _, _), Flags).
%= Flags = [defined,interpreted,static,transparent,visible]
?- flags(atom_length(_, _), Flags).
%= Flags = [built_in,defined,foreign,iso,static,visible]
?- flags(succ(_, _), Flags).
%= Flags = [built_in,defined,foreign,static,visible]
?- flags(subtract(_, _, _), Flags).
%= Flags = [defined,interpreted,static,visible]
?- flags(missing, Flags).
%= Flags = []
?- forall(member(_G, [true, !, (a, b), (a ; b), (a -> b), \+ a, call(a), _ is _, _ = _]),
          predicate_property(_G, built_in)).
%= true
?- predicate_property(append(_, _, _), built_in).
%= false

?- current_functor(colour, 2).
%= true
?- setof(A, current_functor(twice, A), As), memberchk(7, As).
%= As = [7]
?- current_functor(colour, 77).
%= false
?- once(current_functor(_N, 7)), atom(_N).
%= true
?- current_functor(1, _).
%! type_error(atom,1)
?- current_functor(colour, a).
%! type_error(integer,a)
?- current_atom(colour).
%= true
?- current_atom(1).
%= false
?- current_atom(_A), _A == scattered, !.
%= true
