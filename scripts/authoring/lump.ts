import { type BufferGeometry, IcosahedronGeometry, Vector3 } from 'three';
import type { Triple } from '../../games/shared/art/kit.js';
import type { Random } from '../../games/shared/random.js';

/** A faceted, uneven ball with these half sizes: a rock, or a mass of leaves. */
export function lump(random: Random, [x, y, z]: Triple, [wide, high, deep]: Triple, detail = 1): BufferGeometry {
  const geometry = new IcosahedronGeometry(1, detail);
  const [{ position }, point, seed] = [geometry.attributes, new Vector3(), random(0, 99)];
  for (let i = 0; i < position.count; i++) {
    point.fromBufferAttribute(position, i);
    point.multiplyScalar(0.92 + 0.16 * Math.sin(seed + 7.3 * point.x + 5.1 * point.y * point.z + 9.7 * point.z));
    position.setXYZ(i, point.x, point.y, point.z);
  }
  geometry.rotateY(seed).scale(wide, high, deep).translate(x, y, z).computeVertexNormals();
  return geometry;
}
