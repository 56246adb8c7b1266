"""Builds the wheel through CMake. pyproject.toml describes it."""

import re
from pathlib import Path

from skbuild import setup

setup(
    version=re.findall(r"project\(Scoria VERSION (\S+)", Path("CMakeLists.txt").read_text(encoding="utf-8"))[0],
    packages=["scoria"],
    package_dir={"": "python"},
    cmake_args=[
        "-DSCORIA_PROGRAM=OFF",
        "-DSCORIA_PYTHON=ON",
        "-DSCORIA_PYTHON_DESTINATION=python",
        "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG",
    ],
)
