"""A room of many bounces, exported with the add-on and then measured with Cycles. tests/bounce/cycles-room.json describes it."""

import json
import math
import os

import bpy
from building import FOLDER, Triple, add, assign, export, feed, light, material, new_file, node
from cycles_meter import irradiance

ROOM_PATH = os.path.join(os.path.dirname(__file__), "..", "bounce", "cycles-room.json")
CANDELA_OF_100_WATTS = 5435.14
FACES = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]


def from_gltf(point: Triple) -> Triple:
    return (point[0], -point[2], point[1])


def lux_per_unit() -> float:
    """A plain point light is converted as Blender's own exporter does it, so it says what Cycles' unit is in lux."""
    new_file()
    add("Lamp", light("POINT", 100, shadow_soft_size=0), location=(0, 0, 2))
    return CANDELA_OF_100_WATTS / 4 / irradiance([(0, 0, 0)], FOLDER)[0][1]


def bounce_room() -> list[list[float]]:
    """Red, green and blue lux at each of the room's sensors."""
    with open(ROOM_PATH, encoding="utf-8") as file:
        room = json.load(file)
    unit = lux_per_unit()
    new_file()
    scene = bpy.context.scene
    scene.gloam_settings.bounce = True
    sky = room["sky"]
    scene["gloam"] = json.dumps({"sky": {**sky, "groundColor": sky["color"]}})
    lamp = room["lamp"]
    watts = 100 * lamp["candela"] / CANDELA_OF_100_WATTS
    add("Lamp", light("POINT", watts, shadow_soft_size=0), location=from_gltf(lamp["at"]))
    trees = []
    for box in room["boxes"]:
        xs, ys, zs = zip(box["from"], box["to"])
        mesh = bpy.data.meshes.new(box["name"])
        mesh.from_pydata([from_gltf((x, y, z)) for x in xs for y in ys for z in zs], [], FACES)
        mesh.materials.append(material(box["name"]))
        trees.append(mesh.materials[0].node_tree)
        inputs = trees[-1].nodes["Principled BSDF"].inputs
        inputs["Base Color"].default_value = (*box["color"], 1)
        if "nits" in box:
            brightest = max(box["nits"])
            feed(inputs.get("Emission Color") or inputs["Emission"], (*(each / brightest for each in box["nits"]), 1))
            feed(inputs["Emission Strength"], brightest)
        add(box["name"], mesh)
    export("bounce room")

    # The exporter reads only the Principled BSDF, which is never wholly diffuse. It takes a strength as nits.
    for box, tree in zip(room["boxes"], trees):
        if "nits" in box:
            shader = node(tree, "ShaderNodeEmission", (*box["nits"], 1), 1 / unit)
        else:
            shader = node(tree, "ShaderNodeBsdfDiffuse", (*box["color"], 1))
        feed(tree.nodes["Material Output"].inputs["Surface"], shader)
    scene.world = assign(bpy.data.worlds.new("Sky"), use_nodes=True)
    color, strength = scene.world.node_tree.nodes["Background"].inputs[:2]
    feed(color, (*sky["color"], 1))
    feed(strength, sky["lux"] / math.pi / unit)
    points, normals = ([from_gltf(sensor[key]) for sensor in room["sensors"]] for key in ("at", "normal"))
    return [[unit * each for each in rgb] for rgb in irradiance(points, FOLDER, normals, bounces=32, samples=2048)]
