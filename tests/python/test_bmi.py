"""The Basic Model Interface 2.0: what the standard asks of every model, and then Scoria's own variables."""

import inspect
import re

import numpy as np
import pytest
from conftest import CELL, SOUTH, VENT, WEST

import scoria
from scoria.bmi import ScoriaBmi

RATE, BEDROCK, THICKNESS = "volcano_vent_lava__volume_flow_rate", "bedrock_surface__elevation", "lava__thickness"


@pytest.fixture
def model(scenario):
    scoria.run(scenario, "flow", pictures=False)
    model = ScoriaBmi()
    assert model.initialize("flow/scenario.toml") is None
    yield model
    assert model.finalize() is None


def read(model, name):
    values = np.full(model.get_var_nbytes(name) // model.get_var_itemsize(name), -7, model.get_var_type(name))
    assert model.get_value(name, values) is values
    return values


def test_it_has_every_method_of_the_standard():
    standard = pytest.importorskip("bmipy").Bmi
    for name in standard.__abstractmethods__:
        wanted, own = (inspect.signature(getattr(one, name)) for one in (standard, ScoriaBmi))
        assert "arrays" in own.parameters or list(own.parameters) == list(wanted.parameters), name


def test_its_units_are_those_of_udunits(model):
    unit = pytest.importorskip("cf_units").Unit
    assert unit(model.get_time_units()).is_convertible("day")
    assert not any(unit(model.get_var_units(name)).is_unknown() for name in model.get_output_var_names())


def test_it_describes_itself_in_the_standards_types(model):
    inputs, outputs = model.get_input_var_names(), model.get_output_var_names()
    assert (type(inputs), type(outputs), type(model.get_component_name())) == (tuple, tuple, str)
    assert (len(inputs), len(outputs)) == (model.get_input_item_count(), model.get_output_item_count())
    times = [model.get_start_time(), model.get_current_time(), model.get_time_step(), model.get_end_time()]
    assert (times, {type(time) for time in times}) == ([0, 0, 600, 3600], {float})
    for name in inputs + outputs:
        grid = model.get_var_grid(name)
        assert re.fullmatch(r"[a-z]([a-z~_]*[a-z])?__[a-z][a-z_]*", name)
        assert (model.get_var_location(name), type(model.get_grid_size(grid))) == ("node", int)
        assert (model.get_grid_type(grid), model.get_grid_rank(grid)) in {("uniform_rectilinear", 2), ("vector", 1)}
        assert read(model, name).size == model.get_grid_size(grid)
        assert -7 not in read(model, name)
    with pytest.raises(NotImplementedError):
        model.get_grid_edge_nodes(0, np.empty(2))


def test_its_grid_starts_in_the_south_west(model, heights):
    shape = np.empty(2, np.int32)
    assert model.get_grid_shape(0, shape) is shape
    assert list(model.get_grid_origin(0, np.empty(2))) == [SOUTH + CELL / 2, WEST + CELL / 2]
    assert list(model.get_grid_spacing(0, np.empty(2))) == [CELL, CELL]
    np.testing.assert_allclose(read(model, BEDROCK).reshape(shape), heights[::-1], atol=1e-3)
    model.update_until(1)
    row, column = np.unravel_index(read(model, THICKNESS).argmax(), shape)
    assert [model.get_grid_x(0, np.empty(120))[column], model.get_grid_y(0, np.empty(60))[row]] == VENT


def test_its_updates_are_a_plain_run(model):
    thickness = model.get_value_ptr(THICKNESS)
    while model.get_current_time() < model.get_end_time():
        model.set_value(BEDROCK, read(model, BEDROCK))
        assert model.update() is None
    assert np.array_equal(thickness.reshape(60, 120)[::-1], scoria.open("flow")["thickness"])
    assert model.get_value_at_indices(THICKNESS, np.empty(1), [thickness.argmax()]) == thickness.max()


def test_a_rate_holds_past_the_vents_end_and_other_changes(model):
    model.simulation["vent.0.end"] = 100
    model.set_value(RATE, read(model, RATE))
    model.simulation["lava.emissivity"] = 0.9
    model.update_until(300)
    assert model.simulation.measures["erupted_m3"] == pytest.approx(6 * 300)


def test_inputs_take_effect_however_they_are_set(model):
    model.update_until(100)
    model.set_value(RATE, np.array([2.0]))
    bedrock = model.get_value_ptr(BEDROCK).reshape(60, 120)
    bedrock[:30, 20] += 40
    model.set_value_at_indices(BEDROCK, 120 * np.arange(30, 60) + 20, bedrock[30:, 20] + 40)
    model.update_until(3600)
    thickness = read(model, THICKNESS).reshape(60, 120)
    assert thickness.sum() * CELL**2 == pytest.approx(6 * 100 + 2 * 3500, rel=1e-5)
    assert thickness[:, 19].max() > 0 == thickness[:, 20:].max()
    assert (bedrock[:, 20] - bedrock[:, 19]).min() > 35
    for name, values in (
        (THICKNESS, thickness),
        (BEDROCK, np.zeros(3)),
        (RATE, np.array([np.nan])),
        ("lava", thickness),
    ):
        with pytest.raises(scoria.InputError):
            model.set_value(name, values)
