import { Sun, type SunLook } from 'gloam';
import {
  BufferAttribute,
  BufferGeometry,
  type Material,
  MathUtils,
  Mesh,
  MeshStandardMaterial,
  Object3D,
  PlaneGeometry,
  Scene,
  Vector2,
} from 'three';
import { lump } from '../../../scripts/authoring/lump.js';
import { placed, type Spot, shadowless } from '../../../scripts/authoring/nodes.js';
import { Kit } from '../../shared/art/kit.js';
import { type Field, noise } from '../../shared/art/textures.js';
import { type Random, seededRandom } from '../../shared/random.js';
import type { Parts } from '../rules/parts.js';
import { asPart } from './lights.js';

export const GLADE_METRES = 9.4;
const [GLADE_LAND_METRES, SHRINE_LAND_METRES, PATH_LAND_METRES] = [12, 6, 4];
const CELL_METRES = 0.4;

/** What a place is painted, from 0 to 1: the second layer, the path, and the last. */
export type Painter = (x: number, z: number) => readonly [number, number, number];

/** One realm while it is being built: a floating island along a way of shrines and glades, by turns. */
export class Island {
  /** What is solid and casts shadows. */
  readonly mass = new Kit();
  readonly trim = new Kit();
  readonly blossom = new Kit();
  readonly scene = new Scene();
  readonly random: Random;
  readonly shrines: Spot[];
  readonly glades: Spot[];
  private readonly bumps: Field;
  private readonly taken: [Spot, number][] = [];

  /** @param way It starts at a shrine, and ends with a shrine and the gate. */
  constructor(
    name: string,
    readonly way: readonly Spot[],
  ) {
    this.scene.name = name;
    this.random = seededRandom(name.length + way.length);
    this.bumps = noise(name.length, 24, 24, 3);
    this.shrines = way.slice(0, -1).filter((_, i) => i % 2 === 0);
    this.glades = way.slice(0, -1).filter((_, i) => i % 2 === 1);
  }

  /** From 0 to 1, in blotches about this wide. */
  blotch(x: number, z: number, metres: number): number {
    return this.bumps(x / (24 * metres) + metres, z / (24 * metres));
  }

  metresToGlade(x: number, z: number): number {
    return Math.min(...this.glades.map((glade) => Math.hypot(x - glade[0], z - glade[1])));
  }

  metresToShrine(x: number, z: number): number {
    return Math.min(...this.shrines.map((shrine) => Math.hypot(x - shrine[0], z - shrine[1])));
  }

  metresToPath(x: number, z: number): number {
    const legs = this.way.slice(1).map((end, i) => {
      const [along, offset] = [
        new Vector2(...end).sub(new Vector2(...this.way[i])),
        new Vector2(x, z).sub(new Vector2(...this.way[i])),
      ];
      return offset.distanceTo(along.multiplyScalar(MathUtils.clamp(offset.dot(along) / along.lengthSq(), 0, 1)));
    });
    return Math.min(...legs);
  }

  /** Below 0 on land. */
  metresOffshore(x: number, z: number): number {
    const inland = Math.min(
      this.metresToGlade(x, z) - GLADE_LAND_METRES,
      this.metresToShrine(x, z) - SHRINE_LAND_METRES,
      this.metresToPath(x, z) - PATH_LAND_METRES,
    );
    return inland + 2.4 * (this.blotch(x, z, 4) - 0.5);
  }

  /** How much of the path's paint a place has. It runs to each glade's middle, and rings the shrines. */
  pathAt(x: number, z: number): number {
    const off = Math.min(
      this.metresToPath(x, z) - 1.1,
      this.metresToShrine(x, z) - 2.4,
      this.metresToGlade(x, z) - 2.6,
    );
    return 1 - MathUtils.smoothstep(off + 1.4 * (this.blotch(x, z, 1.5) - 0.5), -0.4, 0.4);
  }

  keepClear(spot: Spot, metres: number): void {
    this.taken.push([spot, metres]);
  }

  /** Free places that keep this far from each other: on the margins, where nobody fights, or anywhere off the path. */
  scatter(count: number, metres: number, where: 'margin' | 'anywhere' = 'margin'): Spot[] {
    const spots: Spot[] = [];
    for (let tries = 0; spots.length < count && tries < 200 * count; tries++) {
      const [x, z] = [this.random(-30, 30), this.random((this.way.at(-1) as Spot)[1] - 8, 8)];
      const isInTheWay =
        this.metresToPath(x, z) < 2.3 + metres ||
        this.metresToShrine(x, z) < 3 + metres ||
        this.metresToGlade(x, z) < GLADE_METRES + 0.3 + metres / 2;
      if (this.metresOffshore(x, z) > -0.3 || (where === 'margin' ? isInTheWay : this.pathAt(x, z) > 0.3)) continue;
      if (this.taken.some(([[otherX, otherZ], other]) => Math.hypot(x - otherX, z - otherZ) < metres + other)) continue;
      spots.push([x, z]);
      if (metres > 0) this.keepClear([x, z], metres);
    }
    return spots;
  }

  part<Type extends keyof Parts>(type: Type, name: string, [x, z]: Spot, settings: Parts[Type]): void {
    this.scene.add(asPart(placed(new Object3D(), name, [x, 0, z]), type, settings));
  }

  /** The painted top, and the rocks that hang under its edge. */
  lay(layers: readonly Material[], paint: Painter, cliff: Material): void {
    const [left, top, columns] = [-32, 12, 64 / CELL_METRES];
    const rows = Math.ceil((top + 12 - (this.way.at(-1) as Spot)[1]) / CELL_METRES);
    const [positions, colors, indices, numbers]: [number[], number[], number[], Map<number, number>] = [
      [],
      [],
      [],
      new Map(),
    ];
    const vertexAt = (column: number, row: number): number => {
      const key = row * 1000 + column;
      if (!numbers.has(key)) {
        const [x, z] = [left + column * CELL_METRES, top - row * CELL_METRES];
        numbers.set(key, numbers.size);
        positions.push(x, -1.5 * Math.max(0, this.metresOffshore(x, z)) ** 2, z);
        colors.push(...paint(x, z).map((part) => MathUtils.clamp(part, 0, 1)));
      }
      return numbers.get(key) as number;
    };
    const shore: Spot[] = [];
    for (let row = 0; row < rows; row++)
      for (let column = 0; column < columns; column++) {
        const [x, z] = [left + (column + 0.5) * CELL_METRES, top - (row + 0.5) * CELL_METRES];
        const offshore = this.metresOffshore(x, z);
        if (offshore > 0.75) continue;
        const [a, b, c, d] = [
          vertexAt(column, row),
          vertexAt(column + 1, row),
          vertexAt(column + 1, row + 1),
          vertexAt(column, row + 1),
        ];
        indices.push(a, b, c, a, c, d);
        if (offshore > 0.2 && shore.every(([otherX, otherZ]) => Math.hypot(x - otherX, z - otherZ) > 1.25))
          shore.push([x, z]);
      }
    const geometry = new BufferGeometry().setIndex(indices);
    for (const [name, values] of Object.entries({ position: positions, color: colors }))
      geometry.setAttribute(name, new BufferAttribute(Float32Array.from(values), 3));
    geometry.computeVertexNormals();
    const userData = { gloam: { paint: { layers: layers.map(({ name }) => name), heightBlend: 0.6 } } };
    this.scene.add(
      shadowless(
        placed(new Mesh(geometry, new MeshStandardMaterial({ name: 'Ground', userData })), 'Ground', [0, 0, 0]),
      ),
    );
    for (const layer of layers)
      this.scene.add(placed(new Mesh(new PlaneGeometry(0.1, 0.1), layer), `Swatch__${layer.name}`, [0, -1, 0]));
    for (const [x, z] of shore) {
      const deep = this.random(1.4, 3.2);
      this.trim.add(
        cliff,
        lump(this.random, [x, -0.05 - 0.9 * deep, z], [this.random(1.1, 1.6), deep, this.random(1.1, 1.6)], 0),
      );
    }
    for (const [x, z] of shore.filter((_, i) => i % 9 === 0)) {
      const [size, outward] = [
        this.random(0.3, 1.3),
        Math.sign(this.metresOffshore(x + 1, z) - this.metresOffshore(x - 1, z)),
      ];
      this.trim.add(
        cliff,
        lump(this.random, [x + outward * this.random(2.5, 7), -this.random(2.5, 8), z], [size, 1.3 * size, size], 0),
      );
    }
  }

  /** @param troubled The light that the level is in. */
  finish(troubled: SunLook, mastered: SunLook, { safeLux = 10, swingDegrees = 0, hours = {} } = {}): Scene {
    const { scene } = this;
    const { skyLux: lux, skyColor: color, groundColor, exposure } = troubled;
    new Sun(scene).set({ ...troubled, skyLux: 0 });
    scene.userData.gloam = {
      version: 1,
      safeLux,
      exposure,
      sky: { lux, color, groundColor },
      sunPresets: { Troubled: troubled, ...hours, Mastered: mastered },
    };
    if (swingDegrees) asPart(scene.getObjectByName('Sun') as Object3D, 'sundial', { swingDegrees, seconds: 90 });
    return scene.add(
      placed(new Object3D(), 'Spawn', [this.way[0][0], 0, this.way[0][1]]),
      this.mass.build('Mass'),
      shadowless(asPart(this.trim.build('Trim'), 'trim', {})),
      shadowless(asPart(this.blossom.build('Blossom'), 'blossom', {})),
    );
  }
}
