"""Exports a Gloam level: Blender's own glTF export, with what it leaves out added through its hooks.

One file, because that is what Blender installs without a zip. docs/exporting.md is the manual.
"""

import json
import math
import os
import tempfile
import textwrap
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import Any, Optional

import bpy
import numpy
from bpy.props import BoolProperty, FloatProperty, PointerProperty, StringProperty
from bpy.types import ID, Context, Material, Object
from mathutils import Matrix, Quaternion, Vector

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


class GloamObjectSettings(bpy.types.PropertyGroup):
    spawn: BoolProperty(name="Spawn", description="The player's feet start here, facing this empty's +Y")
    toxin: BoolProperty(name="Toxin Volume", description="Toxin fills this cube empty. Give each storey its own")
    point_of_interest: BoolProperty(name="Point of Interest", description="The review finds a way to it")
    not_floor: BoolProperty(name="Not Floor", description="The review leaves it out, as for a roof or a backdrop")
    carriable: BoolProperty(name="Carriable", description="The player can pick it up")
    displaces_toxin: BoolProperty(name="Displaces Toxin", description="It pushes toxin out of the space that it fills")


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
    for key in ("rectLight", "toxin", "paint"):
        if not isinstance(settings.get(key, {}), dict):
            raise ExportError(f'"{owner.name}" has a gloam.{key} that is not a JSON object. Write it as {{…}}.')
    return settings


def tidy(number: float) -> float:
    """Blender's 32-bit 0.3 would be written as 0.30000001192092896."""
    return float(f"{number:.6g}")


def scene_settings(scene: bpy.types.Scene) -> Json:
    settings, panel = typed_settings(scene), panel_settings(scene)
    # The editor's stamp. An imported level brings it along, and would then pass for a file that the editor saved.
    settings.pop("edits", None)
    if panel and panel.is_property_set("safe_lux"):
        settings["safeLux"] = tidy(panel.safe_lux)
    return settings


def object_settings(obj: Object) -> Json:
    settings, panel = typed_settings(obj), panel_settings(obj)
    if not panel:
        return settings
    ticks = {"spawn": panel.spawn, "carriable": panel.carriable, "displacesToxin": panel.displaces_toxin}
    ticks["pointOfInterest"] = panel.point_of_interest
    settings.update({key: True for key, is_ticked in ticks.items() if is_ticked})
    if panel.not_floor:
        settings["floor"] = False
    if panel.toxin:
        settings["toxin"] = {**settings.get("toxin", {}), "size": [tidy(2 * obj.empty_display_size)] * 3}
    return settings


# Lights

# What the glTF exporter multiplies the watts of every other light by.
LUMENS_PER_WATT = 683
# A panel's radiance is its power over its area and this. Cycles took 4 for π until Blender 4.0.
PANEL_STERADIANS = math.pi if bpy.app.version >= (4, 0) else 4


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
    peak = max(1, *color)
    rect = {
        "width": tidy(width),
        "height": tidy(height),
        "nits": tidy(peak * watts_per_square_metre * LUMENS_PER_WATT / PANEL_STERADIANS),
        "color": [tidy(max(channel, 0) / peak) for channel in color],
    }
    if light.use_custom_distance:
        rect["range"] = tidy(light.cutoff_distance)
    return rect


def emission(obj: Object, note: Note) -> tuple[float, list[float]]:
    """A light's watts and linear colour, with the exposure and temperature of Blender 4.5, and its Emission node."""
    light = obj.data
    watts = light.energy * 2 ** getattr(light, "exposure", 0)
    tints = [light.color]
    if getattr(light, "use_temperature", False):
        tints.append(light.temperature_color)
    if bpy.context.scene.render.engine == "CYCLES" and light.node_tree and getattr(light, "use_nodes", True):
        output = light.node_tree.get_output_node("CYCLES")
        shader = next((link.from_node for link in output.inputs["Surface"].links), None) if output else None
        if shader and shader.type == "EMISSION" and not any(socket.is_linked for socket in shader.inputs):
            watts *= shader.inputs["Strength"].default_value
            tints.append(shader.inputs["Color"].default_value)
        else:
            note(f'Area light "{obj.name}" has more than a plain Emission node. Its nodes are ignored.')
    return watts, [math.prod(tint[channel] for tint in tints) for channel in range(3)]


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


def reads_vertex_colors(tree: Optional[bpy.types.NodeTree]) -> bool:
    return bool(tree) and any(
        node.type in {"VERTEX_COLOR", "ATTRIBUTE"} or reads_vertex_colors(getattr(node, "node_tree", None))
        for node in tree.nodes
    )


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


def mend_corner_colors(undo: ExitStack) -> None:
    """Blender 3.4 looks a face corner's colour up by its vertex's number. No hook is near, so this wraps the step."""
    from io_scene_gltf2.blender.exp.gltf2_blender_gather_primitives_extract import PrimitiveCreator

    populate = PrimitiveCreator.populate_dots_data

    def populate_in_order(creator: Any) -> None:
        populate(creator)
        attributes = creator.blender_mesh.color_attributes
        if "COLOR_00" not in creator.dots.dtype.names or attributes[attributes.render_color_index].domain != "CORNER":
            return
        colors = numpy.empty(4 * len(creator.dots), dtype=numpy.float32)
        attributes[attributes.render_color_index].data.foreach_get("color", colors)
        for channel in range(4):
            creator.dots[f"COLOR_0{channel}"] = colors[channel::4]

    set_for_now(PrimitiveCreator, "populate_dots_data", populate_in_order, undo)


# The export


def set_for_now(owner: Any, name: str, value: Any, undo: ExitStack) -> None:
    if getattr(owner, name) != value:
        undo.callback(setattr, owner, name, getattr(owner, name))
        setattr(owner, name, value)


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
        self.materials_by_name: dict[str, Material] = {}

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def write(self, path: str) -> None:
        """Leaves the scene as it was. The old level stays whole until the new one takes its place in one step."""
        with tempfile.TemporaryDirectory(prefix=".gloam-", dir=os.path.dirname(path)) as folder:
            draft = os.path.join(folder, os.path.basename(path))
            with ExitStack() as undo:
                self.prepare(undo)
                set_for_now(LevelExport, "running", self, undo)
                bpy.ops.export_scene.gltf(filepath=draft, **exporter_options())
            if self.error:
                raise self.error
            if not self.is_finished:
                raise ExportError("Blender's glTF exporter did not call the add-on. Enable Gloam in Preferences.")
            os.replace(draft, path)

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
        self.prepare_paint(undo)

    def prepare_paint(self, undo: ExitStack) -> None:
        layers = {material: layer_names(material) for material in bpy.data.materials}
        wanted = {name for names in layers.values() for name in names}
        for material in layers:
            if level_name(material) in wanted:
                self.swatch_layers[add_swatch(material, undo)] = level_name(material)
        for obj in bpy.data.objects:
            if obj.type == "MESH" and any(layers.get(slot.material) for slot in obj.material_slots):
                # The brush paints the active attribute, and the exporter takes the one marked for rendering.
                colors = obj.data.color_attributes
                if colors.active_color_index >= 0:
                    set_for_now(colors, "render_color_index", colors.active_color_index, undo)
        if bpy.app.version < (3, 6):
            mend_corner_colors(undo)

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

    def add_material(self, exported: Any, material: Material) -> None:
        exported.name = level_name(material)
        self.materials_by_name[exported.name] = material
        write_settings(exported, material_settings(material))

    def finish(self, exported: Any, scene: bpy.types.Scene) -> None:
        write_settings(exported, scene_settings(scene))
        self.return_children(exported)
        swatches = {id(node): self.swatch_layers.get(self.objects_by_node_id.get(id(node))) for node in exported.nodes}
        in_use: set[str] = set()
        for node, world in placed([node for node in exported.nodes if not swatches[id(node)]], Matrix()):
            obj = self.objects_by_node_id.get(id(node))
            if obj:
                is_light = obj.type == "LIGHT"
                write_settings(node, light_settings(obj, world, self.note) if is_light else object_settings(obj))
            for primitive in node.mesh.primitives if node.mesh else []:
                material = self.materials_by_name.get(getattr(primitive.material, "name", None))
                if material:
                    in_use.add(primitive.material.name)
                    self.settle_colors(node.name, primitive, material)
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

    def settle_colors(self, node_name: str, primitive: Any, material: Material) -> None:
        if layer_names(material):
            if "COLOR_0" not in primitive.attributes:
                self.note(f'"{node_name}" has no paint, so it is all base. Paint it in Vertex Paint mode.')
        elif not reads_vertex_colors(material.node_tree):
            # glTF tints by vertex colour whatever the material, so the ground's paint would turn its kerb red.
            primitive.attributes = {key: value for key, value in primitive.attributes.items() if "COLOR_" not in key}


def exporter_options() -> Json:
    """Those that this Blender's exporter has. Each pair is an older name and a newer one."""
    options = {
        "export_format": "GLB",
        "use_active_scene": True,
        "export_apply": True,
        "export_extras": True,
        "export_lights": True,
        **{"convert_lighting_mode": "SPEC", "export_import_convert_lighting_mode": "SPEC"},
        **{"export_colors": True, "export_vertex_color": "ACTIVE"},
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

    def gather_material_hook(self, exported: Any, material: Material, *_: Any) -> None:
        self.drop_panel_settings(exported)
        self.step(lambda export: export.add_material(exported, material.original))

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
        names = ["carriable", "displaces_toxin", "point_of_interest", "not_floor"]
        for name in ["spawn", "toxin"] * (obj.type == "EMPTY") + names:
            self.layout.prop(obj.gloam_settings, name)
        if obj.gloam_settings.toxin and obj.empty_display_type != "CUBE":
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
