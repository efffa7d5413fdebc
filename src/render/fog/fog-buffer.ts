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
import type { Air } from './air.js';
import { createBackdrop } from './backdrop.js';
import { BeamsPass } from './beams-pass.js';
import type { FogPass } from './fog-pass.js';
import type { FogTargets } from './fog-targets.js';
import { BLUR_GLSL, JOIN_GLSL } from './march.glsl.js';
import { noiseTexture } from './noise.js';

/** All the beams along a ray are no brighter than this share of a white floor at the safe level. */
const MAX_BEAM_SHARE = 0.25;

/** Marches the fog at a reduced size before the frame is drawn, for every material to read. */
export class FogBuffer {
  readonly backdrop = createBackdrop();
  readonly uniforms: Record<string, IUniform>;

  private readonly noise = noiseTexture();
  private readonly beams: BeamsPass;
  private hasCompiledBeams = false;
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
      beams: { value: null },
      maxBeamRadiance: { value: 1 },
      spreads: { value: [] },
      nearPlane: { value: new Vector4() },
      unproject: { value: new Matrix4() },
      viewToFrame: { value: new Matrix3() },
      nearMetres: { value: 0 },
      radianceExponent: { value: 0 },
      allMin: { value: new Vector3() },
      allMax: { value: new Vector3() },
    };
    this.beams = new BeamsPass(this.uniforms);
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

  /** Has bounced light compiled into these fogs and the beams, unless it is there already. */
  addBounce(fogs: readonly FogPass[]): void {
    for (const { material } of [...fogs, this.beams]) {
      if (material.defines.GLOAM_WITH_BOUNCE) continue;
      material.defines.GLOAM_WITH_BOUNCE = true;
      material.needsUpdate = true;
      this.hasCompiledBeams = false;
    }
  }

  march(
    fogs: readonly FogPass[],
    hazes: readonly Air[],
    scene: Object3D,
    tier: Tier,
    view: View,
    targets: FogTargets,
  ): void {
    const { offscreen, uniforms } = this;
    const { camera, origin } = view;
    this.drawer.begin(targets.depth);
    this.drawer.drawOccluders(offscreen.renderer.clippingPlanes.length > 0 ? [] : occludersIn(scene), camera);

    for (const fog of fogs) fog.prepare(tier, origin);
    const airs = [...hazes, ...fogs.filter(({ fog }) => tier.hasFogBeams && fog.beams > 0).map((fog) => fog.air())];
    const all = [...fogs, ...airs].reduce((union, { box }) => union.union(box), new Box3());
    const safeLux = Math.max(...[...hazes, ...fogs.map(({ fog }) => fog.toxin)].map((each) => each.safeLux));
    uniforms.allMin.value.subVectors(all.min, origin);
    uniforms.allMax.value.subVectors(all.max, origin);
    uniforms.unproject.value.copy(camera.projectionMatrix).invert();
    uniforms.viewToFrame.value.setFromMatrix4(camera.matrixWorldInverse).transpose();
    uniforms.sceneDepth.value = targets.depth.depthTexture;
    uniforms.spreads.value = view.spreads;
    nearPlaneOf(camera, uniforms.nearPlane.value);
    uniforms.nearMetres.value = view.nearMetres;
    uniforms.radianceExponent.value = Math.round(Math.log2(safeLux / 10));
    uniforms.maxBeamRadiance.value = (MAX_BEAM_SHARE * safeLux) / Math.PI / 2 ** uniforms.radianceExponent.value;
    offscreen.clear(targets.fog, 0);
    for (const fog of fogs) offscreen.pass(fog.material, targets.fog);
    // A pass that is then cleared has the beams compiled at any quality, so that a change of quality compiles nothing.
    if (!this.hasCompiledBeams && airs.length === 0) this.drawBeams(fogs[0].air(), tier, origin, targets);
    this.hasCompiledBeams = true;
    offscreen.clear(targets.beams, 0);
    for (const air of airs) this.drawBeams(air, tier, origin, targets);
    uniforms.beams.value = targets.beams.texture;
    uniforms.source.value = targets.fog.texture;
    offscreen.pass(this.join, targets.joined);
    uniforms.source.value = targets.joined.texture;
    offscreen.pass(this.blur, targets.fog);
  }

  /** Frees the GPU's memory. The next march takes it again. */
  dispose(): void {
    for (const resource of [
      this.noise,
      this.beams.material,
      this.join,
      this.blur,
      this.backdrop.geometry,
      this.backdrop.material,
    ])
      resource.dispose();
    this.noise.needsUpdate = true;
  }

  private drawBeams(air: Air, tier: Tier, origin: Vector3, targets: FogTargets): void {
    this.beams.prepare(air, tier, origin);
    this.offscreen.pass(this.beams.material, targets.beams);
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
