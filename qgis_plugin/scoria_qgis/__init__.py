"""Scoria in the Processing toolbox of QGIS."""

from qgis.gui import QgisInterface


def classFactory(iface: QgisInterface | None) -> object:
    """Make the plugin, as QGIS asks. Without a window, as under qgis_process, there is no `iface`."""
    try:
        from .plugin import ScoriaPlugin  # noqa: PLC0415, so that the zip installs before the package does
    except ImportError as error:
        raise ImportError(f"{error}; install the Python package scoria for the Python that QGIS uses") from None
    return ScoriaPlugin(iface)
