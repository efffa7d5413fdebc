import type { Object3D } from 'three';
import { requireToxin, type Toxin } from '../../toxin/toxin.js';
import type { Shaders } from '../backend.js';
import type { DrawnView } from '../drawn-view.js';
import type { Tier } from '../quality.js';
import type { DepthDrawer } from '../shadows/depth-drawer.js';
import { HazeAir } from './air.js';
import { FieldTextures } from './field-textures.js';
import { Fog, type FogOptions } from './fog.js';
import { FogBuffer } from './fog-buffer.js';
import { FogPass } from './fog-pass.js';
import { FogTargets } from './fog-targets.js';
import { Haze, type HazeOptions } from './haze.js';
import { Motes, type MotesOptions } from './motes.js';
import { MotesPass } from './motes-pass.js';

/** A mirror's targets are freed when it has not been drawn for this many frames. */
const MAX_IDLE_FRAMES = 300;

export type Effect = Fog | Haze | Motes;

/** The fogs, hazes and motes of one `Lighting`, and the fields that they share. */
export class AirEffects {
  /** Whether their shaders are to look up bounced light. */
  needBounce = false;
  private readonly passes = new Map<Fog | Motes, FogPass | MotesPass>();
  private readonly hazes = new Map<Haze, HazeAir>();
  private readonly fields = new Map<Toxin, FieldTextures>();
  /** Mirrors of one size take turns with the same targets, unless one is drawn within the other. */
  private readonly targets = new Map<string, FogTargets>();
  private buffer: FogBuffer | undefined;
  private frame = 0;

  constructor(
    private readonly drawer: DepthDrawer,
    private readonly shaders: Shaders,
  ) {}

  addFog(toxin: Toxin, options: FogOptions): Fog {
    const fog: Fog = new Fog(requireToxin(toxin), options, () => this.remove(fog));
    this.buffer ??= new FogBuffer(this.drawer, this.shaders);
    this.passes.set(fog, new FogPass(fog, this.fieldOf(toxin), this.buffer.uniforms, this.shaders));
    return fog;
  }

  addHaze(options: HazeOptions, sceneSafeLux: number): Haze {
    const haze: Haze = new Haze(options, sceneSafeLux, () => void this.hazes.delete(haze));
    this.buffer ??= new FogBuffer(this.drawer, this.shaders);
    this.hazes.set(haze, new HazeAir(haze));
    return haze;
  }

  addMotes(toxin: Toxin, options: MotesOptions): Motes {
    const motes: Motes = new Motes(requireToxin(toxin), options, () => this.remove(motes));
    this.passes.set(motes, new MotesPass(motes, this.fieldOf(toxin), this.shaders));
    return motes;
  }

  /** Those whose toxins are still there. */
  current(): Effect[] {
    for (const effect of this.passes.keys()) if (effect.toxin.isDisposed) effect.dispose();
    for (const [toxin, { field }] of this.fields) if (field !== toxin.field) this.renew(toxin);
    for (const effect of this.passes.keys()) effect.followToxin();
    return [...this.passes.keys(), ...this.hazes.keys()];
  }

  /** @param nesting 0 for the update's view, 1 for another, 2 for one that is drawn within that, and so on. */
  draw(shown: readonly Effect[], scene: Object3D, tier: Tier, drawn: DrawnView, nesting: number): void {
    const { buffer } = this;
    const { values, picture } = drawn;
    if (nesting === 0) this.startFrame();
    const { view } = drawn.planned;
    const ofToxins = shown.filter((effect) => 'toxin' in effect);
    const hazes = shown
      .flatMap((effect) => this.hazes.get(effect as Haze)?.airIn(view) ?? [])
      .filter(({ box }) => !box.isEmpty());
    for (const { toxin } of ofToxins) this.fields.get(toxin)?.update(this.drawer.offscreen, view);
    const passes = ofToxins.map((effect) => this.passes.get(effect));
    const fogs = passes.filter((pass) => pass instanceof FogPass);
    drawn.overlays = passes.filter((pass) => pass instanceof MotesPass).map(({ object }) => object);
    this.aimMotes(drawn);
    drawn.hasFog = fogs.length + hazes.length > 0;
    if (!drawn.hasFog || buffer === undefined) return;
    const key = nesting === 0 ? 'main' : [nesting, ...picture].join();
    const targets = Object.assign(this.targets.get(key) ?? new FogTargets(), { lastFrame: this.frame });
    this.targets.set(key, targets);
    targets.resize(picture, tier);
    values.gloamFogSize.copy(targets.size);
    values.gloamFog = targets.fog.texture;
    if (this.needBounce) buffer.addBounce([...this.passes.values()].filter((pass) => pass instanceof FogPass));
    buffer.march(fogs, hazes, scene, tier, view, targets);
    drawn.overlays = [...drawn.overlays, buffer.backdrop];
  }

  /** Every view draws the same motes, each in its own frame's space. */
  aimMotes({ planned, picture }: DrawnView): void {
    for (const pass of this.passes.values()) if (pass instanceof MotesPass) pass.prepare(planned.view, picture.y);
  }

  /** After the GPU has lost its memory. */
  forgetGpu(): void {
    for (const field of this.fields.values()) field.dispose();
  }

  dispose(): void {
    for (const effect of this.passes.keys()) effect.dispose();
    for (const targets of this.targets.values()) targets.dispose();
    this.buffer?.dispose();
  }

  private startFrame(): void {
    this.frame++;
    for (const [key, targets] of this.targets) {
      if (key === 'main' || this.frame - targets.lastFrame <= MAX_IDLE_FRAMES) continue;
      targets.dispose();
      this.targets.delete(key);
    }
  }

  private renew(toxin: Toxin): void {
    this.fields.get(toxin)?.dispose();
    const field = new FieldTextures(toxin, this.shaders);
    this.fields.set(toxin, field);
    for (const [effect, pass] of this.passes) if (effect.toxin === toxin) pass.useField(field);
  }

  private fieldOf(toxin: Toxin): FieldTextures {
    const field = this.fields.get(toxin) ?? new FieldTextures(toxin, this.shaders);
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
