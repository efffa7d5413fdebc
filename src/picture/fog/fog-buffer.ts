import {
  Box3,
  type BufferGeometry,
  type Camera,
  CustomBlending,
  type Material,
  Matrix3,
  Matrix4,
  Mesh,
  type Object3D,
  OneFactor,
  OneMinusSrcAlphaFactor,
  Vector3,
  Vector4,
  WebGPUCoordinateSystem,
} from 'three';
import { fullScreenTriangle } from '../../gpu/offscreen.js';
import { hasTriangles } from '../../scene/meshes.js';
import { hidesAll, hidesInItsOwnWay } from '../../scene/occluder.js';
import type { ShadedMaterial, Shaders, Uniforms } from '../backend.js';
import type { View } from '../plan/view.js';
import type { Tier } from '../quality.js';
import type { DepthDrawer } from '../shadows/depth-drawer.js';
import type { Air } from './air.js';
import { BeamsPass } from './beams-pass.js';
import type { FogPass } from './fog-pass.js';
import type { FogTargets } from './fog-targets.js';
import { noiseTexture } from './noise.js';
import { createPass } from './passes.js';

/** All the beams along a ray are no brighter than this share of a white floor at the safe level. */
const MAX_BEAM_SHARE = 0.25;
/** From a depth of 0 to 1, to one of -1 to 1. */
const STORED_TO_CLIP = new Matrix4().makeScale(1, 1, 2).setPosition(0, 0, -1);

/** Marches the fog at a reduced size before the frame is drawn, for every material to read. */
export class FogBuffer {
  readonly backdrop: Mesh<BufferGeometry, Material>;
  readonly uniforms: Uniforms;

  private readonly noise = noiseTexture();
  private readonly beams: BeamsPass;
  private hasCompiledBeams = false;
  private readonly join: ShadedMaterial;
  private readonly blur: ShadedMaterial;

  constructor(
    private readonly drawer: DepthDrawer,
    shaders: Shaders,
  ) {
    this.backdrop = backdropOf(shaders.backdrop());
    this.uniforms = {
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
    this.beams = new BeamsPass(this.uniforms, shaders);
    this.join = createPass(shaders, 'join', this.uniforms, 'replaces');
    this.blur = createPass(shaders, 'blur', this.uniforms, 'replaces');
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
    const { drawer, uniforms } = this;
    const { offscreen } = drawer;
    const { camera, origin } = view;
    drawer.drawOccluders(occludersIn(scene), camera, targets.depth);

    for (const fog of fogs) fog.prepare(tier, origin);
    const airs = [...hazes, ...fogs.filter(({ fog }) => tier.hasFogBeams && fog.beams > 0).map((fog) => fog.air())];
    const all = [...fogs, ...airs].reduce((union, { box }) => union.union(box), new Box3());
    const safeLux = Math.max(...[...hazes, ...fogs.map(({ fog }) => fog.toxin)].map((each) => each.safeLux));
    uniforms.allMin.value.subVectors(all.min, origin);
    uniforms.allMax.value.subVectors(all.max, origin);
    uniforms.unproject.value.copy(camera.projectionMatrix).invert();
    if (!isDepthFromZero(camera)) uniforms.unproject.value.multiply(STORED_TO_CLIP);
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
    this.drawer.offscreen.pass(this.beams.material, targets.beams);
  }
}

/** Fogs the background, where no material draws. It counts as opaque and comes last of those, so glass goes over it. */
function backdropOf(material: Material): Mesh<BufferGeometry, Material> {
  const blending = { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneMinusSrcAlphaFactor };
  const backdrop = new Mesh(fullScreenTriangle(), Object.assign(material, blending, { depthWrite: false }));
  backdrop.layers.enableAll();
  return Object.assign(backdrop, { name: 'Gloam fog', frustumCulled: false, renderOrder: 1e9 });
}

function isDepthFromZero({ reversedDepth, coordinateSystem }: Camera): boolean {
  return reversedDepth || coordinateSystem === WebGPUCoordinateSystem;
}

/** In view space. A mirror's camera has it on the mirror, which is where its fog must start. */
function nearPlaneOf(camera: Camera, out: Vector4): void {
  const { elements } = camera.projectionMatrix;
  const [ofW, ofZ] = camera.reversedDepth ? [1, -1] : [isDepthFromZero(camera) ? 0 : 1, 1];
  for (let i = 0; i < 4; i++) out.setComponent(i, ofW * elements[4 * i + 3] + ofZ * elements[4 * i + 2]);
}

function occludersIn(scene: Object3D): Mesh[] {
  const meshes: Mesh[] = [];
  const visit = (object: Object3D): void => {
    // What WebGPURenderer clips may not be there to hide anything.
    if (!object.visible || 'isClippingGroup' in object) return;
    if (
      hasTriangles(object) &&
      (Array.isArray(object.material) || hidesAll(object.material) || hidesInItsOwnWay(object, object.material))
    )
      meshes.push(object);
    for (const child of object.children) visit(child);
  };
  visit(scene);
  return meshes;
}
