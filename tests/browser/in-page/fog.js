import {
  AdditiveBlending,
  AmbientLight,
  Box3,
  CanvasTexture,
  Color,
  Mesh,
  MeshBasicMaterial,
  MeshPhysicalMaterial,
  PlaneGeometry,
  Sprite,
  SpriteMaterial,
} from 'three';
import { Toxin } from '../../../src/index.ts';
import { FootprintHelper, ToxinHelper } from '../../../src/picture/index.ts';
import { at, box, lamp, ORIGIN, placed, sceneOf, spot } from '../../support/scenes.js';
import {
  cameraAbove,
  cameraAt,
  floorOf,
  inTurn,
  largestDifference,
  meterOfUnlit,
  sharedRigFor,
  unseen,
} from './rig.js';

const unlit = (color, more) => new MeshBasicMaterial({ color, ...more });
/** Even, white and without motion, so that its pixels have a closed form. */
const PLAIN = { swirl: 0, color: 0xffffff, beams: 0, edgeGlow: 0 };

export function toxinIn(scene, halfSize = 8, options = {}) {
  const meter = meterOfUnlit(scene);
  const toxin = new Toxin(meter, {
    bounds: new Box3(at(-halfSize, 0, -halfSize), at(halfSize, 3, halfSize)),
    ...options,
  });
  toxin.settle();
  return toxin;
}

/** From above, each pixel's fog is held against the meter. The floor far outshines the fog, so a pixel is its transmittance. */
export async function litAndDark({ quality, rendererOptions }) {
  const floorRadiance = 1000;
  const beam = spot(at(-3, 4, 0), { intensity: 900, angle: 0.55 });
  const scene = sceneOf(
    floorOf(16, unlit(new Color().setScalar(floorRadiance))),
    beam,
    lamp(at(4, 2.25, 3)),
    ...unseen(box(at(-3, 2.8, 0.1), [0.6, 0.1, 0.6])),
  );
  const toxin = toxinIn(scene);
  const rig = await sharedRigFor(scene, { quality, size: 512, rendererOptions });
  rig.lighting.addFog(toxin, { glow: 0, edgeGlow: 0, beams: 0 });
  const camera = cameraAbove(16);
  const judge = async () => {
    const picture = await rig.draw(camera);
    const result = { thinnestUnsafe: 0, thickestSafe: 1, unsafe: 0, safe: 0 };
    for (let i = 0; i < 3600; i++) {
      const feet = at(((i % 60) - 29.5) * 0.243, 0, (Math.floor(i / 60) - 29.5) * 0.243);
      const isSafeWithin = (metres) =>
        Array.from({ length: 12 }, (_, k) =>
          at(Math.cos(k / 1.9), 0, Math.sin(k / 1.9))
            .multiplyScalar(metres)
            .add(feet),
        ).every((near) => toxin.meter.safetyLux(near) >= 10);
      const seen = picture.rgbAt(feet)[0] / floorRadiance;
      if (toxin.meter.safetyLux(feet) < 10)
        Object.assign(result, { thinnestUnsafe: Math.max(result.thinnestUnsafe, seen), unsafe: result.unsafe + 1 });
      else if (isSafeWithin(0.5) && isSafeWithin(1))
        Object.assign(result, { thickestSafe: Math.min(result.thickestSafe, seen), safe: result.safe + 1 });
    }
    return result;
  };
  const first = await judge();
  beam.position.set(2, 4, -4);
  toxin.meter.update();
  toxin.settle();
  return [first, await judge()];
}

export async function closedRoom({ quality }) {
  const black = unlit(0x000000);
  const walls = [-1, 1].flatMap((side) => [
    box(at(side * 2.1, 1, 0), [0.1, 2, 4.3]),
    box(at(0, 1, side * 2.1), [4.3, 2, 0.1]),
  ]);
  const solids = [...walls, box(at(0, 2.05, 0), [4.3, 0.1, 4.3])].map((solid) =>
    Object.assign(solid, { material: black }),
  );
  const light = lamp(at(2.5, 1, 0), { intensity: 0 });
  const scene = sceneOf(floorOf(16, black), ...solids, light);
  const toxin = toxinIn(scene);
  const rig = await sharedRigFor(scene, { quality });
  rig.lighting.addFog(toxin, { opacity: 0.4 });
  const [inside, outside] = [cameraAt(at(0.8, 0.9, 1), at(2, 0.3, 0)), cameraAt(at(6, 3, 3), at(0, 0, 4))];
  const dark = [await rig.draw(inside), await rig.draw(outside)];
  light.intensity = 10_000;
  toxin.meter.update();
  toxin.settle();
  const brightest = Math.max(...dark[0].pixels.filter((_, i) => i % 4 === 1));
  return inTurn([inside, outside], async (camera, i) => largestDifference(dark[i], await rig.draw(camera)) / brightest);
}

/** Looking level through a tall, even fog, whose extinction is 0.1 a metre. */
async function evenFog(objects, quality) {
  const scene = sceneOf(floorOf(100, unlit(0x000000)), ...objects);
  const toxin = toxinIn(scene, 30, { heightMetres: 1000, cellMetres: 1 });
  const rig = await sharedRigFor(scene, { quality, size: 160 });
  rig.lighting.addFog(toxin, { ...PLAIN, opacity: 0.1 });
  return { scene, rig, camera: cameraAt(at(0, 1.5, 0), at(0, 1.5, -1), 20) };
}

export async function glassAndSparks({ quality }) {
  const { scene, rig, camera } = await evenFog([], quality);
  const canvas = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
  Object.assign(canvas.getContext('2d'), { fillStyle: '#000' }).fillRect(0, 0, 8, 8);
  Object.assign(canvas.getContext('2d'), { fillStyle: '#fff' }).fillRect(2, 2, 4, 4);
  const things = {
    pane: () => new Mesh(new PlaneGeometry(), unlit(0xff0000, { transparent: true, opacity: 0.5, depthWrite: false })),
    spark: () =>
      new Sprite(new SpriteMaterial({ color: 0xff0000, map: new CanvasTexture(canvas), blending: AdditiveBlending })),
    solid: () => new Mesh(new PlaneGeometry(), unlit(0xff0000)),
    glass: () => new Mesh(new PlaneGeometry(), new MeshPhysicalMaterial({ transmission: 1, roughness: 0, ior: 1 })),
  };
  const empty = await rig.draw(camera);
  const results = await inTurn(Object.entries(things), async ([name, make]) => [
    name,
    await inTurn([2, 20], async (distance) => {
      const thing = placed(make(), at(0, 1.5, -distance), { castShadow: false });
      thing.scale.setScalar(distance / 10);
      scene.add(thing);
      const picture = await rig.draw(camera);
      scene.remove(thing);
      const [red, green] = picture.rgb(80, 80);
      return {
        red: red - green,
        greenShare: green / empty.rgb(80, 80)[1],
        atCorner: picture.rgb(60, 80)[1] / empty.rgb(60, 80)[1],
      };
    }),
  ]);
  return Object.fromEntries(results);
}

/** A thin pole near the camera against a far wall: each side of its edge must have its own fog. */
export async function edges() {
  const pole = Object.assign(box(at(0.031, 1.5, -2), [0.011, 3, 0.01]), {
    material: unlit(0x000000),
    castShadow: false,
  });
  const { rig, camera } = await evenFog(
    [pole, Object.assign(box(at(0, 1.5, -25.05), [30, 3, 0.1]), { material: unlit(0x000000) })],
    'low',
  );
  const picture = await rig.draw(camera);
  return [
    ...new Set(
      Array.from({ length: 40 }, (_, i) => Math.round((20 * picture.rgb(70 + i, 80)[1]) / picture.rgb(10, 80)[1]) / 20),
    ),
  ].sort();
}

/** How far the first frame after its target has grown lies from the next, as a share of the brightest. */
export async function grownTarget() {
  const scene = sceneOf(floorOf(16, unlit(0x000000)), lamp(at(2, 2, 0)));
  const rig = await sharedRigFor(scene, { size: 2, quality: 'low' });
  rig.lighting.addFog(toxinIn(scene));
  const camera = cameraAt(at(0, 5, 7), ORIGIN);
  await rig.draw(camera);
  rig.lighting.update(camera);
  rig.target.setSize(64, 64);
  const [first, next] = [await rig.draw(camera, null), await rig.draw(camera)];
  return largestDifference(first, next) / Math.max(...next.pixels.filter((_, i) => i % 4 < 3));
}

export async function bands() {
  const columns = await inTurn(['low', 'high'], async (quality) => {
    const scene = sceneOf(floorOf(40, unlit(0x000000)));
    const rig = await sharedRigFor(scene, { quality, size: 256 });
    rig.lighting.addFog(toxinIn(scene, 20), { ...PLAIN, opacity: 0.12, glow: 0.2 });
    const picture = await rig.draw(cameraAt(at(0, 2.5, 8), at(0, 0, 4), 40));
    return Array.from({ length: 240 }, (_, y) => picture.rgb(128, y + 8)[1]);
  });
  const mean = (values) => values.reduce((a, b) => a + b) / values.length;
  const roughness = (values) =>
    Math.max(...values.slice(6, -6).map((value, i) => Math.abs((2 * value) / (values[i] + values[i + 12]) - 1)));
  return { brightnessRatio: mean(columns[0]) / mean(columns[1]), roughness: columns.map(roughness) };
}

export async function colourAndBeams() {
  const beam = spot(at(0, 2.9, 0), { intensity: 600, angle: 0.35 });
  const scene = sceneOf(floorOf(16, unlit(0x000000)), beam, lamp(at(5, 1, 5), { intensity: 60 }));
  scene.children[2].color.setRGB(1, 0, 0);
  const rig = await sharedRigFor(scene, { quality: 'low' });
  const fog = rig.lighting.addFog(toxinIn(scene), { swirl: 0, color: 0xffffff, edgeColor: 0x0000ff });
  const above = await rig.draw(cameraAbove(16));
  fog.edgeGlow = 0;
  const unburnt = await rig.draw(cameraAbove(16));
  const blueGain = (point) => above.rgbAt(point)[2] / unburnt.rgbAt(point)[2];
  const side = cameraAt(at(0, 2.4, 4), at(0, 2.4, 0));
  const inBeam = await inTurn(['low', 'medium', 'high'], async (quality) => {
    Object.assign(rig.lighting, { quality });
    fog.opacity = 0;
    const picture = await rig.draw(side);
    return [picture.luxAt(at(0, 2.2, 0)), picture.luxAt(at(-1, 2.2, 0))];
  });
  return {
    far: above.rgbAt(at(-6, 0, -6)),
    nearRed: above.rgbAt(at(5, 0, 3.2)),
    edgeGains: [at(0.95, 0, 0), at(-6, 0, -6)].map(blueGain),
    inBeam,
  };
}

export async function toxinsOwnColour() {
  const scene = sceneOf(floorOf(16, unlit(0x000000)));
  const rig = await sharedRigFor(scene, { size: 16, quality: 'low' });
  const toxin = toxinIn(scene, 8, { color: 0xff0000 });
  const [fog, motes] = [rig.lighting.addFog(toxin), rig.lighting.addMotes(toxin)];
  const other = rig.lighting.addFog(toxinIn(scene, 8, { color: 0xff0000 }), { color: 0x0000ff });
  return [fog, motes, other].map(({ color }) => color.getHexString());
}

/** How far the picture of a toxin that has been changed lies from that of a new one: before, after a frame, and after three. */
export async function changedToxin() {
  const dimmer = new AmbientLight(0xffffff, 2);
  const scene = sceneOf(floorOf(80, unlit(0xffffff)), lamp(at(4, 2.25, 3), { intensity: 900 }), dimmer);
  const options = { bounds: new Box3(at(-30, 0, -30), at(30, 3, 30)), color: 0x4060ff, safeLux: 5, heightMetres: 1 };
  const toxin = toxinIn(scene);
  const rig = await sharedRigFor(scene, { size: 64, quality: 'low' });
  const draw = () => rig.draw(cameraAbove(64));
  const looks = [rig.lighting.addFog(toxin, { swirl: 0 }), rig.lighting.addMotes(toxin)];
  looks[0].speed = 0;
  const before = await draw();
  toxin.set(options);
  await draw();
  dimmer.intensity = 4;
  toxin.meter.update();
  toxin.update(1);
  looks[1].visible = false;
  const frames = await inTurn([0, 1, 2], draw);
  for (const look of looks) look.dispose();
  rig.lighting.addFog(toxinIn(scene, 0, options), { swirl: 0, speed: 0 });
  const fresh = await draw();
  const differences = [before, frames[0], frames[2]].map((picture) => largestDifference(picture, fresh));
  return { differences, motes: [looks[1].count, looks[1].color.getHex()] };
}

export async function twoStoreys() {
  const deck = Object.assign(box(at(4, 3.9, 0), [8, 0.2, 16]), { material: unlit(0xffffff) });
  const scene = sceneOf(floorOf(16, unlit(0xffffff)), deck, lamp(at(4, 6, 4), { distance: 5, intensity: 200 }));
  const lower = toxinIn(scene);
  const upper = new Toxin(lower.meter, { bounds: new Box3(at(0, 4, -8), at(8, 7, 8)) });
  upper.settle();
  const rig = await sharedRigFor(scene);
  for (const toxin of [lower, upper]) rig.lighting.addFog(toxin, { ...PLAIN, glow: 0, opacity: 1 });
  const read = async () => {
    const picture = await rig.draw(cameraAbove(16));
    return [at(-4, 0, 0), at(4, 0, -4), at(4, 0, 4)].map((point) => picture.rgbAt(point)[1]);
  };
  const both = await read();
  upper.dispose();
  return { both, lowerOnly: await read() };
}

export async function motes() {
  const light = spot(at(-4, 5, 0), { intensity: 2000, angle: 0.6 });
  const scene = sceneOf(light);
  const toxin = toxinIn(scene);
  const rig = await sharedRigFor(scene, { size: 256 });
  const look = rig.lighting.addMotes(toxin, {
    count: 20_000,
    sizeMetres: 0.1,
    bounds: new Box3(at(-8, 0, -8), at(8, 3, 4)),
  });
  const camera = cameraAbove(16);
  const cover = async () => {
    const picture = await rig.draw(camera);
    const share = (x, z) =>
      Array.from({ length: 400 }, (_, i) =>
        picture.luxAt(at(x + (i % 20) / 10 - 1, 0, z + Math.floor(i / 20) / 10 - 1)),
      ).filter((lux) => lux > 0).length / 400;
    return [share(-4, 0), share(4, 0), share(4, 6)].map((value) =>
      value === 0 ? 'none' : value > 0.3 ? 'many' : 'few',
    );
  };
  const lit = await cover();
  const { info } = rig.renderer;
  info.reset();
  rig.renderer.render(scene, camera);
  const { drawCalls = info.render.calls, points, triangles } = info.render;
  light.visible = false;
  toxin.meter.update();
  for (let tick = 0; tick < 60; tick++) toxin.update(1 / 60);
  const dark = await cover();
  look.count = 300;
  return {
    lit,
    dark,
    calls: drawCalls,
    sprites: points + triangles / 2,
    fewer: await cover(),
    sceneChildren: scene.children.length,
  };
}

export async function helpers() {
  const cart = Object.assign(box(at(4, 0.5, 4), [2, 1, 2]), { userData: { gloam: { displacesToxin: true } } });
  const scene = sceneOf(
    floorOf(16, unlit(0x000000)),
    lamp(at(0, 2.25, 0)),
    ...unseen(cart, box(at(-5, 0.5, 5), [2, 1, 2])),
  );
  const toxin = toxinIn(scene);
  const rig = await sharedRigFor(scene, { size: 256 });
  const seen = async (helper) => {
    helper.update();
    scene.add(helper);
    const picture = await rig.draw(cameraAbove(16));
    helper.removeFromParent().dispose();
    return picture;
  };
  const [field, floor, mask] = await inTurn(['field', 'floor', 'mask'], (view) => seen(new ToxinHelper(toxin, view)));
  const footprint = await seen(new FootprintHelper(toxin));
  const radii = Array.from({ length: 200 }, (_, i) => i / 32).filter(
    (radius) => footprint.luxAt(at(-radius, 0, -0.1)) > 1,
  );
  return {
    field: [ORIGIN, at(-6, 0, -6)].map((point) => field.rgbAt(point)).map(([red, , blue]) => red > blue),
    floor: floor.luxAt(at(-5, 0, 5)) > floor.luxAt(ORIGIN) * 1.5,
    mask: [at(4, 0, 4), ORIGIN].map((point) => mask.rgbAt(point)[0] > 0.5),
    safeRadius: radii.reduce((a, b) => a + b) / radii.length,
  };
}
