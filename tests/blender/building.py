"""Short ways to put things in a Blender scene. Positions are Blender's own: metres, Z up."""

import math
import os
import sys
from typing import Any, Optional

import bpy
from bpy.types import Collection, Material, NodeSocket, NodeTree, Object

Triple = tuple[float, float, float]

ADD_ON, FOLDER = sys.argv[sys.argv.index("--") + 1 :]
MODULE = "gloam_export"


def new_file() -> None:
    bpy.ops.wm.read_homefile(use_empty=True)


def export(name: str) -> list[str]:
    """To FOLDER/name.glb, with the add-on. Returns its notes."""
    bpy.context.scene.gloam_settings.path = os.path.join(FOLDER, f"{name}.glb")
    bpy.ops.gloam.export()
    return [message for _, message in sys.modules[MODULE].last_messages[1:]]


def assign(owner: Any, **values: Any) -> Any:
    for name, value in values.items():
        setattr(owner, name, value)
    return owner


def add(
    name: str, data: Any = None, into: Optional[Collection] = None, degrees: Triple = (0, 0, 0), **values: Any
) -> Object:
    obj = bpy.data.objects.new(name, data)
    (into or bpy.context.scene.collection).objects.link(obj)
    return assign(obj, rotation_euler=[math.radians(angle) for angle in degrees], **values)


def collection(name: str, parent: Optional[Collection] = None, **values: Any) -> Collection:
    made = bpy.data.collections.new(name)
    (parent or bpy.context.scene.collection).children.link(made)
    return assign(made, **values)


def instance(name: str, of: Collection, **values: Any) -> Object:
    return add(name, instance_type="COLLECTION", instance_collection=of, **values)


def light(kind: str, watts: float, **values: Any) -> bpy.types.Light:
    return assign(bpy.data.lights.new(kind, kind), energy=watts, **values)


def panel(watts: float = 40, shape: str = "RECTANGLE", **values: Any) -> bpy.types.Light:
    return light("AREA", watts, **{"shape": shape, "size": 2, "size_y": 0.5, **values})


def grid(*materials: Material, cells: int = 1, cell_metres: float = 1) -> bpy.types.Mesh:
    """Square cells from the origin toward +X and +Y, facing up."""
    side = cells + 1
    mesh = bpy.data.meshes.new("Grid")
    corners = [(x * cell_metres, y * cell_metres, 0) for y in range(side) for x in range(side)]
    starts = [y * side + x for y in range(cells) for x in range(cells)]
    mesh.from_pydata(corners, [], [(at, at + 1, at + side + 1, at + side) for at in starts])
    mesh.uv_layers.new()
    for each in materials:
        mesh.materials.append(each)
    return mesh


def material(name: str, textured: bool = False) -> Material:
    made = assign(bpy.data.materials.new(name), use_nodes=True)
    if textured:
        texture = made.node_tree.nodes.new("ShaderNodeTexImage")
        texture.image = assign(bpy.data.images.new(name, 4, 4), pixels=[0.2, 0.6, 0.1, 1] * 16)
        texture.image.pack()
        made.node_tree.links.new(texture.outputs["Color"], made.node_tree.nodes["Principled BSDF"].inputs["Base Color"])
    return made


def feed(socket: NodeSocket, value: Any) -> None:
    """Links an output to this input, or types a value into it."""
    if isinstance(value, NodeSocket):
        socket.id_data.links.new(value, socket)
    else:
        socket.default_value = value


def node(tree: NodeTree, kind: str, *inputs: Any, **values: Any) -> NodeSocket:
    """The first output of a new node."""
    made = assign(tree.nodes.new(kind), **values)
    for socket, value in zip(made.inputs, inputs):
        feed(socket, value)
    return made.outputs[0]


def painted(name: str, slots: list[Optional[Material]], domain: str, kind: str) -> Object:
    """Red is x / 4 and green is y / 4. By corner, blue is a half on the cells left of x = 2, with a hard edge.

    The slots take turns by rows. A second attribute, "Decoy", is all (0.25, 0.5, 1) and is marked for rendering.
    """
    mesh = grid(*slots, cells=4)
    decoy = mesh.color_attributes.new("Decoy", "FLOAT_COLOR", "POINT")
    decoy.data.foreach_set("color", [0.25, 0.5, 1, 1] * len(mesh.vertices))
    paint = mesh.color_attributes.new("Paint", kind, domain)
    for face in mesh.polygons:
        for corner, vertex in zip(face.loop_indices, face.vertices):
            x, y, _ = mesh.vertices[vertex].co
            blue = 0.5 if domain == "CORNER" and face.center.x < 2 else 0
            paint.data[corner if domain == "CORNER" else vertex].color = (x / 4, y / 4, blue, 1)
    mesh.polygons.foreach_set("material_index", [face // 4 % len(slots) for face in range(16)])
    colors = mesh.color_attributes
    assign(colors, active_color_index=colors.find("Paint"), render_color_index=colors.find("Decoy"))
    return add(name, mesh)
