import { Color, Group, type Material, MathUtils, Matrix4, Object3D, Scene, Vector3 } from 'three';
import { markPart, type PartMarker, placed, type Spot, shadowless } from '../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../shared/art/kit.js';
import { type Random, seededRandom } from '../../shared/random.js';
import type { Decal, Parts, PartType, Powered } from '../rules/parts.js';

export const SAFE_LUX = 10;
/** What every place gets, so that shapes read in the dark. */
const FILL_LUX = 1.4;
const TOXIN_HEIGHT_METRES = 1.3;

const between = (a: Triple, b: Triple): Triple => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2];

export const asPart: PartMarker<Parts> = markPart;

/** A place to build in, such as an upper storey or a side wing. */
export interface Frame {
  readonly at?: Triple;
  /** Left, seen from above: at 90, its −Z is the world's −X. */
  readonly turnDegrees?: number;
  /** Above its own floor. Lamps and pipes hang from it. */
  readonly ceilingMetres?: number;
}

/** One chamber while it is being built. */
export class Works {
  /** What blocks light, and reflects it. */
  readonly mass = new Kit();
  /** The same, where nobody can stand: a roof, or a sump. A review does not take it for floor. */
  readonly scenery = new Kit();
  /** What is thin or overhead, and would only cut safe floor to ribbons if it did. */
  readonly trim = new Kit();
  readonly scene = new Scene();
  readonly transform = new Matrix4();
  readonly random: Random;
  /** A review would take the tops of its belts, tanks or heaps for floor. It then skips the floor's markings too. */
  hasBulkyTrim = false;
  fillColor = 0xb4d0ff;
  /** Daylight, which comes in only at windows and open roofs. */
  sky: { readonly lux: number; readonly color: number } | undefined;
  /** A small budget costs little in each tick. A puzzle that turns on bounce needs finer cells and more. */
  bounce = { cell: 3, rayBudget: 300 };
  private readonly solids = Object.assign(new Group(), { name: 'Solids' });
  private toxins = 0;
  private checkpoints = 0;

  /** @param height Of the ceiling. */
  constructor(
    name: string,
    readonly width: number,
    length: number,
    public height: number,
  ) {
    this.scene.name = name;
    this.random = seededRandom(name.length + length);
  }

  /** Builds in a frame of its own. The ends of wires are always in world space. */
  within<Result>({ at = [0, 0, 0], turnDegrees = 0, ceilingMetres }: Frame, build: () => Result): Result {
    const [outer, height] = [this.transform.clone(), this.height];
    const use = (transform: Matrix4): void => {
      for (const each of [this, this.mass, this.scenery, this.trim]) each.transform.copy(transform);
    };
    use(
      new Matrix4()
        .makeRotationY(MathUtils.degToRad(turnDegrees))
        .setPosition(...at)
        .premultiply(outer),
    );
    this.height = ceilingMetres ?? height - at[1];
    const result = build();
    use(outer);
    this.height = height;
    return result;
  }

  toWorld(place: Triple): Triple {
    return new Vector3(...place).applyMatrix4(this.transform).toArray();
  }

  toLocal(place: Triple): Triple {
    return new Vector3(...place).applyMatrix4(this.transform.clone().invert()).toArray();
  }

  add<Node extends Object3D>(node: Node, parent: Object3D = this.scene): Node {
    node.applyMatrix4(this.transform);
    parent.add(node);
    return node;
  }

  part<Type extends PartType>(type: Type, name: string, place: Triple, settings: Parts[Type]): Object3D {
    return this.add(asPart(placed(new Object3D(), name, place), type, settings));
  }

  /** What cannot be walked through, between two opposite corners. */
  solid(from: Triple, to: Triple, settings: Parts['solid'] = {}, turnRadians = 0): Object3D {
    const node = asPart(placed(new Object3D(), 'Solid', between(from, to)), 'solid', settings).rotateY(turnRadians);
    node.scale.fromArray(from.map((metres, k) => Math.abs(to[k] - metres) / 2));
    return this.add(node, this.solids);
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

  /** Put it a centimetre off its wall. With no `facesRadians` it lies on the floor. */
  decal(kind: Decal, place: Triple, [widthMetres, heightMetres]: Spot, facesRadians?: number): Object3D {
    const node = this.part('decal', 'Decal', place, { kind, widthMetres, heightMetres });
    return facesRadians === undefined ? node.rotateX(-Math.PI / 2) : node.rotateY(facesRadians);
  }

  prompt(id: string, [x, z]: Spot, radiusMetres: number, power: Powered = {}): void {
    this.part('prompt', `Prompt ${id}`, [x, 0, z], { id, radiusMetres, ...power });
  }

  /** Put it under a lamp that cannot go out. Add them in the order that they are reached. */
  checkpoint([x, z]: Spot, radiusMetres: number, facesDegrees = 0, power: Powered = {}): void {
    const leg = ++this.checkpoints;
    this.part('checkpoint', `Checkpoint ${leg}`, [x, 0, z], { leg, radiusMetres, ...power }).rotateY(
      MathUtils.degToRad(facesDegrees),
    );
  }

  /**
   * Fog for one storey, between two corners in world space: from its floor to its ceiling, and a little into its walls. It lies on
   * the lowest floor in each column, so a gallery needs its own. Keep that to the gallery's edges: past them it hangs in the air.
   */
  toxin(from: Triple, to: Triple): void {
    const node = placed(new Object3D(), `Toxin ${++this.toxins}`, between(from, to));
    node.position.y -= 0.1;
    node.userData.gloam = {
      toxin: { size: from.map((metres, k) => Math.abs(to[k] - metres)), height: TOXIN_HEIGHT_METRES },
    };
    this.scene.add(node);
  }

  finish(): Scene {
    const { sky } = this;
    const linear = (color: number): number[] => new Color(color).toArray();
    this.scene.userData.gloam = {
      version: 1,
      safeLux: SAFE_LUX,
      exposure: 0.175,
      ambient: { lux: FILL_LUX, color: linear(this.fillColor) },
      ...(sky && { sky: { lux: sky.lux, color: linear(sky.color) } }),
      bounce: this.bounce,
    };
    const [scenery, trim] = [this.scenery.build('Scenery'), shadowless(this.trim.build('Trim'))];
    scenery.userData.gloam = { floor: false };
    if (this.hasBulkyTrim) trim.userData.gloam.floor = false;
    return this.scene.add(this.mass.build('Mass'), scenery, trim, this.solids);
  }
}
