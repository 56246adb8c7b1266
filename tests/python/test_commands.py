import gc
import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest
import rioxarray
import xarray as xr
from conftest import CRS, ROOT

import scoria

SMALL = {"duration": "1 h", "terrain.size": [1000, 900], "vent.0.rate": 3}
SMALL_WORDS = ["--set", "duration=1 h", "--set", "terrain.size=[1000,900]", "--set", "vent.0.rate=3"]


def rasters_in(folder):
    rasters = {file.name: file.read_bytes() for file in Path(folder).glob("*.tif")}
    assert len(rasters) >= 7
    return rasters


def test_a_run_has_the_bits_of_the_command_line(program):
    program("run", "effusive", *SMALL_WORDS, "-o", "shell", "--no-pictures", "--backend", "cpu")
    result = scoria.run(scoria.Scenario("effusive", SMALL), backend="cpu", threads=1)
    assert rasters_in(result.folder) == rasters_in("shell")
    assert np.array_equal(result["thickness"], rioxarray.open_rasterio("shell/thickness.tif")[0])
    assert result.timeseries.equals(scoria.open("shell").timeseries)
    assert result.timeseries["erupted_m3"].iloc[-1] == pytest.approx(3 * 3600)


def test_an_error_has_the_message_of_the_command_line(program):
    message = program("run", "effusive", "--set", "lava.viscosty=3", status=2)
    with pytest.raises(scoria.InputError) as raised:
        scoria.run(scoria.Scenario("effusive", {"lava.viscosty": 3}), "flow")
    assert message == f"error: {raised.value}\n"
    assert not Path("flow").exists()


def test_a_warning_points_at_the_caller():
    with pytest.warns(scoria.ScoriaWarning, match="no coordinate system") as heard:
        scoria.run(scoria.Scenario("effusive", SMALL))
    assert heard[0].filename == __file__


def test_rioxarray_and_xarray_write_a_result_in_its_place(scenario):
    result = scoria.run(scenario, "flow", pictures=False)
    assert {name: result[name].attrs["units"] for name in ("thickness", "speed")} == {"thickness": "m", "speed": "m/s"}
    result["arrival_time"].rio.to_raster("again.tif")
    result.to_netcdf("again.nc")
    original = rioxarray.open_rasterio("flow/arrival_time.tif")
    for again in (rioxarray.open_rasterio("again.tif"), rioxarray.open_rasterio("netcdf:again.nc:arrival_time")):
        assert (again.rio.crs, again.rio.transform()) == (CRS, original.rio.transform())
        assert np.isnan(again.rio.nodata)
        assert np.array_equal(again, original, equal_nan=True)


def test_a_series_is_that_of_the_netcdf_file(scenario):
    scenario["output.interval"] = "20 min"
    result = scoria.run(scenario)
    series = result.read_series()
    assert list(series["time"]) == [1200, 2400, 3600]
    with xr.open_dataset(result.folder / "flow.nc", decode_times=False, decode_coords="all") as stored:
        assert (stored.rio.crs, stored.rio.transform()) == (series.rio.crs, series.rio.transform())
        assert np.array_equal(stored["temperature"], series["temperature"], equal_nan=True)


def test_a_temporary_folder_lasts_as_long_as_its_result(scenario):
    part = scoria.run(scenario).copy(deep=True)
    gc.collect()
    folder, thickness = part.folder, part["thickness"].to_numpy()
    assert (folder / "summary.json").exists()
    assert pickle.loads(pickle.dumps(part)).summary == part.summary
    del part
    gc.collect()
    assert not folder.exists()
    assert thickness.max() > 0.1


def test_a_folder_repeats_its_run_and_guards_its_results(scenario, program):
    scoria.run(scenario, "flow", scene=False)
    assert Path("flow/map.png").exists()
    program("run", "flow/scenario.toml", "-o", "again", "--no-pictures")
    assert rasters_in("again") == rasters_in("flow")
    scenario["duration"] = "2 h"
    with pytest.raises(scoria.InputError, match="overwrite"):
        scoria.run(scenario, "flow")
    assert rasters_in(scoria.run(scenario, "flow", resume=True, pictures=False).folder) == rasters_in(
        scoria.run(scenario).folder
    )


def test_an_ensemble_has_its_members(program):
    program(
        "ensemble",
        "effusive",
        *SMALL_WORDS,
        "--set",
        "rate_scale={uniform=[0.5,2]}",
        "--runs",
        4,
        "-o",
        "shell",
        "--no-pictures",
    )
    shares = []
    result = scoria.ensemble(
        scoria.Scenario("effusive", SMALL | {"rate_scale": {"uniform": [0.5, 2]}}), 4, progress=shares.append
    )
    assert rasters_in(result.folder) == rasters_in("shell")
    assert shares[-1] == 1
    members = scoria.open("shell").members
    np.testing.assert_allclose(members["erupted_m3"], 3 * 3600 * members["rate_scale"], rtol=1e-6)
    reached = [result.member(number)["arrival_time"].notnull() for number in members["member"]]
    np.testing.assert_array_equal(sum(reached) / 4, result["probability"])
    with pytest.raises(scoria.InputError, match="from 0 to 3"):
        result.member(4)


def test_a_forecast_learns_and_is_scored_as_on_the_command_line(scenario, program):
    truth = scoria.run(scoria.Scenario(scenario, {"vent.0.rate": 3, "output.interval": "30 min"}))
    blind = scoria.forecast(scenario, runs=10)
    informed = scoria.forecast(
        scenario, runs=10, observed=truth.folder / "series/thickness_000001800s.tif", language="it"
    )
    figures = scoria.score(informed, truth.folder / "thickness.tif")
    assert figures == program("score", informed.folder, truth.folder / "thickness.tif", "--json")
    assert figures["brier"] < 0.7 * scoria.score(blind, truth)["brier"]
    assert (informed.folder / "briefing.pdf").exists()
    change = scoria.compare(blind, informed)["change"]
    np.testing.assert_allclose(change, informed["probability"] - blind["probability"], atol=1e-6)


def test_the_score_of_an_array_is_its_overlap(scenario):
    thickness = scoria.run(scenario)["thickness"]
    part = thickness.where(thickness["y"] > thickness["y"][22], 0)
    share = float((part > 0.1).sum() / (thickness > 0.1).sum())
    assert 0.1 < share < 0.9
    assert scoria.score(thickness, part)["jaccard"] == pytest.approx(share)


def test_a_result_is_never_taken_for_a_folder_that_does_not_match_it(scenario):
    first = scoria.run(scenario, "flow", pictures=False)
    second = scoria.run(scoria.Scenario(scenario, {"rate_scale": 3}), "flow", pictures=False, overwrite=True)
    overlap = scoria.score(first["thickness"], second["thickness"])["jaccard"]
    assert scoria.score(first, second)["jaccard"] == overlap < 0.7
    assert scoria.score(second.isel(x=slice(30)), second)["jaccard"] < 0.7
    with pytest.raises(scoria.InputError, match="no longer holds"):
        scoria.compare(first, second)
    with pytest.raises(scoria.InputError, match="cut or computed"):
        _ = xr.concat([first, second], "run").isel(run=1).summary
    with pytest.raises(scoria.InputError, match="as a thickness"):
        scoria.score(second["arrival_time"], second)


def test_calibration_finds_a_hidden_rate(scenario):
    truth = scoria.run(scoria.Scenario(scenario, {"rate_scale": 0.4}))
    fitted = scoria.calibrate(scenario, truth, fit={"rate_scale": (0.1, 2)}, runs=20)
    assert fitted.summary["volume_m3"]["erupted"] == pytest.approx(truth.summary["volume_m3"]["erupted"], rel=0.2)
    assert "rate_scale" in str(fitted.calibration)


def test_targets_keep_their_names(scenario):
    Path("places.csv").write_text("name,x,y\nNA,500205,4170395\n007,501100,4170050\n")
    targets = scoria.run(scenario, targets="places.csv").targets.set_index("name")
    assert targets["probability"].to_dict() == {"NA": 1, "007": 0}


def test_paths_lead_downhill(scenario):
    result = scoria.paths(scenario)
    assert result["catchments"].max() >= 1
    assert "from_vent" in (result.folder / "paths.geojson").read_text()


def test_a_simulation_is_drawn_as_its_result_is(scenario):
    options = {"size": (96, 64), "samples": 1, "settings": {"sky.time_of_day": "21 h"}}
    simulation = scoria.Simulation(scenario)
    simulation.run_until()
    picture = scoria.render(simulation, **options)._repr_png_()
    assert picture.startswith(b"\x89PNG")
    assert Path(scoria.render(scenario, "pictures/flow.png", **options)).read_bytes() == picture
    assert scoria.render(scenario, size=(96, 64), samples=1)._repr_png_() != picture


def test_released_folders_open():
    summaries = list((ROOT / "tests/data/release").glob("*/summary.json"))
    opened = [scoria.open(one.parent) for one in summaries if any(one.parent.glob("*.tif"))]
    assert opened
    assert all(result.summary["status"] and result.data_vars for result in opened)


def test_a_damaged_folder_is_refused_by_name_and_other_files_are_left_out(scenario):
    scoria.run(scenario, "flow", pictures=False)
    Path("flow/mine.tif").write_text("not a raster")
    assert "mine" not in scoria.open("flow")
    for name in ("summary.json", "timeseries.csv", "speed.tif"):
        broken = shutil.copytree("flow", f"broken_{name}")
        Path(broken, name).write_bytes(b"\xff\x00")
        with pytest.raises(scoria.InputError, match=name):
            scoria.open(broken)
    with pytest.raises(scoria.InputError, match="not a result folder"):
        scoria.open("nowhere")
