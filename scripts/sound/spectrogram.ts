import { type Channels, decibels, SAMPLE_RATE } from './filters.js';
import { lufsOf, momentaryPowers } from './loudness.js';

const FFT_SIZE = 2048;
const [MIN_HZ, MAX_HZ] = [40, 20_000];
const [MIN_DECIBELS, MAX_DECIBELS] = [-95, -20];
const MIN_LUFS = -60;
const LABEL_PIXELS = 14;
/** From silence to loud. */
const COLORS = [
  [0, 0, 4],
  [60, 15, 110],
  [180, 50, 100],
  [250, 140, 20],
  [252, 255, 190],
];
const HANN = Float64Array.from({ length: FFT_SIZE }, (_, i) => Math.sin((Math.PI * i) / FFT_SIZE) ** 2);

export interface Mark {
  readonly seconds: number;
  readonly text: string;
}

/** Frequency upward on a log scale, with momentary loudness over it as a line, from −60 LUFS at the foot to 0 at the top. */
export function spectrogram(
  channels: Channels,
  title: string,
  [width, height]: readonly [number, number],
  marks: readonly Mark[] = [],
): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height + LABEL_PIXELS);
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  const image = new ImageData(width, height);
  const seconds = channels[0].length / SAMPLE_RATE;
  const binAt = (y: number): number => (MAX_HZ * (MIN_HZ / MAX_HZ) ** (y / height) * FFT_SIZE) / SAMPLE_RATE;
  for (let x = 0; x < width; x++) {
    const powers = spectrumAt(channels, Math.round((x / width) * channels[0].length));
    for (let y = 0; y < height; y++) {
      const power = Math.max(...powers.subarray(Math.round(binAt(y + 1)), Math.round(binAt(y)) + 1));
      image.data.set(colorOf(decibels(power)), 4 * (y * width + x));
    }
  }
  pen.fillRect(0, 0, width, canvas.height);
  pen.putImageData(image, 0, LABEL_PIXELS);
  pen.font = '11px sans-serif';
  pen.fillStyle = '#fff';
  pen.fillText(`${title}, ${seconds.toFixed(1)} s`, 2, 11);
  pen.translate(0, LABEL_PIXELS);
  for (const [i, { seconds: at, text }] of marks.entries())
    pen.fillText(`| ${text}`, (at / seconds) * width - 1, 11 * (1 + (i % 4)));
  pen.fillStyle = '#fff9';
  for (const hz of [150, 500, 2000, 5000])
    pen.fillText(
      `${hz} –`,
      width - 6 * `${hz} –`.length,
      4 + (height * Math.log(hz / MAX_HZ)) / Math.log(MIN_HZ / MAX_HZ),
    );
  pen.strokeStyle = '#5fe';
  for (const [i, power] of momentaryPowers(channels).entries())
    pen.lineTo(((0.1 * i + 0.2) / seconds) * width, (height * lufsOf(power)) / MIN_LUFS);
  pen.stroke();
  return canvas;
}

export function sheetOf(tiles: readonly OffscreenCanvas[], sheetWidth: number): OffscreenCanvas {
  const [width, height] = [tiles[0].width + 4, tiles[0].height + 4];
  const columns = Math.max(1, Math.floor(sheetWidth / width));
  const sheet = new OffscreenCanvas(columns * width, Math.ceil(tiles.length / columns) * height);
  const pen = sheet.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = '#444';
  pen.fillRect(0, 0, sheet.width, sheet.height);
  for (const [i, tile] of tiles.entries()) pen.drawImage(tile, (i % columns) * width, Math.floor(i / columns) * height);
  return sheet;
}

function colorOf(level: number): number[] {
  const at = Math.min(0.999, Math.max(0, (level - MIN_DECIBELS) / (MAX_DECIBELS - MIN_DECIBELS))) * (COLORS.length - 1);
  const [from, to] = COLORS.slice(Math.floor(at));
  return [...from.map((value, i) => value + (to[i] - value) * (at % 1)), 255];
}

/** The mean power of both channels in each bin. A full-scale sine gives 1. */
function spectrumAt([left, right]: Channels, centre: number): Float64Array {
  // Two real signals go through one FFT, as its real and imaginary parts.
  const [re, im] = [left, right].map((samples) =>
    HANN.map((weight, i) => weight * (samples[centre + i - FFT_SIZE / 2] ?? 0)),
  );
  fft(re, im);
  const power = (bin: number): number => re[bin] ** 2 + im[bin] ** 2;
  return new Float64Array(FFT_SIZE / 2).map(
    (_, bin) => (4 * (power(bin) + power((FFT_SIZE - bin) % FFT_SIZE))) / FFT_SIZE ** 2,
  );
}

/** Radix-2 Cooley-Tukey, in place. */
function fft(re: Float64Array, im: Float64Array): void {
  const size = re.length;
  for (let i = 0; i < size; i++) {
    let reversed = 0;
    for (let bit = 1; bit < size; bit <<= 1) reversed = (reversed << 1) | Number((i & bit) > 0);
    if (reversed > i) [re[i], im[i], re[reversed], im[reversed]] = [re[reversed], im[reversed], re[i], im[i]];
  }
  for (let half = 1; half < size; half *= 2)
    for (let k = 0; k < half; k++) {
      const cos = Math.cos((Math.PI * k) / half);
      const sin = -Math.sin((Math.PI * k) / half);
      for (let a = k, b = k + half; a < size; a += 2 * half, b += 2 * half) {
        const x = re[b] * cos - im[b] * sin;
        const y = re[b] * sin + im[b] * cos;
        re[b] = re[a] - x;
        im[b] = im[a] - y;
        re[a] += x;
        im[a] += y;
      }
    }
}
