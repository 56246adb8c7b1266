"""Simulates and forecasts lava flows on real terrain.

>>> import scoria
>>> result = scoria.run("effusive")
>>> result["thickness"].plot()
"""

from scoria import _engine
from scoria.commands import calibrate, compare, ensemble, forecast, paths, run, score
from scoria.errors import Failure, InputError, ScoriaWarning
from scoria.pictures import Picture, render
from scoria.progress import Progress
from scoria.result import Result, open
from scoria.scenario import Scenario, examples
from scoria.simulation import Simulation

__version__: str = _engine.version

__all__ = [
    "Failure",
    "InputError",
    "Picture",
    "Progress",
    "Result",
    "Scenario",
    "ScoriaWarning",
    "Simulation",
    "calibrate",
    "choose_gpu",
    "compare",
    "ensemble",
    "examples",
    "forecast",
    "open",
    "paths",
    "render",
    "run",
    "score",
]


def choose_gpu(number: int) -> None:
    """Choose which GPU all later work is on, counted from 0, as `--device` does."""
    _engine.choose_gpu(number)
