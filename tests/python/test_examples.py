"""The notebooks, and the Python in the manual."""

import re

import nbformat
import pytest
from conftest import ROOT
from nbclient import NotebookClient

# What each notebook's text claims.
CLAIMS = {
    "first_flow": "assert 1.3 * dammed.measures['runout_m'] < free.measures['runout_m'] == result.summary['runout_m']",
    "forecast_that_learns": "assert scoria.score(informed, real)['brier'] < 0.6 * scoria.score(blind, real)['brier']",
    "landlab": """
thickness = lava.get_value("lava__thickness", np.empty(surface.size))
assert abs(400 * thickness.sum() / (10 * 48 * 3600) - 1) < 0.01
assert share < 0.8
""",
}


@pytest.mark.parametrize("file", sorted((ROOT / "examples/notebooks").glob("*.ipynb")), ids=lambda file: file.stem)
def test_a_notebook_runs_and_shows_what_it_says(file, tmp_path):
    if file.stem == "landlab":
        pytest.importorskip("landlab")
    notebook = nbformat.read(file, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(CLAIMS[file.stem]))
    NotebookClient(notebook, timeout=300).execute()
    nbformat.write(notebook, tmp_path / file.name)
    assert any("image/png" in output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", []))


def python_in(page):
    return "".join(re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL))


def test_the_readme_has_ten_lines_that_run(script):
    code = python_in("README.md")
    assert len(code.splitlines()) == 10
    plain, weaker = map(float, script(code).split())
    assert 0 < weaker < plain


def test_the_manual_runs(script):
    assert script(python_in("docs/python.md") + "print(model.get_current_time())").endswith("3600.0\n")
