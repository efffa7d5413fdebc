import { Box3, DoubleSide, Raycaster } from 'three';
import { LightMeter, Toxin } from '../../src/index.ts';
import { WalkableGround } from '../../src/nav/index.ts';
import { NO_FLOOR } from '../../src/nav/tile.ts';
import { VOXEL_HEIGHT_METRES } from '../../src/nav/voxelise.ts';
import { reviewedLevel } from './reviews.js';
import { at } from './scenes.js';

/** Each of the three, asked for its floors at the centre of a review's cell. A toxin's nodes are put on those centres. */
export function floorsOf(level, { cellMetres = 0.25, bounds, ground: groundOptions, within } = {}) {
  const { scene } = level;
  const { cells } = reviewedLevel(level, { cellMetres, within, onWarning() {} }).floor;
  const { origin, width, depth, firstInColumn, heights } = cells;
  const centre = (i, j) => at(origin.x + (i + 0.5) * cellMetres, 0, origin.z + (j + 0.5) * cellMetres);
  const volume = new Box3(centre(0, 0).setY(bounds.min.y), centre(width - 1, depth - 1).setY(bounds.max.y));
  const toxin = new Toxin(new LightMeter(scene, { onWarning() {} }), { bounds: volume, cellMetres });
  toxin.settle();
  const ground = new WalkableGround(scene, { autoUpdate: false, ...groundOptions });
  const columnAt = (i, j) => {
    const { x, z } = centre(i, j);
    const paths = [];
    const { tiles } = ground.parts.terrain;
    const [u, v] = [x, z].map((metres) => tiles.voxeliser.columnAt(metres));
    for (const { floors } of tiles.tileAt(u >> 5, v >> 5).pages) {
      const floor = floors[(v & 31) * 32 + (u & 31)];
      const feet = floor !== NO_FLOOR && ground.nearest(at(x, floor * VOXEL_HEIGHT_METRES, z), 1e-3);
      if (feet) paths.push(feet.y);
    }
    const review = [...heights.subarray(firstInColumn[j * width + i], firstInColumn[j * width + i + 1])];
    return { x, z, toxin: toxin.field.read(j * toxin.field.grid.columns + i).floorMetres, review, paths };
  };
  const near = (x, z) => columnAt(Math.floor((x - origin.x) / cellMetres), Math.floor((z - origin.z) / cellMetres));
  return { width, depth, columnAt, near, toxin, ground };
}

/** The height of every triangle over and under a place, the lowest first, by three's own raycaster. */
export function heightsByRaycaster(scene, x, z) {
  const sides = new Map();
  scene.traverse(({ material }) => material && sides.set(material, material.side));
  for (const material of sides.keys()) material.side = DoubleSide;
  const hits = new Raycaster(at(x, -1000, z), at(0, 1, 0)).intersectObject(scene);
  for (const [material, side] of sides) material.side = side;
  return hits.map(({ point }) => point.y);
}
