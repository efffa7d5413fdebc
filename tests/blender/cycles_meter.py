"""Measures light with Cycles, which shares no code or constant with the add-on."""

import math
import os
import statistics
from typing import Optional

import bpy
from building import Triple, add, assign, grid, material
from mathutils import Vector

PATCH_METRES = 0.004


def irradiance(
    points: list[Triple], folder: str, normals: Optional[list[Triple]] = None, bounces: int = 0, samples: int = 256
) -> list[list[float]]:
    """Red, green and blue at each point, facing up by default, in Cycles' own unit: π times a white patch's radiance."""
    scene = bpy.context.scene
    assign(scene.render, engine="CYCLES", resolution_x=8, resolution_y=8, resolution_percentage=100)
    assign(scene.render.image_settings, file_format="OPEN_EXR", color_depth="32")
    assign(scene.cycles, samples=samples, max_bounces=bounces, use_denoising=False, use_adaptive_sampling=False)
    assign(scene.cycles, light_sampling_threshold=0, diffuse_bounces=bounces, sample_clamp_indirect=0)
    scene.render.filepath = os.path.join(folder, "patch.exr")

    white = material("White")
    diffuse = white.node_tree.nodes.new("ShaderNodeBsdfDiffuse")
    diffuse.inputs["Color"].default_value = (1, 1, 1, 1)
    white.node_tree.links.new(diffuse.outputs[0], white.node_tree.nodes["Material Output"].inputs["Surface"])
    patch = add("Patch", grid(white, cell_metres=PATCH_METRES))
    lens = assign(bpy.data.cameras.new("Lens"), type="ORTHO", ortho_scale=PATCH_METRES / 2, clip_start=0.001)
    scene.camera = add("Camera", lens)

    readings = []
    for point, normal in zip(points, normals or [(0, 0, 1)] * len(points)):
        turn = Vector((0, 0, 1)).rotation_difference(normal)
        patch.rotation_euler = scene.camera.rotation_euler = turn.to_euler()
        patch.location = Vector(point) - turn @ Vector((PATCH_METRES / 2, PATCH_METRES / 2, 0))
        scene.camera.location = Vector(point) + turn @ Vector((0, 0, 0.01))
        bpy.ops.render.render(write_still=True)
        image = bpy.data.images.load(scene.render.filepath)
        readings.append([math.pi * statistics.fmean(image.pixels[:][channel::4]) for channel in range(3)])
        bpy.data.images.remove(image)
    return readings
