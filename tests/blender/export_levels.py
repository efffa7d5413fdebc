"""Installs the add-on, and builds and exports the levels that scripts/check-blender.ts then reads.

Run by that script, as: blender --background --python export_levels.py -- ADD_ON FOLDER
What only Blender can see goes to FOLDER/observed.json. The script does all the judging.
"""

import json
import math
import os
import sys
from collections.abc import Callable
from typing import Any

import bpy
from mathutils import Matrix

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.dirname(__file__))
from bounce_room import bounce_room
from building import ADD_ON, FOLDER, MODULE
from building import add, assign, collection, grid, instance, light, material, new_file, painted, panel
from lightings import lightings, odd_lights
from permissions import permissions
from slots import slots


def build_yard() -> None:
    new_file()
    scene = bpy.context.scene
    scene["gloam"] = {"ambient": {"lux": 0.5}, "safeLux": 5, "edits": "stamp"}
    scene.gloam_settings.safe_lux = 300

    dirt, grass, rock, moss = material("Dirt"), material("Grass", textured=True), material("Rock"), material("Moss")
    ground, path = material("Ground"), material("Path")
    assign(ground.gloam_settings, base=dirt, red=grass, green=rock, blue=moss, red_tiling=4, height_blend=0.3)
    assign(path.gloam_settings, green=moss, invert=True)
    assign(material("Unused").gloam_settings, base=material("Unused layer"))
    for domain in ("POINT", "CORNER"):
        for kind in ("FLOAT_COLOR", "BYTE_COLOR"):
            painted(f"{domain} {kind}", [ground], domain, kind)
    painted("CORNER modified", [ground], "CORNER", "FLOAT_COLOR").modifiers.new("Triangulate", "TRIANGULATE")
    painted("Kerb", [rock], "POINT", "FLOAT_COLOR")
    add("Bare path", grid(path))

    add("Start", location=(1, 2, 0), degrees=(0, 0, -90)).gloam_settings.spawn = True
    cellar = add("Cellar", empty_display_type="CUBE", empty_display_size=0.5, location=(0, 0, 1), scale=(8, 6, 2))
    cellar.gloam_settings.toxin = True
    cellar["gloam"] = '{"toxin": {"cell": 0.5}}'
    cube = add("Lit air", empty_display_type="CUBE", empty_display_size=2, location=(1, 2, 3), scale=(3, 2, 1))
    assign(cube.gloam_settings, bounce=True, bounce_cell=0.8)
    crate = add("Crate", grid(rock))
    assign(crate.gloam_settings, carriable=True, displaces_toxin=True, point_of_interest=True, not_floor=True)
    assign(crate.gloam_settings, door=True)
    assign(crate.gloam_settings, looks_only=True, no_drawn_shadow=True, passes_readings=True, passes_sight=True)
    crate["gloam"], crate["loot"] = '{"castShadow": false}', "fuse"

    strip = panel(use_custom_distance=True, cutoff_distance=7, use_shadow=False)
    strip["gloam"] = '{"rectLight": {"barnDoors": {"angle": 30, "length": 0.4}}}'
    add("Strip.001", strip, location=(0, 0, 3))
    add("Bulb", light("POINT", 10, use_shadow=False))
    add("Softbox", panel(shape="DISK", spread=math.radians(60)))
    add("Skewed", panel(), parent=add("Stretched", scale=(1, 3, 1)), degrees=(30, 0, 0))
    add("Flat", panel(), scale=(0, 1, 1))

    add("Hidden lamp", panel(), hide_render=True)
    add("Hidden nested", grid(), into=collection("Inner", collection("Outer", hide_render=True)))
    kit = collection("Kit")
    bpy.context.view_layer.layer_collection.children["Kit"].exclude = True
    add("Post", grid(), into=kit)
    add("Hidden in kit", grid(), into=kit, hide_render=True)
    add("Bolt", parent=instance("Bracket", bpy.data.collections.new("Parts"), into=kit), into=kit)
    placed = instance("Placed kit", kit, location=(5, 0, 0))
    add("Lantern", panel(), parent=placed, matrix_parent_inverse=Matrix.Translation((0, 0, 2)))
    instance("Hidden kit", kit, hide_render=True)
    roof = add("Roof", grid(), into=collection("Roofs", hide_viewport=True), location=(0, 0, 4), hide_viewport=True)
    roof.modifiers.new("Array", "ARRAY").count = 3


def scene_state() -> dict[str, Any]:
    def properties(owner: Any) -> dict[str, Any]:
        """Without empty groups, which Blender makes whenever an unset property is read."""
        values = {key: properties(value) if hasattr(value, "to_dict") else repr(value) for key, value in owner.items()}
        return {key: value for key, value in values.items() if value}

    data, scene = bpy.data, bpy.context.scene
    owners = [*data.objects, *data.meshes, *data.materials, *data.lights, *data.collections, scene]
    return {
        "data": [[repr(each), each.users, getattr(each, "hide_viewport", None), properties(each)] for each in owners],
        "places": [[repr(obj.parent), repr(obj.matrix_parent_inverse), repr(obj.matrix_basis)] for obj in data.objects],
        "colors": [[mesh.color_attributes.render_color_index, len(mesh.attributes)] for mesh in data.meshes],
        "selected": [obj.name for obj in bpy.context.selected_objects],
        "mode": bpy.context.mode,
        "frame": scene.frame_current_final,
    }


def attempt(action: Callable[[], Any]) -> dict[str, Any]:
    def files() -> dict[str, int]:
        return {entry.name: entry.stat().st_mtime_ns for entry in os.scandir(FOLDER)}

    before, files_before, error = scene_state(), files(), None
    try:
        action()
    except RuntimeError as raised:
        error = str(raised)
    written = {name for name, _ in files().items() ^ files_before.items()}
    return {"error": error, "before": before, "after": scene_state(), "written": sorted(written)}


def yard() -> dict[str, Any]:
    build_yard()
    attempts = {"unsaved": attempt(bpy.ops.gloam.export)}
    blend = os.path.join(FOLDER, "yard.blend")
    bpy.ops.wm.save_as_mainfile(filepath=blend)
    bpy.ops.wm.open_mainfile(filepath=blend)
    scene, ground = bpy.context.scene, bpy.data.objects["CORNER BYTE_COLOR"]
    bpy.context.view_layer.objects.active = ground
    ground.select_set(True)
    bpy.ops.object.mode_set(mode="VERTEX_PAINT")
    scene.frame_set(12, subframe=0.5)
    attempts["first"] = attempt(bpy.ops.gloam.export)
    notes = [message for _, message in sys.modules[MODULE].last_messages[1:]]

    bpy.data.objects["Start"]["gloam"] = "{“spawn”: true}"
    attempts["bad JSON"] = attempt(bpy.ops.gloam.export)
    del bpy.data.objects["Start"]["gloam"]
    scene.gloam_settings.bounce = True
    attempts["two bounces"] = attempt(bpy.ops.gloam.export)
    scene.gloam_settings.bounce = False
    for name, path in {"no folder": "//nowhere/yard.glb", "over the .blend": "//yard.blend"}.items():
        scene.gloam_settings.path = path
        attempts[name] = attempt(bpy.ops.gloam.export)

    bpy.ops.gloam.export_as(filepath=os.path.join(FOLDER, "again.glb"))
    remembered = scene.gloam_settings.path
    bpy.ops.export_scene.gltf(filepath=os.path.join(FOLDER, "stock.glb"), export_extras=True)
    bpy.ops.preferences.addon_disable(module=MODULE)
    bpy.ops.export_scene.gltf(filepath=os.path.join(FOLDER, "removed.glb"), export_extras=True)
    return {"attempts": attempts, "notes": notes, "rememberedPath": remembered}


def without_the_add_on() -> None:
    """The steps that docs/exporting.md gives."""
    new_file()
    bpy.context.scene["gloam"] = '{"safeLux": 300}'
    add("Spot", light("SPOT", 200), location=(20, 0, 1))
    add("Panel", location=(0, 0, 2), degrees=(-90, 0, 0))["gloam"] = json.dumps(
        {"rectLight": {"width": 1, "height": 0.5, "nits": 1000}}
    )
    ground = painted("POINT FLOAT_COLOR", [material("Paint__Dirt__Grass")], "POINT", "FLOAT_COLOR")
    ground.data.color_attributes.remove(ground.data.color_attributes["Decoy"])
    assign(ground.data.color_attributes, active_color_index=0, render_color_index=0)
    for layer in ("Dirt", "Grass"):
        add(f"Swatch__{layer}", grid(material(layer)))
    newer = {"export_vertex_color": "ACTIVE"} if bpy.app.version >= (4, 2) else {}
    path = os.path.join(FOLDER, "plain.glb")
    bpy.ops.export_scene.gltf(filepath=path, export_lights=True, export_extras=True, export_apply=True, **newer)


bpy.ops.preferences.addon_install(filepath=ADD_ON)
bpy.ops.preferences.addon_enable(module=MODULE)
observed = {
    "version": bpy.app.version_string,
    "lightings": lightings(),
    "bounceRoom": bounce_room(),
    "oddLightNotes": odd_lights(),
    "slots": slots(),
    "permissions": permissions() if os.name == "posix" else None,
    **yard(),
}
without_the_add_on()
with open(os.path.join(FOLDER, "observed.json"), "w", encoding="utf-8") as file:
    json.dump(observed, file)
