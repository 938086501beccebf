"""The memory of `distinct/2`: the witnesses that it has seen."""

from __future__ import annotations

from pylog.engine.declarations import PURE, STATE, builtin
from pylog.engine.machine import Machine
from pylog.terms import Blob, Term
from pylog.terms.variant import variant_key


class Memory(Blob):
    __slots__ = ("keys",)
    kind = "memory"

    def __init__(self) -> None:
        self.keys: set[tuple[Term, ...]] = set()


@builtin("new_memory(-term)", PURE, module="solution_sequences")
def new_memory(m: Machine) -> Memory:
    """An empty memory."""
    return Memory()


@builtin("is_new(+term, +term)", STATE, module="solution_sequences")
def is_new(m: Machine, memory: Term, witness: Term) -> bool:
    """Remember a witness. Fails if a variant of it is there already."""
    if type(memory) is not Memory:
        return False
    size = len(memory.keys)
    memory.keys.add(variant_key(witness))
    return len(memory.keys) > size


@builtin("forget_beyond(+term, +integer)", STATE, module="solution_sequences")
def forget_beyond(m: Machine, memory: Term, limit: int) -> bool:
    """Empty a memory that holds more than so many witnesses."""
    if type(memory) is Memory and len(memory.keys) > limit:
        memory.keys.clear()
    return True
