"""Result folders as xarray datasets."""

import json
import re
import zlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import xarray as xr

from scoria import _engine
from scoria._folder import Folder, PathLike
from scoria._rasters import coordinates_of, dataset_of, variables_of
from scoria._worker import call
from scoria.errors import InputError

_TABLES = ("timeseries", "members", "targets", "exposure", "trials", "changes")
_MARKS = ("summary.json", "paths.geojson")  # every result folder has one
_TEXT_COLUMNS = ("name", "kind", "layer", "status", "message", "digest")


@dataclass(frozen=True)
class _Records:
    folder: Folder
    documents: dict[str, dict[str, Any]]
    tables: dict[str, pd.DataFrame]
    checksums: dict[str, int]  # of its rasters in memory
    stamp: bytes


def _checksum(values: xr.DataArray) -> int:
    return zlib.crc32(np.ascontiguousarray(values).data)


def _stamp_of(folder: Path) -> bytes:
    """Give what changes whenever Scoria writes other results there."""
    return b"".join(file.read_bytes() for file in map(folder.joinpath, _MARKS) if file.is_file())


class Result(xr.Dataset):
    """The rasters of a run, an ensemble or a forecast, north up, with coordinates, units and coordinate system.

    Each has the name of its file in a result folder, such as "thickness" or "probability". The folder's tables and
    figures are attributes. A selection, or a result whose rasters have been edited, is just data and has none.
    """

    __slots__ = ()

    @property
    def _records(self) -> _Records:
        # xarray hands the encoding on to most of what is made from a dataset, and writes none of it to a file.
        records: _Records | None = self.encoding.get("scoria")
        if records is None or any(
            name not in self or _checksum(self[name]) != was for name, was in records.checksums.items()
        ):
            raise InputError("this dataset is cut or computed from a result, so that one's files do not describe it")
        return records

    def _document(self, name: str) -> dict[str, Any]:
        if name not in self._records.documents:
            raise AttributeError(f"this result has no {name}.json")
        return self._records.documents[name]

    def _table(self, name: str) -> pd.DataFrame:
        if name not in self._records.tables:
            raise AttributeError(f"this result has no {name}.csv")
        return self._records.tables[name]

    @property
    def folder(self) -> Path:
        """Where its files are. Without `out`, they last as long as the result does."""
        records = self._records
        if _stamp_of(records.folder.path) != records.stamp:
            raise InputError(f"{records.folder.path} no longer holds this result; give each run its own `out`")
        return records.folder.path

    @property
    def summary(self) -> dict[str, Any]:
        """The content of summary.json: status, warnings, area, run-out and volumes."""
        return self._document("summary")

    @property
    def calibration(self) -> dict[str, Any]:
        """The fitted values and the scores of a calibration."""
        return self._document("calibration")

    @property
    def timeseries(self) -> pd.DataFrame:
        """A run's figures at every tick: time_s, erupted_m3, area_m2, runout_m and more."""
        return self._table("timeseries")

    @property
    def members(self) -> pd.DataFrame:
        """A row for each member of an ensemble or a forecast, with what it drew and how far it flowed."""
        return self._table("members")

    @property
    def targets(self) -> pd.DataFrame:
        """When, or how likely, lava reaches each road or building."""
        return self._table("targets")

    @property
    def tables(self) -> dict[str, pd.DataFrame]:
        """All its tables, by the names of their files."""
        return self._records.tables

    def member(self, number: int) -> xr.Dataset:
        """Read the thickness and the arrival time of one member."""
        if number not in range(count := len(self.members)):
            raise InputError(f"there is no member {number}; they are numbered from 0 to {count - 1}")
        folder = self.folder
        thickness, arrival = call(lambda _: _engine.read_member(folder, int(number)))
        return dataset_of({"thickness": thickness, "arrival_time": arrival})

    def read_series(self) -> xr.Dataset:
        """Read the rasters of every `output.interval`, along a dimension `time` in seconds."""
        sets: dict[float, dict[str, Path]] = defaultdict(dict)
        for file in self.folder.glob("series/*.tif"):
            if named := re.fullmatch(r"(\w+)_([\d.]+)s", file.stem):
                sets[float(named[2])][named[1]] = file
        if not sets:
            raise InputError(f"{self.folder} has no series; set output.interval in the scenario")
        times = xr.DataArray(sorted(sets), dims="time", attrs={"long_name": "Time since the start", "units": "s"})
        datasets = [dataset_of(_read_rasters(sets[time])) for time in sorted(sets)]
        return xr.concat(datasets, times, data_vars="all", coords="minimal", compat="override", join="exact")


def _read_rasters(files: dict[str, Path]) -> dict[str, _engine.Raster]:
    rasters = call(lambda _: {name: _engine.read_raster(file) for name, file in files.items()})
    if len({(one.grid.rows, one.grid.columns) for one in rasters.values()}) > 1:
        raise InputError(f"the rasters in {next(iter(files.values())).parent} are not all of one size")
    return rasters


def _read_table(file: Path) -> pd.DataFrame:
    # Only a blank is missing, and a name is text, whatever it looks like.
    kinds = float if file.stem == "timeseries" else dict.fromkeys(_TEXT_COLUMNS, str)
    return pd.read_csv(file, dtype=kinds, keep_default_na=False, na_values=[""], float_precision="round_trip").dropna(
        how="all"
    )


def result_in(folder: Folder) -> Result:
    """Read a folder, and keep it for as long as the result lasts."""
    path = folder.path
    if not (stamp := _stamp_of(path)):
        raise InputError(f"{path} has no summary.json, so it is not a result folder")
    documents, tables = {}, {}
    for file in sorted(path.iterdir()):
        try:
            if file.name in {"summary.json", "calibration.json"}:
                documents[file.stem] = dict(json.loads(file.read_bytes()))
            elif file.suffix == ".csv" and file.stem in _TABLES:
                tables[file.stem] = _read_table(file)
        except (ValueError, TypeError) as error:
            raise InputError(f"{file} is damaged: {error}") from None
    rasters = _read_rasters(
        {file.stem: file for file in sorted(path.glob("*.tif")) if _engine.is_result_name(file.name)}
    )
    if not rasters:
        raise InputError(f"{path} has no rasters, so its work has not finished")
    result = Result(variables_of(rasters), coordinates_of(next(iter(rasters.values())).grid))
    result.encoding["scoria"] = _Records(
        folder, documents, tables, {name: _checksum(result[name]) for name in rasters}, stamp
    )
    return result


def open(folder: PathLike) -> Result:
    """Read any result folder into memory."""
    return result_in(Folder(folder))
