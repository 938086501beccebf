% Answers eight questions about a university whose 4,000 facts are generated at load time.
% Stresses indexing on every argument, joins, negation, setof/3 and recursion over facts.

:- dynamic student/3, lecturer/2, course/4, enrolled/3, requires/2.

% department(Name, Faculty, Building)
department(mathematics, science, north).
department(physics, science, north).
department(chemistry, science, east).
department(biology, science, east).
department(computing, engineering, north).
department(mechanics, engineering, west).
department(history, arts, south).
department(music, arts, west).
department(philosophy, arts, south).
department(law, society, south).
department(economics, society, east).

adjacent(north, east).
adjacent(east, south).
adjacent(south, west).

% Generating the data

hash(Key, Salt, Range, Value) :-
    Value is (Key*Key*31 + Key*Salt*7919 + Salt*Salt*104729) mod 65521 mod Range.

numbered(Prefix, N, Name) :-
    number_codes(N, Codes), atom_codes(Suffix, Codes), atom_concat(Prefix, Suffix, Name).

some_department(Key, Salt, Department) :-
    findall(D, department(D, _, _), Departments),
    hash(Key, Salt, 11, I),
    nth0(I, Departments, Department).

up_to(Max, N) :- numlist(1, Max, Ns), member(N, Ns).

fact(student(S, Department, Year)) :-
    up_to(600, N), numbered(s, N, S),
    some_department(N, 1, Department),
    hash(N, 2, 4, Y), Year is Y+1.
fact(lecturer(L, Department)) :-
    up_to(40, N), numbered(l, N, L),
    some_department(N, 3, Department).
fact(course(C, Department, L, Credits)) :-
    up_to(120, N), numbered(c, N, C),
    some_department(N, 4, Department),
    hash(N, 5, 40, I), J is I+1, numbered(l, J, L),
    hash(N, 6, 3, K), Credits is 5*(K+1).
fact(enrolled(S, C, Mark)) :-
    up_to(600, N), numbered(s, N, S),
    up_to(5, K),
    hash(N, K, 24, I), J is I*5+K, numbered(c, J, C),
    hash(N, J, 70, M), Mark is M+30.
fact(requires(C, Earlier)) :-
    up_to(120, N), N > 10, numbered(c, N, C),
    up_to(2, K),
    hash(N, K, N-1, I), J is I+1, numbered(c, J, Earlier).

populate :- fact(Fact), assertz(Fact), fail.
populate.

:- initialization(populate).

% The questions

near(B, B).
near(A, B) :- adjacent(A, B).
near(A, B) :- adjacent(B, A).

depends(C, D) :- requires(C, D).
depends(C, E) :- requires(C, D), depends(D, E).

mean_mark(C, Mean) :-
    findall(Mark, enrolled(_, C, Mark), Marks),
    Marks = [_|_],
    sum_list(Marks, Sum), length(Marks, N),
    Mean is Sum // N.

question(outside_faculty, S-C) :-
    student(S, Home, _), department(Home, Faculty, _),
    enrolled(S, C, _), course(C, Host, _, _), department(Host, Other, _),
    Faculty \== Other.
question(taught_at_home, S-L) :-
    lecturer(L, D), course(C, _, L, _), enrolled(S, C, _), student(S, D, _).
question(never_failed, S) :-
    student(S, _, _), \+ ( enrolled(S, _, Mark), Mark < 40 ).
question(unprepared, S-C) :-
    student(S, _, 1), enrolled(S, C, _), requires(C, Earlier), \+ enrolled(S, Earlier, _).
question(rivals, S-T) :-
    student(S, computing, Year), enrolled(S, C, Mark), enrolled(T, C, Higher),
    Higher > Mark, student(T, _, Year).
question(long_walk, L-C) :-
    course(C, Host, L, _), lecturer(L, Home),
    department(Host, _, There), department(Home, _, Here), \+ near(Here, There).
question(foundations, C-D) :-
    course(C, _, _, 15), depends(C, D).
question(hard_course, C) :-
    course(C, _, _, _), mean_mark(C, Mean), Mean < 62.

answer_count(Name, Count) :- setof(Row, question(Name, Row), Rows), length(Rows, Count).

run(Counts) :- findall(Count, answer_count(_, Count), Counts).

expected([509, 39, 51, 257, 2214, 1261, 264, 676]).
