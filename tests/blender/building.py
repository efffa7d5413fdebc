"""Short ways to put things in a Blender scene. Positions are Blender's own: metres, Z up."""

import math
from typing import Any, Optional

import bpy
from bpy.types import Collection, Material, Object

Triple = tuple[float, float, float]


def new_file() -> None:
    bpy.ops.wm.read_homefile(use_empty=True)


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
