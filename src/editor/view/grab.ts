import { Line3, MathUtils, Plane, Quaternion, type Vector2, Vector3 } from 'three';
import type { Picker } from '../../pick/picker.js';
import { SNAP } from './gizmo.js';
import type { Handling } from './handling.js';

export type GrabMode = 'Move' | 'Turn' | 'Size' | 'Aim';

/** As in Blender and Unreal, Z is up. */
const AXES: Readonly<Record<string, Vector3>> = {
  x: new Vector3(1, 0, 0),
  y: new Vector3(0, 0, -1),
  z: new Vector3(0, 1, 0),
};

/** Blender's way: a key starts it, the selection follows the bare pointer, and a click or Enter ends it. */
export class Grab {
  private axis: string | undefined;
  /** Whether it keeps off the axis, rather than to it. */
  private isAcross = false;
  /** Metres, degrees or a factor, which takes the pointer's place. */
  private typed = '';

  /** @param from Where the pointer was at the start, in the page. */
  constructor(
    readonly mode: GrabMode,
    readonly handling: Handling,
    private readonly picker: Picker,
    private readonly from: Vector2,
  ) {}

  get hint(): string {
    const axis = this.axis && `${this.isAcross ? 'across' : 'along'} ${this.axis.toUpperCase()}`;
    const how =
      this.mode === 'Aim'
        ? 'at the pointer'
        : `${this.typed} ${axis ?? 'freely'} · X, Y or Z (up, the level's y) holds it to an axis · type a number, or Ctrl snaps`;
    return `${this.mode} ${how} · click to keep, Esc to cancel`;
  }

  /** The same key again frees it. */
  constrain(key: string, isAcross: boolean): void {
    this.axis = this.axis === key && this.isAcross === isAcross ? undefined : key;
    this.isAcross = isAcross;
  }

  /** @param key As `keyNameOf` gives it. */
  type(key: string): void {
    const mark = key.replace(/^Numpad(?=\d)/, '').replace(/^(?:NumpadDecimal|,)$/, '.');
    if (mark === 'Backspace') this.typed = this.typed.slice(0, -1);
    else if (/^-?\d*\.?\d*$/.test(this.typed + mark)) this.typed += mark;
  }

  follow(pointer: Vector2, snaps: boolean): void {
    const { handling, picker, mode } = this;
    const { camera } = picker;
    const snapped = (value: number, step: number): number => (snaps ? Math.round(value / step) * step : value);
    const amount = Number.parseFloat(this.typed);
    const isTyped = Number.isFinite(amount);
    const toViewer = camera.getWorldDirection(new Vector3()).negate();
    const axis = this.axis === undefined ? undefined : AXES[this.axis];
    const { x, y } = handling.place.clone().project(camera);
    const [start, now] = [this.from, pointer].map((each) => {
      const { width, height } = picker.canvas.getBoundingClientRect();
      return picker.deviceCoordinates(each.x, each.y).sub({ x, y }).multiply({ x: width, y: height });
    });
    if (mode === 'Aim') {
      const hit = picker.pick(pointer.x, pointer.y);
      if (hit) handling.aimAt(hit.point);
    } else if (mode === 'Turn') {
      const radians = isTyped
        ? MathUtils.degToRad(amount)
        : snapped(now.angle() - start.angle(), SNAP.radians) * (axis && axis.dot(toViewer) < 0 ? -1 : 1);
      handling.turnTo(new Quaternion().setFromAxisAngle(axis ?? toViewer, radians).multiply(handling.turn));
    } else if (mode === 'Size') {
      // With the pointer on the light itself, the least move would be a leap.
      const factor = isTyped ? amount : snapped((now.length() + 60) / (start.length() + 60), SNAP.factor);
      const own = axis?.clone().applyQuaternion(handling.turn.clone().invert()).toArray().map(Math.abs);
      const isSized = (k: number): boolean => !own || (own[k] === Math.max(...own)) !== this.isAcross;
      handling.sizeBy(new Vector3(...[0, 1, 2].map((k) => (isSized(k) ? factor : 1))));
    } else if (isTyped) {
      handling.moveTo((axis ?? AXES.x).clone().multiplyScalar(amount).add(handling.place));
    } else {
      const [a, b] = [this.from, pointer].map((each) => this.pointUnder(each, axis, toViewer));
      if (!a || !b) return;
      const move = [...b.sub(a)].map((metres) => snapped(metres, SNAP.metres));
      handling.moveTo(new Vector3(...move).add(handling.place));
    }
  }

  private pointUnder({ x, y }: Vector2, axis: Vector3 | undefined, toViewer: Vector3): Vector3 | null {
    const { place } = this.handling;
    const isAlong = axis !== undefined && !this.isAcross;
    const normal = isAlong ? toViewer.clone().projectOnPlane(axis).normalize() : (axis ?? toViewer);
    const point = this.picker
      .ray(x, y)
      .intersectPlane(new Plane().setFromNormalAndCoplanarPoint(normal, place), new Vector3());
    return point && isAlong
      ? new Line3(place, place.clone().add(axis)).closestPointToPoint(point, false, new Vector3())
      : point;
  }
}
