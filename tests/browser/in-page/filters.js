import { DoubleSide, MeshDepthMaterial, MeshPhysicalMaterial, MeshStandardMaterial } from 'three';
import { Lighting } from '../../../src/render/index.ts';
import { at, box, ORIGIN, sceneOf } from '../../support/scenes.js';
import { canopy, LIGHTS, netting, textureOf } from './features/props.js';
import {
  cameraAbove,
  floorOf,
  inTurn,
  largestDifference,
  linkCounter,
  sensorWhite,
  sharedRigFor,
  unseen,
  webglRigFor,
} from './rig.js';

const glass = (transmission) => new MeshPhysicalMaterial({ transmission });
const net = (repeat) => new MeshStandardMaterial({ alphaTest: 0.5, alphaMap: netting(repeat) });
const meanLux = ({ size, lux }) =>
  Array.from({ length: size * size }, (_, i) => lux(i % size, Math.floor(i / size))).reduce((a, b) => a + b) /
  size ** 2;

/** The share of a light that is drawn on a white surface, which itself lets light through or has more under it. */
export async function receivers(kind) {
  const scene = sceneOf(LIGHTS[kind]());
  const [rig, camera] = [await sharedRigFor(scene, { size: 32 }), cameraAbove(0.8)];
  const luxOn = async (material, ...others) => {
    const objects = [canopy(material, ORIGIN), ...unseen(...others)];
    scene.add(...objects);
    const lux = meanLux(await rig.draw(camera));
    scene.remove(...objects);
    return lux;
  };
  const open = await luxOn(sensorWhite());
  // Solid where it is looked at, with a hole in a corner.
  const alphaMap = textureOf(8, (u, v) => Array(4).fill(Number(u + v > 0.2)));
  const leaf = Object.assign(sensorWhite(), { alphaMap, alphaTest: 0.5 });
  const ghost = Object.assign(sensorWhite(), { transparent: true, opacity: 0.5 });
  const [above, below] = [at(0, 1, 0), at(0, -1, 0)];
  const shares = {
    leaf: await luxOn(leaf),
    ghost: (await luxOn(ghost)) / ghost.opacity,
    leafOverGlassAndNet: await luxOn(leaf, canopy(glass(0.5), below), canopy(net(20), below)),
    leafUnderGlass: await luxOn(leaf, canopy(glass(0.5), above)),
    leafUnderFineNet: await luxOn(leaf, canopy(net(900), above)),
    floorBetweenPanes: await luxOn(sensorWhite(), canopy(glass(0.5), above), canopy(glass(0.1), below)),
    floorJustUnderGlassInAHugeLevel: await luxOn(
      sensorWhite(),
      canopy(glass(0.5), at(0, 0.15, 0)),
      box(at(0, -400, 0), [900, 1, 900]),
    ),
  };
  return Object.fromEntries(Object.entries(shares).map(([name, lux]) => [name, lux / open]));
}

function filteredRoom() {
  const swaying = canopy(Object.assign(net(9), { side: DoubleSide }), at(-2, 1, 0));
  const casters = unseen(swaying, canopy(glass(0.5), at(2, 2, 0)), box(at(0, 1, 2)));
  swaying.customDepthMaterial = new MeshDepthMaterial();
  const cookie = Object.assign(LIGHTS.spot(), { map: textureOf(8, (u, v) => [u, v, 1, 1]) });
  return sceneOf(floorOf(8), LIGHTS.sun(), cookie, ...casters);
}

/** How far the picture differs with each other kind of depth buffer, as a share of its mean. */
export async function depthBuffers() {
  const [plain, ...others] = await inTurn(
    [undefined, { logarithmicDepthBuffer: true }, { reversedDepthBuffer: true }],
    async (rendererOptions) =>
      (await sharedRigFor(filteredRoom(), { size: 48, quality: 'low', rendererOptions })).draw(cameraAbove(8)),
  );
  const gap = (picture) => ({ size: 48, lux: (x, y) => Math.abs(picture.lux(x, y) - plain.lux(x, y)) });
  return others.map((picture) => meanLux(gap(picture)) / meanLux(plain));
}

export async function lifeCycle() {
  const [scene, camera] = [filteredRoom(), cameraAbove(8)];
  const rig = webglRigFor(scene, { size: 48, quality: 'low' });
  const { renderer } = rig;
  const before = rig.draw(camera);

  const counter = linkCounter(renderer);
  const room = sceneOf(...unseen(canopy(net(5), at(0, 3, 0))));
  await rig.lighting.prepare(room, camera);
  counter.links = 0;
  scene.add(room);
  const roomChange = largestDifference(before, rig.draw(camera));
  const { links } = counter;
  scene.remove(room);

  const extension = renderer.getContext().getExtension('WEBGL_lose_context');
  const after = (event, act) =>
    new Promise((resolve) => [renderer.domElement.addEventListener(event, () => setTimeout(resolve)), act()]);
  await after('webglcontextlost', () => extension.loseContext());
  await after('webglcontextrestored', () => extension.restoreContext());
  const restoredChange = largestDifference(before, rig.draw(camera));

  const counts = [0, 1, 2].map(() => {
    rig.lighting.dispose();
    const count = { ...renderer.info.memory, programs: renderer.info.programs.length };
    rig.lighting = new Lighting(renderer, scene, { quality: 'low' });
    rig.lighting.update(camera);
    return count;
  });
  return { roomChange, links, restoredChange, counts };
}
