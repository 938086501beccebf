% Prolog flags.

?- current_prolog_flag(bounded, X).
%= X = false
?- current_prolog_flag(max_integer, X).
%= false
?- current_prolog_flag(min_tagged_integer, X).
%= X = -72057594037927936
?- current_prolog_flag(double_quotes, X).
%= X = string
?- current_prolog_flag(dialect, X), current_prolog_flag(version_data, V).
%= X = swi, V = swi(9,2,9,[])
?- current_prolog_flag(F, toward_zero).
%= F = integer_rounding_function
%~ choicepoint
?- current_prolog_flag(no_such_flag, _).
%= false
?- current_prolog_flag(1, _).
%! type_error(atom,1)
?- current_prolog_flag(pid, _P), integer(_P).
%= true
?- set_prolog_flag(bounded, true).
%! permission_error(modify,flag,bounded)
?- set_prolog_flag(pid, 1).
%! permission_error(modify,flag,pid)
?- set_prolog_flag(_, x).
%! instantiation_error
?- set_prolog_flag(1, x).
%! type_error(atom,1)
?- set_prolog_flag(iso, _).
%! instantiation_error
?- set_prolog_flag(iso, x).
%! type_error(bool,x)
?- set_prolog_flag(unknown, x).
%! domain_error(unknown,x)
?- set_prolog_flag(double_quotes, x).
%! domain_error(double_quotes,x)
?- set_prolog_flag(double_quotes, 1).
%! type_error(atom,1)
?- set_prolog_flag(float_overflow, x).
%! domain_error(flag_value,x)
?- set_prolog_flag(stack_limit, x).
%! type_error(integer,x)
?- set_prolog_flag(gc, off), current_prolog_flag(gc, X), set_prolog_flag(gc, true).
%= X = false
?- set_prolog_flag(mine, 1), current_prolog_flag(mine, X).
%= X = 1
?- set_prolog_flag(mine, a).
%! type_error(integer,a)
?- create_prolog_flag(shape, f(x), []), set_prolog_flag(shape, 3), current_prolog_flag(shape, X).
%= X = 3
?- create_prolog_flag(shape, g, [keep(true)]), current_prolog_flag(shape, X).
%= X = 3
?- create_prolog_flag(ratio, 1, [type(float)]), current_prolog_flag(ratio, X).
%= X = 1.0
?- create_prolog_flag(fixed, a, [access(read_only)]), set_prolog_flag(fixed, b).
%! permission_error(modify,flag,fixed)
?- create_prolog_flag(bad, _, []).
%! instantiation_error
?- create_prolog_flag(bad, f(_), []).
%! instantiation_error
?- create_prolog_flag(bad, 1, [type(atom)]).
%! type_error(atom,1)
?- create_prolog_flag(bad, 1, [type(other)]).
%! domain_error(prolog_flag_type,other)
?- create_prolog_flag(bad, 1, [access(other)]).
%! domain_error(prolog_flag_access,other)
?- set_prolog_flag(lax:unknown, fail), \+ lax:undefined_here, current_prolog_flag(unknown, X).
%= X = error

:- set_prolog_flag(double_quotes, codes).
text("ab").
:- set_prolog_flag(double_quotes, chars).
text("ab").
:- set_prolog_flag(double_quotes, atom).
text("ab").
:- set_prolog_flag(double_quotes, string).
text("ab").
:- set_prolog_flag(character_escapes, false).
text('a\n').
:- set_prolog_flag(character_escapes, true).
:- set_prolog_flag(optimise, true).

?- text(X).
%= X = [97,98]
%= X = [a,b]
%= X = ab
%= X = "ab"
%= X = 'a\\n'
?- current_prolog_flag(optimise, X).
%= X = false

?- set_prolog_flag(var_prefix, true), term_to_atom(T, 'f(Abc)'), set_prolog_flag(var_prefix, false).
%= T = f('Abc')
?- current_prolog_flag(stack_limit, _Old), set_prolog_flag(stack_limit, 20 000 000),
   catch(( numlist(1, 5 000 000, _), R = fits ), error(resource_error(_), _), R = refused),
   set_prolog_flag(stack_limit, _Old).
%= R = refused
