import { BoxGeometry, type BufferGeometry } from 'three';
import type { Kit, Triple } from '../../shared/art/kit.js';
import { Model } from '../../shared/art/model.js';
import { bar } from '../../shared/art/shapes.js';
import { stencil } from '../../shared/art/stencil.js';
import { addModel } from './painted.js';

/** Adds plain shapes to a kit in one colour. All colours share a draw call. */
export class Paint {
  constructor(
    private readonly kit: Kit,
    private readonly color: number,
  ) {}

  add(...shapes: BufferGeometry[]): this {
    addModel(this.kit, new Model().add({ color: this.color }, ...shapes));
    return this;
  }

  box(centre: Triple, size: Triple, turnRadians = 0): this {
    return this.add(new BoxGeometry(...size).rotateY(turnRadians).translate(...centre));
  }

  /** A box between two opposite corners. */
  slab([x0, y0, z0]: Triple, [x1, y1, z1]: Triple): this {
    return this.box(
      [(x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2],
      [Math.abs(x1 - x0), Math.abs(y1 - y0), Math.abs(z1 - z0)],
    );
  }

  rod(from: Triple, to: Triple, radius: number, sides = 6): this {
    return this.add(bar(from, to, radius, sides));
  }

  /** @param facesRadians Left from +Z. */
  letters(text: string, centre: Triple, heightMetres: number, facesRadians = 0): this {
    return this.add(
      stencil(text, heightMetres, 1.2)
        .rotateY(facesRadians)
        .translate(...centre),
    );
  }
}
