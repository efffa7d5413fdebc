import { Box3, DoubleSide, MeshBasicMaterial, MeshPhysicalMaterial } from 'three';
import { at, box, panel, sceneOf, spot, sun } from '../../support/scenes.js';
import { canopy, netting, textureOf } from './features/props.js';
import { cameraAbove, cameraAt, floorOf, inTurn, linkCounter, sharedRigFor, unseen } from './rig.js';

const scene = sceneOf();
const rig = await sharedRigFor(scene, { size: 192 });
/** Thin, and far under its safe level, so that nothing is compressed. */
const PLAIN = { density: 0.01, swirl: 0, safeLux: 1000 };
const EYE = at(0, 2, 6);
const beam = (more) => spot(at(0, 5, 0), { intensity: 1000, angle: 0.4, ...more });

async function hazed(objects, { quality = 'medium', camera = cameraAt(EYE, at(0, 2, 0), 30), ...options } = {}) {
  scene.clear().add(...objects);
  rig.lighting.quality = quality;
  const haze = rig.lighting.addHaze({ ...PLAIN, ...options });
  const picture = await rig.draw(camera);
  haze.dispose();
  return picture;
}

/** Single scattering along the ray to a point, summed in small even steps. `luxAt` returns the lux and the way to the light. */
function integrated(target, luxAt) {
  const direction = target.clone().sub(EYE).normalize();
  let sum = 0;
  for (let metres = 0.1; metres < 12; metres += 0.002) {
    const [lux, toLight] = luxAt(EYE.clone().addScaledVector(direction, metres));
    const toward = toLight.dot(direction);
    sum += lux * (0.8 + 0.3 * toward + 0.9 * Math.max(toward, 0) ** 8) * 0.002;
  }
  return (sum * PLAIN.density) / 4;
}

export async function againstIntegral({ quality }) {
  const targets = [at(0, 3, 0), at(0.5, 2, 0), at(0, 1, 0), at(1.2, 3.2, 0)];
  const inCone = (point) => {
    const toLamp = at(0, 5, 0).sub(point);
    return [(Number(toLamp.y / toLamp.length() > Math.cos(0.4)) * 1000) / toLamp.lengthSq(), toLamp.normalize()];
  };
  const bounds = new Box3(at(-5, 0, -1), at(5, 5, 2));
  const inBounds = (point) => [100 * Number(bounds.containsPoint(point)), at(0, 1, 0)];
  const [cone, sunlit] = [await hazed([beam()], { quality }), await hazed([sun(100)], { quality, bounds })];
  const row = Array.from({ length: 60 }, (_, i) => cone.lux(66 + i, 96));
  return {
    pairs: targets.flatMap((target) => [
      [cone.luxAt(target), integrated(target, inCone)],
      [sunlit.luxAt(target), integrated(target, inBounds)],
    ]),
    roughness: Math.max(...row.slice(8).map((lux, i) => Math.abs((lux + row[i]) / 2 / row[i + 4] - 1))),
  };
}

/** Each as a share of the open beam, in red, green and blue. */
export async function throughThings() {
  const place = at(0, 2, 0);
  const meanOf = async (objects) => {
    const picture = await hazed(objects);
    const samples = Array.from({ length: 21 }, (_, i) => picture.rgbAt(place.clone().setX((i - 10) * 0.05)));
    return [0, 1, 2].map((k) => samples.reduce((sum, rgb) => sum + rgb[k], 0));
  };
  const open = await meanOf([beam()]);
  const over = (material) => [beam(), canopy(material, at(0, 4, 0))];
  const rows = {
    slab: [beam(), ...unseen(box(at(0, 4, 0), [3, 0.1, 3]))],
    netting: over(new MeshBasicMaterial({ map: netting(30), alphaTest: 0.5, side: DoubleSide })),
    glass: over(new MeshPhysicalMaterial({ transmission: 1, ior: 1, color: 0xff0000 })),
    cookie: [beam({ map: textureOf(4, () => [0, 1, 0, 1]) }).rotateX(0.001)],
  };
  return Object.fromEntries(
    await inTurn(Object.entries(rows), async ([name, objects]) => [
      name,
      (await meanOf(objects)).map((sum, k) => sum / open[k]),
    ]),
  );
}

/** Blinding beams pass over a black floor. Returns the most lux that it seems to have. */
export async function overDarkFloor() {
  const level = (light) => light.rotateX(Math.PI / 2);
  const lights = [level(spot(at(0, 3, 6), { intensity: 1e7, angle: 0.2 })), level(panel(at(3, 3, 6), { nits: 1e7 }))];
  const picture = await hazed([floorOf(16, new MeshBasicMaterial({ color: 0 })), ...lights], {
    camera: cameraAbove(16),
    density: 1,
    safeLux: 10,
  });
  return Math.PI * picture.pixels.reduce((most, nits, i) => (i % 4 === 3 ? most : Math.max(most, nits)), 0);
}

export async function settings() {
  const messageOf = (options) => {
    try {
      rig.lighting.addHaze(options);
    } catch ({ message }) {
      return message;
    }
  };
  await hazed([beam()]);
  const counter = linkCounter(rig.renderer);
  const tinted = (await hazed([beam()], { quality: 'high', color: 0x0000ff })).rgbAt(at(0, 2, 0));
  return {
    tinted: tinted.map(Math.sign),
    disposed: (await rig.draw(cameraAt(EYE, at(0, 2, 0)))).luxAt(at(0, 2, 0)),
    links: counter.links,
    messages: [{ density: -1 }, { bounds: [0, 1] }, { safeLux: 0 }, { opacity: 1 }].map(messageOf),
  };
}
