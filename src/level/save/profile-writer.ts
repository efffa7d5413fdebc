import { luminaireOf } from '../../light/ies-file.js';
import { getOrInsert } from '../collections.js';
import type { Item } from '../gltf-references.js';
import { isSame, setExtension } from '../json.js';
import type { ProfileDescription } from '../lights.js';
import type { Draft } from './draft.js';
import type { Origins } from './origins.js';

export const IES_MIME_TYPE = 'application/x-ies-lm-63';

/** Writes nodes' `EXT_lights_ies`. Each profile is in the file once, and one that it had already stays as it was. */
export class ProfileWriter {
  /** By the profile's text. */
  private readonly indices = new Map<string, number>();

  constructor(
    private readonly draft: Draft,
    origins: Origins,
  ) {
    for (const { index, was } of origins.nodes.values()) {
      const reference = draft.original.nodes?.[index].extensions?.EXT_lights_ies;
      if (was.profile && reference) this.indices.set(was.profile.text, reference.light);
    }
  }

  write(node: Item<'nodes'>, was: ProfileDescription | undefined, now: ProfileDescription | undefined): void {
    if (isSame(was, now)) return;
    const { text = '', ...output } = now ?? {};
    const reference = now && { ...node.extensions?.EXT_lights_ies, light: this.indexOf(text), ...output };
    setExtension(node, 'EXT_lights_ies', reference);
  }

  private indexOf(text: string): number {
    const { draft } = this;
    return getOrInsert(this.indices, text, () =>
      draft.add('EXT_lights_ies', {
        name: luminaireOf(text) || undefined,
        mimeType: IES_MIME_TYPE,
        bufferView: draft.add('bufferViews', draft.viewOf(new TextEncoder().encode(text))),
      }),
    );
  }
}
