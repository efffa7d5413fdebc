import { InputError } from './input-error.js';
import { openInputText } from './input-text.js';
import { isPointsGrid, readPointsGrid } from './points-grid.js';
import { readPointsTable, type TablePoint, type Triple } from './points-table.js';
import { warn } from './terminal.js';

export type UpAxis = 'y' | 'z';

/**
 * The points in the level's own axes, where Y is up. None is kept: each loop over them reads the file again. Only
 * the first loop warns, and the file is known to be good only once a loop has reached its end.
 * @param file A path, or - for standard input.
 */
export async function openPointsFile(file: string, up?: UpAxis): Promise<Iterable<TablePoint>> {
  if (/\.gl(?:b|tf)$/i.test(file))
    throw new InputError(`${file} is a level. Put the level first, and a table after --points.`);
  const { name, pieces } = await openInputText(file);
  const isGrid = isPointsGrid(name, pieces);
  let loops = 0;
  function* points(): Generator<TablePoint> {
    const onWarning = loops++ === 0 ? warn : () => undefined;
    for (const point of isGrid ? readPointsGrid(name, pieces) : readPointsTable(name, pieces, onWarning)) {
      const { id, position, normal } = point;
      yield up === 'z' ? { id, position: yUp(position), normal: normal && yUp(normal) } : point;
    }
    if (isGrid && !up)
      onWarning(
        `${name}: Y is taken to be up, as in the level. Most Radiance grids have Z up: say which with --up z or --up y.`,
      );
  }
  return { [Symbol.iterator]: points };
}

/** As exporters turn a scene whose Z is up. */
function yUp([x, y, z]: Triple): Triple {
  return [x, z, 0 - y];
}
