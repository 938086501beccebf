:- module(make, [make/0]).

%!  make is det.
%   Loads again each file that has changed since it was loaded.
make :-
    forall(( source_file_property(File, modified(Loaded)),
             exists_file(File),
             time_file(File, Changed),
             Changed > Loaded
           ),
           load_files(user:File, [imports([])])).
