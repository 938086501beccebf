:- multifile prolog:debug_print_hook/3.
prolog:debug_print_hook(Topic, Format, Args) :- Topic \= shown(_), print(Topic-Format-Args).

?- debugging(a).
%= false
?- debug(a, 'x ~w', [1]).
%= true
?- debug(a), debugging(a).
%= true
?- debug(a, 'x ~w', [1]).
%> "a-'x ~w'-(user:[1])"
%= true
?- debugging(a, B).
%= B = true
?- nodebug(a), debugging(a, B).
%= B = false
?- debug(a, 'x', []).
%= true
?- debug(t(_)), debugging(t(1)), debug(t(2), y, []).
%> "t(2)-y-(user:[])"
%= true
?- debug(t(1)), nodebug(t(_)), findall(X-B, debugging(t(X), B), L).
%= L = [1-false]
?- nodebug(never), debugging(never, B).
%= B = false
?- debug(b), debug(_, z, []).
%> "b-z-(user:[])"
%= true
?- debugging(X).
%= X = b
?- nodebug(_), debugging(_).
%= false
?- debug(_), debugging(a), nodebug(_).
%= true
?- debug(c > user_output), debugging(c).
%= true
?- nodebug(c > user_output), debugging(c).
%= false
?- list_debug_topics.
%= true
?- list_debug_topics([active(true)]).
%= true
?- debug_message_context(+time).
%= true
?- debug_message_context(-time).
%= true
?- debug_message_context(foo).
%= false
?- assertion(true).
%= true
?- assertion(member(X, [1,2])).
%= true
?- assertion(1 > 2).
%! assertion_error(fail,user:(1>2))
?- assertion(throw(oops)).
%! assertion_error(oops,user:throw(oops))
?- assertion(throw(time_limit_exceeded)).
%! throw(time_limit_exceeded)
?- assertz((prolog:assertion_failed(Why, G) :- print(Why-G))), assertion(fail), assertion(throw(x)).
%> "fail-(user:fail)x-(user:throw(x))"
%= true
?- retractall(prolog:assertion_failed(_, _)), catch(assertion(_ is foo), error(assertion_error(error(E, _), _), _), true).
%= E = type_error(evaluable,foo/0)
?- debug(shown(1) > user_output), debug(shown(1), 'a~w~nb', [1]).
%> "% a1\nb\n"
%= true
?- debug(shown(2) > 'log.txt'), debug(shown(2), 'a~w', x), read_file_to_string('log.txt', S, []).
%= S = "% ax\n"
