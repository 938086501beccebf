:- module(simplex,
          [ gen_state/1, constraint/3, constraint/4, maximize/3, minimize/3, objective/2,
            variable_value/3
          ]).

% Linear and integer programs, solved by library(clpq). A variable is any ground term, and is at
% least 0. A state is program(Constraints) until it is solved, and then solution(Value, Pairs).

:- use_module(library(clpq), ['{}'/1, bb_inf/4, inf/4]).

%!  gen_state(-State) is det.
%   State has no constraints.
gen_state(program([])).

%!  constraint(+Constraint, +State0, -State) is det.
%!  constraint(+Name, +Constraint, +State0, -State) is det.
%   Add `integral(Variable)`, or a sum compared with a number by `=`, `=<` or `>=`. A sum is a list
%   of `Number*Variable` or `Variable`.
constraint(Constraint, program(Constraints), program([Constraint|Constraints])) :-
    must_be(ground, Constraint),
    (   ( Constraint = integral(_) ; comparison(Constraint, _, _, _) )
    ->  true
    ;   domain_error(linear_constraint, Constraint)
    ).

constraint(_, Constraint, State0, State) :- constraint(Constraint, State0, State).

comparison(Constraint, Relation, Sum, Bound) :-
    Constraint =.. [Relation, Sum, Bound],
    memberchk(Relation, [=, =<, >=]),
    is_list(Sum).

%!  maximize(+Sum, +State0, -Solution) is semidet.
%!  minimize(+Sum, +State0, -Solution) is semidet.
%   Solve for the best value of Sum. Fails if there is no solution, or no best one.
maximize(Sum, State, Solution) :- solve(-1, Sum, State, Solution).

minimize(Sum, State, Solution) :- solve(1, Sum, State, Solution).

solve(Sign, Sum, program(Constraints), Solution) :-
    must_be(list(ground), Sum),
    findall(Name, name_in([Sum = 0|Constraints], Name), Names0),
    sort(Names0, Names),
    findall(Found, optimum(Sign, Sum, Constraints, Names, Found), [Solution]).

name_in(Constraints, Name) :-
    member(Constraint, Constraints),
    (   Constraint = integral(Name)
    ;   comparison(Constraint, _, Sum, _),
        member(Product, Sum),
        factors(Product, _, Name)
    ).

factors(Product, Factor, Name) :- ( Product = Factor*Name -> true ; Factor-Name = 1-Product ).

optimum(Sign, Sum, Constraints, Names, solution(Value, Pairs)) :-
    pairs_keys_values(Named, Names, Variables),
    list_to_assoc(Named, Table),
    maplist(nonnegative, Variables),
    foldl(post(Table), Constraints, Integers, []),
    foldl(add(Table), Sum, 0, Objective),
    bb_inf(Integers, Sign * Objective, _, Wholes),
    Integers = Wholes,
    inf(Sign * Objective, Least, Variables, Values),
    Value is Sign * Least,
    pairs_keys_values(Pairs, Names, Values).

nonnegative(Variable) :- {Variable >= 0}.

post(Table, Constraint, Integers, Rest) :-
    (   Constraint = integral(Name)
    ->  get_assoc(Name, Table, Variable),
        Integers = [Variable|Rest]
    ;   comparison(Constraint, Relation, Sum, Bound),
        foldl(add(Table), Sum, 0, Left),
        Linear =.. [Relation, Left, Bound],
        {Linear},
        Integers = Rest
    ).

add(Table, Product, Sum, Sum + Factor * Variable) :-
    factors(Product, Factor, Name),
    get_assoc(Name, Table, Variable).

%!  objective(+Solution, -Value) is det.
%   Value is the best value that was found.
objective(solution(Value, _), Value).

%!  variable_value(+Solution, +Variable, -Value) is det.
%   Variable has this Value in Solution.
variable_value(solution(_, Pairs), Name, Value) :-
    ( memberchk(Name-Found, Pairs) -> Value = Found ; Value = 0 ).
