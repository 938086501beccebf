% catch/3, throw/1 and cleanup handlers.

digit(1).
digit(2).
digit(3).

reason(Goal) :- setup_call_catcher_cleanup(true, Goal, Reason, print(Reason)).

?- catch(digit(X), _, true).
%= X = 1
%= X = 2
%= X = 3
?- catch(fail, _, true).
%= false
?- catch(throw(ball), B, true).
%= B = ball
?- catch(throw(ball), other, true).
%! throw(ball)
?- catch(catch(throw(a), b, X = inner), a, X = outer).
%= X = outer
?- catch(catch(throw(a), a, throw(b)), B, true).
%= B = b
?- catch((X = 1, throw(ball)), ball, true).
%= true
?- catch((X = 1, throw(f(X, Y))), B, true).
%= B = f(1,_A)
?- catch(throw(f(X, X)), f(a, Y), true).
%= Y = a
?- catch(throw(ball), ball, digit(X)).
%= X = 1
%= X = 2
%= X = 3
?- catch(throw(ball), ball, fail).
%= false
?- catch((digit(X), X > 1, throw(at(X))), at(Y), true).
%= Y = 2
?- catch((digit(X), ( X = 2 -> throw(two) ; true )), two, X = caught).
%= X = 1
%= X = caught
?- catch(digit(X), _, write(caught)), throw(after(X)).
%! throw(after(1))
?- catch(findall(X, (digit(X), throw(X)), _), B, true).
%= B = 1
?- catch(\+ throw(ball), B, true).
%= B = ball
?- catch(atom_length(_, _), error(E, context(Where, _)), true).
%= E = instantiation_error, Where = system:atom_length/2
?- catch(absent(1), error(E, _), true).
%= E = existence_error(procedure,absent/1)
?- catch(_, error(E, _), true).
%= E = instantiation_error
?- catch(1, error(E, _), true).
%= E = type_error(callable,1)
?- catch(throw(ball), ball, _).
%! instantiation_error
?- catch_with_backtrace(throw(ball), B, true).
%= B = ball
?- catch_with_backtrace(throw(ball), other, true).
%! throw(ball)
?- throw(_).
%! instantiation_error
?- throw("text").
%! throw("text")

?- setup_call_cleanup(write(s), write(g), write(c)), write(after).
%> "sgcafter"
%= true
?- setup_call_cleanup(write(s), fail, write(c)).
%> "sc"
%= false
?- setup_call_cleanup(write(s), throw(ball), write(c)).
%> "sc"
%! throw(ball)
?- setup_call_cleanup(fail, write(g), write(c)).
%= false
?- setup_call_cleanup(throw(ball), write(g), write(c)).
%! throw(ball)
?- setup_call_cleanup(digit(X), true, write(X)).
%> "1"
%= X = 1
?- setup_call_cleanup(true, digit(X), write(c)), write(X).
%> "12c3"
%= X = 1
%= X = 2
%= X = 3
?- setup_call_cleanup(true, digit(X), write(c)), write(X), !, write(after).
%> "1cafter"
%= X = 1
?- setup_call_cleanup(true, true, fail).
%= true
?- setup_call_cleanup(true, true, digit(X)).
%= X = 1
?- setup_call_cleanup(true, true, throw(cleanup)).
%! throw(cleanup)
?- setup_call_cleanup(true, fail, throw(cleanup)).
%! throw(cleanup)
?- setup_call_cleanup(true, throw(goal), throw(cleanup)).
%! throw(goal)
?- setup_call_cleanup(true, digit(_), throw(cleanup)), !.
%! throw(cleanup)
?- setup_call_cleanup(true, true, _).
%! instantiation_error
?- setup_call_cleanup(true, true, 1).
%! type_error(callable,1)
?- setup_call_cleanup(_, true, true).
%! instantiation_error
?- setup_call_cleanup(true, _, write(c)).
%> "c"
%! instantiation_error
?- call_cleanup(call_cleanup(digit(X), write(inner)), write(outer)), !.
%> "innerouter"
%= X = 1
?- call_cleanup(digit(X), write(first)), call_cleanup(digit(Y), write(second)), !.
%> "secondfirst"
%= X = 1, Y = 1
?- ( call_cleanup(digit(X), write(c)) -> write(then) ; true ).
%> "cthen"
%= X = 1
?- \+ call_cleanup(digit(_), write(c)).
%> "c"
%= false
?- catch(call_cleanup(throw(ball), write(c)), ball, write(recovery)).
%> "crecovery"
%= true
?- call_cleanup(1, write(c)).
%> "c"
%! type_error(callable,1)
?- reason(true).
%> "exit"
%= true
?- reason(fail).
%> "fail"
%= false
?- reason(digit(X)), !.
%> "!"
%= X = 1
?- reason(throw(ball)).
%> "exception(ball)"
%! throw(ball)
?- reason(digit(_)), throw(ball).
%> "external_exception(ball)"
%! throw(ball)
?- setup_call_catcher_cleanup(true, true, fail, write(c)).
%= true
?- setup_call_catcher_cleanup(true, true, _, _).
%! instantiation_error
