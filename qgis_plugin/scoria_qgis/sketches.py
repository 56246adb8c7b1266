"""Scratch layers on which fissures and barriers are drawn."""

from dataclasses import dataclass

from qgis.core import QgsLineSymbol, QgsProject, QgsVectorLayer
from qgis.gui import QgisInterface

_PROPERTY = "scoria/sketch"


@dataclass(frozen=True)
class Sketch:
    """One kind of line."""

    title: str
    colour: str


FISSURES = Sketch("Fissures", "#ff3b1d")
BARRIERS = Sketch("Barriers", "#1560bd")


def layer_of(sketch: Sketch) -> QgsVectorLayer | None:
    """Find its layer in the project."""
    layers = QgsProject.instance().mapLayers().values()
    return next((layer for layer in layers if layer.customProperty(_PROPERTY) == sketch.title), None)


def draw(iface: QgisInterface, sketch: Sketch) -> None:
    """Make its layer if need be, and take up QGIS's own tool for adding a line to it."""
    layer = layer_of(sketch)
    if layer is None:
        layer = QgsVectorLayer("LineString", sketch.title, "memory")
        layer.setCrs(QgsProject.instance().crs())
        layer.setCustomProperty(_PROPERTY, sketch.title)
        layer.renderer().setSymbol(QgsLineSymbol.createSimple({"color": sketch.colour, "width": "1"}))
        QgsProject.instance().addMapLayer(layer)
    iface.setActiveLayer(layer)
    layer.startEditing()
    iface.actionAddFeature().trigger()
    iface.messageBar().pushInfo("Scoria", "Click each corner, and right-click to end the line.")
