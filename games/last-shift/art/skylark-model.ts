// The shuttle, which both the launch hall and the ending draw. It stands on the origin, 11.4 m tall, with its hatch toward +Z.
import type { BufferGeometry } from 'three';
import type { Triple } from '../../shared/art/kit.js';
import { Model } from '../../shared/art/model.js';
import { bar, block, bolt, chamfered, decal, hose, lathe, plate, stripes, wrapped } from '../../shared/art/shapes.js';
import { stencil } from '../../shared/art/stencil.js';
import { F } from './finishes.js';

export const NOZZLE: Triple = [0, 0.3, 0];
export const HATCH: Triple = [0, 4.3, 2.36];
const HULL_METRES = 2.3;
const SIDES = 36;
const FIN_TURNS = [0.9, -0.9, Math.PI];
/** One for each seat. */
const PORTHOLE_TURNS = [0, 1, 2, 3, 4, 5, 6].map((i) => (2 * Math.PI * i) / 7);

const onHull = (flat: BufferGeometry, y: number, turn = 0): BufferGeometry =>
  wrapped(flat.translate(0, y, 0.012), HULL_METRES).rotateY(turn);
const band = (y: number, height: number, radius = HULL_METRES): BufferGeometry =>
  lathe(
    [radius - 0.02, y, radius + 0.03, y + 0.02, radius + 0.03, y + height - 0.02, radius - 0.04, y + height],
    SIDES,
  );
/** Turned about an axis that points out through the hull at the height of the cabin. */
const atPorthole = (profile: readonly number[], turn: number): BufferGeometry =>
  lathe(profile, 14)
    .rotateX(Math.PI / 2 - 0.14)
    .translate(0, 7.75, 2.17)
    .rotateY(turn);

/** A fin toward +X, which ends in a sprung foot. */
function leg(): Model {
  return new Model()
    .add(F.red, plate([1.9, 2.1, 3.7, 0.95, 3.8, 2.6, 3.1, 4, 2.2, 5.6], 0.2, 0.06))
    .add(F.white, lathe([0, 0.8, 0.24, 0.8, 0.32, 1, 0.32, 2.5, 0.22, 3.1, 0, 3.5], 12).translate(3.8, 0, 0))
    .add(F.steel, bar([3.8, 0.1, 0], [3.8, 0.85, 0], 0.1), bar([1.4, 1.7, 0], [3.7, 0.9, 0], 0.06, 6))
    .add(F.iron, lathe([0, 0, 0.48, 0, 0.5, 0.07, 0.2, 0.2, 0.16, 0.34, 0, 0.34], 12).translate(3.8, 0, 0))
    .add(F.iron, block([2.3, 3.9, 0], [0.16, 3.2, 0.34], 0.04))
    .add(
      F.white,
      stencil('4', 0.9, 1.2).translate(3, 2.7, 0.106),
      stencil('4', 0.9, 1.2).rotateY(Math.PI).translate(3, 2.7, -0.106),
    );
}

function hatch(): Model {
  return new Model()
    .add(F.iron, plate(chamfered(1.24, 1.96, 0.26), 0.3, 0.04).translate(0, 0, -0.13))
    .add(F.white, plate(chamfered(0.98, 1.7, 0.2), 0.1, 0.025))
    .add(F.yellow, stripes(0.8, 0.16, 4).translate(0, -0.55, 0.056))
    .add(
      F.red,
      lathe([0.17, 0, 0.22, 0, 0.22, 0.05, 0.17, 0.05, 0.17, 0], 12)
        .rotateX(Math.PI / 2)
        .translate(0, 0, 0.09),
    )
    .add(F.red, bar([-0.19, 0, 0.11], [0.19, 0, 0.11], 0.02, 4), bar([0, -0.19, 0.11], [0, 0.19, 0.11], 0.02, 4))
    .add(F.ink, decal(chamfered(0.5, 0.22, 0.06)).translate(0, 0.52, 0.056));
}

export function skylarkHull(): Model {
  const model = new Model()
    .add(F.white, lathe([2.22, 2.9, 2.3, 3.4, 2.3, 7, 2.24, 7.6, 2.08, 8.4, 1.8, 9.2], SIDES))
    .add(F.red, lathe([1.8, 9.2, 1.38, 10, 0.9, 10.65, 0.5, 11.05], SIDES), band(6.62, 0.34))
    .add(F.iron, lathe([0.5, 11.05, 0.25, 11.3, 0, 11.4], SIDES), band(9.14, 0.12, 1.81), band(3.2, 0.14, 2.29))
    .add(F.iron, lathe([0, 1.6, 1.4, 1.6, 1.55, 1.66, 2.08, 2.25, 2.24, 2.9], SIDES))
    .add(F.steel, lathe([0, 1.4, 0.6, 1.2, 1.3, 0.3, 1.38, 0.3, 1.38, 0.38, 1.14, 0.85, 0.8, 1.3, 0.6, 1.62], 24))
    .add(F.copper, band(0.6, 0.07, 1.26), band(0.95, 0.07, 1.06))
    .add(F.ink, onHull(stencil('SKYLARK', 0.52, 1.15), 6.02), onHull(stencil('SKYLARK', 0.52, 1.15), 6.02, Math.PI))
    .add(F.teal, ...[1.9, -1.9].map((turn) => onHull(stencil('MERIDIAN ORE', 0.24), 4.6, turn)))
    .include(hatch(), (part) => part.translate(...HATCH));
  for (const turn of FIN_TURNS) model.include(leg(), (part) => part.rotateY(turn - Math.PI / 2));
  for (const turn of PORTHOLE_TURNS)
    model.add(F.iron, atPorthole([0.42, -0.06, 0.42, 0.09, 0.38, 0.12, 0.3, 0.12, 0.28, 0.05], turn));
  for (let i = 0; i < 12; i++) {
    const turn = ((i + 0.5) * Math.PI) / 6;
    model
      .add({ color: 0x8e9092 }, onHull(decal([-0.012, 3.4, 0.012, 3.4, 0.012, 5.5, -0.012, 5.5]), 0, turn))
      .add(F.steel, bolt([0, 3.27, 2.32], [0, 0, 1], 0.05).rotateY(turn));
  }
  model.add({ color: 0x8e9092 }, lathe([2.312, 5.5, 2.312, 5.525], SIDES));
  for (const turn of [1.35, -1.35, 2.5, -2.5])
    model
      .add(F.iron, block([0, 8.75, 1.98], [0.34, 0.44, 0.26], 0.06).rotateY(turn))
      .add(F.steel, bar([-0.26, 8.75, 2.02], [0.26, 8.75, 2.02], 0.06, 6).rotateY(turn))
      .add(
        F.copper,
        hose(
          [
            [0, 1.1, 0.95],
            [0, 1.45, 1.6],
            [0, 2.2, 2.16],
            [0, 3.1, 2.33],
          ],
          0.06,
          5,
          2,
        ).rotateY(turn),
      );
  for (let y = 1.3; y < 3.3; y += 0.32) model.add(F.yellow, bar([-0.3, y, 2.42], [0.3, y, 2.42], 0.025, 4));
  for (const x of [-0.3, 0.3]) model.add(F.yellow, bar([x, 1.1, 2.42], [x, 3.4, 2.42], 0.035, 6));
  return model.grime(1, 5.5);
}

/** The lit glass of its seven portholes. */
export function skylarkGlass(): BufferGeometry[] {
  return PORTHOLE_TURNS.map((turn) => atPorthole([0.29, 0.06, 0, 0.1], turn));
}
