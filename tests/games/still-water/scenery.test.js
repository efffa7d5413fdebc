import {
  Box3,
  BoxGeometry,
  BufferAttribute,
  DoubleSide,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  Ray,
  Raycaster,
  Scene,
  TorusGeometry,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { describe, expect, test } from 'vitest';
import { water } from '../../../games/still-water/level-scripts/water.ts';
import { loadRealm } from '../../../games/still-water/rules/assets.ts';
import { partsIn } from '../../../games/still-water/rules/parts.ts';
import { RealmView } from '../../../games/still-water/view/realm-view.ts';
import { InstancedBatch, partOf } from '../../../games/still-water/view/scenery/instanced-batch.ts';
import { Grid } from '../../../games/still-water/view/scenery/land/grid.ts';
import { LandMap } from '../../../games/still-water/view/scenery/land/land-map.ts';
import { Skyline } from '../../../games/still-water/view/scenery/land/skyline.ts';
import { sortMeshes } from '../../../games/still-water/view/scenery/level-meshes.ts';
import { growPlants } from '../../../games/still-water/view/scenery/plants/plants.ts';
import { Scenery } from '../../../games/still-water/view/scenery/scenery.ts';
import { PaintedMaterial, Sun } from '../../../src/index.ts';
import { at, playing } from '../../support/still-water.js';

test('a mesh is rasterised where rays from above meet it, and faces as they find it to', () => {
  const mesh = new Mesh(new TorusGeometry(1.3, 0.5, 5, 7), new MeshStandardMaterial({ side: DoubleSide }));
  mesh.rotation.set(1, 0.3, 0.2);
  mesh.updateMatrixWorld();
  const grid = new Grid(new Box3(at(-2.03, -2.01), at(2, 2)));
  const [drawn, traced] = [[], []];
  grid.rasterise(mesh, ({ cell, y, upness }) => drawn.push([cell, y, upness]));
  grid.around(0, 0, 9, (cell, x, z) => {
    for (const { point, face } of new Raycaster(new Vector3(x, 9, z), new Vector3(0, -1, 0)).intersectObject(mesh))
      traced.push([cell, point.y, face.normal.clone().transformDirection(mesh.matrixWorld).y]);
  });
  drawn.sort((a, b) => a[0] - b[0] || b[1] - a[1]);
  expect(traced.length).toBeGreaterThan(100);
  expect(drawn).toEqual(traced.map((crossing) => crossing.map((value) => expect.closeTo(value, 3))));
});

test("water lies open under a bridge, and not at a rock's side or on a bank, and grass keeps off water and buildings", () => {
  // A lawn that rises to the east, out of a pond whose shore is at x = 0.
  const lawn = new PlaneGeometry(16, 16).rotateX(-Math.PI / 2).rotateZ(0.2);
  lawn.setAttribute('color', new BufferAttribute(new Float32Array(12), 3));
  const box = (size, ...place) => new Mesh(new BoxGeometry(...size).translate(...place), new MeshStandardMaterial());
  const scene = new Scene().add(
    new Mesh(lawn, new PaintedMaterial({ layers: [new MeshStandardMaterial({ name: 'Moss' })] })),
    water(
      'Pond',
      [
        [-9, -9],
        [9, -9],
        [9, 9],
        [-9, 9],
      ],
      0,
    ),
    new Mesh(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2).translate(-4, 1, 0), new MeshStandardMaterial()),
    box([2, 4, 2], -4, 0, 4),
    box([2, 4, 2], 4, 0, 4),
  );
  const land = new LandMap(sortMeshes(scene), []);
  const grassAt = ({ x, z }) => {
    const [{ data, width, height }, { place }] = [land.growth.image, land];
    return data[
      4 * (Math.floor((z - place.y) * place.w * height) * width + Math.floor((x - place.x) * place.z * width))
    ];
  };
  const places = { pond: at(-1, -4), bridge: at(-4, 0), rock: at(-3, 4), bank: at(1, -4), house: at(4, 4) };
  const where = (holds) => Object.keys(places).filter((name) => holds(places[name]));
  expect(where((place) => land.waterLevelAt(place) !== undefined)).toEqual(['pond', 'bridge']);
  expect(where(grassAt)).toEqual(['bank']);
});

test('a mesh has its ghost drawn where part of it is in the way, and not for spanning the view', () => {
  const posts = (...places) =>
    new Mesh(mergeGeometries(places.map((place) => new BoxGeometry(0.4, 6, 0.4).translate(...place))));
  const meshes = {
    before: posts([2, 3, 4]),
    toEachSide: posts([-6, 3, 4], [6, 3, 4]),
    behind: posts([0, 3, -2]),
    low: posts([0, -2.5, 2]),
    farUnderTheLine: posts([0, 3, 12]),
  };
  const found = new Set();
  new Skyline(Object.values(meshes)).findNear(new Ray(new Vector3(0, 1, 0)).lookAt(new Vector3(0, 16, 13.6)), found);
  expect(Object.keys(meshes).filter((name) => found.has(meshes[name]))).toEqual(['before']);
});

test('a batch lists the faces of the parts that are in view and wanted, wherever they have moved to', () => {
  const [box, torus] = [new BoxGeometry(), new TorusGeometry(0.5, 0.2, 3, 5)];
  const [ahead, behind] = [-9, 9].map((z) => () => new Matrix4().setPosition(0, 0, z));
  const parts = [partOf(box, behind()), partOf(torus, ahead()), partOf(box, ahead()), partOf(torus, behind())];
  const batch = new InstancedBatch(parts, { attributes: ['position'], face: [0, 1, 2], faces: 8 });
  const mesh = batch.meshOf(new MeshStandardMaterial(), (part) => part !== parts[2]);
  batch.move(0, ahead().scale(new Vector3(2, 2, 2)));
  mesh.onBeforeRender(undefined, undefined, new PerspectiveCamera());
  const [clusters, matrices, vertices] = Object.values(batch.uniforms).map(({ value }) => value.image.data);
  // As the vertex shader pulls them, less the padding.
  const drawn = [...Array(24 * mesh.geometry.instanceCount).keys()].flatMap((n) => {
    const [cluster, part] = clusters.slice(2 * Math.floor(n / 24));
    const point = new Vector3().fromArray(vertices, 4 * (24 * cluster + (n % 24)));
    return point.length() > 0 ? [point.applyMatrix4(new Matrix4().fromArray(matrices, 16 * part))] : [];
  });
  const expected = mergeGeometries([box.clone().scale(2, 2, 2), torus])
    .toNonIndexed()
    .translate(0, 0, -9);
  expect(drawn.flatMap((point) => point.toArray())).toEqual(
    [...expected.attributes.position.array].map((value) => expect.closeTo(value, 5)),
  );
});

describe('in Anger', async () => {
  const assets = await loadRealm(new URL('../../../games/still-water/levels/anger.glb', import.meta.url));
  const { level, meter, arenas } = assets;
  const read = () => {
    meter.update();
    const floors = arenas.flatMap(({ spots }) => spots);
    const underTrees = Object.values(partsIn(level.scene, 'flora')[0].settings.plants).flat();
    return [...floors, ...underTrees.map(([x, y, z]) => new Vector3(x + 1, y, z))].map((feet) => meter.safetyLux(feet));
  };
  const before = read();
  const scenery = new Scenery([assets]);
  const view = new RealmView(assets, { renderer: { toneMappingExposure: 1 }, scene: new Scene() });
  const show = (realm) => {
    const graphics = {
      camera: new PerspectiveCamera(),
      renderer: { toneMappingExposure: 1 },
      lighting: { quality: 'high' },
    };
    view.enter();
    view.openGate(realm.gateOpenness);
    scenery.enter(realm);
    scenery.show(realm, graphics, realm.monk.position, false);
  };

  test('the scenery changes no reading', () => {
    show(playing([assets]).realm);
    expect(Math.min(...before)).toBeLessThan(level.safeLux);
    expect(Math.max(...before)).toBeGreaterThan(level.safeLux);
    expect(read()).toEqual(before);
  });

  test("no plant's shadow, which the meter does not read, falls on a glade's sunlit floor as the sun swings", () => {
    const { realm } = playing([assets]);
    show(realm);
    const points = growPlants(level.scene, { isInFlower: false, wither: (color) => color }).flatMap(
      ({ shape, matrix }) => {
        const { position, habit } = shape.attributes;
        return [...Array(position.count).keys()]
          .filter((i) => i % 7 === 0 && position.getY(i) > 1.8 && !habit.getW(i))
          .map((i) => new Vector3().fromBufferAttribute(position, i).applyMatrix4(matrix));
      },
    );
    expect(points.length).toBeGreaterThan(1000);
    const [{ node, settings }] = partsIn(level.scene, 'sundial');
    const sun = new Sun(level.scene);
    const { headingDegrees } = sun.look;
    const shaded = [-1, -0.5, 0.5, 1, 0].flatMap((swing) => {
      sun.set({ headingDegrees: headingDegrees + swing * settings.swingDegrees });
      meter.update();
      const toSun = node.getWorldPosition(new Vector3()).sub(node.target.getWorldPosition(new Vector3()));
      return arenas.flatMap((arena) =>
        points.filter((point) => {
          const shadow = point.clone().addScaledVector(toSun, (arena.centre.y - point.y) / toSun.y);
          const isOnFloor =
            point.y > arena.centre.y &&
            arena.contains(shadow) &&
            arena.spots.some((spot) => spot.distanceTo(shadow) < 0.5);
          return isOnFloor && realm.isLit(shadow);
        }),
      );
    });
    expect([...new Set(shaded.map(({ x, z }) => `${Math.round(x)}, ${Math.round(z)}`))]).toEqual([]);
  });

  test('the gate is open once it is mastered, and shut again for the next try', () => {
    const leaves = partsIn(level.scene, 'gateLeaf').map(({ node }) => node);
    const gap = () => {
      const [west, east] = leaves.map((leaf) => new Box3().setFromObject(leaf, true)).sort((a, b) => a.min.x - b.min.x);
      return east.min.x - west.max.x;
    };
    show(playing([assets], { glades: 3 }).realm);
    expect(gap()).toBeGreaterThan(1.5);
    view.leave();
    expect(gap()).toBeLessThan(0.1);
  });
});
