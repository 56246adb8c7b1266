"""Run a flow, forecast one, or trace where one would go."""

from abc import abstractmethod
from pathlib import Path
from typing import Any, ClassVar

from qgis.core import (
    QgsMapLayer,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingOutputFile,
    QgsProcessingOutputHtml,
    QgsProcessingOutputRasterLayer,
    QgsProcessingOutputVectorLayer,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFolderDestination,
    QgsRasterLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QDateTime

import scoria

from . import parameters as ask
from .inputs import Inputs
from .timeline import Timeline, TimelineStyler, extent_fields, extents

_OUTPUT_KINDS = {
    ".tif": QgsProcessingOutputRasterLayer,
    ".geojson": QgsProcessingOutputVectorLayer,
    ".html": QgsProcessingOutputHtml,
    ".pdf": QgsProcessingOutputFile,
}
_stylers: list[QgsProcessingLayerPostProcessorInterface] = []


class _FolderStyler(QgsProcessingLayerPostProcessorInterface):
    """Applies the style beside a result, which Processing would ignore."""

    def postProcessLayer(self, layer: QgsMapLayer, *_arguments: object) -> None:
        layer.loadDefaultStyle()


def _style_later(context: QgsProcessingContext, source: str, styler: QgsProcessingLayerPostProcessorInterface) -> None:
    _stylers.append(styler)  # QGIS does not keep its Python half alive
    context.layerToLoadOnCompletionDetails(source).setPostProcessor(styler)


class _CancelledError(Exception):
    """The user has pressed Cancel."""


class _Feedback(scoria.Progress):
    """Passes a call's progress, notes and warnings on to the dialog."""

    def __init__(self, feedback: QgsProcessingFeedback) -> None:
        self._feedback = feedback

    def advance(self, share: float) -> None:
        if self._feedback.isCanceled():
            raise _CancelledError
        self._feedback.setProgress(100 * share)

    def note(self, text: str) -> None:
        self._feedback.pushInfo(text)

    def warn(self, text: str) -> None:
        self._feedback.pushWarning(text)


class _Algorithm(QgsProcessingAlgorithm):
    NAME: ClassVar[str]
    TITLE: ClassVar[str]
    FILES: ClassVar[dict[str, tuple[str, str]]]  # each output's file in the result folder, and its title
    SHOWN: ClassVar[str]  # the output that is added to the map

    def name(self) -> str:
        return self.NAME

    def displayName(self) -> str:
        return self.TITLE

    def shortHelpString(self) -> str:
        return " ".join(str(self.__doc__).split())

    def createInstance(self) -> "_Algorithm":
        return type(self)()

    def initAlgorithm(self, _configuration: object = None) -> None:
        for parameter in [*self._parameters(), QgsProcessingParameterFolderDestination("OUTPUT", "Result folder")]:
            self.addParameter(parameter)
        for name, (file, title) in self.FILES.items():
            self.addOutput(_OUTPUT_KINDS[Path(file).suffix](name, title))

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        inputs = Inputs(self, parameters, context)
        folder = Path(inputs.value("FileOutput", "OUTPUT"))
        try:
            keys = inputs.terrain() | inputs.vent() | inputs.barriers() | self._keys(inputs) | inputs.more_settings()
            result = self._work(scoria.Scenario({"title": self.TITLE}, keys), folder, inputs, _Feedback(feedback))
        except _CancelledError:
            feedback.pushInfo("Cancelled. With the same folder and settings, it goes on from here.")
            return {}
        except (scoria.InputError, scoria.Failure, MemoryError) as error:
            raise QgsProcessingException(str(error)) from None
        outputs = {name: str(folder / file) for name, (file, _) in self.FILES.items()} | {"OUTPUT": str(folder)}
        if context.project() is not None:
            details = QgsProcessingContext.LayerDetails(self.FILES[self.SHOWN][1], context.project(), self.SHOWN)
            details.forceName = True
            context.addLayerToLoadOnCompletion(outputs[self.SHOWN], details)
            _style_later(context, outputs[self.SHOWN], _FolderStyler())
        return outputs | self._more_outputs(result, inputs)

    @abstractmethod
    def _parameters(self) -> ask.Parameters: ...

    @abstractmethod
    def _keys(self, inputs: Inputs) -> dict[str, Any]: ...

    @abstractmethod
    def _work(
        self, scenario: scoria.Scenario, folder: Path, inputs: Inputs, progress: scoria.Progress
    ) -> scoria.Result: ...

    def _more_outputs(self, _result: scoria.Result, _inputs: Inputs) -> dict[str, str]:
        return {}


class _Eruption(_Algorithm):
    """One whose arrival times go on the temporal controller."""

    def _parameters(self) -> ask.Parameters:
        sink = QgsProcessingParameterFeatureSink(
            "EXTENTS", "Extent over time", QgsProcessing.TypeVectorPolygon, optional=True, createByDefault=True
        )
        return [*ask.of_places(), *ask.of_eruption(), sink]

    def _keys(self, inputs: Inputs) -> dict[str, Any]:
        return inputs.eruption()

    def _more_outputs(self, result: scoria.Result, inputs: Inputs) -> dict[str, str]:
        arrival = result.folder / self.FILES["ARRIVAL"][0]
        sink, name = inputs.value(
            "Sink", "EXTENTS", extent_fields(), QgsWkbTypes.MultiPolygon, QgsRasterLayer(str(arrival)).crs()
        )
        if sink is None:
            return {}
        this_hour = QDateTime.fromSecsSinceEpoch(QDateTime.currentSecsSinceEpoch() // 3600 * 3600)
        timeline = Timeline((inputs.start() or this_hour).toUTC(), result.summary["simulated_seconds"])
        sink.addFeatures(list(extents(arrival, timeline)))
        if inputs.context.willLoadLayerOnCompletion(name):
            _style_later(inputs.context, name, TimelineStyler(timeline))
        return {"EXTENTS": name}


class RunAlgorithm(_Eruption):
    """Simulates one lava flow from a vent or a fissure, and loads its thickness.

    The temporal controller plays its advance. To draw fissures and barriers first, use Plugins > Scoria.
    Several fissures share the rate equally.
    """

    NAME = "run"
    TITLE = "Lava flow"
    FILES: ClassVar = {
        "THICKNESS": ("thickness.tif", "Lava thickness"),
        "ARRIVAL": ("arrival_time.tif", "Arrival time"),
        "OUTLINE": ("outline.geojson", "Outline"),
        "REPORT": ("report.html", "Report"),
    }
    SHOWN = "THICKNESS"

    def _work(
        self, scenario: scoria.Scenario, folder: Path, inputs: Inputs, progress: scoria.Progress
    ) -> scoria.Result:
        overwrite = inputs.value("Boolean", "OVERWRITE")
        return scoria.run(scenario, folder, backend="cpu", overwrite=overwrite, scene=False, progress=progress)


class ForecastAlgorithm(_Eruption):
    """Simulates many flows with the usual uncertainty, and loads the chance of lava.

    It learns from dated outlines, for which it needs the start of the eruption. Run it again on the same folder with
    each new one. The temporal controller plays the ground that half of the members have reached.
    """

    NAME = "forecast"
    TITLE = "Lava flow forecast"
    FILES: ClassVar = {
        "PROBABILITY": ("probability.tif", "Chance of lava"),
        "ARRIVAL": ("arrival_time_p50.tif", "Median arrival time"),
        "REPORT": ("report.html", "Report"),
        "BRIEFING": ("briefing.pdf", "Briefing"),
    }
    SHOWN = "PROBABILITY"

    def _parameters(self) -> ask.Parameters:
        return [*super()._parameters(), *ask.of_forecast()]

    def _keys(self, inputs: Inputs) -> dict[str, Any]:
        keys = inputs.eruption()
        if (observed := inputs.saved("OBSERVED")) is not None:
            keys["observation.0"] = {"file": observed, "time_field": inputs.value("String", "TIME_FIELD")}
        return keys

    def _work(
        self, scenario: scoria.Scenario, folder: Path, inputs: Inputs, progress: scoria.Progress
    ) -> scoria.Result:
        language = list(ask.LANGUAGES)[inputs.value("Enum", "LANGUAGE")]
        overwrite = inputs.value("Boolean", "OVERWRITE")
        return scoria.forecast(
            scenario, inputs.value("Int", "RUNS"), folder, language=language, overwrite=overwrite, progress=progress
        )


class PathsAlgorithm(_Algorithm):
    """Traces the lines of steepest descent from a vent or a fissure, and over the whole terrain.

    It takes seconds, and simulates no lava.
    """

    NAME = "paths"
    TITLE = "Paths of steepest descent"
    FILES: ClassVar = {
        "PATHS": ("paths.geojson", "Paths of steepest descent"),
        "CATCHMENTS": ("catchments.tif", "Catchments"),
    }
    SHOWN = "PATHS"

    def _parameters(self) -> ask.Parameters:
        return ask.of_places()

    def _keys(self, _inputs: Inputs) -> dict[str, Any]:
        return {"duration": 1, "vent.0.rate": 1}  # which a scenario needs, and which have no say here

    def _work(
        self, scenario: scoria.Scenario, folder: Path, _inputs: Inputs, progress: scoria.Progress
    ) -> scoria.Result:
        return scoria.paths(scenario, folder, progress=progress)
