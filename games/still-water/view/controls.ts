import { Picker } from 'gloam';
import { type Camera, type Object3D, Plane, Vector3 } from 'three';
import type { Keys } from '../../shared/shell/keys.js';
import type { Input } from '../rules/input.js';
import type { Realm } from '../rules/realm.js';

/** A limb is thin and quick, so the cursor takes whatever it comes this near to. */
const AIM_ASSIST_METRES = 0.35;
const GROUND_PLANE = new Plane(new Vector3(0, 1, 0));

export const CONTROLS = [
  ['[LeftClick]', 'Walk, or close in and strike. It may be held'],
  ['[Space]', 'Dash toward the cursor'],
  ['[KeyQ] or [RightClick]', 'Palm wave toward the cursor'],
  ['[KeyE]', 'Stillness, while it is held'],
] as const;

/** Turns the cursor and the keys into inputs. */
export class Controls {
  private readonly pickers = new Map<Object3D, Picker>();
  private cursor: { clientX: number; clientY: number } | undefined;

  constructor(
    private readonly keys: Keys,
    private readonly camera: Camera,
    private readonly canvas: HTMLCanvasElement,
  ) {
    for (const type of ['mousemove', 'mousedown'] as const)
      addEventListener(type, (event) => {
        this.cursor = event;
      });
  }

  read(realm: Realm): Input {
    const { keys } = this;
    return {
      ...this.underCursor(realm),
      click: keys.wasPressed('LeftClick'),
      hold: keys.isDown('LeftClick'),
      dash: keys.wasPressed('Space'),
      palm: keys.wasPressed('KeyQ', 'RightClick'),
      stillness: keys.isDown('KeyE'),
    };
  }

  /** Scenery takes no clicks: they go through it to the painted ground. */
  private underCursor({ assets, enemies, lanterns }: Realm): Pick<Input, 'point' | 'target'> {
    if (!this.cursor) return {};
    const { clientX, clientY } = this.cursor;
    const { scene } = assets.level;
    const picker = this.pickers.get(scene) ?? new Picker(scene, this.camera, this.canvas);
    this.pickers.set(scene, picker);
    const ray = picker.ray(clientX, clientY);
    const point =
      picker.pick(clientX, clientY, ({ paint }) => paint !== undefined)?.point ??
      ray.intersectPlane(GROUND_PLANE, new Vector3());
    let [target, minMiss]: [number | undefined, number] = [undefined, AIM_ASSIST_METRES];
    for (const { id, position, radiusMetres } of [...lanterns, ...enemies]) {
      const [foot, head] = [0.4, 0.4 + 3 * radiusMetres].map((y) => position.clone().setY(y));
      const miss = Math.sqrt(ray.distanceSqToSegment(foot, head)) - radiusMetres;
      if (miss < minMiss) [target, minMiss] = [id, miss];
    }
    return { point: point ?? undefined, target };
  }
}
