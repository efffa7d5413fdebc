// What is scattered over the land.
import type { Species } from '../../rules/parts.js';
import { boulder } from '../props/rocks.js';
import type { Ground, Landscape } from './landscape.js';

/** From the camera, each metre of a thing's height hides this much of the ground behind it. */
const HIDDEN_METRES_PER_METRE = 0.85;

/** Whether a tree whose top is at this height would stand before a path or a glade. */
function hidesWay(land: Landscape, x: number, z: number, top: number): boolean {
  for (let back = 0; back < 12; back += 1.5) {
    const terrace = land.terraceAt(x, z - back);
    if (!terrace?.isWalked || back > 1 + HIDDEN_METRES_PER_METRE * (top - terrace.heightAt(x, z - back))) continue;
    if (land.metresToPath(x, z - back) < 2.4 || land.glades.some((glade) => glade.contains(x, z - back))) return true;
  }
  return false;
}

/** Up to `count` trees of about one height, beyond the way, where they hide none of it. */
export function grove(
  land: Landscape,
  species: Species,
  area: readonly number[],
  count: number,
  heightMetres: number,
  suits: (x: number, z: number, y: number) => boolean,
): void {
  const where = (x: number, z: number, y: number): boolean => suits(x, z, y) && !hidesWay(land, x, z, y + heightMetres);
  for (const spot of land.scatter(area, count, species === 'bamboo' ? 0.7 : 1.3, { on: 'outer', where }))
    land.plant(species, spot, heightMetres * land.random(0.75, 1.15));
}

/** Up to `count` boulders, of many sizes. */
export function boulders(land: Landscape, area: readonly number[], count: number, ground: Ground): void {
  const { random, rock } = land;
  for (const spot of land.scatter(area, count, 0.9, ground)) {
    const half = random(0.5, 1.1);
    land.put(boulder(random, rock, [half, random(0.6, 1.3) * half, 0.8 * half]), spot);
  }
}
