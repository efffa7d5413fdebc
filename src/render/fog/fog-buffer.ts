import {
  Box3,
  type Camera,
  type IUniform,
  Matrix3,
  Matrix4,
  type Mesh,
  NoBlending,
  type Object3D,
  ShaderMaterial,
  Vector3,
  Vector4,
} from 'three';
import { FULL_SCREEN_VERTEX_GLSL, type Offscreen } from '../../gpu/offscreen.js';
import { hasTriangles } from '../../scene/meshes.js';
import { hidesAll, hidesInItsOwnWay } from '../../scene/occluder.js';
import type { View } from '../plan/view.js';
import type { Tier } from '../quality.js';
import type { DepthDrawer } from '../shadows/depth-drawer.js';
import { SHARED_UNIFORMS } from '../takeover/uniforms.js';
import { createBackdrop } from './backdrop.js';
import type { FogPass } from './fog-pass.js';
import type { FogTargets } from './fog-targets.js';
import { BLUR_GLSL, JOIN_GLSL } from './march.glsl.js';
import { noiseTexture } from './noise.js';

/** Marches the fog at a reduced size before the frame is drawn, for every material to read. */
export class FogBuffer {
  readonly backdrop = createBackdrop();
  readonly uniforms: Record<string, IUniform>;

  private readonly noise = noiseTexture();
  private readonly join: ShaderMaterial;
  private readonly blur: ShaderMaterial;

  constructor(
    private readonly offscreen: Offscreen,
    private readonly drawer: DepthDrawer,
  ) {
    this.uniforms = {
      ...SHARED_UNIFORMS,
      noise: { value: this.noise },
      sceneDepth: { value: null },
      source: { value: null },
      spreads: { value: [] },
      nearPlane: { value: new Vector4() },
      unproject: { value: new Matrix4() },
      viewToFrame: { value: new Matrix3() },
      nearMetres: { value: 0 },
      radianceExponent: { value: 0 },
      allMin: { value: new Vector3() },
      allMax: { value: new Vector3() },
    };
    [this.join, this.blur] = [JOIN_GLSL, BLUR_GLSL].map((fragmentShader) => {
      return new ShaderMaterial({
        uniforms: this.uniforms,
        vertexShader: FULL_SCREEN_VERTEX_GLSL,
        fragmentShader,
        blending: NoBlending,
        depthTest: false,
      });
    });
  }

  march(fogs: readonly FogPass[], scene: Object3D, tier: Tier, view: View, targets: FogTargets): void {
    const { offscreen, uniforms } = this;
    const { camera, origin } = view;
    this.drawer.begin(targets.depth);
    this.drawer.drawOccluders(offscreen.renderer.clippingPlanes.length > 0 ? [] : occludersIn(scene), camera);

    const all = fogs.reduce((box, fog) => box.union(fog.boxFor(tier)), new Box3());
    uniforms.allMin.value.subVectors(all.min, origin);
    uniforms.allMax.value.subVectors(all.max, origin);
    uniforms.unproject.value.copy(camera.projectionMatrix).invert();
    uniforms.viewToFrame.value.setFromMatrix4(camera.matrixWorldInverse).transpose();
    uniforms.sceneDepth.value = targets.depth.depthTexture;
    uniforms.spreads.value = view.spreads;
    nearPlaneOf(camera, uniforms.nearPlane.value);
    uniforms.nearMetres.value = view.nearMetres;
    uniforms.radianceExponent.value = Math.round(Math.log2(Math.max(...fogs.map(({ fog }) => fog.toxin.safeLux)) / 10));
    offscreen.clear(targets.fog, 0);
    for (const fog of fogs) {
      fog.prepare(tier, origin);
      offscreen.pass(fog.material, targets.fog);
    }
    uniforms.source.value = targets.fog.texture;
    offscreen.pass(this.join, targets.joined);
    uniforms.source.value = targets.joined.texture;
    offscreen.pass(this.blur, targets.fog);
  }

  /** Frees the GPU's memory. The next march takes it again. */
  dispose(): void {
    for (const resource of [this.noise, this.join, this.blur, this.backdrop.geometry, this.backdrop.material])
      resource.dispose();
    this.noise.needsUpdate = true;
  }
}

/** In view space. A mirror's camera has it on the mirror, which is where its fog must start. */
function nearPlaneOf({ projectionMatrix, reversedDepth }: Camera, out: Vector4): void {
  const { elements } = projectionMatrix;
  for (let i = 0; i < 4; i++) out.setComponent(i, elements[4 * i + 3] + (reversedDepth ? -1 : 1) * elements[4 * i + 2]);
}

function occludersIn(scene: Object3D): Mesh[] {
  const meshes: Mesh[] = [];
  scene.traverseVisible((object) => {
    if (
      hasTriangles(object) &&
      (Array.isArray(object.material) || hidesAll(object.material) || hidesInItsOwnWay(object, object.material))
    )
      meshes.push(object);
  });
  return meshes;
}
