import { type Box3, MathUtils, PerspectiveCamera, Sphere, Vector3 } from 'three';

const RADIANS_PER_PIXEL = 0.005;
const GLIDE_SECONDS = 0.6;
const FLY_AXES: Readonly<Record<string, [number, number, number]>> = {
  KeyW: [0, 0, -1],
  KeyS: [0, 0, 1],
  KeyA: [-1, 0, 0],
  KeyD: [1, 0, 0],
  KeyE: [0, 1, 0],
  KeyQ: [0, -1, 0],
};

/** Orbits, pans and zooms as in Blender, and flies as in Unreal. */
export class FlyCamera extends PerspectiveCamera {
  /** How far ahead the point lies that it orbits. Speeds follow it. */
  focusMetres = 10;
  readonly heldKeys = new Set<string>();

  private glide: { from: Vector3[]; to: Vector3[]; seconds: number } | undefined;

  constructor() {
    super(55, 1, 0.05, 5000);
    this.rotation.order = 'YXZ';
  }

  get orbitCentre(): Vector3 {
    return this.getWorldDirection(new Vector3()).multiplyScalar(this.focusMetres).add(this.position);
  }

  look(rightPixels: number, downPixels: number): void {
    const { x, y } = this.rotation;
    const upRadians = MathUtils.clamp(x - downPixels * RADIANS_PER_PIXEL, -Math.PI / 2, Math.PI / 2);
    this.rotation.set(upRadians, y - rightPixels * RADIANS_PER_PIXEL, 0);
  }

  orbit(rightPixels: number, downPixels: number): void {
    const centre = this.orbitCentre;
    this.look(rightPixels, downPixels);
    this.backFrom(centre);
  }

  /** By shares of the view's height. */
  pan(right: number, down: number): void {
    const heightMetres = 2 * this.focusMetres * Math.tan(MathUtils.degToRad(this.fov / 2));
    this.translateX(-right * heightMetres).translateY(down * heightMetres);
  }

  /** Toward the pointer. It never slows to a stop, so that it can go through a roof. */
  dolly(way: Vector3, wantedShare: number): void {
    const share = MathUtils.clamp(wantedShare, -0.5, 0.5);
    this.position.addScaledVector(way, Math.max(this.focusMetres, 2) * share);
    this.focusMetres = MathUtils.clamp(this.focusMetres * (1 - share), 1, this.far / 4);
  }

  /** Glides there, and ends up looking at the target. */
  glideTo(position: Vector3, target: Vector3): void {
    this.glide = { from: [this.position.clone(), this.orbitCentre], to: [position, target], seconds: 0 };
  }

  get isGliding(): boolean {
    return this.glide !== undefined;
  }

  /** Goes on with a glide, or moves by the keys that are held. */
  fly(seconds: number): void {
    const { glide } = this;
    if (glide) {
      glide.seconds += seconds;
      const share = MathUtils.smootherstep(glide.seconds, 0, GLIDE_SECONDS);
      const [position, target] = glide.from.map((from, i) => from.clone().lerp(glide.to[i], share));
      const { x, y, z } = target.sub(position);
      this.position.copy(position);
      this.rotation.set(Math.atan2(y, Math.hypot(x, z)), Math.atan2(-x, -z), 0);
      this.focusMetres = target.length();
      if (share === 1) this.glide = undefined;
    }
    const way = new Vector3();
    for (const code of this.heldKeys) if (code in FLY_AXES) way.add(new Vector3(...FLY_AXES[code]));
    const rise = way.y;
    way.setY(0).applyEuler(this.rotation).y += rise;
    const metresPerSecond = MathUtils.clamp(this.focusMetres, 4, 60) * (this.heldKeys.has('ShiftLeft') ? 3 : 1);
    this.position.addScaledVector(way, metresPerSecond * Math.min(seconds, 0.1));
  }

  frame(box: Box3): void {
    const { center, radius } = box.getBoundingSphere(new Sphere());
    this.focusMetres =
      (1.05 * Math.max(radius, 3)) / Math.tan(MathUtils.degToRad(this.fov / 2)) / Math.min(1, this.aspect);
    this.far = Math.max(5000, 8 * this.focusMetres);
    this.backFrom(center);
  }

  face(downRadians: number, leftRadians: number): void {
    const centre = this.orbitCentre;
    this.rotation.set(-downRadians, leftRadians, 0);
    this.backFrom(centre);
  }

  /** It ends any glide, which would otherwise take the camera straight back. */
  private backFrom(centre: Vector3): void {
    this.glide = undefined;
    this.position.copy(centre);
    this.translateZ(this.focusMetres);
  }
}
