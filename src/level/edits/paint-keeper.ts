import { type BufferAttribute, type BufferGeometry, type Mesh, type Object3D, Vector3 } from 'three';
import { isInverted, paintableColors, readColors } from '../../paint/colors.js';
import { isPainted } from '../../paint/description.js';
import type { TriangleSet } from '../../rays/triangle-set.js';
import { hasTriangles } from '../../scene/meshes.js';
import { getOrInsert, objectsIn } from '../collections.js';
import { quoted } from '../level-error.js';
import type { Palette } from '../palette.js';
import { isNear, type ReapplyReport, type Standing } from './edits.js';
import { PaintFinder } from './paint-finder.js';
import {
  carriedTo,
  gapBetween,
  isPaintedAt,
  joined,
  PAINT_REACH_METRES,
  type PaintPiece,
  type PlacedMesh,
  partOf,
  surfaceOf,
  trimmed,
  withLinkedCopies,
} from './paint-pieces.js';

/** A coarser or finer mesh has somewhat other colours at a place, and that is no repainting. */
const REPAINTED_GAP = 0.25;

const [UNPAINTED, ATTACHED, ORPHANED] = [0, 1, 2];

type ColorsByMesh = Map<Mesh, Float32Array | undefined>;

/** Some pieces, and the ground as it stood when they were put back. A mesh may since have moved with its light. */
interface Laid {
  readonly pieces: readonly PaintPiece[];
  readonly meshes: readonly PlacedMesh[];
}

/** Knows the paint as it was exported, and so what has been painted since. It goes by position. */
export class PaintKeeper {
  private readonly loaded: ColorsByMesh;
  /** They count though their layers are undone, as their paint may be in the file. */
  private readonly paintedAtFirst = new Set<Mesh>();
  /** What was in the level's colours when it was loaded. */
  private baked: Laid = { pieces: [], meshes: [] };
  private earlier: Laid[] = [];
  /** While the ground stays as it was here, the pieces do too, and lose no detail to a coarse export. */
  private last: Laid & { colors: ColorsByMesh };

  constructor(
    private readonly scene: Object3D,
    private readonly palette: Palette,
  ) {
    this.loaded = this.colorsNow();
    this.last = { colors: this.loaded, meshes: this.paintedMeshes(), pieces: [] };
    for (const { mesh } of this.last.meshes) this.paintedAtFirst.add(mesh);
  }

  reapply(stored: readonly PaintPiece[], standing: Standing, report: ReapplyReport): void {
    if (stored.length === 0) return;
    const meshes = this.paintedMeshes();
    const pieces =
      standing === 'current'
        ? withLinkedCopies(stored, meshes)
        : this.lay({ pieces: stored, meshes }, standing, report);
    if (standing !== 'exported') this.baked = { pieces, meshes };
    if (this.earlier.length === 0) this.last = { colors: this.colorsNow(), meshes, pieces };
    this.earlier.push({ pieces, meshes });
  }

  record(): readonly PaintPiece[] {
    const { last } = this;
    const [colors, meshes] = [this.colorsNow(), this.paintedMeshes()];
    const isAsLast = ({ mesh, matrix, invert }: PlacedMesh, i: number): boolean =>
      mesh === last.meshes[i].mesh &&
      invert === last.meshes[i].invert &&
      matrix.equals(last.meshes[i].matrix) &&
      isSameList(colors.get(mesh), last.colors.get(mesh));
    if (meshes.length === last.meshes.length && meshes.every(isAsLast)) return last.pieces;
    const exported = this.exportedColors();
    const wholes = meshes.map((placed): PaintPiece => {
      const [was, now] = [exported, colors].map((each) => asPaint(placed, each.get(placed.mesh)));
      return { ...surfaceOf(placed), mesh: placed.mesh.name, matrix: placed.matrix.toArray(), was, now };
    });
    const orphaned = this.earlier.flatMap((laid) => partsOf(laid, orphanedPartOf));
    this.last = { colors, meshes, pieces: [...trimmed(wholes), ...orphaned] };
    return this.last.pieces;
  }

  forgetOrphaned(): void {
    this.earlier = this.earlier.map((laid) => ({ ...laid, pieces: partsOf(laid, attachedPartOf) }));
    this.last = { ...this.last, pieces: this.earlier.flatMap(({ pieces }) => pieces) };
  }

  /** The colours that the level was loaded with, less the paint that had been saved into them. */
  private exportedColors(): ColorsByMesh {
    const { baked } = this;
    const [colors, finder] = [new Map(this.loaded), new PaintFinder(baked.pieces, baked.meshes)];
    for (const placed of baked.meshes) {
      if (!colors.get(placed.mesh)) continue;
      const paint = asPaint(placed, colors.get(placed.mesh));
      finder.forEachPainted(placed, (vertex, was) => was.toArray(paint, vertex * 3));
      // Inverting is its own reverse.
      colors.set(placed.mesh, asPaint(placed, paint));
    }
    return colors;
  }

  private lay({ pieces, meshes }: Laid, standing: Standing, report: ReapplyReport): PaintPiece[] {
    const ground = groundOf(meshes);
    const moved = pieces.map((piece) => {
      const { mesh, matrix } = meshes.find(({ mesh }) => mesh.name === piece.mesh) ?? {};
      // Paint stays where it was in the world, unless that leaves most of it in the air and its mesh has moved.
      const carried = matrix && !isNear(matrix.toArray(), piece.matrix) ? carriedTo(piece, matrix) : undefined;
      const [lost, lostIfCarried] = [piece, carried].map((each) => (each ? orphanedShareOf(each, ground) : 1));
      const isCarried = carried !== undefined && lost > 0.5 && lostIfCarried < lost;
      const percent = Math.ceil(100 * (isCarried ? lostIfCarried : lost));
      if (percent > 0)
        report.orphaned.push(
          `${percent}% of the paint on ${quoted(mesh ? this.palette.objectNameOf(mesh) : piece.mesh)} has no painted ground within ${PAINT_REACH_METRES} m.`,
        );
      return isCarried ? carried : piece;
    });

    const laid = withLinkedCopies(moved, meshes);
    const finder = new PaintFinder(laid, meshes);
    const paint = new Vector3();
    const exportedColors = this.colorsNow();
    for (const placed of meshes) {
      const { mesh, invert } = placed;
      const exported = asPaint(placed, exportedColors.get(mesh));
      let colors: BufferAttribute | undefined;
      let clashes = 0;
      finder.forEachPainted(placed, (vertex, was, now) => {
        paint.fromArray(exported, vertex * 3);
        const [fromWas, fromNow] = [gapBetween(paint, was), gapBetween(paint, now)];
        if (Math.min(fromWas, fromNow) > REPAINTED_GAP) clashes++;
        // What the export has changed shows through as far as the stroke was faint.
        const showing = fromNow < fromWas || standing === 'behind' ? 0 : 1 - gapBetween(was, now);
        paint.sub(was).multiplyScalar(showing).add(now).clampScalar(0, 1);
        if (invert) paint.negate().addScalar(1);
        if (!colors) this.palette.unlink(mesh);
        colors ??= paintableColors(mesh);
        colors.setXYZ(vertex, paint.x, paint.y, paint.z);
      });
      if (!colors) continue;
      colors.needsUpdate = true;
      const label = `paint on ${quoted(this.palette.objectNameOf(mesh))}`;
      if (!report.restored.includes(label)) report.restored.push(label);
      if (clashes > 0 && standing === 'exported')
        report.clashes.push(`The ${label}: the export painted ${clashes} of the same vertices too.`);
    }
    return laid;
  }

  private paintedMeshes(): PlacedMesh[] {
    this.scene.updateWorldMatrix(true, true);
    return objectsIn(this.scene)
      .filter(hasTriangles)
      .filter((mesh) => isPainted(mesh.material) || this.paintedAtFirst.has(mesh))
      .map((mesh) => ({ mesh, matrix: mesh.matrixWorld.clone(), invert: isInverted(mesh) }));
  }

  private colorsNow(): ColorsByMesh {
    const byGeometry = new Map<BufferGeometry, Float32Array | undefined>();
    const colorsOf = ({ geometry }: Mesh) => getOrInsert(byGeometry, geometry, () => readColors(geometry));
    const meshes = objectsIn(this.scene).filter(hasTriangles);
    return new Map(meshes.map((mesh) => [mesh, colorsOf(mesh)]));
  }
}

function groundOf(meshes: readonly PlacedMesh[]): TriangleSet {
  return joined(meshes.map(surfaceOf)).triangles;
}

/** What is left of the pieces, once each is cut by its ground. */
function partsOf({ pieces, meshes }: Laid, cut: (piece: PaintPiece, ground: TriangleSet) => PaintPiece): PaintPiece[] {
  const ground = groundOf(meshes);
  return pieces.map((piece) => cut(piece, ground)).filter(({ corners }) => corners.length > 0);
}

function isSameList(a: Float32Array | undefined, b: Float32Array | undefined): boolean {
  return a?.length === b?.length && (a?.every((value, i) => value === b?.[i]) ?? true);
}

function asPaint({ mesh, invert }: PlacedMesh, colors: Float32Array | undefined): Float32Array {
  return (
    colors?.map((part) => (invert ? 1 - part : part)) ?? new Float32Array(mesh.geometry.attributes.position.count * 3)
  );
}

/** For each vertex: whether it was painted, and if so whether there is ground near it. */
function statusesOf(piece: PaintPiece, ground: TriangleSet): Uint8Array {
  const point = new Vector3();
  return Uint8Array.from({ length: piece.positions.length / 3 }, (_, vertex) => {
    if (!isPaintedAt(piece, vertex)) return UNPAINTED;
    return ground.nearest(point.fromArray(piece.positions, vertex * 3), PAINT_REACH_METRES) >= 0 ? ATTACHED : ORPHANED;
  });
}

function orphanedShareOf(piece: PaintPiece, ground: TriangleSet): number {
  const painted = statusesOf(piece, ground).filter((status) => status !== UNPAINTED);
  return painted.filter((status) => status === ORPHANED).length / Math.max(1, painted.length);
}

function orphanedPartOf(piece: PaintPiece, ground: TriangleSet): PaintPiece {
  const statuses = statusesOf(piece, ground);
  return partOf(piece, (a, b, c) => Math.max(statuses[a], statuses[b], statuses[c]) === ORPHANED);
}

function attachedPartOf(piece: PaintPiece, ground: TriangleSet): PaintPiece {
  const statuses = statusesOf(piece, ground);
  return statuses.includes(ORPHANED)
    ? partOf(piece, (a, b, c) => Math.max(statuses[a], statuses[b], statuses[c]) < ORPHANED)
    : piece;
}
