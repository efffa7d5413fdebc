import {
  AgXToneMapping,
  HemisphereLight,
  type Light,
  PerspectiveCamera,
  Scene,
  type SpotLight,
  Vector3,
  WebGLRenderer,
} from 'three';
import { RectAreaLightUniformsLib } from 'three/addons/lights/RectAreaLightUniformsLib.js';
import { ReachHelper } from '../render/helpers/reach-helper.js';
import { wellLitLux } from './exposure.js';
import type { Visit } from './visit.js';

/** Stock three.js runs out of texture units and uniforms past these. */
const [MOST_SHADOWED_LIGHTS, MOST_LIGHTS] = [8, 24];

/** Draws a visit. */
export class Picture {
  readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(70, 1, 0.05, 2000);
  /** Keeps the dark readable. It is outside the level, so the meter does not count it. */
  private readonly fill = new HemisphereLight(0xa8c0d8, 0x30343a);
  private reach: ReachHelper | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.toneMapping = AgXToneMapping;
    this.renderer.shadowMap.enabled = true;
    RectAreaLightUniformsLib.init();
    const resize = (): void => {
      this.renderer.setPixelRatio(Math.min(devicePixelRatio, 1.5));
      this.renderer.setSize(innerWidth, innerHeight, false);
      this.camera.aspect = innerWidth / innerHeight;
      this.camera.updateProjectionMatrix();
    };
    addEventListener('resize', resize);
    resize();
  }

  show(visit: Visit): void {
    const visible = this.reach?.visible ?? false;
    this.reach?.dispose();
    this.reach = Object.assign(new ReachHelper(visit.meter, visit.rules.safeLux), { visible });
    this.scene.clear().add(visit.level.scene, this.fill, this.reach);
    const litLux = wellLitLux(visit.meter, visit.solids, visit.eye());
    this.renderer.toneMappingExposure = (2 * Math.PI) / (litLux || 3);
    this.fill.intensity = litLux > 0 ? Math.min(litLux * 0.05, visit.rules.safeLux * 0.3) : 1;
    const reach = visit.solids.bounds().getSize(new Vector3()).length() / 2;
    for (const [i, { light, kind }] of visit.meter.live().lights.list().entries()) this.fitStock(light, kind, i, reach);
  }

  toggleReach(): void {
    if (this.reach) this.reach.visible = !this.reach.visible;
  }

  expose(stops: number): void {
    this.renderer.toneMappingExposure *= 2 ** stops;
  }

  draw(visit: Visit, blend: number): void {
    this.camera.position.copy(visit.eye(blend));
    this.camera.rotation.copy(visit.look);
    if (this.reach?.visible) this.reach.update(visit.sensorPoint);
    this.renderer.render(this.scene, this.camera);
  }

  /** Draws a stand-in for each light, as the meter must go on seeing the level's own. */
  private fitStock(light: Light, kind: string, index: number, reachMetres: number): void {
    const standIn = light.clone() as SpotLight;
    light.layers.disableAll();
    if (index >= MOST_LIGHTS) return;
    standIn.castShadow &&= kind !== 'rect' && index < MOST_SHADOWED_LIGHTS;
    standIn.matrixWorld = light.matrixWorld;
    standIn.matrixWorldAutoUpdate = false;
    if (standIn.shadow)
      Object.assign(standIn.shadow, { normalBias: 0.03 }).mapSize.setScalar(kind === 'point' ? 512 : 1024);
    if (kind === 'directional') {
      Object.assign(standIn.shadow.camera, {
        left: -reachMetres,
        right: reachMetres,
        top: reachMetres,
        bottom: -reachMetres,
        near: -4 * reachMetres,
      });
    }
    this.scene.add(standIn);
  }
}
