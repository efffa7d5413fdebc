import type { Object3D } from 'three';
import { changesBetween, isSame } from '../options/same.js';
import type { Toxin, ToxinOptions } from '../toxin/toxin.js';
import type { AnyLighting, ToxinEffect, ToxinEffects } from './renderer-port.js';

const ADDERS = { fog: 'addFog', motes: 'addMotes' } as const;

/** A toxin of a `Gloam`'s, with its fog and motes. */
export class OwnedToxin {
  readonly effects: { fog?: ToxinEffect; motes?: ToxinEffect } = {};
  /** The options that it was added with, if no node declares it. */
  own: Partial<ToxinOptions> = {};
  /** Its own, which come before those of the `Gloam`. */
  private ownEffects: ToxinEffects = {};
  /** Whether its next update jumps to the steady state. */
  settles = true;
  private readonly drawn: Record<string, unknown> = {};

  /**
   * @param followed The options that it was made with.
   * @param node The one that declares it, if any does.
   */
  constructor(
    readonly toxin: Toxin,
    private followed: Partial<ToxinOptions>,
    readonly node?: Object3D,
  ) {}

  /** Passes on only what has changed, so that what the user has set on the toxin stays. */
  follow(options: Partial<ToxinOptions>): void {
    if (isSame(options, this.followed)) return;
    this.toxin.set(changesBetween(this.followed, options));
    this.followed = options;
  }

  /** Adds, changes or removes its fog and motes, where what is wanted has changed. */
  draw(lighting: AnyLighting, defaults: ToxinEffects, ownEffects = this.ownEffects): void {
    for (const kind of ['fog', 'motes'] as const) {
      const wanted = ownEffects[kind] ?? defaults[kind] ?? kind === 'fog';
      if (isSame(wanted, this.drawn[kind])) continue;
      const [effect, options] = [this.effects[kind], wanted === true ? {} : wanted];
      if (!options) {
        effect?.dispose();
        delete this.effects[kind];
      } else if (effect) effect.reset(options);
      else this.effects[kind] = lighting[ADDERS[kind]](this.toxin, options);
      this.drawn[kind] = wanted;
    }
    this.ownEffects = ownEffects;
  }

  settle(): void {
    this.toxin.settleField();
    this.settles = false;
  }

  update(seconds: number): void {
    if (this.settles) this.settle();
    this.toxin.update(seconds);
  }

  dispose(): void {
    for (const part of [...Object.values(this.effects), this.toxin]) part.dispose();
  }
}
