import { Box3, Color, type Light, type Object3D, Sphere, type Vector3 } from 'three';
import type { DiffusePart } from '../diffuse/sources.js';
import { Emitter } from '../light/emitter.js';
import { mayReach, reachBox } from '../light/reach.js';
import { DynamicBvh } from '../rays/dynamic-bvh.js';
import { FLOOR_SLACK_METRES } from './field.js';
import type { LightParts } from './light-parts.js';
import { Cost } from './scheduler.js';
import { Source, weigh } from './shares.js';
import { SourceFollower } from './source-follower.js';

const [BLACK, WHITE] = [new Color(0, 0, 0), new Color(1, 1, 1)];
/** A light that has moved or turned this far may have left its pool altogether. */
const JUMP = { metres: 1, cosine: Math.cos(0.2) };
/** After a jump, shares that the budget has not reached in this time are dropped, which errs toward fog. */
const OVERDUE_SECONDS = 0.2;

interface Lamp {
  readonly emitter: Emitter;
  readonly follower: SourceFollower;
  /** In the index. */
  readonly id: number;
  /** Where it was, and what it faced, at its last jump. */
  readonly lastPosition: Vector3;
  readonly lastForward: Vector3;
}

interface Jump {
  readonly follower: SourceFollower;
  readonly region: Box3;
  readonly seconds: number;
}

/** The lights that can reach a toxin. A hidden one keeps its shares, so that it casts no ray when it is shown again. */
export class Sources {
  private readonly lamps = new Map<Light, Lamp>();
  private readonly byId: Lamp[] = [];
  private readonly index = new DynamicBvh();
  private readonly hidden = new Set<Light>();
  private readonly fills = new Set<Light>();
  private readonly changed = new Set<Light>();
  private readonly diffuse: Partial<Record<DiffusePart, SourceFollower>> = {};
  private readonly jumps: Jump[] = [];
  private readonly volume: Box3;
  private readonly unsubscribes: (() => void)[];
  private readonly box = new Box3();
  private readonly ball = new Sphere();
  /** Until the first update every node is still to be read, with every light. */
  private isNew = true;

  constructor(private readonly parts: LightParts) {
    const { lights, diffuse } = parts.scene;
    const { bounds, cellMetres } = parts.field.grid;
    this.volume = bounds.clone().expandByScalar(cellMetres + FLOOR_SLACK_METRES);
    for (const { light } of lights.list()) this.changed.add(light);
    this.unsubscribes = [
      lights.subscribe((before, after) => this.changed.add(((before ?? after) as Emitter).light)),
      diffuse.subscribe((region, part, hasFaded) => this.noteDiffuse(region, part, hasFaded)),
    ];
  }

  /** Takes in the lights that have changed. */
  apply(): void {
    const { parts, jumps, fills } = this;
    const { lights, diffuse } = parts.scene;
    let hasFillChanged = false;
    for (const light of this.changed) {
      const now = lights.emitterOf(light);
      if (now?.kind.source === 'fill') fills.add(light);
      if (fills.has(light)) hasFillChanged = true;
      else this.follow(light, now as Emitter | undefined);
    }
    this.changed.clear();
    if (hasFillChanged || (diffuse.bounce.source && !this.diffuse.sky)) this.sumFills();
    this.followDiffuse();
    this.dropOneRemoved();
    this.index.commit();
    this.isNew = false;
    while (jumps.length > 0 && parts.reader.seconds - jumps[0].seconds >= OVERDUE_SECONDS) {
      const { follower, region, seconds } = jumps.shift() as Jump;
      follower.withdraw(region, seconds);
    }
  }

  /** Tells every light that a blocker in this box may shadow. */
  noteBlocker(box: Box3, key: number): void {
    const ball = box.getBoundingSphere(this.ball);
    for (const id of this.index.idsNear(box)) {
      const { emitter, follower } = this.byId[id];
      this.parts.scheduler.budget.spent += 2 * Cost.CULL;
      if (emitter.castsShadow && (emitter.kind.source !== 'punctual' || mayReach(emitter, ball)))
        follower.noteBox(box, key);
    }
  }

  /** Those that may light a tile. */
  over(tile: number): Source[] {
    const { field, marker } = this.parts;
    const { grid } = field;
    const { i0, j0, i1, j1 } = grid.tilePatch(tile);
    const box = this.box.copy(this.volume);
    [box.min.x, box.min.z, box.max.x, box.max.z] = [grid.x(i0), grid.z(j0), grid.x(i1 - 1), grid.z(j1 - 1)];
    const followers = [...Object.values(this.diffuse), ...this.index.idsNear(box).map((id) => this.byId[id].follower)];
    return followers.map(({ source }) => source).filter((source) => marker.mayLight(source, tile));
  }

  /** After `safeLux` has changed. */
  replan(): void {
    for (const { follower } of this.lamps.values()) follower.noteBrightness(true);
  }

  private noteDiffuse(region: Box3, part: DiffusePart, hasFaded: boolean): void {
    // The environment's own changes are only of colour.
    if (region.max.x === Infinity && part === 'environment') return;
    if (!region.intersectsBox(this.volume)) return;
    const box = region.clone().intersect(this.volume).expandByScalar(0.01);
    const follower = this.diffuse[part];
    follower?.noteBox(box, part === 'bounce' ? region.min.x + Math.PI * region.min.z : 0);
    if (part === 'maps') this.diffuse.environment?.noteBox(box, 0);
    if (follower && hasFaded) this.noteJump(follower, box);
  }

  dispose(): void {
    for (const unsubscribe of this.unsubscribes) unsubscribe();
  }

  private follow(light: Light, now: Emitter | undefined): void {
    const lamp = this.lamps.get(light);
    if (now === undefined) {
      if (lamp && this.isInScene(light)) {
        this.hidden.add(light);
        this.setColor(lamp.follower, BLACK);
      } else if (lamp) this.drop(lamp);
      return;
    }
    this.hidden.delete(light);
    if (lamp?.emitter.hasShapeOf(now)) this.setColor(lamp.follower, now.color);
    else if (reachBox(now, this.box).intersectsBox(this.volume)) this.reshape(lamp ?? this.add(now), now);
    else if (lamp) this.drop(lamp);
  }

  private reshape(lamp: Lamp, now: Emitter): void {
    const { emitter, follower, lastPosition, lastForward } = lamp;
    const { source } = follower;
    const hasTurned = lastForward.lengthSq() > 0 && lastForward.dot(now.forward) < JUMP.cosine;
    const hasShrunk = now.rangeMetres < emitter.rangeMetres / 2 || now.castsShadow !== emitter.castsShadow;
    if (hasTurned || hasShrunk || lastPosition.distanceTo(now.position) > JUMP.metres) {
      this.noteJump(follower, this.volume);
      lastPosition.copy(now.position);
      lastForward.copy(now.forward);
    }
    emitter.copy(now);
    this.index.move(lamp.id, reachBox(now, source.reach));
    this.setColor(follower, now.color);
    if (!this.isNew) follower.noteShape();
  }

  private add(now: Emitter): Lamp {
    const emitter = new Emitter().copy(now);
    const follower = new SourceFollower(new Source(emitter), this.parts);
    const lamp = {
      emitter,
      follower,
      id: this.index.add(),
      lastPosition: now.position.clone(),
      lastForward: now.forward.clone(),
    };
    this.lamps.set(now.light, lamp);
    this.byId[lamp.id] = lamp;
    return lamp;
  }

  private drop({ emitter, follower, id }: Lamp): void {
    follower.dispose();
    this.index.remove(id);
    this.lamps.delete(emitter.light);
    this.hidden.delete(emitter.light);
    delete this.byId[id];
  }

  /** Nothing tells of a hidden light that leaves the scene, so they are looked at in turn. */
  private dropOneRemoved(): void {
    const [light] = this.hidden;
    if (light === undefined) return;
    this.hidden.delete(light);
    if (this.isInScene(light)) this.hidden.add(light);
    else this.drop(this.lamps.get(light) as Lamp);
  }

  private isInScene(object: Object3D | null): boolean {
    return object !== null && (object === this.parts.scene.meter.scene || this.isInScene(object.parent));
  }

  private setColor(follower: SourceFollower, color: Readonly<Color>): void {
    if (!follower.source.setColor(color)) return;
    this.parts.safety.noteWeights(follower.source);
    follower.noteBrightness();
  }

  private noteJump(follower: SourceFollower, region: Box3): void {
    this.jumps.push({ follower, region, seconds: this.parts.reader.seconds });
  }

  private sumFills(): void {
    const { scene, table, safety } = this.parts;
    const [sum, sky] = [new Color(0, 0, 0), new Color(0, 0, 0)];
    // A bounce shadows the sky, which is then no longer the same everywhere.
    const skyFollower = this.diffuse.sky ?? (scene.diffuse.bounce.source && this.addDiffuse('sky'));
    for (const light of this.fills) {
      const emitter = scene.lights.emitterOf(light) as Emitter | undefined;
      if (emitter?.kind.source !== 'fill') this.fills.delete(light);
      else
        (skyFollower && emitter.kind.name === 'hemisphere' ? sky : sum).add(emitter.kind.irradiance(emitter).constant);
    }
    if (skyFollower) this.setColor(skyFollower, sky);
    if (weigh(table.fillWeights, sum.r, sum.g, sum.b)) safety.noteWeights();
  }

  private followDiffuse(): void {
    const { environmentLux, hasLocalLight, bounce } = this.parts.scene.diffuse;
    if (hasLocalLight) this.setColor(this.diffuse.maps ?? this.addDiffuse('maps'), WHITE);
    if (bounce.field) this.setColor(this.diffuse.bounce ?? this.addDiffuse('bounce'), WHITE);
    if (this.diffuse.environment || !environmentLux.equals(BLACK))
      this.setColor(this.diffuse.environment ?? this.addDiffuse('environment'), environmentLux);
  }

  private addDiffuse(part: DiffusePart): SourceFollower {
    const follower = new SourceFollower(new Source(part), this.parts);
    this.diffuse[part] = follower;
    if (!this.isNew) follower.noteShape();
    return follower;
  }
}
