"""Turns what was chosen in a dialog into the keys of a scenario."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsFeatureSink,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingUtils,
    QgsVectorFileWriter,
)
from qgis.PyQt.QtCore import QDateTime, Qt

PRESETS = ("fournaise", "hawaii", "etna", "la-palma")


@dataclass(frozen=True)
class Inputs:
    """The parameters of one call of an algorithm."""

    algorithm: QgsProcessingAlgorithm
    parameters: dict[str, Any]
    context: QgsProcessingContext

    def value(self, kind: str, name: str, *more: object) -> Any:
        """Read a parameter with QGIS's reader for that kind, such as "Double"."""
        return getattr(self.algorithm, f"parameterAs{kind}")(self.parameters, name, self.context, *more)

    def is_given(self, name: str) -> bool:
        """Say whether an optional parameter has a value."""
        return self.parameters.get(name) not in (None, "")

    def saved(self, name: str) -> Path | None:
        """Save a layer's features as they are on the map, with any selection, filter and unsaved edits."""
        source = self.value("Source", name)
        features = [] if source is None else [one for one in source.getFeatures() if one.hasGeometry()]
        if not features:
            return None
        title = re.sub(r"\W+", "_", source.sourceName()) or name
        file = QgsProcessingUtils.generateTempFilename(f"{title}.gpkg")
        options = QgsVectorFileWriter.SaveVectorOptions()
        writer = QgsVectorFileWriter.create(
            file,
            source.fields(),
            source.wkbType(),
            source.sourceCrs(),
            self.context.transformContext(),
            options,
            QgsFeatureSink.RegeneratePrimaryKey,
        )
        if writer.hasError() or not writer.addFeatures(features):
            raise QgsProcessingException(f"cannot save {source.sourceName()}: {writer.errorMessage()}")
        return Path(file)

    def terrain(self) -> dict[str, Any]:
        """Give the keys of [terrain]."""
        layer = self.value("RasterLayer", "TERRAIN")
        if layer is None or layer.providerType() != "gdal":
            raise QgsProcessingException("the terrain must be a raster file of heights; export the layer as a GeoTIFF")
        keys: dict[str, Any] = {"terrain.dem": Path(layer.source())}
        if subdataset := re.fullmatch(r'NETCDF:"(.+)":(.+)', layer.source()):
            keys = {"terrain.dem": Path(subdataset[1]), "terrain.variable": subdataset[2]}
        if layer.crs().isValid() and layer.crs() != layer.dataProvider().crs():
            keys["terrain.crs"] = layer.crs().authid() or layer.crs().toWkt()
        for name in ("CELL_SIZE", "RADIUS"):
            if self.is_given(name):
                keys[f"terrain.{name.lower()}"] = self.value("Double", name)
        return keys

    def vent(self) -> dict[str, Any]:
        """Give the place of the vent: the point that was clicked, or else a layer's points and lines."""
        file = self.saved("FISSURES")
        if file is not None and self.is_given("VENT"):
            raise QgsProcessingException("there is both a vent and a layer of fissures; clear one of the two")
        if file is not None:
            return {"vent.0.file": file}
        if not self.is_given("VENT"):
            raise QgsProcessingException("click a vent on the map, or draw a fissure with Plugins > Scoria")
        point = self.value("Point", "VENT", self.value("RasterLayer", "TERRAIN").crs())
        return {"vent.0.position": [point.x(), point.y()]}

    def barriers(self) -> dict[str, Any]:
        """Give the keys of [[barrier]]."""
        if (file := self.saved("BARRIERS")) is None:
            return {}
        sizes = {f"barrier.0.{size}": self.value("Double", f"BARRIER_{size.upper()}") for size in ("height", "width")}
        return {"barrier.0.file": file} | sizes

    def start(self) -> QDateTime | None:
        """Give the date of the eruption's start, if there is one."""
        start = self.value("DateTime", "START")
        return start if start.isValid() else None

    def eruption(self) -> dict[str, Any]:
        """Give the supply, the lava, the times and the targets."""
        keys: dict[str, Any] = {
            "duration": 3600 * self.value("Double", "HOURS"),
            "vent.0.rate": self.value("Double", "RATE"),
            "lava.preset": PRESETS[self.value("Enum", "LAVA")],
        }
        if self.is_given("SUPPLY_HOURS"):
            keys["vent.0.end"] = 3600 * self.value("Double", "SUPPLY_HOURS")
        if (start := self.start()) is not None:
            keys["start_time"] = start.toOffsetFromUtc(start.offsetFromUtc()).toString(Qt.ISODate)
        if (targets := self.saved("TARGETS")) is not None:
            keys["target.0.file"] = targets
        return keys

    def more_settings(self) -> dict[str, Any]:
        """Give the lines of KEY=VALUE."""
        keys = {}
        for line in filter(str.strip, self.value("String", "SETTINGS").splitlines()):
            key, equals, value = line.partition("=")
            if not equals:
                raise QgsProcessingException(f'the setting "{line}" is not KEY=VALUE')
            keys[key.strip()] = value.strip()
        return keys
