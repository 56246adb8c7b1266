"""Threads, signals and the end of a process. Each runs in a Python of its own, which must not crash."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import scoria

ENDLESS = """
import os, signal, threading, scoria
endless = scoria.Scenario("effusive", {"duration": "50 yr", "vent.0.end": "50 yr", "rate_scale": 1})
def interrupt_soon(): threading.Timer(0.7, os.kill, [os.getpid(), signal.SIGINT]).start()
"""


@pytest.mark.parametrize(
    "call",
    [
        "scoria.run(endless, progress=False)",
        "scoria.ensemble(endless, 4, progress=False)",
        "scoria.forecast(endless, 4, progress=False)",
        "scoria.render(endless, progress=False)",
        "scoria.Simulation(endless).run_until(progress=False)",
    ],
)
def test_ctrl_c_stops_a_long_call(script, call):
    # The timer's thread can run only if the call has released the interpreter's lock.
    assert (
        script(f"{ENDLESS}\ninterrupt_soon()\ntry: {call}\nexcept KeyboardInterrupt: print('stopped')") == "stopped\n"
    )


class StopError(Exception):
    pass


def stop_under_way(share):
    if share > 0:
        raise StopError


def test_work_that_was_stopped_goes_on_to_the_same_bits():
    scenario = scoria.Scenario("effusive", {"terrain.cell_size": 5, "duration": "4 h"})
    simulation = scoria.Simulation(scenario)
    with pytest.raises(StopError):
        simulation.run_until(progress=stop_under_way)
    with pytest.raises(StopError):
        scoria.run(scenario, "flow", pictures=False, progress=stop_under_way)
    assert 0 < simulation.time < simulation.duration
    assert scoria.open("flow").summary["status"] == "interrupted"
    simulation.run_until()
    assert (scoria.run(scenario, "flow", pictures=False)["thickness"] == simulation["thickness"]).all()


def test_runs_side_by_side_are_as_they_are_alone(scenario):
    alone = scoria.run(scenario)
    with ThreadPoolExecutor(6) as pool:
        assert all(result.identical(alone) for result in pool.map(scoria.run, [scenario] * 18))


def test_opengl_is_used_and_dropped_from_any_thread(script):
    code = """
import gc, scoria
from concurrent.futures import ThreadPoolExecutor
def elsewhere(work):
    with ThreadPoolExecutor(1) as pool: return pool.submit(work).result()
held = [elsewhere(lambda: scoria.Simulation("effusive", backend="gpu")) for _ in range(2)]
held.append(elsewhere(held[0].copy))
with ThreadPoolExecutor(6) as pool: list(pool.map(lambda one: one.run_until(20, progress=False), 2 * held))
assert len({one.state_hash() for one in held}) == 1
thickness = held[1]["thickness"]
try: held[1]["liquid"] = -1
except scoria.InputError as error: kept = error
elsewhere(held.pop), elsewhere(held.pop), gc.collect()
del kept
print(round(100 * thickness.sum()))
"""
    assert script(code) == f"{8 * 20}\n"


def test_python_exits_while_work_is_under_way(script):
    code = """
import contextlib, time
def work():
    with contextlib.suppress(scoria.Failure): scoria.run(endless, "flow", pictures=False, progress=False)
threading.Thread(target=work, daemon=True).start()
while not os.path.exists("flow/summary.json"): time.sleep(0.05)
"""
    script(ENDLESS + code)
    assert scoria.open("flow").summary["status"] == "interrupted"


def test_a_fork_runs_its_own_work_and_refuses_its_parents(script):
    code = """
import multiprocessing, scoria
scenario = scoria.Scenario("effusive", {"duration": "1 h"})
simulation, result = scoria.Simulation(scenario, backend="cpu"), scoria.run(scenario, backend="cpu", progress=False)
def work(_):
    try: simulation.step()
    except scoria.Failure as error:
        return "fork" in str(error) and scoria.run(scenario, backend="cpu", progress=False).identical(result)
with multiprocessing.get_context("fork").Pool(2) as pool: print(pool.map(work, [0, 1]))
print(result.folder.exists())
"""
    assert script(code) == "[True, True]\nTrue\n"


def test_a_full_disk_is_an_exception(script):
    code = """
import resource, scoria, xarray
scenario = scoria.Scenario("effusive", {"duration": "2 h", "output.interval": "2 min", "terrain.size": [900, 900]})
result = scoria.run(scenario, progress=False)
xarray.open_dataset(result.folder / "flow.nc").close()
resource.setrlimit(resource.RLIMIT_FSIZE, (int(0.9 * (result.folder / "flow.nc").stat().st_size), -1))
try: scoria.run(scenario, progress=False)
except scoria.Failure as error: print(error)
"""
    assert "flow.nc: File too large" in script(code)


def test_wild_layers_end_in_a_flow_or_an_exception(script):
    code = """
import numpy as np, scoria
random = np.random.default_rng(3)
start = scoria.Simulation(scoria.Scenario("effusive", {"terrain.size": [320, 320], "vent.0.position": [55, 155]}))
start.run_until("1 h")
taken = set()
for name in start:
    for least, most in ((0, 0), (0, 1), (0, 1000), (-1100, 470), (-1e4, 3e4), (0, 3e9), (-1e38, 1e38)):
        branch = start.copy()
        try: branch[name] = random.uniform(least, most, branch[name].shape)
        except scoria.InputError: continue
        for _ in range(20): branch.step()
        assert branch.measures["balance_error"] < 1e-4, (name, most)
        taken.add(name)
print(len(taken))
"""
    assert script(code) == "12\n"


def test_a_message_may_quote_any_bytes():
    with pytest.raises(scoria.InputError, match=r"caf\\xe9"):
        scoria.run("caf\udce9.toml")
    with pytest.raises(scoria.InputError, match="threads"):
        scoria.run("effusive", threads=-1)
