import { MathUtils, Vector3 } from 'three';
import type { Pilot, Script, Spot } from '../pilot.js';

const [CENTRE_Z, PATH_METRES] = [-19.5, 11.6];
const LOWER_GAP_DEGREES = -45;

/** Degrees run round the ring from the entrance, by the east. */
function onRing(degrees: number, metres = PATH_METRES): Spot {
  const radians = MathUtils.degToRad(degrees);
  return [metres * Math.sin(radians), CENTRE_Z + metres * Math.cos(radians)];
}

export function* fanHouse(p: Pilot): Script {
  const [lower, upper] = p.chamber.rotors;
  const lowerGap = (): number => LOWER_GAP_DEGREES + 360 * lower.turns;
  const placeAt = (degrees: number, y: number): Vector3 => new Vector3(onRing(degrees)[0], y, onRing(degrees)[1]);
  const { player } = p.chamber;

  yield* p.walk([onRing(0)]);
  yield* p.until(
    () => lowerGap() > 125,
    () => p.steer(placeAt(Math.max(0, lowerGap() + 5), player.feet.y), placeAt(lowerGap() + 40, player.eye.y - 1)),
  );
  yield* p.walk([onRing(132, 12.4)]);
  yield* p.use('Log watches');

  yield* p.lookAt(() => p.placeOf('Lower fan socket'));
  yield* p.until(() => lowerGap() > 170);
  yield* p.moveCharge('Lower fan socket', 'Upper fan socket');
  yield* p.until(() => 360 * upper.turns > 215);
  yield* p.use('Upper fan socket');
  yield* p.walk([155, 180, 205, 230, 255].map((degrees) => onRing(degrees)));
  yield* p.use('Door socket');
  yield* p.leave();
}
