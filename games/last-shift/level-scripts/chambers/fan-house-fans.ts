// The two great fans, whose blades are wire netting.
import { BufferGeometry, Group, type Material, MathUtils, TorusGeometry, Vector3 } from 'three';
import { placed, shadowless } from '../../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../../shared/art/kit.js';
import { woven } from '../materials.js';
import { asPart, type Works } from '../works.js';

/** 28% open. */
const NETTING = woven('Netting fine', 0x8fa3b5, 0.2, [15, 15]);
const [HUB_METRES, TIP_METRES, PITCH_METRES] = [1.5, 11.6, 0.9];
/** A little more than a bay, so that two gaps overlap. */
const GAP_DEGREES = 50;
/** It gives each span an odd count, so that no seam rests on the middle of a bay, where a ray would meet both blades. */
const BLADE_DEGREES = 24;
const POINTER_METRES = 9.3;
const TURNS_PER_SECOND = 1 / 30;

export interface FanOptions {
  readonly height: number;
  readonly paint: Material;
  /** The strips that mark its gaps. */
  readonly glow: Material;
  /** For a fan that another hides: the height of arms that turn with it, and outline its gaps. */
  readonly pointerHeight?: number;
  /** Their middles, at equal steps round the ring. */
  readonly gapsDegrees: readonly number[];
}

/** In the fan's own space, where z is up. */
function polar(degrees: number, radius: number, z = 0): Triple {
  const radians = MathUtils.degToRad(degrees);
  return [radius * Math.sin(radians), -radius * Math.cos(radians), z];
}

/** Two arms under the edges of a gap, and a bow between their tips. */
function pointer(frame: Kit, { paint, glow }: Pick<FanOptions, 'paint' | 'glow'>, gapDegrees: number, z: number): void {
  const degrees = [-2, -1, 0, 1, 2].map((step) => gapDegrees + (step * GAP_DEGREES) / 4);
  const tips = degrees.map((each) => polar(each, POINTER_METRES, z));
  for (const [i, tip] of tips.slice(1).entries()) frame.rod(glow, tips[i], tip, 0.11, 4);
  for (const edge of [degrees[0], degrees[4]])
    frame
      .rod(glow, polar(edge, 0.9, z), polar(edge, POINTER_METRES, z), 0.08, 4)
      .rod(paint, polar(edge, 0.3, z + 1.5), polar(edge, 0.7 * POINTER_METRES, z), 0.05, 4);
}

/** It is powered by the socket named after it, and stops with its gaps over whole bays. */
export function meshFan(w: Works, name: string, { height, paint, glow, pointerHeight, gapsDegrees }: FanOptions): void {
  const [blades, frame] = [new Kit(), new Kit()];
  const span = 360 / gapsDegrees.length - GAP_DEGREES;
  const count = Math.round(span / BLADE_DEGREES);
  for (const gap of gapsDegrees) {
    const start = gap + GAP_DEGREES / 2;
    // Each blade is pitched between two planes through the lamp, so their shadows meet with no chink.
    for (let i = 0; i < count; i++) {
      const [from, to] = [start + (span * i) / count, start + (span * (i + 1)) / count];
      const corners = [
        polar(from, HUB_METRES),
        polar(from, TIP_METRES, PITCH_METRES),
        polar(to, TIP_METRES),
        polar(to, HUB_METRES),
      ];
      const blade = new BufferGeometry().setFromPoints([0, 1, 2, 0, 2, 3].map((k) => new Vector3(...corners[k])));
      blade.computeVertexNormals();
      blades.add(NETTING, blade);
      frame.rod(paint, corners[3], corners[2], 0.13, 4).rod(paint, corners[0], corners[1], 0.05, 4);
      for (const radius of [5, 8.2, 10.8])
        frame.rod(paint, polar(from, radius, (PITCH_METRES * (radius - HUB_METRES)) / 10), polar(to, radius), 0.06, 4);
    }
    for (const edge of [start, start - GAP_DEGREES])
      frame.rod(glow, polar(edge, HUB_METRES, -0.2), polar(edge, TIP_METRES, -0.2), 0.07, 4);
    if (pointerHeight !== undefined) pointer(frame, { paint, glow }, gap, pointerHeight - height);
  }
  blades.rod(paint, [0, 0, -0.35], [0, 0, 0.35], HUB_METRES + 0.1, 16);
  frame.add(glow, new TorusGeometry(HUB_METRES + 0.12, 0.06, 4, 16));
  const node = placed(new Group(), name, [0, height, 0]).rotateX(-Math.PI / 2);
  node.add(blades.build(`${name} blades`), shadowless(frame.build(`${name} frame`)));
  w.add(asPart(node, 'rotor', { needs: [`${name} socket`], turnsPerSecond: TURNS_PER_SECOND, stopsPerTurn: 8 }));
}
