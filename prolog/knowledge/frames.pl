% Inheritance by Touretzky's inferential distance: of the classes that fill a slot, one is
% overridden by any other that lies below it, however many links away. Of those that are left, the
% first in breadth-first order wins. Defaults count only if no class states or computes a value.

frame(Frame) :-
    (   nonvar(Frame)
    ->  true
    ;   distinct(Frame, ( mentioned(Frame), ground(Frame) ))
    ).

mentioned(Frame) :- user:is_a(A, B), member(Frame, [A, B]).
mentioned(Frame) :- user:part_of(A, B), member(Frame, [A, B]).
mentioned(Frame) :- user:slot(Frame, _, _).
mentioned(Frame) :- user:default_slot(Frame, _, _).
mentioned(Frame) :- user:required_slot(Frame, _).
mentioned(Frame) :- clause(user:computed_slot(Frame, _, _, _), _).

some_member(X, Xs) :-
    ( ground(X) -> memberchk(X, Xs) ; member(X, Xs) ).

lineage(Frame, Classes) :- reachable_by(superclass, Frame, Classes).
descendants(Class, Frames) :- reachable_by(subclass, Class, Frames).

superclass(Frame, Class) :- user:is_a(Frame, Class).
subclass(Class, Frame) :- user:is_a(Frame, Class).
own_part(Whole, Part) :- lineage(Whole, Classes), member(Class, Classes), user:part_of(Part, Class).

% The start and all that Step leads to, each once, nearest first. The list is its own queue.
reachable_by(Step, Start, [Start|Rest]) :-
    list_to_assoc([Start-seen], Seen),
    visit([Start|Rest], Rest, Step, Seen).

visit(Queue, End, Step, Seen0) :-
    (   Queue == End
    ->  End = []
    ;   Queue = [Node|Later],
        findall(Next, call(Step, Node, Next), Nexts),
        foldl(enqueue, Nexts, End-Seen0, End1-Seen),
        visit(Later, End1, Step, Seen)
    ).

enqueue(Node, End0-Seen0, End-Seen) :-
    (   get_assoc(Node, Seen0, _)
    ->  End = End0, Seen = Seen0
    ;   End0 = [Node|End], put_assoc(Node, Seen0, seen, Seen)
    ).

frame_slot(Frame, Slot, Classes) :-
    frame(Frame),
    lineage(Frame, Classes),
    (   nonvar(Slot)
    ->  true
    ;   distinct(Slot, ( member(Class, Classes), names_slot(Class, Slot) ))
    ).

names_slot(Class, Slot) :- user:slot(Class, Slot, _).
names_slot(Class, Slot) :- clause(user:computed_slot(Class, Slot, _, _), _).
names_slot(Class, Slot) :- user:default_slot(Class, Slot, _).

nearest_fillers(Frame, Classes, Slot, Pairs) :-
    (   fillers(stated, Frame, Classes, Slot, Pairs0), Pairs0 \== []
    ->  Pairs = Pairs0
    ;   fillers(default, Frame, Classes, Slot, Pairs)
    ).

% Class-Values for each class that fills the slot, and is not overridden.
fillers(Kind, Frame, Classes, Slot, Pairs) :-
    (   Classes = [Own|_], filled(Kind, Frame, Slot, Own, Values)
    ->  Pairs = [Own-Values]
    ;   Classes = [_|Above],
        findall(C-Vs, ( member(C, Above), filled(Kind, Frame, Slot, C, Vs) ), All),
        foldl(override, All, All, Pairs)
    ).

filled(Kind, Frame, Slot, Class, Values) :-
    findall(Value, filler(Kind, Frame, Class, Slot, Value), Found),
    Found \== [],
    list_to_set(Found, Values).

filler(stated, _, Class, Slot, Value) :- user:slot(Class, Slot, Value).
filler(stated, Frame, Class, Slot, Value) :- user:computed_slot(Class, Slot, Frame, Value).
filler(default, _, Class, Slot, Value) :- user:default_slot(Class, Slot, Value).

% A class that is already overridden overrides nothing more, so one member of a cycle is left.
override(Class-_, Pairs0, Pairs) :-
    (   Pairs0 = [_, _|_], memberchk(Class-_, Pairs0)
    ->  lineage(Class, [_|Above]),
        exclude(filler_among(Above), Pairs0, Pairs)
    ;   Pairs = Pairs0
    ).

filler_among(Classes, Class-_) :- memberchk(Class, Classes).
