import type { WalkableGround } from 'gloam/nav';
import { MathUtils, Vector3, type Vector3Like } from 'three';

const CELL_METRES = 0.25;
/** Ground that is further above or below a mark is no part of it. */
const MAX_RISE_METRES = 1.6;
const ROW = 4096;

/** The height of the ground that is walked on, remembered on a grid, as marks ask for thousands in a frame. */
export class Relief {
  /** NaN where nobody can stand. */
  private readonly heights = new Map<number, number>();

  constructor(readonly ground: WalkableGround) {}

  /** The ground's height at a place, or the place's own where it has none. On steps it is the higher one's. */
  heightNear({ x, y, z }: Vector3Like): number {
    const [column, row] = [Math.floor(x / CELL_METRES), Math.floor(z / CELL_METRES)];
    let highest = -Infinity;
    for (let corner = 0; corner < 4; corner++) {
      const height = this.heightAt(column + (corner & 1), row + (corner >> 1), y);
      if (height > highest) highest = height;
    }
    return highest === -Infinity ? y : MathUtils.clamp(highest, y - MAX_RISE_METRES, y + MAX_RISE_METRES);
  }

  private heightAt(column: number, row: number, nearY: number): number {
    const key = (Math.round(nearY / MAX_RISE_METRES) * ROW + row) * ROW + column;
    let height = this.heights.get(key);
    if (height === undefined) {
      const floor = this.ground.floorUnder(
        new Vector3(column * CELL_METRES, nearY + MAX_RISE_METRES, row * CELL_METRES),
      );
      height = floor && this.ground.nearest(floor, 0.6) ? floor.y : NaN;
      this.heights.set(key, height);
    }
    return height;
  }
}
