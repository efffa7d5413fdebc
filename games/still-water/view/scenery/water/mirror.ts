import {
  type Camera,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  PlaneGeometry,
  type Scene,
  type ShaderMaterial,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { moveToward } from '../../../../shared/ticks.js';
import type { Elements } from '../elements.js';
import type { LandMap } from '../land/land-map.js';

/** Of the picture's width and height. */
const SCALE = 0.5;
const CHANGE_SECONDS = 0.3;
/** The part of the land that is searched for water, about the camera's focus. */
const SEARCH = { halfWidth: 16, ahead: 20, behind: 8, step: 2 };
/** Another level takes over when it fills this many times as much of the view. */
const HYSTERESIS = 1.3;
/** A figure that stands higher over the water is left out: it costs draw calls, and its cliff would hide its image. */
const MAX_FIGURE_METRES = 2.8;

/** One planar reflection, for the level of water that fills most of the view. */
export class WaterMirror {
  /** Add it to the scene. It draws nothing, but has the reflection drawn before anything else. */
  readonly trigger = new Mesh(new PlaneGeometry(0, 0), new MeshBasicMaterial({ colorWrite: false, depthWrite: false }));
  /** What is left out, besides all that is blended. */
  unreflected: readonly Object3D[] = [];
  private readonly reflector = new Reflector(new PlaneGeometry(), { multisample: 0 });
  private level = 0;
  private share = 0;

  constructor(private readonly elements: Elements) {
    Object.assign(this.trigger, { name: 'Reflection', frustumCulled: false, renderOrder: -100 });
    this.trigger.onBeforeRender = (renderer, scene, camera): void => this.draw(renderer, scene, camera);
    this.reflector.rotateX(-Math.PI / 2);
  }

  /** With `Infinity` for seconds, it cuts. */
  step(land: LandMap, focus: Vector3, isWanted: boolean, seconds: number): void {
    const counts = new Map<number, number>();
    const place = new Vector3();
    for (let x = -SEARCH.halfWidth; isWanted && x <= SEARCH.halfWidth; x += SEARCH.step)
      for (let z = -SEARCH.ahead; z <= SEARCH.behind; z += SEARCH.step) {
        const level = land.waterLevelAt(place.set(x, 0, z).add(focus));
        if (level !== undefined) counts.set(level, (counts.get(level) ?? 0) + (level === this.level ? HYSTERESIS : 1));
      }
    const [best] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
    if (best !== undefined && (this.share === 0 || seconds === Infinity)) this.level = best;
    this.share = moveToward(this.share, Number(best === this.level), Math.min(1, seconds / CHANGE_SECONDS));
    this.trigger.visible = this.share > 0;
    this.elements.uMirror.value.set(this.level, this.share);
  }

  private draw(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    const { reflector } = this;
    const { uMirror, uMirrorMap, uMirrorMatrix, uWatchedCount } = this.elements;
    const target = reflector.getRenderTarget();
    const { width, height } = renderer.getCurrentViewport(new Vector4());
    target.setSize(Math.ceil(SCALE * width), Math.ceil(SCALE * height));
    reflector.position.y = this.level;
    reflector.updateMatrixWorld();
    const hidden = [this.trigger, ...this.unreflected].filter(({ visible }) => visible);
    scene.traverseVisible((node) => {
      const isHighFigure = 'isSkinnedMesh' in node && node.matrixWorld.elements[13] - this.level > MAX_FIGURE_METRES;
      if (isHighFigure || ((node as Mesh).material as Material)?.transparent) hidden.push(node);
    });
    const watchedCount = uWatchedCount.value;
    // Nothing fades in it, and it cannot be read while it is drawn.
    [uWatchedCount.value, uMirrorMap.value, uMirror.value.y] = [0, null, 0];
    for (const node of hidden) node.visible = false;
    (reflector.onBeforeRender as (...view: [WebGLRenderer, Scene, Camera]) => void)(renderer, scene, camera);
    for (const node of hidden) node.visible = true;
    [uWatchedCount.value, uMirrorMap.value, uMirror.value.y] = [watchedCount, target.texture, this.share];
    const { textureMatrix } = (reflector.material as ShaderMaterial).uniforms;
    uMirrorMatrix.value.multiplyMatrices(textureMatrix.value, new Matrix4().copy(reflector.matrixWorld).invert());
  }
}
