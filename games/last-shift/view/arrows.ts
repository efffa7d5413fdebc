import { Color, type Object3D, Vector3 } from 'three';
import type { Glows } from '../../shared/graphics/glows.js';
import type { Chamber } from '../rules/chamber.js';

const CHEVRONS = 3;
const [PITCH_METRES, BARB_METRES] = [0.26, 0.17];
const AMBER = new Color(1, 0.55, 0.12);
const [LIT_NITS, UNLIT_NITS] = [45, 4];

/** Chevrons that point the way that a mover will go. They light one by one in the last seconds of its rest. */
export function drawArrows(node: Object3D, { movers, circuit, player }: Chamber, glows: Glows): void {
  const mover = movers.find((each) => each.node === node.parent);
  if (!mover) return;
  const { heading, restSeconds, settings } = mover;
  const middle = node.getWorldPosition(new Vector3());
  const across = player.eye.sub(middle).cross(heading).setLength(BARB_METRES);
  for (let i = 0; i < CHEVRONS; i++) {
    const nits = circuit.powers(settings) && restSeconds < CHEVRONS - i ? LIT_NITS : UNLIT_NITS;
    const tail = middle.clone().addScaledVector(heading, (i - CHEVRONS / 2) * PITCH_METRES);
    const tip = tail.clone().addScaledVector(heading, BARB_METRES);
    for (const side of [-1, 1]) glows.line(tail.clone().addScaledVector(across, side), tip, 0.06, AMBER, nits);
  }
}
