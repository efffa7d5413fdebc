// The crew's sunrise, as flat coats of paint. Its origin is the middle of the sun, which is left bare.
import { Model } from '../../../shared/art/model.js';
import { decal, type Pair, pairs } from '../../../shared/art/shapes.js';
import { CREW_COLORS } from '../belongings.js';

type Coat = readonly [color: number, outlines: readonly (readonly Pair[])[]];

const SUN_METRES = 1.5;
const RAYS = 28;
const COAT_METRES = 0.004;
/** Outward from the sun: where each ring ends, and the colours of its rays in turn. */
const RINGS = [
  [2.1, 0xffd21e, 0xffd21e],
  [3.4, 0xffb514, 0xff8a12],
  [4.9, 0xff7a1c, 0xf0402e],
  [6.5, 0xe8307e, 0xb81e86],
  [8.2, 0x6a35b0, 0x4a2f9c],
  [13, 0x12a5cc, 0x1480be],
] as const;

const polar = (radius: number, turns: number): Pair => [
  radius * Math.cos(2 * Math.PI * turns),
  radius * Math.sin(2 * Math.PI * turns),
];

const disc = ([x, y]: Pair, radius: number): Pair[] =>
  Array.from({ length: 16 }, (_, i) => polar(radius, i / 16)).map(([dx, dy]) => [x + dx, y + dy]);

function sky(): Coat[] {
  return [0, 1].flatMap((parity) =>
    RINGS.map(([outer, ...colors], ring): Coat => {
      const inner = ring === 0 ? SUN_METRES : RINGS[ring - 1][0];
      const rays = Array.from({ length: RAYS / 2 }, (_, i) =>
        [2 * i + parity, 2 * i + parity + 1].map((n) => n / RAYS),
      );
      return [
        colors[parity],
        rays.map(([a, b]) => [polar(inner, a), polar(outer, a), polar(outer, b), polar(inner, b)]),
      ];
    }),
  );
}

function ringedPlanet(): Coat[] {
  const [x, y] = [4.2, 6.6];
  const tilted = (turns: number, radius: number): Pair => {
    const [u, v] = polar(radius, turns);
    return [x + 0.94 * u - 0.09 * v, y + 0.34 * u + 0.25 * v];
  };
  const rings = Array.from({ length: 16 }, (_, i) => [0.345 + i * 0.0506, 0.345 + (i + 1) * 0.0506]).map(([a, b]) => [
    tilted(a, 1.4),
    tilted(a, 1.95),
    tilted(b, 1.95),
    tilted(b, 1.4),
  ]);
  return [
    [0xffe2a8, [disc([x, y], 1)]],
    [0xffffff, rings],
  ];
}

const RIDGES: Coat = [
  0x1c1640,
  [
    [-7.2, -1.3, -7.2, 1.4, -5.6, 0.5, -1.6, -1.3],
    [-5.4, -1.3, -3.4, 0.5, -1.5, -1.3],
    [1.5, -1.3, 2.9, 0.05, 7.2, 0.4, 7.2, -1.3],
  ].map(pairs),
];

/** Seven, hand in hand along the ridge. The last is smaller. */
function crew(): Coat[] {
  const figures = CREW_COLORS.map((color, i) => {
    const [x, size] = [6.6 - 0.58 * i, i === 6 ? 0.95 : 1.35];
    const ground = 0.05 + 0.08 * (x - 2.9);
    const shape = (outline: number[]): Pair[] => pairs(outline).map(([u, v]) => [x + u * size, ground + v * size]);
    const limbs = [-1, 1].flatMap((side) => [
      shape([side * 0.02, 0.4, side * 0.05, -0.05, side * 0.13, -0.05, side * 0.12, 0.4]),
      shape([side * 0.05, 0.8, side * 0.05, 0.68, side * 0.25, 0.46, side * 0.28, 0.52]),
    ]);
    return {
      body: [
        ...limbs,
        shape([-0.14, 0.36, 0.14, 0.36, 0.09, 0.8, -0.09, 0.8]),
        disc([x, ground + 0.9 * size], 0.1 * size),
      ],
      helmet: [color, [shape([-0.15, 0.92, 0.15, 0.92, 0.08, 1.04, -0.08, 1.04])]] as Coat,
    };
  });
  return [[RIDGES[0], figures.flatMap(({ body }) => body)], ...figures.map(({ helmet }) => helmet)];
}

/** Sutherland and Hodgman's clipping of a convex outline to a rectangle. */
function clipped(outline: readonly Pair[], min: Pair, max: Pair): readonly Pair[] {
  let points = outline;
  for (const [axis, side, limit] of [0, 1].flatMap((k) => [
    [k, 1, min[k]],
    [k, -1, max[k]],
  ]))
    points = points.flatMap((a, i, all): Pair[] => {
      const b = all[(i + 1) % all.length];
      const [depthA, depthB] = [a, b].map((point) => side * (point[axis] - limit));
      const t = depthA / (depthA - depthB);
      const crossing: Pair[] = depthA * depthB < 0 ? [[a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1])]] : [];
      return depthA >= 0 ? [a, ...crossing] : crossing;
    });
  return points;
}

/** The part of it within a rectangle, facing +Z. */
export function mural(min: Pair, max: Pair): Model {
  const model = new Model();
  const [[planet, rings], [bodies, ...helmets]] = [ringedPlanet(), crew()];
  for (const [layer, coats] of [sky(), [planet, RIDGES, bodies], [rings, ...helmets]].entries())
    for (const [color, outlines] of coats) {
      const seen = outlines.map((outline) => clipped(outline, min, max).flat()).filter(({ length }) => length >= 6);
      if (seen.length > 0) model.add({ color }, decal(...seen).translate(0, 0, layer * COAT_METRES));
    }
  return model;
}
