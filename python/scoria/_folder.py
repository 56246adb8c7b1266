"""Folders that last as long as something uses them."""

import os
import shutil
import tempfile
import weakref
from pathlib import Path

PathLike = str | os.PathLike[str]


def _remove(path: Path, owner: int) -> None:
    if os.getpid() == owner:  # and not a fork of it
        shutil.rmtree(path, ignore_errors=True)


class Folder:
    """The folder at a path, or without one a temporary folder that goes when this object does."""

    def __init__(self, path: PathLike | None = None) -> None:
        self.path: Path = Path(tempfile.mkdtemp(prefix="scoria-") if path is None else path).absolute()
        if path is None:
            weakref.finalize(self, _remove, self.path, os.getpid())

    def __deepcopy__(self, memo: object) -> "Folder":
        return self
