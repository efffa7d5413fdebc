"""Meshes of several material slots, exported by this Blender as it is, and under each stand-in for another."""

import os
from contextlib import nullcontext
from typing import Any

import bpy
from bpy.types import Material
from building import FOLDER, add, assign, export, feed, grid, material, new_file, node, painted
from stand_ins import material_hook_of_5_2_0, whitened_slots_of_5_2_0

EXPORTERS = {
    "this exporter": nullcontext,
    "a stand-in for 5.2.0's material hook": material_hook_of_5_2_0,
    "a stand-in for 5.2.0's whitened slots": whitened_slots_of_5_2_0,
}


def ground(name: str, red: str) -> Material:
    made = material(name)
    made.gloam_settings.red = material(red)
    return made


def tinted(name: str, attribute: str) -> Material:
    """Its roughness reads the paint, in a node that comes first."""
    made = material(name)
    inputs = made.node_tree.nodes["Principled BSDF"].inputs
    feed(inputs["Roughness"], node(made.node_tree, "ShaderNodeVertexColor", layer_name="Paint"))
    feed(inputs["Base Color"], node(made.node_tree, "ShaderNodeVertexColor", layer_name=attribute))
    return made


def build() -> None:
    new_file()
    library = os.path.join(FOLDER, "materials.blend")
    bpy.data.libraries.write(library, {ground("Field", "Sand")})
    new_file()
    with bpy.data.libraries.load(library, link=True) as (_, loaded):
        loaded.materials = ["Field"]
    field, track, kerb = ground("Field", "Clay"), ground("Track", "Mud"), material("Kerb")

    for domain, kind in (("POINT", "FLOAT_COLOR"), ("CORNER", "BYTE_COLOR")):
        painted(f"{domain} {kind}", [kerb, field, track, None], domain, kind)
    add("CORNER BYTE_COLOR twin", bpy.data.objects["CORNER BYTE_COLOR"].data)
    painted("CORNER modified", [field, loaded.materials[0]], "CORNER", "FLOAT_COLOR").modifiers.new("", "TRIANGULATE")
    painted("POINT tinted", [field, tinted("Named", "Decoy"), tinted("Unnamed", ""), track], "POINT", "FLOAT_COLOR")
    painted("Scan", [None], "POINT", "FLOAT_COLOR")
    colors = add("Overdone", grid(field)).data.color_attributes
    colors.new("Paint", "FLOAT_COLOR", "POINT").data.foreach_set("color", [1.5, -0.5, 0.5, 1] * 4)
    assign(colors, active_color_index=0)


def slots() -> dict[str, Any]:
    """For each exporter: why its export failed, and the custom properties that it left on materials."""
    build()
    results = {}
    for name, exporter in EXPORTERS.items():
        error = None
        with exporter():
            try:
                export(name)
            except RuntimeError as raised:
                error = str(raised)
        left = [key for each in bpy.data.materials for key in each.keys() if key not in {"gloam_settings", "cycles"}]
        results[name] = {"error": error, "left": left}
    return results
