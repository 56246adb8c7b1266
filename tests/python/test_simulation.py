import copy
import datetime

import numpy as np
import pytest
from conftest import CELL, SOUTH, VENT, WEST

import scoria

WALL = {"line": [[WEST + 305, SOUTH], [WEST + 305, SOUTH + 600]], "height": 40, "width": 10}


@pytest.fixture
def flow(scenario):
    simulation = scoria.Simulation(scenario, backend="cpu")
    simulation.run_until("301 s")
    return simulation


def ended(simulation):
    simulation.run_until()
    return simulation


def volume_of(simulation):
    return simulation["thickness"].sum(dtype=float) * CELL**2


def test_stopping_to_look_changes_nothing(scenario, flow):
    flow.step()
    assert flow.time > 301
    flow.run_until(datetime.timedelta(minutes=47))
    flow["bedrock"] = flow["bedrock"]
    ended(flow)
    result = scoria.run(scenario, backend="cpu")
    for name in result.data_vars:
        assert np.array_equal(flow[name], result[name], equal_nan=True), name
    assert flow.measures["runout_m"] == result.summary["runout_m"]
    assert flow.to_dataset()["thickness"].identical(result["thickness"])


@pytest.mark.parametrize(
    ("example", "backend", "times"),
    [("effusive", "cpu", (2820, 7200)), ("effusive", "gpu", (33, 90)), ("cone", "cpu", (2.5, 6))],
)
def test_a_copy_has_the_future_of_its_original(example, backend, times):
    original = scoria.Simulation(example, backend=backend)
    original.run_until(times[0])
    branch, before = copy.deepcopy(original), original.state_hash()
    original.run_until(times[1])
    assert branch.state_hash() == before != original.state_hash()
    expected = original.state_hash()
    del original
    branch.run_until(times[1])
    assert branch.state_hash() == expected


def test_a_copy_keeps_the_clasts_of_a_vent_that_is_gone():
    original = scoria.Simulation("cone", backend="cpu")
    original.run_until(3)
    original["vent"] = []
    branch = original.copy()
    for simulation in (branch, original):
        simulation.run_until(6)
    assert branch.state_hash() == original.state_hash()


def test_a_result_goes_on_as_an_unbroken_run(scenario):
    resumed = scoria.Simulation(scoria.run(scoria.Scenario(scenario, {"duration": "25 min"})))
    assert resumed.time == 1500
    resumed.run_until("1 h")
    assert np.array_equal(resumed["thickness"], scoria.run(scenario)["thickness"])


def test_a_rate_changes_from_now_on(flow):
    branch = flow.copy()
    branch["vent.0.rate"] = 2
    assert (branch.setting("vent.0.rate"), flow.setting("vent.0.rate")) == (2, 6)
    assert volume_of(ended(branch)) == pytest.approx(6 * 301 + 2 * 3299, rel=1e-5)
    assert volume_of(ended(flow)) == pytest.approx(6 * 3600, rel=1e-5)


def test_a_change_is_a_branch_of_the_command_line(scenario, flow):
    changes = {
        "vent.0.position": [VENT[0], VENT[1] - 200],
        "vent.1": {"position": [WEST + 605, SOUTH + 505], "rate": 1},
        "barrier.0": WALL,
    }
    trunk = scoria.run(scoria.Scenario(scenario, {"duration": 301}))
    flow.change(changes)
    branch = scoria.run(scoria.Scenario(scenario, changes | {"start_from": trunk.folder}))
    assert np.array_equal(ended(flow)["thickness"], branch["thickness"])


def test_later_changes_do_not_repeat_earlier_events(flow):
    ground = flow["bedrock"]
    flow["event.0"] = {"time": 0, "position": [WEST + 905, SOUTH + 105], "radius": 50, "raise": 7}
    flow["lava.viscosity"] = 1e6
    flow["vent.0.rate"] = 5
    with pytest.raises(scoria.InputError, match="has happened"):
        flow["event.0.raise"] = 8
    assert (flow["bedrock"] - ground).max() == pytest.approx(7, abs=1e-3)
    assert ended(flow).measures["runout_m"] < 200


@pytest.mark.parametrize("name", ["bedrock", "terrain", "solid"])
def test_a_wall_that_is_assigned_stops_the_flow(flow, name):
    walled = flow.copy()
    values = walled[name]
    values[:, 30] += 40
    walled[name] = values
    np.testing.assert_allclose(walled[name], values, atol=1e-3)
    twin = walled.copy()
    assert ended(walled)["thickness"][:, 31:].max() == 0 < ended(flow)["thickness"][:, 31:].max()
    assert walled.measures["balance_error"] < 1e-6
    assert ended(twin).state_hash() == walled.state_hash()


def test_the_bedrock_is_the_ground_where_lava_has_never_been(flow, heights):
    assert np.array_equal(flow["bedrock"], heights.astype(np.float32))


def test_assigned_liquid_is_fresh_and_flows(scenario):
    simulation = scoria.Simulation(scoria.Scenario(scenario, {"vent": [], "lava.temperature": "1150 C"}))
    pond = simulation.to_dataset("liquid")["liquid"]
    pond[20:25, 10:15] = 3
    simulation["liquid"] = pond.sortby("y")
    assert simulation["temperature"][22, 12] == pytest.approx(1150)
    assert volume_of(ended(simulation)) == pytest.approx(25 * 3 * CELL**2, rel=1e-5)
    assert simulation["thickness"][:, 20:].max() > 0.1
    assert simulation.measures["balance_error"] < 1e-6


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("thickness", 1, "these can: terrain, bedrock"),
        ("bedrok", np.zeros((60, 120)), "did you mean bedrock"),
        ("liquid", -1, "from 0 to 1000"),
        ("terrain", np.nan, "cannot be nan"),
        ("bedrock", np.zeros((120, 60)), "60 rows and 120 columns"),
        ("bedrock", np.zeros((2, 60, 120)), "3 dimension"),
        ("bedrock", None, "real numbers"),
        ("terrain.cell_size", 5, "cannot change"),
        ("rate_scale", -1, "rate_scale"),
        ("vent.0", {"position": VENT, "rate": 9, "volume": 3000}, "counts from its start"),
        ("lava.density", 1000, "cannot change"),
        ("vent.0.rate", -1, "out of range"),
        ("vent.0.position", [0, 0], "terrain"),
    ],
)
def test_a_refused_change_names_its_cause_and_changes_nothing(flow, name, value, cause):
    before = flow.state_hash()
    with pytest.raises(scoria.InputError, match=cause):
        flow[name] = value
    assert flow.state_hash() == before
    flow["vent.0.rate"] = 1


def test_an_array_from_elsewhere_is_not_assigned(flow):
    ground = flow.to_dataset("bedrock")["bedrock"]
    with pytest.raises(scoria.InputError, match="not on the simulation's grid"):
        flow["bedrock"] = ground.assign_coords(x=ground["x"] + CELL)
    with pytest.raises(scoria.InputError, match='"ft"'):
        flow["bedrock"] = ground.assign_attrs(units="ft")


@pytest.mark.parametrize("time", [10, "soon", np.nan, np.inf, "2026-01-01T00:00"])
def test_a_bad_time_is_refused(flow, time):
    with pytest.raises(scoria.InputError):
        flow.run_until(time)
    assert flow.time == 301


def test_a_date_counts_from_the_start(scenario):
    simulation = scoria.Simulation(scoria.Scenario(scenario, {"start_time": "2026-03-01T12:00:00+01:00"}))
    simulation.run_until(datetime.datetime(2026, 3, 1, 11, 5, tzinfo=datetime.UTC))
    assert simulation.time == 300
