import type { Mesh, MeshStandardMaterial, Object3D } from 'three';
import { partsIn } from '../rules/parts.js';

const SEEN_OPACITY = 0.36;

/** Glass that stops most light would also hide the way from whoever carries it. So it is drawn clearer than it shades. */
export function clearPanes(scene: Object3D): void {
  for (const { node } of partsIn(scene, 'load'))
    node.traverse((mesh) => {
      const glass = (mesh as Mesh).material as MeshStandardMaterial | undefined;
      if (!glass?.transparent || glass.opacity <= SEEN_OPACITY || glass.opacity === 1) return;
      const { opacity } = glass;
      const opacityWhileDrawn =
        (value: number): Object3D['onBeforeRender'] =>
        (_renderer, _scene, _camera, _geometry, material) => {
          if (material === glass) glass.opacity = value;
        };
      [mesh.onBeforeRender, mesh.onAfterRender] = [SEEN_OPACITY, opacity].map(opacityWhileDrawn);
    });
}
