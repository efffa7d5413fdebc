"""Exports a Gloam level: Blender's own glTF export, with what it leaves out added through its hooks.

One file, because that is what Blender installs without a zip. docs/exporting.md is the manual.
"""

import ctypes
import importlib
import json
import math
import os
import secrets
import shutil
import sys
import tempfile
import textwrap
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Optional

import bpy
import numpy
from bpy.props import BoolProperty, FloatProperty, PointerProperty, StringProperty
from bpy.types import ID, Context, Material, Node, NodeSocket, Object
from mathutils import Color, Matrix, Quaternion, Vector

bl_info = {
    "name": "Gloam",
    "description": "Exports a Gloam level, with its area lights, painted ground and settings",
    "version": (0, 1, 0),
    "blender": (3, 4, 0),
    "location": "3D Viewport > Sidebar > Gloam, and File > Export",
    "category": "Import-Export",
}

Json = dict[str, Any]
Note = Callable[[str], None]


class ExportError(Exception):
    """A mistake that the artist can mend, in words that say how."""


# The settings in the .blend

SETTINGS_KEY = "gloam_settings"
LAYERS = ("base", "red", "green", "blue")


def bounce_cell_property() -> Any:
    description = "Metres between the probes of bounced light, from 0.1. Left at 0, one that suits the size is chosen"
    return FloatProperty(name="Cell", description=description, min=0, max=16)


class GloamSceneSettings(bpy.types.PropertyGroup):
    path: StringProperty(
        name="Level",
        description="The .glb to write. Left empty, it lies beside the .blend and has its name",
        subtype="FILE_PATH",
        options={"PATH_SUPPORTS_BLEND_RELATIVE"} if bpy.app.version >= (4, 5) else set(),
    )
    safe_lux: FloatProperty(
        name="Safe Lux",
        description="The least light that is safe. A 100 W point light gives 604 lx at 3 m",
        default=10,
        min=0.001,
    )
    bounce: BoolProperty(name="Bounced Light", description="Light bounces all over the level")
    bounce_cell: bounce_cell_property()


class GloamObjectSettings(bpy.types.PropertyGroup):
    spawn: BoolProperty(name="Spawn", description="The player's feet start here, facing this empty's +Y")
    toxin: BoolProperty(name="Toxin Volume", description="Toxin fills this cube empty. Give each storey its own")
    bounce: BoolProperty(name="Bounce Volume", description="Light bounces within this cube empty. A level has one")
    bounce_cell: bounce_cell_property()
    point_of_interest: BoolProperty(name="Point of Interest", description="The review finds a way to it")
    not_floor: BoolProperty(name="Not Floor", description="The review leaves it out, as for a roof or a backdrop")
    door: BoolProperty(name="Door", description="It opens, so the review's routes may pass through it")
    carriable: BoolProperty(name="Carriable", description="The player can pick it up")
    displaces_toxin: BoolProperty(name="Displaces Toxin", description="It pushes toxin out of the space that it fills")
    looks_only: BoolProperty(name="For Looks Only", description="Its light is drawn, and counts in no reading")
    no_drawn_shadow: BoolProperty(name="No Drawn Shadow", description="It blocks readings and sight, and draws no shadow")
    passes_readings: BoolProperty(name="Passes Readings", description="The meter reads light through it")
    passes_sight: BoolProperty(name="Passes Sight", description="Lines of sight go through it")


def hide_from_extras(settings: bpy.types.PropertyGroup, _context: Context) -> None:
    """Blender 3.4's exporter crashes on a material that points at another, even once this add-on is removed.

    It skips a group of properties that JSON cannot hold, and JSON cannot hold bytes.
    """
    settings["not_for_extras"] = b"1"


def layer_property(name: str, description: str) -> Any:
    return PointerProperty(type=Material, name=name, description=description, update=hide_from_extras)


def tiling_property() -> Any:
    return FloatProperty(name="Tiling", description="Repeats of this layer for each unit of UV", default=1, min=0.001)


class GloamMaterialSettings(bpy.types.PropertyGroup):
    base: layer_property("Base", "Shows where there is no paint. Left empty, it is this material itself")
    red: layer_property("Red", "Shows under red paint")
    green: layer_property("Green", "Shows under green paint, over red")
    blue: layer_property("Blue", "Shows under blue paint, over red and green")
    base_tiling: tiling_property()
    red_tiling: tiling_property()
    green_tiling: tiling_property()
    blue_tiling: tiling_property()
    invert: BoolProperty(name="Invert", description="For a mesh that is painted down from white")
    height_blend: FloatProperty(
        name="Height Blend",
        description="From a plain blend to a crisp edge where the higher layer wins",
        min=0,
        max=1,
        subtype="FACTOR",
    )


def panel_settings(owner: ID) -> Any:
    """None if it has none: merely reading the property would add it to the artist's file."""
    return owner.gloam_settings if owner.is_property_set(SETTINGS_KEY) else None


def typed_settings(owner: ID) -> Json:
    """A copy of its `gloam` custom property: JSON text as an artist types it, or a group as the importer makes it."""
    value = next((owner[key] for key in owner.keys() if key.strip().lower() == "gloam"), "{}")
    try:
        settings = value.to_dict() if hasattr(value, "to_dict") else json.loads(value)
    except (TypeError, ValueError):
        settings = None
    if not isinstance(settings, dict):
        raise ExportError(
            f'"{owner.name}" has a custom property "gloam" that is not a JSON object. '
            "Check its brackets, and use straight double quotes."
        )
    for key in ("rectLight", "toxin", "bounce", "paint"):
        if not isinstance(settings.get(key, {}), dict):
            raise ExportError(f'"{owner.name}" has a gloam.{key} that is not a JSON object. Write it as {{…}}.')
    return settings


def tidy(number: float) -> float:
    """Blender's 32-bit 0.3 would be written as 0.30000001192092896."""
    return float(f"{number:.6g}")


def add_bounce(settings: Json, panel: Any, **more: Any) -> None:
    if panel and panel.bounce:
        cell = {"cell": max(0.1, tidy(panel.bounce_cell))} if panel.bounce_cell else {}
        settings["bounce"] = {**settings.get("bounce", {}), **more, **cell}


def require_one_bounce(scene: bpy.types.Scene) -> None:
    names = [f'"{obj.name}"' for obj in scene.objects if not obj.hide_render and "bounce" in object_settings(obj)]
    names += ["the scene"] * ("bounce" in scene_settings(scene))
    if len(names) > 1:
        raise ExportError(f"{names[0]} and {names[1]} both have bounced light, and a level has one. Untick one.")


def scene_settings(scene: bpy.types.Scene) -> Json:
    settings, panel = typed_settings(scene), panel_settings(scene)
    # The editor's stamp. An imported level brings it along, and would then pass for a file that the editor saved.
    settings.pop("edits", None)
    if panel and panel.is_property_set("safe_lux"):
        settings["safeLux"] = tidy(panel.safe_lux)
    add_bounce(settings, panel)
    return settings


def object_settings(obj: Object) -> Json:
    settings, panel = typed_settings(obj), panel_settings(obj)
    if not panel:
        return settings
    ticks = {"spawn": panel.spawn, "carriable": panel.carriable, "displacesToxin": panel.displaces_toxin}
    ticks.update(pointOfInterest=panel.point_of_interest, door=panel.door)
    settings.update({key: True for key, is_ticked in ticks.items() if is_ticked})
    opt_outs = {"floor": panel.not_floor, "measured": panel.looks_only, "drawsShadow": panel.no_drawn_shadow}
    opt_outs.update(blocksReadings=panel.passes_readings, blocksSight=panel.passes_sight)
    settings.update({key: False for key, is_ticked in opt_outs.items() if is_ticked})
    if panel.toxin:
        settings["toxin"] = {**settings.get("toxin", {}), "size": [tidy(2 * obj.empty_display_size)] * 3}
    add_bounce(settings, panel, size=[tidy(2 * obj.empty_display_size)] * 3)
    return settings


# A light's nodes

# The group nodes that a socket lies within, the outermost first.
Groups = tuple[Node, ...]

WHITE = (1.0, 1.0, 1.0)
REC709_LUMINANCE = (0.2126, 0.7152, 0.0722)
REC709_FROM_XYZ = ((3.24097, -1.53738, -0.49861), (-0.96924, 1.87597, 0.04156), (0.05563, -0.20398, 1.05697))
ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "ADD": lambda a, b: a + b,
    "SUBTRACT": lambda a, b: a - b,
    "MULTIPLY": lambda a, b: a * b,
    "DIVIDE": lambda a, b: a / b if b else 0,
}


class UnknownNode(Exception):
    """Raised with the name of a node that cannot be worked out to one value."""


def upstream(socket: NodeSocket, groups: Groups) -> tuple[NodeSocket, Groups]:
    """The output that feeds an input, past reroutes, groups and muted nodes. With none, the last input on the way."""
    link = next((link for link in socket.links if link.is_valid and not link.is_muted), None)
    if not link:
        return socket, groups
    node, output = link.from_node, link.from_socket
    if node.mute:
        inputs, inner = [each.from_socket for each in node.internal_links if each.to_socket == output], groups
    elif node.type == "REROUTE":
        inputs, inner = node.inputs, groups
    elif node.type == "GROUP" and node.node_tree:
        ends = [each for each in node.node_tree.nodes if each.type == "GROUP_OUTPUT" and each.is_active_output]
        inputs = [each for end in ends for each in end.inputs if each.identifier == output.identifier]
        inner = (*groups, node)
    elif node.type == "GROUP_INPUT" and groups:
        inputs, inner = [each for each in groups[-1].inputs if each.identifier == output.identifier], groups[:-1]
    else:
        return output, groups
    return upstream(inputs[0], inner) if inputs else (socket, groups)


def passes_light(socket: NodeSocket, groups: Groups) -> bool:
    """Whether a Glass, Refraction or Transparent BSDF reaches a shader input."""
    source, groups = upstream(socket, groups)
    node = source.node
    if source.is_output and node.type in {"MIX_SHADER", "ADD_SHADER"}:
        return any(passes_light(each, groups) for each in node.inputs if each.type == "SHADER")
    return node.type in {"BSDF_GLASS", "BSDF_REFRACTION", "BSDF_TRANSPARENT"}


def constant_color(socket: NodeSocket, groups: Groups) -> Sequence[float]:
    """What reaches an input, in the scene's linear colour. A number is a grey."""
    source, groups = upstream(socket, groups)
    node = source.node
    if source.type in {"RGBA", "VALUE"} and (not source.is_output or node.type in {"RGB", "VALUE"}):
        return source.default_value[:3] if source.type == "RGBA" else [source.default_value] * 3
    if node.type == "BLACKBODY":
        return blackbody(constant_number(node.inputs["Temperature"], groups))
    if node.type == "MATH" and node.operation in ARITHMETIC:
        result = ARITHMETIC[node.operation](*(constant_number(each, groups) for each in node.inputs[:2]))
        return [min(max(result, 0), 1) if node.use_clamp else result] * 3
    if node.type == "LIGHT_FALLOFF" and source.name == "Quadratic" and not constant_number(node.inputs[1], groups):
        return [constant_number(node.inputs["Strength"], groups)] * 3
    raise UnknownNode(node.label or node.name)


def constant_number(socket: NodeSocket, groups: Groups) -> float:
    """A colour counts as its luminance."""
    color = constant_color(socket, groups)
    return color[0] if len(set(color)) == 1 else float(numpy.dot(to_rec709(color), REC709_LUMINANCE))


def blackbody(kelvin: float) -> Sequence[float]:
    """Of luminance 1 and within Cycles' range, by Krystek's fit of the Planckian locus in CIE 1960 (u, v)."""
    t = min(max(kelvin, 800), 12_000)
    u = (0.860117757 + 1.54118254e-4 * t + 1.28641212e-7 * t**2) / (1 + 8.42420235e-4 * t + 7.08145163e-7 * t**2)
    v = (0.317398726 + 4.22806245e-5 * t + 4.20481691e-8 * t**2) / (1 - 2.89741816e-5 * t + 1.61456053e-7 * t**2)
    rgb = Color(numpy.dot(REC709_FROM_XYZ, (1.5 * u / v, 1, (4 - u - 10 * v) / (2 * v))))
    return [max(channel, 0) for channel in rgb.from_rec709_linear_to_scene_linear()]


def to_rec709(color: Sequence[float]) -> Sequence[float]:
    """Since Blender 5.0 a file may work in a wider gamut. Converting one that does not would add rounding errors."""
    is_wide = hasattr(bpy.data, "colorspace") and bpy.data.colorspace.working_space != "Linear Rec.709"
    return Color(color).from_scene_linear_to_rec709_linear() if is_wide else color


def node_emission(obj: Object, note: Note) -> tuple[float, Sequence[float]]:
    """The strength and colour by which Cycles multiplies a light's own."""

    def read(evaluate: Callable[[NodeSocket, Groups], Any], name: str, neutral: Any) -> Any:
        try:
            return evaluate(shader.node.inputs[name], groups)
        except UnknownNode as node:
            note(f'Light "{obj.name}" takes its {name} from the node "{node}", which cannot be carried and is ignored.')
            return neutral

    output = obj.data.node_tree.get_output_node("CYCLES")
    shader, groups = upstream(output.inputs["Surface"], ()) if output else (None, ())
    if not (shader and shader.is_output):
        note(f'Light "{obj.name}" is dark, because nothing reaches its Light Output node.')
        return 0, WHITE
    if shader.node.type != "EMISSION":
        note(f'Light "{obj.name}" has nodes that do not end in one Emission node. They are ignored.')
        return 1, WHITE
    return read(constant_number, "Strength", 1), read(constant_color, "Color", WHITE)


# Lights

# As Blender's glTF exporter has it, so that a plain light is as bright with the add-on as without.
LUMENS_PER_WATT = 683
# A panel's radiance is its power over its area and this. Cycles took 4 for π until Blender 4.0.
PANEL_STERADIANS = math.pi if bpy.app.version >= (4, 0) else 4
PUNCTUAL = "KHR_lights_punctual"


def emission(obj: Object, note: Note) -> tuple[float, list[float]]:
    """A light's watts (per m² for a sun) and its colour within 0 to 1. Exposure and temperature came in Blender 4.5."""
    light = obj.data
    watts = light.energy * 2 ** getattr(light, "exposure", 0)
    tints = [light.color]
    if getattr(light, "use_temperature", False):
        tints.append(light.temperature_color)
    # Since Blender 5.1 every light has nodes, and use_nodes is on its way out.
    if light.node_tree and (bpy.app.version >= (5, 1) or light.use_nodes):
        if bpy.context.scene.render.engine == "CYCLES":
            strength, tint = node_emission(obj, note)
            watts *= strength
            tints.append(tint)
        elif node_emission(obj, lambda _: None) != (1, WHITE):
            note(f'Light "{obj.name}" has nodes, which only Cycles uses. They are ignored under this render engine.')
    color = to_rec709([math.prod(tint[channel] for tint in tints) for channel in range(3)])
    peak = max(1, *color)
    return watts * peak, [max(channel, 0) / peak for channel in color]


def unnormalized_gain(light: bpy.types.Light) -> float:
    """With Normalize off, Cycles no longer divides a point, spot or sun by the area of its ball or disk."""
    if light.type == "SUN":
        return math.pi * math.sin(light.angle / 2) ** 2 or 1
    return 4 * math.pi * light.shadow_soft_size**2 or 4


def skip_exporters_photometry(undo: ExitStack) -> None:
    """It is wrong for a light with nodes, and in 4.3 it crashes on a node group."""
    lights = exporter_module("lights", "gltf2_blender_gather_lights")
    set_for_now(lights, "__gather_color", lambda *_: list(WHITE), undo)
    set_for_now(lights, "__gather_intensity", lambda *_: 1.0, undo)


def write_punctual_light(node: Any, obj: Object, note: Note) -> None:
    light = obj.data
    watts, color = emission(obj, note)
    if watts < 0:
        note(f'Light "{obj.name}" has a negative power, and is left out.')
        del node.extensions[PUNCTUAL]
        return
    if not getattr(light, "normalize", True):
        watts *= unnormalized_gain(light)
    intensity = (watts if light.type == "SUN" else watts / (4 * math.pi)) * LUMENS_PER_WATT
    entry = node.extensions[PUNCTUAL].extension["light"]
    entry.extension = {**entry.extension, "color": color, "intensity": intensity}


def light_settings(obj: Object, world: Matrix, note: Note) -> Json:
    """`world` is its node's matrix in the level. What the artist typed comes before what is worked out here."""
    light = obj.data
    settings = {**typed_settings(light), **object_settings(obj)}
    if not (light.use_shadow and getattr(getattr(light, "cycles", None), "cast_shadow", True)):
        settings.setdefault("castShadow", False)
        if obj.children:
            note(f'Light "{obj.name}" casts no shadows, and so nothing parented to it does.')
    rect = rect_light(obj, world, note) if light.type == "AREA" else None
    if rect:
        settings["rectLight"] = {**rect, **settings.get("rectLight", {})}
    elif light.type == "AREA":
        settings.pop("rectLight", None)
    return settings


def rect_light(obj: Object, world: Matrix, note: Note) -> Optional[Json]:
    light = obj.data
    if getattr(getattr(light, "cycles", None), "is_portal", False):
        return None
    width = light.size * world.col[0].xyz.length
    height = (light.size_y if light.shape in {"RECTANGLE", "ELLIPSE"} else light.size) * world.col[1].xyz.length
    watts, color = emission(obj, note)
    if min(width, height) < 1e-6 or watts < 0:
        note(f'Area light "{obj.name}" has no size or a negative power, and is left out.')
        return None
    if light.shape in {"DISK", "ELLIPSE"}:
        width, height = (side * math.sqrt(math.pi / 4) for side in (width, height))
        note(f'Area light "{obj.name}" is round, and becomes a rectangle of the same area and power.')
    right, up, back = (world.col[axis].xyz.normalized() for axis in range(3))
    if max(abs(right.dot(up)), abs(up.dot(back)), abs(back.dot(right))) > 0.01:
        note(f'Area light "{obj.name}" is skewed by the uneven scale of a parent, and is squared up.')
    if light.spread < math.radians(179.5):
        # Spread gathers the same power into a narrower beam. Barn doors only cut light off, so they cannot stand in.
        note(f'Area light "{obj.name}" loses its spread, and shines over 180°. Give it barn doors in Gloam\'s editor.')
    watts_per_square_metre = watts / (width * height) if getattr(light, "normalize", True) else watts
    rect = {
        "width": tidy(width),
        "height": tidy(height),
        "nits": tidy(watts_per_square_metre * LUMENS_PER_WATT / PANEL_STERADIANS),
        "color": [tidy(channel) for channel in color],
    }
    if light.use_custom_distance:
        rect["range"] = tidy(light.cutoff_distance)
    return rect


# Paint


def level_name(material: Material) -> str:
    """Layers are found by name, and a linked material may share its name with another."""
    is_shared = material.library and sum(each.name == material.name for each in bpy.data.materials) > 1
    return material.name_full if is_shared else material.name


def chosen_layers(material: Material) -> list[Material]:
    """From the panel. An empty slot before a filled one takes the base, so that later layers keep their colours."""
    panel = panel_settings(material)
    layers = [getattr(panel, layer) for layer in LAYERS] if panel else []
    while layers and not layers[-1]:
        layers.pop()
    return [layer or layers[0] or material for layer in layers]


def material_settings(material: Material) -> Json:
    settings, layers = typed_settings(material), chosen_layers(material)
    if not layers:
        return settings
    panel = material.gloam_settings
    paint = settings["paint"] = {**settings.get("paint", {}), "layers": [level_name(layer) for layer in layers]}
    tiling = [tidy(getattr(panel, f"{layer}_tiling")) for layer in LAYERS[: len(layers)]]
    if any(repeats != 1 for repeats in tiling):
        paint["tiling"] = tiling
    if panel.invert:
        paint["invert"] = True
    if panel.height_blend > 0:
        paint["heightBlend"] = tidy(panel.height_blend)
    return settings


def layer_names(material: Material) -> list[str]:
    """In any of the three ways to name them: the panel, typed settings, or a name such as Paint__Dirt__Grass."""
    prefix, *named = material.name.split("__")
    try:
        layers = material_settings(material).get("paint", {}).get("layers")
    except ExportError:
        # It may not be in the level. If it is, writing it raises this again.
        layers = None
    return layers or (named if prefix in {"Paint", "PaintInverted"} else [])


def attributes_read(tree: Optional[bpy.types.NodeTree]) -> Iterator[str]:
    """The names that a material's nodes ask for, Base Color's first. Empty means the one marked for rendering."""
    if not tree:
        return
    tinting: set[Node] = set()
    found = {link.from_node for link in tree.links if link.to_socket.name == "Base Color"}
    while found:
        tinting |= found
        found = {link.from_node for link in tree.links if link.to_node in found} - tinting
    for node in sorted(tree.nodes, key=lambda node: node not in tinting):
        if node.type == "VERTEX_COLOR":
            yield node.layer_name
        elif node.type == "ATTRIBUTE" and node.attribute_name:
            yield node.attribute_name
        yield from attributes_read(getattr(node, "node_tree", None))


def add_swatch(layer: Material, undo: ExitStack) -> Object:
    """A speck of a triangle that carries a layer, because the exporter writes only the materials in use."""
    mesh = bpy.data.meshes.new(f"Swatch__{layer.name}")
    undo.callback(bpy.data.meshes.remove, mesh)
    mesh.from_pydata([(0, 0, 0), (0.001, 0, 0), (0, 0.001, 0)], [], [(0, 1, 2)])
    mesh.uv_layers.new()
    mesh.materials.append(layer)
    swatch = bpy.data.objects.new(mesh.name, mesh)
    undo.callback(bpy.data.objects.remove, swatch)
    bpy.context.scene.collection.objects.link(swatch)
    return swatch


def color_key(name: str) -> str:
    """The custom glTF attribute in which a colour attribute passes through the exporter."""
    return f"_COLOR_{name.encode().hex().upper()}_"


PAINT_KEY = "_COLOR_PAINT_"
RENDER_KEY = color_key("")


def carry_colors(names: set[str], undo: ExitStack) -> None:
    """Passes each mesh's paint, rendered colours and colours of these names through the exporter as custom attributes.

    Its own COLOR_0 cannot be trusted: 3.4 scrambles face corners, 4.1 needs nodes that read them, and 5.2.0 whitens
    every slot but the first. No hook that all versions have sees the mesh in time, so this wraps the step.
    """
    creator_class = exporter_module("primitive_extract", "gltf2_blender_gather_primitives_extract").PrimitiveCreator
    define_attributes = creator_class.define_attributes

    def define_with_colors(creator: Any) -> None:
        define_attributes(creator)
        colors = creator.blender_mesh.color_attributes
        indices = {color_key(name): colors.find(name) for name in names}
        indices[RENDER_KEY] = colors.render_color_index
        indices[PAINT_KEY] = colors.active_color_index if colors.active_color_index >= 0 else indices[RENDER_KEY]
        for key, index in sorted(indices.items()):
            if index >= 0:
                creator.blender_attributes.append(color_definition(creator, key, colors[index].name))

    set_for_now(creator_class, "define_attributes", define_with_colors, undo)


def color_definition(creator: Any, key: str, name: str) -> Json:
    """In the exporter's terms. Its "dots" are the face corners, and it writes a BYTE_COLOR as 16 bits a channel."""

    def fill_dots(_definition: Json) -> None:
        attribute = creator.blender_mesh.color_attributes[name]
        values = numpy.empty(4 * len(attribute.data), dtype=numpy.float32)
        attribute.data.foreach_get("color", values)
        rows = values.reshape(-1, 4).clip(0, 1)
        corners = rows[creator.dots["vertex_index"]] if attribute.domain == "POINT" else rows
        for channel in range(4):
            creator.dots[f"{key}{channel}"] = corners[:, channel]

    layout = {"blender_domain": "CORNER", "blender_data_type": "BYTE_COLOR", "len": 4, "type": numpy.float32}
    return {**layout, "gltf_attribute_name": key, "get": fill_dots}


def choose_colors(primitive: Any, keys: list[str]) -> None:
    """The first of these that it has becomes COLOR_0, and all its other colours go."""
    attributes = primitive.attributes
    chosen = [{"COLOR_0": attributes[key]} for key in keys if key in attributes]
    primitive.attributes = {key: each for key, each in attributes.items() if not key.lstrip("_").startswith("COLOR_")}
    primitive.attributes.update(*chosen[:1])


# The file

RENAME_TRIES = 10
DACL_SECURITY_INFORMATION = 4


def replace_file(path: str, data: bytes) -> None:
    """In one step, so that the old file stays whole on any failure. Its permissions are those of plain writing."""
    is_new = not os.path.exists(path)
    if not (is_new or os.access(path, os.W_OK)):
        raise ExportError(f"{path} is read-only. Make it writable, or choose another file.")
    # Beside the level and not from tempfile, whose files and folders are for their owner alone.
    draft = Path(path).with_name(f".gloam-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            if not is_new:
                copy_permissions(path, str(draft))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # Windows refuses while a viewer or a virus scanner has either file open.
        for _ in range(RENAME_TRIES - 1):
            with suppress(PermissionError):
                return os.replace(draft, path)
            time.sleep(0.1)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def copy_permissions(source: str, target: str) -> None:
    """As far as this user may, and as far as the drive has any."""
    if sys.platform == "win32":
        api, size = ctypes.windll.advapi32, ctypes.c_ulong()
        api.GetFileSecurityW(source, DACL_SECURITY_INFORMATION, None, 0, ctypes.pointer(size))
        descriptor = ctypes.create_string_buffer(size.value)
        if api.GetFileSecurityW(source, DACL_SECURITY_INFORMATION, descriptor, size.value, ctypes.pointer(size)):
            api.SetFileSecurityW(target, DACL_SECURITY_INFORMATION, descriptor)
        return
    status = os.stat(source)
    for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
        with suppress(OSError):
            os.chown(target, owner, group)
    with suppress(OSError):
        shutil.copystat(source, target)


# The export

# A custom property for the time of an export, by which a linked material is told from its namesakes.
LEVEL_NAME_KEY = "gloam_level_name"
TRANSMISSION = "KHR_materials_transmission"


def set_for_now(owner: Any, name: str, value: Any, undo: ExitStack) -> None:
    if getattr(owner, name) != value:
        undo.callback(setattr, owner, name, getattr(owner, name))
        setattr(owner, name, value)


def exporter_module(name: str, name_before_4_3: str) -> Any:
    chosen = name if bpy.app.version >= (4, 3) else name_before_4_3
    return importlib.import_module(f"io_scene_gltf2.blender.exp.{chosen}")


def rendered_objects(branch: Any) -> set[Object]:
    """What renders of a collection, or of a view layer's branch, which can also be unticked."""
    collection = getattr(branch, "collection", branch)
    if collection.hide_render or getattr(branch, "exclude", False):
        return set()
    return {obj for obj in collection.objects if not obj.hide_render}.union(*map(rendered_objects, branch.children))


def placed(nodes: list[Any], parent_world: Matrix) -> Iterator[tuple[Any, Matrix]]:
    """Each glTF node at or under these, with its world matrix."""
    for node in nodes:
        x, y, z, w = node.rotation or (0, 0, 0, 1)
        world = parent_world @ Matrix.LocRotScale(node.translation, Quaternion((w, x, y, z)), node.scale)
        yield node, world
        yield from placed(node.children or [], world)


def is_instance(obj: Optional[Object]) -> bool:
    return bool(obj and obj.instance_type == "COLLECTION" and obj.instance_collection)


def lend_children(instance: Object, children: list[Object], undo: ExitStack) -> Object:
    """To a plain empty in the same place. Under an instance, Blender 3.4 drops them and 4.3 moves them twice."""
    stand_in = bpy.data.objects.new(f"{instance.name} children", None)
    undo.callback(bpy.data.objects.remove, stand_in)
    bpy.context.scene.collection.objects.link(stand_in)
    stand_in.constraints.new("COPY_TRANSFORMS").target = instance
    for child in children:
        # Setting a parent clears this matrix.
        inverse = child.matrix_parent_inverse.copy()
        undo.callback(setattr, child, "matrix_parent_inverse", inverse)
        set_for_now(child, "parent", stand_in, undo)
        child.matrix_parent_inverse = inverse
    return stand_in


def write_settings(item: Any, settings: Json) -> None:
    extras = {key: value for key, value in (item.extras or {}).items() if key.strip().lower() != "gloam"}
    item.extras = {**extras, "gloam": settings} if settings else extras or None


class LevelExport:
    """One export, from the changes that the scene needs for it to the nodes that the exporter hands back."""

    running: Optional["LevelExport"] = None

    def __init__(self, context: Context) -> None:
        self.context = context
        self.notes: list[str] = []
        self.error: Optional[Exception] = None
        self.is_finished = False
        self.swatch_layers: dict[Object, str] = {}
        self.instances_by_stand_in: dict[Object, Object] = {}
        self.objects_by_node_id: dict[int, Object] = {}
        self.materials_by_name = {level_name(material): material for material in bpy.data.materials}
        self.attributes_by_material = {each: list(attributes_read(each.node_tree)) for each in bpy.data.materials}
        self.settled_primitive_ids: set[int] = set()

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def write(self, path: str) -> None:
        """Leaves the scene as it was, and the old level too unless all goes well."""
        with tempfile.TemporaryDirectory(prefix="gloam-") as folder:
            draft = os.path.join(folder, "level.glb")
            with ExitStack() as undo:
                self.prepare(undo)
                set_for_now(LevelExport, "running", self, undo)
                bpy.ops.export_scene.gltf(filepath=draft, **exporter_options())
            if self.error:
                raise self.error
            if not self.is_finished:
                raise ExportError("Blender's glTF exporter did not call the add-on. Enable Gloam in Preferences.")
            replace_file(path, Path(draft).read_bytes())

    def prepare(self, undo: ExitStack) -> None:
        scene, active = self.context.scene, self.context.view_layer.objects.active
        if active and active.mode != "OBJECT":
            undo.callback(bpy.ops.object.mode_set, mode=active.mode)
            bpy.ops.object.mode_set(mode="OBJECT")
        undo.callback(scene.frame_set, scene.frame_current, subframe=scene.frame_subframe)
        # Blender neither places nor modifies what is disabled in viewports, though it renders.
        for item in [*bpy.data.collections, *bpy.data.objects]:
            if not item.hide_render:
                set_for_now(item, "hide_viewport", False, undo)
        # A stand-in is no member of an instanced collection, so it cannot take over from one that is.
        kits = {obj.instance_collection for obj in bpy.data.objects if is_instance(obj)}
        kit_parts = {obj for kit in kits for obj in kit.all_objects}
        children_by_instance: dict[Object, list[Object]] = {}
        for obj in scene.objects:
            if is_instance(obj.parent) and obj.parent not in kit_parts:
                children_by_instance.setdefault(obj.parent, []).append(obj)
        for instance, children in children_by_instance.items():
            self.instances_by_stand_in[lend_children(instance, children, undo)] = instance
        skip_exporters_photometry(undo)
        self.prepare_materials(undo)

    def prepare_materials(self, undo: ExitStack) -> None:
        layers = {name for material in bpy.data.materials for name in layer_names(material)}
        for name, material in self.materials_by_name.items():
            if name in layers:
                self.swatch_layers[add_swatch(material, undo)] = name
            if name != material.name:
                material[LEVEL_NAME_KEY] = name
                undo.callback(material.pop, LEVEL_NAME_KEY)
                material.update_tag()
        carry_colors({name for names in self.attributes_by_material.values() for name in names}, undo)

    def keep_rendered(self, tree: Any) -> None:
        """The exporter's own filter misses nested and unticked collections, and what is hidden inside an instance."""
        reached = set()

        def visit(uuid: str, rendered: set[Object], inherited: Optional[bool] = None) -> None:
            branch = tree.nodes[uuid]
            obj = branch.blender_object
            reached.add(obj)
            is_rendered = obj in rendered if inherited is None else inherited
            # A hidden armature still bends the meshes that show.
            branch.keep_tag = branch.keep_tag and (is_rendered or getattr(obj, "type", None) == "ARMATURE")
            collection = obj.instance_collection if is_instance(obj) else None
            members = rendered_objects(collection) if collection and is_rendered else set()
            for child in branch.children:
                child_object = tree.nodes[child].blender_object
                if collection and child_object.parent != obj:
                    visit(child, members)
                elif not child_object or (obj.is_instancer and not collection):
                    if getattr(child_object, "type", None) == "LIGHT":
                        self.note(f'Copies of light "{child_object.name}" may point wrongly. Use Make Instances Real.')
                    visit(child, rendered, is_rendered)
                else:
                    visit(child, rendered, inherited)

        rendered = rendered_objects(self.context.view_layer.layer_collection)
        for root in tree.roots:
            visit(root, rendered)
        self.note_losses(rendered, reached)

    def note_losses(self, rendered: set[Object], reached: set[Object]) -> None:
        units = self.context.scene.unit_settings
        if units.system != "NONE" and units.scale_length != 1:
            self.note("The scene's Unit Scale is ignored: one Blender unit is a metre in the level.")
        for obj in bpy.data.objects:
            is_dropped = obj in rendered and obj not in reached and obj.parent
            if is_dropped or (is_instance(obj.parent) and obj.parent in reached):
                self.note(f'Blender\'s exporter cannot place "{obj.name}" under "{obj.parent.name}". Clear its parent.')
        for copy in self.context.evaluated_depsgraph_get().object_instances:
            source = copy.parent.original if copy.is_instance else None
            if source in rendered and source.type == "MESH" and any(each.type == "NODES" for each in source.modifiers):
                self.note(f'The instances of "{source.name}" are left out. End its nodes with Realize Instances.')

    def add_material(self, exported: Any, source: Any) -> None:
        """Blender 5.2.0 hands over a copy of the nodes for `source`, with no way back to their material."""
        name = (exported.extras or {}).pop(LEVEL_NAME_KEY, exported.name)
        material = source.original if isinstance(source, Material) else self.materials_by_name[name]
        exported.name = level_name(material)
        write_settings(exported, material_settings(material))
        is_opaque = exported.alpha_mode in {None, "OPAQUE"} and TRANSMISSION not in (exported.extensions or {})
        output = material.node_tree and material.node_tree.get_output_node("CYCLES")
        if is_opaque and output and passes_light(output.inputs["Surface"], ()):
            self.note(f'Material "{material.name}" arrives opaque. Use a Principled BSDF, with Transmission or Alpha.')

    def material_of(self, primitive: Any) -> Optional[Material]:
        """The exporter makes a material of each UDIM tile, and adds the tile's number to its name."""
        name = getattr(primitive.material, "name", "")
        return self.materials_by_name.get(name) or self.materials_by_name.get(name.rpartition(".")[0])

    def finish(self, exported: Any, scene: bpy.types.Scene) -> None:
        require_one_bounce(scene)
        write_settings(exported, scene_settings(scene))
        self.return_children(exported)
        swatches = {id(node): self.swatch_layers.get(self.objects_by_node_id.get(id(node))) for node in exported.nodes}
        in_use: set[str] = set()
        for node, world in placed([node for node in exported.nodes if not swatches[id(node)]], Matrix()):
            obj = self.objects_by_node_id.get(id(node))
            if obj:
                is_light = obj.type == "LIGHT"
                write_settings(node, light_settings(obj, world, self.note) if is_light else object_settings(obj))
                if is_light and PUNCTUAL in (node.extensions or {}):
                    write_punctual_light(node, obj, self.note)
            if node.mesh:
                in_use.update(level_name(each) for each in map(self.material_of, node.mesh.primitives) if each)
                self.settle_colors(node)
        carried = {layer for name in in_use for layer in layer_names(self.materials_by_name[name])} - in_use
        exported.nodes = [node for node in exported.nodes if not swatches[id(node)] or swatches[id(node)] in carried]
        self.is_finished = True

    def return_children(self, exported: Any) -> None:
        nodes = {self.objects_by_node_id.get(id(node)): node for node, _ in placed(exported.nodes, Matrix())}
        for stand_in, instance in self.instances_by_stand_in.items():
            if instance not in nodes:
                continue
            exported.nodes.remove(nodes[stand_in])
            # The exporter shifts an instance's node back by its collection's offset.
            x, y, z = instance.instance_collection.instance_offset
            for child in nodes[stand_in].children:
                child.translation = list(Vector(child.translation or (0, 0, 0)) + Vector((x, z, -y)))
                nodes[instance].children.append(child)

    def settle_colors(self, node: Any) -> None:
        """glTF tints by vertex colour whatever the material, so the ground's paint would turn its kerb red."""
        materials = [self.material_of(primitive) for primitive in node.mesh.primitives]
        are_painted = [bool(material and layer_names(material)) for material in materials]
        for primitive, material, is_painted in zip(node.mesh.primitives, materials, are_painted):
            if is_painted:
                keys = [PAINT_KEY]
            elif material:
                keys = [color_key(name) for name in self.attributes_by_material[material]]
            else:
                keys = [] if any(are_painted) else [RENDER_KEY]
            if id(primitive) not in self.settled_primitive_ids:
                self.settled_primitive_ids.add(id(primitive))
                choose_colors(primitive, keys)
            if is_painted and "COLOR_0" not in primitive.attributes:
                self.note(f'"{node.name}" has no paint, so it is all base. Paint it in Vertex Paint mode.')


def exporter_options() -> Json:
    """Those that this Blender's exporter has. Each pair is an older name and a newer one."""
    options = {
        "export_format": "GLB",
        "use_active_scene": True,
        "export_apply": True,
        "export_extras": True,
        "export_lights": True,
        **{"convert_lighting_mode": "SPEC", "export_import_convert_lighting_mode": "SPEC"},
        **{"export_colors": False, "export_vertex_color": "NONE"},
        "export_all_vertex_colors": False,
        "export_gn_mesh": False,
    }
    known = bpy.ops.export_scene.gltf.get_rna_type().properties.keys()
    return {name: value for name, value in options.items() if name in known}


class glTF2ExportUserExtension:
    """The glTF exporter finds this class by its name, and calls it in every export, ours or not."""

    def gather_tree_filter_tag_hook(self, tree: Any, *_: Any) -> None:
        self.step(lambda export: export.keep_rendered(tree))

    def gather_node_hook(self, node: Any, obj: Optional[Object], *_: Any) -> None:
        self.drop_panel_settings(node)
        if isinstance(obj, Object):
            self.step(lambda export: export.objects_by_node_id.update({id(node): obj.original}))

    def gather_material_hook(self, exported: Any, source: Any, *_: Any) -> None:
        self.drop_panel_settings(exported)
        self.step(lambda export: export.add_material(exported, source))

    def gather_scene_hook(self, exported: Any, scene: bpy.types.Scene, *_: Any) -> None:
        self.drop_panel_settings(exported)
        self.step(lambda export: export.finish(exported, scene))

    @staticmethod
    def drop_panel_settings(item: Any) -> None:
        item.extras = {key: value for key, value in (item.extras or {}).items() if key != SETTINGS_KEY} or None

    @staticmethod
    def step(action: Callable[[LevelExport], None]) -> None:
        """The exporter prints what a hook raises and carries on, so the error is kept until it has finished."""
        export = LevelExport.running
        if export and not export.error:
            try:
                action(export)
            except Exception as error:
                export.error = error


def level_path(chosen: str) -> str:
    """The absolute path for what the artist chose: a file, a folder, or nothing."""
    blend = bpy.data.filepath
    path = bpy.path.abspath(chosen or "//")
    if not blend and not os.path.isabs(path):
        raise ExportError("Save the .blend first, or choose where the level goes.")
    path = os.path.join(os.path.dirname(blend), path)
    if os.path.isdir(path) or not os.path.basename(path):
        path = os.path.join(path, f"{os.path.splitext(os.path.basename(blend))[0] or 'level'}.glb")
    stem, extension = os.path.splitext(path)
    if extension.lower() not in {"", ".glb"}:
        raise ExportError(f'A level is written as a .glb, and not as "{os.path.basename(path)}". Change its name.')
    if not os.path.isdir(os.path.dirname(path)):
        raise ExportError(f"There is no folder {os.path.dirname(path)}. Make it, or choose another.")
    return os.path.realpath(f"{stem}.glb")


# The buttons and panels

# The status bar shows one message and then forgets it, so the panel lists those of the last export.
last_messages: list[tuple[str, str]] = []


class GLOAM_OT_export(bpy.types.Operator):
    """Write the scene as a Gloam level, over the last one"""

    bl_idname = "gloam.export"
    bl_label = "Export Level"

    def execute(self, context: Context) -> set[str]:
        return export_and_report(self, context, context.scene.gloam_settings.path)


class GLOAM_OT_export_as(bpy.types.Operator):
    """Choose where the Gloam level goes, and write it there"""

    bl_idname = "gloam.export_as"
    bl_label = "Export Gloam Level"

    filepath: StringProperty(subtype="FILE_PATH", options={"SKIP_SAVE"})
    filter_glob: StringProperty(default="*.glb", options={"HIDDEN"})
    check_existing: BoolProperty(default=True, options={"HIDDEN"})

    def invoke(self, context: Context, _event: bpy.types.Event) -> set[str]:
        try:
            self.filepath = level_path(context.scene.gloam_settings.path)
        except ExportError:
            self.filepath = "level.glb"
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}

    def execute(self, context: Context) -> set[str]:
        result = export_and_report(self, context, self.filepath)
        if "FINISHED" in result:
            try:
                remembered = bpy.path.relpath(self.filepath) if bpy.data.filepath else self.filepath
            except ValueError:
                # On Windows, no relative path leads to another drive.
                remembered = self.filepath
            context.scene.gloam_settings.path = remembered
        return result


def export_and_report(operator: bpy.types.Operator, context: Context, chosen_path: str) -> set[str]:
    export = LevelExport(context)
    last_messages.clear()
    try:
        if "io_scene_gltf2" not in context.preferences.addons:
            raise ExportError('Enable the add-on "glTF 2.0 format" in Preferences.')
        path = level_path(chosen_path)
        export.write(path)
    except (ExportError, OSError, RuntimeError) as error:
        last_messages.append(("CANCEL", f"Nothing was exported. {error}"))
        operator.report({"ERROR"}, last_messages[0][1])
        return {"CANCELLED"}
    summary = f"Exported {os.path.basename(path)}."
    last_messages.extend([("CHECKMARK", summary), *(("ERROR", note) for note in export.notes)])
    for note in export.notes:
        operator.report({"WARNING"}, note)
    operator.report({"INFO"}, f"{summary} See the notes in the Gloam panel." if export.notes else summary)
    return {"FINISHED"}


class SidebarPanel:
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "Gloam"


class GLOAM_PT_level(SidebarPanel, bpy.types.Panel):
    bl_label = "Level"

    def draw(self, context: Context) -> None:
        settings = context.scene.gloam_settings
        self.layout.prop(settings, "safe_lux")
        self.layout.prop(settings, "bounce")
        if settings.bounce:
            self.layout.prop(settings, "bounce_cell")
        self.layout.prop(settings, "path", text="File")
        self.layout.operator(GLOAM_OT_export.bl_idname, icon="EXPORT")
        # Labels do not wrap. A character is about 7 pixels wide.
        characters = max(10, int(context.region.width / context.preferences.system.ui_scale / 7) - 6)
        column = self.layout.column(align=True)
        for icon, message in last_messages:
            for index, line in enumerate(textwrap.wrap(message, characters)):
                column.label(text=line, icon="BLANK1" if index else icon)


class GLOAM_PT_object(SidebarPanel, bpy.types.Panel):
    bl_label = "Object"

    @classmethod
    def poll(cls, context: Context) -> bool:
        return context.object is not None

    def draw(self, context: Context) -> None:
        obj = context.object
        names = ["carriable", "displaces_toxin", "point_of_interest", "not_floor", "door"]
        names += ["looks_only"] if obj.type == "LIGHT" else ["no_drawn_shadow", "passes_readings", "passes_sight"]
        for name in ["spawn", "toxin", "bounce"] * (obj.type == "EMPTY") + names:
            self.layout.prop(obj.gloam_settings, name)
            if name == "bounce" and obj.gloam_settings.bounce:
                self.layout.prop(obj.gloam_settings, "bounce_cell")
        if (obj.gloam_settings.toxin or obj.gloam_settings.bounce) and obj.empty_display_type != "CUBE":
            self.layout.label(text="Display it as a cube to see it", icon="INFO")
            self.layout.prop(obj, "empty_display_type", text="")


class GLOAM_PT_paint(SidebarPanel, bpy.types.Panel):
    bl_label = "Painted Ground"

    @classmethod
    def poll(cls, context: Context) -> bool:
        return context.object is not None and context.object.type == "MESH"

    def draw(self, context: Context) -> None:
        material = context.object.active_material
        self.layout.template_ID(context.object, "active_material", new="material.new")
        if not material:
            return
        settings = material.gloam_settings
        heading = self.layout.row()
        heading.alignment = "RIGHT"
        heading.label(text="Tiling")
        for layer in LAYERS:
            row = self.layout.split(factor=0.22, align=True)
            row.label(text=layer.title())
            row = row.split(factor=0.7, align=True)
            row.prop(settings, layer, text="")
            row.prop(settings, f"{layer}_tiling", text="")
        self.layout.prop(settings, "height_blend")
        self.layout.prop(settings, "invert")


def draw_menu_entry(menu: bpy.types.Menu, _context: Context) -> None:
    menu.layout.operator(GLOAM_OT_export_as.bl_idname, text="Gloam Level (.glb)")


@bpy.app.handlers.persistent
def forget_messages(*_: Any) -> None:
    last_messages.clear()


SETTINGS = {bpy.types.Scene: GloamSceneSettings, Object: GloamObjectSettings, Material: GloamMaterialSettings}
CLASSES = (*SETTINGS.values(), GLOAM_OT_export, GLOAM_OT_export_as, GLOAM_PT_level, GLOAM_PT_object, GLOAM_PT_paint)


def register() -> None:
    for each in CLASSES:
        bpy.utils.register_class(each)
    for owner, settings in SETTINGS.items():
        setattr(owner, SETTINGS_KEY, PointerProperty(type=settings))
    bpy.types.TOPBAR_MT_file_export.append(draw_menu_entry)
    bpy.app.handlers.load_post.append(forget_messages)


def unregister() -> None:
    bpy.app.handlers.load_post.remove(forget_messages)
    bpy.types.TOPBAR_MT_file_export.remove(draw_menu_entry)
    for owner in SETTINGS:
        delattr(owner, SETTINGS_KEY)
    for each in reversed(CLASSES):
        bpy.utils.unregister_class(each)
