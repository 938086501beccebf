"""The progress bar of a long load, on standard error if that is a terminal."""

from __future__ import annotations

import os
from time import monotonic

from pylog.engine.streams import Streams
from pylog.engine.world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rich.progress import Progress

PATIENCE = 1.0  # seconds before the bar appears


class ProgressBar:
    """It leaves no trace. Hide it before anything else may write; `show` brings it back."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.start = monotonic()
        self.display: Progress | None = None

    def show(self, source: str, done: int, total: int) -> None:
        if self.display is None:
            stream = self.world.part(Streams).user_error
            if monotonic() - self.start < PATIENCE or not stream.is_terminal():
                return
            self.display = _display_on(stream.host_file())
            self.display.add_task(os.path.basename(source), total=total, completed=done)
            self.display.start()
        self.display.update(self.display.task_ids[0], completed=done, refresh=True)

    def hide(self) -> None:
        if self.display is not None:
            display, self.display = self.display, None
            display.stop()


def _display_on(file: object) -> Progress:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    return Progress(
        TextColumn("Loading {task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        console=Console(file=file),  # type: ignore[arg-type]
        auto_refresh=False,  # which would start a thread
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
