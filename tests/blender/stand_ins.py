"""Makes the Blender at hand behave, for a while, as a version or a system that is not here."""

import ctypes
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import bpy
from bpy.props import BoolProperty, FloatProperty, FloatVectorProperty
from building import MODULE


def before_hook(name: str, change: Callable[..., Any]) -> Any:
    """`change` sees what the exporter hands to this hook, and returns what the add-on gets in its place."""
    hooks = sys.modules[MODULE].glTF2ExportUserExtension
    hook = getattr(hooks, name, lambda *_: None)
    return patch.object(hooks, name, lambda self, *given: hook(self, *change(*given)), create=True)


def material_hook_of_5_2_0() -> Any:
    """It is handed an InlineShaderNodes, which has nodes and nothing else of the material: not even its name."""
    return before_hook(
        "gather_material_hook",
        lambda exported, material, settings: (exported, SimpleNamespace(node_tree=material.node_tree), settings),
    )


def whitened_slots_of_5_2_0() -> Any:
    """COLOR_0 is white in every primitive of a mesh but the first."""

    def whiten(mesh: Any, *others: Any) -> tuple[Any, ...]:
        for primitive in mesh.primitives[1:]:
            white = copy(primitive.attributes["POSITION"])
            white.buffer_view = type(white.buffer_view)(b"\x00\x00\x80\x3f" * 3 * white.count, 34962)
            white.min = white.max = None
            primitive.attributes = {**primitive.attributes, "COLOR_0": white}
        return mesh, *others

    return before_hook("gather_mesh_hook", whiten)


def light_reader_of_4_3() -> Any:
    """Its search of a light's nodes crashes on a group."""
    name = "lights" if bpy.app.version >= (4, 3) else "gltf2_blender_gather_lights"
    error = AttributeError("'ShaderNodeTree' object has no attribute 'append'")
    return patch(f"io_scene_gltf2.blender.exp.{name}.__get_cycles_emission_node", side_effect=error)


@contextmanager
def light_settings_of_4_5() -> Iterator[None]:
    """Lights have an exposure, a temperature and Normalize. The temperature's colour is 5.2.2's for 3,000 K."""
    properties = {
        "exposure": FloatProperty(),
        "normalize": BoolProperty(default=True),
        "use_temperature": BoolProperty(),
        "temperature": FloatProperty(),
        "temperature_color": FloatVectorProperty(default=(1.77084, 0.84428, 0.27222)),
    }
    for name, definition in properties.items():
        setattr(bpy.types.Light, name, definition)
    yield
    for name in properties:
        delattr(bpy.types.Light, name)


@contextmanager
def files_of_windows(lists: dict[str, bytes]) -> Iterator[None]:
    """`lists` holds each file's access list. A file inherits one where it is made, and a rename takes it along.

    A folder that is made with mode 700, as mkdtemp's are, is for its owner alone. A scanner holds up the first renames.
    """
    rename, refusals = os.replace, [PermissionError("in use")] * 2

    def list_of(path: str) -> bytes:
        return lists.get(path, b"inherited" if os.stat(os.path.dirname(path)).st_mode & 0o077 else b"owner only")

    def get_security(path: str, _kind: int, buffer: Any, size: int, needed: Any) -> bool:
        needed.contents.value = len(list_of(path))
        if size >= needed.contents.value:
            buffer.raw = list_of(path)
        return size >= needed.contents.value

    def replace(source: Any, target: str) -> None:
        if refusals:
            raise refusals.pop()
        lists[target] = list_of(str(source))
        rename(source, target)

    api = SimpleNamespace(
        GetFileSecurityW=get_security, SetFileSecurityW=lambda path, _kind, buffer: lists.update({path: buffer.raw})
    )
    with patch.object(sys.modules[MODULE], "sys", SimpleNamespace(platform="win32"), create=True):
        with patch.object(ctypes, "windll", SimpleNamespace(advapi32=api), create=True), patch("os.replace", replace):
            yield
