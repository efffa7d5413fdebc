import type { Box3, Mesh, Object3D } from 'three';
import type { Work } from '../scene/work.js';
import type { Covering } from './finishes.js';
import { rebuild, refinish, retraceFar } from './rebuilder.js';
import type { SolverParts } from './solver-parts.js';

/** Past this many changed places, the next joins the nearest. */
const MAX_BOXES = 64;
/** What changes farther than this outside the bounds is not followed. */
const MARGIN_METRES = 20;

/** The changes to the scene's surfaces that are waiting to be followed. */
export class SurfaceChanges {
  private readonly boxes: Box3[] = [];
  private readonly farBoxes: Box3[] = [];
  private readonly coverings = new Set<Covering>();
  private readonly stirred = new Set<Mesh>();
  private readonly region: Box3;

  constructor(private readonly parts: SolverParts) {
    this.region = parts.field.bounds.clone().expandByScalar(MARGIN_METRES);
  }

  get hasWaiting(): boolean {
    return this.boxes.length + this.coverings.size > 0;
  }

  get hasWaitingFar(): boolean {
    return this.farBoxes.length > 0;
  }

  /** A `SurfaceListener`. */
  readonly note = (mesh: Mesh, box: Box3 | undefined): void => {
    this.stirred.add(mesh);
    if (box?.intersectsBox(this.region)) this.join(this.boxes, box.clone().intersect(this.region).expandByScalar(0.03));
  };

  /** Takes in what has happened to materials and glows. Returns whether any has faded. */
  look(root: Object3D): boolean {
    const { finishes, glows, zones, lampLight } = this.parts;
    let hasFaded = false;
    const noteCovering = (covering: Covering): void => void this.coverings.add(covering);
    finishes.refresh((finish) => {
      for (const { zone } of finish.patches) lampLight.changed.add(zones.get(zone));
      for (const mesh of glows.follow(finish)) this.coverings.add(finishes.coveringOf(mesh));
      hasFaded ||= finish.hasFaded;
    }, noteCovering);
    for (const mesh of this.stirred) {
      const covering = finishes.coveringOf(mesh);
      if (covering.glowing.length > 0 || glows.has(mesh)) noteCovering(covering);
    }
    this.stirred.clear();
    glows.check(root);
    return hasFaded;
  }

  /** Works through what is waiting now, so that neither kind starves the other. */
  *follow(): Work<void> {
    const { parts, coverings, boxes } = this;
    for (const covering of [...coverings]) {
      coverings.delete(covering);
      yield* refinish(parts, covering);
    }
    const box = boxes.shift();
    if (box) {
      yield* rebuild(parts, box);
      this.join(this.farBoxes, box);
    }
    if (!this.hasWaiting) parts.finishes.forgetUnused();
  }

  followFar(): Work<void> {
    return retraceFar(this.parts, this.farBoxes.shift() as Box3);
  }

  private join(boxes: Box3[], box: Box3): void {
    const wider = box.clone().expandByScalar(this.parts.field.cellMetres / 2);
    const metresTo = (other: Box3): number => other.distanceToPoint(box.min);
    const near =
      boxes.find((other) => other.intersectsBox(wider)) ??
      (boxes.length < MAX_BOXES ? undefined : boxes.reduce((a, b) => (metresTo(b) < metresTo(a) ? b : a)));
    if (near) near.union(box);
    else boxes.push(box);
  }
}
