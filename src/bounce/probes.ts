import type { Vector3 } from 'three';
import { type BounceField, PAGE_PROBES, PROBE_FLOATS } from '../diffuse/bounce-field.js';
import { RAYS_PER_PROBE } from './directions.js';
import type { Glimpse, Glow } from './glows.js';
import { Ids, withRoom } from './ids.js';
import type { Stitch } from './stitches.js';

/** A probe's far light: as its lux, and then for each of the six faces and the mean, how much of the view is far. */
export const FAR_FLOATS = PROBE_FLOATS + 7;

/** What the solver keeps of each probe, by its id. Probe 0 is always black. */
export class Probes {
  readonly ids = new Ids();
  positions = new Float64Array(0);
  /** From its vertex, for one that a surface keeps away from that. */
  offsets = new Float32Array(0);
  patterns = new Uint8Array(0);
  skyNearShares = new Float32Array(0);
  zones = new Int32Array(0);
  /** The parts that it is a corner of, by which corner it is, or 0. Whole bricks are left out. */
  parts = new Int32Array(0);
  /** One for each ray. Undefined until it has been traced. */
  readonly links: (Int32Array | undefined)[] = [];
  /** The small glowing surfaces that it sees. */
  readonly glimpses: (Glimpse[] | undefined)[] = [];
  /** For the few that follow another, and for each of those others, its followers. */
  readonly stitches = new Map<number, Stitch>();
  readonly followers = new Map<number, number[]>();
  /** As the field's `lux`: all that it sees, and what it should show. */
  gathered = new Float32Array(PROBE_FLOATS);
  smoothed = new Float32Array(PROBE_FLOATS);
  /** `FAR_FLOATS` each: as gathered, and blurred. */
  far = new Float32Array(FAR_FLOATS);
  blurred = new Float32Array(FAR_FLOATS);

  constructor(private readonly field: BounceField) {}

  add(position: Vector3, vertex: Vector3, pattern: number): number {
    const { field } = this;
    const id = this.ids.take();
    const count = this.ids.end;
    this.positions = withRoom(this.positions, 3 * count);
    this.offsets = withRoom(this.offsets, 3 * count);
    this.patterns = withRoom(this.patterns, count);
    this.skyNearShares = withRoom(this.skyNearShares, count);
    this.zones = withRoom(this.zones, count);
    this.parts = withRoom(this.parts, 8 * count);
    this.gathered = withRoom(this.gathered, PROBE_FLOATS * count);
    this.far = withRoom(this.far, FAR_FLOATS * count);
    this.blurred = withRoom(this.blurred, FAR_FLOATS * count);
    this.smoothed = withRoom(this.smoothed, PROBE_FLOATS * count);
    field.lux = withRoom(field.lux, PROBE_FLOATS * count);
    field.pageVersions = withRoom(field.pageVersions, Math.ceil(count / PAGE_PROBES));
    position.toArray(this.positions, 3 * id);
    position
      .clone()
      .sub(vertex)
      .toArray(this.offsets, 3 * id);
    this.patterns[id] = pattern;
    this.parts.fill(0, 8 * id, 8 * id + 8);
    this.zones[id] = 0;
    this.far.fill(0, id * FAR_FLOATS, (id + 1) * FAR_FLOATS);
    this.scale(id, 0);
    return id;
  }

  remove(id: number): void {
    for (const { glow } of this.glimpses[id] ?? []) glow.probes.delete(id);
    this.links[id] = this.glimpses[id] = undefined;
    this.ids.release(id);
  }

  stitch(id: number, stitch: Stitch): void {
    this.stitches.set(id, stitch);
    this.followers.set(stitch.leader, [...(this.followers.get(stitch.leader) ?? []), id]);
  }

  /** Call it for all of a vertex's probes together. */
  unstitch(id: number): void {
    this.stitches.delete(id);
    this.followers.delete(id);
  }

  /** Returns whether that is a change. */
  setGlimpse(id: number, glow: Glow, toward: Vector3 | undefined): boolean {
    const all = this.glimpses[id] ?? [];
    const before = all.find((each) => each.glow === glow)?.toward;
    if (before && toward ? before.equals(toward) : before === toward) return false;
    const others = all.filter((each) => each.glow !== glow);
    this.glimpses[id] = toward ? [...others, { glow, toward }] : others;
    glow.probes[toward ? 'add' : 'delete'](id);
    return true;
  }

  newLinks(): Int32Array {
    return new Int32Array(RAYS_PER_PROBE);
  }

  /** Multiplies all of its light, as it is shown too. */
  scale(id: number, gain: number): void {
    const { gathered, far, blurred, smoothed } = this;
    const { lux } = this.field;
    for (let at = id * PROBE_FLOATS, end = at + PROBE_FLOATS; at < end; at++) {
      gathered[at] *= gain;
      smoothed[at] *= gain;
      lux[at] *= gain;
    }
    for (let at = id * FAR_FLOATS, end = at + PROBE_FLOATS; at < end; at++) {
      far[at] *= gain;
      blurred[at] *= gain;
    }
    this.noteShown(id);
  }

  noteShown(id: number): void {
    const { field } = this;
    field.pageVersions[(id / PAGE_PROBES) | 0] = ++field.version;
  }
}
