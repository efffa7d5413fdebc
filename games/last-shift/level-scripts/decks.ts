// What makes a high place fit to walk on.
import type { Material } from 'three';
import type { Spot } from '../../../scripts/authoring/nodes.js';
import type { Triple } from '../../shared/art/kit.js';
import { railing } from './architecture.js';
import { type LampOptions, pool } from './lamps.js';
import { M } from './materials.js';
import type { Works } from './works.js';

/** A level railing from each spot to the next. */
export function railings(w: Works, y: number, spots: readonly Spot[], material?: Material): void {
  for (const [i, [x, z]] of spots.slice(1).entries()) railing(w, [spots[i][0], y, spots[i][1]], [x, y, z], material);
}

/** A pool of light from a lamp on a post, for a hall too high to hang it. Its height is above the floor at `centre`. */
export function lampPost(
  w: Works,
  name: string,
  [x, y, z]: Triple,
  radius: number,
  [postX, postZ]: Spot,
  { height = 4.4, ...options }: LampOptions = {},
): Triple {
  const top = height + 0.55;
  return w.within({ at: [0, y, 0], ceilingMetres: top }, () => {
    const knee: Triple = [postX + 0.4 * (x - postX), top, postZ + 0.4 * (z - postZ)];
    w.trim
      .rod(M.steel, [postX, 0, postZ], [postX, top + 0.1, postZ], 0.06, 6)
      .rod(M.steel, [postX, top, postZ], [x, top, z], 0.04, 6)
      .rod(M.steel, [postX, top - 0.8, postZ], knee, 0.025, 4);
    return pool(w, name, [x, z], radius, { height, ...options });
  });
}
