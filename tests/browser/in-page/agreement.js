import {
  AmbientLight,
  BackSide,
  Color,
  Group,
  HemisphereLight,
  MeshLambertMaterial,
  MeshPhongMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  MeshToonMaterial,
  PlaneGeometry,
  REVISION,
  UnsignedByteType,
} from 'three';
import { seededRandom } from '../../../games/shared/random.ts';
import { holdAgainstMeter } from '../../../gpu-check/agreement.ts';
import { LightMeter } from '../../../src/index.ts';
import {
  at,
  box,
  lamp,
  ORIGIN,
  panel,
  placed,
  randomDirection,
  sceneOf,
  sheet,
  spot,
  sun,
  UP,
} from '../../support/scenes.js';
import { newRenderer, readPixels } from './renderer.js';
import {
  cameraAbove,
  cameraAt,
  floatTarget,
  floorOf,
  inTurn,
  largestDifference,
  pictureOf,
  sensorWhite,
  sharedRigFor,
  unseen,
  webglRigFor,
} from './rig.js';

function randomLight(random, kind, place, range) {
  const tilted = (light) => light.rotateOnAxis(randomDirection(random), random(0, 0.7));
  const size = { nits: random(200, 1500), width: random(0.3, 1.4), height: random(0.2, 0.8), range };
  const light = {
    directional: () => tilted(sun(random(2, 10))),
    point: () => lamp(place, { distance: range, decay: random() < 0.7 ? 2 : 1.3 }),
    spot: () =>
      tilted(spot(place, { intensity: 500, angle: random(0.4, 1.4), penumbra: random(0.1, 1), distance: range })),
    rect: () => tilted(panel(place, size)),
    doors: () => tilted(panel(place, { ...size, barnDoors: { angle: random(0, 50), length: random(0.2, 1.2) } })),
    upright: () => panel(place.setY(0.3), { ...size, height: 1.5 }).rotateX(Math.PI / 2 + random(-0.3, 0.3)),
    fill: () =>
      new Group().add(
        new AmbientLight(0xff8040, 2),
        placed(new HemisphereLight(0x80c0ff, 0x403020, 5), randomDirection(random)),
      ),
  }[kind]();
  light.color?.setRGB(random(0.2, 1), random(0.2, 1), random(0.2, 1));
  return light;
}

async function compare(scene, rig, camera, floor, halfSize, edgeMetres) {
  const meter = new LightMeter(scene, { shadowSamples: 256 });
  const inner = { centre: floor.getWorldPosition(at(0, 0, 0)), halfSizeMetres: halfSize - 0.5 };
  const agreement = holdAgainstMeter(await rig.draw(camera), camera, meter, inner, edgeMetres);
  return { ...agreement, stats: rig.lighting.stats, revision: REVISION };
}

export async function randomRoom({ seed, kinds, quality = 'high', rendererOptions, offset = [0, 0, 0] }) {
  const random = seededRandom(seed);
  const floor = floorOf(14);
  const crates = Array.from({ length: 4 }, () =>
    box(at(random(-4, 4), random(0.5, 1.2), random(-4, 4)), [
      random(1, 2.5),
      random(0.5, 1.5),
      random(1, 2.5),
    ]).rotateOnAxis(randomDirection(random), random(0, 0.8)),
  );
  const lights = kinds.map((kind) =>
    randomLight(random, kind, at(random(-3, 3), random(3, 4), random(-3, 3)), random() < 0.5 ? 0 : random(8, 14)),
  );
  const room = placed(new Group(), at(...offset)).add(floor, ...unseen(...crates), ...lights);
  const scene = sceneOf(room);
  const camera = seed % 2 ? cameraAbove(14, room.position) : cameraAt(at(5, 7, 8).add(room.position), room.position);
  if (seed % 4 === 0) camera.setViewOffset(100, 100, 10, 20, 80, 80);
  return compare(scene, await sharedRigFor(scene, { quality, rendererOptions }), camera, floor, 7);
}

export async function manyLights({ quality, edgeMetres }) {
  const random = seededRandom(64);
  const floor = floorOf(40);
  const place = (i, y) => at((i % 8) * 4.5 - 15.75 + random(-1, 1), y, Math.floor(i / 8) * 4.5 - 15.75 + random(-1, 1));
  const lights = Array.from({ length: 64 }, (_, i) =>
    randomLight(random, ['point', 'spot', 'rect', 'spot', 'doors'][i % 5], place(i, 3), 6),
  );
  const crates = Array.from({ length: 16 }, (_, i) => box(place(i * 4 + (i % 3), 0.8), [2, 1.4, 2]));
  const scene = sceneOf(floor, ...unseen(...crates), ...lights);
  return compare(scene, await sharedRigFor(scene, { quality, size: 160 }), cameraAbove(40), floor, 20, edgeMetres);
}

export async function panelOverSensor() {
  const scene = sceneOf(floorOf(4), panel(at(0, 2, 0), { nits: 100, height: 1 }));
  const rig = await sharedRigFor(scene, { size: 129 });
  const camera = cameraAbove(0.2);
  return inTurn([[], [sheet(at(1, 1, 0), 2)], [box(at(0, 2, 0), [1.2, 0.4, 1.2])]], async (blockers) => {
    const group = new Group();
    for (const blocker of unseen(...blockers)) group.add(blocker);
    scene.add(group);
    const picture = await rig.draw(camera);
    scene.remove(group);
    return (
      Array.from({ length: 81 }, (_, i) => picture.lux(60 + (i % 9), 60 + Math.floor(i / 9))).reduce((a, b) => a + b) /
      81
    );
  });
}

/** The most lux on the floor of a closed room with 0.1 m walls, ringed by lights of every kind, and the least just outside. */
export async function closedRoom({ quality, lightCount }) {
  const random = seededRandom(lightCount);
  const walls = [-1, 1].flatMap((side) => [
    box(at(side * 2.05, 1, 0), [0.1, 2, 4.2]),
    box(at(0, 1, side * 2.05), [4.2, 2, 0.1]),
  ]);
  const clutter = Array.from({ length: 12 }, (_, i) =>
    box(at(3.2 * Math.cos(i), random(0.5, 2), 3.2 * Math.sin(i)), [0.3, 0.3, 0.3]),
  );
  const lights = Array.from({ length: lightCount }, (_, i) => {
    const [angle, distance] = [random(0, 6.3), random(4, 7)];
    const light = randomLight(
      random,
      i === 0 ? 'directional' : ['point', 'spot', 'rect', 'doors'][i % 4],
      at(distance * Math.cos(angle), random(0.8, 3), distance * Math.sin(angle)),
      12,
    );
    if (i > 0) light.lookAt(0, 0, 0);
    return light;
  });
  const scene = sceneOf(
    floorOf(20),
    ...unseen(...walls, ...clutter, box(at(0, 2.05, 0), [4.2, 0.1, 4.2]), sheet(ORIGIN, 20)),
    ...lights,
  );
  const rig = await sharedRigFor(scene, { quality, size: 96 });
  const picture = await rig.draw(cameraAbove(6));
  let inside = 0;
  for (let y = 16; y < 80; y++) for (let x = 16; x < 80; x++) inside = Math.max(inside, picture.lux(x, y));
  return { inside, outside: picture.lux(2, 48), shadowedLights: rig.lighting.stats.shadowedLights };
}

/** How far each material differs from stock three.js under unshadowed lights, as a share of the picture's brightest value. */
export async function besideStock() {
  const materials = {
    standard: new MeshStandardMaterial({ color: 0xc08060, roughness: 0.4, metalness: 0.6 }),
    physical: Object.assign(sensorWhite(), {
      specularIntensity: 1,
      clearcoat: 1,
      clearcoatRoughness: 0.3,
      sheen: 1,
      sheenColor: new Color(0x4040ff),
      iridescence: 0.5,
    }),
    lambert: new MeshLambertMaterial({ color: 0x80c060 }),
    phong: new MeshPhongMaterial({ specular: 0x888888, shininess: 40, flatShading: true }),
    toon: new MeshToonMaterial(),
  };
  const lights = [
    sun(3).rotateX(0.5),
    lamp(at(1, 2, 1), { distance: 8 }),
    spot(at(-1, 3, 0), { penumbra: 0.5 }),
    new AmbientLight(0xffeedd, 1),
  ];
  for (const light of lights) light.castShadow = false;
  const camera = cameraAt(at(3, 4, 5), ORIGIN);
  const scene = sceneOf(...lights);
  const [rig, stock] = [await sharedRigFor(scene), await newRenderer()];
  const stockTarget = rig.target.clone();
  stock.setRenderTarget(stockTarget);
  return Object.fromEntries(
    await inTurn(Object.entries(materials), async ([name, material]) => {
      const things = new Group().add(floorOf(8, material), Object.assign(box(at(0, 0.5, 0)), { material }));
      const reference = sceneOf(...lights.map((light) => light.clone()), things.clone());
      reference.traverse((object) => object.isMesh && Object.assign(object, { material: material.clone() }));
      for (const [i, light] of lights.entries())
        if (light.target) reference.children[i].target = reference.children[i].children[0];
      scene.add(things);
      const ours = await rig.draw(camera);
      scene.remove(things);
      stock.render(reference, camera);
      const theirs = await pictureOf(stock, stockTarget, camera);
      return [name, largestDifference(ours, theirs) / theirs.pixels.reduce((a, b) => Math.max(a, b))];
    }),
  );
}

/** How far each material differs from WebGLRenderer's picture of it under a rect light, as a share of the picture's mean. */
export async function besideWebGL() {
  const makers = {
    coated: () =>
      new MeshPhysicalMaterial({
        color: 0xc08060,
        roughness: 0.4,
        metalness: 0.6,
        clearcoat: 1,
        clearcoatRoughness: 0.2,
      }),
    phong: () => new MeshPhongMaterial({ specular: 0x888888, shininess: 40 }),
    toon: () => new MeshToonMaterial(),
  };
  const camera = cameraAt(at(0, 2, 3), ORIGIN);
  const [ours, theirs] = [0, 1].map(() => sceneOf(floorOf(8), panel(at(0, 1.5, -2), { nits: 100 }).rotateX(-0.7)));
  const rigs = [await sharedRigFor(ours, { size: 48 }), webglRigFor(theirs, { size: 48 })];
  const differences = await inTurn(Object.entries(makers), async ([name, make]) => {
    for (const { children } of [ours, theirs]) children[0].material = make();
    const [a, b] = await inTurn(rigs, (rig) => rig.draw(camera));
    const sumOf = (valueAt) => b.pixels.reduce((sum, _, i) => sum + (i % 4 < 3 ? valueAt(i) : 0), 0);
    return [name, sumOf((i) => Math.abs(a.pixels[i] - b.pixels[i])) / sumOf((i) => b.pixels[i])];
  });
  return Object.fromEntries(differences);
}

/** The lux under a lamp, in a scene with a rect light too, before the first update. */
export async function beforeUpdate() {
  const rig = await sharedRigFor(sceneOf(floorOf(8), lamp(at(0, 2, 0)), panel(at(50, 2, 0))), { size: 9 });
  return (await rig.draw(cameraAbove(0.1), null)).luxAt(ORIGIN);
}

/** A mirror-like floor must show the panel at its own luminance, and a rough one spread the same light. */
export async function panelHighlight() {
  const material = new MeshStandardMaterial({ metalness: 1, roughness: 0.05 });
  const light = panel(at(0, 2, -2), { nits: 100, width: 1, height: 1 });
  light.lookAt(ORIGIN);
  const rig = await sharedRigFor(sceneOf(floorOf(20, material), light));
  const camera = cameraAt(at(0, 2, 2), ORIGIN);
  return inTurn([0.05, 0.6], async (roughness) => {
    material.roughness = roughness;
    const picture = await rig.draw(camera);
    return [ORIGIN, at(0.6, 0, 0)].map((point) => picture.luxAt(point) / Math.PI);
  });
}

/** The darkest share that shadows leave of rolling ground, which the sun reaches all over. */
export async function rollingGround({ quality }) {
  const ground = placed(floorOf(1), ORIGIN);
  ground.geometry = new PlaneGeometry(20, 20, 48, 48).rotateX(-Math.PI / 2);
  const { position } = ground.geometry.attributes;
  for (let i = 0; i < position.count; i++)
    position.setY(i, 0.6 * Math.sin(0.7 * position.getX(i)) * Math.cos(0.6 * position.getZ(i)));
  ground.geometry.computeVertexNormals();
  const light = sun(10).rotateY(1.08);
  const rig = await sharedRigFor(sceneOf(ground, light), { quality, size: 256 });
  const camera = cameraAt(at(0, 5, 6), ORIGIN, 50);
  const shadowed = await rig.draw(camera);
  light.castShadow = false;
  return (await rig.draw(camera)).pixels.reduce(
    (least, open, i) => (open > 0 ? Math.min(least, shadowed.pixels[i] / open) : least),
    1,
  );
}

/** The brightest byte inside a room of single sheets in full sun, multisampled. */
export async function multisampledRoom() {
  const room = box(at(0, 1.5, 0), [6, 3, 6]);
  room.material.side = BackSide;
  const scene = sceneOf(room, sun(10_000).rotateX(0.7).rotateY(0.5));
  const { renderer, lighting } = await sharedRigFor(scene, { size: 256 });
  const target = floatTarget(256, { type: UnsignedByteType, samples: 4 });
  const camera = cameraAt(at(2, 1.6, 2.3), at(-3, 2, -2), 90);
  let brightest = 0;
  for (let turn = 0; turn < 4; turn++) {
    lighting.update(camera.rotateOnWorldAxis(UP, Math.PI / 2));
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    const bytes = await readPixels(renderer, target, Uint8Array);
    brightest = bytes.reduce((most, byte, i) => (i % 4 === 0 ? Math.max(most, byte) : most), brightest);
  }
  return brightest;
}
