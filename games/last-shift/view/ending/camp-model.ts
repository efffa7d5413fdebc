// The crew on the north ridge, about the middle of their ring.
import { CapsuleGeometry, IcosahedronGeometry, SphereGeometry, Vector3 } from 'three';
import type { Triple } from '../../../shared/art/kit.js';
import { Model } from '../../../shared/art/model.js';
import { aimed, bar, block, lathe, plate } from '../../../shared/art/shapes.js';
import { seededRandom } from '../../../shared/random.js';
import { F } from '../../art/finishes.js';

const RING_METRES = 9.5;
const STONE = { color: 0x94705a, roughness: 1 };
const SHOULDER: Triple = [0.22, 1.38, 0];

const onRing = (radians: number, metres: number, y = 0): Vector3 =>
  new Vector3(metres * Math.sin(radians), y, metres * Math.cos(radians));
const bearingOf = (i: number): number => ((i + 0.2) * Math.PI) / 3;

/** Where each flame is. */
export const LANTERNS = [0, 1, 2, 3, 4, 5].map((i) => onRing(bearingOf(i), RING_METRES, 0.62));

/** Each stands by a lantern, and faces the middle. */
export const CREW = [
  { coat: 0xa8481f, scale: [1, 0.97], waves: true },
  { coat: 0x3d6a78, scale: [0.9, 1.06], waves: false },
  { coat: 0xb08a2a, scale: [0.9, 0.94], waves: true },
  { coat: 0x55624a, scale: [1.22, 1.08], waves: false },
  { coat: 0x8a3a34, scale: [1, 1], waves: true },
  { coat: 0x4a5578, scale: [0.94, 0.9], waves: true },
].map((hand, i) => ({
  ...hand,
  place: onRing(bearingOf(i) + [0.12, -0.12, -0.13, 0.13, 0.1, -0.14][i], RING_METRES + 1),
  turn: bearingOf(i) + Math.PI,
}));

const limb = (from: Triple, to: Triple, radius: number) => {
  const length = new Vector3(...from).distanceTo(new Vector3(...to));
  return aimed(new CapsuleGeometry(radius, length, 2, 8).translate(0, length / 2, 0), from, to);
};

/** It faces +Z, and lacks the arm that may wave. */
export function figureModel(coat: number): { body: Model; arm: Model; shoulder: Triple } {
  const cloth = { color: coat, roughness: 0.8 };
  const arm = new Model()
    .add(cloth, limb([0, 0, 0], [0.05, -0.28, -0.02], 0.068), limb([0.05, -0.28, -0.02], [0.09, -0.52, 0.04], 0.056))
    .add(F.rubber, limb([0.09, -0.56, 0.05], [0.095, -0.62, 0.06], 0.045));
  const body = new Model()
    .add(cloth, lathe([0, 0.68, 0.27, 0.66, 0.22, 1.02, 0.235, 1.3, 0.21, 1.42, 0.08, 1.5], 12).scale(1, 1, 0.72))
    .add({ color: 0xd8c8a0, roughness: 1 }, lathe([0.1, 1.44, 0.125, 1.48, 0.08, 1.54], 10))
    .add({ color: 0x8a6048, roughness: 0.9 }, new SphereGeometry(0.1, 10, 8).translate(0, 1.61, 0.01))
    .add(F.yellow, lathe([0, 1.64, 0.16, 1.635, 0.118, 1.66, 0.105, 1.72, 0.06, 1.76, 0, 1.77], 12))
    .add(
      F.iron,
      block([0, 1.18, -0.22], [0.32, 0.42, 0.18], 0.05),
      bar([-0.22, 1.43, -0.22], [0.22, 1.43, -0.22], 0.065),
    )
    .include(arm, (part) => part.rotateY(Math.PI).translate(-SHOULDER[0], SHOULDER[1], 0));
  for (const way of [-1, 1])
    body.add(
      F.rubber,
      limb([0.1 * way, 0.75, 0], [0.15 * way, 0.12, 0.03 * way], 0.08),
      block([0.15 * way, 0.05, 0.04 + 0.03 * way], [0.13, 0.12, 0.28], 0.03),
    );
  return { body, arm, shoulder: SHOULDER };
}

/** The lanterns on their cairns, a tent, the sledge that they hauled, and loose rock. */
export function campModel(): Model {
  const random = seededRandom(7);
  const model = new Model();
  const stone = ({ x, z }: Vector3, size: number, y = 0): void => {
    const shape = new IcosahedronGeometry(size).rotateX(random(0, 3)).scale(random(1, 1.6), random(0.5, 0.9), 1);
    shape.rotateY(random(0, 3)).computeVertexNormals();
    model.add(STONE, shape.translate(x, y, z));
  };
  const lantern = new Model()
    .add(F.yellow, lathe([0.15, -0.3, 0.15, -0.12, 0, -0.1], 10), lathe([0, 0.13, 0.16, 0.13, 0.05, 0.22, 0, 0.22], 10))
    .add({ color: 0xffb060, nits: 40 }, lathe([0.07, -0.11, 0.1, 0, 0.07, 0.13], 10));
  for (const place of LANTERNS) {
    model.include(lantern, (part) => part.translate(...place.toArray()));
    stone(place, 0.34, 0.1);
  }
  for (let i = 0; i < 170; i++) {
    const metres = random(5, 33);
    stone(onRing(random(0, 7), metres), metres < 21 ? random(0.03, 0.13) : 0.1 + 1.1 * random() ** 4);
  }
  const tent = new Model()
    .add({ color: 0xb5452f, roughness: 1 }, plate([-1.7, 0, 1.7, 0, 0.7, 0.95, 0, 1.9, -0.7, 0.95], 3.4, 0.05))
    .add({ color: 0xff9a40, nits: 2.5 }, plate([-0.5, 0, 0.5, 0, 0, 1.45], 3.42))
    .add(F.iron, bar([0, 0, 1.75], [0, 3.6, 1.75], 0.025, 5), bar([0, 1.9, 1.7], [0, 0, 3.6], 0.01, 3))
    .add(F.white, plate([0, 3, 1, 3.2, 0, 3.55], 0.01).translate(0, 0, 1.75))
    .add(F.orange, block([3, 0.4, 0.6], [0.8, 0.5, 1], 0.04), block([3, 0.32, -0.4], [0.7, 0.35, 0.7], 0.04))
    .add(F.iron, block([3, 0.1, 0.2], [1, 0.1, 2.4], 0.03));
  return model.include(tent, (part) => part.rotateY(-0.5).translate(-15, 0, -19));
}
