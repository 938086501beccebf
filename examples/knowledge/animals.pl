% A semantic network, with inheritance and an exception.
%
%     pylog query examples/knowledge/animals.pl "slot_value(rook, Slot, Value)"

:- use_module(library(knowledge)).

is_a(bird, animal).
is_a(fish, animal).
is_a(rook, bird).
is_a(ostrich, bird).

part_of(skin, animal).
part_of(wings, bird).
part_of(feathers, bird).
part_of(fins, fish).

slot(animal, eats, yes).
slot(animal, breathes, yes).
slot(bird, flies, yes).
slot(fish, swims, yes).
slot(rook, colour, black).
slot(ostrich, flies, no).
