import type { Object3D, Vector2 } from 'three';
import type { Offscreen } from '../../gpu/offscreen.js';
import { requireToxin, type Toxin } from '../../toxin/toxin.js';
import type { View } from '../plan/view.js';
import type { Tier } from '../quality.js';
import type { DepthDrawer } from '../shadows/depth-drawer.js';
import type { FrameValues } from '../takeover/uniforms.js';
import { FieldTextures } from './field-textures.js';
import { Fog, type FogOptions } from './fog.js';
import { FogBuffer } from './fog-buffer.js';
import { FogPass } from './fog-pass.js';
import { Motes, type MotesOptions } from './motes.js';
import { MotesPass } from './motes-pass.js';

/** The fogs and motes of one `Lighting`, and the fields that they share. */
export class ToxinEffects {
  /** Whether the last update marched any fog. */
  hasFog = false;
  /** What the last update left to be drawn with the scene. */
  drawn: Object3D[] = [];

  private readonly passes = new Map<Fog | Motes, FogPass | MotesPass>();
  private readonly fields = new Map<Toxin, FieldTextures>();
  private buffer: FogBuffer | undefined;

  constructor(
    private readonly offscreen: Offscreen,
    private readonly drawer: DepthDrawer,
    private readonly view: View,
    private readonly values: FrameValues,
  ) {}

  addFog(toxin: Toxin, options: FogOptions): Fog {
    const fog: Fog = new Fog(requireToxin(toxin), options, () => this.remove(fog));
    this.buffer ??= new FogBuffer(this.offscreen, this.drawer, this.view);
    this.passes.set(fog, new FogPass(fog, this.fieldOf(toxin), this.buffer.uniforms));
    return fog;
  }

  addMotes(toxin: Toxin, options: MotesOptions): Motes {
    const motes: Motes = new Motes(requireToxin(toxin), options, () => this.remove(motes));
    this.passes.set(motes, new MotesPass(motes, this.fieldOf(toxin)));
    return motes;
  }

  /** Those whose toxins are still there. */
  current(): Iterable<Fog | Motes> {
    for (const effect of this.passes.keys()) if (effect.toxin.isDisposed) effect.dispose();
    return this.passes.keys();
  }

  /** @param picture The size in pixels of what the scene will be drawn to. */
  draw(shown: readonly (Fog | Motes)[], scene: Object3D, picture: Vector2, tier: Tier): void {
    const { view, values, buffer } = this;
    for (const { toxin } of shown) this.fields.get(toxin)?.update(this.offscreen);
    const passes = shown.map((effect) => this.passes.get(effect));
    const fogs = passes.filter((pass) => pass instanceof FogPass);
    const motes = passes.filter((pass) => pass instanceof MotesPass);
    for (const each of motes) each.prepare(view, picture.y);
    this.drawn = motes.map(({ points }) => points);
    this.hasFog = fogs.length > 0;
    if (!this.hasFog || buffer === undefined) return;
    buffer.resize(picture, tier);
    values.gloamFogSize.copy(buffer.size);
    values.gloamFog = buffer.texture;
    buffer.march(fogs, scene, tier);
    this.drawn.push(buffer.backdrop);
  }

  /** After the GPU has lost its memory. */
  forgetGpu(): void {
    for (const field of this.fields.values()) field.dispose();
  }

  dispose(): void {
    for (const effect of this.passes.keys()) effect.dispose();
    this.buffer?.dispose();
  }

  private fieldOf(toxin: Toxin): FieldTextures {
    const field = this.fields.get(toxin) ?? new FieldTextures(toxin);
    this.fields.set(toxin, field);
    return field;
  }

  private remove(effect: Fog | Motes): void {
    this.passes.get(effect)?.dispose();
    this.passes.delete(effect);
    if ([...this.passes.keys()].some(({ toxin }) => toxin === effect.toxin)) return;
    this.fields.get(effect.toxin)?.dispose();
    this.fields.delete(effect.toxin);
  }
}
