import type { ColorRepresentation, LineBasicMaterial, MeshBasicMaterial, Object3D } from 'three';

/**
 * WebGPURenderer tone-maps the whole picture, whatever a material says. This keeps its exposure from dimming or bleaching an overlay.
 * @returns What to set the overlay's colour by from then on.
 */
export function undoExposure(
  overlay: Object3D & { readonly material: LineBasicMaterial | MeshBasicMaterial },
): (color: ColorRepresentation) => void {
  let undone = 1;
  overlay.onBeforeRender = (renderer) => {
    const exposure = 'isWebGPURenderer' in renderer ? Math.max(renderer.toneMappingExposure, 1e-9) : 1;
    if (exposure !== undone) overlay.material.color.multiplyScalar(undone / exposure);
    undone = exposure;
  };
  return (color) => void overlay.material.color.set(color).multiplyScalar(1 / undone);
}
