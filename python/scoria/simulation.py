"""A simulation that is stepped, read and changed as it goes."""

import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

import numpy as np
import xarray as xr
from numpy.typing import ArrayLike, NDArray

from scoria import _engine
from scoria._rasters import METRES, dataset_of, floats_of, placed
from scoria._values import Time, assignment, time_text, value_of
from scoria._worker import Worker
from scoria.errors import InputError, NotFoundError
from scoria.progress import ProgressLike
from scoria.scenario import ScenarioLike, SourceFiles, source_files

T = TypeVar("T")


class Simulation:
    """A world at one moment. Stopping to look never changes what follows, and any thread may use it.

    >>> simulation = Simulation("effusive")
    >>> simulation.run_until("47 min")
    >>> branch = simulation.copy()
    >>> branch["vent.0.rate"] = 20
    >>> branch["bedrock"] += wall

    Args:
        scenario: It starts where that does. A result, or the path of a run's folder, goes on from its last state.
        backend: "auto", "cpu" or "gpu".
        threads: 0 takes every core. Results do not depend on it.
    """

    def __init__(self, scenario: ScenarioLike, *, backend: str = "auto", threads: int = 0) -> None:
        files = source_files(scenario)
        self._settle_on(Worker(), files)
        steppers, key = self._worker.steppers, self._key
        self._worker.call(
            lambda monitor: steppers.update(
                {key: _engine.open_stepper(files.path, files.overrides, backend, threads, monitor)}
            )
        )

    def _settle_on(self, worker: Worker, files: SourceFiles) -> None:
        self._worker, self._key = worker, object()
        self._files = files  # a change reads the scenario again
        weakref.finalize(self, worker.drop, self._key)

    def _follow(self, work: Callable[[_engine.Stepper, _engine.Monitor], T], progress: ProgressLike) -> T:
        steppers, key = self._worker.steppers, self._key
        return self._worker.call(lambda monitor: work(steppers[key], monitor), progress)

    def _call(self, work: Callable[[_engine.Stepper], T]) -> T:
        return self._follow(lambda own, _: work(own), progress=False)

    @property
    def time(self) -> float:
        """Seconds since the start."""
        return self._call(_engine.Stepper.time)

    @property
    def duration(self) -> float:
        """The scenario's, in seconds. A simulation may go on past it."""
        return self._call(_engine.Stepper.duration)

    @property
    def grid(self) -> _engine.Grid:
        """Its rows, columns, cell_size, west and north edges, and crs as WKT."""
        return self._call(_engine.Stepper.grid)

    @property
    def measures(self) -> dict[str, float]:
        """The figures of this moment, as in a row of a result's time series."""
        return dict(self._call(_engine.Stepper.measures))

    def run_until(self, time: Time | None = None, *, progress: ProgressLike = True) -> None:
        """Go on to a time in seconds, a duration such as "2 h", a date, or by default the scenario's end.

        Ctrl-C leaves it at the end of a step, from where it can go on.
        """
        end = time_text(self.duration if time is None else time)
        self._follow(lambda own, monitor: own.run_until(end, monitor), progress)

    def step(self) -> None:
        """Take one of the solver's macro steps, which last from a fraction of a second to `solver.tick`."""
        self._call(_engine.Stepper.step)

    def copy(self) -> "Simulation":
        """Give a simulation that has the same future, until either is changed."""
        branch = Simulation.__new__(Simulation)

        def copy_across(own: _engine.Stepper) -> None:
            branch._settle_on(self._worker if own.uses_opengl() else Worker(), self._files)
            branch._worker.steppers[branch._key] = own.copy()

        self._call(copy_across)
        return branch

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Simulation":
        """Give a copy."""
        return self.copy()

    def __reduce__(self) -> str:
        """Refuse to be pickled."""
        raise TypeError("a Simulation cannot be pickled; send its Scenario, or use threads")

    def state_hash(self) -> int:
        """Give a number that is the same for two simulations whose states have the same bits."""
        return self._call(_engine.Stepper.state_hash)

    def keys(self) -> list[str]:
        """Give the names of its fields: first those of a result's rasters, and then those of the solver's layers."""
        return self._call(_engine.Stepper.field_names)

    def __iter__(self) -> Iterator[str]:
        """Go through the names of its fields."""
        return iter(self.keys())

    def _field(self, name: str) -> _engine.Raster:
        try:
            return self._call(lambda own: own.field(name))
        except InputError as error:
            raise NotFoundError(str(error)) from None

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        """Give a copy of a field, with row 0 in the north."""
        return np.asarray(self._field(name))

    def to_dataset(
        self, names: Iterable[str] = ("thickness", "arrival_time", "temperature", "speed", "terrain")
    ) -> xr.Dataset:
        """Give fields with their coordinates, units and coordinate system."""
        rasters = {name: self._field(name) for name in ([names] if isinstance(names, str) else names)}
        if not rasters:
            raise InputError("name at least one field")
        return dataset_of(rasters).assign_attrs(time_s=self.time)

    def __setitem__(self, name: str, value: Any) -> None:
        """Give a layer new values, or change a key of the scenario from now on.

        The values are an array with row 0 in the north, a DataArray on the same grid, or one number for all cells.
        "terrain" moves the bedrock under the lava, and what is added to "liquid" is fresh lava.
        """
        is_field = name in self and not isinstance(value, Mapping)
        if not is_field and ("." in name or getattr(value, "ndim", 0) < 2):
            self.change({name: value})
        else:
            values = self._on_grid(name, value)
            self._call(lambda own: own.assign(name, values))

    def _on_grid(self, name: str, value: ArrayLike) -> NDArray[np.float32]:
        grid = self.grid
        if isinstance(value, xr.DataArray) and value.ndim > 0:
            array = placed(value)
            offsets = (
                array.west - grid.west,
                array.north - grid.north,
                (array.cell_size - grid.cell_size) * grid.columns,
            )
            if np.abs(offsets).max() > 0.1 * grid.cell_size:
                raise InputError("the DataArray is not on the simulation's grid; interpolate it onto to_dataset()")
            if array.unit not in {"", unit := self._field(name).unit, *(METRES if unit == "m" else ())}:
                raise InputError(f'{name} is in "{unit}", and the DataArray in "{array.unit}"')
            return array.values
        values = floats_of(value)
        return np.full((grid.rows, grid.columns), values) if values.ndim == 0 else values

    def change(self, settings: Mapping[str, Any]) -> None:
        """Change keys of the scenario from now on, all at once: vents, rates, barriers, events or a system's settings.

        A barrier or an event that is new and already due happens now.
        """
        overrides = [assignment(key, value) for key, value in settings.items()]
        self._call(lambda own: own.change(overrides))

    def setting(self, key: str) -> Any:
        """Give a key's value as the scenario now has it."""
        return value_of(key, self._call(lambda own: own.setting(key)))

    def __repr__(self) -> str:
        """Show its time and size."""
        return f"<Simulation at {self.time:g} s, on {self.grid.rows} by {self.grid.columns} cells>"
