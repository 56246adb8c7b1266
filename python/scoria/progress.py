"""How a long call tells of its work."""

import inspect
import logging
import warnings
from collections.abc import Callable

from tqdm import tqdm

from scoria.errors import ScoriaWarning


class Progress:
    """Hears from a long call, on the thread that made it. Derive from it to show the work your own way.

    An exception in any method stops the call as Ctrl-C does, and reaches the caller.
    """

    def advance(self, share: float) -> None:
        """Take the share of the work that is done, about ten times a second."""

    def note(self, text: str) -> None:
        """Take a line that the command line would print. It goes to the logger "scoria"."""
        logging.getLogger("scoria").info("%s", text)

    def warn(self, text: str) -> None:
        """Take a warning. It becomes a ScoriaWarning."""
        level, frame = 1, inspect.currentframe()
        while frame is not None and frame.f_globals.get("__package__") == __package__:
            level, frame = level + 1, frame.f_back
        warnings.warn(text, ScoriaWarning, stacklevel=level)

    def close(self) -> None:
        """Hear that the call has ended, in whatever way."""


class _Bar(Progress):
    def __init__(self) -> None:
        self._bar: tqdm | None = None

    def advance(self, share: float) -> None:
        if self._bar is None:
            layout = "{l_bar}{bar}| {elapsed}, about {remaining} left"
            self._bar = tqdm(
                total=1, desc="Scoria", bar_format=layout, delay=1, mininterval=0.5, miniters=0, leave=False
            )
        if share < self._bar.n:  # a picture and a forecast go through several stages
            self._bar.n = self._bar.last_print_n = 0
        self._bar.update(min(share, 1) - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


class _Callback(Progress):
    def __init__(self, call: Callable[[float], object]) -> None:
        self._call = call

    def advance(self, share: float) -> None:
        self._call(share)


ProgressLike = bool | Callable[[float], object] | Progress


def as_progress(given: ProgressLike) -> Progress:
    """Turn a `progress` argument into its listener."""
    if isinstance(given, Progress):
        return given
    if callable(given):
        return _Callback(given)
    return _Bar() if given else Progress()
