"""Renders an exported eruption at dusk, and prints the size of each part in metres.

blender --background --python render.py -- land.glb gas.vdb picture.png
"""

import json
import math
import sys

import bpy
from mathutils import Vector

WIDTH, HEIGHT, SAMPLES = 960, 540, 32
FLAME_GAIN = 40


def box_of(part: bpy.types.Object) -> tuple[Vector, Vector]:
    """The least and the greatest corner, in the world's axes."""
    corners = [part.matrix_world @ Vector(corner) for corner in part.bound_box]
    return Vector(map(min, zip(*corners, strict=True))), Vector(map(max, zip(*corners, strict=True)))


def add_gas(file: str) -> bpy.types.Object:
    """The Principled Volume reads the grids `density` and `temperature` by itself, and glows by `flame`."""
    bpy.ops.object.volume_import(filepath=file, align="WORLD", location=(0, 0, 0))
    gas = bpy.context.object
    gas.name = "gas"
    material = bpy.data.materials.new("gas")
    material.use_nodes = True
    nodes = material.node_tree.nodes
    nodes.clear()
    output = nodes.new("ShaderNodeOutputMaterial")
    volume = nodes.new("ShaderNodeVolumePrincipled")
    volume.inputs["Color"].default_value = (0.9, 0.9, 0.9, 1)
    volume.inputs["Temperature"].default_value = 1  # it multiplies the grid, which is in kelvin
    flame = nodes.new("ShaderNodeAttribute")
    flame.attribute_name = "flame"
    gain = nodes.new("ShaderNodeMath")
    gain.operation = "MULTIPLY"
    gain.inputs[1].default_value = FLAME_GAIN
    material.node_tree.links.new(flame.outputs["Fac"], gain.inputs[0])
    material.node_tree.links.new(gain.outputs[0], volume.inputs["Blackbody Intensity"])
    material.node_tree.links.new(volume.outputs["Volume"], output.inputs["Volume"])
    gas.data.materials.append(material)
    return gas


def add_camera(target: Vector, distance: float) -> None:
    """From the north-east, a little above."""
    back = Vector((0.85, 0.5, 0.16)).normalized()
    bpy.ops.object.camera_add(location=target + distance * back, rotation=back.to_track_quat("Z", "Y").to_euler())
    bpy.context.object.data.clip_end = 1e5  # the default hides all beyond 100 m
    bpy.context.scene.camera = bpy.context.object


def add_dusk() -> None:
    """A low sun in the west, and a dim blue sky."""
    bpy.ops.object.light_add(type="SUN", rotation=(math.radians(72), 0, math.radians(-150)))
    bpy.context.object.data.energy = 1.2
    bpy.context.object.data.color = (1, 0.8, 0.6)
    world = bpy.context.scene.world = bpy.data.worlds.new("dusk")
    world.use_nodes = True
    world.node_tree.nodes["Background"].inputs["Color"].default_value = (0.07, 0.1, 0.18, 1)


def main(land: str, gas: str, picture: str) -> None:
    """Both files share one origin, and Blender turns glTF's axes into its own."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=land, import_shading="SMOOTH")  # the default fails in Debian 12
    add_gas(gas)
    bpy.context.view_layer.update()
    boxes = {part.name: box_of(part) for part in bpy.data.objects}
    print("Boxes:", json.dumps({name: [list(corner) for corner in box] for name, box in boxes.items()}))

    least, most = boxes["gas"]
    if least == most:
        least, most = boxes.get("lava", boxes["terrain"])
    foot = Vector(((least.x + most.x) / 2, (least.y + most.y) / 2, least.z + 0.25 * (most.z - least.z)))
    add_camera(foot, 1.65 * (most - least).length)
    add_dusk()
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.cycles.samples = SAMPLES
    scene.cycles.use_denoising = False
    scene.cycles.volume_bounces = 2
    scene.view_settings.view_transform = "Standard"
    scene.view_settings.exposure = 1
    scene.render.resolution_x, scene.render.resolution_y = WIDTH, HEIGHT
    scene.render.filepath = picture
    bpy.ops.render.render(write_still=True)


main(*sys.argv[sys.argv.index("--") + 1 :])
