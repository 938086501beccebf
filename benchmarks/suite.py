"""Where the benchmark programs are, and how pylog loads one."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pylog import Engine

FOLDER = Path(__file__).resolve().parent
HARNESS = FOLDER / "harness.pl"
TIERS = ("stored", "general", "direct")


def suites() -> list[str]:
    """The folders that hold programs."""
    files = FOLDER.glob("*/*.pl")
    return sorted({path.parent.name for path in files if b"\nexpected(" in path.read_bytes()})


def programs(suite: str = "programs") -> dict[str, Path]:
    """The programs of one suite, by name."""
    return {path.stem: path for path in sorted((FOLDER / suite).glob("*.pl"))}


def load(program: Path, tier: str | None = None) -> Engine:
    """An engine that holds the program and the harness, made as a library user would."""
    from pylog import Engine

    engine = Engine(trusted=True)
    if tier:
        engine.once(f"set_prolog_flag(tier, {tier})")
    engine.consult(program)
    engine.consult(HARNESS)
    return engine
