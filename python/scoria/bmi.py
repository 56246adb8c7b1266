"""The Basic Model Interface, version 2.0, by which CSDMS's frameworks couple models."""

from dataclasses import dataclass
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from scoria import _engine
from scoria.errors import Failure, InputError, NotFoundError
from scoria.simulation import Simulation

Array = NDArray[Any]

_MAP, _VENTS = 0, 1


@dataclass(frozen=True)
class _Variable:
    field: str
    units: str
    is_input: bool = False
    grid: int = _MAP


_VARIABLES = {
    "bedrock_surface__elevation": _Variable("bedrock", "m", is_input=True),
    "land_surface__elevation": _Variable("terrain", "m", is_input=True),
    "lava__thickness": _Variable("thickness", "m"),
    "lava~liquid__thickness": _Variable("liquid", "m", is_input=True),
    "lava~solid__thickness": _Variable("solid", "m", is_input=True),
    "lava__temperature": _Variable("temperature", "degC"),
    "lava_flow__speed": _Variable("speed", "m s-1"),
    "lava_flow__arrival_time": _Variable("arrival_time", "s"),
    "volcano_vent_lava__volume_flow_rate": _Variable("rate", "m3 s-1", is_input=True, grid=_VENTS),
}


class ScoriaBmi:
    """A simulation behind the standard's methods. Its configuration file is a scenario, or an example's name.

    Grid 0 has a node at the centre of each cell, with row 0 in the south. Grid 1 has a value for each vent. An array
    from `get_value_ptr` follows the model, and what is written into an input's takes effect at the next update.
    """

    def __init__(self) -> None:
        self._simulation: Simulation | None = None
        self._shared: dict[str, tuple[Array, Array]] = {}  # each array that was handed out, and what it last held

    @property
    def simulation(self) -> Simulation:
        """The simulation itself, for all that the standard has no word for."""
        if self._simulation is None:
            raise Failure("the model is not initialized")
        return self._simulation

    def initialize(self, config_file: str) -> None:
        """Start a scenario."""
        self._simulation, self._shared = Simulation(config_file), {}

    def finalize(self) -> None:
        """Free the simulation. Arrays that were handed out keep their last values."""
        self._simulation, self._shared = None, {}

    def update(self) -> None:
        """Go on by one `solver.tick`, or to the end if that comes sooner."""
        now, end = self.get_current_time(), self.get_end_time()
        self.update_until(min(now + self.get_time_step(), end if now < end else np.inf))

    def update_until(self, time: float) -> None:
        """Go on to a time in seconds."""
        self._take_in_shared()
        self.simulation.run_until(time, progress=False)
        self._refresh_shared()

    def get_component_name(self) -> str:
        """Give the model's name."""
        return "Scoria"

    def _variables(self) -> dict[str, _Variable]:
        has_vents = self._simulation is None or self.get_grid_size(_VENTS) > 0
        return {name: one for name, one in _VARIABLES.items() if one.grid == _MAP or has_vents}

    def _variable(self, name: str) -> _Variable:
        if name not in (variables := self._variables()):
            raise NotFoundError(f"there is no variable {name}; choose from {', '.join(variables)}")
        return variables[name]

    def get_input_var_names(self) -> tuple[str, ...]:
        """Give the variables that can be set."""
        return tuple(name for name, variable in self._variables().items() if variable.is_input)

    def get_output_var_names(self) -> tuple[str, ...]:
        """Give the variables that can be read."""
        return tuple(self._variables())

    def get_input_item_count(self) -> int:
        """Count the inputs."""
        return len(self.get_input_var_names())

    def get_output_item_count(self) -> int:
        """Count the outputs."""
        return len(self.get_output_var_names())

    def get_var_grid(self, name: str) -> int:
        """Give 0 for the map, and 1 for the vents."""
        return self._variable(name).grid

    def get_var_type(self, name: str) -> str:
        """Give "float64". The solver itself keeps single precision."""
        self._variable(name)
        return "float64"

    def get_var_units(self, name: str) -> str:
        """Give the unit, as UDUNITS spells it."""
        return self._variable(name).units

    def get_var_itemsize(self, name: str) -> int:
        """Give the bytes of one value."""
        return np.dtype(self.get_var_type(name)).itemsize

    def get_var_nbytes(self, name: str) -> int:
        """Give the bytes of all values."""
        return self.get_var_itemsize(name) * self.get_grid_size(self.get_var_grid(name))

    def get_var_location(self, name: str) -> str:
        """Give "node"."""
        self._variable(name)
        return "node"

    def get_current_time(self) -> float:
        """Give the seconds since the start."""
        return self.simulation.time

    def get_start_time(self) -> float:
        """Give zero."""
        return 0.0

    def get_end_time(self) -> float:
        """Give the scenario's duration."""
        return self.simulation.duration

    def get_time_units(self) -> str:
        """Give "s"."""
        return "s"

    def get_time_step(self) -> float:
        """Give `solver.tick`."""
        return self.simulation._call(_engine.Stepper.tick)

    def _read(self, name: str) -> Array:
        variable = self._variable(name)
        if variable.grid == _VENTS:
            return np.array(self.simulation._call(_engine.Stepper.vent_rates), dtype=np.float64)
        return np.flipud(self.simulation[variable.field]).astype(np.float64).ravel()

    def _write(self, name: str, indices: Array, given: Array) -> None:
        variable = self._variable(name)
        if not variable.is_input:
            raise InputError(f"{name} cannot be set; these can: {', '.join(self.get_input_var_names())}")
        values = self._read(name)
        if np.size(given) != values[indices].size:
            raise InputError(f"{name} needs {values[indices].size} values, not {np.size(given)}")
        values[indices] = np.ravel(given)
        if variable.grid == _MAP:
            self.simulation[variable.field] = np.flipud(values.reshape(self._shape(_MAP)))
        else:
            rates = {int(vent): float(values[vent]) for vent in np.arange(values.size)[indices]}
            self.simulation._call(lambda own: own.hold_rates(rates))

    def _take_in_shared(self) -> None:
        edits = {
            name: np.flatnonzero((values != last) & ~(np.isnan(values) & np.isnan(last)))
            for name, (values, last) in self._shared.items()
        }
        for name, indices in edits.items():
            if indices.size > 0:
                self._write(name, indices, self._shared[name][0][indices])
        if any(indices.size > 0 for indices in edits.values()):
            self._refresh_shared()

    def _refresh_shared(self) -> None:
        for name, (values, last) in self._shared.items():
            last[:] = self._read(name)
            values.flags.writeable = True
            values[:] = last
            values.flags.writeable = self._variable(name).is_input

    def get_value(self, name: str, dest: Array) -> Array:
        """Copy a variable into `dest`."""
        self._take_in_shared()
        dest[...] = self._read(name).reshape(dest.shape)
        return dest

    def get_value_ptr(self, name: str) -> Array:
        """Give an array that follows a variable. That of an output alone is read-only."""
        if name not in self._shared:
            values = self._read(name)
            self._shared[name] = (values, values.copy())
            values.flags.writeable = self._variable(name).is_input
        return self._shared[name][0]

    def get_value_at_indices(self, name: str, dest: Array, inds: Array) -> Array:
        """Copy some values of a variable into `dest`."""
        self._take_in_shared()
        dest[...] = self._read(name)[inds]
        return dest

    def set_value(self, name: str, src: Array) -> None:
        """Set a variable. A vent keeps its new rate until it is set again."""
        self.set_value_at_indices(name, np.arange(self.get_grid_size(self.get_var_grid(name))), src)

    def set_value_at_indices(self, name: str, inds: Array, src: Array) -> None:
        """Set some values of a variable."""
        self._take_in_shared()
        self._write(name, inds, src)
        self._refresh_shared()

    def _shape(self, grid: int) -> tuple[int, ...]:
        if grid == _MAP:
            return self.simulation.grid.rows, self.simulation.grid.columns
        if grid == _VENTS:
            return (len(self.simulation._call(_engine.Stepper.vent_rates)),)
        raise NotFoundError(f"there is no grid {grid}; 0 is the map, and 1 the vents")

    def _map(self, grid: int) -> _engine.Grid:
        if self.get_grid_rank(grid) != 2:
            raise NotImplementedError("the vents are a plain list, with no geometry")
        return self.simulation.grid

    def get_grid_rank(self, grid: int) -> int:
        """Give the count of dimensions."""
        return len(self._shape(grid))

    def get_grid_size(self, grid: int) -> int:
        """Give the count of nodes."""
        return int(np.prod(self._shape(grid)))

    get_grid_node_count = get_grid_size

    def get_grid_type(self, grid: int) -> str:
        """Give "uniform_rectilinear" for the map, and "vector" for the vents."""
        return "uniform_rectilinear" if self.get_grid_rank(grid) == 2 else "vector"

    def get_grid_shape(self, grid: int, shape: Array) -> Array:
        """Fill in the rows and the columns."""
        shape[:] = self._shape(grid)
        return shape

    def get_grid_spacing(self, grid: int, spacing: Array) -> Array:
        """Fill in the cell size."""
        spacing[:] = self._map(grid).cell_size
        return spacing

    def get_grid_origin(self, grid: int, origin: Array) -> Array:
        """Fill in the y and x of the south-west node."""
        cells = self._map(grid)
        origin[:] = cells.north - (cells.rows - 0.5) * cells.cell_size, cells.west + 0.5 * cells.cell_size
        return origin

    def get_grid_x(self, grid: int, x: Array) -> Array:
        """Fill in the x of each column."""
        x[:] = self.get_grid_origin(grid, np.empty(2))[1] + self._map(grid).cell_size * np.arange(
            self._map(grid).columns
        )
        return x

    def get_grid_y(self, grid: int, y: Array) -> Array:
        """Fill in the y of each row."""
        y[:] = self.get_grid_origin(grid, np.empty(2))[0] + self._map(grid).cell_size * np.arange(self._map(grid).rows)
        return y

    def _for_other_grids(self, grid: int, *arrays: Array) -> NoReturn:
        """Raise NotImplementedError, as the standard asks of a model whose grids are flat and structured."""
        raise NotImplementedError(f"grid {grid} is {self.get_grid_type(grid)}, so it has no such property")

    get_grid_z = get_grid_edge_count = get_grid_face_count = _for_other_grids
    get_grid_edge_nodes = get_grid_face_edges = get_grid_face_nodes = get_grid_nodes_per_face = _for_other_grids
