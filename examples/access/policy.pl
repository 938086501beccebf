% Who may do what to a document.
%
% From the data files: member_of(User, Team) and document(Document, Owner, Team, Level).
% From the request:    caller(User) and second_factor.

:- dynamic caller/1, second_factor/0.

%!  decision(+Action, +Document, -Allowed, -Reason) is det.
%   A denial beats any grant, and whatever is not granted is refused.

decision(_, Document, @(false), Reason) :- denied(Document, Reason), !.
decision(Action, Document, @(true), Reason) :- granted(Action, Document, Reason), !.
decision(_, _, @(false), no_grant).

denied(Document, second_factor_needed) :-
    document(Document, _, _, secret),
    \+ second_factor.

granted(Action, Document, owner) :-
    caller(User),
    document(Document, User, _, _),
    memberchk(Action, [read, write, delete]).
granted(read, Document, team(Team)) :-
    caller(User),
    document(Document, _, Team, _),
    member_of(User, Team).
granted(read, Document, public) :-
    document(Document, _, _, public).
