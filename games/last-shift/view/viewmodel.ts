import {
  CanvasTexture,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  type MeshStandardMaterial,
  type Object3D,
  type PerspectiveCamera,
  PlaneGeometry,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from 'three';
import { Kit } from '../../shared/art/kit.js';
import { TiledMaterial } from '../../shared/art/textures.js';
import type { Glows } from '../../shared/graphics/glows.js';
import { deltaAngle, moveToward } from '../../shared/ticks.js';
import type { Chamber } from '../rules/chamber.js';
import type { GameEvent } from '../rules/events.js';
import { CHARGE_BLUE, drawCharge } from './charge.js';
import { Gauge } from './gauge.js';

/** It is drawn this much smaller and nearer, which looks the same and never pokes through a wall. */
const SHRINK = 0.35;
const REST = new Vector3(0.28, -0.24, -0.53);
const TIP = new Vector3(0, 0, -0.27);
const VIEWMODEL_FOV_DEGREES = 62;
const FLIGHT_SECONDS = 0.22;
const RECOILS: Partial<Record<GameEvent['type'], number>> = {
  draw: 1,
  place: -1,
  lift: 0.7,
  drop: -0.5,
  lever: 0.6,
  log: 0.3,
  refusal: 0.35,
  tug: -1,
};

function numberPlate(): Mesh {
  const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: 48 });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.fillRect(0, 0, 128, 48);
  Object.assign(pen, { fillStyle: '#fff', font: 'bold 34px Arial, sans-serif', textAlign: 'center' }).fillText(
    'No. 7',
    64,
    36,
  );
  return new Mesh(new PlaneGeometry(0.05, 0.019), new MeshBasicMaterial({ map: new CanvasTexture(canvas) }));
}

/** The Tech-Grip, as the player sees it. */
export class Viewmodel {
  readonly root = new Group();
  private readonly tool = new Group();
  private readonly gauge = new Gauge(0.043);
  private readonly claws: Object3D[];
  private readonly materials: MeshStandardMaterial[];
  private readonly lag = { yaw: 0, pitch: 0 };
  private flight: { socket: Object3D; isInward: boolean; seconds: number } | undefined;
  private recoil = 0;
  private spread = 0;

  constructor(private readonly camera: PerspectiveCamera) {
    this.materials = Object.entries({ Yellow: 0xd9a41c, Steel: 0x4a5158, Blanket: 0x8a3b26 }).map(
      ([name, color]) =>
        new TiledMaterial(0.25, { name, color, emissive: color, roughness: name === 'Blanket' ? 1 : 0.5 }),
    );
    const [yellow, steel, cloth] = this.materials;
    const body = new Kit()
      .rod(cloth, [0.01, -0.035, 0.1], [0.07, -0.12, 0.42], 0.058, 12)
      .add(steel, new SphereGeometry(0.052, 12, 8).scale(1, 0.85, 1.3).translate(0, -0.045, 0.03))
      .rod(yellow, [0, 0, -0.08], [0, 0, 0.12], 0.048, 8)
      .rod(steel, [0, 0, -0.17], [0, 0, 0.14], 0.032, 12)
      .box(steel, [0, 0.042, -0.02], [0.03, 0.02, 0.15])
      .rod(steel, [-0.034, 0.068, 0.062], [-0.042, 0.075, 0.09], 0.049, 20);
    for (const z of [-0.1, -0.12, -0.14]) body.add(yellow, new TorusGeometry(0.038, 0.006, 5, 14).translate(0, 0, z));
    for (const z of [-0.075, 0.115]) body.rod(steel, [0, 0, z], [0, 0, z + 0.014], 0.052, 8);
    for (let finger = 0; finger < 4; finger++)
      body.add(
        steel,
        new TorusGeometry(0.046, 0.011, 6, 8, 2.2).rotateZ(2.6).translate(0, -0.012, 0.024 * finger - 0.02),
      );
    const claw = new Kit()
      .rod(yellow, [0, 0, 0], [0, 0.04, -0.07], 0.008, 4)
      .rod(yellow, [0, 0.04, -0.065], [0, 0.022, -0.15], 0.0055, 4);
    const shape = claw.build('Claw');
    this.claws = [0, 1, 2].map((i) => {
      const each = shape.clone().translateY(0.026);
      this.tool.add(
        new Group()
          .add(each)
          .rotateZ((2 * Math.PI * i) / 3)
          .translateZ(-0.15),
      );
      return each;
    });
    const face = new Group().add(this.gauge.mesh, numberPlate().translateY(0.058));
    face.position.set(-0.0425, 0.0755, 0.092);
    face.lookAt(-0.0505, 0.0825, 0.12);
    camera.add(this.root.add(this.tool.add(body.build('Grip'), face)));
  }

  onEvent({ type, node }: GameEvent): void {
    this.recoil = RECOILS[type] ?? this.recoil;
    if (node && (type === 'draw' || type === 'place'))
      this.flight = { socket: node, isInward: type === 'draw', seconds: 0 };
    if (type === 'start') this.flight = undefined;
  }

  step(seconds: number): void {
    this.recoil *= Math.exp(-14 * seconds);
    if (this.flight) this.flight.seconds += seconds;
  }

  /** Call it once the camera is in place. */
  pose({ player, grip, lux, vitals, rules }: Chamber, seconds: number, reducesMotion: boolean): void {
    const { tool, camera, lag } = this;
    const ease = 1 - Math.exp(-14 * seconds);
    const [yaw, pitch] = [deltaAngle(lag.yaw, camera.rotation.y), camera.rotation.x - lag.pitch];
    [lag.yaw, lag.pitch] = [lag.yaw + yaw * ease, lag.pitch + pitch * ease];
    const sway = reducesMotion ? 0 : 1;
    const swing = sway * Math.min(1, Math.hypot(player.velocity.x, player.velocity.z) / 4);
    const [step, limit] = [
      Math.PI * player.strides,
      (radians: number): number => sway * MathUtils.clamp(radians, -0.3, 0.3),
    ];
    tool.position.copy(REST).add({
      x: 0.009 * swing * Math.sin(step) + 0.06 * limit(yaw),
      y: -0.006 * swing * Math.cos(2 * step) - 0.06 * limit(pitch),
      z: 0.05 * this.recoil,
    });
    tool.rotation.set(0.1 + 0.12 * this.recoil, 0.14, 0);
    const depth =
      Math.tan(MathUtils.degToRad(VIEWMODEL_FOV_DEGREES / 2)) / Math.tan(MathUtils.degToRad(camera.fov / 2));
    const narrowing = Math.min(1, camera.aspect / 1.5);
    this.root.scale.set(SHRINK * narrowing, SHRINK, SHRINK * depth);

    const isReady = grip.action === 'draw' || grip.action === 'lift' || grip.action === 'turn';
    this.spread = moveToward(this.spread, grip.held ? 0.55 : grip.chargeFrom ? 0.22 : isReady ? 0.3 : 0, 5 * seconds);
    for (const claw of this.claws) claw.rotation.x = this.spread;
    // A lamp's cone is narrow at the height of a hand, so the floor's light is lent to it.
    for (const material of this.materials) material.emissiveIntensity = 0.3 + 0.035 * Math.min(lux, 40);
    this.gauge.show(lux, rules.safeLux, !vitals.inDark, vitals.inDark ? 'TOXIC' : 'SAFE');
  }

  /** The charge in its claws, and its arcs to what it works on. */
  crackle({ grip }: Chamber, glows: Glows, phase: number): void {
    const near = this.tool.localToWorld(TIP.clone());
    const tip = this.camera.position.clone().lerp(near, 1 / SHRINK);
    const { flight } = this;
    if (flight && flight.seconds < FLIGHT_SECONDS) {
      const [socket, fraction] = [flight.socket.getWorldPosition(new Vector3()), flight.seconds / FLIGHT_SECONDS];
      for (const strand of [0, 2]) glows.arc(tip, socket, 0.1, phase + strand, 0.022, CHARGE_BLUE, 50 * (1 - fraction));
      if (flight.isInward) drawCharge(glows, socket.lerp(tip, fraction), MathUtils.lerp(0.17, 0.05, fraction), phase);
    } else if (grip.chargeFrom) drawCharge(glows, near, 0.05 * SHRINK, phase);
    if (!grip.held) return;
    const held = grip.held.entity.node.getWorldPosition(new Vector3());
    glows.dot(near, 0.06 * SHRINK, CHARGE_BLUE, 30);
    for (const strand of [0, 2, 4]) glows.arc(tip, held, 0.03, phase + strand, 0.008, CHARGE_BLUE, 22);
  }
}
