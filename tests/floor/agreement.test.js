import {
  AdditiveBlending,
  Bone,
  Box3,
  BoxGeometry,
  DataTexture,
  DoubleSide,
  ExtrudeGeometry,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
  Shape,
  Skeleton,
  SkinnedMesh,
  SphereGeometry,
  Vector2,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { FloorSampler } from '../../src/floor/floor-sampler.ts';
import { Solids } from '../../src/floor/solids.ts';
import { WalkableGround } from '../../src/nav/index.ts';
import { floorsOf } from '../support/floors.js';
import { mark, slab } from '../support/reviews.js';
import { at, box, ORIGIN, placed, sceneOf, seeds, sheet } from '../support/scenes.js';

const bounds = new Box3(at(-4, -1, -4), at(4, 4, 4));
const ground = () => slab(8, 8);
const block = (height) => box(at(0, height / 2, 0), [3, height, 3]);
const map = new DataTexture(new Uint8Array([255, 255, 255, 255]));
const CUT_OUT = { map, alphaTest: 0.5, side: DoubleSide };
const BLENDED = { map, transparent: true, depthWrite: false };

function dressed(mesh, look, castShadow = false) {
  mesh.material.setValues(look);
  return Object.assign(mesh, { castShadow });
}

function insideOut(mesh, side = DoubleSide) {
  mesh.geometry.index.array.reverse();
  return dressed(mesh, { side }, true);
}

function withShapeKey(mesh, weight) {
  mesh.geometry.morphAttributes.position = [mesh.geometry.attributes.position.clone()];
  return Object.assign(mesh, { morphTargetInfluences: [weight] });
}

const merged = (...meshes) =>
  placed(
    new Mesh(
      mergeGeometries(meshes.map(({ geometry, position }) => geometry.translate(...position))),
      new MeshStandardMaterial(),
    ),
    ORIGIN,
  );

function figure() {
  const mesh = placed(new SkinnedMesh(new BoxGeometry(3, 1, 3), new MeshStandardMaterial()), at(0, 0.5, 0));
  mesh.bind(new Skeleton([new Bone()]));
  return mesh;
}

/** Low enough to walk through. */
function shrub() {
  const random = seededRandom(1);
  const cards = seeds(60).map(() =>
    new PlaneGeometry(0.4, 0.4)
      .rotateX(random(-1.9, -1.7))
      .rotateY(random(0, 6))
      .translate(random(-0.5, 0.5), random(0.1, 0.2), random(-0.5, 0.5)),
  );
  return placed(new Mesh(mergeGeometries(cards), new MeshStandardMaterial(CUT_OUT)), ORIGIN);
}

const dome = (radius, material = new MeshBasicMaterial()) =>
  placed(new Mesh(new SphereGeometry(radius), material), ORIGIN);
const inward = (mesh) => insideOut(mesh, mesh.material.side);
const rampAt = (x) => 1 + x * Math.tan(0.3);
const ramp = (size = 6) => sheet(at(0, 1, 0), size).rotateZ(0.3);
const finely = (mesh) => Object.assign(mesh, { geometry: new PlaneGeometry(6, 6, 20, 20).rotateX(-Math.PI / 2) });

test.each([
  ['a slab', 0, () => [ground()]],
  ['a stage', 1, () => [ground(), block(1)]],
  ['a stage that is one mesh with its ground', 2, () => [merged(ground(), block(2)), mark('POI_Top', 0, 2, 0)]],
  ['a stage with a beam inside it', 1, () => [ground(), block(1), box(at(0, 0.6, 0), [1, 0.1, 1])]],
  ['a ramp', rampAt(0.125), () => [ground(), ramp()]],
  ['the ground under an awning', 0, () => [ground(), sheet(at(0, 1.85, 0), 2)], { hasRoof: true }],
  ['the ground under a one-sided ceiling', 0, () => [ground(), sheet(at(0, 2.5, 0), 3).rotateX(Math.PI)]],
  ['a sheet that is upside down', 0.7, () => [sheet(at(0, 0.7, 0), 8).rotateX(Math.PI)]],
  ['a double-sided stage top that is upside down', 1, () => [ground(), insideOut(sheet(at(0, 1, 0), 4))]],
  ['a blended slab', 1, () => [ground(), dressed(block(1), BLENDED)]],
  ['a masked slab', 1, () => [ground(), dressed(block(1), CUT_OUT)]],
  ['a glass floor', 0, () => [dressed(ground(), { transparent: true, opacity: 0.2 })]],
  ['a grating', 0.2, () => [ground(), dressed(sheet(at(0, 0.2, 0), 1), CUT_OUT)]],
  ['a sloping grating', rampAt(0.125), () => [ground(), dressed(ramp(), CUT_OUT)]],
  ['blended terrain', rampAt(0.125), () => [ground(), dressed(finely(ramp()), BLENDED)]],
  ['an inside-out block', 2, () => [ground(), insideOut(block(2)), mark('POI_Top', 0, 2, 0)]],
  ['an inside-out block alone', 2, () => [insideOut(box(at(0, 1, 0), [8, 2, 8]))], { hasCellar: true }],
  [
    'the floor of a double-sided room that faces inward',
    0,
    () => [insideOut(box(at(0, 1.5, 0), [8, 3, 8]))],
    { hasRoof: true },
  ],
  ['a block with an unused shape key', 1, () => [ground(), withShapeKey(block(1), 0)]],
  ['the ground under a morphing figure', 0, () => [ground(), withShapeKey(block(1), 0.5)]],
  ['the ground under a skinned figure', 0, () => [ground(), figure()]],
  [
    'the ground under a glow',
    0,
    () => [ground(), dressed(block(1), { transparent: true, blending: AdditiveBlending })],
  ],
  ['the ground under leaves', 0, () => [ground(), shrub()]],
  ['a stage under a sky dome', 1, () => [ground(), block(1), inward(dome(500))]],
  ['a stage under two domes', 1, () => [ground(), block(1), inward(dome(500)), inward(dome(400))]],
  ['a stage in a lit dome that faces out', 1, () => [ground(), block(1), dome(500, new MeshStandardMaterial())]],
])('toxin, review and paths all stand on %s', (_, height, build, { hasRoof, hasCellar } = {}) => {
  const scene = sceneOf(...build());
  for (const object of scene.children) object.userData.name = object.name;
  const { toxin, review, paths } = floorsOf({ scene, name: 'test', safeLux: 10 }, { bounds }).near(0.1, 0.1);
  const stoodOn = hasRoof ? paths.slice(0, 1) : hasCellar ? paths.slice(-1) : paths;
  const floor = expect.closeTo(height, 4);
  expect({ toxin, review, paths: stoodOn }).toEqual({ toxin: floor, review: [floor], paths: [floor] });
});

test('a dome is left out over ground as wide as itself, but a hall of one mesh is no sky to its furniture', () => {
  const under = (...objects) => new WalkableGround(sceneOf(...objects), { cellMetres: 1 }).floorUnder(at(1, 100, 1)).y;
  expect(under(slab(60, 60), inward(dome(30)))).toBeCloseTo(0, 4);
  const crates = [-5, 5].map((metres) => box(at(metres, 0.5, metres)));
  expect(under(inward(box(at(0, 10, 0), [40, 20, 40])), ...crates)).toBeCloseTo(20, 4);
});

test.each([
  ['a wall on a thick slab', 0, true, () => [box(at(0, -0.4, 0), [8, 0.8, 8]), block(6)]],
  ['a building in a closed shell', 0, false, () => [ground(), slab(8, 8, 4.5), box(at(0, 2, 0), [9, 8, 9])]],
  ['a room made of one cube', 0, false, () => [box(at(0, 2.5, 0), [8, 5, 8])]],
])('the lowest floor of %s is at %f m, and buried: %s', (_, y, isBuried, build) => {
  const sampler = new FloorSampler(new Solids().updateWithoutSky(sceneOf(...build())));
  expect(sampler.lowest(0.1, 0.2, -1, 3)).toEqual({ y: expect.closeTo(y, 5), isBuried });
});

test('nobody walks inside a pillar that has no bottom, or is inside out', () => {
  const [open, turned] = [-3, 3].map((x) => box(at(x, 1.5, 0), [2, 3, 2]));
  open.geometry.setIndex([...open.geometry.index.array].toSpliced(18, 6));
  const walkable = new WalkableGround(sceneOf(slab(12, 8), open, insideOut(turned)));
  expect([-3, 3].map((x) => walkable.nearest(at(x, 0, 0), 0.5))).toEqual([null, null]);
});

test.each(seeds(15))('bevelled stairs are climbed, %i cm along', (centimetres) => {
  const nosings = seeds(10).flatMap((i) => {
    const [x, y] = [(i - 1) * 0.28, i * 0.18];
    return [new Vector2(x, y - 0.18), new Vector2(x, y - 0.02), new Vector2(x + 0.015, y)];
  });
  const profile = new Shape([...nosings, new Vector2(4.5, 1.8), new Vector2(4.5, 0)]);
  const geometry = new ExtrudeGeometry(profile, { depth: 2, bevelEnabled: false });
  const stairs = placed(new Mesh(geometry, new MeshStandardMaterial()), at(centimetres / 100, 0, -1));
  const walkable = new WalkableGround(sceneOf(slab(10, 4), stairs));
  expect(walkable.findPath(at(-2, 0, 0), at(3.7, 1.8, 0)).isWhole).toBe(true);
});
