import { Sun, type SunLook } from 'gloam';
import {
  type BufferGeometry,
  type Material,
  Mesh,
  MeshStandardMaterial,
  Object3D,
  PlaneGeometry,
  Scene,
  type Triangle,
  type Vector2,
  Vector3,
} from 'three';
import { placed, type Spot, shadowless } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import { pairs } from '../../../shared/art/shapes.js';
import { type Random, seededRandom } from '../../../shared/random.js';
import type { Decking, Parts, Species } from '../../rules/parts.js';
import type { RealmName } from '../../rules/progress.js';
import { Flora } from '../flora.js';
import { asPart } from '../lights.js';
import type { Finish } from '../props/finishes.js';
import { type Pose, Prop } from '../props/prop.js';
import { welded } from '../props/weld.js';
import { water } from '../water.js';
import { Cliffs, type Gap } from './cliffs.js';
import { groundGeometries, type Painter } from './ground-mesh.js';
import { metresTo, Outline, pointsOf } from './outline.js';
import { Plan } from './plan.js';

/** On the ground, or at a height of its own. */
export type Place = Spot | Triple;

/** Where things may be scattered: `on` the walked or the outer ground, or either. `where` narrows that further. */
export interface Ground {
  readonly on?: 'walked' | 'outer';
  readonly where?: (x: number, z: number, y: number) => boolean;
}

interface Daylight {
  /** The level is saved in `Troubled`. */
  readonly presets: Readonly<Record<'Troubled' | 'Mastered', SunLook> & Record<string, SunLook>>;
  readonly safeLux: number;
  readonly sundial?: Parts['sundial'];
}

const HIDDEN = new MeshStandardMaterial({ name: 'Collider' });

/** One realm while it is being built. Lay its terraces first, then its crossings and buildings, and scatter last. */
export class Landscape extends Plan {
  readonly scene = new Scene();
  readonly random: Random;
  /** For cliffs and boulders. */
  readonly rock: Finish;
  readonly glades: Outline[] = [];
  private readonly built = new Prop();
  private readonly flora = new Flora();
  private readonly decks: BufferGeometry[] = [];
  private readonly taken: { readonly line: Vector2[]; readonly metres: number; readonly gap?: Gap }[] = [];

  /** @param rock Its colour is shaded by the vertices'. */
  constructor(
    readonly realm: RealmName,
    rock: Material,
  ) {
    super();
    this.scene.name = realm[0].toUpperCase() + realm.slice(1);
    this.random = seededRandom(realm.charCodeAt(0));
    this.rock = { material: Object.assign(rock, { vertexColors: true }), color: 0xffffff };
  }

  at(place: Place): Triple {
    return place.length === 3 ? place : [place[0], this.heightAt(...place), place[1]];
  }

  /** @param clearMetres Nothing is scattered within this of it. */
  put(prop: Prop, place: Place, pose: Pose = {}, clearMetres = 0): void {
    const [x, y, z] = this.at(place);
    this.built.include(prop, [x, y, z], pose);
    if (clearMetres > 0) this.keepClear([x, z], clearMetres);
  }

  /** Sets something that runs along X, such as a wall, on each leg of a line. Its front is on the right of one who walks the line. */
  putAlong(line: readonly number[], make: (lengthMetres: number) => Prop): void {
    const points = pointsOf(line);
    for (const [i, to] of points.slice(1).entries()) {
      const [run, { x, y: z }] = [to.clone().sub(points[i]), to.clone().lerp(points[i], 0.5)];
      this.put(make(run.length()), [x, z], { turn: -Math.atan2(run.y, run.x) });
    }
    this.keepClear(line, 0.5);
  }

  /** Water, or lava. Run its outline well in under its banks. */
  flood(name: string, level: number, outline: readonly number[], settings?: Partial<Parts['water']>): void {
    this.waters.push({ outline: new Outline(pointsOf(outline)), level });
    this.scene.add(water(name, pairs(outline), level, settings));
  }

  plant(species: Species, place: Place, heightMetres?: number): void {
    this.flora.plant(species, this.at(place), heightMetres);
  }

  part<Type extends keyof Parts>(type: Type, name: string, place: Place, settings: Parts[Type]): Object3D {
    const node = asPart(placed(new Object3D(), name, this.at(place)), type, settings);
    this.scene.add(node);
    return node;
  }

  /** A hidden floor, for what is built to be walked on. */
  deck(shape: BufferGeometry, footing: Decking): void {
    this.decks.push(shape);
    this.addCollider(`Deck ${this.decks.length}`, [shape], { footing });
  }

  /** Nothing is scattered within so many metres of a spot, or of a line. With a `gap`, the cliffs keep off it too. */
  keepClear(line: readonly number[], metres: number, gap?: Gap): void {
    const points = pointsOf(line);
    this.taken.push({
      line: points.length > 1 ? points : [points[0], points[0].clone().addScalar(0.01)],
      metres,
      gap,
    });
  }

  /** Whether nothing within so many metres is to be kept clear. */
  isFree(x: number, z: number, metres: number): boolean {
    return this.taken.every((each) => metresTo(each.line, x, z) >= each.metres + metres);
  }

  /**
   * Up to `count` free spots in a polygon, each with level ground for `metres` round it, which it then takes. They are off the paths
   * and out of the glades.
   */
  scatter(area: readonly number[], count: number, metres: number, { on, where }: Ground = {}): Spot[] {
    const outline = new Outline(pointsOf(area));
    const { min, max } = outline.bounds;
    const spots: Spot[] = [];
    for (let tries = 0; spots.length < count && tries < 60 * count; tries++) {
      const [x, z] = [this.random(min.x, max.x), this.random(min.y, max.y)];
      const terrace = outline.contains(x, z) && this.terraceAt(x, z);
      if (!terrace || (on && terrace.isWalked !== (on === 'walked')) || where?.(x, z, terrace.heightAt(x, z)) === false)
        continue;
      const reach = Math.min(metres, 0.9);
      const isLevel = [0, 1, 2, 3].every(
        (i) => this.terraceAt(x + reach * Math.sin(1.57 * i), z + reach * Math.cos(1.57 * i)) === terrace,
      );
      const isInTheWay =
        terrace.isWalked &&
        (this.metresToPath(x, z) < 1.6 + metres || this.glades.some((glade) => glade.signedMetres(x, z) < metres));
      if (!isLevel || isInTheWay || !this.isFree(x, z, metres)) continue;
      spots.push([x, z]);
      this.keepClear([x, z], metres);
    }
    return spots;
  }

  /** @param layers The ground's four materials. */
  finish(layers: readonly Material[], paint: Painter, daylight: Daylight): Scene {
    const gapAt = ({ x, y: z }: Vector2): Gap | undefined =>
      this.taken.find(({ line, metres, gap }) => gap && metresTo(line, x, z) < metres)?.gap;
    const cliffs = new Cliffs(this, this.rock, seededRandom(1), gapAt);
    this.built.include(cliffs.prop);
    this.layGround(layers, paint);
    this.light(daylight);
    this.addCollider(
      'Colliders',
      this.built.colliders.filter((shape) => this.isNearWalk(shape)),
      {},
    );
    const scenery = (prop: Prop, name: string): Object3D =>
      asPart(
        prop.build(name, undefined, (triangle) => this.isHidden(triangle)),
        'scenery',
        {},
      );
    return this.scene.add(
      scenery(this.built, 'Scenery'),
      shadowless(scenery(cliffs.outerRock, 'Outer')),
      this.flora.build(),
    );
  }

  private layGround(layers: readonly Material[], paint: Painter): void {
    const userData = { gloam: { paint: { layers: layers.map(({ name }) => name), heightBlend: 0.8 } } };
    const material = new MeshStandardMaterial({ name: 'Ground', userData });
    const { walked, outer } = groundGeometries(
      this,
      paint,
      layers.some(({ name }) => name === 'Mire'),
    );
    this.scene.add(
      shadowless(placed(new Mesh(walked, material), 'Ground', [0, 0, 0])),
      shadowless(asPart(placed(new Mesh(outer, material), 'Outer ground', [0, 0, 0]), 'scenery', {})),
      ...layers.map((layer) =>
        placed(new Mesh(new PlaneGeometry(0.1, 0.1), layer), `Swatch__${layer.name}`, [0, -9, 0]),
      ),
    );
  }

  private light({ presets, safeLux, sundial }: Daylight): void {
    const { scene } = this;
    const { skyLux: lux, skyColor: color, groundColor, exposure } = presets.Troubled;
    new Sun(scene).set({ ...presets.Troubled, skyLux: 0 });
    scene.userData.gloam = { version: 1, safeLux, exposure, sky: { lux, color, groundColor }, sunPresets: presets };
    if (sundial) asPart(scene.getObjectByName('Sun') as Object3D, 'sundial', sundial);
  }

  private addCollider(name: string, shapes: BufferGeometry[], settings: Parts['collider']): void {
    for (const geometry of welded(shapes)) {
      const mesh = Object.assign(new Mesh(geometry, HIDDEN), { name, visible: false });
      this.scene.add(shadowless(asPart(mesh, 'collider', settings)));
    }
  }

  /** Whether it is all under the ground, or is a narrow underside that no water could mirror. */
  private isHidden(triangle: Triangle): boolean {
    const points = [triangle.a, triangle.b, triangle.c, triangle.getMidpoint(new Vector3())];
    const below = this.terraceAt(triangle.a.x, triangle.a.z);
    const isOverLand = below && (below.isWalked || triangle.a.y < below.heightAt(triangle.a.x, triangle.a.z) + 0.5);
    if (isOverLand && triangle.getNormal(new Vector3()).y < -0.98 && triangle.getArea() < 1) return true;
    return points.every(({ x, y, z }) => {
      const terrace = this.terraceAt(x, z);
      // The ground's grid may stop a little short of its outline.
      const isWellUnder = terrace && y < terrace.heightAt(x, z) - 0.02;
      return isWellUnder && terrace.outline.signedMetres(x, z) < -0.15;
    });
  }

  private isNearWalk(shape: BufferGeometry): boolean {
    const { position } = shape.attributes;
    const corners = Array.from({ length: position.count }, (_, i) => new Vector3().fromBufferAttribute(position, i));
    for (const deck of this.decks) deck.computeBoundingBox();
    return corners.some(
      (corner) =>
        this.terraceAt(corner.x, corner.z)?.isWalked ||
        this.decks.some(({ boundingBox }) => (boundingBox?.distanceToPoint(corner) ?? Infinity) < 1),
    );
  }
}
