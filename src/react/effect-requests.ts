import { createContext } from 'react';
import type { Object3D } from 'three';
import type { Gloam } from '../runtime/gloam.js';
import type { AnyLighting } from '../runtime/renderer-port.js';
import type { Toxin } from '../toxin/toxin.js';

/** Whose fog or motes are meant: one toxin's, those of the toxins that a level declares, or with undefined every one's. */
export type Scope = Toxin | Object3D | undefined;

export const ScopeContext = createContext<Scope>(undefined);

export interface EffectRequest {
  readonly kind: 'fog' | 'motes';
  readonly scope: Scope;
  readonly options: object;
  readonly visible: boolean;
}

/** What the mounted `<Fog>`s and `<Motes>` ask for. Each toxin gets the nearest around it, so their order plays no part. */
export class EffectRequests {
  readonly all = new Set<EffectRequest>();
  /** Toxins whose components a Suspense fallback is hiding. */
  readonly hidden = new WeakSet<Toxin>();
  private readonly applied = new WeakMap<Toxin, (EffectRequest | boolean | undefined)[]>();

  applyTo(gloam: Gloam<AnyLighting | undefined>): void {
    for (const toxin of gloam.toxins) {
      const node = gloam.nodeOf(toxin);
      const [fog, motes] = [this.nearest('fog', toxin, node), this.nearest('motes', toxin, node)];
      const isShown = !this.hidden.has(toxin);
      const [wanted, last] = [[fog, motes, isShown], this.applied.get(toxin) ?? [undefined, undefined, true]];
      // A toxin that was added by hand keeps what it was given, until a component speaks for it.
      if (wanted.every((each, i) => each === last[i])) continue;
      this.applied.set(toxin, wanted);
      gloam.setEffects(toxin, { fog: fog?.options, motes: motes?.options });
      for (const [effect, request] of [
        [gloam.fogOf(toxin), fog],
        [gloam.motesOf(toxin), motes],
      ] as const)
        if (effect) effect.visible = isShown && (request?.visible ?? true);
    }
  }

  /** @param node The one that declares the toxin, if any does. */
  private nearest(kind: EffectRequest['kind'], toxin: Toxin, node: Object3D | undefined): EffectRequest | undefined {
    const scopes: Scope[] = [toxin];
    node?.traverseAncestors((ancestor) => scopes.push(ancestor));
    const requests = [...this.all].filter((request) => request.kind === kind);
    for (const scope of [...scopes, undefined]) {
      const request = requests.findLast((each) => each.scope === scope);
      if (request) return request;
    }
    return undefined;
  }
}
