import { Group, type Material, Object3D, Scene } from 'three';
import { markPart, type PartMarker, placed, type Spot, shadowless } from '../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../shared/art/kit.js';
import { type Random, seededRandom } from '../../shared/random.js';
import type { Parts, PartType } from '../rules/parts.js';

const between = (a: Triple, b: Triple): Triple => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2];

export const asPart: PartMarker<Parts> = markPart;

/** One chamber while it is being built. */
export class Works {
  /** What blocks light. */
  readonly mass = new Kit();
  /** What is thin or overhead, and would only cut safe floor to ribbons if it did. */
  readonly trim = new Kit();
  readonly scene = new Scene();
  readonly random: Random;
  private readonly solids = Object.assign(new Group(), { name: 'Solids' });

  constructor(
    name: string,
    readonly width: number,
    readonly length: number,
    readonly height: number,
  ) {
    this.scene.name = name;
    this.random = seededRandom(name.length + length);
  }

  add<Node extends Object3D>(node: Node): Node {
    this.scene.add(node);
    return node;
  }

  part<Type extends PartType>(type: Type, name: string, place: Triple, settings: Parts[Type]): Object3D {
    return this.add(asPart(placed(new Object3D(), name, place), type, settings));
  }

  /** What cannot be walked through, between two opposite corners. */
  solid(from: Triple, to: Triple, settings: Parts['solid'] = {}, turnRadians = 0): void {
    const node = asPart(placed(new Object3D(), 'Solid', between(from, to)), 'solid', settings).rotateY(turnRadians);
    node.scale.fromArray(from.map((metres, k) => Math.abs(to[k] - metres) / 2));
    this.solids.add(node);
  }

  post([x, z]: Spot, radius: number, height: number, isSeeThrough = false, y = 0): void {
    this.solid([x - radius, y, z - radius], [x + radius, y + height, z + radius], {
      isRound: true,
      ...(isSeeThrough && { isSeeThrough }),
    });
  }

  block(material: Material, from: Triple, to: Triple): void {
    this.mass.slab(material, from, to);
    this.solid(from, to);
  }

  /** @param facesRadians Left from +Z, which is toward the entrance. */
  sign(
    text: string,
    place: Triple,
    widthMetres: number,
    style: Parts['sign']['style'] = 'company',
    facesRadians = 0,
  ): Object3D {
    return this.part('sign', 'Sign', place, { text, widthMetres, style }).rotateY(facesRadians);
  }

  hint(id: string, [x, z]: Spot, radiusMetres: number): void {
    this.part('hint', `Hint ${id}`, [x, 0, z], { id, radiusMetres });
  }

  finish(): Scene {
    this.scene.userData.gloam = {
      version: 1,
      safeLux: 10,
      exposure: 0.175,
      sky: { lux: 3, color: [0.5, 0.7, 1], groundColor: [0.3, 0.42, 0.4] },
    };
    const toxin = this.add(placed(new Object3D(), 'Toxin', [0, 2.9, -this.length / 2]));
    toxin.userData.gloam = { toxin: { size: [this.width + 0.5, 6, this.length + 0.5], height: 1.3 } };
    return this.scene.add(this.mass.build('Mass'), shadowless(this.trim.build('Trim')), this.solids);
  }
}
