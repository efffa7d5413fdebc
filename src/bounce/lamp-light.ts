import { Box3, type Color, MathUtils, Sphere, Vector3 } from 'three';
import type { BounceField } from '../diffuse/bounce-field.js';
import { type Emitter, NO_CONE } from '../light/emitter.js';
import { axesOf, mayReach, reachBox } from '../light/reach.js';
import { aimShaft } from '../meter/light-shaft.js';
import type { ShareSampler } from '../meter/share-sampler.js';
import { Shaft } from '../rays/shaft.js';
import type { Work } from '../scene/work.js';
import { Cost, type Effort } from './effort.js';
import type { Layout } from './layout.js';
import type { Beam, Patch } from './patch.js';
import { SAMPLES_ACROSS } from './patch-draft.js';
import type { Patches } from './patches.js';
import type { Surfaces } from './surfaces.js';
import type { Zone, Zones } from './zones.js';

const PHOTONS = { cone: 192, sphere: 384 };
/** How many surfaces that cast no shadow a photon goes through. */
const MAX_LAYERS = 4;
/** Beyond this many cells from a lamp, a quarter of a patch's samples are enough. */
const FAR_CELLS = 10;

/** A light's two ways of lighting patches, which share its colour. */
export interface Lamp {
  readonly emitter: Emitter;
  readonly color: Color;
  readonly sampled: Beam;
  readonly shot: Beam;
}

/**
 * Finds a light's share on each patch. Most are read at their samples. But a narrow beam, or a bulb against a wall, makes a
 * pool that can fall between samples, so what is that near to a lamp is lit by photons, which keep the lamp's flux.
 */
export class LampLight {
  /** Those whose patches' shares have changed since this was last emptied. */
  readonly changed = new Set<Zone>();
  private readonly ball = new Sphere();
  private readonly box = new Box3();
  private readonly shaft = new Shaft();
  private readonly normal = new Vector3();

  constructor(
    private readonly field: BounceField,
    private readonly layout: Layout,
    private readonly surfaces: Surfaces,
    private readonly patches: Patches,
    private readonly zones: Zones,
    private readonly sampler: ShareSampler,
    private readonly effort: Effort,
  ) {}

  /** Reads again all that a light reaches or, given a box, what lies in that or in its shadow. */
  *refresh(lamp: Lamp, through?: Box3): Work<void> {
    const { emitter, sampled } = lamp;
    const blocker = through && Float32Array.from([...through.min, ...through.max]);
    const bricks = new Set(this.layout.bricksIn(reachBox(emitter, new Box3())));
    for (const { zone } of sampled.patches) bricks.add(this.zones.get(zone).brick);
    const lit = new Set([...sampled.patches].map(({ zone }) => this.zones.get(zone).brick));
    this.shoot(lamp);
    for (const brick of bricks) {
      const box = this.layout.boxOfBrick(brick, this.box).expandByScalar(0.05);
      if (!this.mayChange(box, emitter, blocker) || !(lit.has(brick) || this.mayLight(box, emitter))) continue;
      for (const zone of this.zones.inBrick(brick)) {
        for (const patch of zone.patches)
          if (patch.part > 0 && this.mayChange(patch.box, emitter, blocker) && this.read(lamp, patch))
            this.changed.add(zone);
      }
      yield;
    }
  }

  /** Takes away all that it gave. */
  forget({ sampled, shot }: Lamp): void {
    for (const beam of [sampled, shot]) for (const patch of beam.patches) this.set(patch, beam, 0, 0, 0);
  }

  private mayLight(box: Box3, emitter: Emitter): boolean {
    this.effort.spent += Cost.CULL;
    return mayReach(emitter, box.getBoundingSphere(this.ball));
  }

  private mayChange(box: Box3, emitter: Emitter, blocker: Float32Array | undefined): boolean {
    this.effort.spent += 2 * Cost.CULL;
    return blocker === undefined || aimShaft(this.shaft.around(box), emitter).touches(blocker, 0);
  }

  /** Returns whether its share has changed. */
  private read({ emitter, sampled }: Lamp, patch: Patch): boolean {
    const { sampler, normal } = this;
    const { position, share } = sampler;
    const { samples, box } = patch;
    if (!this.mayLight(box, emitter)) return patch.setShare(sampled, 0, 0, 0);
    const isSun = emitter.kind.source === 'distant';
    const isFar =
      !isSun && samples.length > 48 && box.distanceToPoint(emitter.position) > FAR_CELLS * this.field.cellMetres;
    const photonMetres = this.photonMetresOf(emitter);
    let [r, g, b, count, isNarrowed] = [0, 0, 0, 0, false];
    sampler.begin(emitter, undefined);
    for (let at = isFar ? 6 : 0; at < samples.length; at += isFar ? 18 : 6, count++) {
      position.fromArray(samples, at).add(box.min);
      sampler.face(normal.fromArray(samples, at + 3));
      const weight = photonMetres > 0 ? sampledShare(position.distanceTo(emitter.position), photonMetres) : 1;
      this.effort.spent += Cost.CULL;
      if (weight === 0) continue;
      if (!isNarrowed) {
        sampler.evaluate();
        if (share[0] + share[1] + share[2] === 0) continue;
        sampler.narrowTo(box);
        this.effort.spent += 1;
        isNarrowed = true;
      }
      sampler.trace();
      r += weight * share[0];
      g += weight * share[1];
      b += weight * share[2];
    }
    this.effort.raysCast += sampler.rayCount;
    this.effort.spent += sampler.rayCount * Cost.SHADOW_RAY;
    return patch.setShare(sampled, r / count, g / count, b / count);
  }

  private shoot({ emitter, shot }: Lamp): void {
    const { sampler, surfaces } = this;
    const photonMetres = this.photonMetresOf(emitter);
    const fluxes = new Map<Patch, number[]>([...shot.patches].map((patch) => [patch, [0, 0, 0]]));
    const count = photonMetres > 0 ? photonCountOf(emitter) : 0;
    const reachMetres = Math.min(emitter.rangeMetres, 1.3 * photonMetres);
    const [right, up, forward] = axesOf(emitter);
    const [travel, from, to] = [new Vector3(), new Vector3(), new Vector3()];
    const span = 1 - Math.max(-1, emitter.cosOuter);
    for (let n = 0; n < count; n++) {
      const cosine = 1 - (span * (n + 0.5)) / count;
      const [sine, turn] = [Math.sqrt(1 - cosine * cosine), n * 2.399963229728653];
      travel
        .copy(forward)
        .multiplyScalar(cosine)
        .addScaledVector(right, sine * Math.cos(turn))
        .addScaledVector(up, sine * Math.sin(turn));
      from.copy(emitter.position);
      to.copy(from).addScaledVector(travel, reachMetres);
      for (let layer = 0; layer < MAX_LAYERS; layer++) {
        const hit = surfaces.nearest(from, to);
        if (hit === undefined) break;
        from.lerp(to, hit.t);
        const isStopped = hit.object.castShadow && emitter.castsShadow;
        const patch =
          isStopped || !surfaces.isBack(hit, travel)
            ? this.patches.byId[this.patches.idAt(hit, from, travel, false)]
            : undefined;
        if (patch !== undefined && patch.samples.length > 0) {
          const metres = from.distanceTo(emitter.position);
          const weight = ((1 - sampledShare(metres, photonMetres)) * metres * metres * 2 * Math.PI * span) / count;
          sampler.begin(emitter, undefined);
          sampler.position.copy(from);
          sampler.narrowTo(this.box.set(from, from));
          sampler.trace();
          this.effort.spent += 1;
          fluxes.set(
            patch,
            (fluxes.get(patch) ?? [0, 0, 0]).map((flux, channel) => flux + weight * sampler.share[channel]),
          );
        }
        if (isStopped) break;
        from.addScaledVector(travel, 1e-3);
      }
    }
    for (const [patch, [r, g, b]] of fluxes)
      this.set(patch, shot, r / patch.areaSquareMetres, g / patch.areaSquareMetres, b / patch.areaSquareMetres);
  }

  private set(patch: Patch, beam: Beam, r: number, g: number, b: number): void {
    if (patch.setShare(beam, r, g, b)) this.changed.add(this.zones.get(patch.zone));
  }

  /** How far from a lamp its photons land closer together than samples lie. 0 for a sun or a panel. */
  private photonMetresOf(emitter: Emitter): number {
    if (emitter.kind.source !== 'punctual') return 0;
    const steradians = 2 * Math.PI * (1 - Math.max(-1, emitter.cosOuter));
    return (
      (0.8 * this.field.cellMetres * Math.sqrt(photonCountOf(emitter) / Math.max(steradians, 1e-9))) / SAMPLES_ACROSS
    );
  }
}

function photonCountOf({ cosOuter }: Emitter): number {
  return cosOuter === NO_CONE ? PHOTONS.sphere : PHOTONS.cone;
}

/** The share of a lamp's light that is read at samples, this far from it. Photons carry the rest. */
function sampledShare(metres: number, photonMetres: number): number {
  return MathUtils.smoothstep(metres, 0.7 * photonMetres, 1.3 * photonMetres);
}
