import type { LightMeter } from 'gloam';
import { type Light, Object3D, type SpotLight, Vector3 } from 'three';
import { Dimmer } from '../../../shared/dimmer.js';
import { nodeNamed, type PartOf } from '../../../shared/parts.js';
import { deltaAngle, moveToward, TICK_SECONDS } from '../../../shared/ticks.js';
import type { Emit } from '../events.js';
import { headingTo, metresBetween } from '../fighter.js';
import type { Fixture } from '../fixture.js';
import type { Parts } from '../parts.js';

export const SHINE_TICKS = 24 * 60;
export const BEAM_METRES = 14;
const [REFLECTANCE, SPILL_FRACTION] = [0.8, 0.4];
const [CLEAR_SECONDS, MIST_SECONDS, SHAFT_SECONDS] = [0.25, 1, 3];
const TURN_RADIANS_PER_SECOND = 9;
/** It turns this much further, to find one who grieves. */
const AIM_HELP_RADIANS = 0.45;

export interface MirrorWorld {
  readonly meter: LightMeter;
  readonly safeLux: number;
  readonly emit: Emit;
  readonly wave: number;
  /** The places of those whom its light would help. */
  readonly grieving: readonly Vector3[];
}

/** Bronze, under a shaft of light. A stroke clears it and turns it toward the striker. Its beam is what the meter reads on it. */
export class Mirror implements Fixture {
  readonly position: Vector3;
  readonly radiusMetres = 0.5;
  readonly heightMetres: number;
  readonly node: Object3D;
  readonly beam: SpotLight;
  readonly spill: SpotLight;
  readonly shaft: Dimmer;
  /** From 0, misted over, to 1. */
  clearness = 0;
  ticksLeft = 0;
  private readonly top: Vector3;
  private readonly opensInWave: number;
  private readonly authored: { heading: number; intensity: number };
  private goalHeading: number;

  constructor(
    readonly id: number,
    { node, settings }: PartOf<Parts['mirror']>,
    scene: Object3D,
    private readonly world: MirrorWorld,
  ) {
    this.node = node;
    [this.beam, this.spill] = node.getObjectsByProperty('isSpotLight', true) as SpotLight[];
    this.shaft = new Dimmer(nodeNamed(scene, settings.shaft) as Light);
    this.position = node.getWorldPosition(new Vector3());
    this.heightMetres = settings.topMetres;
    this.top = this.position.clone().addScaledVector(Object3D.DEFAULT_UP, settings.topMetres);
    this.opensInWave = settings.opensInWave ?? 0;
    this.goalHeading = node.rotation.reorder('YXZ').y;
    this.authored = { heading: this.heading, intensity: this.beam.intensity };
    this.shine(0);
    this.shaft.glow = Number(world.wave >= this.opensInWave);
  }

  get heading(): number {
    return this.node.rotation.y;
  }

  get wantsStrike(): boolean {
    return this.shaft.glow > 0;
  }

  /** On its face. */
  get lux(): number {
    return this.world.meter.lux(this.top, Object3D.DEFAULT_UP);
  }

  get isShaded(): boolean {
    return this.shaft.glow < 0.5 || REFLECTANCE * this.lux < this.world.safeLux;
  }

  /** A stray stroke leaves a beam where it was put. */
  strike(from: Vector3, isStray = false): void {
    if (isStray && this.ticksLeft > 0) return;
    const { position, world } = this;
    const heading = headingTo(position, from);
    const turns = world.grieving
      .filter((place) => metresBetween(position, place) < BEAM_METRES)
      .map((place) => deltaAngle(heading, headingTo(position, place)))
      .filter((turn) => Math.abs(turn) < AIM_HELP_RADIANS)
      .sort((a, b) => Math.abs(a) - Math.abs(b));
    [this.goalHeading, this.ticksLeft] = [heading + (turns[0] ?? 0), SHINE_TICKS];
    if (this.isShaded) world.emit('glance', position, { guard: 'shaded' });
    else world.emit('gleam', position);
  }

  /** After the meter's update, so its beam is a tick behind what shades it. */
  step(): void {
    const { shaft, world } = this;
    if (this.ticksLeft > 0 && --this.ticksLeft === 0) world.emit('mist', this.position);
    const isClear = this.ticksLeft > 0;
    this.clearness = moveToward(this.clearness, +isClear, TICK_SECONDS / (isClear ? CLEAR_SECONDS : MIST_SECONDS));
    this.node.rotation.y += moveToward(
      0,
      deltaAngle(this.heading, this.goalHeading),
      TURN_RADIANS_PER_SECOND * TICK_SECONDS,
    );
    shaft.glow = moveToward(shaft.glow, Number(world.wave >= this.opensInWave), TICK_SECONDS / SHAFT_SECONDS);
    this.shine(this.clearness && this.clearness * shaft.glow * REFLECTANCE * this.lux);
  }

  dispose(): void {
    [this.node.rotation.y, this.shaft.glow] = [this.authored.heading, 1];
    this.beam.intensity = this.spill.intensity = this.authored.intensity;
  }

  /** Its lights have no falloff, so their candelas are lux. */
  private shine(lux: number): void {
    [this.beam.intensity, this.spill.intensity] = [lux, SPILL_FRACTION * lux];
  }
}
