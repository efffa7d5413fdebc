// The logotype, and the shapes that the style sheets use as masks.
import { Vector3 } from 'three';
import { seededRandom } from '../../shared/random.js';
import { arc, type Brush, paint, parseStrokes, type Stroke } from './brush.js';
import { strokesOf } from './font.js';
import { TICK } from './icons.js';
import { toPathData, trace } from './trace.js';

const [INK, VERMILION, PAPER] = ['#1b1512', '#c2381f', '#f1e7d0'];
const BROAD: Brush = { roundness: 0.8, dryness: 1, dryLength: 100, bristle: 2.4, roughness: 1.3, cell: 0.6 };
const CARVED: Brush = { roundness: 1, dryness: 0, dryLength: 1, bristle: 1.2, roughness: 0.7, cell: 0.3 };
const LOGO: Brush = { roundness: 0.62, dryness: 0.85, dryLength: 110, bristle: 1.3, roughness: 0.6, cell: 0.3 };

/** 止水, "still water", one above the other in a box of 30 by 56. */
const SEAL_SCRIPT = [
  '15.6,6,2.8 15.6,23,2.6 | 16,13.6,2.4 23.6,13.4,2.6 | 8.6,12,2.6 8.6,23,2.5 | 5,23.6,2.8 25,23.4,2.8',
  '15,30,2.8 15,50.4,2.7 15,50.4,2.7 11.6,48.6,1.6 | 5,36.6,2.4 11.4,36,2.5 11.4,36,2.5 9,43,2.3 4.6,48,1.6',
  '24,33.6,2.6 17.4,39.4,1.8 | 16,36.6,1.8 20,43.6,2.6 25.6,48,2.6',
].join('|');

function pathOf(strokes: string | readonly Stroke[], brush: Brush, attributes = ''): string {
  const ink = paint(typeof strokes === 'string' ? parseStrokes(strokes) : strokes, brush);
  return `<path ${attributes}d="${toPathData(trace(ink, 0.45 * brush.cell))}"/>`;
}

function svg(title: string, box: string, content: string, stretches = true): string {
  const fit = stretches ? ' preserveAspectRatio="none"' : '';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}"${fit}><title>${title}</title>${content}</svg>\n`;
}

/** A block with worn edges, as a stone seal prints. */
function block(width: number, height: number): string {
  return Array.from(
    { length: Math.floor((height - 6) / 2) + 1 },
    (_, i) => `3.6,${3 + 2 * i},6 ${width - 3.6},${3 + 2 * i},6`,
  ).join('|');
}

function logotype(): string {
  const set = (letter: string, left: number, baseline: number, scale: number): Stroke[] =>
    strokesOf(letter).map((stroke) =>
      stroke.map((point) =>
        point
          .clone()
          .multiplyScalar(scale)
          .add(new Vector3(left, baseline, 0)),
      ),
    );
  const letters = [
    parseStrokes('104,30,14 98,13,10 74,13,8 53,32,14 60,56,16 82,76,17 86,100,17 64,119,12 32,120,9 4,102,2'),
    set('t', 104, 104, 1.05),
    set('i', 140, 103, 1.05),
    set('l', 168, 104, 1.08),
    set('l', 196, 102, 1.16),
    set('W', 62, 214, 1.12),
    set('a', 156, 208, 1.05),
    set('t', 207, 207, 1.05).slice(0, 1),
    parseStrokes('196,162,7 226,157,9 268,146,7 318,142,1.5'),
    set('e', 241, 211, 0.98),
    set('r', 284, 210, 1.02),
  ].flat();
  const ripples =
    '96,232,2 150,229,6 230,231,5 320,227,1 | 270,243,2 220,242,4.5 150,244,1 | 186,254,1 206,253,3 240,254,1';
  const seal =
    pathOf(block(30, 56), CARVED, `fill="${VERMILION}" `) +
    pathOf(SEAL_SCRIPT, { ...CARVED, roughness: 0.35 }, `fill="${PAPER}" `);
  return svg(
    'Still Water',
    '0 0 336 260',
    pathOf(
      arc([186, 122], [112, 110], [0.36, 1.27], [22, 26, 19, 22, 17, 5]),
      { ...BROAD, roundness: 0.95 },
      'fill="#8a7a62" opacity=".26" ',
    ) +
      pathOf(ripples, LOGO, 'fill="#4d6a72" ') +
      pathOf(letters, LOGO, `fill="${INK}" `) +
      `<g transform="translate(246 50) rotate(2) scale(1.05)">${seal}</g>`,
    false,
  );
}

/** Where broad strokes, laid side by side, run dry: solid at X = 0, and bare by 120. Thinner washes run further. */
function dryEdge(): string {
  const random = seededRandom(5);
  const coat = (reach: number, opacity: number): string => {
    const strokes = Array.from({ length: 13 }, (_, i) => {
      const y = 35 * i - 10 + random(-6, 6);
      const end = reach + random(-14, 14) + 12 * Math.sin(y / 55);
      return `-70,${y + 5},58 ${end - 50},${y},56 ${end - 18},${y - 3},44 ${end - 6},${y - 4},26`;
    });
    return pathOf(strokes.join('|'), { ...BROAD, dryness: 1.1, bristle: 2, cell: 0.7 }, `opacity="${opacity}" `);
  };
  return `<path d="M-1 0h5v400h-5z"/>${coat(50, 1)}${coat(68, 0.5)}${coat(86, 0.22)}`;
}

/** SVG files, by name. */
export function buildOrnaments(): Record<string, string> {
  const edge = dryEdge();
  const band = [12, 21, 30, 39, 48].map((y, i) => {
    const [left, right] = [[22, 10, 5, 12, 26][i], [276, 292, 296, 286, 272][i]];
    return `60,${y},20 150,${y},21 ${right - 20},${y},19 ${right},${y},9 | 240,${y},19 ${left + 20},${y},19 ${left},${y},9`;
  });
  const bandPath = pathOf(band.join('|'), { ...BROAD, bristle: 1.7, dryness: 0.8, cell: 0.5 });
  return {
    logotype: logotype(),
    edge: svg('Dry edge', '0 0 120 400', edge),
    hem: svg('Dry edge, downward', '0 0 400 120', `<g transform="matrix(0 1 1 0 0 0)">${edge}</g>`),
    swash: svg(
      'Swash',
      '0 0 300 50',
      pathOf('22,26,50 70,25,52 170,25,50 250,24,45 288,22,22', { ...BROAD, dryness: 0.72, bristle: 2 }),
    ),
    // In three, so that its dry ends keep their length behind any text.
    'band-left': svg('Band, left end', '0 0 60 60', bandPath),
    'band-middle': svg('Band, middle', '60 0 180 60', bandPath),
    'band-right': svg('Band, right end', '240 0 60 60', bandPath),
    bar: svg(
      'Bar',
      '0 0 300 20',
      pathOf('9,10.2,21 40,10,19 150,10.4,17 260,9.6,17 293,9.4,13', {
        ...BROAD,
        roundness: 0.9,
        dryness: 0.3,
        roughness: 1.6,
      }),
    ),
    ring: svg(
      'Ring',
      '0 0 100 100',
      pathOf(arc([50, 50], [45, 45], [0.33, 1.3], [9, 9.5, 6.5, 8, 6, 2.5]), {
        ...BROAD,
        dryness: 0.65,
        roundness: 0.95,
        bristle: 1.8,
        roughness: 0.8,
        cell: 0.5,
      }),
    ),
    tick: svg('Tick', '-4 -4 32 32', pathOf(TICK, { ...CARVED, roughness: 0.2 })),
    seal: svg('Seal', '0 0 30 30', pathOf(block(30, 30), CARVED)),
  };
}
