import type { Toxin } from 'gloam';
import type { Fog, Lighting, Motes } from 'gloam/render';
import {
  Color,
  Group,
  type Light,
  type Mesh,
  type MeshStandardMaterial,
  type Object3D,
  type RectAreaLight,
  Vector3,
} from 'three';
import { materialsIn } from '../../shared/art/textures.js';
import { AuthoredLights } from '../../shared/authored-lights.js';
import { StageExposure } from '../../shared/graphics/exposure.js';
import type { Glows } from '../../shared/graphics/glows.js';
import type { Chamber } from '../rules/chamber.js';
import type { ChamberAssets } from '../rules/chamber-assets.js';
import { type PartType, partsIn } from '../rules/parts.js';
import { drawArrows } from './arrows.js';
import { drawCharge } from './charge.js';
import { contactShadowsOf } from './contact-shadows.js';
import { decalsOf } from './decals.js';
import { ExitGlow } from './exit-glow.js';
import { Cable, Hood } from './fittings.js';
import { Gauge } from './gauge.js';
import { clearPanes } from './panes.js';
import { drawShafts } from './shafts.js';
import { signsOf } from './signs.js';
import { Sunroof } from './sunroof.js';
import { FOG_OPTIONS, toxinsOf } from './toxins.js';

const [GLASS_NITS, LIVE_WIRE_NITS, DEAD_WIRE_NITS] = [70, 16, 1.1];
const EYE_WORDS = ['OPEN', 'SHUT'];
const AMBER = new Color(1, 0.55, 0.16);

export interface FrameState {
  /** Since the chamber began. */
  readonly seconds: number;
  /** Of everything that crackles. */
  readonly phase: number;
  readonly readLogs: readonly string[];
}

/** One chamber's picture: its toxin, and all that shows the state of its parts. */
export class ChamberView {
  readonly root = new Group();
  readonly toxins: Toxin[];
  readonly authoredLights: AuthoredLights;
  private readonly effects: (Fog | Motes)[];
  private readonly glowing = new Map<Object3D, MeshStandardMaterial>();
  private readonly gauges = new Map<Object3D, Gauge>();
  private readonly hoods = new Map<Object3D, Hood>();
  private readonly cables = new Map<Object3D, Cable>();
  private readonly pulledSeconds = new Map<Object3D, number>();
  private readonly exitGlow: ExitGlow;
  private readonly sunroof: Sunroof | undefined;
  private readonly parts;
  private readonly exposure: StageExposure;

  constructor(
    readonly assets: ChamberAssets,
    private readonly lighting: Lighting,
  ) {
    const { scene } = assets.level;
    const nodes = (...types: PartType[]): Object3D[] =>
      types.flatMap((type) => partsIn(scene, type).map(({ node }) => node));
    this.parts = {
      wires: partsIn(scene, 'wire'),
      spinners: partsIn(scene, 'spinner'),
      logs: partsIn(scene, 'log'),
      levers: nodes('lever'),
      arrows: nodes('arrows'),
    };
    this.root.add(scene, signsOf(scene), contactShadowsOf(scene), decalsOf(scene));
    clearPanes(scene);
    this.exitGlow = new ExitGlow(scene);
    const sunlit = scene.getObjectByName('Sunlit');
    this.sunroof = sunlit && new Sunroof(sunlit);
    for (const lever of this.parts.levers) lever.rotation.reorder('YXZ');
    for (const node of nodes('lamp', 'wire', 'plate')) this.cloneGlowMaterial(node);
    for (const { node, settings } of partsIn(scene, 'lamp'))
      if (settings.hoodDegrees) this.hoods.set(node, new Hood(node as RectAreaLight));
    for (const node of nodes('photocell')) this.gauges.set(node, new Gauge(0.5).addBack(0.35, 0.265));
    for (const [node, { mesh }] of this.gauges) node.add(mesh);
    for (const { node, settings } of partsIn(scene, 'load')) if (settings.cable) this.cables.set(node, new Cable());
    for (const { mesh } of this.cables.values()) this.root.add(mesh);
    this.keepOutOfBounce(this.root.children.filter((child) => child !== scene));

    this.toxins = toxinsOf(assets);
    this.effects = this.toxins.flatMap((toxin) => [
      lighting.addFog(toxin, FOG_OPTIONS),
      lighting.addMotes(toxin, { sizeMetres: 0.014 }),
    ]);
    this.exposure = new StageExposure(lighting.renderer, assets.level.exposure);
    this.authoredLights = new AuthoredLights(assets.level, this, lighting.renderer);
    this.leave();
  }

  /** The bounce sees all of the scene that it is in. What is only drawn must not change the readings that the rules get. */
  keepOutOfBounce(objects: readonly Object3D[]): void {
    const { bounce } = this.assets.level;
    if (bounce) bounce.ignore = [...new Set([bounce.ignore ?? [], objects].flat())];
  }

  enter(): void {
    this.lighting.scene.add(this.root);
    this.exposure.enter();
    for (const effect of this.effects) effect.visible = true;
  }

  leave(): void {
    this.exposure.leave();
    this.root.removeFromParent();
    this.pulledSeconds.clear();
    for (const effect of this.effects) effect.visible = false;
  }

  dispose(): void {
    const { level, meter } = this.assets;
    this.leave();
    for (const toxin of this.toxins) toxin.dispose();
    meter.dispose();
    // The surfaces' maps serve every chamber, and a level frees all that is under it.
    for (const material of materialsIn(level.scene))
      if (material.normalMap) Object.assign(material, { map: null, normalMap: null, roughnessMap: null });
    level.scene.add(...this.root.children.filter((child) => child !== level.scene));
    level.dispose();
  }

  pull(lever: Object3D, seconds: number): void {
    this.pulledSeconds.set(lever, seconds);
  }

  show(chamber: Chamber, glows: Glows, { seconds, phase, readLogs }: FrameState): void {
    const { circuit, lamps, loads } = chamber;
    drawShafts(chamber, glows);
    this.exitGlow.show(chamber);
    this.sunroof?.draw(chamber, glows);
    this.exposure.scaleTo(this.sunroof?.exposureScale(chamber) ?? 1);
    const { wires, spinners, logs, levers, arrows } = this.parts;
    for (const node of arrows) drawArrows(node, chamber, glows);
    const placeOf = (node: Object3D): Vector3 => node.getWorldPosition(new Vector3());
    for (const { light, glow, doors } of lamps) {
      this.glowing
        .get(light)
        ?.emissive.copy(light.color)
        .multiplyScalar(GLASS_NITS * glow + 0.3);
      if (doors) this.hoods.get(light)?.show(doors);
    }
    const power = (node: Object3D, isOn: boolean): void => {
      const material = this.glowing.get(node);
      if (material)
        material.emissiveIntensity = isOn ? LIVE_WIRE_NITS * (1 + 0.2 * Math.sin(5 * seconds)) : DEAD_WIRE_NITS;
    };
    for (const { node, settings } of wires) power(node, circuit.powers(settings));
    for (const { node, isOn } of circuit.plates) power(node, isOn);
    for (const { node, isOn } of circuit.sockets) if (isOn) drawCharge(glows, placeOf(node), 0.17, phase + node.id);
    for (const { node, lux, isOn, settings } of circuit.photocells)
      this.gauges.get(node)?.show(lux, settings.lux, isOn, (settings.words ?? EYE_WORDS)[isOn ? 0 : 1]);
    for (const load of loads) this.cables.get(load.node)?.show(load, chamber.physics);
    for (const { node, settings } of spinners) node.rotation.z = 2 * Math.PI * settings.turnsPerSecond * seconds;
    for (const lever of levers)
      lever.rotation.x = 0.9 * Math.max(0, 1 - 2.5 * (seconds - (this.pulledSeconds.get(lever) ?? -1)));
    for (const { node, settings } of logs)
      if (!readLogs.includes(settings.id))
        glows.dot(placeOf(node).add({ x: 0.15, y: 0.46, z: 0 }), 0.11, AMBER, 26 + 16 * Math.sin(3 * seconds));
  }

  /** So that it can be dimmed alone. */
  private cloneGlowMaterial(part: Object3D): void {
    part.traverse((node) => {
      const material = (node as Mesh).material as MeshStandardMaterial | undefined;
      if (material?.name !== 'Lamp glass' && material?.name !== 'Wire') return;
      const own = Object.assign(material.clone(), (part as Light).isLight && { emissiveIntensity: 1 });
      this.glowing.set(part, own);
      (node as Mesh).material = own;
    });
  }
}
