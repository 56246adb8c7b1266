"""Starts a real QGIS without a screen, and loads the plugin from its zip, which SCORIA_QGIS_PLUGIN names."""

import os
import shutil
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal, osr
from qgis.core import QgsApplication, QgsProject, QgsRasterLayer
from qgis.testing import start_app

os.environ["QT_QPA_PLATFORM"] = "offscreen"
WEST, NORTH = 500_000, 4_171_000


@pytest.fixture(scope="session")
def plugins(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugins")
    zipfile.ZipFile(os.environ["SCORIA_QGIS_PLUGIN"]).extractall(folder)
    return folder


@pytest.fixture(scope="session")
def _qgis(plugins):
    start_app(cleanup=False)
    sys.path += [str(plugins), str(Path(shutil.which("qgis")).parents[1] / "share/qgis/python/plugins")]
    plugin = __import__("scoria_qgis").classFactory(None)
    plugin.initProcessing()
    yield
    plugin.unload()
    assert QgsApplication.processingRegistry().algorithmById("scoria:run") is None


@pytest.fixture
def terrain_file(tmp_path):
    """A valley that falls to the east, 2 km by 1 km."""
    row, column = np.mgrid[0:100, 0:200]
    heights = (
        900
        - 1.2 * column
        + 0.004 * (row - 40 - 8 * np.sin(column / 20)) ** 2
        + np.random.default_rng(1).normal(0, 0.15, row.shape)
    )
    file = tmp_path / "Vallée du Bœuf.tif"
    raster = gdal.GetDriverByName("GTiff").Create(str(file), 200, 100, 1, gdal.GDT_Float32)
    raster.SetGeoTransform((WEST, 10, 0, NORTH, 0, -10))
    raster.SetProjection(osr.GetUserInputAsWKT("EPSG:32633"))
    raster.GetRasterBand(1).WriteArray(heights)
    return file


@pytest.fixture
def terrain(_qgis, terrain_file):
    yield QgsProject.instance().addMapLayer(QgsRasterLayer(str(terrain_file), "Terrain"))
    QgsProject.instance().clear()
