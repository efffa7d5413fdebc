// What shuts a glade during its fight: a sacred rope, hung with folded paper.
import type { WalkableGround } from 'gloam/nav';
import { Vector3 } from 'three';
import type { Arena } from '../../rules/arena.js';
import { forwardOf, headingTo, metresBetween } from '../../rules/fighter.js';
import { above, type Canvas, DARK, GOLD, WHITE } from './palette.js';

const [STEP_METRES, BEYOND_METRES] = [0.3, 0.7];
const ROPE = { metres: 1.35, sagMetres: 0.3 };
/** A streamer hangs at every so many steps, in folds of this size. */
const PAPER = { everySteps: 2, folds: 4, foldMetres: 0.17 };

const spansOfArenas = new WeakMap<Arena, Vector3[][]>();

/** Whether the ground goes on beyond a place on an outline. A nook that the outline only clips does not count. */
function leadsOut(arena: Arena, ground: WalkableGround, foot: Vector3): boolean {
  return Array.from({ length: 8 }, (_, i) => forwardOf((i * Math.PI) / 4)).some((way) => {
    const reached = foot.clone();
    ground.slide(reached, way.multiplyScalar(2 * BEYOND_METRES));
    return metresBetween(reached, arena.clamp(reached.clone())) > BEYOND_METRES;
  });
}

/** The stretches where an outline crosses open ground. Elsewhere a cliff or a wall says as much. */
function findSpans(arena: Arena, ground: WalkableGround): Vector3[][] {
  const { edges, centre, spots } = arena;
  const spans: Vector3[][] = [[]];
  for (const edge of edges) {
    const steps = Math.ceil(edge.distance() / STEP_METRES);
    for (let step = 0; step < steps; step++) {
      const floor = ground.floorUnder(edge.at(step / steps, new Vector3()).setY(centre.y + 2));
      const isOpen = floor && ground.nearest(floor, 0.45) && spots.some((spot) => spot.distanceTo(floor) < 2.4);
      if (isOpen) spans[0].push(floor);
      else spans.unshift([]);
    }
  }
  return spans.filter(
    (feet) => feet.length > 3 && feet.some((foot) => ground.nearest(foot, 0.05) && leadsOut(arena, ground, foot)),
  );
}

function drawStreamer({ glows, seconds }: Canvas, knot: Vector3, phase: number): void {
  const sway = 0.05 * Math.sin(2.2 * seconds + phase);
  let from = knot;
  for (let fold = 1; fold <= PAPER.folds; fold++) {
    const to = knot.clone().add({ x: fold * sway + (fold % 2 ? 0.09 : -0.05), y: -fold * PAPER.foldMetres, z: 0 });
    glows.line(from, to, 0.1, WHITE, 0.9);
    from = to;
  }
}

export function drawVeil(canvas: Canvas, arena: Arena, ground: WalkableGround): void {
  const { decals, glows } = canvas;
  const spans = spansOfArenas.get(arena) ?? findSpans(arena, ground);
  spansOfArenas.set(arena, spans);
  for (const feet of spans) {
    const last = feet.length - 1;
    const knots = feet.map((foot, i) => above(foot, ROPE.metres - ROPE.sagMetres * Math.sin((Math.PI * i) / last)));
    for (const end of [0, last]) glows.line(feet[end], above(knots[end], 0.3), 0.15, GOLD, 1.2);
    for (let i = 1; i <= last; i++) {
      const [heading, along] = [headingTo(feet[i - 1], feet[i]), [0, feet[i - 1].distanceTo(feet[i])] as const];
      decals.strip(feet[i - 1], heading, along, [-0.11, 0.11], DARK, 0.55);
      decals.strip(feet[i - 1], heading, along, [-0.035, 0.035], GOLD, 0.9);
      glows.line(knots[i - 1], knots[i], 0.13, GOLD, 1.1);
      if (i < last && i % PAPER.everySteps === 0) drawStreamer(canvas, knots[i], i);
    }
  }
}
