import {
  AmbientLight,
  BackSide,
  Box3,
  BoxGeometry,
  BufferAttribute,
  Color,
  CylinderGeometry,
  DoubleSide,
  HemisphereLight,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
  SphereGeometry,
} from 'three';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { bouncedLux, closedRoom, expectWithin, grey, settled } from '../support/bounce.js';
import { imageOf, panorama } from '../support/diffuse.js';
import { buildHouse } from '../support/house.js';
import {
  at,
  box,
  lamp,
  ORIGIN,
  panel,
  placed,
  randomDirection,
  sceneOf,
  seeds,
  sheet,
  spot,
  UP,
} from '../support/scenes.js';

const LUMENS = 4 * Math.PI * 100;

describe('a closed room of reflectance ρ adds ρ / (1 − ρ) of the mean direct light', () => {
  test.each([0.2, 0.5, 0.8])('on the walls of a box, on average (ρ = %f)', (reflectance) => {
    const size = [3, 2.5, 3.5];
    const { meter } = settled([closedRoom(size, grey(reflectance)), lamp(at(0.4, 0.3, -0.6))]);
    const random = seededRandom(1);
    let [bouncedLumens, area] = [0, 0];
    for (let n = 0; n < 600; n++) {
      const [axis, sign] = [n % 3, n % 2 ? 1 : -1];
      const point = at(...size.map((side) => random(-side / 2, side / 2))).setComponent(axis, (sign * size[axis]) / 2);
      const squareMetres = (size[0] * size[1] * size[2]) / size[axis] / 100;
      bouncedLumens += squareMetres * bouncedLux(meter, point, at(0, 0, 0).setComponent(axis, -sign));
      area += squareMetres;
    }
    expectWithin(bouncedLumens / area, ((LUMENS / area) * reflectance) / (1 - reflectance), 0.06);
  });

  test('everywhere in a sphere, even from a beam narrower than the samples lie apart', () => {
    const sphere = placed(
      new Mesh(new SphereGeometry(2, 24, 12), Object.assign(grey(0.6), { side: BackSide })),
      ORIGIN,
    );
    const beam = spot(at(0.3, 0, 0.2), { angle: 0.02, penumbra: 0, intensity: 1e6 });
    const { meter } = settled([sphere, beam]);
    const meanLux = (2 * Math.PI * (1 - Math.cos(0.02)) * 1e6) / (4 * Math.PI * 2 ** 2);
    const random = seededRandom(2);
    const luxes = seeds(60)
      .map(() => randomDirection(random))
      .filter(({ y }) => y > -0.5)
      .map((out) => bouncedLux(meter, out.clone().multiplyScalar(1.95), out.negate()));
    expectWithin(luxes.reduce((sum, lux) => sum + lux) / luxes.length, (meanLux * 0.6) / (1 - 0.6), 0.12);
  });
});

describe('a surface reflects in its own colour', () => {
  const tint = new Color(0.6, 0.3, 0.1);
  const SIZE = [2, 2, 2];
  const white = () => new MeshStandardMaterial();
  const ROOMS = {
    'a texture’s mean': () =>
      closedRoom(
        SIZE,
        new MeshStandardMaterial({
          map: imageOf(2, 1, (u) => tint.toArray().map((part) => part * (u < 0.5 ? 0.5 : 1.5))),
        }),
      ),
    'vertex colours': () => {
      const room = closedRoom(SIZE, new MeshStandardMaterial({ vertexColors: true }));
      room.geometry.setAttribute(
        'color',
        new BufferAttribute(Float32Array.from(seeds(24).flatMap(() => tint.toArray())), 3),
      );
      return room;
    },
    'an instance’s colour': () => {
      const room = placed(new InstancedMesh(new BoxGeometry(...SIZE), white(), 1), ORIGIN);
      room.setMatrixAt(0, new Matrix4());
      room.setColorAt(0, tint);
      return room;
    },
  };

  test.each(Object.keys(ROOMS))('by %s', (name) => {
    const rgbIn = (room) => settled([room, lamp(ORIGIN)]).meter.read(at(0.9, 0.1, 0.2), at(1, 0, 0)).rgb;
    const room = ROOMS[name]();
    const share = room.material.map ? 1 : 0.95;
    const expected = rgbIn(closedRoom(SIZE, new MeshStandardMaterial({ color: tint.clone().multiplyScalar(share) })));
    expect(expected[0]).toBeGreaterThan(5 * expected[2]);
    for (const [channel, lux] of rgbIn(room).entries()) expectWithin(lux, expected[channel], 0.01);
  });
});

describe('what glows lights as a rect light of the same nits does', () => {
  test.each([
    ['a neon strip', 1.5, 0.03, 5000],
    ['a panel', 1, 0.6, 200],
    ['a whole ceiling', 5, 5, 20],
  ])('%s', (_, width, height, nits) => {
    const glow = new Mesh(
      new PlaneGeometry(width, height).rotateX(Math.PI / 2),
      new MeshStandardMaterial({ color: 0, emissive: 0xffffff, emissiveIntensity: nits }),
    );
    const room = () => closedRoom([5.2, 3, 5.2], grey(0));
    const { meter } = settled([room(), placed(glow, at(0, 1.4, 0))]);
    const exact = settled([room(), panel(at(0, 1.4, 0), { nits, width, height })]).meter;
    for (const point of [at(0, -1.5, 0), at(1.3, -1.5, -0.8), at(-1, -1, 1.5)])
      expectWithin(meter.lux(point, UP), exact.lux(point, UP), 0.12);
  });

  test('unless it is tagged as not measured', () => {
    const glow = box(at(0, 1, 0), [0.2, 0.001, 0.2], {
      material: new MeshBasicMaterial({ color: new Color(50, 50, 50) }),
    });
    const { meter, bounce } = settled([closedRoom([3, 3, 3], grey(0)), glow]);
    expectWithin(meter.lux(at(0, -1.5, 0), UP), (50 * 0.2 ** 2) / 2.5 ** 2, 0.1);
    glow.userData.gloam = { measured: false };
    bounce.settle();
    expect(meter.lux(at(0, -1.5, 0), UP)).toBe(0);
  });
});

test('a room that glows evenly gives π times its nits, whichever way a sensor faces', () => {
  const { meter } = settled([
    closedRoom([3, 3, 3], new MeshStandardMaterial({ color: 0, emissive: 0xffffff, emissiveIntensity: 10 })),
  ]);
  const random = seededRandom(5);
  for (const n of seeds(40))
    expectWithin(
      meter.lux(randomDirection(random).multiplyScalar(1.45), n % 2 ? randomDirection(random) : undefined),
      10 * Math.PI,
      0.03,
    );
});

describe('the sky', () => {
  /** Black, 4 m square and 3 m high, with a skylight 2 m square. */
  function courtyard() {
    const roof = [
      [-1.5, 0, 1, 4],
      [1.5, 0, 1, 4],
      [0, -1.5, 2, 1],
      [0, 1.5, 2, 1],
    ].map(([x, z, ...[width, depth]]) => box(at(x, 3, z), [width, 0.01, depth]));
    const walls = [-2, 2].flatMap((side) => [box(at(side, 1.5, 0), [0.1, 3, 4]), box(at(0, 1.5, side), [4, 3, 0.1])]);
    return [sheet(ORIGIN, 4), ...roof, ...walls].map((mesh) => Object.assign(mesh, { material: grey(0) }));
  }
  const throughSkylight = (point) =>
    settled([panel(at(0, 3, 0), { nits: 100 / Math.PI, width: 2, height: 2 })]).meter.lux(point, UP);

  test.each(['hemisphere', 'environment'])('comes in only at the opening: %s', (kind) => {
    const { meter, scene, bounce } = settled(courtyard());
    if (kind === 'hemisphere') scene.add(new HemisphereLight(0xffffff, 0, 100));
    else scene.environment = panorama(() => Array(3).fill(100 / Math.PI));
    bounce.settle();
    meter.update();
    for (const point of [ORIGIN, at(1, 0, -0.5)]) expectWithin(meter.lux(point, UP), throughSkylight(point), 0.12);
    expectWithin(meter.lux(at(0, 4.5, 0), UP), 100, 0.02);
    // Outside the bounds it is as three.js draws it.
    expectWithin(meter.lux(at(50, 0, 0), UP), 100, 0.001);
  });

  test('turns with the environment', () => {
    const { meter, scene, bounce } = settled([Object.assign(sheet(ORIGIN, 2), { material: grey(0) })]);
    scene.environment = panorama(({ x }) => Array(3).fill(x > 0 ? 10 : 0));
    const eastAndWest = () => {
      bounce.settle();
      return [1, -1].map((x) => meter.lux(at(0, 1.8, 0), at(x, 0, 0)));
    };
    const [east, west] = eastAndWest();
    expectWithin(east, 10 * Math.PI, 0.08);
    expect(west).toBeLessThan(0.05 * east);
    scene.environmentRotation.y = Math.PI;
    expectWithin(eastAndWest()[1], east, 0.05);
  });

  test('is shut out of a closed room, where ambient light is still a plain fill', () => {
    const { meter } = settled([
      closedRoom([3, 3, 3], grey(0.7)),
      new HemisphereLight(0xffffff, 0xffffff, 500),
      new AmbientLight(0xffffff, 4),
    ]);
    expect(meter.lux(ORIGIN)).toBeCloseTo(4, 6);
  });
});

describe('no light passes a wall', () => {
  test.each([
    [1, 0.1, 0.5],
    [3, 0, Math.PI / 4],
  ])('into any corner of a sealed room (seed %i, walls of %f m, turned by %f)', (seed, wallMetres, turnRadians) => {
    const house = buildHouse(seed, { wallMetres, turnRadians });
    const { meter } = settled(house.scene);
    const random = seededRandom(seed);
    const share = () => Math.min(Math.max(random(-0.5, 1.5), 0.001), 0.999);
    expect(bouncedLux(meter, house.pointIn('dark', 0.5, 0.5, 0.5))).toBeGreaterThan(0.2);
    expect(
      Math.max(...seeds(2000).map(() => bouncedLux(meter, house.pointIn('sealed', share(), share(), share())))),
    ).toBeLessThan(0.005);
  });

  test('by a patch that is a narrow strip in a corner of two sheets', () => {
    const house = buildHouse(8, { wallMetres: 0 });
    const bounds = new Box3().setFromObject(house.building);
    const { meter } = settled(house.scene, { bounds, cellMetres: 1.208655083924532 });
    expect(bouncedLux(meter, house.pointIn('sealed', 0.99, 0.97, 0.99))).toBeLessThan(0.005);
  });

  test.each([6, 24])('into a tower of one sheet with %i sides, 5 km from the origin', (sides) => {
    const place = at(5000.3, 20, -4000.6);
    const tower = placed(
      new Mesh(new CylinderGeometry(2, 2, 3, sides), Object.assign(grey(0.7), { side: DoubleSide })),
      place,
    );
    const { meter } = settled([tower, new HemisphereLight(0xffffff, 0xffffff, 100)]);
    const random = seededRandom(sides);
    const luxes = seeds(500).map(() => {
      const { point, normal } = meter.raycast(place, randomDirection(random).multiplyScalar(9).add(place));
      return bouncedLux(meter, point, normal);
    });
    expect(Math.max(...luxes)).toBeLessThan(0.005);
    expect(bouncedLux(meter, at(0, 2, 0).add(place), UP)).toBeGreaterThan(90);
  });

  test.each(['sheets', 'blocks'])('into a room that is tiled from small %s, or a duct', (kind) => {
    const tiles = seeds(54).map((n) => {
      const [side, across, along] = [n % 6, Math.floor(n / 6) % 3, Math.floor((n - 1) / 18)];
      const geometry = kind === 'sheets' ? new PlaneGeometry(1, 1) : new BoxGeometry(1, 1, 0.4).translate(0, 0, -0.2);
      const tile = placed(new Mesh(geometry.translate(across - 1, along - 1, -1.5), grey(0.6)), ORIGIN);
      return side < 4 ? tile.rotateY((side * Math.PI) / 2) : tile.rotateX((side - 4.5) * Math.PI);
    });
    const duct = placed(closedRoom([1, 1, 3], Object.assign(grey(0.6), { side: BackSide })), at(3, 0, 0));
    const { meter } = settled([...tiles, duct, new HemisphereLight(0xffffff, 0xffffff, 100)]);
    const random = seededRandom(1);
    const within = (metres) => at(random(-1, 1), random(-1, 1), random(-1, 1)).multiplyScalar(metres);
    expect(
      Math.max(...seeds(500).flatMap(() => [meter.lux(within(1.49)), meter.lux(within(0.49).add(duct.position))])),
    ).toBeLessThan(0.005);
  });

  test('beside a window', () => {
    const house = buildHouse(2, { turnRadians: 0.4 });
    for (const source of [house.bulb, house.torch, house.sun, house.sign]) source.visible = false;
    const { meter } = settled(house.scene);
    const inward = at(1, 0, 0).transformDirection(house.building.matrixWorld);
    const onWall = (y, z) => bouncedLux(meter, house.building.localToWorld(at(0.05, y, z)), inward);
    // That wall sees none of the sky, so the room lights it evenly along its length.
    for (const y of [0.6, 0.85, 2.25, 2.5]) {
      const row = seeds(40).map((n) => onWall(y, 1 + n / 18));
      expect(Math.max(...row), row.join()).toBeLessThan(1.6 * Math.min(...row));
    }
  });
});

test('a ball and a pillar have no dark patch', () => {
  const props = [
    placed(new Mesh(new SphereGeometry(0.6, 24, 16), grey(0.5)), at(-0.9, -0.9, 0)),
    placed(new Mesh(new CylinderGeometry(0.5, 0.5, 3), grey(0.5)), at(1, 0, 0.3)),
  ];
  const { meter } = settled([closedRoom([5, 3, 4], new MeshBasicMaterial()), ...props]);
  const random = seededRandom(4);
  for (const { position } of props) {
    const hits = seeds(300)
      .map(() => meter.raycast(randomDirection(random).add(position), position))
      .filter((hit) => hit && hit.point.y > -1.2);
    expect(Math.min(...hits.map(({ point, normal }) => bouncedLux(meter, point, normal)))).toBeGreaterThan(
      0.6 * Math.PI,
    );
  }
});

test('a chest has no band where one cell meets the next', () => {
  const chest = box(at(1.2, -1.05, 0), [0.9, 0.9, 1.4], { material: grey(0.8) });
  for (const lift of [0, 0.25, 0.5]) {
    const bounds = new Box3(at(-2.2, -1.5 - lift, -2.2), at(2.2, 1.5, 2.2));
    const { meter } = settled([closedRoom([4, 3, 4], grey(0.5)), chest, lamp(at(1.2, 0.8, 0))], { bounds });
    const luxes = seeds(88).map((n) => bouncedLux(meter, at(0.75, n / 100 - 1.5, 0.1), at(-1, 0, 0)));
    expect(Math.max(...luxes.slice(1).map((lux, n) => Math.abs(lux / luxes[n] - 1)))).toBeLessThan(0.03);
  }
});

test('bounds leave the rest of the scene as it was', () => {
  const rooms = [0, 10].flatMap((x) => [placed(closedRoom([3, 3, 3], grey(0.5)), at(x, 0, 0)), lamp(at(x, 1, 0))]);
  const { meter } = settled(sceneOf(...rooms), { bounds: new Box3().setFromObject(rooms[0]) });
  expect(meter.read(ORIGIN).sources.map(({ kind }) => kind)).toEqual(['light', 'bounce']);
  expect(meter.lux(at(10, 0, 0))).toBe(100);
});
