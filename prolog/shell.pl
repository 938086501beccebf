:- module(shell, [cd/1, ls/0, ls/1, pwd/0]).

% Moving between folders at the toplevel.

%!  cd(+Folder) is det.
%   Make Folder the working directory.
cd(Folder) :-
    (   expand_file_name(Folder, [Expanded])
    ->  working_directory(_, Expanded)
    ;   existence_error(directory, Folder)
    ).

%!  pwd is det.
%   Print the working directory.
pwd :- working_directory(Folder, Folder), writeln(Folder).

%!  ls is det.
%!  ls(+Pattern) is det.
%   Print the files in a folder, by default the working directory, or those that match Pattern.
ls :- ls('.').

ls(Pattern) :-
    ( exists_directory(Pattern) -> directory_file_path(Pattern, *, All) ; All = Pattern ),
    expand_file_name(All, Paths),
    forall(member(Path, Paths),
           (   exists_directory(Path)
           ->  format('~w/~n', [Path])
           ;   exists_file(Path)
           ->  writeln(Path)
           ;   existence_error(file, Path)
           )).
