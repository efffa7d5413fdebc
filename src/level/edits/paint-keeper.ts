import { type BufferAttribute, type BufferGeometry, type Mesh, type Object3D, Vector3 } from 'three';
import { isInverted, paintableColors, readColors } from '../../paint/colors.js';
import { isPainted } from '../../paint/painted-material.js';
import type { TriangleSet } from '../../rays/triangle-set.js';
import { hasTriangles } from '../../scene/meshes.js';
import { quoted } from '../level-error.js';
import { isNear, type PutBack, type Standing } from './edits.js';
import { PaintFinder } from './paint-finder.js';
import {
  carriedTo,
  gapBetween,
  isPaintedAt,
  joined,
  PAINT_REACH_METRES,
  type PaintPiece,
  partOf,
  surfaceOf,
  trimmed,
} from './paint-pieces.js';

/** A coarser or finer mesh has somewhat other colours at a place, and that is no repainting. */
const REPAINTED_GAP = 0.25;

const [UNPAINTED, HOUSED, HOMELESS] = [0, 1, 2];

type ColorsByGeometry = Map<BufferGeometry, Float32Array | undefined>;

/** Knows the paint as it was exported, and so what has been painted since. It goes by position. */
export class PaintKeeper {
  private readonly loaded: ColorsByGeometry;
  /** Pieces that were in the level's colours when it was loaded. */
  private baked: readonly PaintPiece[] = [];
  private earlier: readonly PaintPiece[] = [];
  /** While the colours stay as they were here, the pieces do too, and lose no detail to a coarse export. */
  private last: { colors: ColorsByGeometry; inverted: string; pieces: readonly PaintPiece[] };

  constructor(private readonly scene: Object3D) {
    this.loaded = this.colorsNow();
    this.last = { colors: this.loaded, inverted: this.inverted(), pieces: [] };
  }

  putBack(pieces: readonly PaintPiece[], standing: Standing, report: PutBack): void {
    if (pieces.length === 0) return;
    const isFirst = this.earlier.length === 0;
    if (standing !== 'exported') this.baked = pieces;
    const placed = standing === 'current' ? pieces : this.lay(pieces, standing, report);
    this.earlier = [...this.earlier, ...placed];
    if (isFirst) this.last = { colors: this.colorsNow(), inverted: this.inverted(), pieces: placed };
  }

  record(): readonly PaintPiece[] {
    const colors = this.colorsNow();
    const inverted = this.inverted();
    if (
      inverted === this.last.inverted &&
      [...colors].every(([geometry, values]) => isSameList(values, this.last.colors.get(geometry)))
    )
      return this.last.pieces;
    const baked = new PaintFinder(this.baked, this.paintedMeshes());
    const firsts = new Map(
      this.paintedMeshes()
        .toReversed()
        .map((mesh) => [mesh.geometry, mesh]),
    );
    const wholes = [...firsts].toReversed().map(([geometry, mesh]): PaintPiece => {
      const surface = surfaceOf(mesh);
      const [was, now] = [this.loaded, colors].map((each) => asPaint(mesh, each.get(geometry)));
      if (this.baked.length > 0) baked.forEachPainted(mesh, (vertex, exported) => exported.toArray(was, vertex * 3));
      return { ...surface, mesh: mesh.name, matrix: mesh.matrixWorld.toArray(), was, now };
    });
    const ground = this.earlier.length > 0 ? this.ground() : undefined;
    const homeless = this.earlier.map((piece) => homelessPartOf(piece, ground as TriangleSet));
    this.last = {
      colors,
      inverted,
      pieces: [...trimmed(wholes), ...homeless.filter(({ corners }) => corners.length > 0)],
    };
    return this.last.pieces;
  }

  forgetHomeless(): void {
    const ground = this.ground();
    this.earlier = this.earlier
      .map((piece) => {
        const homes = homesOf(piece, ground);
        return homes.includes(HOMELESS)
          ? partOf(piece, (a, b, c) => Math.max(homes[a], homes[b], homes[c]) < HOMELESS)
          : piece;
      })
      .filter(({ corners }) => corners.length > 0);
    this.last = { ...this.last, pieces: this.earlier };
  }

  private lay(pieces: readonly PaintPiece[], standing: Standing, report: PutBack): PaintPiece[] {
    const meshes = this.paintedMeshes();
    const ground = this.ground();
    const placed = pieces.map((piece) => {
      const moved = meshes.find(({ name }) => name === piece.mesh)?.matrixWorld;
      // Paint stays where it was in the world, unless that leaves most of it in the air and its mesh has moved.
      const carried = moved && !isNear(moved.toArray(), piece.matrix) ? carriedTo(piece, moved) : undefined;
      const [lost, lostIfCarried] = [piece, carried].map((each) => (each ? homelessShareOf(each, ground) : 1));
      const isCarried = carried !== undefined && lost > 0.5 && lostIfCarried < lost;
      const percent = Math.ceil(100 * (isCarried ? lostIfCarried : lost));
      if (percent > 0)
        report.homeless.push(
          `${percent}% of the paint on ${quoted(piece.mesh)} has no painted ground within ${PAINT_REACH_METRES} m.`,
        );
      return isCarried ? carried : piece;
    });

    const finder = new PaintFinder(placed, meshes);
    const paint = new Vector3();
    const exportedColors = this.colorsNow();
    for (const mesh of meshes) {
      const exported = asPaint(mesh, exportedColors.get(mesh.geometry));
      let colors: BufferAttribute | undefined;
      let clashes = 0;
      finder.forEachPainted(mesh, (vertex, was, now) => {
        paint.fromArray(exported, vertex * 3);
        const [fromWas, fromNow] = [gapBetween(paint, was), gapBetween(paint, now)];
        if (Math.min(fromWas, fromNow) > REPAINTED_GAP) clashes++;
        // What the export has changed shows through as far as the stroke was faint.
        const showing = fromNow < fromWas || standing === 'behind' ? 0 : 1 - gapBetween(was, now);
        paint.sub(was).multiplyScalar(showing).add(now).clampScalar(0, 1);
        if (isInverted(mesh)) paint.negate().addScalar(1);
        colors ??= paintableColors(mesh);
        colors.setXYZ(vertex, paint.x, paint.y, paint.z);
      });
      if (!colors) continue;
      colors.needsUpdate = true;
      report.restored.push(`paint on ${quoted(mesh.name)}`);
      if (clashes > 0 && standing === 'exported')
        report.clashes.push(
          `The paint on ${quoted(mesh.name)}: the export painted ${clashes} of the same vertices too.`,
        );
    }
    return placed;
  }

  private inverted(): string {
    return this.paintedMeshes()
      .filter(isInverted)
      .map(({ id }) => id)
      .join();
  }

  private ground(): TriangleSet {
    return joined(this.paintedMeshes().map(surfaceOf)).triangles;
  }

  private paintedMeshes(): Mesh[] {
    const meshes: Mesh[] = [];
    this.scene.traverse((object) => hasTriangles(object) && isPainted(object.material) && meshes.push(object));
    return meshes;
  }

  private colorsNow(): ColorsByGeometry {
    const colors: ColorsByGeometry = new Map();
    this.scene.traverse((object) => {
      if (hasTriangles(object) && !colors.has(object.geometry))
        colors.set(object.geometry, readColors(object.geometry));
    });
    return colors;
  }
}

function isSameList(a: Float32Array | undefined, b: Float32Array | undefined): boolean {
  return a?.length === b?.length && (a?.every((value, i) => value === b?.[i]) ?? true);
}

function asPaint(mesh: Mesh, colors: Float32Array | undefined): Float32Array {
  const invert = isInverted(mesh);
  return (
    colors?.map((part) => (invert ? 1 - part : part)) ?? new Float32Array(mesh.geometry.attributes.position.count * 3)
  );
}

/** For each vertex: whether it was painted, and if so whether there is ground near it. */
function homesOf(piece: PaintPiece, ground: TriangleSet): Uint8Array {
  const point = new Vector3();
  return Uint8Array.from({ length: piece.positions.length / 3 }, (_, vertex) => {
    if (!isPaintedAt(piece, vertex)) return UNPAINTED;
    return ground.nearest(point.fromArray(piece.positions, vertex * 3), PAINT_REACH_METRES) >= 0 ? HOUSED : HOMELESS;
  });
}

function homelessShareOf(piece: PaintPiece, ground: TriangleSet): number {
  const painted = homesOf(piece, ground).filter((home) => home !== UNPAINTED);
  return painted.filter((home) => home === HOMELESS).length / Math.max(1, painted.length);
}

function homelessPartOf(piece: PaintPiece, ground: TriangleSet): PaintPiece {
  const homes = homesOf(piece, ground);
  return partOf(piece, (a, b, c) => Math.max(homes[a], homes[b], homes[c]) === HOMELESS);
}
