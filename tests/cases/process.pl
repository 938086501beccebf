?- process_create(path(echo), [a, "b c", 1], [stdout(pipe(_O))]), read_string(_O, _, S), close(_O).
%= S = "a b c 1\n"
?- process_create(path(cat), [], [stdin(pipe(_I)), stdout(pipe(_O)), process(_P)]), write(_I, hi), close(_I), read_string(_O, _, S), close(_O), process_wait(_P, Status).
%= S = "hi", Status = exit(0)
?- process_create(path(sh), ['-c', 'exit 3'], [process(_P)]), process_wait(_P, Status, []).
%= Status = exit(3)
?- catch(process_create(path(sh), ['-c', 'exit 3'], []), error(process_error(_, Status), _), true).
%= Status = exit(3)
?- process_create(path(sh), ['-c', 'echo $A; pwd; echo e >&2'], [environment(['A'=b]), cwd(/), stdout(pipe(_O)), stderr(null)]), read_string(_O, _, S), close(_O).
%= S = "b\n/\n"
?- process_create(path(sleep), [5], [process(_P)]), process_wait(_P, A, [timeout(0)]), process_kill(_P), process_wait(_P, B).
%= A = timeout, B = killed(15)
?- process_create(path(sleep), [5], [process(_P)]), process_kill(_P, kill), process_wait(_P, B).
%= B = killed(9)
?- process_create(path(echo), [file('a.txt'), [a, b]], [stdout(pipe(_O))]), read_string(_O, _, S), close(_O).
%= S = "a.txt ab\n"
?- process_create(path(no_such_program), [], []).
%! existence_error(source_sink,path(no_such_program))
?- process_create(path(echo), [], [stdout(elsewhere)]).
%! domain_error(process_stream,elsewhere)
?- process_wait(a, _).
%! type_error(integer,a)
?- process_wait(_, _, []).
%! instantiation_error
?- process_kill(a).
%! type_error(integer,a)
?- process_kill(a, term).
%! type_error(integer,a)
