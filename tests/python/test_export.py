"""The glTF and OpenVDB files, read back without the code that wrote them."""

import io
import json
import os
import resource
import struct
import subprocess
from pathlib import Path

import numpy as np
import pyopenvdb
import pytest
from conftest import CELL, CRS, SOUTH, VENT, WEST
from matplotlib.image import imread

import scoria

ORIGIN = (WEST + 600, SOUTH + 300)


class Glb:
    def __init__(self, path):
        data = Path(path).read_bytes()
        magic, version, length, json_length = struct.unpack_from("<4sIII", data)
        assert (magic, version, length) == (b"glTF", 2, len(data))
        self.json = json.loads(data[20 : 20 + json_length])
        self.binary = data[28 + json_length :]
        self.parts = {mesh["name"]: mesh["primitives"][0] for mesh in self.json["meshes"]}

    def view(self, number):
        view = self.json["bufferViews"][number]
        return self.binary[view.get("byteOffset", 0) :][: view["byteLength"]]

    def values(self, part, name):
        number = self.parts[part]["indices"] if name == "indices" else self.parts[part]["attributes"][name]
        accessor = self.json["accessors"][number]
        kind = "<u4" if name == "indices" else "<f4"
        return np.frombuffer(self.view(accessor["bufferView"]), kind).reshape(accessor["count"], -1)

    def material(self, part):
        return self.json["materials"][self.parts[part]["material"]]

    def at_points(self, part, texture):
        image = self.json["images"][self.json["textures"][texture["index"]]["source"]]
        pixels = imread(io.BytesIO(self.view(image["bufferView"])))
        across, down = self.values(part, "TEXCOORD_0").T
        return pixels[(down * pixels.shape[0]).astype(int), (across * pixels.shape[1]).astype(int)]

    def under_points(self, part, raster):
        east, _, south = self.values(part, "POSITION").astype(float).T
        rows = np.round((raster.y.values[0] - (ORIGIN[1] - south)) / CELL).astype(int)
        return raster.values[rows, np.round((ORIGIN[0] + east - raster.x.values[0]) / CELL).astype(int)]


def voxels_of(grid):
    low, high = np.array(grid.evalActiveVoxelBoundingBox())
    values = np.zeros(high - low + 1, np.float32)
    grid.copyToArray(values, ijk=tuple(map(int, low)))
    return (np.argwhere(values > 0) + low) * grid.transform.voxelSize()[0], values[values > 0]


@pytest.fixture
def flow(scenario):
    return scoria.run(scenario, out="flow", pictures=False)


def test_the_meshes_lie_where_the_rasters_do_and_face_up(flow, heights, program):
    program("export", "flow", "--gltf", "flow.glb", "--size", 256)
    glb = Glb("flow.glb")
    extras = glb.json["scenes"][0]["extras"]
    assert (extras["origin_east"], extras["origin_north"], extras["crs"]) == (*ORIGIN, CRS)
    assert set(glb.parts) == {"terrain", "lava"}
    assert np.ptp(glb.values("terrain", "POSITION"), axis=0)[[0, 2]].tolist() == [1190, 590]
    ground = glb.under_points("terrain", flow["terrain"].copy(data=heights))
    assert glb.values("terrain", "POSITION")[:, 1] == pytest.approx(ground, abs=0.03)
    assert glb.values("lava", "POSITION")[:, 1] == pytest.approx(glb.under_points("lava", flow["terrain"]))
    assert (glb.under_points("lava", flow["thickness"]) > 0.1).sum() == (flow["thickness"] > 0.1).sum() > 50

    for part in glb.parts:
        corners = glb.values(part, "indices").reshape(-1, 3)
        a, b, c = glb.values(part, "POSITION")[corners].transpose(1, 0, 2)
        faces = np.cross(b - a, c - a)
        assert (faces[:, 1] > 0).all()
        mean = faces.sum(axis=0) / np.linalg.norm(faces.sum(axis=0))
        assert glb.values(part, "NORMAL").mean(axis=0) == pytest.approx(mean, abs=0.02)


def test_lava_glows_where_it_is_open_and_the_ground_does_not(flow, program):
    program("export", "flow", "--gltf", "flow.glb", "--size", 512)
    glb = Glb("flow.glb")
    assert glb.material("lava")["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"] > 0.1
    for part in ("lava", "terrain"):
        material = glb.material(part)
        assert material["pbrMetallicRoughness"]["metallicFactor"] == 0
        glow = glb.at_points(part, material["emissiveTexture"])
        thickness = glb.under_points(part, flow["thickness"])
        assert glow[thickness > 0.5, 0].mean() > 10 * glow[thickness == 0, 0].mean()
        assert glow[:, 0].sum() > 2 * glow[:, 1].sum() > 4 * glow[:, 2].sum()
    # The mesh has the slope already.
    bumps = 2 * glb.at_points("terrain", glb.material("terrain")["normalTexture"]) - 1
    assert bumps.mean(axis=0) == pytest.approx([0, 0, 1], abs=0.04)


def test_a_part_keeps_the_origin_of_the_whole_and_a_void_stays_a_hole(heights, program):
    heights[50:55, 20:25] = np.nan
    settings = {"duration": 60, "vent": [{"position": VENT, "rate": 6}]}
    holed = scoria.Scenario(heights, settings, cell_size=CELL, corner=(WEST, SOUTH), crs=CRS)
    scoria.run(holed, out="flow", pictures=False)
    program("export", "flow", "--gltf", "a.glb", "--size", 64, "--bounds", f"{WEST},{SOUTH},{WEST + 400},{SOUTH + 200}")
    glb = Glb("a.glb")
    places = glb.values("terrain", "POSITION")
    assert set(glb.parts) == {"terrain"}
    assert (places.min(axis=0)[[0, 2]].tolist(), places.max(axis=0)[[0, 2]].tolist()) == ([-595, 105], [-205, 295])
    assert len(places) == 40 * 20 - np.isnan(scoria.open("flow")["terrain"]).sum()
    assert np.isfinite(glb.values("terrain", "NORMAL")).all()


def test_a_fountain_and_its_fume_stand_over_the_vent_and_blow_downwind(scenario, program):
    settings = {"duration": 60, "vent.0.pressure": "0.3 MPa", "wind.speed": 6, "wind.direction": "180 deg"}
    for key, value in {**settings, "fire.voxels": 20}.items():
        scenario[key] = value
    ground = scoria.run(scenario, out="flow", pictures=False)["terrain"].sel(x=VENT[0], y=VENT[1]).item()
    program("export", "flow", "--vdb", "gas.vdb")
    listed, metadata = pyopenvdb.readAll("gas.vdb")
    grids = {grid.name: grid for grid in listed}
    assert (metadata["origin_east"], metadata["origin_north"], metadata["time_s"]) == (*ORIGIN, 60)
    assert {"density", "flame", "fume", "temperature"} <= set(grids)

    vent = np.array([VENT[0] - ORIGIN[0], VENT[1] - ORIGIN[1], ground])
    places, flame = voxels_of(grids["flame"])
    east, north, up = np.average(places, axis=0, weights=flame) - vent
    assert np.hypot(east, north) < 15
    assert 5 < up < 100
    assert 1100 < grids["temperature"].evalMinMax()[1] < 1500
    places, fume = voxels_of(grids["fume"])
    east, north, up = np.average(places, axis=0, weights=fume) - vent
    assert north > 2 * abs(east), "a wind from the south"
    assert up > 20

    program("export", "flow", "--vdb", "gas.vdb", "--bounds", f"{WEST},{VENT[1] + 30},{WEST + 900},{SOUTH + 600}")
    assert voxels_of(pyopenvdb.read("gas.vdb", "density"))[0][:, 1].min() >= vent[1] + 30


def test_the_forge_gives_its_flames(program):
    program("run", "forge", "--set", "forge.voxels=[20, 24, 16]", "--set", "duration=1", "--no-pictures")
    program("export", "forge.out", "--vdb", "gas.vdb")
    places, _ = voxels_of(pyopenvdb.read("gas.vdb", "flame"))
    assert 0.1 < np.ptp(places[:, 2]) < 3
    assert "no terrain" in program("export", "forge.out", "--gltf", "a.glb", status=2)


@pytest.mark.usefixtures("flow")
@pytest.mark.parametrize(("option", "name"), [("--gltf", "a.glb"), ("--vdb", "a.vdb")])
def test_a_bad_path_or_a_full_disk_is_named_and_leaves_the_old_file(option, name, program):
    assert "must end in" in program("export", "flow", option, "a.txt", status=2)
    assert "cannot make the folder" in program("export", "flow", option, f"flow/summary.json/{name}", status=1)
    assert "off the terrain" in program("export", "flow", option, name, "--bounds", "0,0,1,1", status=2)
    Path(name).write_text("old")
    done = subprocess.run(
        [os.environ["SCORIA_PROGRAM"], "export", "flow", option, name, "--size", "32"],
        capture_output=True,
        text=True,
        check=False,
        env={**os.environ, "MESA_SHADER_CACHE_DISABLE": "true"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
    )
    assert (done.returncode, f"cannot write {name}" in done.stderr) == (1, True), done.stderr
    assert Path(name).read_text() == "old"
    assert [path.name for path in Path().glob("*a.*")] == [name]
