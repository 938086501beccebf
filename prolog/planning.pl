:- module(planning,
          [ htn_plan/3, pddl_plan/3, pddl_plan/4, plan/3, plan/4, validate_plan/4, why_no_plan/3
          ]).

% Planning with the actions and methods of the calling module:
%
%     action(Name, Conditions, AddList, DeleteList).
%     action(Name, Conditions, AddList, DeleteList, Cost).
%     method(Task, Conditions, Subtasks).
%
% A state is a list of ground facts. See docs/planning.md; the planners are in pylog/planning.

:- meta_predicate
    plan(:, +, -),
    htn_plan(:, +, -).

%!  plan(:State, +Goals, -Plan) is semidet.
%   Plan is a list of actions that leads from State to one in which all the Goals hold.
%
%       ?- plan([on(a,b), clear(a), ontable(b), handempty], [holding(a)], Plan).
%       Plan = [unstack(a,b)].
plan(State, Goals, Plan) :- plan(State, Goals, Plan, []).

%!  htn_plan(:State, +Tasks, -Plan) is semidet.
%   Plan is a list of actions that carries out the Tasks, in order, as the methods allow.
htn_plan(State, Tasks, Plan) :- plan(State, [], Plan, [tasks(Tasks)]).

%!  pddl_plan(+DomainFile, +ProblemFile, -Plan) is semidet.
%   Plan is a list of actions that solves a problem in PDDL or HDDL.
pddl_plan(Domain, Problem, Plan) :- pddl_plan(Domain, Problem, Plan, []).
