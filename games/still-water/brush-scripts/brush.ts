// A brush on paper: strokes go in, and a field that is positive wherever there is ink comes out. Y runs down.
import { CatmullRomCurve3, MathUtils, Vector3 } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';

/** The places that the brush goes through. Z is its width there. */
export type Stroke = readonly Vector3[];

type Pair = readonly [number, number];

export interface Brush {
  /** Of the footprint: its short axis over its long one, which rises to the right. */
  readonly roundness: number;
  /** From 0 to 1: how far the bristles have run dry by the end of a stroke that is `dryLength` long. */
  readonly dryness: number;
  readonly dryLength: number;
  /** The width of a streak that dry bristles leave. */
  readonly bristle: number;
  /** How far the paper's grain moves an edge. */
  readonly roughness: number;
  /** The side of one of the field's cells. */
  readonly cell: number;
}

export interface Ink {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  readonly cell: number;
  /** Roughly the distance inward from the ink's edge. */
  readonly depths: Float32Array;
}

const [NIB_COS, NIB_SIN] = [Math.cos(0.6), Math.sin(0.6)];
/** Below 2, the footprint is more pointed than an ellipse. */
const NIB_EXPONENT = 1.65;
const perlin = new ImprovedNoise();

/** Reads "x,y,width x,y,width | …". A bar lifts the brush, and a point that is given twice is a corner. */
export function parseStrokes(text: string): Stroke[] {
  return text.split('|').map((stroke) =>
    stroke
      .trim()
      .split(/\s+/)
      .map((point) => new Vector3().fromArray(point.split(',').map(Number))),
  );
}

function samplesOf(stroke: Stroke, spacing: number): Vector3[] {
  const runs: Vector3[][] = [[]];
  for (const [i, point] of stroke.entries()) {
    if (i > 0 && point.equals(stroke[i - 1])) runs.push([]);
    runs[runs.length - 1].push(point);
  }
  return runs.flatMap((run) => {
    const curve = new CatmullRomCurve3(run);
    return curve.getSpacedPoints(Math.ceil(curve.getLength() / spacing));
  });
}

function layStroke({ left, top, columns, cell, depths }: Ink, stroke: Stroke, brush: Brush, seed: number): void {
  const { roundness, dryness, dryLength, bristle, roughness } = brush;
  const spacing = Math.max(cell, Math.min(...stroke.map(({ z }) => z)) / 12);
  const samples = samplesOf(stroke, spacing);
  const length = samples.length * spacing;
  // A stroke that is pressed home stays wetter than one that is flicked off the paper.
  const lift = 1 - stroke[stroke.length - 1].z / Math.max(...stroke.map(({ z }) => z));
  const finalDryness = dryness * Math.min(1, length / dryLength) * (0.7 + 0.4 * lift);
  /** By cell: how deep the footprint covers it, and the sample that passes nearest. */
  const touched = new Map<number, { depth: number; distance: number; sample: number }>();
  for (const [sample, { x, y, z }] of samples.entries()) {
    const radius = Math.max(z / 2, cell / 4);
    const reach = radius + 2 * cell + roughness;
    for (let row = Math.ceil((y - reach - top) / cell); row * cell + top < y + reach; row++)
      for (let column = Math.ceil((x - reach - left) / cell); column * cell + left < x + reach; column++) {
        const [dx, dy] = [column * cell + left - x, row * cell + top - y];
        const [long, short] = [dx * NIB_COS - dy * NIB_SIN, (dx * NIB_SIN + dy * NIB_COS) / roundness];
        const depth = radius - (Math.abs(long) ** NIB_EXPONENT + Math.abs(short) ** NIB_EXPONENT) ** (1 / NIB_EXPONENT);
        const distance = dx * dx + dy * dy;
        const known = touched.get(row * columns + column);
        if (!known) touched.set(row * columns + column, { depth, distance, sample });
        else {
          known.depth = Math.max(known.depth, depth);
          if (distance < known.distance) [known.distance, known.sample] = [distance, sample];
        }
      }
  }
  for (const [index, { depth, sample }] of touched) {
    const [x, y] = [(index % columns) * cell + left, Math.floor(index / columns) * cell + top];
    const [before, here, after] = [-2, 0, 2].map(
      (step) => samples[MathUtils.clamp(sample + step, 0, samples.length - 1)],
    );
    const heading = Math.atan2(after.y - before.y, after.x - before.x);
    const across = (y - here.y) * Math.cos(heading) - (x - here.x) * Math.sin(heading);
    const along = sample * spacing + (x - here.x) * Math.cos(heading) + (y - here.y) * Math.sin(heading);
    const dry = finalDryness * MathUtils.smoothstep(along / length, 0.3, 1);
    const streak =
      perlin.noise(across / bristle, along / (26 * bristle), seed) +
      0.35 * perlin.noise((2.3 * across) / bristle, along / (4 * bristle), seed + 7);
    const grain =
      roughness *
      (perlin.noise(x / (3 * bristle), y / (3 * bristle), 0.5) + 0.5 * perlin.noise(x / bristle, y / bristle, 9.5));
    depths[index] = Math.max(depths[index], Math.min(depth + grain, bristle * (streak + 0.85 - 1.1 * dry)));
  }
}

/** An arc of an ellipse, clockwise from three o'clock, whose width goes through `widths`. */
export function arc(
  [x, y]: Pair,
  [xRadius, yRadius]: Pair,
  [fromTurns, toTurns]: Pair,
  widths: readonly number[],
): string {
  const steps = 4 * (widths.length - 1);
  return Array.from({ length: steps + 1 }, (_, i) => {
    const radians = 2 * Math.PI * MathUtils.lerp(fromTurns, toTurns, i / steps);
    const width = MathUtils.lerp(widths[Math.floor(i / 4)], widths[Math.ceil(i / 4)], (i % 4) / 4);
    return [x + xRadius * Math.cos(radians), y + yRadius * Math.sin(radians), width].join();
  }).join(' ');
}

export function paint(strokes: readonly Stroke[], brush: Brush): Ink {
  const { cell } = brush;
  const samples = strokes.flatMap((stroke) => samplesOf(stroke, 4 * cell));
  const margin = Math.max(...samples.map(({ z }) => z)) / 2 + brush.roughness + 8 * cell;
  const [xs, ys] = [samples.map(({ x }) => x), samples.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  const [columns, rows] = [Math.max(...xs) - left, Math.max(...ys) - top].map((size) =>
    Math.ceil((size + margin) / cell),
  );
  const ink = { left, top, columns, rows, cell, depths: new Float32Array(columns * rows).fill(-cell) };
  for (const [i, stroke] of strokes.entries()) layStroke(ink, stroke, brush, 3.7 * i + 0.13 * stroke[0].x + 0.4);
  return ink;
}
