import { Picker } from 'gloam';
import { type Camera, type Object3D, Plane, Vector3 } from 'three';
import type { Actions } from '../../shared/input/actions.js';
import { MOVE_ACTIONS, MOVES, type Scheme } from '../../shared/input/scheme.js';
import type { Input } from '../rules/input.js';
import { EYE_METRES } from '../rules/light/gaze.js';
import type { Realm } from '../rules/realm.js';
import { ICONS } from './face/art/icons.js';
import { steer } from './steering.js';

/** A limb is thin and quick, so the cursor takes whatever it comes this near to. */
const AIM_ASSIST_METRES = 0.35;
/** Stairs and bridges are told from roofs and boughs by this: there is somewhere to stand so near, with a way to the monk. */
const [STANDING_METRES, REACH_BUDGET] = [0.6, 200_000];

const ACTIONS = {
  point: { label: 'Walk or strike at the cursor', keyboard: ['LeftClick'] },
  strike: {
    label: 'Strike what is near',
    keyboard: ['KeyF'],
    gamepad: ['PadWest', 'PadRightTrigger'],
    touch: ['TouchBig'],
    button: { text: 'Staff', icon: ICONS.staff },
  },
  dash: {
    label: 'Dash',
    keyboard: ['Space'],
    gamepad: ['PadSouth'],
    touch: ['TouchLow'],
    button: { text: 'Dash', icon: ICONS.dash },
  },
  palm: {
    label: 'Palm wave',
    keyboard: ['KeyQ', 'RightClick'],
    gamepad: ['PadEast', 'PadRightBumper'],
    touch: ['TouchMiddle'],
    button: { text: 'Palm', icon: ICONS.palm },
  },
  stillness: {
    label: 'Stillness, held',
    keyboard: ['KeyE'],
    gamepad: ['PadLeftTrigger', 'PadLeftBumper'],
    touch: ['TouchHigh'],
    button: { text: 'Still', icon: ICONS.stillness },
  },
  ...MOVE_ACTIONS,
};

export const SCHEME: Scheme = { actions: ACTIONS, looks: false };

/** Turns the cursor and the player's actions into inputs. */
export class Controls {
  private readonly pickers = new Map<Object3D, Picker>();
  private cursor: MouseEvent | undefined;

  constructor(
    private readonly actions: Actions<keyof typeof ACTIONS>,
    private readonly camera: Camera,
    private readonly canvas: HTMLCanvasElement,
  ) {
    for (const type of ['mousemove', 'mousedown'] as const)
      addEventListener(type, (event) => {
        this.cursor = event;
      });
  }

  read(realm: Realm): Input {
    const { actions } = this;
    const [x, z] = actions.tilt(MOVES);
    const move = x || z ? new Vector3(x, 0, z) : undefined;
    const [dash, palm, stillness] = [
      actions.wasPressed('dash'),
      actions.wasPressed('palm'),
      actions.isDown('stillness'),
    ];
    // The cursor aims until something is struck without it, and again once it moves.
    if (actions.device !== 'keyboard' || actions.isDown('strike')) this.cursor = undefined;
    if (this.cursor) {
      const [click, hold] = [actions.wasPressed('point'), actions.isDown('point')];
      return { ...this.underCursor(realm, this.cursor), move, click, hold, dash, palm, stillness };
    }
    const [strike, holdsStrike] = [actions.wasPressed('strike'), actions.isDown('strike')];
    return { ...steer(realm, { move, strike, holdsStrike, dash, palm }), stillness };
  }

  /** Scenery takes no clicks: they go through it to the painted ground, or whatever else is walked on. */
  private underCursor(
    { scene, ground, monk, enemies, fixtures }: Realm,
    { clientX, clientY }: MouseEvent,
  ): Pick<Input, 'point' | 'target'> {
    const picker = this.pickers.get(scene) ?? new Picker(scene, this.camera, this.canvas);
    this.pickers.set(scene, picker);
    const ray = picker.ray(clientX, clientY);
    const isGround = ({ point, paint }: { point: Vector3; paint?: unknown }): boolean => {
      const standing = paint ? undefined : ground.nearest(point, STANDING_METRES);
      return standing ? ground.findPath(standing, monk.position, { budget: REACH_BUDGET }).isWhole : Boolean(paint);
    };
    const point =
      picker.pick(clientX, clientY, isGround)?.point ??
      ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -monk.position.y), new Vector3());
    let [target, minMiss]: [number | undefined, number] = [undefined, AIM_ASSIST_METRES];
    for (const each of [...fixtures, ...enemies]) {
      const { id, position, radiusMetres } = each;
      const top = 'kind' in each ? (each.gaze ? EYE_METRES : 0.4 + 2.8 * radiusMetres) : each.heightMetres;
      const [foot, head] = [0.4, top].map((y) => position.clone().setY(position.y + y));
      const miss = Math.sqrt(ray.distanceSqToSegment(foot, head)) - radiusMetres;
      // A demon that the cursor is on comes before a fixture beside it.
      if ('kind' in each && miss < 0 && !enemies.some((enemy) => enemy.id === target)) minMiss = Infinity;
      if (miss < minMiss) [target, minMiss] = [id, miss];
    }
    return { point: point ?? undefined, target };
  }
}
