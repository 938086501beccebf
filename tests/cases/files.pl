touch(File) :- open(File, write, S), write(S, abc), close(S).

% Files and directories.

?- touch(a), exists_file(a), \+ exists_directory(a), size_file("a", Size), time_file(a, _T), float(_T).
%= Size = 3

?- rename_file(a, b), \+ exists_file(a), delete_file(b), \+ exists_file(b).
%= true

?- make_directory(d), exists_directory(d), \+ exists_file(d), touch('d/x.pl'), touch('d/y.txt'),
   directory_files(d, _Names), msort(_Names, Names).
%= Names = ['.',..,'x.pl','y.txt']

?- same_file('d/x.pl', './d/x.pl'), same_file(no, no), \+ same_file('d/x.pl', 'd/y.txt').
%= true

?- include(access_file(missing), [read, write, append, exist, execute, none], Modes).
%= Modes = [write,append,none]

?- include(access_file('d/x.pl'), [read, write, exist, execute], Modes).
%= Modes = [read,write,exist]

?- expand_file_name('d/*', A), expand_file_name('d/{x,z}.p?', B), expand_file_name(no, C), expand_file_name('no*', D).
%= A = ['d/x.pl','d/y.txt'], B = ['d/x.pl'], C = [no], D = []

?- working_directory(_Old, d), exists_file('x.pl'), working_directory(_New, _Old), atom_concat(_Old, Step, _New).
%= Step = 'd/'

?- make_directory(e), delete_directory(e), \+ exists_directory(e).
%= true

?- exists_file(_).
%! instantiation_error

?- exists_directory(1).
%! type_error(text,1)

?- delete_file(missing).
%! existence_error(file,missing)

?- delete_file(d).
%! permission_error(delete,file,d)

?- rename_file(missing, b).
%! existence_error(file,missing)

?- size_file(missing, _).
%! existence_error(file,missing)

?- time_file(missing, _).
%! existence_error(file,missing)

?- make_directory(d).
%! existence_error(directory,d)

?- make_directory('no/x').
%! existence_error(directory,'no/x')

?- delete_directory(d).
%! permission_error(delete,directory,d)

?- delete_directory(missing).
%! existence_error(directory,missing)

?- directory_files(missing, _).
%! existence_error(file,missing)

?- directory_files('d/x.pl', _).
%! existence_error(directory,'d/x.pl')

?- working_directory(_, missing).
%! existence_error(directory,missing)

?- working_directory(_, _).
%! instantiation_error

?- access_file(a, foo).
%! domain_error(io_mode,foo)

?- same_file(_, a).
%! instantiation_error

?- expand_file_name('$NO_SUCH_VARIABLE/x', _).
%! existence_error(variable,'NO_SUCH_VARIABLE')

% Names.

?- maplist(file_base_name, ['a/b/', /, '', a, "a/b.c", 'a//'], Names).
%= Names = [b,/,'',a,'b.c',a]

?- maplist(file_directory_name, ['a/b/', /, '', a, "/a", 'a//b', '/a/'], Names).
%= Names = [a,/,'.','.',/,a,/]

?- maplist(file_name_extension, Bases, Extensions, ['a.b/c.d.e', 'a.b/c', '.x', 'a.']).
%= Bases = ['a.b/c.d','a.b/c','',a], Extensions = [e,'',x,'']

?- maplist(file_name_extension, [a, 'a.pl', a, a], [pl, pl, '.pl', ''], Names).
%= Names = ['a.pl','a.pl','a.pl',a]

?- file_name_extension(Base, '.pl', 'a.pl').
%= Base = a

?- file_name_extension(_, pl, a).
%= false

?- file_name_extension(a, _, _).
%! instantiation_error

?- include(is_absolute_file_name, ['/a', a, './a', "/b"], Names).
%= Names = ['/a',"/b"]

?- prolog_to_os_filename('a/b', Native), prolog_to_os_filename(Portable, Native).
%= Native = 'a/b', Portable = 'a/b'

?- file_base_name(_, _).
%! instantiation_error

?- file_directory_name(f(x), _).
%! type_error(text,f(x))

?- is_absolute_file_name(f(x)).
%! type_error(text,f(x))

% Temporary files.

?- tmp_file(a, _A), tmp_file(a, _B), _A \== _B, \+ exists_file(_A).
%= true

?- tmp_file_stream(text, _File, S), write(S, ab), close(S), size_file(_File, Size).
%= S = <stream>, Size = 2

?- tmp_file_stream(_File, S, [extension(pl)]), close(S), file_name_extension(_, Extension, _File).
%= S = <stream>, Extension = pl

?- tmp_file(_, _).
%! instantiation_error

% The environment and the shell.

?- setenv('CASE_VARIABLE', 1), getenv('CASE_VARIABLE', X), expand_file_name('$CASE_VARIABLE/x', Names),
   unsetenv('CASE_VARIABLE'), \+ getenv('CASE_VARIABLE', _).
%= X = '1', Names = ['1/x']

?- getenv(_, _).
%! instantiation_error

?- setenv(a, f(x)).
%! type_error(text,f(x))

?- setenv('a=b', c).
%! system_error

?- unsetenv(_).
%! instantiation_error

?- shell('exit 3', Status).
%= Status = 3

?- shell('exit 3').
%= false

?- shell('echo a > made'), size_file(made, Size).
%= Size = 2

?- shell(_).
%! instantiation_error
