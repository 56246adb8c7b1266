"""What a user does in QGIS's own window. test_window.py has QGIS run this, and reads window.json."""

import json
import os
import time
import traceback
from pathlib import Path

import processing
import pyplugin_installer
import qgis.utils
from qgis.core import QgsApplication, QgsMapRendererSequentialJob, QgsPointXY, QgsProject
from qgis.PyQt.QtCore import QPoint, Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QToolButton

iface = qgis.utils.iface
canvas = iface.mapCanvas()


def click(terrain, east, south, button=Qt.LeftButton):
    corner = terrain.extent()
    pixel = canvas.getCoordinateTransform().transform(QgsPointXY(corner.xMinimum() + east, corner.yMaximum() - south))
    QTest.mouseClick(canvas.viewport(), button, pos=QPoint(round(pixel.x()), round(pixel.y())))


def wait_for(is_done):
    deadline = time.monotonic() + 30
    while not is_done():
        assert time.monotonic() < deadline
        QgsApplication.processEvents()
        time.sleep(0.01)


def pixels_of(layer):
    settings = canvas.mapSettings()
    settings.setLayers([layer])
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    image = job.renderedImage()
    return sum(
        image.pixel(x, y) != image.pixel(0, 0) for x in range(0, image.width(), 2) for y in range(0, image.height(), 2)
    )


def session():
    window = iface.mainWindow()
    window.setGeometry(0, 0, 1400, 800)
    pyplugin_installer.instance().installFromZipFile(os.environ["SCORIA_QGIS_PLUGIN"])
    terrain = iface.addRasterLayer(os.environ["TERRAIN"], "Terrain")
    wait_for(lambda: QgsProject.instance().crs() == terrain.crs())
    canvas.zoomToFullExtent()
    next(action for action in window.findChildren(QAction) if action.text() == "Draw a barrier").trigger()
    click(terrain, 800, 150)
    click(terrain, 1000, 750)
    click(terrain, 1000, 750, Qt.RightButton)

    dialog = processing.createAlgorithmDialog("scoria:run")
    dialog.show()
    fields = dialog.mainWidget().wrappers
    fields["VENT"].wrappedWidget().findChild(QToolButton).click()
    click(terrain, 205, 455)
    fields["HOURS"].wrappedWidget().setValue(5)
    dialog.grab().save("dialog.png")
    dialog.runButton().click()
    wait_for(lambda: QgsProject.instance().mapLayersByName("Extent over time"))
    dialog.close()

    flow, extent = (QgsProject.instance().mapLayersByName(name)[0] for name in ("Lava thickness", "Extent over time"))
    controller, shown = canvas.temporalController(), []
    last = controller.currentFrameNumber()
    for frame in (0, last // 8, last, last // 6):
        controller.setCurrentFrameNumber(frame)
        shown.append(pixels_of(extent))
    window.findChild(QAction, "mActionTemporalController").trigger()
    canvas.refresh()
    QTest.qWait(1500)
    window.grab().save("window.png")
    return {
        "flow": flow.source(),
        "renderer": flow.renderer().type(),
        "shown": shown,
        "hours": last * controller.frameDuration().hours(),
        "areas": [(feature["hours"], feature.geometry().area()) for feature in extent.getFeatures()],
    }


def report():
    try:
        outcome = session()
    except Exception:
        outcome = {"error": traceback.format_exc()}
        QgsApplication.primaryScreen().grabWindow(0).save("window.png")
    Path("window.json").write_text(json.dumps(outcome))
    os._exit(0)  # QGIS would ask whether to save


QTimer.singleShot(0, report)
