put(File, Text) :- open(File, write, Out), write(Out, Text), close(Out).
members(Options, Paths) :- findall(P, directory_member(top, P, Options), Ps), msort(Ps, Paths).

?- directory_file_path('a/', b, P), directory_file_path(a, '/b', Q), directory_file_path('.', b, R).
%= P = 'a/b', Q = '/b', R = b
?- directory_file_path(D, F, '/a/b/c.pl'), directory_file_path('/a', G, '/a/b/c').
%= D = '/a/b', F = 'c.pl', G = 'b/c'
?- directory_file_path(_, _, _).
%! instantiation_error
?- make_directory_path('top/a/b'), ensure_directory('top/a'), put('top/x.pl', x), put('top/.h', h).
%= true
?- copy_file('top/x.pl', 'top/a'), copy_file('top/x.pl', 'top/y.txt'), read_file_to_string('top/a/x.pl', S, []).
%= S = "x"
?- copy_file(none, z).
%! existence_error(source_sink,none)
?- members([], L).
%= L = ['top/.h','top/a','top/x.pl','top/y.txt']
?- members([recursive(true), extensions([pl])], L).
%= L = ['top/a/x.pl','top/x.pl']
?- members([hidden(false), exclude('*.txt')], L), members([matches('y*')], M).
%= L = ['top/a','top/x.pl'], M = ['top/y.txt']
?- members([recursive(true), exclude_directory(a), extensions([pl])], L).
%= L = ['top/x.pl']
?- delete_directory_contents('top/a'), members([recursive(true)], L).
%= L = ['top/.h','top/a','top/x.pl','top/y.txt']
?- delete_directory_and_contents(top), exists_directory(top).
%= false

% make/0 loads what has changed.

?- put('v.pl', 'v(1).\n'), consult(v), v(X).
%= X = 1
?- sleep(1), put('v.pl', 'v(3).\n'), make, v(X).
%= X = 3
