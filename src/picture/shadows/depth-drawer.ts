import {
  type BatchedMesh,
  type Camera,
  DepthTexture,
  type InstancedMesh,
  Material,
  type Mesh,
  Object3D,
  RedFormat,
  RenderTarget,
  Scene,
  type SkinnedMesh,
} from 'three';
import type { Offscreen } from '../../gpu/offscreen.js';
import { Override } from '../../gpu/override.js';
import type { CasterLayer, DepthMaterials, Dressing } from '../backend.js';

const NO_CHILDREN: Object3D[] = [];
const HOOKS = ['onBeforeRender', 'onAfterRender'] as const;

/** three insists on a colour texture too, so it gets the smallest. */
export function depthTarget(): RenderTarget {
  return new RenderTarget(1, 1, { format: RedFormat, depthTexture: new DepthTexture(1, 1) });
}

/** Meshes with the same text here need the same program. */
export function variantOf(mesh: Mesh): string {
  const { isSkinnedMesh, isBatchedMesh, isInstancedMesh, instanceColor, morphTexture } = mesh as SkinnedMesh &
    BatchedMesh &
    InstancedMesh;
  const { attributes, morphAttributes } = mesh.geometry;
  const morphs = morphAttributes.position ? `${Object.keys(morphAttributes)}${morphAttributes.position.length}` : '';
  const flags = [isSkinnedMesh, isBatchedMesh, isInstancedMesh, instanceColor, morphTexture, attributes.normal];
  return flags.reduce<number>((bits, flag) => bits * 2 + (flag ? 1 : 0), 0) + morphs;
}

/** Returns the way back. A class such as troika's text has a setter that derives from what it is given, so that is bypassed. */
function swapMaterial(mesh: Mesh, material: Mesh['material']): () => void {
  const own = Object.getOwnPropertyDescriptor(mesh, 'material');
  Object.defineProperty(mesh, 'material', { value: material, configurable: true });
  return () => (own ? Object.defineProperty(mesh, 'material', own) : Reflect.deleteProperty(mesh, 'material'));
}

/** Draws the depth of chosen meshes of the user's, alone. Each is dressed for it, and is as it was again on return. */
export class DepthDrawer {
  private readonly stage = Object.assign(new Scene(), { matrixWorldAutoUpdate: false });
  private readonly nothing = Object.assign(new Material(), { visible: false });

  constructor(
    readonly offscreen: Offscreen,
    readonly materials: DepthMaterials,
  ) {
    this.stage.layers.enableAll();
  }

  /** Their parts that block in one way, from both sides. For the opaque layer, the depth is first cleared. */
  drawCasters(meshes: Mesh[], camera: Camera, layer: CasterLayer, target: RenderTarget): void {
    const { offscreen, stage } = this;
    this.onStage(meshes, true, this.materials.forCasters(meshes, camera, layer), () => {
      if (layer === 'opaque') offscreen.drawAfresh(stage, camera, target);
      else if (meshes.length > 0) offscreen.draw(stage, camera, target);
    });
  }

  /** As the camera sees them, but only the parts that are sure to hide what is behind. The depth is first cleared. */
  drawOccluders(meshes: Mesh[], camera: Camera, target: RenderTarget, evenOutOfView = false): void {
    this.onStage(meshes, evenOutOfView, this.materials.forOccluders(meshes), () =>
      this.offscreen.drawAfresh(this.stage, camera, target),
    );
  }

  private onStage(meshes: Mesh[], isForced: boolean, dressing: Dressing, draw: () => void): void {
    const undos = meshes.map((mesh) => {
      const { children, material, visible, frustumCulled, layers } = mesh;
      const { mask } = layers;
      // A batch chooses its instances in its hook. Any other hook is the user's, for the picture.
      const hooks = (mesh as BatchedMesh).isBatchedMesh
        ? []
        : HOOKS.filter((name) => mesh[name] !== Object3D.prototype[name]);
      const silenced = hooks.map((name) => new Override(mesh, name, () => Object3D.prototype[name]));
      const depthOf = (each: Material | undefined): Material => (each && dressing(mesh, each)) ?? this.nothing;
      const restoreMaterial = swapMaterial(mesh, Array.isArray(material) ? material.map(depthOf) : depthOf(material));
      mesh.children = NO_CHILDREN;
      if (isForced) [mesh.visible, mesh.frustumCulled, layers.mask] = [true, false, 1];
      return (): void => {
        [mesh.children, mesh.visible, mesh.frustumCulled, layers.mask] = [children, visible, frustumCulled, mask];
        restoreMaterial();
        for (const hook of silenced) hook.undo();
      };
    });
    try {
      this.stage.children = meshes;
      draw();
    } finally {
      this.stage.children = NO_CHILDREN;
      for (const undo of undos) undo();
    }
  }
}
