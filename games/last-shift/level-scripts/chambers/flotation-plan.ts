// What is walked on in Flotation: a bridge, a ring round the rim of the great cell, and a gangway to the exit.
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import { along, arc, deck } from '../architecture.js';
import { M, tinted } from '../materials.js';
import type { Frame, Works } from '../works.js';

export const RING: Spot = [0, -22.5];
export const [INNER_METRES, OUTER_METRES] = [4.4, 6.4];
/** Left from −Z: the nearest, the one on the left, and the exit's. */
export const LANDING_DEGREES = [180, 60, -60] as const;
export const LAMP_METRES = 8.5;
export const EXIT = { at: [5.871, 0, -37.07], turnDegrees: -18 } as const satisfies Frame;
const PAVING = tinted(M.tile, 0x8fa5a0);

export const onRing = (radius: number, degrees: number): Spot => arc(RING, radius, degrees, degrees, 1)[0];

/** Lighter than the works' own, as there is so much of it. */
function rail(w: Works, line: readonly Spot[]): void {
  for (const [i, to] of line.slice(1).entries())
    along(w, line[i], to, (length) => {
      const bays = Math.ceil(length / 2);
      for (let k = 0; k < bays; k++) w.trim.box(M.white, [(k * length) / bays, 0.45, 0], [0.04, 0.9, 0.04]);
      w.trim.box(M.white, [length / 2, 0.9, 0], [length + 0.03, 0.04, 0.05]);
      w.trim.box(M.yellow, [length / 2, -0.12, 0], [length + 0.03, 0.42, 0.07]);
      w.solid([0, -0.3, -0.05], [length, 2.6, 0.05], { isSeeThrough: true });
    });
}

export function walkways(w: Works): void {
  const stretch = (from: number, to: number): Spot[] => arc(RING, OUTER_METRES, from, to, 5);
  // biome-ignore format: a line to each part
  const west: Spot[] = [
    [-3, 0], [-4.2, -0.4], [-4.2, -4.6], [-2.8, -6], [-2.8, -14.2], [-2.2, -15],
    ...stretch(160, 80), onRing(8, 73), onRing(8, 47), ...stretch(40, -40),
    [4.4, -28.6], [4.2, -37.6],
  ];
  // biome-ignore format: a line to each part
  const east: Spot[] = [
    [7.5, -36.54], [6.8, -34], [6.9, -27.4], onRing(8, -73), ...stretch(-80, -160),
    [2.2, -15], [2.8, -14.2], [2.8, -6], [4.2, -4.6], [4.2, -0.4], [3, 0],
  ];
  const well = arc(RING, INNER_METRES, 0, 360, 20);
  deck(w.mass, PAVING, [...west, ...east], -0.3, 0, [well.slice(1)]);
  w.solid([-8.2, -0.5, 0], [8.2, 0, -38]);
  for (const line of [west, east, well]) rail(w, line);
}
