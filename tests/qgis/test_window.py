import json
import os
import subprocess
from pathlib import Path

import pytest
from conftest import NORTH, WEST

import scoria


def test_from_the_zip_to_a_flow_on_the_temporal_controller(terrain_file, tmp_path):
    steps = Path(__file__).with_name("in_the_window.py")
    offline = ["unshare", "--net", "--map-root-user"]  # or QGIS would fetch its news
    command = [
        *offline,
        "xvfb-run",
        "-a",
        "-s",
        "-screen 0 1400x800x24",
        "qgis",
        "--nologo",
        "--noversioncheck",
        "--profiles-path",
        tmp_path / "profiles",
        "--code",
        steps,
    ]
    subprocess.run(
        command,
        cwd=tmp_path,
        env=os.environ | {"TERRAIN": str(terrain_file), "TMPDIR": str(tmp_path), "QT_QPA_PLATFORM": "xcb"},
        timeout=200,
        check=True,
    )
    seen = json.loads((tmp_path / "window.json").read_text())
    assert "error" not in seen, seen["error"]
    result = scoria.open(Path(seen["flow"]).parent)
    scenario = scoria.Scenario(result)
    assert scenario["vent.0.position"] == pytest.approx([WEST + 205, NORTH - 455], abs=5)
    assert scenario["barrier.0.height"] == 8
    assert (seen["renderer"], seen["hours"]) == ("singlebandpseudocolor", pytest.approx(5))
    assert 0 == seen["shown"][0] < seen["shown"][1] < seen["shown"][2]
    assert len(seen["areas"]) == 60
    for hours, area in seen["areas"]:
        assert area == pytest.approx(100 * int((result["arrival_time"] <= round(3600 * hours)).sum()))
