import {
  Color,
  CubeCamera,
  DataTexture,
  EquirectangularReflectionMapping,
  HalfFloatType,
  LightProbe,
  Mesh,
  MeshBasicMaterial,
  OrthographicCamera,
  SphereGeometry,
} from 'three';
import { LightMeter } from '../../../src/index.ts';
import { panorama } from '../../support/diffuse.js';
import { at, lamp, ORIGIN, sceneOf, UP } from '../../support/scenes.js';
import { ENVIRONMENTS, glowingBalls } from './features/environments.js';
import { CubeRenderTarget, isWebGL } from './renderer.js';
import { cameraAbove, floorOf, readBack, rigFor, sensorWhite } from './rig.js';

const ProbeGrid = isWebGL
  ? (await import('three/addons/lighting/LightProbeGridWebGL.js')).LightProbeGridWebGL
  : (await import('three/addons/lighting/LightProbeGrid.js')).LightProbeGrid;

const PIXELS = 16;
const ball = new Mesh(new SphereGeometry(1, 96, 48), sensorWhite());
// After it has prefiltered, three counts on from the texture units of the last mesh drawn. This one takes none.
const last = Object.assign(floorOf(1, new MeshBasicMaterial({ colorWrite: false })), { renderOrder: 1 });
const scene = sceneOf(ball, last);
const rig = await rigFor(scene, { size: PIXELS, quality: 'low' });
const camera = new OrthographicCamera(-1, 1, 1, -1, 0.1, 10);
const warnings = [];
const meter = new LightMeter(scene, { onWarning: (message) => warnings.push(message) });

/** Holds a white ball, from both sides, against the meter. An error is a share of the reading, or on the dark side of the mean. */
async function worstOnBall() {
  let worst = 0;
  for (const side of [1, -1]) {
    camera.position.set(0, 0, 3 * side);
    camera.lookAt(ORIGIN);
    const picture = await rig.draw(camera);
    for (let i = 0; i < PIXELS ** 2; i++) {
      const pixel = [i % PIXELS, Math.floor(i / PIXELS)];
      const [x, y] = pixel.map((place) => (2 * place + 1) / PIXELS - 1);
      if (x * x + y * y > 0.95) continue;
      const normal = at(side * x, y, side * Math.sqrt(1 - x * x - y * y));
      const [read, mean] = [meter.read(normal, normal).rgb, meter.read(normal).rgb];
      for (const [k, nits] of picture.rgb(...pixel).entries())
        worst = Math.max(worst, Math.abs(Math.PI * nits - read[k]) / Math.max(read[k], mean[k]));
    }
  }
  return { worst, warnings: warnings.splice(0) };
}

async function measure() {
  meter.update();
  await readBack(rig.lighting, camera);
  meter.update();
  return worstOnBall();
}

export async function environmentOnBall(name) {
  Object.assign(scene, { environment: await ENVIRONMENTS[name](rig.renderer), environmentIntensity: 2 });
  scene.environmentRotation.set(0.3, 2, -0.5);
  return measure();
}

export async function probeOnBall(kind) {
  const probe = kind === 'grid' ? new ProbeGrid(3, 3, 3, 3, 2, 1) : new LightProbe();
  if (kind === 'grid')
    probe.bake(rig.renderer, Object.assign(glowingBalls(), { background: new Color(0.3, 0.3, 0.3) }));
  else for (const [i, each] of probe.sh.coefficients.entries()) each.set(1, 0.8, -0.5).addScalar(i === 0 ? 9 : -i / 5);
  Object.assign(scene, { environment: null }).add(probe);
  probe.intensity = 2;
  const result = await measure();
  probe.removeFromParent();
  return result;
}

/** The lux that is drawn and the lux that is read, after each change. */
async function follow(changes) {
  const seen = [];
  camera.position.set(0, 0, 3);
  camera.lookAt(ORIGIN);
  for (const change of changes) {
    change();
    meter.update();
    await new Promise((resume) => setTimeout(resume, 300));
    await readBack(rig.lighting, camera);
    meter.update();
    seen.push([Math.PI * (await rig.draw(camera)).rgb(8, 8)[1], meter.read(ORIGIN, UP).rgb[1]]);
  }
  return seen;
}

const skyOf = (lux) => Object.assign(sceneOf(), { background: new Color().setScalar(lux / Math.PI) });

export function liveCubeCamera() {
  const eye = new CubeCamera(0.1, 10, new CubeRenderTarget(16, { type: HalfFloatType }));
  Object.assign(scene, { environment: eye.renderTarget.texture, environmentIntensity: 1 });
  return follow([20, 3].map((lux) => () => eye.update(rig.renderer, skyOf(lux))));
}

export async function bakedAgain() {
  const grid = new ProbeGrid(4, 4, 4, 1, 1, 1);
  Object.assign(scene, { environment: null }).add(grid);
  const seen = await follow([20, 3].map((lux) => () => grid.bake(rig.renderer, skyOf(lux))));
  grid.removeFromParent();
  return seen;
}

/** As `HDRLoader.load` returns it, and then fills it in. */
export function lateImage() {
  const environment = Object.assign(new DataTexture(), { mapping: EquirectangularReflectionMapping });
  Object.assign(scene, { environment, environmentIntensity: 1 });
  const load = (lux) => () => {
    const { image, type } = panorama(() => [0, lux / Math.PI, 0], { type: HalfFloatType });
    Object.assign(environment, { image, type, needsUpdate: true });
  };
  return follow([() => {}, load(20), load(3)]);
}

/** The light that a lit floor sends up to a probe, baked before `Lighting` has taken over and after. */
export async function bakeOfLitScene() {
  const grid = new ProbeGrid(2, 2, 2, 1, 1, 1).translateY(1);
  const room = sceneOf(floorOf(8), lamp(at(1, 3, 0), { castShadow: false }), grid);
  const { renderer, lighting } = await rigFor(room, { size: 8, quality: 'low' });
  const [above, roomMeter, seen] = [cameraAbove(8), new LightMeter(room), []];
  for (let bake = 0; bake < 2; bake++) {
    grid.bake(renderer, room);
    roomMeter.update();
    await readBack(lighting, above);
    roomMeter.update();
    seen.push(roomMeter.lux(grid.position, at(0, -1, 0)));
  }
  return seen;
}
