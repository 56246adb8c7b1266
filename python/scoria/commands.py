"""The commands that make and judge results. Their arguments are the command line's options."""

import json
import operator
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import xarray as xr

from scoria import _engine
from scoria._folder import Folder, PathLike
from scoria._rasters import METRES, placed
from scoria._values import Time, time_text
from scoria._worker import call
from scoria.errors import InputError
from scoria.progress import ProgressLike
from scoria.result import Result, result_in
from scoria.scenario import Scenario, ScenarioLike, source_files

Files = PathLike | Iterable[PathLike]
Flow = xr.Dataset | xr.DataArray | PathLike


def _paths(files: Files) -> list[Path]:
    return [Path(files)] if isinstance(files, str | os.PathLike) else [Path(file) for file in files]


def _path_of(flow: Flow, file: Path) -> Path:
    """Give a result's folder, or else save a thickness in `file`."""
    if isinstance(flow, str | os.PathLike):
        return Path(flow)
    if isinstance(flow, Result):
        try:
            return flow.folder
        except InputError:
            if "thickness" not in flow:
                raise
    array = placed(flow["thickness"] if isinstance(flow, xr.Dataset) else flow)
    if array.unit not in {"", *METRES}:
        raise InputError(
            f'an array is scored as a thickness in m, and its unit is "{array.unit}"; give the whole result'
        )
    return array.write(file)


@dataclass(frozen=True)
class _Job:
    """What the commands that write a result folder have in common."""

    scenario: ScenarioLike
    out: PathLike | None
    progress: ProgressLike
    targets: Files = ()
    backend: str = "auto"
    threads: int = 0
    overwrite: bool = False
    pictures: bool | None = None
    resume: bool = False

    def result_of(self, work: Callable[[_engine.Request, _engine.Monitor], None]) -> Result:
        scenario = Scenario(self.scenario)
        if targets := _paths(self.targets):
            scenario.update({"target": []} | {f"target.{index}.file": file for index, file in enumerate(targets)})
        folder = Folder(self.out)
        pictures = self.out is not None if self.pictures is None else self.pictures
        files = source_files(scenario)
        request = _engine.Request(
            files.path, files.overrides, folder.path, self.backend, self.threads, self.resume, self.overwrite, pictures
        )
        call(lambda monitor: work(request, monitor), self.progress)
        return result_in(folder)


def run(
    scenario: ScenarioLike,
    out: PathLike | None = None,
    *,
    targets: Files = (),
    backend: str = "auto",
    threads: int = 0,
    resume: bool = False,
    overwrite: bool = False,
    pictures: bool | None = None,
    scene: bool = True,
    progress: ProgressLike = True,
) -> Result:
    """Simulate a scenario to its end, like `scoria run`.

    Ctrl-C leaves a checkpoint in `out`, and the same call goes on from it.

    Args:
        scenario: A Scenario, or anything that makes one.
        out: The result folder. The default is a temporary one, which lasts as long as the result.
        targets: Vector files of roads and buildings.
        backend: "auto", "cpu" or "gpu".
        threads: 0 takes every core. Results do not depend on it.
        resume: Go on from the folder's checkpoint, also to a longer duration.
        overwrite: Replace the results of another scenario.
        pictures: Draw maps and a report. The default is to do so if there is an `out`.
        scene: Render scene.png among those.
        progress: True shows a bar after a second, a function is given the share that is done, and a Progress also
            hears the notes and warnings.
    """
    job = _Job(scenario, out, progress, targets, backend, threads, overwrite, pictures, resume)
    return job.result_of(lambda request, monitor: _engine.run(request, scene, monitor))


def ensemble(
    scenario: ScenarioLike,
    runs: int,
    out: PathLike | None = None,
    *,
    targets: Files = (),
    backend: str = "auto",
    threads: int = 0,
    resume: bool = False,
    overwrite: bool = False,
    pictures: bool | None = None,
    progress: ProgressLike = True,
) -> Result:
    """Simulate `runs` draws of a scenario's distributions, like `scoria ensemble`. The rest is as for `run`."""
    job = _Job(scenario, out, progress, targets, backend, threads, overwrite, pictures, resume)
    return job.result_of(lambda request, monitor: _engine.ensemble(request, operator.index(runs), monitor))


def forecast(
    scenario: ScenarioLike,
    runs: int | None = None,
    out: PathLike | None = None,
    *,
    observed: Files | Result = (),
    targets: Files = (),
    language: str = "en",
    backend: str = "auto",
    threads: int = 0,
    resume: bool = False,
    overwrite: bool = False,
    pictures: bool | None = None,
    progress: ProgressLike = True,
) -> Result:
    """Forecast with the default uncertainty, and learn from observations, like `scoria forecast`.

    `runs` is 40 unless the folder's forecast has another count. `observed` are files of dated outlines, besides the
    scenario's own observations, or a run. `language` is that of the briefing: en, fr, it or es.
    The rest is as for `run`.
    """
    files = _paths(observed.folder / "thickness.tif" if isinstance(observed, Result) else observed)
    job = _Job(scenario, out, progress, targets, backend, threads, overwrite, pictures, resume)
    return job.result_of(lambda request, monitor: _engine.forecast(request, runs, files, language, monitor))


def calibrate(
    scenario: ScenarioLike,
    observed: Flow,
    out: PathLike | None = None,
    *,
    fit: Iterable[str] | Mapping[str, tuple[Any, Any]] = (),
    runs: int = 60,
    layer: str = "",
    where: str = "",
    crs: str = "",
    threads: int = 0,
    overwrite: bool = False,
    pictures: bool | None = None,
    progress: ProgressLike = True,
) -> Result:
    """Search for the values whose flow best matches a mapped one, like `scoria calibrate`, and give that run.

    `fit` has the keys to vary, as `--fit` takes them or each with its least and most value. `runs` is the most trials.
    The fitted values are in the result's `calibration`. The rest is as for `score` and `run`.
    """
    if isinstance(fit, Mapping):
        fits = [f"{key}={least},{most}" for key, (least, most) in fit.items()]
    else:
        fits = [fit] if isinstance(fit, str) else list(fit)
    scratch = Folder()
    flow = observed["thickness"] if isinstance(observed, Result) else observed
    outline = _engine.VectorSource(_path_of(flow, scratch.path / "observed.tif"), layer, where, crs)
    job = _Job(scenario, out, progress, threads=threads, overwrite=overwrite, pictures=pictures)
    return job.result_of(lambda request, monitor: _engine.calibrate(request, outline, fits, runs, monitor))


def paths(scenario: ScenarioLike, out: PathLike | None = None, *, progress: ProgressLike = True) -> Result:
    """Trace the lines of steepest descent, like `scoria paths`. They are paths.geojson in the result's folder."""
    return _Job(scenario, out, progress).result_of(_engine.paths)


def compare(before: Result | PathLike, after: Result | PathLike, out: PathLike | None = None) -> Result:
    """Map how one run, ensemble or forecast differs from another, like `scoria compare`."""
    folder = Folder(out)
    first, second = (one.folder if isinstance(one, Result) else Path(one) for one in (before, after))
    call(lambda monitor: _engine.compare(first, second, folder.path, monitor))
    return result_in(folder)


def score(
    simulated: Flow,
    observed: Flow,
    *,
    time: Time | None = None,
    time_field: str = "",
    vent: tuple[float, float] | None = None,
    layer: str = "",
    where: str = "",
    crs: str = "",
) -> dict[str, Any]:
    """Give the figures of `scoria score --json`, such as "jaccard" and, for a forecast, "brier".

    Args:
        simulated: A result, its folder, or a thickness as a file or a DataArray.
        observed: Any of those, or a vector file of outlines or fronts.
        time: The moment to score.
        time_field: The attribute that has the observations' dates.
        vent: From where run-out is measured, if the result does not say.
        layer: Of the vector file.
        where: An attribute filter, as OGR takes it.
        crs: For a file that states none.
    """
    scratch = Folder()
    path = _path_of(simulated, scratch.path / "simulated.tif")
    seen = _engine.VectorSource(_path_of(observed, scratch.path / "observed.tif"), layer, where, crs)
    figures: dict[str, Any] = json.loads(
        call(lambda monitor: _engine.score(path, seen, vent, time_text(time), time_field, monitor))
    )
    return figures
