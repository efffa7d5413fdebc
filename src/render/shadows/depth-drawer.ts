import {
  type BatchedMesh,
  type Camera,
  DepthTexture,
  DoubleSide,
  type InstancedMesh,
  type Material,
  type Mesh,
  Object3D,
  RedFormat,
  Scene,
  ShaderMaterial,
  type Side,
  type SkinnedMesh,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { type Blocking, blockingOf } from '../../scene/blocking.js';
import { depthMaterialOf, hidesAll, hidesInItsOwnWay } from '../../scene/occluder.js';
import { Override } from '../takeover/override.js';
import { CasterMaterials, casterKeyOf, isShaped } from './caster-materials.js';

const VERTEX_GLSL = /* glsl */ `
#include <common>
#include <batching_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
void main() {
  #include <batching_vertex>
  #include <skinbase_vertex>
  #include <morphinstance_vertex>
  #include <begin_vertex>
  #include <morphtarget_vertex>
  #include <skinning_vertex>
  #include <project_vertex>
}
`;

const NO_CHILDREN: Object3D[] = [];
const HOOKS = ['onBeforeRender', 'onAfterRender'] as const;

/** three insists on a colour texture too, so it gets the smallest. */
export function depthTarget(width: number, height: number): WebGLRenderTarget {
  return new WebGLRenderTarget(width, height, { format: RedFormat, depthTexture: new DepthTexture(width, height) });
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

/** As `variantOf`, for the programs of a mesh's shadow. */
export function casterVariantOf(mesh: Mesh): string {
  const parts = [mesh.material].flat().map((each) => each && `${blockingOf(mesh, each)} ${casterKeyOf(mesh, each)}`);
  return `${variantOf(mesh)} ${parts}`;
}

/** Returns the way back. A class such as troika's text has a setter that derives from what it is given, so that is bypassed. */
function swapMaterial(mesh: Mesh, material: Mesh['material']): () => void {
  const own = Object.getOwnPropertyDescriptor(mesh, 'material');
  Object.defineProperty(mesh, 'material', { value: material, configurable: true });
  return () => (own ? Object.defineProperty(mesh, 'material', own) : Reflect.deleteProperty(mesh, 'material'));
}

/** Draws the depth of chosen meshes of the user's, alone. Each is dressed for it, and is as it was again on return. */
export class DepthDrawer {
  readonly casterMaterials = new CasterMaterials();
  private readonly stage = Object.assign(new Scene(), { matrixWorldAutoUpdate: false });
  private readonly materials = new Map<string, ShaderMaterial>();
  private readonly nothing = new ShaderMaterial({ visible: false });

  constructor(private readonly renderer: WebGLRenderer) {}

  /** Draws next into the target, cleared within its scissor. */
  begin(target: WebGLRenderTarget): void {
    this.renderer.setRenderTarget(target);
    this.renderer.state.buffers.depth.setMask(true);
    this.renderer.clearDepth();
  }

  /** Their parts that block in one way, from both sides. */
  drawCasters(meshes: Mesh[], camera: Camera, layer: Exclude<Blocking, 'none'>): void {
    const { casterMaterials } = this;
    // troika's text makes its depth material from `material`, so both are asked for before that is swapped.
    const originals = new Map(meshes.map((mesh) => [mesh, { all: mesh.material, custom: depthMaterialOf(mesh) }]));
    // Many meshes share each of these materials, so one is given a mesh's maps only as that is drawn.
    function load(
      this: Material,
      ...[renderer, scene, , geometry, object, group]: Parameters<Material['onBeforeRender']>
    ): void {
      const mesh = object as Mesh;
      const { all, custom } = originals.get(mesh) ?? {};
      const source = (
        Array.isArray(all) ? all[(group as { materialIndex?: number }).materialIndex ?? 0] : all
      ) as Material;
      if (custom && !('isBatchedMesh' in mesh))
        mesh.onBeforeShadow(renderer, scene, camera, camera, geometry, this, group);
      casterMaterials.load(this, mesh, source, layer, custom !== undefined);
    }
    this.draw(meshes, camera, true, (mesh, source) => {
      if (blockingOf(mesh, source) !== layer) return this.nothing;
      if (layer === 'opaque' && !isShaped(mesh, source)) return this.plainMaterial(mesh, DoubleSide);
      return Object.assign(casterMaterials.of(mesh, source, variantOf(mesh)), { onBeforeRender: load });
    });
  }

  /** As the camera sees them, but only the parts that are sure to hide what is behind. */
  drawOccluders(meshes: Mesh[], camera: Camera, evenOutOfView = false): void {
    // A custom shader may write logarithmic depth, which the fog cannot read. Drawing silences hooks, so they are asked about first.
    const candidates = this.renderer.capabilities.logarithmicDepthBuffer ? [] : meshes;
    const custom = new Set(
      candidates.filter((mesh) => !Array.isArray(mesh.material) && hidesInItsOwnWay(mesh, mesh.material)),
    );
    this.draw(meshes, camera, evenOutOfView, (mesh, source) => {
      if (custom.has(mesh)) return source;
      return hidesAll(source) && !depthMaterialOf(mesh) ? this.plainMaterial(mesh, source.side) : this.nothing;
    });
  }

  dispose(): void {
    for (const material of this.materials.values()) material.dispose();
    this.materials.clear();
    this.casterMaterials.dispose();
  }

  private draw(
    meshes: Mesh[],
    camera: Camera,
    isForced: boolean,
    materialOf: (mesh: Mesh, source: Material) => Material,
  ): void {
    if (meshes.length === 0) return;
    const undos = meshes.map((mesh) => {
      const { children, material, visible, frustumCulled, layers } = mesh;
      const { mask } = layers;
      // A batch chooses its instances in its hook. Any other hook is the user's, for the picture.
      const hooks = (mesh as BatchedMesh).isBatchedMesh
        ? []
        : HOOKS.filter((name) => mesh[name] !== Object3D.prototype[name]);
      const silenced = hooks.map((name) => new Override(mesh, name, () => Object3D.prototype[name]));
      const depthOf = (each: Material | undefined): Material => (each ? materialOf(mesh, each) : this.nothing);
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
      this.stage.layers.enableAll();
      this.renderer.render(this.stage, camera);
    } finally {
      this.stage.children = NO_CHILDREN;
      for (const undo of undos) undo();
    }
  }

  /** A material for each variant, as three would look for the program again at each change from one to another. */
  private plainMaterial(mesh: Mesh, side: Side): Material {
    const key = `${side} ${variantOf(mesh)}`;
    const material =
      this.materials.get(key) ??
      new ShaderMaterial({
        vertexShader: VERTEX_GLSL,
        fragmentShader: 'void main() { gl_FragColor = vec4(0.0); }',
        precision: 'highp',
        side,
        colorWrite: false,
      });
    this.materials.set(key, material);
    return material;
  }
}
