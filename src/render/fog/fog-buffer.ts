import {
  Box3,
  HalfFloatType,
  type IUniform,
  Matrix3,
  Matrix4,
  type Mesh,
  NearestFilter,
  NoBlending,
  type Object3D,
  ShaderMaterial,
  type Texture,
  Vector2,
  Vector3,
  WebGLRenderTarget,
} from 'three';
import { FULL_SCREEN_VERTEX_GLSL, type Offscreen } from '../../gpu/offscreen.js';
import { hasTriangles } from '../../scene/meshes.js';
import { hidesAll } from '../../scene/occluder.js';
import type { View } from '../plan/view.js';
import type { Tier } from '../quality.js';
import { type DepthDrawer, depthTarget } from '../shadows/depth-drawer.js';
import { SHARED_UNIFORMS } from '../takeover/uniforms.js';
import { createBackdrop } from './backdrop.js';
import type { FogPass } from './fog-pass.js';
import { BLUR_GLSL, JOIN_GLSL } from './march.glsl.js';
import { noiseTexture } from './noise.js';

/** Marches the fog at a reduced size before the frame is drawn, for every material to read. */
export class FogBuffer {
  readonly size = new Vector2();
  readonly backdrop = createBackdrop();
  readonly uniforms: Record<string, IUniform>;

  private readonly depth = depthTarget(1, 1);
  private readonly targets = [0, 1].map(
    () =>
      new WebGLRenderTarget(1, 1, {
        type: HalfFloatType,
        depthBuffer: false,
        minFilter: NearestFilter,
        magFilter: NearestFilter,
      }),
  );
  private readonly noise = noiseTexture();
  private readonly join: ShaderMaterial;
  private readonly blur: ShaderMaterial;

  constructor(
    private readonly offscreen: Offscreen,
    private readonly drawer: DepthDrawer,
    private readonly view: View,
  ) {
    this.uniforms = {
      ...SHARED_UNIFORMS,
      noise: { value: this.noise },
      sceneDepth: { value: this.depth.depthTexture },
      spreads: { value: view.spreads },
      unproject: { value: new Matrix4() },
      viewToFrame: { value: new Matrix3() },
      nearMetres: { value: 0 },
      radianceExponent: { value: 0 },
      allMin: { value: new Vector3() },
      allMax: { value: new Vector3() },
    };
    [this.join, this.blur] = [JOIN_GLSL, BLUR_GLSL].map((fragmentShader, i) => {
      const uniforms = { ...this.uniforms, source: { value: this.targets[i].texture } };
      return new ShaderMaterial({
        uniforms,
        vertexShader: FULL_SCREEN_VERTEX_GLSL,
        fragmentShader,
        blending: NoBlending,
        depthTest: false,
      });
    });
  }

  get texture(): Texture {
    return this.targets[0].texture;
  }

  /** @param picture The size in pixels of what the scene will be drawn to. */
  resize(picture: Vector2, tier: Tier): void {
    this.size
      .copy(picture)
      .multiplyScalar(Math.min(tier.fogScale, tier.maxFogRows / Math.min(picture.x, picture.y)))
      .ceil()
      .clampScalar(1, 1365);
    this.depth.setSize(this.size.x, this.size.y);
    for (const target of this.targets) target.setSize(this.size.x * 3, this.size.y * 3);
  }

  march(fogs: readonly FogPass[], scene: Object3D, tier: Tier): void {
    const { offscreen, uniforms, view, targets } = this;
    const { camera, origin } = view;
    this.drawer.begin(this.depth);
    this.drawer.drawOccluders(offscreen.renderer.clippingPlanes.length > 0 ? [] : occludersIn(scene), camera);

    const all = fogs.reduce((box, fog) => box.union(fog.boxFor(tier)), new Box3());
    uniforms.allMin.value.subVectors(all.min, origin);
    uniforms.allMax.value.subVectors(all.max, origin);
    uniforms.unproject.value.copy(camera.projectionMatrix).invert();
    uniforms.viewToFrame.value.setFromMatrix4(camera.matrixWorldInverse).transpose();
    uniforms.nearMetres.value = view.nearMetres;
    uniforms.radianceExponent.value = Math.round(Math.log2(Math.max(...fogs.map(({ fog }) => fog.toxin.safeLux)) / 10));
    offscreen.clear(targets[0], 0);
    for (const fog of fogs) {
      fog.prepare(tier, origin);
      offscreen.pass(fog.material, targets[0]);
    }
    offscreen.pass(this.join, targets[1]);
    offscreen.pass(this.blur, targets[0]);
    this.backdrop.layers.mask = camera.layers.mask;
  }

  /** Frees the GPU's memory. The next march takes it again. */
  dispose(): void {
    for (const resource of [
      this.depth,
      ...this.targets,
      this.noise,
      this.join,
      this.blur,
      this.backdrop.geometry,
      this.backdrop.material,
    ])
      resource.dispose();
    this.noise.needsUpdate = true;
  }
}

function occludersIn(scene: Object3D): Mesh[] {
  const meshes: Mesh[] = [];
  scene.traverseVisible((object) => {
    if (hasTriangles(object) && (Array.isArray(object.material) || hidesAll(object.material))) meshes.push(object);
  });
  return meshes;
}
