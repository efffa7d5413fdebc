// The page's cards and its table.
import { make } from '../src/page/dom.js';
import { FLIGHT_PIXELS, type FlightTimes } from './flight.js';
import { type Outcome, PICTURE_PIXELS, type Rgb } from './studio.js';

function figureOf(caption: string, colorAt: (x: number, y: number) => Rgb): HTMLElement {
  const image = new ImageData(PICTURE_PIXELS, PICTURE_PIXELS);
  for (let y = 0; y < PICTURE_PIXELS; y++)
    for (let x = 0; x < PICTURE_PIXELS; x++) {
      const bytes = colorAt(x, PICTURE_PIXELS - 1 - y).map((linear) => 255 * linear ** (1 / 2.2));
      image.data.set([...bytes, 255], (y * PICTURE_PIXELS + x) * 4);
    }
  const canvas = make('canvas', { width: PICTURE_PIXELS, height: PICTURE_PIXELS });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return make('figure', {}, canvas, make('figcaption', {}, caption));
}

export function cardOf(name: string, { passed, finding, views = {} }: Outcome): HTMLElement {
  return make(
    'li',
    { className: passed ? '' : 'failed' },
    make('h3', {}, `${passed ? '✓' : '✗'} ${name}`),
    ...Object.entries(views).map(([caption, colorAt]) => figureOf(caption, colorAt)),
    make('p', {}, finding),
  );
}

export function timesTable(): HTMLTableElement {
  const { width, height } = FLIGHT_PIXELS;
  return make(
    'table',
    {},
    make('caption', {}, `The time to draw a frame of ${width} × ${height}. Under 16.7 ms gives 60 frames a second.`),
    make('tr', {}, ...['Quality', 'Mean', 'Slowest', 'Frames'].map((heading) => make('th', {}, heading))),
  );
}

export function timesRow(quality: string, { meanMilliseconds, slowestMilliseconds, frames }: FlightTimes): HTMLElement {
  const cells = [`${meanMilliseconds.toFixed(1)} ms`, `${slowestMilliseconds.toFixed(1)} ms`, String(frames)];
  return make('tr', {}, make('th', {}, quality), ...cells.map((text) => make('td', {}, text)));
}
