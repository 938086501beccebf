"""Where the benchmark programs are, and how pylog loads one."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pylog import Engine

FOLDER = Path(__file__).resolve().parent
HARNESS = FOLDER / "harness.pl"
TIERS = ("stored", "general", "direct")


def programs(*, held_out: bool = False) -> dict[str, Path]:
    """The programs to tune with, or those set aside, by name."""
    folder = FOLDER / ("held_out" if held_out else "programs")
    return {path.stem: path for path in sorted(folder.glob("*.pl"))}


def load(program: Path, tier: str | None = None) -> Engine:
    """An engine that holds the program and the harness, made as a library user would."""
    from pylog import Engine

    engine = Engine(trusted=True)
    if tier:
        engine.once(f"set_prolog_flag(tier, {tier})")
    engine.consult(program)
    engine.consult(HARNESS)
    return engine
