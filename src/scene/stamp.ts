import type { Texture } from 'three';
import { type Attribute, versionOf } from './attributes.js';
import { texelsOf } from './texels.js';

/** Notices when any of a list of values changes. Note them all, in the same order each time, then call `finish`. */
export class Stamp {
  private readonly values: unknown[] = [];
  private length = 0;
  private differs = false;

  note(value: unknown): this {
    if (this.length === this.values.length || !Object.is(this.values[this.length], value)) {
      this.values[this.length] = value;
      this.differs = true;
    }
    this.length++;
    return this;
  }

  noteAttribute(attribute: Attribute | null | undefined): this {
    return attribute ? this.note(attribute).note(versionOf(attribute)) : this.note(undefined);
  }

  /** Its image, and all that decides where on a mesh each texel lies. */
  noteTexture(texture: Texture | null | undefined): this {
    if (!texture) return this.note(undefined);
    if (texture.matrixAutoUpdate) texture.updateMatrix();
    this.note(texture).note(texture.version).note(texelsOf(texture)).note(texture.channel).note(texture.flipY);
    this.note(texture.wrapS).note(texture.wrapT).note(texture.magFilter).note(texture.colorSpace);
    for (const element of texture.matrix.elements) this.note(element);
    return this;
  }

  /** Returns whether anything differs from the last time. */
  finish(): boolean {
    const differs = this.differs || this.length !== this.values.length;
    if (differs) this.values.length = this.length;
    this.length = 0;
    this.differs = false;
    return differs;
  }
}
