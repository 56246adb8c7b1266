"""Rendered pictures and films."""

import functools
import uuid
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from scoria import _engine
from scoria._folder import Folder, PathLike
from scoria._values import Time, assignment, time_text
from scoria._worker import call
from scoria.errors import InputError
from scoria.progress import ProgressLike
from scoria.scenario import ScenarioLike, source_files
from scoria.simulation import Simulation


@functools.cache
def _scratch() -> Folder:
    return Folder()


class Picture:
    """A rendered file. It serves as its path, and a notebook shows it if it is a PNG."""

    def __init__(self, file: PathLike | None) -> None:
        self.path: Path = _scratch().path / f"{uuid.uuid4().hex}.png" if file is None else Path(file).absolute()

    def __fspath__(self) -> str:
        """Give its path."""
        return str(self.path)

    def __repr__(self) -> str:
        """Show its path."""
        return f"<Picture {self.path}>"

    def _repr_png_(self) -> bytes | None:
        return self.path.read_bytes() if self.path.suffix.lower() == ".png" and self.path.is_file() else None


def render(
    source: ScenarioLike | Simulation,
    out: PathLike | None = None,
    *,
    size: tuple[int, int] = (1280, 720),
    time: Time | None = None,
    view: str = "final",
    settings: Mapping[str, Any] | None = None,
    samples: int | None = None,
    start: Time | None = None,
    length: Time | None = None,
    fps: int = 30,
    backend: str = "auto",
    progress: ProgressLike = True,
) -> Picture:
    """Render a scenario, a result or a simulation as it is now, like `scoria render`.

    Args:
        source: A scenario is simulated as far as is needed.
        out: A .png, an .exr or, for a film, an .mp4 or a name like "lava_%04d.png". The default is a PNG that lasts
            until Python exits.
        size: Width and height in pixels.
        time: The moment to show. The default is a result's last, or the scenario's end.
        view: "final", "infrared", or a field in false colour.
        settings: Keys for this picture alone, such as those of [camera] and [sky].
        samples: For each pixel. The default suits the graphics driver.
        start: The time at which a film begins.
        length: How long it plays.
        fps: Its frames a second.
        backend: Where any simulating is done.
        progress: As for `run`.
    """
    picture = Picture(out)
    extra = [assignment(key, value) for key, value in (settings or {}).items()]
    if isinstance(source, Simulation):
        if time is not None:
            raise InputError("a simulation is drawn as it is now; call its run_until first")
        source._follow(lambda own, monitor: own.render(extra, picture.path, size, view, samples, monitor), progress)
        return picture
    shoot = _engine.Shoot(time_text(time), time_text(start), time_text(length), fps)
    files = source_files(source)
    call(
        lambda monitor: _engine.render(
            files.path, files.overrides + extra, picture.path, size, view, samples, backend, shoot, monitor
        ),
        progress,
    )
    return picture
