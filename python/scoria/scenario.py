"""Scenarios, from files, dictionaries and arrays."""

import contextlib
import copy
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import quote

import numpy as np
import pandas as pd
import xarray as xr
from numpy.typing import NDArray

from scoria import _engine
from scoria._folder import Folder, PathLike
from scoria._rasters import PlacedArray, floats_of, placed
from scoria._values import assignment, value_of
from scoria.errors import InputError, NotFoundError
from scoria.result import Result

_Content: TypeAlias = str | PlacedArray | pd.Series  # a whole assignment, or what is to become a file


def examples() -> list[str]:
    """Give the names of the built-in scenarios."""
    return _engine.examples()


def _single_keys(items: Iterable[tuple[Any, Any]], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Part a whole scenario into its keys, so that an error names just one."""
    for key, value in items:
        if isinstance(value, list | tuple) and value and not prefix and isinstance(value[0], Mapping):
            value = dict(enumerate(value))  # noqa: PLW2901
        if isinstance(value, Mapping) and value and (not prefix or isinstance(key, int)):
            yield from _single_keys(value.items(), f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _content_of(key: str, value: object) -> _Content:
    if not isinstance(value, pd.Series) or not key.endswith(".rate"):
        return assignment(key, value)
    if isinstance(value.index, pd.DatetimeIndex):
        return pd.Series(value.to_numpy(copy=True), pd.Index([date.isoformat() for date in value.index], name="date"))
    seconds = value.index.total_seconds() if isinstance(value.index, pd.TimedeltaIndex) else value.index
    return pd.Series(value.to_numpy(copy=True), seconds.rename("time_s"))


def _saved(key: str, content: PlacedArray | pd.Series, folder: Path) -> object:
    """Give the value that names its file."""
    if isinstance(content, PlacedArray):
        return content.write(folder / ("heights.tif" if key == "terrain.dem" else f"{quote(key, safe='')}.tif"))
    file = folder / f"{quote(key, safe='')}.csv"
    content.rename("rate_m3s").to_csv(file)
    return {"file": file}


def _overlap(key: str, other: str) -> bool:
    return f"{key}.".startswith(f"{other}.") or f"{other}.".startswith(f"{key}.")


@dataclass(frozen=True)
class SourceFiles:
    """A scenario as the engine takes it. Any temporary files last as long as this does."""

    path: Path
    overrides: list[str]
    owner: object = None


def _anchored(name: PathLike) -> Path:
    """Give a path that a change of the working folder leaves alone, or else an example's name."""
    path = Path(name)
    return path if os.fspath(name) in examples() and not path.is_file() else path.absolute()


class Scenario:
    """What is to be simulated. Its keys and values are those of `--set`, and it is checked when it is run.

    >>> scenario = Scenario("effusive")
    >>> scenario["vent.0.rate"] = 3

    Args:
        source: An example's name, a scenario's file, a result or its folder, another scenario, or a dictionary laid
            out like the file. Or heights alone: a file, a DataArray, or a NumPy array with row 0 in the north.
        settings: Keys to set on top of that.
        cell_size: Of a NumPy array, in metres.
        corner: The x and y of its south-west corner.
        crs: Its coordinate system, such as "EPSG:32633".
    """

    def __init__(
        self,
        source: "ScenarioLike | xr.DataArray | NDArray[Any]",
        settings: Mapping[str, Any] | None = None,
        *,
        cell_size: float | None = None,
        corner: tuple[float, float] = (0, 0),
        crs: str | int | None = None,
    ) -> None:
        self._base: Path | None = None  # a file or an example
        self._result: Result | None = None  # whose folder has that file, and may be temporary
        self._settings: list[tuple[str, _Content]] = []
        if not isinstance(source, np.ndarray) and (cell_size is not None or crs or tuple(corner) != (0, 0)):
            raise InputError("cell_size, corner and crs place a NumPy array; for other terrain, set its keys")
        if isinstance(source, Scenario):
            self._base, self._result, self._settings = source._base, source._result, list(source._settings)
        elif isinstance(source, Result):
            self._open(source.folder)
            self._result = source
        elif isinstance(source, xr.Dataset):
            raise InputError(f"give the heights as one of the dataset's variables: {', '.join(map(str, source))}")
        elif isinstance(source, Mapping):
            self.update(dict(_single_keys(source.items())))
        elif isinstance(source, xr.DataArray):
            self["terrain.dem"] = source
        elif isinstance(source, np.ndarray):
            if cell_size is None or source.ndim != 2:
                raise InputError("an array of heights needs two dimensions, and a cell_size in metres")
            system = f"EPSG:{crs}" if isinstance(crs, int) else str(crs or "")
            north = corner[1] + len(source) * cell_size
            self["terrain.dem"] = PlacedArray(floats_of(source), cell_size, corner[0], north, system)
        elif _engine.is_dem(source):
            self["terrain.dem"] = Path(source)
        else:
            self._open(source)
        self.update(settings or {})

    def _open(self, name: PathLike) -> None:
        path = _anchored(name)
        self._base = path / "scenario.toml" if path.is_absolute() and path.is_dir() else path
        self._toml_of("", [])  # to refuse it now if it cannot be read

    def __setitem__(self, key: str, value: object) -> None:
        """Set a dotted key, or a whole table. A raster's key also takes a DataArray, and a vent's rate a Series."""
        if isinstance(value, xr.DataArray) and value.ndim >= 2:
            value = placed(value)
        if isinstance(value, np.ndarray) and key == "terrain.dem":
            raise InputError("a NumPy array has no place on the map; use Scenario(heights, cell_size=...)")
        content: _Content = value if isinstance(value, PlacedArray) else _content_of(key, value)
        settings = list(self._settings)
        related = [index for index, (other, _) in enumerate(settings) if _overlap(key.lower(), other.lower())]
        if related and settings[related[-1]][0] == key:
            settings[related[-1]] = (key, content)
        else:
            settings.append((key, content))
        self._toml_of(key, settings)
        self._settings = settings

    def __getitem__(self, key: str) -> Any:
        """Give a key's value as it was written. One that is left to its default raises KeyError."""
        return value_of(key, self._toml_of(key, self._settings))

    def __contains__(self, key: str) -> bool:
        """Say whether a key is given."""
        with contextlib.suppress(NotFoundError):
            return self[key] is not None
        return False

    __iter__ = None  # or Python would try the keys 0, 1, 2 and so on

    def update(self, settings: Mapping[str, Any]) -> None:
        """Set several keys, in order."""
        for key, value in settings.items():
            self[key] = value

    def copy(self) -> "Scenario":
        """Give a scenario that can be changed without changing this one."""
        return copy.copy(self)

    def __repr__(self) -> str:
        """Show where it came from, and what has been set."""
        return f"<Scenario {', '.join([str(self._base or 'in memory'), *self._overrides(self._settings)])}>"

    @staticmethod
    def _overrides(settings: list[tuple[str, _Content]], folder: Path | None = None) -> list[str]:
        return [
            content
            if isinstance(content, str)
            else assignment(key, _saved(key, content, folder) if folder else "in memory")
            for key, content in settings
        ]

    def _toml_of(self, key: str, settings: list[tuple[str, _Content]]) -> str:
        return _engine.setting(self._base, self._overrides(settings), key)

    def _as_files(self) -> SourceFiles:
        if self._result is not None:
            _ = self._result.folder  # which raises if it has been overwritten
        folder = Folder()
        source = self._base or folder.path / "scenario.toml"
        if self._base is None:
            source.touch()
        return SourceFiles(source, self._overrides(self._settings, folder.path), (folder, self._result))


ScenarioLike = Scenario | Result | PathLike | Mapping[str, Any]


def source_files(source: ScenarioLike) -> SourceFiles:
    """Give anything that can be simulated. A result folder stays one, so that its state is used."""
    if isinstance(source, Result):
        return SourceFiles(source.folder, [], source)
    if isinstance(source, str | os.PathLike):
        return SourceFiles(_anchored(source), [])
    return Scenario(source)._as_files()
