import datetime
import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import rioxarray
import xarray as xr
from conftest import CELL, CRS, SOUTH, VENT, WEST

import scoria

FILE = """
duration = "20 min"
[terrain]
shape = "plane"
size = [600, 300]
[[vent]]
position = [105, 155]
rate = { file = "rates.csv" }
"""


def test_keys_read_back_as_they_were_set():
    scenario = scoria.Scenario("effusive")
    assert scenario["vent.0.position"] == [205, 755]
    for key, given, expected in [
        ("vent.0.rate", np.float32(2.5), 2.5),
        ("vent.0.position", np.array([1, 2]), [1, 2]),
        ("vent.0.position", "[3, 4]", [3, 4]),
        ("duration", "2 h", "2 h"),
        ("duration", datetime.timedelta(minutes=2), 120),
        ("duration", np.timedelta64(3, "h"), 10800),
        ("lava.cooling", np.False_, False),
        ("rate_scale", {"uniform": (0.5, 2)}, {"uniform": [0.5, 2]}),
        ("title", '[1] "Été" # \\ \n', '[1] "Été" # \\ \n'),
        ("start_time", np.datetime64("2021-09-19T14:10"), datetime.datetime.fromisoformat("2021-09-19T14:10")),
    ]:
        scenario[key] = given
        assert scenario[key] == expected
    assert "lava.viscosity" not in scenario
    with pytest.raises(KeyError, match=r"does not give lava\.viscosity"):
        scenario["lava.viscosity"]


def test_a_table_replaces_the_keys_that_were_set_in_it():
    scenario = scoria.Scenario("effusive", {"lava.viscosity": 1, "lava": {"preset": "etna"}})
    assert "lava.viscosity" not in scenario
    scenario["lava.viscosity"] = 2
    assert scenario["lava"] == {"preset": "etna", "viscosity": 2}
    with pytest.raises(TypeError):
        scenario["vent"][0]["rate"] = 1


def test_copies_are_independent(scenario):
    for other in (scenario.copy(), scoria.Scenario(scenario), pickle.loads(pickle.dumps(scenario))):
        other["vent.0.rate"] = 1
        assert scenario["vent.0.rate"] == 6
        assert scoria.run(other).summary["volume_m3"]["erupted"] == pytest.approx(3600)


@pytest.mark.parametrize(
    ("key", "value"), [("vent.3.rate", 1), ("vent.rate", 1), ("a=b", 1), (3, 1), ("seed", None), ("seed", b"1")]
)
def test_a_key_that_is_refused_leaves_the_scenario_as_it_was(scenario, key, value):
    before = repr(scenario)
    with pytest.raises(scoria.InputError):
        scenario[key] = value
    assert repr(scenario) == before


def test_a_file_and_a_dictionary_give_the_same_flow(monkeypatch):
    Path("case").mkdir()
    Path("case/scenario.toml").write_text(FILE)
    Path("case/rates.csv").write_text("time_s,rate_m3s\n0,2\n1200,6\n")
    vent = {"position": (105, 155), "rate": {"file": Path("case/rates.csv")}}
    from_file = scoria.Scenario("case/scenario.toml")
    from_table = scoria.Scenario({"duration": 1200, "terrain": {"shape": "plane", "size": [600, 300]}, "vent": [vent]})
    monkeypatch.chdir("case")
    result = scoria.run(from_file)
    assert result.summary["volume_m3"]["erupted"] == pytest.approx(4800)
    xr.testing.assert_identical(result, scoria.run(from_table))


@pytest.mark.parametrize(
    "times",
    [[0, 3600], pd.to_timedelta([0, 1], "h"), pd.to_datetime(["2026-03-01T13:00+01:00", "2026-03-01T14:00+01:00"])],
)
def test_a_series_is_a_table_of_rates(scenario, times):
    scenario.update({"start_time": "2026-03-01T12:00:00Z", "vent.0.rate": pd.Series([1.0, 4.0], times)})
    simulation = scoria.Simulation(scenario)
    simulation.run_until("30 min")
    assert simulation.measures["erupted_m3"] == pytest.approx(1.75 * 1800)


def test_an_array_lies_where_it_was_placed(scenario, heights):
    result = scoria.run(scenario)
    np.testing.assert_allclose(result["terrain"] - result["thickness"], heights, atol=1e-3)
    assert result.rio.bounds() == (WEST, SOUTH, WEST + 120 * CELL, SOUTH + 60 * CELL)
    assert result.rio.crs == CRS
    assert result["thickness"].sel(x=VENT[0] + 100, y=VENT[1] - 10) > 0.1


@pytest.mark.parametrize(
    "turn", [lambda dem: dem, lambda dem: dem.sortby("y"), lambda dem: dem.transpose("x", "y", ...)]
)
def test_a_data_array_is_read_as_its_file_is(scenario, turn):
    ground = scoria.Simulation(scenario).to_dataset("terrain")["terrain"]
    ground[50:, :9] = np.nan
    ground.fillna(-500).rio.write_nodata(-500, encoded=False).astype("int16").rio.to_raster("dem.tif")
    scenario = scoria.Scenario("dem.tif", {key: scenario[key] for key in ("duration", "vent")})
    expected = scoria.run(scenario)
    assert expected["terrain"].isnull().sum() == 90
    scenario["terrain.dem"] = turn(rioxarray.open_rasterio("dem.tif"))
    xr.testing.assert_identical(scoria.run(scenario), expected)


def test_masked_heights_are_voids(heights):
    masked = np.ma.masked_where(np.indices(heights.shape)[1] >= 100, heights)
    simulation = scoria.Simulation(scoria.Scenario(masked, {"duration": 1, "vent": []}, cell_size=10))
    assert np.array_equal(np.isnan(simulation["terrain"]), masked.mask)


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        (np.zeros((9, 9)), {}, "cell_size"),
        (np.zeros(9), {"cell_size": 1}, "two dimensions"),
        (np.zeros((0, 9)), {"cell_size": 1}, "rows and columns"),
        (np.zeros((9, 9)), {"cell_size": -1}, "over zero"),
        (np.zeros((9, 9)), {"cell_size": 1, "crs": "nowhere"}, "nowhere"),
        (np.full((9, 9), "a"), {"cell_size": 1}, "real numbers"),
        (xr.DataArray(np.zeros((9, 9))), {}, "dimensions y and x"),
        (xr.DataArray(np.zeros((9, 9)), {"y": np.arange(9), "x": 2 * np.arange(9)}), {}, "square"),
        ("effusive", {"cell_size": 5}, "NumPy array"),
        ("missing.toml", {}, "does not exist"),
    ],
)
def test_a_bad_source_is_refused_by_its_cause(source, options, cause):
    with pytest.raises(scoria.InputError, match=cause):
        scoria.Simulation(scoria.Scenario(source, {"duration": 1, "vent": []}, **options))
