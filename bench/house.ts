import {
  Box3,
  BoxGeometry,
  Color,
  DirectionalLight,
  DoubleSide,
  Group,
  HemisphereLight,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  PointLight,
  Scene,
  type SpotLight,
  Vector3,
} from 'three';
import { seededRandom } from '../games/shared/random.js';
import { flashlight } from './factory.js';

export type Room = 'lit' | 'sunny' | 'dark' | 'sealed';

export interface HouseOptions {
  /** 0 makes each wall a single sheet. Default 0.1. */
  readonly wallMetres?: number;
  /** About the upright. Default 0. */
  readonly turnRadians?: number;
}

export interface House {
  readonly scene: Scene;
  /** Holds all but the sun and the sky. */
  readonly building: Group;
  /** In the building's space. */
  readonly rooms: Record<Room, Box3>;
  /** The hinge of the door between the lit room and the dark one. It stands open, and is shut at a turn of 0. */
  readonly hinge: Group;
  readonly bulb: PointLight;
  readonly torch: SpotLight;
  readonly sun: DirectionalLight;
  readonly sky: HemisphereLight;
  readonly sign: Mesh<BoxGeometry, MeshStandardMaterial>;
  /** In world space, by its shares of a room's width, height and depth. */
  pointIn(room: Room, across: number, up: number, along: number): Vector3;
}

/**
 * Four rooms in a row along x: one with a window and a neon sign, one with the lamps, one behind a door, and one that is sealed.
 * The first two share an open doorway.
 */
export function buildHouse(seed: number, { wallMetres = 0.1, turnRadians = 0 }: HouseOptions = {}): House {
  const random = seededRandom(seed);
  const [width, depth, height] = [random(3.5, 5), random(4, 5.5), random(2.6, 3.2)];
  const building = new Group().rotateY(turnRadians);
  building.position.set(random(-1, 1), random(-1, 1), random(-1, 1));
  const add = <Added extends Object3D>(object: Added, parent: Object3D = building): Added => {
    parent.add(Object.assign(object, { castShadow: true }));
    return object;
  };
  const paint = (): Color => new Color().setHSL(random(), random() < 0.4 ? 0.6 : 0, random(0.4, 0.7));
  const block = (low: number[], high: number[], color: Color, parent?: Object3D): House['sign'] => {
    const box = new Box3().setFromArray([...low, ...high]);
    const material = new MeshStandardMaterial({ color, side: DoubleSide });
    const mesh = add(new Mesh(new BoxGeometry(...box.getSize(new Vector3())), material), parent);
    box.getCenter(mesh.position);
    return mesh;
  };
  const half = wallMetres / 2;
  const crossWall = (x: number, hole?: readonly [from: number, to: number, sill: number, lintel: number]): void => {
    const [from, to, sill, lintel] = hole ?? [depth, depth, 0, height];
    const color = paint();
    for (const [near, far, low, high] of [
      [0, from, 0, height],
      [to, depth, 0, height],
      [from, to, 0, sill],
      [from, to, lintel, height],
    ])
      if (far > near && high > low) block([x - half, low, near], [x + half, high, far], color);
  };
  const [length, doorAt, doorwayAt] = [4 * width, random(1, depth - 2), random(0.6, depth - 1.8)];
  block([-half, -wallMetres, -half], [length + half, 0, depth + half], new Color().setScalar(random(0.3, 0.5)));
  block([-half, height, -half], [length + half, height + wallMetres, depth + half], new Color(0.7, 0.7, 0.7));
  for (const z of [0, depth]) block([-half, 0, z - half], [length + half, height, z + half], paint());
  crossWall(0, [1.2, 3, 0.9, 2.2]);
  crossWall(width, [doorwayAt, doorwayAt + 1.2, 0, 2.1]);
  crossWall(2 * width, [doorAt, doorAt + 1, 0, 2.1]);
  for (const x of [3 * width, length]) crossWall(x);
  const hinge = add(
    new Group()
      .translateX(2 * width)
      .translateZ(doorAt - 0.02)
      .rotateY(Math.PI / 2),
  );
  block([-0.02, -0.02, 0], [0.02, 2.12, 1.04], paint(), hinge);
  for (const x of [0.6 * width, 1.3 * width])
    block([x, 0, depth - 1.4], [x + 0.8, random(0.5, 1.1), depth - 0.6], paint());
  const sign = block([0.5 * width, 1.9, half + 0.05], [0.5 * width + 1, 1.94, half + 0.09], new Color(0, 0, 0));
  sign.material.emissive.setRGB(200, 20, 120);

  const bulb = add(new PointLight(0xffe0b0, random(40, 80)));
  bulb.position.set(1.5 * width, height - 0.5, depth / 2);
  const torch = add(flashlight(2000, 0.3));
  torch.position.set(1.4 * width, 1.4, depth / 2);
  const scene = new Scene().add(building);
  const sun = add(new DirectionalLight(0xffffff, random(100, 300)), scene);
  sun.position.set(-1, random(0.5, 0.9), random(-0.3, 0.3)).applyQuaternion(building.quaternion);
  const sky = new HemisphereLight(0xb0d0ff, 0x000000, random(40, 120));
  scene.add(sky).updateMatrixWorld();

  const roomAt = (n: number): Box3 =>
    new Box3().setFromArray([n * width + half, 0, half, (n + 1) * width - half, height, depth - half]);
  const rooms = { sunny: roomAt(0), lit: roomAt(1), dark: roomAt(2), sealed: roomAt(3) };
  const pointIn = (room: Room, ...shares: [number, number, number]): Vector3 =>
    building.localToWorld(
      rooms[room]
        .getSize(new Vector3())
        .multiply(new Vector3(...shares))
        .add(rooms[room].min),
    );
  return { scene, building, rooms, hinge, bulb, torch, sun, sky, sign, pointIn };
}
