:- module(transactions, [transaction/1, transaction/3, snapshot/1]).

% Changes to dynamic predicates that can be taken back: builtins/library/transactions.py.

:- meta_predicate transaction(0, 0, +).

%!  transaction(:Goal, :Check, +Mutex) is semidet.
%   As transaction/1, but keep the changes only if Check succeeds after Goal.
transaction(Goal, Check, _) :- transaction(( once(Goal), Check )).
