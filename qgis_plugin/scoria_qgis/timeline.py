"""Puts arrival times on the temporal controller, as the extent of the flow at each of its frames."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import qgis.utils
from osgeo import gdal, ogr
from qgis.core import (
    QgsDateTimeRange,
    QgsFeature,
    QgsField,
    QgsFields,
    QgsFillSymbol,
    QgsGeometry,
    QgsInterval,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsSingleSymbolRenderer,
    QgsTemporalNavigationObject,
    QgsUnitTypes,
    QgsVectorLayer,
    QgsVectorLayerTemporalProperties,
)
from qgis.PyQt.QtCore import QDateTime, QVariant

_MOST_FRAMES = 60
_ROUND_STEPS = (1, 10, 60, 300, 900, 1800, 3600, 3 * 3600, 6 * 3600, 12 * 3600)  # s; longer ones are whole days
_DAY = 86400


@dataclass(frozen=True)
class Timeline:
    """Frames at even steps from an eruption's start, the last of which is at or after its end."""

    start: QDateTime
    duration: float

    @property
    def step(self) -> int:
        """In seconds."""
        least = self.duration / _MOST_FRAMES
        return next((step for step in _ROUND_STEPS if step >= least), _DAY * math.ceil(least / _DAY))

    @property
    def last_frame(self) -> int:
        """The first is 0."""
        return math.ceil(self.duration / self.step)

    def date_of(self, frame: int) -> QDateTime:
        """Give the date at which a frame begins."""
        return self.start.addSecs(frame * self.step)


def extent_fields() -> QgsFields:
    """Give the attributes of an extent: the time of its lava, and the date until which it is shown."""
    fields = QgsFields()
    for name, kind in (("hours", QVariant.Double), ("date", QVariant.DateTime), ("until", QVariant.DateTime)):
        fields.append(QgsField(name, kind))
    return fields


def _polygons(mask: gdal.Dataset) -> QgsGeometry:
    store = ogr.GetDriverByName("Memory").CreateDataSource("")
    layer = store.CreateLayer("")
    gdal.Polygonize(mask.GetRasterBand(1), mask.GetRasterBand(1), layer, -1)
    parts = [QgsGeometry.fromWkt(feature.GetGeometryRef().ExportToWkt()) for feature in layer]
    return QgsGeometry.collectGeometry(parts)


def extents(arrival_file: Path, timeline: Timeline) -> Iterator[QgsFeature]:
    """Give the ground that lava has reached by each frame."""
    raster = gdal.Open(str(arrival_file))
    arrival = raster.ReadAsArray()
    rows, columns = np.nonzero(np.isfinite(arrival))
    if rows.size == 0:
        return
    arrival = arrival[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    west, size, _, north, _, _ = raster.GetGeoTransform()
    mask = gdal.GetDriverByName("MEM").Create("", arrival.shape[1], arrival.shape[0])
    mask.SetGeoTransform((west + size * columns.min(), size, 0, north - size * rows.min(), 0, -size))
    for frame in range(timeline.last_frame + 1):
        reached = arrival <= frame * timeline.step
        if reached.any():
            mask.GetRasterBand(1).WriteArray(reached.astype(np.uint8))
            feature = QgsFeature(extent_fields())
            feature.setGeometry(_polygons(mask))
            feature.setAttributes([frame * timeline.step / 3600, timeline.date_of(frame), timeline.date_of(frame + 1)])
            yield feature


class TimelineStyler(QgsProcessingLayerPostProcessorInterface):
    """Styles the layer of extents once it has loaded, and sets the temporal controller to its last frame."""

    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self._timeline = timeline

    def postProcessLayer(
        self, layer: QgsVectorLayer, context: QgsProcessingContext, _feedback: QgsProcessingFeedback
    ) -> None:
        timeline = self._timeline
        symbol = QgsFillSymbol.createSimple(
            {"color": "0,229,255,45", "outline_color": "#00e5ff", "outline_width": "0.6"}
        )
        layer.setRenderer(QgsSingleSymbolRenderer(symbol))
        times = layer.temporalProperties()
        times.setMode(QgsVectorLayerTemporalProperties.ModeFeatureDateTimeStartAndEndFromFields)
        times.setStartField("date")
        times.setEndField("until")
        times.setIsActive(True)
        span = QgsDateTimeRange(timeline.start, timeline.date_of(timeline.last_frame + 1))
        context.project().timeSettings().setTemporalRange(span)
        if qgis.utils.iface is None:
            return
        controller = qgis.utils.iface.mapCanvas().temporalController()
        controller.setTemporalExtents(span)
        controller.setFrameDuration(QgsInterval(timeline.step / 60, QgsUnitTypes.TemporalMinutes))
        controller.setNavigationMode(QgsTemporalNavigationObject.Animated)
        controller.setCurrentFrameNumber(timeline.last_frame)
