import { BackSide } from 'three';
import { expect, test } from 'vitest';
import { Kit } from '../../games/shared/art/kit.ts';
import { crate } from '../../scripts/pump-hall/building.ts';
import { bouncedLux, closedRoom, grey, settled } from '../support/bounce.js';
import { buildHouse } from '../support/house.js';
import { at, box, lamp, placed, seeds, UP } from '../support/scenes.js';

const STEP_METRES = 0.01;
/** A step in the light so near to a crease does not show. */
const CREASE_STEPS = 8;

/** Of what is seen from above along a line: the most, as a share, by which one step in its light outdoes those beside it. */
function worstJump(meter, from, to) {
  const count = Math.round(from.distanceTo(to) / STEP_METRES);
  const hits = seeds(count).map((n) => {
    const above = from.clone().lerp(to, n / count);
    return meter.raycast(above, above.clone().addScaledVector(UP, -9));
  });
  const luxes = hits.map(({ point, normal }) => bouncedLux(meter, point, normal));
  const stepAt = (n) => Math.abs(luxes[n + 1] - luxes[n]);
  let worst = 0;
  const joins = (a, b) => a.normal.dot(b.normal) > 0.9999 && a.point.distanceTo(b.point) < 1.1 * STEP_METRES;
  for (let n = CREASE_STEPS; n < count - CREASE_STEPS; n++) {
    const around = hits.slice(n - CREASE_STEPS, n + CREASE_STEPS);
    if (around.slice(1).every((hit, k) => joins(hit, around[k])))
      worst = Math.max(worst, (stepAt(n) - Math.max(stepAt(n - 1), stepAt(n + 1))) / luxes[n]);
  }
  return worst;
}

test.each([1.5, 2, 3])('no seam shows round a deck, its ramp and a stack of crates, in %f m cells', (cellMetres) => {
  const hall = placed(closedRoom([10, 5, 10], Object.assign(grey(0.6), { side: BackSide })), at(0, 2.5, 0));
  const deck = box(at(0, 0.6, -3.5), [10, 1.2, 3], { material: grey(0.5) });
  const ramp = box(at(-2, 0.6, 0), [2.6, 1.2, 4], { material: grey(0.5) });
  const corners = ramp.geometry.attributes.position;
  for (let n = 0; n < corners.count; n++) if (corners.getZ(n) > 0) corners.setY(n, -0.6);
  const kit = new Kit();
  crate(kit, [3.2, 0, 1.6], 1.3);
  crate(kit, [1.8, 0, 2.2], 1.2);
  crate(kit, [2.6, 1.3, 1.9], 0.9);
  const { meter } = settled([hall, deck, ramp, kit.build('Crates'), lamp(at(3, 3.5, 4))], { cellMetres });
  for (const across of seeds(19).map((n) => n / 2 - 4.97)) {
    expect(worstJump(meter, at(across, 3, -4.9), at(across, 3, 4.9)), `x = ${across}`).toBeLessThan(0.04);
    expect(worstJump(meter, at(-4.9, 3, across), at(4.9, 3, across)), `z = ${across}`).toBeLessThan(0.04);
  }
});

test.each([
  [1, 0.1, 0],
  [3, 0, 0.7],
  [4, 0.1, 0.9],
])(
  'a seam at a door is faint, and a window in a wall with thickness has no halo (seed %i, walls of %f m, turned by %f)',
  (seed, wallMetres, turnRadians) => {
    const { scene, building, hinge, rooms, bulb, torch, sun, sign } = buildHouse(seed, { wallMetres, turnRadians });
    const { meter, bounce } = settled(scene);
    const inHouse = (...place) => building.localToWorld(at(...place));
    const { x, z } = hinge.position;
    // Through the doorway by the hinge, and across the line of the open door, a third of a metre past its edge.
    expect(worstJump(meter, inHouse(x - 1.5, 1, z + 0.3), inHouse(x + 1.5, 1, z + 0.3))).toBeLessThan(0.15);
    expect(worstJump(meter, inHouse(x + 1.4, 1, z - 0.8), inHouse(x + 1.4, 1, z + 0.8))).toBeLessThan(0.15);

    // A slanting wall of no thickness does have a halo: see Limits in docs/bounce.md.
    if (wallMetres === 0) return;
    for (const source of [bulb, torch, sun, sign]) source.visible = false;
    bounce.settle();
    const inward = at(1, 0, 0).transformDirection(building.matrixWorld);
    // The wall sees none of the sky, whose light on its outside is some twenty times as strong.
    const luxes = [0.82, 2.28].flatMap((y) =>
      seeds(40).map((n) => bouncedLux(meter, inHouse(rooms.sunny.min.x, y, 1 + n / 18), inward)),
    );
    luxes.sort((a, b) => a - b);
    expect(luxes.at(-1)).toBeLessThan(2 * luxes[luxes.length / 2]);
  },
);
