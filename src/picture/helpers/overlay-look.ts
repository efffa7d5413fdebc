import type { LineBasicMaterial, MeshBasicMaterial, Object3D } from 'three';

/** Colours that show as they are given, whatever the light and the fog. */
export const OVERLAY_LOOK = { vertexColors: true, transparent: true, toneMapped: false, depthWrite: false, fog: false };

/** WebGPURenderer tone-maps the whole picture, whatever a material says. This keeps its exposure from dimming or bleaching an overlay. */
export function undoExposure(overlay: Object3D & { readonly material: LineBasicMaterial | MeshBasicMaterial }): void {
  let undone = 1;
  overlay.onBeforeRender = (renderer) => {
    const exposure = 'isWebGPURenderer' in renderer ? Math.max(renderer.toneMappingExposure, 1e-9) : 1;
    if (exposure !== undone) overlay.material.color.multiplyScalar(undone / exposure);
    undone = exposure;
  };
}
