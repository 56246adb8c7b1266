import importlib
from pathlib import Path

import numpy as np
import pytest
from conftest import NORTH, WEST
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsFeature,
    QgsGeometry,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsPointXY,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QDateTime, QSize, Qt
from qgis.PyQt.QtGui import QColor, QImage

import scoria

VENT = QgsPointXY(WEST + 205, NORTH - 455)
START = QDateTime.fromString("2026-03-01T12:00:00+01:00", Qt.ISODate)
UTM, LONLAT = "EPSG:32633", "EPSG:4326"


def in_degrees(geometry):
    systems = QgsCoordinateReferenceSystem(UTM), QgsCoordinateReferenceSystem(LONLAT)
    geometry.transform(QgsCoordinateTransform(*systems, QgsProject.instance()))
    return geometry


def drawn(*lines):
    """A scratch layer in degrees, whose edits are not saved."""
    layer = QgsVectorLayer(f"LineString?crs={LONLAT}", "Drawn", "memory")
    layer.startEditing()
    for line in lines:
        feature = QgsFeature()
        feature.setGeometry(in_degrees(QgsGeometry.fromPolylineXY([QgsPointXY(WEST + x, NORTH - y) for x, y in line])))
        layer.addFeature(feature)
    return layer


@pytest.fixture
def run(terrain, tmp_path):
    """Runs an algorithm, and gives its outputs and the layers that it loads, by their names."""

    def run(name, feedback=None, **given):
        vent = in_degrees(QgsGeometry.fromPointXY(VENT)).asPoint()
        values = {
            "TERRAIN": terrain,
            "VENT": f"{vent.x()},{vent.y()} [{LONLAT}]",
            "RATE": 6,
            "HOURS": 2,
            "EXTENTS": "memory:",
        }
        context, feedback = QgsProcessingContext(), feedback or QgsProcessingFeedback()
        context.setProject(QgsProject.instance())
        algorithm = QgsApplication.processingRegistry().createAlgorithmById(f"scoria:{name}")
        values |= {"OUTPUT": str(tmp_path / "flow")} | given
        outputs, _ = algorithm.run(values, context, feedback, {}, False)
        importlib.import_module("processing.gui.Postprocessing").handleAlgorithmResults(
            algorithm, context, feedback, False
        )
        return outputs, {
            layer.name(): layer for layer in QgsProject.instance().mapLayers().values() if layer is not terrain
        }

    return run


def picture_of(layer, terrain):
    """One pixel for each cell, as red, green, blue and opacity."""
    settings = QgsMapSettings()
    settings.setLayers([layer])
    settings.setDestinationCrs(terrain.crs())
    settings.setOutputSize(QSize(terrain.width(), terrain.height()))
    settings.setExtent(terrain.extent())
    settings.setBackgroundColor(QColor(0, 0, 0, 0))
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    image = job.renderedImage().convertToFormat(QImage.Format_RGBA8888)
    return (
        np.frombuffer(image.constBits().asstring(image.byteCount()), np.uint8)
        .reshape(terrain.height(), -1, 4)
        .astype(int)
    )


def test_a_terrain_and_a_point_give_a_styled_flow(run, terrain, terrain_file):
    outputs, layers = run("run")
    settings = {
        "duration": "2 h",
        "terrain": {"dem": terrain_file},
        "vent": [{"position": [VENT.x(), VENT.y()], "rate": 6}],
    }
    thickness = scoria.run(settings)["thickness"].to_numpy()
    np.testing.assert_array_equal(scoria.open(outputs["OUTPUT"])["thickness"], thickness)
    picture = picture_of(layers["Lava thickness"], terrain)
    np.testing.assert_array_equal(picture[..., 3] > 0, thickness > 0.1)
    assert np.corrcoef(picture[thickness > 0.1, :3].sum(axis=1), thickness[thickness > 0.1])[0, 1] > 0.9
    assert all(Path(outputs[name]).exists() for name in ("ARRIVAL", "OUTLINE", "REPORT"))


def test_a_drawn_barrier_holds_the_lava_of_a_drawn_fissure(run):
    fissure, barrier = drawn([(205, 395), (205, 495)]), drawn([(505, 0), (505, 1000)])
    free = scoria.open(run("run", VENT=None, FISSURES=fissure)[0]["OUTPUT"])
    held = scoria.open(
        run("run", VENT=None, FISSURES=fissure, BARRIERS=barrier, BARRIER_HEIGHT=30, OVERWRITE=True)[0]["OUTPUT"]
    )
    assert (held["arrival_time"][40:49, 20] < 300).all()
    assert held["thickness"][:, 51:].max() == 0 < free["thickness"][:, 60:].max()


def test_a_forecast_learns_from_a_layer(run, terrain):
    seen = run("run", RATE=2, HOURS=1, START=START, OUTPUT="TEMPORARY_OUTPUT")[0]["OUTLINE"]
    outputs, layers = run(
        "forecast",
        RUNS=8,
        START=START,
        OBSERVED=QgsVectorLayer(seen, "Day 1"),
        TARGETS=drawn([(405, 0), (405, 999)]),
    )
    result = scoria.open(outputs["OUTPUT"])
    assert result.members["rate_scale"].median() < 0.8
    assert list(result.targets["probability"]) == [1]
    np.testing.assert_array_equal(picture_of(layers["Chance of lava"], terrain)[..., 3] > 0, result["probability"] > 0)
    assert Path(outputs["BRIEFING"]).exists()


def test_the_path_from_the_vent_is_bold(run, terrain):
    opacity = picture_of(run("paths")[1]["Paths of steepest descent"], terrain)[..., 3] / 255
    assert opacity[25:55, 30:190].sum(axis=0).min() > 3


def test_it_shows_progress_and_can_be_cancelled(run, tmp_path):
    feedback = QgsProcessingFeedback()
    shown = []
    feedback.progressChanged.connect(lambda percent: percent > 0 and (shown.append(percent), feedback.cancel()))
    outputs, layers = run("run", feedback, HOURS=200_000, RATE=20)
    assert 0 < shown[0] < 100
    assert (outputs, layers) == ({}, {})
    assert scoria.open(tmp_path / "flow").summary["status"] == "interrupted"


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"VENT": None}, "click a vent"),
        ({"VENT": f"0,0 [{UTM}]"}, "off the DEM"),
        ({"SETTINGS": "lava.viscosty = 3"}, "did you mean"),
        ({"SETTINGS": "etna"}, "KEY=VALUE"),
    ],
)
def test_bad_input_is_named(run, given, cause):
    with pytest.raises(QgsProcessingException, match=cause):
        run("run", **given)


def test_every_result_looks_right_without_the_plugin(terrain, terrain_file):
    vent = {"position": [VENT.x(), VENT.y()], "rate": 6}
    scenario = scoria.Scenario(
        {"duration": "2 h", "terrain": {"dem": terrain_file}, "vent": [vent], "recurrence": "20 yr"}
    )
    flow, chances = (
        scoria.run(scenario),
        scoria.ensemble(scoria.Scenario(scenario, {"rate_scale": {"uniform": [0.2, 2]}}), 5),
    )
    for result in (flow, chances, scoria.compare(flow, chances), scoria.paths(scenario)):
        for name, values in result.items():
            layer = QgsRasterLayer(str(result.folder / f"{name}.tif"))
            assert layer.renderer().type() == ("hillshade" if name == "terrain" else "singlebandpseudocolor"), name
            shown = picture_of(layer, terrain)[..., 3] > 0
            if name in {"change", "delay"}:
                assert shown.any()
                assert (abs(values.to_numpy()[shown]) > 0).all()
            else:
                least = 0.1 if name.startswith("thickness") else 0
                np.testing.assert_array_equal(shown, values > least, name)
    outline = picture_of(QgsVectorLayer(str(flow.folder / "outline.geojson")), terrain)[..., 3]
    assert outline.max() > 200 > outline.flat[flow["thickness"].to_numpy().argmax()]
