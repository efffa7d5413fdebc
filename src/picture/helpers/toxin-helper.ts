import { BufferAttribute, BufferGeometry, Color, DoubleSide, Mesh, MeshBasicMaterial } from 'three';
import { undoExposure } from '../../gpu/undo-exposure.js';
import { setTag } from '../../scene/tags.js';
import { Solid } from '../../toxin/field.js';
import { FieldNode } from '../../toxin/field-view.js';
import type { Grid } from '../../toxin/grid.js';
import { requireToxin, type Toxin } from '../../toxin/toxin.js';
import { OVERLAY_LOOK } from './overlay-look.js';

/** What a `ToxinHelper` shows: the readings, the floor that they are taken over, or what displaces the toxin. */
export type ToxinView = 'field' | 'floor' | 'mask';

const LIFT_METRES = 0.03;
const [DARK, DIM, SAFE, BRIGHT] = [0x0b1030, 0x3f6fd0, 0xf0b429, 0xfffbe8].map((hex) => new Color(hex));
const [LOW, HIGH, BURIED] = [0x1f3b73, 0xf2f0d0, 0xb03060].map((hex) => new Color(hex));
const [CALM, STIRRED, FILLED] = [0x10151a, 0x2fb8c8, 0xff6ac1].map((hex) => new Color(hex));

/**
 * Lays one of a toxin's maps over its floor. Add it to the scene's root, and call `update` each frame.
 *
 * - `field`: blue where unsafe, paler as the light grows; amber to white where safe.
 * - `floor`: dark for low and pale for high, in bands of 0.25 m; crimson inside walls.
 * - `mask`: pink under a displacer, and cyan where one has stirred.
 */
export class ToxinHelper extends Mesh<BufferGeometry, MeshBasicMaterial> {
  private shown = '';
  private grid: Grid | undefined;

  constructor(
    /** What it shows. */
    readonly toxin: Toxin,
    /** It may be changed at any time. */
    public view: ToxinView = 'field',
  ) {
    super(new BufferGeometry(), new MeshBasicMaterial({ ...OVERLAY_LOOK, opacity: 0.85, side: DoubleSide }));
    requireToxin(toxin);
    setTag(this.material, 'fog', false);
    undoExposure(this);
    this.frustumCulled = false;
    this.update();
  }

  /** Call it each frame, after the toxin's update. */
  update(): void {
    const { field } = this.toxin;
    const { grid } = field;
    if (grid !== this.grid) this.layOut(grid);
    const wanted = `${this.view} ${field.version}`;
    if (wanted === this.shown) return;
    if (!['field', 'floor', 'mask'].includes(this.view))
      throw new RangeError(`view must be "field", "floor" or "mask", not "${this.view}".`);
    this.shown = wanted;
    const { position, color } = this.geometry.attributes;
    const [tint, node] = [new Color(), new FieldNode()];
    grid.each(grid.patch(0, 0, grid.columns, grid.rows), (index, i, j) => {
      this.paint(field.read(index, node), tint);
      position.setXYZ(index, grid.x(i), node.floorMetres + LIFT_METRES, grid.z(j));
      color.setXYZ(index, tint.r, tint.g, tint.b);
    });
    position.needsUpdate = color.needsUpdate = true;
  }

  /** Frees the GPU's memory. */
  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }

  private layOut(grid: Grid): void {
    [this.grid, this.shown] = [grid, ''];
    this.geometry.dispose();
    const corners: number[] = [];
    grid.each(grid.patch(0, 0, grid.columns - 1, grid.rows - 1), (node) =>
      corners.push(node, node + grid.columns, node + 1, node + 1, node + grid.columns, node + grid.columns + 1),
    );
    this.geometry.setIndex(corners);
    for (const name of ['position', 'color'])
      this.geometry.setAttribute(name, new BufferAttribute(new Float32Array(grid.nodeCount * 3), 3));
  }

  private paint(node: FieldNode, tint: Color): void {
    if (this.view === 'field') {
      const share = node.lux / this.toxin.safeLux;
      if (node.isSafe) tint.lerpColors(SAFE, BRIGHT, Math.min(1, Math.log10(Math.max(1, share))));
      else tint.lerpColors(DARK, DIM, share * share);
    } else if (this.view === 'floor') {
      const { min, max } = this.toxin.bounds;
      const band = Math.round((node.floorMetres - min.y) * 4) / 4;
      if (node.solids & Solid.BURIED) tint.copy(BURIED);
      else tint.lerpColors(LOW, HIGH, Math.min(1, Math.max(0, band) / Math.min(3, max.y - min.y)) ** 2);
    } else {
      if (node.isMasked) tint.copy(FILLED);
      else tint.lerpColors(CALM, STIRRED, node.stir);
    }
  }
}
