import { type DarkRules, darkRules, freshVitals, type LightMeter, stepDark, type Vitals } from 'gloam';
import type { Level } from 'gloam/level';
import { Euler, type Object3D, Quaternion, Vector3 } from 'three';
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
import { Rotor } from './rotor.js';

/** At a run, a metre of dark is a gasp and four are death. */
const DARK = { graceSeconds: 0.2, damagePerSecond: 175, recoveryPerSecond: 55 };
/** How near the middle of an airlock a player must be for it to cycle. */
const AIRLOCK_METRES = 1.45;
const CYCLE_SECONDS = 0.7;
const ENTRY_SECONDS = 0.5;
/** Reaching light is a relief only to a player with less health than this. */
const RELIEF_HEALTH = 90;
/** A load this near the middle of the exit is sent back. */
const RECLAIM_METRES = { x: 2, y: 2.7, z: 2.9 };

const UP = new Vector3(0, 1, 0);

/** The player in an airlock, in the airlock's own space. */
export interface Arrival {
  readonly offset: Vector3;
  readonly look: Euler;
  readonly velocity: Vector3;
}

/** A chamber as it was when a checkpoint was reached. */
export interface Checkpoint {
  readonly leg: number;
  readonly feet: Vector3;
  readonly yaw: number;
  restore(chamber: Chamber): void;
}

/** With neither, it starts at the spawn. */
export interface Start {
  readonly arrival?: Arrival;
  readonly checkpoint?: Checkpoint;
}

function yawOf(node: Object3D): number {
  return new Euler().setFromQuaternion(node.getWorldQuaternion(new Quaternion()), 'YXZ').y;
}

/** One try at one chamber. It has no DOM, clock or randomness, so the same inputs always play it the same. */
export class Chamber {
  readonly circuit: Circuit;
  readonly physics: Physics;
  readonly player: Player;
  readonly grip: Grip;
  readonly lamps: Lamp[];
  readonly doors: Door[];
  readonly movers: Mover[];
  readonly rotors: Rotor[];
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
  /** At 2, the dark takes twice as long to kill. */
  darkTimeScale = 1;
  /** The last that was reached. */
  checkpoint: Checkpoint | undefined;
  private readonly checkpoints: Part<'checkpoint'>[];
  private readonly initialPoses: [position: Vector3, quaternion: Quaternion][];

  constructor(
    readonly level: Level,
    readonly meter: LightMeter,
    { arrival, checkpoint }: Start = {},
  ) {
    const { scene, spawn, safeLux } = level;
    [this.exit] = partsIn(scene, 'exit');
    if (!spawn || !this.exit) throw new Error(`${level.name} needs a spawn and an exit.`);
    this.moved = (['door', 'mover', 'rotor', 'load', 'swivel'] as const)
      .flatMap((type) => partsIn(scene, type))
      .map(({ node }) => node);
    this.initialPoses = this.moved.map(({ position, quaternion }) => [position.clone(), quaternion.clone()]);
    this.rules = darkRules({ ...DARK, safeLux });
    this.vitals = freshVitals(this.rules);
    this.circuit = new Circuit(scene);
    this.physics = new Physics(scene);
    this.player = new Player(this.physics, checkpoint?.feet ?? spawn.position.add(arrival?.offset ?? new Vector3()));
    this.player.look.copy(arrival?.look ?? new Euler(0, checkpoint?.yaw ?? 0, 0, 'YXZ'));
    if (arrival) this.player.velocity.copy(arrival.velocity);
    this.lamps = partsIn(scene, 'lamp').map((part) => new Lamp(part, this.circuit));
    this.movers = partsIn(scene, 'mover').map((part) => new Mover(part));
    this.rotors = partsIn(scene, 'rotor').map((part) => new Rotor(part, this.circuit.powers(part.settings)));
    this.doors = partsIn(scene, 'door').map((part) => new Door(part, this.physics));
    this.loads = partsIn(scene, 'load').map((part) => new Load(part, this.physics, scene));
    const targets = [
      this.circuit.sockets.map((entity) => ({ kind: 'socket', entity })),
      this.loads.map((entity) => ({ kind: 'load', entity })),
      (['swivel', 'lever', 'log'] as const).flatMap((kind) => partsIn(scene, kind).map((entity) => ({ kind, entity }))),
    ].flat() as Target[];
    this.grip = new Grip(targets, this.physics, this.player, (lever) => this.pull(lever));
    this.checkpoints = partsIn(scene, 'checkpoint');
    this.checkpoint = checkpoint;
    checkpoint?.restore(this);
    // Queries see nothing until the world has stepped.
    this.physics.world.step();
    meter.update();
    this.lux = meter.safetyLux(this.player.feet);
  }

  get isWon(): boolean {
    return this.vitals.health > 0 && (this.exit.settings.door ? this.cycleSeconds >= CYCLE_SECONDS : this.isInExit);
  }

  /** How many checkpoints lie behind. */
  get leg(): number {
    return this.checkpoint?.leg ?? 0;
  }

  get departure(): Arrival {
    const { feet, look, velocity } = this.player;
    const [offset, yaw] = [this.inExitSpace(feet), yawOf(this.exit.node)];
    return {
      offset: offset.setY(Math.max(0, offset.y)),
      look: new Euler(look.x, look.y - yaw, 0, 'YXZ'),
      velocity: velocity.clone().applyAxisAngle(UP, -yaw),
    };
  }

  private get isInExit(): boolean {
    const { x, y, z } = this.inExitSpace(this.player.feet);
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
    for (const rotor of this.rotors) rotor.step(circuit.powers(rotor.settings));
    for (const lamp of this.lamps) lamp.step(seconds, circuit, emit);
    this.physics.world.step();
    for (const load of this.loads) load.syncFromPhysics(emit);
    meter.update();
    circuit.step(this.physics, meter, emit);

    this.lux = meter.safetyLux(player.floor);
    const darkSeconds = TICK_SECONDS / (this.vitals.inDark ? this.darkTimeScale : 1);
    const { vitals, events } = stepDark(this.vitals, this.lux, darkSeconds, this.rules);
    for (const { type } of events)
      if (type !== 'enteredLight' || vitals.health < RELIEF_HEALTH)
        emit(type === 'died' ? 'death' : type === 'enteredDark' ? 'gasp' : 'relief');
    if (vitals.health === 0) grip.letGo();
    this.vitals = vitals;
    if (vitals.health > 0 && !vitals.inDark) this.noteCheckpoint(emit);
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

  private inExitSpace(place: Vector3): Vector3 {
    return this.exit.node.worldToLocal(place.clone());
  }

  private noteCheckpoint(emit: Emit): void {
    const reached = this.checkpoints.find(
      ({ node, settings }) =>
        settings.leg > this.leg &&
        this.circuit.powers(settings) &&
        node.getWorldPosition(new Vector3()).distanceTo(this.player.feet) < settings.radiusMetres,
    );
    if (!reached) return;
    const { node, settings } = reached;
    this.checkpoint = {
      leg: settings.leg,
      feet: node.getWorldPosition(new Vector3()),
      yaw: yawOf(node),
      restore: this.snapshot(),
    };
    emit('checkpoint', node);
  }

  private snapshot(): Checkpoint['restore'] {
    const each = <Kind extends { snapshot(): (other: Kind) => void }>(
      of: (chamber: Chamber) => Kind[],
    ): Checkpoint['restore'] => {
      const restores = of(this).map((part) => part.snapshot());
      return (other) => {
        for (const [i, part] of of(other).entries()) restores[i](part);
      };
    };
    const restores = [
      each(({ circuit }) => [circuit]),
      each(({ lamps }) => lamps),
      each(({ doors }) => doors),
      each(({ movers }) => movers),
      each(({ rotors }) => rotors),
      each(({ loads }) => loads),
    ];
    const swivels = partsIn(this.level.scene, 'swivel').map(({ node }) => [node, node.quaternion.clone()] as const);
    const [ticks, chargeFrom] = [this.ticks, this.grip.chargeFrom?.node];
    return (other) => {
      for (const restore of restores) restore(other);
      for (const [node, rotation] of swivels) node.quaternion.copy(rotation);
      other.ticks = ticks;
      other.grip.chargeFrom = other.circuit.sockets.find(({ node }) => node === chargeFrom);
    };
  }

  private stepDoors(seconds: number, emit: Emit): void {
    const isLeaving = this.isWon || this.isInExit;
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
    for (const load of this.loads) {
      const { x, y, z } = this.inExitSpace(load.node.position);
      if (Math.abs(x) > RECLAIM_METRES.x || Math.abs(y) > RECLAIM_METRES.y || Math.abs(z) > RECLAIM_METRES.z) continue;
      emit('recall', load.node);
      load.recall();
    }
  }

  private pull({ settings: { target, does } }: Part<'lever'>): boolean {
    if (does !== 'recall') {
      const geared = this.lamps.filter(({ light }) => light.name.startsWith(target));
      return geared.map((lamp) => lamp.turnHood(does === 'widen' ? 1 : -1)).includes(true);
    }
    this.loads.find(({ node }) => node.name === target)?.recall();
    return true;
  }
}
