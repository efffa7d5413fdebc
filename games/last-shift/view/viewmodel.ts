import { Color, Group, MathUtils, type Object3D, type PerspectiveCamera, Vector3 } from 'three';
import type { Glows } from '../../shared/graphics/glows.js';
import { deltaAngle } from '../../shared/ticks.js';
import type { Chamber } from '../rules/chamber.js';
import type { GameEvent } from '../rules/events.js';
import { CHARGE_BLUE, drawCharge } from './charge.js';
import { dialRadians } from './gauge.js';
import { FLIGHT_SECONDS, GESTURES, type Gesture, poseAt } from './grip/gestures.js';
import { CHAMBER } from './grip/grip-model.js';
import { GripRig } from './grip/grip-rig.js';

const { clamp, damp, degToRad, lerp } = MathUtils;

/** It is drawn this much smaller and nearer, which looks the same and never pokes through a wall. */
const SHRINK = 0.3;
const REST = new Vector3(0.345, -0.232, -0.65);
const [REST_PITCH, REST_YAW] = [0.04, 0.3];
const MUZZLE = new Vector3(0, 0, -0.345);
const JAW_POINT = new Vector3(0, -0.021, -0.066);
const VIEWMODEL_FOV_DEGREES = 58;
/** On a narrower screen it moves in toward the middle, and then shrinks. */
const [WIDE_ASPECT, NARROW_ASPECT] = [16 / 9, 0.9];
/** Enough to make it out in the dark, in the toxin's own cast. */
const DARK_LUX = new Color(2.6, 4, 3.8);
const LENT = { fraction: 0.45, maxLux: 36 };
const [WHITE, SAMPLE_UP] = [new Color(1, 1, 1), new Vector3(0, 1, 0)];
const READY_ACTIONS: readonly unknown[] = ['draw', 'place', 'lift', 'turn', 'pull', 'read'];

/** The Tech-Grip, as the player sees it. */
export class Viewmodel {
  readonly root = new Group();
  private readonly rig = new GripRig();
  /** Each of these eases toward what the game says. */
  private readonly eased = { yaw: 0, pitch: 0, pace: 0, rise: 0, ready: 0, strain: 0, spread: 0, twist: 0 };
  private flight: { socket: Object3D; isInward: boolean } | undefined;
  private gesture: Gesture = {};
  private gestureSeconds = 0;
  private clockSeconds = 0;

  constructor(private readonly camera: PerspectiveCamera) {
    camera.add(this.root.add(this.rig.root));
    this.rig.root.rotation.order = 'YXZ';
  }

  onEvent({ type, node }: GameEvent): void {
    const gesture = type === 'start' ? {} : GESTURES[type];
    if (!gesture) return;
    [this.gesture, this.gestureSeconds] = [gesture, 0];
    this.flight =
      node && (type === 'draw' || type === 'place') ? { socket: node, isInward: type === 'draw' } : undefined;
  }

  step(seconds: number): void {
    this.gestureSeconds += seconds;
    if (this.gestureSeconds >= FLIGHT_SECONDS) this.flight = undefined;
  }

  /** Call it once the camera is in place. */
  pose(chamber: Chamber, seconds: number, reducesMotion: boolean): void {
    this.clockSeconds += seconds;
    this.carry(chamber, seconds, reducesMotion ? 0 : 1);
    this.work(chamber, seconds);
    this.light(chamber, seconds);
  }

  /** The charge in its chamber, and its arcs to what it works on. */
  crackle({ grip }: Chamber, glows: Glows, phase: number): void {
    const { flight, rig } = this;
    const [cell, muzzle] = [new Vector3(...CHAMBER), MUZZLE.clone()].map((point) => rig.root.localToWorld(point));
    const size = this.root.scale.y;
    // Where the muzzle seems to be.
    const tip = this.camera.position.clone().lerp(muzzle, 1 / SHRINK);
    if (flight) {
      const [socket, fraction] = [flight.socket.getWorldPosition(new Vector3()), this.gestureSeconds / FLIGHT_SECONDS];
      for (const strand of [0, 2]) glows.arc(tip, socket, 0.1, phase + strand, 0.016, CHARGE_BLUE, 50 * (1 - fraction));
      if (flight.isInward) drawCharge(glows, socket.lerp(tip, fraction), lerp(0.17, 0.04, fraction), phase);
    } else if (grip.chargeFrom) drawCharge(glows, cell, 0.034 * size, phase);
    if (!grip.held && !flight) return;
    glows.dot(muzzle, 0.06 * size, CHARGE_BLUE, 30);
    for (const [i, jaw] of rig.jaws.entries())
      glows.arc(
        jaw.tip.localToWorld(JAW_POINT.clone()),
        muzzle,
        0.005 * size,
        phase + i,
        0.003 * size,
        CHARGE_BLUE,
        30,
      );
    if (!grip.held) return;
    const held = grip.held.entity.node.getWorldPosition(new Vector3());
    for (const strand of [0, 2, 4]) glows.arc(tip, held, 0.03, phase + strand, 0.006, CHARGE_BLUE, 22);
  }

  /** Where the arm holds it. @param motion 1, or 0 for no sway, bob or breath, and gentler gestures. */
  private carry({ player, grip }: Chamber, seconds: number, motion: number): void {
    const { camera, eased, rig } = this;
    const { velocity, isOnGround, strides } = player;
    const follow = 1 - Math.exp(-14 * seconds);
    const behind = [deltaAngle(eased.yaw, camera.rotation.y), camera.rotation.x - eased.pitch];
    [eased.yaw, eased.pitch] = [eased.yaw + behind[0] * follow, eased.pitch + behind[1] * follow];
    eased.pace = damp(eased.pace, isOnGround ? Math.min(1.3, Math.hypot(velocity.x, velocity.z) / 4) : 0, 10, seconds);
    eased.rise = damp(eased.rise, isOnGround ? 0 : clamp(velocity.y, -5, 5), 12, seconds);
    eased.ready = damp(eased.ready, Number(READY_ACTIONS.includes(grip.action)), 12, seconds);
    eased.strain = damp(eased.strain, Number(Boolean(grip.held)), 8, seconds);
    const [yaw, pitch] = behind.map((radians) => motion * clamp(radians, -0.3, 0.3));
    const [swing, tread] = [Math.sin(Math.PI * strides), Math.cos(2 * Math.PI * strides)].map(
      (wave) => motion * eased.pace * wave,
    );
    const breath = motion * Math.sin(1.5 * this.clockSeconds);
    const hum = motion * eased.strain * Math.sin(47 * this.clockSeconds);
    const act = poseAt(this.gesture, this.gestureSeconds);
    const force = lerp(0.3, 1, motion);
    const inward = (clamp(camera.aspect, NARROW_ASPECT, WIDE_ASPECT) / WIDE_ASPECT) ** 1.2;
    rig.root.position.set(
      REST.x * inward + 0.009 * swing + 0.07 * yaw,
      REST.y - 0.005 * tread - 0.07 * pitch + 0.0016 * breath - 0.004 * motion * eased.rise + force * act.up,
      REST.z - motion * (0.014 * eased.ready + 0.02 * eased.strain) + force * act.back,
    );
    rig.root.rotation.set(
      REST_PITCH - 0.25 * pitch + 0.008 * tread + 0.005 * breath + 0.002 * hum + force * act.pitch,
      REST_YAW - 0.25 * yaw + force * act.yaw,
      0.2 * yaw + 0.02 * swing + force * act.roll,
    );
    const depth = Math.tan(degToRad(VIEWMODEL_FOV_DEGREES / 2)) / Math.tan(degToRad(camera.fov / 2));
    const fit = Math.min(1, camera.aspect / NARROW_ASPECT);
    this.root.scale.set(SHRINK * fit, SHRINK * fit, SHRINK * depth);
    // What is shrunk to fit keeps to the bottom of the screen.
    this.root.position.y = SHRINK * (1 - fit) * REST.z * Math.tan(degToRad(VIEWMODEL_FOV_DEGREES / 2));
  }

  /** Its jaws, trigger and meter. */
  private work({ grip, lux, vitals, rules }: Chamber, seconds: number): void {
    const { eased, rig } = this;
    eased.spread = damp(eased.spread, grip.held ? 0.85 : 0.12 + 0.4 * eased.ready, 16, seconds);
    rig.spread = clamp(eased.spread + poseAt(this.gesture, this.gestureSeconds).spread, 0, 1.1);
    // The hub locks a third of a turn round on a charge.
    eased.twist = damp(eased.twist, grip.chargeFrom ? (2 * Math.PI) / 3 : 0.5 * eased.strain, 11, seconds);
    rig.hub.rotation.z = eased.twist;
    rig.thumb.rotation.y = -0.22 * Math.max(eased.strain, 1 - 4 * this.gestureSeconds);
    rig.needle.rotation.z = damp(rig.needle.rotation.z, -dialRadians(lux, rules.safeLux), 22, seconds);
    rig.gauge.show(lux, rules.safeLux, !vitals.inDark, vitals.inDark ? 'TOXIC' : 'SAFE');
  }

  private light({ grip, lux, meter, player }: Chamber, seconds: number): void {
    const { lentLux, live, charge } = this.rig.material;
    const [r, g, b] = meter.read(player.eye.clone().lerp(player.feet, 0.8), SAMPLE_UP).rgb;
    const lent = new Color(r, g, b).add(WHITE);
    lent.multiplyScalar((LENT.fraction * Math.min(lux, LENT.maxLux)) / Math.max(lent.r, lent.g, lent.b));
    lentLux.value.lerp(lent.add(DARK_LUX), 1 - Math.exp(-12 * seconds));
    charge.value = damp(charge.value, Number(Boolean(grip.chargeFrom) && !this.flight), 25, seconds);
    live.value = Math.max(0.03 + 0.25 * this.eased.ready, this.eased.strain, charge.value);
  }
}
