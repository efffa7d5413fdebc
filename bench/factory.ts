import {
  BoxGeometry,
  BufferGeometry,
  type Light,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  PointLight,
  RectAreaLight,
  Scene,
  SphereGeometry,
  SpotLight,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { type Random, seededRandom } from '../games/shared/random.js';

const BAY_METRES = 8;
const RANGE_METRES = 14;

export interface Factory {
  readonly scene: Scene;
  readonly sideMetres: number;
}

/**
 * The benchmark level: a 96 m hall of 8 m bays, with walls, 1,000 props of 480 triangles each, and 256 lamps.
 * An `area` of 10 has ten times the floor, props and lamps.
 */
export function buildFactory({ area = 1, rectShare = 0 } = {}): Factory {
  const random = seededRandom(1);
  const bays = Math.round(12 * Math.sqrt(area));
  const sideMetres = bays * BAY_METRES;
  const scene = new Scene();
  const concrete = new MeshStandardMaterial();
  const [box, ball] = [new BoxGeometry(), new SphereGeometry(0.5, 20, 13)];
  const add = <Added extends Object3D>(object: Added, name: string, position: Vector3): Added => {
    scene.add(Object.assign(object, { name: `${name}-${scene.children.length}`, castShadow: true }));
    object.position.copy(position);
    return object;
  };
  const solid = (
    geometry: BufferGeometry,
    name: string,
    position: Vector3,
    ...size: [number, number, number]
  ): Mesh => {
    const mesh = add(new Mesh(geometry, concrete), name, position);
    mesh.scale.set(...size);
    return mesh;
  };
  const anywhere = (low: number, high: number): Vector3 =>
    new Vector3(random(0.5, sideMetres - 0.5), random(low, high), random(0.5, sideMetres - 0.5));

  solid(box, 'floor', new Vector3(sideMetres / 2, -0.1, sideMetres / 2), sideMetres, 0.2, sideMetres);
  for (let bay = 0; bay < bays * bays; bay++) {
    const [x, z] = [(bay % bays) * BAY_METRES, Math.floor(bay / bays) * BAY_METRES];
    if (random() < 0.6) solid(box, 'wall', new Vector3(x + 3, 2.5, z), 6, 5, 0.3);
    if (random() < 0.6) solid(box, 'wall', new Vector3(x, 2.5, z + 3), 0.3, 5, 6);
  }
  for (let i = 0; i < 1000 * area; i++) {
    solid(ball, 'prop', anywhere(0.4, 1.2), random(0.5, 2), random(0.5, 2.5), random(0.5, 2)).rotateY(
      random(0, 2 * Math.PI),
    );
  }
  for (let i = 0; i < 256 * area; i++) {
    const tiltAxis = new Vector3(random(-1, 1), 0, random(-1, 1)).normalize();
    add(lamp(random, i, rectShare), 'lamp', anywhere(3, 4.5))
      .rotateOnAxis(tiltAxis, random(0, 0.7))
      .rotateX(-Math.PI / 2);
  }
  return { scene, sideMetres };
}

function lamp(random: Random, index: number, rectShare: number): Light {
  if (random() < rectShare)
    return Object.assign(new RectAreaLight(0xffffff, 800, 1.2, 0.3), {
      userData: { gloam: { rectLight: { range: RANGE_METRES } } },
    });
  return index % 2 === 1 ? flashlight(900, 0.8) : new PointLight(0xffffff, 200, RANGE_METRES);
}

/** A shadowed spot that shines along its own −Z. */
export function flashlight(candela: number, halfAngleRadians: number): SpotLight {
  const spot = new SpotLight(0xffffff, candela, RANGE_METRES, halfAngleRadians, 0.5);
  spot.target.position.set(0, 0, -1);
  spot.castShadow = true;
  return spot.add(spot.target);
}

/** Takes every lamp's range away, as in a level that Blender exports. */
export function withoutRanges(factory: Factory): Factory {
  for (const object of factory.scene.children) if ('distance' in object) object.distance = 0;
  return factory;
}

/** Joins all the meshes into one. */
export function merged(factory: Factory): Factory {
  const meshes = factory.scene.children.filter((object) => object instanceof Mesh);
  factory.scene.updateMatrixWorld();
  const geometry = mergeGeometries(meshes.map((mesh) => mesh.geometry.clone().applyMatrix4(mesh.matrixWorld)));
  factory.scene.remove(...meshes).add(Object.assign(new Mesh(geometry, meshes[0].material), { castShadow: true }));
  return factory;
}

/** Adds one mesh of 20,000 triangles, 100 m long and 2 mm wide, that cross the hall diagonally under its lamps. */
export function withSlivers(factory: Factory, lie: 'parallel' | 'tangled'): Factory {
  const random = seededRandom(3);
  const corners = Array.from({ length: 20_000 }, () => {
    const middle = new Vector3(random(24, 72), random(1.5, 2.5), random(24, 72));
    const heading = Math.PI / 4 + (lie === 'tangled' ? random(-0.4, 0.4) + (random() < 0.5 ? 0 : Math.PI / 2) : 0);
    const half = new Vector3(
      50 * Math.cos(heading),
      lie === 'tangled' ? random(-0.5, 0.5) : 0.5,
      50 * Math.sin(heading),
    );
    const start = middle.clone().sub(half);
    return [start, middle.add(half), start.clone().setX(start.x + 0.002)];
  });
  const mesh = new Mesh(new BufferGeometry().setFromPoints(corners.flat()), new MeshStandardMaterial());
  factory.scene.add(Object.assign(mesh, { castShadow: true }));
  return factory;
}

/** Points 1 m above the floor, all over it and in no order. */
export function pointsOver({ sideMetres }: Factory, count: number): Vector3[] {
  const random = seededRandom(2);
  return Array.from({ length: count }, () => new Vector3(random(0, sideMetres), 1, random(0, sideMetres)));
}
