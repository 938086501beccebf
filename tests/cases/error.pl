:- use_module(library(error)).
:- multifile error:has_type/2.
error:has_type(even, X) :- integer(X), X mod 2 =:= 0.

verdicts(Type, Verdicts) :-
    Samples = [_, a, [], 0, -1, 1.5, "s", f(_), [a], [97], [a|_], [a|b], true, a-1],
    maplist(verdict(Type), Samples, Verdicts).

verdict(Type, X, Verdict) :-
    catch((must_be(Type, X), Verdict = ok), error(Error, _), shorten(Error, X, Verdict)).

shorten(type_error(Type, Culprit), X, Type) :- Culprit =@= X, !.
shorten(instantiation_error, _, unbound) :- !.
shorten(Error, _, Error).

?- member(Type, [any, atom, atomic, boolean, callable, char, code, chars, codes, text, compound]), verdicts(Type, Verdicts).
%= Type = any, Verdicts = [ok,ok,ok,ok,ok,ok,ok,ok,ok,ok,ok,ok,ok,ok]
%= Type = atom, Verdicts = [unbound,ok,atom,atom,atom,atom,atom,atom,atom,atom,atom,atom,ok,atom]
%= Type = atomic, Verdicts = [unbound,ok,ok,ok,ok,ok,ok,atomic,atomic,atomic,atomic,atomic,ok,atomic]
%= Type = boolean, Verdicts = [unbound,boolean,boolean,boolean,boolean,boolean,boolean,boolean,boolean,boolean,boolean,boolean,ok,boolean]
%= Type = callable, Verdicts = [unbound,ok,callable,callable,callable,callable,callable,ok,ok,ok,ok,ok,ok,ok]
%= Type = char, Verdicts = [unbound,ok,char,char,char,char,char,char,char,char,char,char,char,char]
%= Type = code, Verdicts = [unbound,code,code,ok,code,code,code,code,code,code,code,code,code,code]
%= Type = chars, Verdicts = [unbound,list(char),ok,list(char),list(char),list(char),list(char),list(char),ok,type_error(char,97),unbound,list(char),list(char),list(char)]
%= Type = codes, Verdicts = [unbound,list(code),ok,list(code),list(code),list(code),list(code),list(code),type_error(code,a),ok,unbound,list(code),list(code),list(code)]
%= Type = text, Verdicts = [unbound,ok,ok,text,text,text,ok,unbound,ok,ok,unbound,text,ok,text]
%= Type = compound, Verdicts = [unbound,compound,compound,compound,compound,compound,compound,ok,ok,ok,ok,ok,compound,ok]

?- member(Type, [constant, float, ground, integer, nonneg, positive_integer, negative_integer]), verdicts(Type, Verdicts).
%= Type = constant, Verdicts = [unbound,ok,ok,ok,ok,ok,ok,constant,constant,constant,constant,constant,ok,constant]
%= Type = float, Verdicts = [unbound,float,float,float,float,ok,float,float,float,float,float,float,float,float]
%= Type = ground, Verdicts = [unbound,ok,ok,ok,ok,ok,ok,unbound,ok,ok,unbound,ok,ok,ok]
%= Type = integer, Verdicts = [unbound,integer,integer,ok,ok,integer,integer,integer,integer,integer,integer,integer,integer,integer]
%= Type = nonneg, Verdicts = [unbound,nonneg,nonneg,ok,nonneg,nonneg,nonneg,nonneg,nonneg,nonneg,nonneg,nonneg,nonneg,nonneg]
%= Type = positive_integer, Verdicts = [unbound,positive_integer,positive_integer,positive_integer,positive_integer,positive_integer,positive_integer,positive_integer,positive_integer,positive_integer,positive_integer,positive_integer,positive_integer,positive_integer]
%= Type = negative_integer, Verdicts = [unbound,negative_integer,negative_integer,negative_integer,ok,negative_integer,negative_integer,negative_integer,negative_integer,negative_integer,negative_integer,negative_integer,negative_integer,negative_integer]

?- member(Type, [nonvar, number, pair, proper_list, list, list_or_partial_list, symbol, var]), verdicts(Type, Verdicts).
%= Type = nonvar, Verdicts = [unbound,ok,ok,ok,ok,ok,ok,ok,ok,ok,ok,ok,ok,ok]
%= Type = number, Verdicts = [unbound,number,number,ok,ok,ok,number,number,number,number,number,number,number,number]
%= Type = pair, Verdicts = [unbound,pair,pair,pair,pair,pair,pair,pair,pair,pair,pair,pair,pair,ok]
%= Type = proper_list, Verdicts = [unbound,proper_list,ok,proper_list,proper_list,proper_list,proper_list,proper_list,ok,ok,proper_list,proper_list,proper_list,proper_list]
%= Type = list, Verdicts = [unbound,list,ok,list,list,list,list,list,ok,ok,unbound,list,list,list]
%= Type = list_or_partial_list, Verdicts = [ok,list,ok,list,list,list,list,list,ok,ok,ok,list,list,list]
%= Type = symbol, Verdicts = [unbound,ok,symbol,symbol,symbol,symbol,symbol,symbol,symbol,symbol,symbol,symbol,ok,symbol]
%= Type = var, Verdicts = [ok,uninstantiation_error(a),uninstantiation_error([]),uninstantiation_error(0),uninstantiation_error(-1),uninstantiation_error(1.5),uninstantiation_error("s"),uninstantiation_error(f(_A)),uninstantiation_error([a]),uninstantiation_error([97]),uninstantiation_error([a|_B]),uninstantiation_error([a|b]),uninstantiation_error(true),uninstantiation_error(a-1)]

?- member(Type, [rational, string, stream, encoding, dict, type, acyclic, cyclic]), verdicts(Type, Verdicts).
%= Type = rational, Verdicts = [unbound,rational,rational,ok,ok,rational,rational,unbound,rational,rational,unbound,rational,rational,rational]
%= Type = string, Verdicts = [unbound,string,string,string,string,string,ok,unbound,string,string,unbound,string,string,string]
%= Type = stream, Verdicts = [unbound,stream,stream,stream,stream,stream,stream,unbound,stream,stream,unbound,stream,stream,stream]
%= Type = encoding, Verdicts = [ok,encoding,encoding,encoding,encoding,encoding,encoding,encoding,encoding,encoding,encoding,encoding,encoding,encoding]
%= Type = dict, Verdicts = [unbound,dict,dict,dict,dict,dict,dict,dict,dict,dict,dict,dict,dict,dict]
%= Type = type, Verdicts = [unbound,type,type,type,type,type,type,type,type,type,type,type,type,type]
%= Type = acyclic, Verdicts = [ok,ok,ok,ok,ok,ok,ok,ok,ok,ok,ok,ok,ok,ok]
%= Type = cyclic, Verdicts = [domain_error(cyclic_term,_A),domain_error(cyclic_term,a),domain_error(cyclic_term,[]),domain_error(cyclic_term,0),domain_error(cyclic_term,-1),domain_error(cyclic_term,1.5),domain_error(cyclic_term,"s"),domain_error(cyclic_term,f(_B)),domain_error(cyclic_term,[a]),domain_error(cyclic_term,[97]),domain_error(cyclic_term,[a|_C]),domain_error(cyclic_term,[a|b]),domain_error(cyclic_term,true),domain_error(cyclic_term,a-1)]

?- member(Type, [between(0, 1), between(1.0, 2), between(0, inf), oneof([a]), list(atom)]), verdicts(Type, Verdicts).
%= Type = between(0,1), Verdicts = [unbound,between(0,1),between(0,1),ok,between(0,1),between(0,1),between(0,1),between(0,1),between(0,1),between(0,1),between(0,1),between(0,1),between(0,1),between(0,1)]
%= Type = between(1.0,2), Verdicts = [unbound,between(1.0,2),between(1.0,2),between(1.0,2),between(1.0,2),ok,between(1.0,2),between(1.0,2),between(1.0,2),between(1.0,2),between(1.0,2),between(1.0,2),between(1.0,2),between(1.0,2)]
%= Type = between(0,inf), Verdicts = [unbound,between(0,inf),between(0,inf),ok,between(0,inf),between(0,inf),between(0,inf),between(0,inf),between(0,inf),between(0,inf),between(0,inf),between(0,inf),between(0,inf),between(0,inf)]
%= Type = oneof([a]), Verdicts = [unbound,ok,oneof([a]),oneof([a]),oneof([a]),oneof([a]),oneof([a]),unbound,oneof([a]),oneof([a]),unbound,oneof([a]),oneof([a]),oneof([a])]
%= Type = list(atom), Verdicts = [unbound,list(atom),ok,list(atom),list(atom),list(atom),list(atom),list(atom),ok,type_error(atom,97),unbound,list(atom),list(atom),list(atom)]

?- member(Type, [list_or_partial_list(atom), compound(f(any)), (atom;float), (atom,char), \atom]), verdicts(Type, Verdicts).
%= Type = list_or_partial_list(atom), Verdicts = [ok,list_or_partial_list(atom),ok,list_or_partial_list(atom),list_or_partial_list(atom),list_or_partial_list(atom),list_or_partial_list(atom),list_or_partial_list(atom),ok,list_or_partial_list(atom),ok,list_or_partial_list(atom),list_or_partial_list(atom),list_or_partial_list(atom)]
%= Type = compound(f(any)), Verdicts = [unbound,compound(f(any)),compound(f(any)),compound(f(any)),compound(f(any)),compound(f(any)),compound(f(any)),ok,compound(f(any)),compound(f(any)),compound(f(any)),compound(f(any)),compound(f(any)),compound(f(any))]
%= Type = (atom;float), Verdicts = [unbound,ok,(atom;float),(atom;float),(atom;float),ok,(atom;float),(atom;float),(atom;float),(atom;float),(atom;float),(atom;float),ok,(atom;float)]
%= Type = (atom,char), Verdicts = [unbound,ok,(atom,char),(atom,char),(atom,char),(atom,char),(atom,char),(atom,char),(atom,char),(atom,char),(atom,char),(atom,char),(atom,char),(atom,char)]
%= Type = \atom, Verdicts = [ok,\atom,ok,ok,ok,ok,ok,ok,ok,ok,ok,ok,\atom,ok]

?- must_be(even, 2).
%= true

?- must_be(even, 3).
%! type_error(even,3)

?- must_be(list(even), [2, 3]).
%! type_error(even,3)

?- must_be(foo, a).
%! existence_error(type,foo)

?- must_be(_, a).
%! instantiation_error

?- must_be(list(foo), [a]).
%! existence_error(type,foo)

?- is_of_type(list(atom), [a]).
%= true

?- is_of_type(atom, 1).
%= false

?- is_of_type(foo, a).
%= false

?- is_of_type(_, a).
%! instantiation_error

?- current_type(atom, X, Test).
%= Test = atom(X)

?- current_type(foo, _, _).
%= false

?- type_error(a, b).
%! type_error(a,b)

?- domain_error(a, b).
%! domain_error(a,b)

?- existence_error(a, b).
%! existence_error(a,b)

?- existence_error(a, b, c).
%! existence_error(a,b,c)

?- permission_error(a, b, c).
%! permission_error(a,b,c)

?- instantiation_error(a).
%! instantiation_error

?- uninstantiation_error(a).
%! uninstantiation_error(a)

?- representation_error(a).
%! representation_error(a)

?- resource_error(a).
%! resource_error

?- syntax_error(a).
%! syntax_error

?- catch(must_be(atom, 1), Ball, true).
%= Ball = error(type_error(atom,1),_A)
