% Frames, with default, required and computed slots.
%
%     pylog query examples/knowledge/kitchen.pl "missing_slot(galley, Slot)"

:- use_module(library(knowledge)).

default_slot(room, walls, 4).
computed_slot(room, area, Room, Area) :-
    slot_value(Room, width, Width),
    slot_value(Room, length, Length),
    Area is Width * Length.

is_a(kitchen, room).
default_slot(kitchen, floor, tiles).
default_slot(kitchen, fridge, yes).
required_slot(kitchen, sink).
required_slot(kitchen, cooker).

is_a(galley, kitchen).
slot(galley, sink, steel).
slot(galley, floor, wood).
slot(galley, width, 2).
slot(galley, length, 3).
