// The lie of the land: terraces, of which the highest at any place is the ground there.
import { MathUtils, type Vector2 } from 'three';
import type { Triple } from '../../../shared/art/kit.js';
import { noise } from '../../../shared/art/textures.js';
import { metresTo, Outline, pointsOf, rounded } from './outline.js';

export type Height = (x: number, z: number) => number;

/** A `bank` is painted ground that shelves away, for shores: it must not run down onto ground that is walked. */
export type Edge = 'rock' | 'columns' | 'masonry' | 'bank';

export interface Terrace {
  readonly outline: Outline;
  readonly heightAt: Height;
  readonly edge: Edge;
  readonly isWalked: boolean;
}

const BUMPS = noise(7, 24, 24, 3);
const [ROUNDING_METRES, WOBBLE_METRES, SWELL_METRES] = [1.6, 1.1, 0.9];

/** From 0 to 1, in blotches about this wide. Most of it lies between 0.3 and 0.7. */
export function blotch(x: number, z: number, metres: number): number {
  return BUMPS(x / (24 * metres) + 0.37 * metres, z / (24 * metres));
}

/** Level before one place and after the other, with an easy slope between. */
export function slope([fromX, fromY, fromZ]: Triple, [toX, toY, toZ]: Triple): Height {
  const [runX, runZ] = [toX - fromX, toZ - fromZ];
  return (x, z) => {
    const along = ((x - fromX) * runX + (z - fromZ) * runZ) / (runX ** 2 + runZ ** 2);
    return MathUtils.lerp(fromY, toY, MathUtils.smoothstep(along, 0, 1));
  };
}

function weathered(corners: readonly Vector2[]): Outline {
  const stations = new Outline(rounded(corners, ROUNDING_METRES, true)).stations(1);
  return new Outline(
    stations.map(({ point, outward }) =>
      point.addScaledVector(outward, WOBBLE_METRES * (blotch(point.x, point.y, 3) - 0.5)),
    ),
  );
}

export class Plan {
  readonly terraces: Terrace[] = [];
  protected readonly waters: { readonly outline: Outline; readonly level: number }[] = [];
  private readonly paths: Vector2[][] = [];

  /** Ground that is walked on. Its outline is rounded and roughened, unless it is masonry. Terraces of one height join where they overlap. */
  terrace(height: number | Height, outline: readonly number[], edge: Edge = 'rock'): Terrace {
    return this.add(typeof height === 'number' ? (): number => height : height, outline, edge, true);
  }

  /** Ground beyond the way. Given a number for its height, it swells a little, unless it is masonry. */
  backdrop(height: number | Height, outline: readonly number[], edge: Edge = 'rock'): Terrace {
    if (typeof height !== 'number') return this.add(height, outline, edge, false);
    const swell = edge === 'masonry' ? 0 : SWELL_METRES;
    return this.add((x, z) => height + swell * (blotch(x, z, 6) - 0.5), outline, edge, false);
  }

  /** A trodden way, for paint to follow and for what is scattered to keep off. */
  path(line: readonly number[]): void {
    this.paths.push(rounded(pointsOf(line), 2.5, false));
  }

  metresToPath(x: number, z: number): number {
    return Math.min(...this.paths.map((path) => metresTo(path, x, z)));
  }

  terraceAt(x: number, z: number, but?: Terrace): Terrace | undefined {
    let top: Terrace | undefined;
    for (const terrace of this.terraces)
      if (terrace !== but && terrace.outline.contains(x, z) && terrace.heightAt(x, z) >= (top?.heightAt(x, z) ?? -1e9))
        top = terrace;
    return top;
  }

  heightAt(x: number, z: number): number {
    const terrace = this.terraceAt(x, z);
    if (!terrace) throw new Error(`There is no ground at ${x}, ${z}. Lay the terraces before what stands on them.`);
    return terrace.heightAt(x, z);
  }

  /** Of the highest water here that lies under a height, or -Infinity. */
  waterUnder(x: number, y: number, z: number): number {
    const under = this.waters.filter(({ outline, level }) => level < y && outline.contains(x, z));
    return Math.max(...under.map(({ level }) => level));
  }

  /** To the foot of the nearest cliff that rises from here, up to 9. */
  metresToCliff(x: number, z: number): number {
    const y = this.terraceAt(x, z)?.heightAt(x, z) ?? Infinity;
    const above = this.terraces.filter(
      ({ outline: { bounds }, heightAt }) =>
        heightAt(x, z) > y + 0.6 &&
        Math.max(bounds.min.x - x, x - bounds.max.x, bounds.min.y - z, z - bounds.max.y) < 9,
    );
    return Math.min(9, ...above.map(({ outline }) => outline.signedMetres(x, z)));
  }

  private add(heightAt: Height, corners: readonly number[], edge: Edge, isWalked: boolean): Terrace {
    const outline = edge === 'masonry' ? new Outline(pointsOf(corners)) : weathered(pointsOf(corners));
    const terrace = { outline, heightAt, edge, isWalked };
    this.terraces.push(terrace);
    return terrace;
  }
}
