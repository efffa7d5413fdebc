// The half of `npm run sound` that runs in the browser.
import { type Figures, measure, octaveLevels } from './measure.js';
import { sheetOf, spectrogram } from './spectrogram.js';
import type { Take } from './take.js';
import { wavOf } from './wav.js';

const GAMES = {
  'last-shift': () => import('./last-shift-takes.js'),
  'still-water': () => import('./still-water-takes.js'),
};
const SHEET_PIXELS = 1830;
const TILE_PIXELS: Readonly<Record<Take['kind'], [number, number]>> = {
  cue: [224, 150],
  loop: [300, 170],
  place: [450, 200],
  music: [600, 240],
  play: [1800, 420],
};
/** A cue counts at its loudest. A loop or a bed counts at the level that it is under for nine tenths of the time. */
const BED_QUANTILE = 0.9;

export type GameName = keyof typeof GAMES;

export interface Row extends Figures, Pick<Take, 'name' | 'kind' | 'isImportant'> {
  readonly octaveDecibels: readonly number[];
}

export interface Request {
  readonly game: GameName;
  /** A regular expression, tried on "KIND/NAME". */
  readonly only?: string;
  /** The stage that play starts in. */
  readonly stage?: string;
}

/** @param save Is given each WAV and picture. With none, they are not made. */
export async function listen(
  { game, only = '', stage }: Request,
  save?: (path: string, file: Blob) => Promise<void>,
): Promise<Row[]> {
  const takes = (await GAMES[game]()).takes(stage).filter(({ kind, name }) => new RegExp(only).test(`${kind}/${name}`));
  const rows: Row[] = [];
  const tiles = new Map<Take['kind'], OffscreenCanvas[]>();
  for (const { name, kind, isImportant, marks, render } of takes) {
    const channels = await render();
    const octaveDecibels = octaveLevels(channels, kind === 'cue' ? 1 : BED_QUANTILE);
    rows.push({ name, kind, isImportant, octaveDecibels, ...measure(channels) });
    if (!save) continue;
    await save(`${kind}/${name}.wav`, wavOf(channels));
    tiles.set(kind, [...(tiles.get(kind) ?? []), spectrogram(channels, name, TILE_PIXELS[kind], marks)]);
  }
  for (const [kind, each] of tiles) await save?.(`${kind}.png`, await sheetOf(each, SHEET_PIXELS).convertToBlob());
  return rows;
}

/** As `listen`, and hands each file to the page's `saveBase64`. */
export function listenAndSave(request: Request): Promise<Row[]> {
  const { saveBase64 } = window as unknown as { saveBase64(path: string, data: string): Promise<void> };
  return listen(request, async (path, file) => {
    const reader = new FileReader();
    await new Promise((resolve) => Object.assign(reader, { onload: resolve }).readAsDataURL(file));
    await saveBase64(path, (reader.result as string).split(',')[1]);
  });
}
