import { type DarkRules, darkRules, freshVitals, type LightMeter, stepDark, type Vitals } from 'gloam';
import type { Level } from 'gloam/level';
import { type Object3D, type Quaternion, Vector3 } from 'three';
import { TICK_SECONDS } from '../../shared/ticks.js';
import { Circuit } from './circuit.js';
import { Door } from './door.js';
import type { Emit } from './events.js';
import { Grip, type Target } from './grip.js';
import type { Input } from './input.js';
import { Lamp } from './lamp.js';
import { Load } from './load.js';
import { Mover } from './mover.js';
import { type Part, partsIn } from './parts.js';
import { Physics } from './physics.js';
import { Player } from './player.js';

/** At a run, a metre of dark is a gasp and four are death. */
const DARK = { graceSeconds: 0.2, damagePerSecond: 175, recoveryPerSecond: 55 };
/** How near the middle of an airlock a player must be for it to cycle. */
const AIRLOCK_METRES = 1.45;
const CYCLE_SECONDS = 0.7;
const ENTRY_SECONDS = 0.5;
/** Reaching light is a relief only to a player with less health than this. */
const RELIEF_HEALTH = 90;
/** A load this near the middle of the exit, to the side and toward the hall, is sent back. */
const RECLAIM_METRES = { x: 2, z: 2.9 };

/** One try at one chamber. It has no DOM, clock or randomness, so the same inputs always play it the same. */
export class Chamber {
  readonly circuit: Circuit;
  readonly physics: Physics;
  readonly player: Player;
  readonly grip: Grip;
  readonly lamps: Lamp[];
  readonly doors: Door[];
  readonly movers: Mover[];
  readonly loads: Load[];
  readonly rules: DarkRules;
  readonly exit: Part<'exit'>;
  /** All that the rules move. */
  readonly moved: readonly Object3D[];
  vitals: Vitals;
  lux = 0;
  ticks = 0;
  /** How long the player has been shut in the exit's airlock. */
  cycleSeconds = 0;
  private readonly initialPoses: [position: Vector3, quaternion: Quaternion][];

  /** @param offset From the spawn. */
  constructor(
    readonly level: Level,
    readonly meter: LightMeter,
    offset = new Vector3(),
  ) {
    const { scene, spawn, safeLux } = level;
    [this.exit] = partsIn(scene, 'exit');
    if (!spawn || !this.exit) throw new Error(`${level.name} needs a spawn and an exit.`);
    this.moved = (['door', 'mover', 'load', 'swivel'] as const)
      .flatMap((type) => partsIn(scene, type))
      .map(({ node }) => node);
    this.initialPoses = this.moved.map(({ position, quaternion }) => [position.clone(), quaternion.clone()]);
    this.rules = darkRules({ ...DARK, safeLux });
    this.vitals = freshVitals(this.rules);
    this.circuit = new Circuit(scene);
    this.physics = new Physics(scene);
    this.player = new Player(this.physics, spawn.position.add(offset));
    this.lamps = partsIn(scene, 'lamp').map((part) => new Lamp(part, this.circuit));
    this.movers = partsIn(scene, 'mover').map((part) => new Mover(part));
    this.doors = partsIn(scene, 'door').map((part) => new Door(part, this.physics));
    this.loads = partsIn(scene, 'load').map((part) => new Load(part, this.physics, scene));
    const targets = [
      this.circuit.sockets.map((entity) => ({ kind: 'socket', entity })),
      this.loads.map((entity) => ({ kind: 'load', entity })),
      (['swivel', 'lever', 'log'] as const).flatMap((kind) => partsIn(scene, kind).map((entity) => ({ kind, entity }))),
    ].flat() as Target[];
    this.grip = new Grip(targets, this.physics, this.player, (lever) => this.pull(lever));
    // Queries see nothing until the world has stepped.
    this.physics.world.step();
    meter.update();
    this.lux = meter.safetyLux(this.player.feet);
  }

  get isWon(): boolean {
    return this.vitals.health > 0 && (this.exit.settings.door ? this.cycleSeconds >= CYCLE_SECONDS : this.isInExit);
  }

  /** From the middle of the exit. */
  get offsetInExit(): Vector3 {
    return this.player.feet.clone().sub(this.exit.node.getWorldPosition(new Vector3()));
  }

  private get isInExit(): boolean {
    const { x, y, z } = this.offsetInExit;
    // All the way to its far door, which is toward −Z.
    return Math.max(Math.abs(x), Math.abs(y), z, -z / 2) < AIRLOCK_METRES;
  }

  step(input: Input, emit: Emit): void {
    const { circuit, player, grip, meter } = this;
    const seconds = ++this.ticks * TICK_SECONDS;
    if (this.vitals.health > 0) {
      player.step(input, grip, emit);
      grip.step(input.grip, emit);
    }
    this.stepDoors(seconds, emit);
    for (const mover of this.movers) mover.step(circuit.powers(mover.settings), emit);
    for (const lamp of this.lamps) lamp.step(seconds, circuit, emit);
    this.physics.world.step();
    for (const load of this.loads) load.syncFromPhysics(emit);
    meter.update();
    circuit.step(this.physics, meter, emit);

    this.lux = meter.safetyLux(player.floor);
    const { vitals, events } = stepDark(this.vitals, this.lux, TICK_SECONDS, this.rules);
    for (const { type } of events)
      if (type !== 'enteredLight' || vitals.health < RELIEF_HEALTH)
        emit(type === 'died' ? 'death' : type === 'enteredDark' ? 'gasp' : 'relief');
    if (vitals.health === 0) grip.letGo();
    this.vitals = vitals;
  }

  /** Leaves the level as it was found. */
  dispose(): void {
    for (const lamp of this.lamps) lamp.dispose();
    for (const [i, { position, quaternion }] of this.moved.entries()) {
      position.copy(this.initialPoses[i][0]);
      quaternion.copy(this.initialPoses[i][1]);
    }
    this.physics.dispose();
  }

  private stepDoors(seconds: number, emit: Emit): void {
    const isLeaving = this.isInExit;
    if (isLeaving) this.reclaimItems(emit);
    for (const door of this.doors) {
      const isSealing = isLeaving && door.node.name === this.exit.settings.door;
      door.step(seconds > ENTRY_SECONDS && !isSealing && this.circuit.powers(door.settings), emit);
      if (door.node.name !== this.exit.settings.door) continue;
      if (isSealing && door.openness === 0 && this.cycleSeconds === 0) emit('cycle');
      this.cycleSeconds = isSealing && door.openness === 0 ? this.cycleSeconds + TICK_SECONDS : 0;
    }
  }

  private reclaimItems(emit: Emit): void {
    this.grip.returnItems(emit);
    const exit = this.exit.node.getWorldPosition(new Vector3());
    for (const load of this.loads) {
      const { x, z } = load.node.position.clone().sub(exit);
      if (Math.abs(x) > RECLAIM_METRES.x || z > RECLAIM_METRES.z) continue;
      emit('recall', load.node);
      load.recall();
    }
  }

  private pull({ settings: { target, does } }: Part<'lever'>): boolean {
    if (does !== 'recall')
      return this.lamps.find(({ light }) => light.name === target)?.turnHood(does === 'widen' ? 1 : -1) ?? false;
    this.loads.find(({ node }) => node.name === target)?.recall();
    return true;
  }
}
