import type { LightMeter } from 'gloam';
import type { Level } from 'gloam/level';
import { Crowd, type WalkableGround } from 'gloam/nav';
import { type Light, Vector3 } from 'three';
import type { PartOf } from '../../shared/parts.js';
import { type Random, seededRandom } from '../../shared/random.js';
import { KINDS } from './ai/kinds.js';
import type { Attack } from './attack.js';
import { Demon, type DemonWorld, FALL_TICKS } from './demon.js';
import type { Emit, GameEvent } from './events.js';
import { Fight, type FightWorld } from './fight.js';
import { forwardOf, headingTo, metresBetween } from './fighter.js';
import type { Input, Skill } from './input.js';
import { Lantern } from './lantern.js';
import { Monk, type MonkWorld } from './monk.js';
import { type DemonName, type Parts, partsIn } from './parts.js';
import type { Terrain } from './terrain.js';

const SHRINE_METRES = 3.6;
const GATE_METRES = 1.8;
/** Time to read the realm's last verse, and to see it change. */
const GATE_TICKS = 9 * 60;
/** A fight starts this far inside its glade. */
const THRESHOLD_METRES = 2;
const IMPACT_EVENTS = { circle: 'burst', cone: 'claw', lane: 'rush', ring: 'wave' } as const;
/** Whoever is outside the arena is drawn back by at most this much in a tick. */
const MAX_ARENA_PULL_METRES = 0.4;
/** Mire spreads this far past a circle, and starts this far along a cone. */
const [FLOOD_MARGIN_METRES, FLOOD_START_METRES] = [0.3, 2];

/** What is loaded once for each realm. */
export interface RealmAssets {
  readonly level: Level;
  readonly meter: LightMeter;
  readonly ground: WalkableGround;
  readonly terrain: Terrain;
}

/** One try at one realm. It has no DOM, clock or unseeded randomness, so the same inputs always play it the same. */
export class Realm implements DemonWorld, FightWorld, MonkWorld {
  readonly ground: WalkableGround;
  readonly terrain: Terrain;
  readonly crowd: Crowd;
  readonly monk: Monk;
  readonly lanterns: Lantern[];
  readonly shrines: PartOf<Parts['shrine']>[];
  readonly glades: PartOf<Parts['glade']>[];
  readonly gate: Vector3;
  readonly random: Random;
  /** With those that are falling. */
  demons: Demon[] = [];
  attacks: Attack[] = [];
  fight: Fight | undefined;
  ticks = 0;
  /** All stands still for this long, to give a hit its weight. */
  hitStopTicks = 0;
  private events: GameEvent[] = [];
  private lastId = 0;
  private isAtShrine = false;
  private gateOpensAtTick = 0;

  constructor(
    readonly assets: RealmAssets,
    public gladesWon: number,
    skills: readonly Skill[],
    seed: number,
  ) {
    const { scene, name } = assets.level;
    [this.ground, this.terrain, this.crowd] = [assets.ground, assets.terrain, new Crowd(assets.ground)];
    this.random = seededRandom(seed);
    this.shrines = partsIn(scene, 'shrine');
    this.glades = partsIn(scene, 'glade').sort((a, b) => a.settings.number - b.settings.number);
    this.gladesWon = Math.min(gladesWon, this.glades.length);
    const [gate] = partsIn(scene, 'gate');
    if (!gate) throw new Error(`${name} needs a gate.`);
    this.gate = gate.node.getWorldPosition(new Vector3());
    this.monk = new Monk(assets.ground, this.nextShrine.node.getWorldPosition(new Vector3()));
    const given = this.shrines.flatMap(({ settings }) => (settings.glades < this.gladesWon && settings.gives) || []);
    for (const skill of [...skills, ...given]) this.monk.skills.add(skill);
    this.lanterns = partsIn(scene, 'lantern').map(({ node }) => new Lantern(++this.lastId, node as Light));
    assets.meter.update();
  }

  /** The demons that still stand. */
  get enemies(): Demon[] {
    return this.demons.filter(({ isDown }) => !isDown);
  }

  get isMastered(): boolean {
    return this.gladesWon === this.glades.length;
  }

  /** The one after the last glade that was won. */
  get nextShrine(): PartOf<Parts['shrine']> {
    const shrine = this.shrines.find(({ settings }) => settings.glades === this.gladesWon);
    if (!shrine) throw new Error(`${this.assets.level.name} needs a shrine before and after each glade.`);
    return shrine;
  }

  get isGateOpen(): boolean {
    return this.isMastered && this.ticks >= this.gateOpensAtTick;
  }

  get isWon(): boolean {
    return this.isGateOpen && metresBetween(this.monk.position, this.gate) < GATE_METRES;
  }

  readonly emit: Emit = (type, place, attack) => void this.events.push({ type, place: place.clone(), attack });

  isLit(feet: Vector3): boolean {
    return this.assets.meter.safetyLux(feet) >= this.assets.level.safeLux;
  }

  /** Moves a place to inside the ring that shuts in a fight. */
  clampToArena(place: Vector3): Vector3 {
    const { fight } = this;
    return fight ? place.sub(fight.centre).clampLength(0, fight.radiusMetres).add(fight.centre) : place;
  }

  spawn(name: DemonName, place: Vector3): Demon {
    const demon = new Demon(++this.lastId, name, KINDS[name], this.ground.nearest(place) ?? place.clone(), this);
    demon.heading = headingTo(demon.position, this.monk.position);
    this.demons.push(demon);
    this.emit(demon.kind.isBoss ? 'roar' : 'rise', demon.position);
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
    for (const lantern of this.lanterns) lantern.glow = 1;
    this.terrain.reset();
  }

  private advance(): void {
    const { monk, crowd, ground } = this;
    this.ticks++;
    monk.step(this);
    for (const lantern of this.lanterns) lantern.step(this.emit);
    this.assets.meter.update();
    crowd.leadTo(monk.position);
    for (const demon of this.demons) {
      if (demon.isDown && demon.downTicks === 0) {
        this.attacks = this.attacks.filter(({ owner }) => owner !== demon);
        this.emit('dissolve', demon.position);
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
    this.updateProgress();
  }

  private resolveAttacks(): void {
    for (const attack of this.attacks) {
      const { shape, metres, half = 0, floods } = attack.spec;
      attack.ticks++;
      if (attack.ticksLeft === 0) this.emit(floods ? 'splash' : IMPACT_EVENTS[shape], attack.place, attack);
      if (attack.ticksLeft === 0 && floods && shape === 'circle')
        this.terrain.flood(attack.place, metres + FLOOD_MARGIN_METRES);
      for (
        let along = FLOOD_START_METRES;
        attack.ticksLeft === 0 && floods && shape === 'cone' && along < metres;
        along++
      )
        this.terrain.flood(forwardOf(attack.heading).multiplyScalar(along).add(attack.place), along * Math.sin(half));
      if (attack.strikes(this.monk.position)) attack.isSpent = this.monk.takeHit(attack, this);
    }
    this.attacks = this.attacks.filter(({ isOver }) => !isOver);
  }

  private updateProgress(): void {
    const { monk } = this;
    if (this.fight) {
      if (monk.isDown || !this.fight.step(this)) return;
      [this.fight, this.attacks] = [undefined, []];
      this.gladesWon++;
      this.gateOpensAtTick = this.ticks + GATE_TICKS;
      this.emit(this.isMastered ? 'mastery' : 'gladeWon', monk.position);
    }
    const shrine = this.nextShrine;
    const metresTo = (part: PartOf<unknown>): number =>
      metresBetween(part.node.getWorldPosition(new Vector3()), monk.position);
    const glade = this.glades[this.gladesWon];
    const isPastMiddle = glade && monk.position.z < glade.node.position.z;
    if (glade && (isPastMiddle || metresTo(glade) < glade.settings.radiusMetres - THRESHOLD_METRES))
      this.fight = new Fight(glade);
    const atShrine = metresTo(shrine) < SHRINE_METRES;
    if (atShrine && !this.isAtShrine) this.emit('shrine', monk.position);
    this.isAtShrine = atShrine;
    // One who slips past a shrine still has its gift.
    if (!atShrine && !this.fight) return;
    monk.loseHealth(-monk.fullHealth);
    const gift = shrine.settings.gives;
    if (gift && !monk.skills.has(gift)) this.emit('learn', monk.position);
    if (gift) monk.skills.add(gift);
  }
}
