"""Arrangements of lights, each exported and then measured with Cycles."""

import os
from collections.abc import Callable
from typing import Any

import bpy
from bpy.types import Light, NodeSocket, NodeTree
from building import FOLDER, Triple, add, assign, export, feed, instance, light, new_file, node, panel
from cycles_meter import irradiance
from mathutils import Matrix, Vector
from stand_ins import light_reader_of_4_3, light_settings_of_4_5

POINTS = [(0, 0, 0), (1.2, 0, 0), (-0.3, 1.2, 0)]
KINDS: dict[str, Callable[..., Light]] = {
    "point": lambda **values: light("POINT", 100, **{"shadow_soft_size": 0, **values}),
    "spot": lambda **values: light("SPOT", 100, **{"shadow_soft_size": 0, "spot_size": 2.5, **values}),
    "sun": lambda **values: light("SUN", 0.01, **values),
    "area": panel,
}


def linked_fixture() -> None:
    library = os.path.join(FOLDER, "library.blend")
    fixture = assign(bpy.data.collections.new("Fixture"), instance_offset=(0.5, 0, 0))
    add("Tube", panel(), into=fixture, location=(0.5, 0.3, 0), degrees=(0, 0, 90))
    bpy.data.libraries.write(library, {fixture})
    new_file()
    with bpy.data.libraries.load(library, link=True) as (_, loaded):
        loaded.collections = ["Fixture"]
    instance("Left", loaded.collections[0], location=(-1, 0, 2), scale=(0.5, 1.5, 1))
    right = instance("Right", loaded.collections[0], location=(1, 0, 1.5), degrees=(0, 0, 90))
    add("Extra", panel(size=0.5), parent=right, location=(1, 0, 0), matrix_parent_inverse=Matrix.Translation((0, 1, 0)))


def under_a_parent() -> None:
    arm = add("Arm", location=(0.5, 0, 1), degrees=(0, 15, 40), scale=(1.5, 1.5, 1.5))
    add("Lamp", panel(), parent=arm, location=(0, 0, 0.5), degrees=(20, 0, 0), scale=(0.5, 2, 1))


def hang(data: Light, name: str = "Lamp") -> Light:
    return add(name, data, location=(0, 0, 2)).data


def with_nodes(kind: str, wire: Callable[[NodeTree], dict[str, Any]], name: str = "Lamp", **values: Any) -> NodeTree:
    """`wire` gives the Emission node's inputs."""
    bpy.context.scene.render.engine = "CYCLES"
    tree = hang(KINDS[kind](use_nodes=True, **values), name).node_tree
    for socket, value in wire(tree).items():
        feed(tree.nodes["Emission"].inputs[socket], value)
    return tree


def constant(tree: NodeTree, value: Any) -> NodeSocket:
    return assign(node(tree, "ShaderNodeRGB" if isinstance(value, tuple) else "ShaderNodeValue"), default_value=value)


def dimmer(tree: NodeTree, level: Any) -> NodeSocket:
    """A group that takes a quarter of its input."""
    group = bpy.data.node_groups.new("Dimmer", "ShaderNodeTree")
    if bpy.app.version >= (4, 0):
        for side in ("INPUT", "OUTPUT"):
            group.interface.new_socket("Level", in_out=side, socket_type="NodeSocketFloat")
    else:
        for side in (group.inputs, group.outputs):
            side.new("NodeSocketFloat", "Level")
    quarter = node(group, "ShaderNodeMath", node(group, "NodeGroupInput"), 4, operation="DIVIDE")
    feed(group.nodes.new("NodeGroupOutput").inputs[0], quarter)
    return node(tree, "ShaderNodeGroup", level, node_tree=group)


def arithmetic(tree: NodeTree) -> NodeSocket:
    one = node(tree, "ShaderNodeMath", 0.75, 0.5, operation="ADD", use_clamp=True)
    three = node(tree, "ShaderNodeMath", 4, one, operation="SUBTRACT")
    return node(tree, "ShaderNodeMath", three, 2, operation="MULTIPLY")


def muted(tree: NodeTree) -> dict[str, Any]:
    tree.nodes["Emission"].inputs["Color"].default_value = (0.5, 1, 0.5, 1)
    return {
        "Color": assign(constant(tree, (1, 0, 0, 1)).node, mute=True).outputs[0],
        "Strength": node(tree, "ShaderNodeMath", constant(tree, 2), 5, operation="MULTIPLY", mute=True),
    }


WIRINGS: dict[str, Callable[[NodeTree], dict[str, Any]]] = {
    "RGB and Value nodes": lambda tree: {"Color": constant(tree, (0.5, 1, 3, 1)), "Strength": constant(tree, 2)},
    "a colour for a strength": lambda tree: {"Color": constant(tree, 0.5), "Strength": constant(tree, (1, 2, 4, 1))},
    "a reroute and a group": lambda tree: {"Strength": node(tree, "NodeReroute", dimmer(tree, constant(tree, 10)))},
    "Math nodes": lambda tree: {"Strength": arithmetic(tree)},
    "muted nodes": muted,
    "Light Falloff": lambda tree: {"Strength": node(tree, "ShaderNodeLightFalloff", 5)},
    **{
        f"Blackbody at {kelvin} K": lambda tree, kelvin=kelvin: {"Color": node(tree, "ShaderNodeBlackbody", kelvin)}
        for kelvin in (500, 1000, 1900, 2700, 4000, 6500, 11_000, 20_000)
    },
}
TINT = {"Strength": 3, "Color": (2, 1, 0.5, 1)}

LIGHTINGS: dict[str, Callable[[], Any]] = {
    "point": lambda: hang(KINDS["point"]()),
    "spot": lambda: hang(KINDS["spot"](color=(1, 0.5, 0.25))),
    "sun": lambda: hang(KINDS["sun"](color=(1, 0.5, 0.25))),
    "rectangle": lambda: add("Lamp", panel(color=(1, 0.5, 0.25)), location=(0, 0, 1)),
    "tilted square": lambda: add("Lamp", panel(shape="SQUARE"), location=(0, 0, 2), degrees=(30, -20, 10)),
    "scaled, under a parent": under_a_parent,
    "mirrored": lambda: add("Lamp", panel(), location=(0, 0, 1.5), degrees=(15, 0, 30), scale=(-1, 2, 1)),
    "linked instances": linked_fixture,
    "disk": lambda: add("Lamp", panel(shape="DISK", size=1), location=(0, 0, 2)),
    "ellipse": lambda: add("Lamp", panel(shape="ELLIPSE", size=1.5), location=(0, 0, 2)),
    "red moon": lambda: with_nodes("sun", lambda _: {}, color=(1, 0, 0)),
    "no link to the output": lambda: with_nodes("point", lambda _: {}).links.clear(),
    **{
        f"{kind} with an Emission node": lambda kind=kind: with_nodes(kind, lambda _: TINT, color=(0.5, 1, 0.8))
        for kind in KINDS
    },
    **{name: lambda wire=wire: with_nodes("point", wire) for name, wire in WIRINGS.items()},
}

WARM = {"exposure": 1.5, "use_temperature": True, "temperature": 3000}
# Each with the factors by which Cycles 5.2.2 was measured to brighten red, green and blue for those settings.
SINCE_4_5: dict[str, tuple[str, dict[str, Any], Triple]] = {
    **{f"{kind} with exposure and temperature": (kind, WARM, (5.0087, 2.388, 0.77)) for kind in KINDS},
    "point of no size, not normalized": ("point", {"normalize": False}, (4, 4, 4)),
    "point, not normalized": ("point", {"normalize": False, "shadow_soft_size": 0.05}, (0.03142,) * 3),
    "spot, not normalized": ("spot", {"normalize": False, "shadow_soft_size": 0.05}, (0.03142,) * 3),
    "sun of no size, not normalized": ("sun", {"normalize": False, "angle": 0}, (1, 1, 1)),
    "sun, not normalized": ("sun", {"normalize": False, "angle": 0.1}, (0.00785,) * 3),
    "area, not normalized": ("area", {"normalize": False, "size": 3}, (1.5,) * 3),
}
ACESCG_TO_REC709 = Matrix(((1.70505, -0.62179, -0.08326), (-0.13026, 1.1408, -0.01055), (-0.024, -0.12897, 1.15297)))


def measure(name: str, build: Callable[[], Any], correction: Matrix = Matrix.Identity(3)) -> list[dict[str, Any]]:
    new_file()
    build()
    export(name)
    # Until Blender 4.0, Cycles dims a spot by the cosine of the angle off its axis, which glTF cannot say.
    points = POINTS[:1] if name.startswith("spot") and bpy.app.version < (4, 0) else POINTS
    return [{"at": at, "rgb": (correction @ Vector(rgb))[:]} for at, rgb in zip(points, irradiance(points, FOLDER))]


def in_acescg() -> None:
    bpy.ops.wm.set_working_color_space(working_space="ACEScg")
    with_nodes("point", WIRINGS["Blackbody at 4000 K"], color=(0.8, 0.5, 0.4))


def lightings() -> dict[str, Any]:
    measured = {name: measure(name, build) for name, build in LIGHTINGS.items()}
    with light_reader_of_4_3():
        name = "a group, by a stand-in for 4.3"
        measured[name] = measure(name, LIGHTINGS["a reroute and a group"])
    for name, (kind, values, gain) in SINCE_4_5.items():
        build = lambda: hang(KINDS[kind](**values))
        if bpy.app.version >= (4, 5):
            measured[name] = measure(name, build)
        else:
            name += ", by a stand-in for 4.5"
            with light_settings_of_4_5():
                measured[name] = measure(name, build, Matrix.Diagonal(gain))
    if bpy.app.version >= (5, 0):
        measured["a file in ACEScg"] = measure("a file in ACEScg", in_acescg, ACESCG_TO_REC709)
    return measured


def odd_lights() -> dict[str, list[str]]:
    """What Cycles cannot be the judge of. Returns each level's notes."""
    new_file()
    with_nodes("point", lambda tree: {"Color": node(tree, "ShaderNodeTexChecker"), "Strength": 2}, "Gobo")
    with_nodes("point", lambda tree: {"Color": (1, 0, 0, 1), "Strength": node(tree, "ShaderNodeTexIES")}, "Profile")
    with_nodes("point", lambda _: {}, "Untouched")
    tree = with_nodes("point", lambda _: TINT, "Mixed")
    mix = node(tree, "ShaderNodeMixShader", 0.5, tree.nodes["Emission"].outputs[0])
    feed(tree.nodes["Light Output"].inputs[0], mix)
    hang(light("POINT", -10), "Negative")
    notes = {"odd": export("odd")}

    new_file()
    engine = bpy.context.scene.render.engine
    with_nodes("point", lambda _: TINT, "Tinted")
    with_nodes("sun", lambda _: {}, "Moon", color=(1, 0, 0))
    bpy.context.scene.render.engine = engine
    notes["eevee"] = export("eevee")

    new_file()
    for kind in ("point", "spot", "sun"):
        hang(KINDS[kind](color=(0.9, 0.3, 0.1), use_custom_distance=kind == "spot"), kind)
    export("plain lights")
    bpy.ops.export_scene.gltf(filepath=os.path.join(FOLDER, "stock lights.glb"), export_lights=True)
    return notes
