// Stencilled lettering as flat geometry, which needs no texture and so no draw call of its own.
import type { BufferGeometry } from 'three';
import { decal } from './shapes.js';

/** Strokes on a grid 4 wide and 6 high. Each point is two digits, x and y, and a space lifts the pen. */
const GLYPHS: Readonly<Record<string, string>> = {
  A: '000516364540 0242',
  B: '00063645443303 3342413000',
  C: '4130100105163645',
  D: '00063645413000',
  E: '40000646 0333',
  F: '000646 0333',
  G: '45361605011030414323',
  H: '0006 4046 0343',
  I: '2026 1030 1636',
  J: '0110304146',
  K: '0006 461340 0313',
  L: '060040',
  M: '0006 062346 4640',
  N: '0006 0640 4046',
  O: '100105163645413010',
  P: '00063645443303',
  Q: '100105163645413010 2240',
  R: '00063645443303 2340',
  S: '011030414233130405163645',
  T: '0646 2026',
  U: '060110304146',
  V: '0620 2046',
  W: '0600 002340 4046',
  X: '0046 0640',
  Y: '062346 2320',
  Z: '0646 4600 0040',
  o: '100103143443413010',
  0: '100105163645413010',
  1: '152620 1030',
  2: '05163645440100 0040',
  3: '05163645443323 334241301001',
  4: '3036 3602 0242',
  5: '460604344341301001',
  6: '36160501103041423303',
  7: '0646 4610',
  8: '13040516364544331302011030414233',
  9: '10304145361605041343',
  '.': '1011',
  '-': '1333',
  '+': '0343 2125',
};
const ADVANCE = 5.8;

/** Centred on the origin, facing +Z. It has capitals, digits and "o.-+". Anything else is a space. */
export function stencil(text: string, height: number, weight = 1): BufferGeometry {
  const quads = [...text].flatMap((character, place) =>
    (GLYPHS[character] ?? '').split(' ').flatMap((stroke) => {
      const digits = [...stroke].map(Number);
      const left = (place - (text.length - 1) / 2) * ADVANCE - 2;
      return Array.from({ length: Math.max(0, digits.length / 2 - 1) }, (_, i) => {
        const [x0, y0, x1, y1] = digits.slice(2 * i, 2 * i + 4).map((value, k) => value + (k % 2 ? -3 : left));
        const scale = weight / 2 / Math.hypot(x1 - x0, y1 - y0);
        const [x, y] = [(x1 - x0) * scale, (y1 - y0) * scale];
        // Each stroke overruns a little, to close the corner with the next.
        const [ax, ay, bx, by] = [x0 - 0.55 * x, y0 - 0.55 * y, x1 + 0.55 * x, y1 + 0.55 * y];
        return [ax + y, ay - x, bx + y, by - x, bx - y, by + x, ax - y, ay + x].map((value) => (value * height) / 7);
      });
    }),
  );
  return decal(...quads);
}
