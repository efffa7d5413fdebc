import { CylinderGeometry, type Group } from 'three';
import { markPart, shadowless } from '../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../shared/art/kit.js';
import type { Planting, Species } from '../rules/parts.js';
import { surface } from './materials.js';

const USUAL_METRES: Readonly<Record<Species, number>> = {
  pine: 6,
  cedar: 9,
  maple: 5,
  cherry: 5,
  willow: 6,
  bamboo: 6.5,
  burnt: 4.5,
  shrub: 1.1,
  fern: 0.7,
  reeds: 1.7,
  lotus: 0.5,
};
const WALKED_THROUGH: readonly Species[] = ['shrub', 'fern', 'reeds', 'lotus'];
const BARK = surface('Bark', 0x54402f);
const POST = { radiusMetres: 0.09, heightMetres: 0.9 };

/** A realm's plants. The level holds only their places, and a post inside each trunk to bar the way. */
export class Flora {
  private readonly plants: Partial<Record<Species, Planting[]>> = {};
  private readonly posts = new Kit();

  plant(species: Species, [x, y, z]: Triple, heightMetres = USUAL_METRES[species]): this {
    const rounded = (metres: number): number => Math.round(10 * metres) / 10;
    // A lotus floats, so its height must be exact.
    const planting = [rounded(x), Math.round(100 * y) / 100, rounded(z), rounded(heightMetres)] as const;
    this.plants[species] ??= [];
    this.plants[species].push(planting);
    if (WALKED_THROUGH.includes(species)) return this;
    const post = new CylinderGeometry(0, POST.radiusMetres, 2 * POST.heightMetres, 3, 1, true);
    this.posts.add(BARK, post.translate(planting[0], y + POST.heightMetres - 0.2, planting[2]));
    return this;
  }

  build(): Group {
    return shadowless(markPart(this.posts.build('Flora'), 'flora', { plants: this.plants }));
  }
}
