:- module(files_ex,
          [ copy_file/2, delete_directory_and_contents/1, delete_directory_contents/1,
            directory_file_path/3, directory_member/3, ensure_directory/1, make_directory_path/1
          ]).

% Paths and whole directories. copy_file/2 and delete_directory_and_contents/1 are in
% builtins/library/filesex.py.

%!  directory_file_path(?Directory, ?File, ?Path) is semidet.
%   Path is File in Directory. Either Path or both the others must be given.
%
%       ?- directory_file_path(data, 'input.txt', Path).
directory_file_path(Directory, File, Path) :-
    (   nonvar(Directory), nonvar(File)
    ->  (   ( is_absolute_file_name(File) ; Directory == '.' ; Directory == '' )
        ->  Path = File
        ;   with_slash(Directory, Prefix),
            atom_concat(Prefix, File, Path)
        )
    ;   nonvar(Directory), nonvar(Path)
    ->  with_slash(Directory, Prefix),
        atom_concat(Prefix, File, Path)
    ;   file_directory_name(Path, Directory),
        file_base_name(Path, File)
    ).

with_slash(Directory, Prefix) :-
    (   sub_atom(Directory, _, 1, 0, /) -> Prefix = Directory ; atom_concat(Directory, /, Prefix) ).

%!  directory_member(+Directory, -Path, +Options) is nondet.
%   Path is in Directory. The options are `recursive(true)`, `extensions(List)`, `hidden(false)`,
%   and `matches(Pattern)`, `exclude(Pattern)` and `exclude_directory(Pattern)` with wildcards.
directory_member(Directory, Path, Options) :-
    directory_files(Directory, Names),
    member(Name, Names),
    Name \== '.', Name \== '..',
    \+ ( option(hidden(false), Options), sub_atom(Name, 0, 1, _, '.') ),
    directory_file_path(Directory, Name, Entry),
    (   \+ ( member(Option, Options), rules_out(Option, Name) ),
        Path = Entry
    ;   option(recursive(true), Options),
        exists_directory(Entry),
        \+ ( option(exclude_directory(Pattern), Options), wildcard_match(Pattern, Name) ),
        \+ encloses(Entry, Directory),
        directory_member(Entry, Path, Options)
    ).

rules_out(extensions(Allowed), Name) :-
    file_name_extension(_, Extension, Name),
    \+ memberchk(Extension, Allowed).
rules_out(matches(Pattern), Name) :- \+ wildcard_match(Pattern, Name).
rules_out(exclude(Pattern), Name) :- wildcard_match(Pattern, Name).

% A link may lead back to a directory that is being searched.
encloses(Entry, Directory) :-
    (   same_file(Entry, Directory)
    ->  true
    ;   file_directory_name(Directory, Parent),
        Parent \== Directory,
        encloses(Entry, Parent)
    ).

%!  ensure_directory(+Directory) is det.
%   Makes Directory unless it exists.
ensure_directory(Directory) :-
    (   exists_directory(Directory) -> true ; make_directory(Directory) ).

%!  make_directory_path(+Directory) is det.
%   Makes Directory and any missing directories above it.
make_directory_path(Directory) :-
    file_directory_name(Directory, Parent),
    (   ( exists_directory(Parent) ; Parent == Directory ) -> true ; make_directory_path(Parent) ),
    ensure_directory(Directory).

%!  delete_directory_contents(+Directory) is det.
%   Removes everything in Directory.
delete_directory_contents(Directory) :-
    forall(directory_member(Directory, Path, []), delete_directory_and_contents(Path)).
