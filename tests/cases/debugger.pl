?- catch(spy(_), error(E, _), true).
%= E = instantiation_error
?- catch(spy(no_such/1), error(E, _), true).
%= E = existence_error(procedure,no_such/1)
?- catch(leash(foo), error(E, _), true).
%= E = type_error('+|-|?(Flag)',foo)
?- catch(leash(_), error(E, _), true).
%= E = instantiation_error
?- catch(visible(+foo), error(E, _), true).
%= E = domain_error(port_name,foo)
?- catch(nospy(_), error(E, _), true).
%= E = instantiation_error
?- notrace, \+ tracing.
%= true
?- nospyall.
%= true
