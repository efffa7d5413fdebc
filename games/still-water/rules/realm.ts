import type { LightMeter } from 'gloam';
import { Crowd, type WalkableGround } from 'gloam/nav';
import { MathUtils, type Object3D, type Vector3 } from 'three';
import { type Random, seededRandom } from '../../shared/random.js';
import { KINDS } from './ai/kinds.js';
import type { Arena } from './arena.js';
import type { RealmAssets } from './assets.js';
import type { Attack } from './attack.js';
import { Demon, type DemonWorld, FALL_TICKS } from './demon.js';
import type { Emit, GameEvent } from './events.js';
import { Fight, type FightWorld } from './fight.js';
import { forwardOf, headingTo, metresBetween } from './fighter.js';
import type { Fixture } from './fixture.js';
import type { Input, Skill } from './input.js';
import { Daylight } from './light/daylight.js';
import { Lantern } from './light/lantern.js';
import { Mirror, type MirrorWorld } from './light/mirror.js';
import { Monk, type MonkWorld } from './monk.js';
import { type DemonName, partsIn } from './parts.js';
import type { Journey } from './progress.js';
import type { Terrain } from './terrain.js';
import { placeOf, Way, type WayWorld } from './way.js';

const MASTERY_SECONDS = 6;
const GATE = { metres: 1.8, opensAtMastery: 0.6 };
/** A fight starts this far from where the monk came into its glade. */
const THRESHOLD_METRES = 2.5;
const IMPACT_EVENTS = { circle: 'burst', cone: 'claw', lane: 'rush', ring: 'wave' } as const;
/** Whoever is outside the arena is drawn back by at most this much in a tick. */
const MAX_ARENA_PULL_METRES = 0.4;
/** Mire spreads this far past a circle, and starts this far along a cone. */
const [FLOOD_MARGIN_METRES, FLOOD_START_METRES] = [0.3, 2];
/** Mire dries as a realm is mastered, outward from the monk. */
const DRYING = { everyTicks: 8, metres: 30, strength: 0.25 };
/** Each alarm that a sentry gives calls a lurker to the next fight, up to this many. */
const MAX_CALLED = 3;

/** One try at one realm. It has no DOM, clock or unseeded randomness, so the same inputs always play it the same. */
export class Realm implements DemonWorld, FightWorld, MirrorWorld, MonkWorld, WayWorld {
  readonly scene: Object3D;
  readonly meter: LightMeter;
  readonly ground: WalkableGround;
  readonly terrain: Terrain;
  readonly crowd: Crowd;
  readonly monk: Monk;
  readonly way: Way;
  readonly daylight: Daylight;
  readonly lanterns: Lantern[];
  readonly mirrors: Mirror[];
  readonly gate: Vector3;
  readonly random: Random;
  /** With those that are falling. */
  demons: Demon[] = [];
  attacks: Attack[] = [];
  fight: Fight | undefined;
  isGentle = false;
  ticks = 0;
  /** All stands still for this long, to give a hit its weight. */
  hitStopTicks = 0;
  /** How many lurkers the sentries have called. */
  called = 0;
  private events: GameEvent[] = [];
  private lastId = 0;
  private threshold: Vector3 | undefined;

  constructor(
    readonly assets: RealmAssets,
    journey: Journey,
    skills: readonly Skill[],
    seed: number,
    isLast: boolean,
  ) {
    const { scene, name } = assets.level;
    [this.scene, this.meter, this.ground, this.terrain] = [scene, assets.meter, assets.ground, assets.terrain];
    [this.crowd, this.random] = [new Crowd(assets.ground), seededRandom(seed)];
    const [gate] = partsIn(scene, 'gate');
    if (!gate) throw new Error(`${name} needs a gate.`);
    this.gate = placeOf(gate);
    this.monk = new Monk(assets.ground, this.gate);
    for (const skill of skills) this.monk.skills.add(skill);
    this.way = new Way(this, journey, isLast);
    this.monk.position.copy(placeOf(this.way.shrine));
    this.lanterns = partsIn(scene, 'lantern').map((part) => new Lantern(this.nextId(), part, this.emit));
    this.mirrors = partsIn(scene, 'mirror').map((part) => new Mirror(this.nextId(), part, scene, this));
    this.daylight = new Daylight(assets.level);
    const hour = this.isMastered ? 'Mastered' : this.wave > 0 && this.way.nextArena?.settings.hours?.[this.wave];
    if (hour) this.daylight.changeTo(hour, 0);
    this.postSentries();
    assets.meter.update();
  }

  /** The demons that still stand. */
  get enemies(): Demon[] {
    return this.demons.filter(({ isDown }) => !isDown);
  }

  get grieving(): Vector3[] {
    return this.enemies.filter(({ kind }) => kind.grieves).map(({ position }) => position);
  }

  get fixtures(): Fixture[] {
    return [...this.lanterns, ...this.mirrors, ...(this.fight ? [] : this.way.offerings)];
  }

  get arena(): Arena | undefined {
    return this.fight?.arena;
  }

  /** The phase of a fight that has them. */
  get wave(): number {
    return this.way.journey.wave;
  }

  get safeLux(): number {
    return this.assets.level.safeLux;
  }

  get isMastered(): boolean {
    return !this.way.nextArena;
  }

  /** From 0 to 1, as the sun swings round after the last glade is won. */
  get mastery(): number {
    return this.isMastered ? this.daylight.change : 0;
  }

  /** From 0 to 1. It lets the monk through from half way. */
  get gateOpenness(): number {
    return MathUtils.smoothstep(this.mastery, GATE.opensAtMastery, 1);
  }

  get isGateOpen(): boolean {
    return this.gateOpenness >= 0.5;
  }

  get isWon(): boolean {
    return this.isGateOpen && metresBetween(this.monk.position, this.gate) < GATE.metres;
  }

  readonly emit: Emit = (type, place, details) => {
    if (type === 'alarm' && !this.fight) this.called = Math.min(MAX_CALLED, this.called + 1);
    this.events.push({ type, place: place.clone(), ...details });
  };

  nextId(): number {
    return ++this.lastId;
  }

  isLit(feet: Vector3): boolean {
    return this.meter.safetyLux(feet) >= this.safeLux;
  }

  /** Moves a place to inside what shuts in a fight. */
  clampToArena(place: Vector3): Vector3 {
    return this.arena?.clamp(place) ?? place;
  }

  spawn(name: DemonName, place: Vector3): Demon {
    const demon = new Demon(this.nextId(), name, KINDS[name], this.ground.nearest(place) ?? place.clone(), this);
    // A watcher rises with its back turned, or it could never be crept up on.
    demon.heading = headingTo(demon.position, this.monk.position) + (demon.gaze ? Math.PI : 0);
    this.demons.push(demon);
    demon.emit(demon.kind.isBoss ? 'roar' : 'rise');
    return demon;
  }

  step(input: Input): GameEvent[] {
    this.monk.handleInput(input, this);
    if (this.hitStopTicks > 0) this.hitStopTicks--;
    else this.advance();
    return this.events.splice(0);
  }

  /** Leaves the level as it was found. */
  dispose(): void {
    for (const each of [...this.lanterns, ...this.mirrors, ...this.demons, this.daylight]) each.dispose();
    this.terrain.reset();
  }

  private advance(): void {
    const { monk, crowd, ground } = this;
    const wasGateShut = this.gateOpenness === 0;
    this.ticks++;
    monk.step(this);
    for (const each of [this.daylight, ...this.lanterns]) each.step();
    if (wasGateShut && this.gateOpenness > 0) this.emit('gate', this.gate);
    this.meter.update();
    for (const mirror of this.mirrors) mirror.step();
    if (this.demons.length > 0) crowd.leadTo(monk.position);
    for (const demon of this.demons) {
      if (demon.isDown && demon.downTicks === 0) {
        this.attacks = this.attacks.filter(({ owner }) => owner !== demon);
        demon.emit('dissolve');
      }
      demon.step();
    }
    this.demons = this.demons.filter(({ downTicks }) => downTicks < FALL_TICKS);
    // Whoever rushes goes through the rest.
    const bodies = [monk, ...this.enemies];
    crowd.spread(bodies.filter(({ action }) => action !== 'rush'));
    for (const { position } of bodies) {
      const back = this.clampToArena(position.clone()).sub(position).clampLength(0, MAX_ARENA_PULL_METRES);
      if (back.lengthSq() > 1e-6) ground.slide(position, back);
    }
    this.resolveAttacks();
    if (monk.isDown) return;
    if (this.fight) this.stepFight(this.fight);
    else this.stepWay();
  }

  private resolveAttacks(): void {
    for (const attack of this.attacks) {
      attack.ticks++;
      if (attack.ticksLeft === 0) this.land(attack);
      if (attack.strikes(this.monk.position)) attack.isSpent = this.monk.takeHit(attack, this);
    }
    this.attacks = this.attacks.filter(({ isOver }) => !isOver);
  }

  private land(attack: Attack): void {
    const { place, heading, spec } = attack;
    const { shape, metres, half = 0, floods } = spec;
    this.emit(floods ? 'splash' : IMPACT_EVENTS[shape], place, { attack });
    if (floods && shape === 'circle') this.terrain.flood(place, metres + FLOOD_MARGIN_METRES);
    for (let along = FLOOD_START_METRES; floods && shape === 'cone' && along < metres; along++)
      this.terrain.flood(forwardOf(heading).multiplyScalar(along).add(place), along * Math.sin(half));
  }

  private stepFight(fight: Fight): void {
    const { way } = this;
    if (!fight.step(this)) {
      if (fight.arena.settings.hours?.[fight.wave]) way.reachPhase(fight.wave);
      return;
    }
    [this.fight, this.attacks, this.called, this.threshold] = [undefined, [], 0, undefined];
    way.winGlade();
    this.emit(this.isMastered ? 'mastery' : 'gladeWon', this.monk.position);
    if (this.isMastered) this.daylight.changeTo('Mastered', MASTERY_SECONDS);
    this.postSentries();
  }

  private stepWay(): void {
    const { monk, way } = this;
    const arena = way.nextArena;
    way.step();
    if (this.mastery > 0 && this.mastery < 1 && this.ticks % DRYING.everyTicks === 0)
      this.terrain.drain(monk.position, DRYING.metres * this.mastery, DRYING.strength);
    this.threshold = arena?.contains(monk.position) ? (this.threshold ?? monk.position.clone()) : undefined;
    if (!arena || !this.threshold || metresBetween(this.threshold, monk.position) < THRESHOLD_METRES) return;
    way.bless();
    for (const sentry of this.enemies) sentry.loseHealth(sentry.health);
    this.fight = new Fight(arena, this.wave, Array<DemonName>(this.called).fill('lurker'));
  }

  private postSentries(): void {
    for (const part of partsIn(this.scene, 'sentry')) {
      if (part.settings.glades !== this.way.journey.glades) continue;
      const post = placeOf(part);
      const beat = part.settings.beat.map(([x, z]) => post.clone().add({ x, y: 0, z }));
      this.spawn('watcher', post).beat = [post, ...beat.map((place) => this.ground.nearest(place) ?? place)];
    }
  }
}
