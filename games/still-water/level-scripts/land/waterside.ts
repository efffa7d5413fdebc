// Pools, and what is built over water or grows in it.
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import { pairs } from '../../../shared/art/shapes.js';
import type { Offset } from '../../rules/parts.js';
import { F, type Finish } from '../props/finishes.js';
import { box, pole, sheet } from '../props/forms.js';
import { Prop } from '../props/prop.js';
import { bridge } from './crossings.js';
import type { Landscape } from './landscape.js';
import type { Height, Terrace } from './plan.js';

export const BED_METRES = 0.9;

/** Water on a bed of its own. Higher ground must hide its edge, but for where it falls. */
export function pool(land: Landscape, name: string, level: number, outline: number[], flow: Offset): void {
  const { points } = land.backdrop(() => level - BED_METRES, outline).outline;
  const shore = points.slice(1).flatMap(({ x, y }) => [x, y]);
  land.flood(name, level, shore, { flow });
}

/** A square of planks on piles, a little above the walks that meet at it. */
function staging(land: Landscape, [x, y, z]: Triple, width: number, planks: Finish): void {
  const [prop, half, boards] = [new Prop(), width / 2, Math.round(width / 0.42)];
  for (let i = 0; i < boards; i++) {
    const size = [width / boards - 0.04, 0.12, width + land.random(0, 0.2)] as const;
    prop.addShaded(planks, land.random(0.66, 1), box([((i + 0.5) / boards - 0.5) * width, -0.02, 0], size));
  }
  for (const [atX, atZ] of pairs([-half, -half, -half, half, half, -half, half, half]))
    prop.add(F.timber, pole([atX, -1.5, atZ], [atX, land.random(0.2, 0.45), atZ], 0.15, 0.13));
  land.put(prop, [x, y, z], {}, half + 0.6);
  const rows = [half, -half].map((along) => [-half, half].map((across): Triple => [x + across, y + 0.1, z + along]));
  land.deck(sheet(rows), 'wood');
}

/** Plank walks, each along a line. Wherever one turns, or ends over water, there is a staging. */
export function boardwalks(
  land: Landscape,
  height: number | Height,
  lines: number[][],
  widthMetres: number,
  planks = F.planks,
): void {
  const heightAt = typeof height === 'number' ? (): number => height : height;
  const stagings = new Map<string, Spot>();
  const isAfloat = (spot: Spot): boolean => !land.terraceAt(...spot)?.isWalked;
  for (const spots of lines.map(pairs)) {
    for (const spot of spots.filter(isAfloat)) stagings.set(`${spot}`, spot);
    for (const [i, to] of spots.slice(1).entries()) {
      const end = ([x, z]: Spot, [farX, farZ]: Spot): Triple => {
        const part = isAfloat([x, z]) ? (0.4 * widthMetres) / Math.hypot(farX - x, farZ - z) : 0;
        return [x + part * (farX - x), heightAt(x, z), z + part * (farZ - z)];
      };
      bridge(land, end(spots[i], to), end(to, spots[i]), { widthMetres, frame: null, planks, depthMetres: 1.5 });
    }
  }
  for (const [x, z] of stagings.values()) staging(land, [x, heightAt(x, z), z], widthMetres + 0.7, planks);
}

/** Free places at a water's level, about `gapMetres` apart, that lie between two distances off a terrace. */
export function offshore(
  land: Landscape,
  { outline }: Terrace,
  level: number,
  gapMetres: number,
  [near, far]: readonly [number, number],
): Triple[] {
  return outline.stations(gapMetres).flatMap(({ point, outward }): Triple[] => {
    const { x, y: z } = point.addScaledVector(outward, land.random(near, far));
    const depth = level - (land.terraceAt(x, z)?.heightAt(x, z) ?? -Infinity);
    return depth > 0 && land.isFree(x, z, 0.2) ? [[x, level, z]] : [];
  });
}
