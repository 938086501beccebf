?- wildcard_match("a{b,c*}[x-z]?", acddyq).
%= true

?- wildcard_match("*.pl", 'a/b.pl').
%= true

?- wildcard_match("*.pl", apl).
%= false

?- wildcard_match("{a,{b,c}}", c).
%= true

?- wildcard_match("a,b}", 'a,b}').
%= true

?- wildcard_match("\\*", *).
%= true

?- wildcard_match("\\*", a).
%= false

?- wildcard_match("a\\", 'a\\').
%= true

?- wildcard_match("[^a]", b).
%= false

?- wildcard_match("[a-]", -).
%= true

?- wildcard_match("[]", '').
%= false

?- wildcard_match("[\\]]", ']').
%= true

?- wildcard_match("[z-a]", b).
%= false

?- wildcard_match("[a", a).
%! syntax_error

?- wildcard_match("{a", a).
%! syntax_error

?- wildcard_match(_, a).
%! instantiation_error

?- wildcard_match("A*c", abC, [case_sensitive(false)]).
%= true

?- wildcard_match("A*", ab, []).
%= false

?- wildcard_match("A", a, [case_sensitive(x)]).
%! type_error(bool,x)

?- wildcard_match("A", a, foo).
%! type_error(list,foo)
