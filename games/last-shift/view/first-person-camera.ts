import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';
import type { Chamber } from '../rules/chamber.js';
import type { GameEvent } from '../rules/events.js';

const CLIPPING = { near: 0.04, far: 130 };
/** Fields of view are told across a screen of this shape. */
const REFERENCE_ASPECT = 16 / 9;

/** Puts the camera where the player's eyes are, and gives it their gait. */
export class FirstPersonCamera {
  private readonly before = new Vector3();
  /** How far the eyes trail the body after a step or a landing. */
  private sagMetres = 0;
  private sagMetresPerSecond = 0;

  constructor(private readonly camera: PerspectiveCamera) {
    Object.assign(camera, CLIPPING).rotation.order = 'YXZ';
  }

  /** It also takes the lens back from the ending, which sees much farther. */
  set fieldOfViewDegrees(degrees: number) {
    Object.assign(this.camera, CLIPPING);
    this.camera.fov = 2 * MathUtils.radToDeg(Math.atan(Math.tan(MathUtils.degToRad(degrees / 2)) / REFERENCE_ASPECT));
  }

  beforeTick({ player }: Chamber): void {
    this.before.copy(player.eye);
  }

  afterTick({ player }: Chamber, events: readonly GameEvent[]): void {
    const rise = player.eye.y - this.before.y;
    if (events.some(({ type }) => type === 'start')) this.before.copy(player.eye);
    else if (events.some(({ type }) => type === 'land')) this.sagMetresPerSecond = 1.8;
    else if (player.isOnGround && Math.abs(rise) > 0.04) {
      this.sagMetres += rise;
      this.before.y += rise;
    }
  }

  /** @param fallen From 0 to 1, in dying. */
  follow(
    { player }: Chamber,
    look: { yaw: number; pitch: number },
    seconds: number,
    blend: number,
    fallen: number,
    reducesMotion: boolean,
  ): void {
    const { position, rotation } = this.camera;
    const ease = Math.exp(-12 * seconds);
    this.sagMetres = (this.sagMetres + (reducesMotion ? 0 : this.sagMetresPerSecond * seconds)) * ease;
    this.sagMetresPerSecond *= ease;
    const bob = reducesMotion
      ? 0
      : 0.005 * Math.hypot(player.velocity.x, player.velocity.z) * Math.cos(2 * Math.PI * player.strides);
    const slump = reducesMotion ? 0 : MathUtils.smoothstep(fallen, 0, 0.6);
    position.lerpVectors(this.before, player.eye, blend).y -= this.sagMetres + bob + 1.25 * slump;
    rotation.set(look.pitch, look.yaw, 0.5 * slump);
  }

  /** Behind the title: a slow look down the hall. */
  drift(seconds: number): void {
    this.camera.position.set(-1 + 0.5 * Math.sin(0.11 * seconds), 2.1, -0.8);
    this.camera.rotation.set(0.02, 0.22 + 0.05 * Math.sin(0.07 * seconds), 0);
  }
}
