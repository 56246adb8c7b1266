"""What the algorithms' dialogs ask for."""

from qgis.core import (
    QgsProcessing,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterDateTime,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterNumber,
    QgsProcessingParameterPoint,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
    QgsProject,
)

from . import sketches
from .inputs import PRESETS

LANGUAGES = {"en": "English", "fr": "Français", "it": "Italiano", "es": "Español"}

Parameters = list[QgsProcessingParameterDefinition]


def _number(name: str, title: str, default: float | None = None) -> QgsProcessingParameterNumber:
    parameter = QgsProcessingParameterNumber(
        name, title, QgsProcessingParameterNumber.Double, default, optional=default is None, minValue=0
    )
    parameter.setMetadata({"widget_wrapper": {"decimals": 2}})
    return parameter


def _layer(
    name: str, title: str, *kinds: int, sketch: sketches.Sketch | None = None
) -> QgsProcessingParameterFeatureSource:
    parameter = QgsProcessingParameterFeatureSource(name, title, list(kinds), optional=True)
    if sketch is not None and (drawn := sketches.layer_of(sketch)) is not None:
        parameter.setGuiDefaultValueOverride(drawn.id())
    return parameter


def _terrain() -> QgsProcessingParameterRasterLayer:
    """Offer the lowest raster of one band, since results and sketches lie over it."""
    parameter = QgsProcessingParameterRasterLayer("TERRAIN", "Terrain")
    for layer in QgsProject.instance().layerTreeRoot().layerOrder():
        if layer.providerType() == "gdal" and layer.bandCount() == 1:
            parameter.setGuiDefaultValueOverride(layer.id())
    return parameter


def _advanced(*parameters: QgsProcessingParameterDefinition) -> Parameters:
    for parameter in parameters:
        parameter.setFlags(parameter.flags() | QgsProcessingParameterDefinition.FlagAdvanced)
    return list(parameters)


def of_places() -> Parameters:
    """Ask for the terrain, the vent and the barriers."""
    lines, points = QgsProcessing.TypeVectorLine, QgsProcessing.TypeVectorPoint
    return [
        _terrain(),
        QgsProcessingParameterPoint("VENT", "Vent", optional=True),
        _layer("FISSURES", "Or a layer of fissures or vents", lines, points, sketch=sketches.FISSURES),
        _layer("BARRIERS", "Barriers", lines, sketch=sketches.BARRIERS),
        _number("BARRIER_HEIGHT", "Their height (m)", 8),
        *_advanced(
            _number("BARRIER_WIDTH", "Width of the barriers (m)", 10),
            _number("CELL_SIZE", "Cell size (m)"),
            _number("RADIUS", "Crop this far from the vent (m)"),
            QgsProcessingParameterString("SETTINGS", "More keys, as KEY=VALUE", multiLine=True, optional=True),
        ),
    ]


def of_eruption() -> Parameters:
    """Ask for the supply, the lava, the times and the targets."""
    return [
        _number("RATE", "Rate (m³/s)", 10),
        _number("HOURS", "Time to simulate (hours)", 24),
        _number("SUPPLY_HOURS", "The supply ends after (hours)"),
        QgsProcessingParameterEnum("LAVA", "Lava", list(PRESETS), defaultValue=0),
        QgsProcessingParameterDateTime("START", "Start of the eruption", optional=True),
        _layer("TARGETS", "Roads and buildings", QgsProcessing.TypeVectorAnyGeometry),
        *_advanced(
            QgsProcessingParameterBoolean("OVERWRITE", "Replace other results in the folder", defaultValue=False)
        ),
    ]


def of_forecast() -> Parameters:
    """Ask for the observations and the size of the ensemble."""
    return [
        _layer("OBSERVED", "Dated outlines or fronts", QgsProcessing.TypeVectorAnyGeometry),
        QgsProcessingParameterField(
            "TIME_FIELD", "The field of their dates", parentLayerParameterName="OBSERVED", optional=True
        ),
        QgsProcessingParameterNumber("RUNS", "Members", defaultValue=40, minValue=1),
        QgsProcessingParameterEnum("LANGUAGE", "Language of the briefing", list(LANGUAGES.values()), defaultValue=0),
    ]
