"""Shared by the tests of the Python package. SCORIA_PROGRAM is the command line that they compare it with."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import scoria

ROOT = Path(__file__).parents[2]
WEST, SOUTH, CELL, CRS = 500_000, 4_170_000, 10, "EPSG:32633"
VENT = [WEST + 105, SOUTH + 405]


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def heights():
    """A rough slope that falls to the east, and a little to the south. No turn or flip of it is like it."""
    row, column = np.mgrid[0:60, 0:120]
    return 900 - 1.5 * column - 0.3 * row + np.random.default_rng(1).normal(0, 0.2, row.shape)


@pytest.fixture
def scenario(heights):
    settings = {"duration": "1 h", "vent": [{"position": VENT, "rate": 6}]}
    return scoria.Scenario(heights, settings, cell_size=CELL, corner=(WEST, SOUTH), crs=CRS)


@pytest.fixture
def program():
    def run(*words, status=0):
        done = subprocess.run(
            [os.environ["SCORIA_PROGRAM"], *map(str, words)], capture_output=True, text=True, check=False
        )
        assert done.returncode == status, done.stderr
        return json.loads(done.stdout) if "--json" in words else done.stderr

    return run


@pytest.fixture
def script():
    """Runs Python in a process of its own, which must end well and show at most its progress."""

    def run(code):
        done = subprocess.run(
            [sys.executable, "-W", "ignore", "-c", code], capture_output=True, text=True, check=False, timeout=300
        )
        assert (done.returncode, re.sub(r"Scoria: .* left", "", done.stderr).strip()) == (0, "")
        return done.stdout

    return run
