"""Turns the engine's rasters into xarray's, and back."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import xarray as xr
from numpy.typing import ArrayLike, NDArray

from scoria import _engine
from scoria.errors import InputError

METRES = ("m", "metre", "metres", "meter", "meters")
_AXES = {"lon": "x", "longitude": "x", "lat": "y", "latitude": "y"}
_GRID_MAPPING = "spatial_ref"  # where rioxarray looks


def coordinates_of(grid: _engine.Grid) -> dict[str, xr.Variable]:
    """Give the centres of the cells and the coordinate system, by the CF conventions."""
    size = grid.cell_size
    system = {"GeoTransform": f"{grid.west!r} {size!r} 0.0 {grid.north!r} 0.0 {-size!r}"}
    if grid.crs:
        system |= {"crs_wkt": grid.crs, "spatial_ref": grid.crs}

    def axis(name: str, title: str, centres: NDArray[np.float64]) -> xr.Variable:
        standard_name = f"projection_{name}_coordinate"
        attributes = {"long_name": title, "units": "m", "standard_name": standard_name, "axis": name.upper()}
        return xr.Variable(name, centres, attributes, {"_FillValue": None})

    return {
        "y": axis("y", "Northing", grid.north - size * (np.arange(grid.rows) + 0.5)),
        "x": axis("x", "Easting", grid.west + size * (np.arange(grid.columns) + 0.5)),
        _GRID_MAPPING: xr.Variable((), 0, system),
    }


def variables_of(rasters: Mapping[str, _engine.Raster]) -> dict[str, xr.Variable]:
    """Give each raster with its meaning and unit."""
    encoding = {"grid_mapping": _GRID_MAPPING, "_FillValue": np.nan}
    return {
        name: xr.Variable(("y", "x"), np.asarray(one), {"long_name": one.meaning, "units": one.unit}, encoding)
        for name, one in rasters.items()
    }


def dataset_of(rasters: Mapping[str, _engine.Raster]) -> xr.Dataset:
    """Join rasters of one grid."""
    return xr.Dataset(variables_of(rasters), coordinates_of(next(iter(rasters.values())).grid))


def floats_of(values: ArrayLike) -> NDArray[np.float32]:
    """Give a copy, with NaN where a masked array has no value."""
    if np.asarray(values).dtype.kind not in "fiub":
        raise InputError(f"a raster holds real numbers, not {np.asarray(values).dtype}")
    with np.errstate(over="ignore"):
        floats: NDArray[np.float32] = np.ma.filled(np.ma.array(values, dtype=np.float32, copy=True), np.nan)
    return floats


@dataclass(frozen=True)
class PlacedArray:
    """Values on square cells, with row 0 in the north."""

    values: NDArray[np.float32]
    cell_size: float
    west: float
    north: float
    crs: str = ""
    unit: str = ""

    def write(self, file: Path) -> Path:
        """Save it as a GeoTIFF."""
        _engine.write_raster(file, self.values, self.cell_size, self.west, self.north, self.crs, self.unit)
        return file


def placed(array: xr.DataArray) -> PlacedArray:
    """Read the place of an array from its coordinates, as rioxarray and Scoria give them."""
    array = array.compute().squeeze(drop=True)
    degrees = {name: _AXES[name] for name in map(str, array.dims) if name in _AXES}
    array = array.rename(degrees)
    if set(array.dims) != {"x", "y"} or not {"x", "y"} <= set(array.coords):
        raise InputError(f"a DataArray needs the dimensions y and x, with coordinates, and this has {array.dims}")
    array = array.sortby("x").sortby("y", ascending=False).transpose("y", "x")
    x, y = (np.asarray(array[name], dtype=float) for name in "xy")
    size = float(x[-1] - x[0]) / (len(x) - 1)
    drift = np.concatenate([x - x[0] - size * np.arange(len(x)), y[0] - y - size * np.arange(len(y))])
    if not np.abs(drift).max() <= 0.05 * size:
        raise InputError("the cells of a DataArray must be even and square; resample it, or save it and give its file")
    values = floats_of(array.to_numpy())
    values[array.to_numpy() == array.attrs.get("_FillValue", np.nan)] = np.nan
    values = values * np.float32(array.attrs.get("scale_factor", 1)) + np.float32(array.attrs.get("add_offset", 0))
    systems = [one.attrs["crs_wkt"] for one in array.coords.values() if "crs_wkt" in one.attrs]
    crs = systems[0] if systems else str(array.attrs.get("crs", "EPSG:4326" if degrees else ""))
    return PlacedArray(values, size, x[0] - size / 2, y[0] + size / 2, crs, str(array.attrs.get("units", "")))
