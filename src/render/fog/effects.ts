import type { Object3D, Vector2 } from 'three';
import type { Offscreen } from '../../gpu/offscreen.js';
import { requireToxin, type Toxin } from '../../toxin/toxin.js';
import type { DepthDrawer } from '../depth-drawer.js';
import type { View } from '../plan/view.js';
import type { Tier } from '../quality.js';
import type { FrameValues } from '../takeover/uniforms.js';
import { FieldTextures } from './field-textures.js';
import { Fog, type FogOptions } from './fog.js';
import { FogBuffer } from './fog-buffer.js';
import { Motes, type MotesOptions } from './motes.js';

/** The fogs and motes of one `Lighting`, and the fields that they share. */
export class ToxinEffects {
  /** Whether the last update marched any fog. */
  hasFog = false;
  /** What the last update left to be drawn with the scene. */
  drawn: Object3D[] = [];

  private readonly effects = new Set<Fog | Motes>();
  private readonly fields = new Map<Toxin, FieldTextures>();
  private buffer: FogBuffer | undefined;

  constructor(
    private readonly offscreen: Offscreen,
    private readonly drawer: DepthDrawer,
    private readonly view: View,
    private readonly values: FrameValues,
  ) {}

  addFog(toxin: Toxin, options: FogOptions): Fog {
    this.buffer ??= new FogBuffer(this.offscreen, this.drawer, this.view);
    const { uniforms } = this.buffer;
    return this.add(toxin, (field, remove) => new Fog(field, uniforms, options, remove));
  }

  addMotes(toxin: Toxin, options: MotesOptions): Motes {
    return this.add(toxin, (field, remove) => new Motes(field, options, remove));
  }

  /** Those whose toxins are still there. */
  current(): Iterable<Fog | Motes> {
    for (const effect of this.effects) if (effect.toxin.isDisposed) effect.dispose();
    return this.effects;
  }

  /** @param picture The size in pixels of what the scene will be drawn to. */
  draw(shown: readonly (Fog | Motes)[], scene: Object3D, picture: Vector2, tier: Tier): void {
    const { view, values, buffer } = this;
    for (const { toxin } of shown) this.fields.get(toxin)?.update(this.offscreen);
    const fogs = shown.filter((effect) => effect instanceof Fog);
    const motes = shown.filter((effect) => effect instanceof Motes);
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
    for (const effect of this.effects) effect.dispose();
    this.buffer?.dispose();
  }

  private add<Effect extends Fog | Motes>(
    toxin: Toxin,
    create: (field: FieldTextures, remove: () => void) => Effect,
  ): Effect {
    const field = this.fields.get(toxin) ?? new FieldTextures(requireToxin(toxin));
    const effect: Effect = create(field, () => {
      if (!this.effects.delete(effect) || [...this.effects].some((other) => other.toxin === toxin)) return;
      field.dispose();
      this.fields.delete(toxin);
    });
    this.fields.set(toxin, field);
    this.effects.add(effect);
    return effect;
  }
}
