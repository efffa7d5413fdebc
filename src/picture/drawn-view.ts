import type { Object3D, Texture } from 'three';
import { Vector2 } from 'three';
import type { Backend } from './backend.js';
import type { FrameValues } from './frame-values.js';
import { TableTexture } from './lights/table-texture.js';
import type { BounceTable } from './plan/bounce-table.js';
import type { ViewLights } from './plan/view-lights.js';

/** One camera's view on the GPU: the update's own, or that of a mirror while it is drawn. */
export class DrawnView {
  readonly values: FrameValues;
  /** The size in pixels of what the scene is drawn to. */
  readonly picture = new Vector2();
  /** Whether fog was marched for it. */
  hasFog = false;
  /** Drawn with the scene. They are among its children only meanwhile, so nothing else meets them. */
  overlays: readonly Object3D[] = [];
  private readonly table: TableTexture;

  constructor(
    backend: Backend,
    readonly planned: ViewLights,
  ) {
    this.values = backend.createValues();
    this.table = new TableTexture(backend.offscreen);
  }

  sendLights(): void {
    const { values } = this;
    const { view, lights, clusters } = this.planned;
    values.camera = view.camera;
    values.gloamHasLights = true;
    values.gloamLights = this.table.update(lights, clusters);
    values.gloamListsAt = lights.length / 4;
    values.gloamSlicesPerOctave = clusters.slicesPerOctave;
    values.gloamOrigin.copy(view.origin);
    values.gloamToClip.copy(view.frameToClip);
    values.gloamDepthPlane.set(view.forward.x, view.forward.y, view.forward.z, -view.nearMetres);
  }

  sendBounce(table: BounceTable | undefined, texture: Texture): void {
    const { values } = this;
    values.gloamHasBounce = table !== undefined;
    values.gloamBounceTable = texture;
    if (table === undefined) return;
    const { field, starts } = table;
    const { origin } = this.planned.view;
    const { x, y, z } = field.origin;
    values.gloamBounceStarts.set(starts.bricks, starts.cells, starts.planes, starts.corners);
    values.gloamBounceBricks.copy(field.brickCounts);
    values.gloamBounceGrid.set(x - origin.x, y - origin.y, z - origin.z, 1 / field.cellMetres);
    values.gloamBounceMin.subVectors(field.bounds.min, origin);
    values.gloamBounceMax.subVectors(field.bounds.max, origin);
  }

  dispose(): void {
    this.table.dispose();
  }
}
