"""The default world's export, given to the Khronos validator and to Blender. `make test-blender` runs it."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
from matplotlib.image import imread

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "build/blender"
VALIDATE = """require('gltf-validator').validateBytes(new Uint8Array(require('fs').readFileSync(process.argv[1])))
    .then(report => console.log(JSON.stringify(report.issues)))"""


def output_of(*words):
    return subprocess.run(words, cwd=FOLDER, capture_output=True, text=True, check=True).stdout


@pytest.fixture(scope="module", autouse=True)
def _exported():
    program = os.environ["SCORIA_PROGRAM"]
    output_of(program, "run", "volcano", "--overwrite", "--no-pictures")
    output_of(program, "export", "volcano.out", "--gltf", "land.glb", "--vdb", "gas.vdb")


def test_the_validator_finds_no_error_and_no_warning():
    issues = json.loads(output_of("node", "-e", VALIDATE, "land.glb"))
    assert (issues["numErrors"], issues["numWarnings"]) == (0, 0), issues["messages"]


def test_blender_renders_glowing_lava_at_its_true_size():
    script = ROOT / "examples/blender/render.py"
    files = ("land.glb", "gas.vdb", FOLDER / "picture.png")
    log = output_of("blender", "--background", "--python-exit-code", "1", "--python", script, "--", *files)
    boxes = {name: np.array(box) for name, box in json.loads(log.split("Boxes:")[1].splitlines()[0]).items()}
    # From the middle of the first cell of 6 m to that of the last.
    assert np.ptp(boxes["terrain"], axis=0)[:2] == pytest.approx([9000 - 6, 6750 - 6])
    vent = np.array([5015 - 4500, 3400 - 3375])
    runout = json.loads((FOLDER / "volcano.out/summary.json").read_text())["runout_m"]
    assert np.abs(boxes["lava"][:, :2] - vent).max() == pytest.approx(runout, rel=0.15)
    assert (boxes["gas"][0, :2] < vent).all()
    assert (vent < boxes["gas"][1, :2]).all()
    assert boxes["gas"][0, 2] < boxes["lava"][1, 2] < boxes["gas"][1, 2]

    red, green, blue = imread(FOLDER / "picture.png")[..., :3].transpose(2, 0, 1)
    glowing = (red > 0.7) & (blue < 0.3)
    assert glowing[-100:].sum() > 500, "the flow"
    assert (glowing & (green > 0.7)).sum() > 200, "the fountain"
