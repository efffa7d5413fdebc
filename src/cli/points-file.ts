import { Readable } from 'node:stream';
import { readCounted } from '../level/bytes.js';
import { diskReader } from '../level/disk.js';
import { messageOf } from '../level/level-error.js';
import { InputError } from './input-error.js';
import { isPointsGrid, readPointsGrid } from './points-grid.js';
import { readPointsTable, type TablePoint, type Triple } from './points-table.js';
import { warn } from './terminal.js';

const MAX_TABLE_BYTES = 2 ** 28;

export type UpAxis = 'y' | 'z';

/**
 * The points in the level's own axes, where Y is up.
 * @param file A path, or - for standard input.
 */
export async function readPointsFile(file: string, up?: UpAxis): Promise<TablePoint[]> {
  if (/\.gl(?:b|tf)$/i.test(file))
    throw new InputError(`${file} is a level. Put the level first, and a table after --points.`);
  const name = file === '-' ? 'standard input' : file;
  const requireSmall = (bytes: number): void => {
    if (bytes > MAX_TABLE_BYTES)
      throw new InputError(`${name}: it is over the limit of ${MAX_TABLE_BYTES / 2 ** 20} MiB. Split the table.`);
  };
  const reading =
    file === '-'
      ? readCounted(Readable.toWeb(process.stdin) as ReadableStream, requireSmall)
      : diskReader(file)(requireSmall);
  const bytes = await reading.catch((error) => {
    throw error instanceof InputError
      ? error
      : new InputError(`${name}: it cannot be read: ${messageOf(error)}. Check the path.`);
  });
  const text = decode(name, bytes);
  const isGrid = isPointsGrid(name, text);
  const points = isGrid ? readPointsGrid(name, text) : readPointsTable(name, text, warn);
  if (isGrid && !up)
    warn(
      `${name}: Y is taken to be up, as in the level. Most Radiance grids have Z up: say which with --up z or --up y.`,
    );
  if (up !== 'z') return points;
  return points.map(({ id, position, normal }) => ({ id, position: yUp(position), normal: normal && yUp(normal) }));
}

/** As exporters turn a scene whose Z is up. */
function yUp([x, y, z]: Triple): Triple {
  return [x, z, 0 - y];
}

function decode(name: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${name}: it is not UTF-8 text. Save the table as "CSV UTF-8".`);
  }
}
