// Garments on spring bones.
import { MathUtils, Vector3 } from 'three';
import type { Triple } from '../../../shared/art/kit.js';
import type { Skin } from '../armature.js';
import { bands, type Paint } from '../paint.js';
import type { LatheOptions, Ring, Sculpture, Station } from '../sculpture.js';

const PANELS = 8;
export const CLOTH = { hertz: 2.4, drag: 4, plumb: 0.75 };

/** From the waist down, with chains of bones all round it that the legs push aside. Returns its skin, for other layers. */
export function skirt(
  body: Sculpture,
  rings: readonly Ring[],
  paint: Paint,
  { isShort = false, hertz = 2.7, ...options }: LatheOptions & { isShort?: boolean; hertz?: number } = {},
): Skin {
  const [waist, knee, hem] = [rings[0], rings[Math.floor((rings.length - 1) / 2)], rings[rings.length - 1]];
  for (let i = 0; i < PANELS; i++) {
    const radians = (2 * Math.PI * i) / PANELS;
    const points = (isShort ? [waist, hem] : [waist, knee, hem]).map(
      ([y, x, z = x, forward = 0]): Triple => [x * Math.sin(radians), y, z * Math.cos(radians) + forward],
    );
    body.chain(`skirt${i}_`, 'hips', points, { ...CLOTH, hertz, isSkirt: true });
  }
  const length = waist[0] - hem[0];
  const skin: Skin = ({ x, y, z }) => {
    const round =
      (PANELS * (Math.atan2(x / knee[1], (z - (knee[3] ?? 0)) / (knee[2] ?? knee[1])) / (2 * Math.PI) + 1)) % PANELS;
    const hung = MathUtils.smoothstep(waist[0] - y, 0, 0.12 * length);
    const low = isShort ? 0 : MathUtils.smoothstep(knee[0] - y, -0.12 * length, 0.12 * length);
    const weights: Record<string, number> = { hips: 1 - hung };
    for (const [panel, share] of [
      [Math.floor(round), 1 - (round % 1)],
      [(Math.floor(round) + 1) % PANELS, round % 1],
    ]) {
      weights[`skirt${panel}_0`] = hung * share * (1 - low);
      if (!isShort) weights[`skirt${panel}_1`] = share * low;
    }
    return weights;
  };
  body.lathe(rings, paint, skin, { sides: 24, folds: 0.05, ...options });
  return skin;
}

/** Each hangs from the forearm in a deep pouch. Sizes are in lengths of the forearm. */
export function wideSleeves(body: Sculpture, paint: Paint, cuff: Paint, depth: number, radius = 0.37): void {
  const { armature } = body;
  body.alongArms('upperArm', armature.proportions.arm, (side) => {
    body.chain(
      `sleeve${side}`,
      `forearm${side}`,
      [
        [1.5, 0, -0.25],
        [1.55, 0, -depth],
      ],
      { hertz: 2, drag: 4, weight: 1.3 },
    );
    const [skin, bag] = [armature.near('chest', `upperArm${side}`, `forearm${side}`, `sleeve${side}0`), depth - radius];
    const at = (x: number, share: number): Station => [x, 0, (-bag * share) / 2, radius + (bag * share) / 2];
    const stations = [
      [-0.3, 0, 0, 0.4 * radius] as const,
      at(0, 0),
      at(0.5, 0.08),
      at(0.95, 0.35),
      at(1.3, 0.85),
      at(1.68, 1),
      at(1.84, 0.98),
    ];
    const rows = stations.map(([x, , z, half]) =>
      Array.from({ length: 10 }, (_, j) => {
        const radians = (Math.PI * j) / 5;
        return new Vector3(
          x,
          Math.min(half, radius) * Math.sin(radians) * (0.85 + 0.25 * Math.cos(radians) * Math.min(1, -z * 3)),
          z + half * Math.cos(radians),
        );
      }),
    );
    body.sheet(rows, bands(paint, paint, paint, paint, paint, cuff), skin);
  });
}

/** A flat strip that hangs from its first station: a sash's end, a lock of hair, a rag. */
export function streamer(
  body: Sculpture,
  name: string,
  parent: string,
  stations: readonly Station[],
  paint: Paint,
  { flat = 0.25, across = [1, 0, 0] as Triple, spring = CLOTH, sides = 4 } = {},
): Skin {
  const joints = stations.length > 3 ? [stations[0], stations[Math.floor(stations.length / 2)]] : [stations[0]];
  const skin = body.chain(name, parent, [...joints, stations[stations.length - 1]], spring);
  body.tube(stations, paint, skin, { sides, flat, across, smooth: 2 });
  return skin;
}

/** A twisted rope round an ellipse. */
export function rope(
  body: Sculpture,
  [y, x, z = x, forward = 0]: Ring,
  radius: number,
  paint: Paint,
  skin: Skin,
  twists = 11,
): void {
  const stations = Array.from({ length: 2 * twists + 1 }, (_, i): Station => {
    const radians = (Math.PI * i) / twists;
    return [
      x * Math.sin(radians),
      y + (i % 2 ? 0.15 : -0.15) * radius,
      z * Math.cos(radians) + forward,
      radius * (i % 2 ? 1.1 : 0.72),
    ];
  });
  body.tube(stations, paint, skin, { sides: 4, across: [0, 1, 0] });
}
