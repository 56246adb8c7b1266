"""The provider of the algorithms, and the plugin's menu."""

from functools import partial
from pathlib import Path

from qgis.core import QgsApplication, QgsProcessingProvider
from qgis.gui import QgisInterface
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QAction

from . import sketches
from .algorithms import ForecastAlgorithm, PathsAlgorithm, RunAlgorithm

_ALGORITHMS = (RunAlgorithm, ForecastAlgorithm, PathsAlgorithm)
_MENU = "&Scoria"


class ScoriaProvider(QgsProcessingProvider):
    """Lists the algorithms, as scoria:run, scoria:forecast and scoria:paths."""

    def id(self) -> str:
        return "scoria"

    def name(self) -> str:
        return "Scoria"

    def icon(self) -> QIcon:
        return QIcon(str(Path(__file__).with_name("scoria.svg")))

    def loadAlgorithms(self) -> None:
        for algorithm in _ALGORITHMS:
            self.addAlgorithm(algorithm())


def _open_dialog(algorithm: str) -> None:
    import processing  # noqa: PLC0415, a plugin itself, which may load after this one

    processing.execAlgorithmDialog(algorithm)


class ScoriaPlugin:
    """Adds the provider, and a menu that also starts the drawing of fissures and barriers."""

    def __init__(self, iface: QgisInterface | None) -> None:
        self._iface = iface
        self._provider: ScoriaProvider | None = None
        self.actions: list[QAction] = []

    def initProcessing(self) -> None:
        if self._provider is None:
            self._provider = ScoriaProvider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        self.initProcessing()
        if self._iface is None:
            return
        entries = {
            "Draw a fissure": partial(sketches.draw, self._iface, sketches.FISSURES),
            "Draw a barrier": partial(sketches.draw, self._iface, sketches.BARRIERS),
        } | {f"{one.TITLE}…": partial(_open_dialog, f"scoria:{one.NAME}") for one in _ALGORITHMS}
        for title, call in entries.items():
            action = QAction(title, self._iface.mainWindow())
            action.triggered.connect(lambda _checked, call=call: call())
            self._iface.addPluginToMenu(_MENU, action)
            self.actions.append(action)

    def unload(self) -> None:
        while self.actions and self._iface is not None:
            self._iface.removePluginMenu(_MENU, self.actions.pop())
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
