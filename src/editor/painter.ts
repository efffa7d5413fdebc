import { MathUtils, type Mesh } from 'three';
import { EMPTY_LAYER } from '../level/paint.js';
import { type PaintChoice, plainChoice } from '../level/palette.js';
import type { Brush } from '../paint/brush.js';
import type { PickHit } from '../pick/picker.js';
import { isUnder } from '../scene/walk.js';
import { GroundStroke } from './ground-stroke.js';
import type { Workspace } from './workspace.js';

export const BRUSH_RADIUS_METRES = { min: 0.05, max: 50 };

/** The brush, the ground that it is on, and that ground's four materials. */
export class Painter {
  readonly brush = { layer: 1, radiusMetres: 1, strength: 1, falloff: 0.6, erase: false };
  /** The name of a material. */
  ground: string | undefined;
  private stroke: GroundStroke | undefined;
  private hasTouched = false;

  constructor(private readonly workspace: Workspace) {
    const { palette } = workspace.draft;
    const suitability = (ground: string): number => {
      const meshes = palette.meshesOf(ground);
      const hasColors = meshes.some(({ geometry }) => geometry.hasAttribute('color'));
      const maxVertices = meshes.reduce((max, { geometry }) => Math.max(max, geometry.attributes.position.count), 0);
      return (palette.choiceOf(ground) ? 2e9 : 0) + (hasColors ? 1e9 : 0) + maxVertices;
    };
    this.ground = palette.allGrounds().sort((a, b) => suitability(b) - suitability(a))[0];
  }

  /** Not those that have been deleted with a light. */
  get meshes(): readonly Mesh[] {
    const { palette, level } = this.workspace.draft;
    return palette.meshesOf(this.ground ?? '').filter((mesh) => isUnder(mesh, level.scene));
  }

  /** A ground that is not painted yet has its own material as its base. */
  get choice(): PaintChoice {
    const { ground = '' } = this;
    return this.workspace.draft.palette.choiceOf(ground) ?? plainChoice(ground);
  }

  get isPainting(): boolean {
    return this.stroke !== undefined;
  }

  resize(radiusMetres: number): void {
    this.brush.radiusMetres = MathUtils.clamp(radiusMetres, BRUSH_RADIUS_METRES.min, BRUSH_RADIUS_METRES.max);
    this.workspace.touch();
  }

  choose(changes: Partial<PaintChoice>): void {
    if (this.ground !== undefined) this.workspace.draft.palette.choose(this.ground, { ...this.choice, ...changes });
    this.workspace.touch();
  }

  setLayer(layer: number, name: string): void {
    const { layers, tiling } = this.choice;
    const count = Math.max(layers.length, layer + 1);
    this.choose({
      layers: Array.from({ length: count }, (_, i) => (i === layer ? name : (layers[i] ?? EMPTY_LAYER))),
      tiling: Array.from({ length: count }, (_, i) => tiling[i] ?? 1),
    });
    this.brush.layer = layer;
    this.workspace.commit(`Choose ${name}`);
  }

  /** Takes away a layer's material and its paint, as one step. The base cannot be emptied. */
  emptyLayer(layer: number): void {
    const { layers, tiling } = this.choice;
    if (layer === 0 || !layers[layer]) return;
    const stroke = this.strokeOf({ layer, erase: true });
    stroke.fill();
    const count = layers.findLastIndex((name, i) => name !== EMPTY_LAYER && i !== layer) + 1;
    this.choose({
      layers: layers.with(layer, EMPTY_LAYER).slice(0, count),
      tiling: tiling.with(layer, 1).slice(0, count),
    });
    this.workspace.commit(`Empty layer ${layer + 1}`, stroke);
  }

  isOnGround(hit: PickHit | null): boolean {
    return (
      hit !== null &&
      this.ground !== undefined &&
      this.workspace.draft.palette.groundOf(hit.object as Mesh) === this.ground
    );
  }

  /** On another painted ground it goes over to that one. */
  begin(hit: PickHit | null, flipsErase: boolean): void {
    const { palette } = this.workspace.draft;
    const ground = hit ? palette.groundOf(hit.object as Mesh) : undefined;
    if (ground !== undefined && palette.choiceOf(ground)) this.ground = ground;
    if (ground !== undefined && ground !== this.ground)
      this.workspace.say(
        `That is ${ground}, and the brush is on ${this.ground}. Choose it under "ground" to paint it.`,
      );
    if (hit?.instanceId !== undefined && ground === this.ground)
      this.workspace.say(`The instances of ${hit.object.name} share one paint. Export them as meshes to paint each.`);
    this.stroke = this.newStroke(flipsErase);
    this.drag(hit);
  }

  /** What stands on the ground does not stop a stroke, so give the hit on the ground behind it. */
  drag(hit: PickHit | null): void {
    if (hit && this.isOnGround(hit)) {
      this.stroke?.to(hit.point);
      this.hasTouched = true;
    } else this.stroke?.lift();
    this.workspace.touch();
  }

  end(label = 'Paint'): void {
    const { stroke, workspace, hasTouched } = this;
    [this.stroke, this.hasTouched] = [undefined, false];
    if (stroke && stroke.vertexCount > 0)
      workspace.draft.history.push({ label, undo: () => stroke.undo(), redo: () => stroke.redo() });
    else if (stroke && hasTouched)
      workspace.say('No vertex was under the brush. Make it larger, or give the mesh more vertices: V shows them.');
    workspace.touch();
  }

  cancel(): void {
    this.stroke?.undo();
    this.stroke = undefined;
    this.end();
  }

  fill(): void {
    this.stroke = this.newStroke(false);
    this.stroke?.fill();
    this.end('Fill');
  }

  private newStroke(flipsErase: boolean): GroundStroke | undefined {
    const { brush, workspace, ground = '' } = this;
    if (workspace.draft.palette.choiceOf(ground)?.layers[brush.layer])
      return this.strokeOf({ ...brush, erase: brush.erase !== flipsErase });
    workspace.say(`Choose a material for layer ${Math.max(brush.layer, 1) + 1} first.`);
    return undefined;
  }

  private strokeOf(brush: Brush): GroundStroke {
    return new GroundStroke(this.meshes, brush, this.workspace.draft.palette);
  }
}
