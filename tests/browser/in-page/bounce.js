import {
  AmbientLight,
  Box3,
  BoxGeometry,
  DataTexture,
  DoubleSide,
  EquirectangularReflectionMapping,
  FloatType,
  Group,
  HalfFloatType,
  Mesh,
  MeshLambertMaterial,
  MeshPhongMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  MeshToonMaterial,
  Raycaster,
  RGBAFormat,
  Scene,
  ShaderMaterial,
  SphereGeometry,
  UniformsLib,
  UniformsUtils,
  Vector2,
  Vector3,
} from 'three';
import { Bounce, LightMeter, PaintedMaterial } from '../../../src/index.ts';
import { buildHouse } from '../../support/house.js';
import { isWebGL, loseGpu } from './renderer.js';
import { cameraAt, inTurn, largestDifference, linkCounter, rigFor, sensorWhite, sharedRigFor } from './rig.js';

const SIZE = 64;
const QUALITIES = ['low', 'medium', 'high'];
/** An error is a share of the reading, or of this where that is more. */
const MIN_LUX = 0.05;
const LUMINANCES = [0.2126, 0.7152, 0.0722];

const brightestOf = ({ pixels }) =>
  Math.PI * pixels.reduce((most, nits, i) => (i % 4 < 3 ? Math.max(most, nits) : most), 0);
const viewIn = ({ pointIn }, room, from, to) => cameraAt(pointIn(room, ...from), pointIn(room, ...to), 80);

function evenSky(nits, texelAt = () => 1) {
  const texels = Float32Array.from({ length: 64 * 32 * 4 }, (_, i) => nits * texelAt((i >> 2) % 64));
  const texture = new DataTexture(texels, 64, 32, RGBAFormat, FloatType);
  return Object.assign(texture, { mapping: EquirectangularReflectionMapping, needsUpdate: true });
}

/** Has every surface drawn as if it had no highlight, so that π times a pixel is its colour times the lux. */
export function makeMatt(root) {
  root.traverse((mesh) => {
    if (!mesh.isMesh) return;
    const { color, emissive, emissiveIntensity, side } = mesh.material;
    mesh.material = new MeshPhysicalMaterial({ color, emissive, emissiveIntensity, side, specularIntensity: 0 });
  });
}

function solved(scene, options) {
  const bounce = new Bounce(options);
  scene.add(bounce);
  bounce.settle();
  return bounce;
}

/** Each compared pixel's error, against the whole reading or the bounce's part. The edges of objects and of light are left out. */
export function errorsOf(picture, camera, meter, isAlone) {
  const raycaster = new Raycaster();
  const seenAt = (x, y) => {
    raycaster.setFromCamera(new Vector2(x + 0.5, y + 0.5).multiplyScalar(2 / picture.size).subScalar(1), camera);
    const [hit] = raycaster.intersectObject(meter.scene);
    if (!hit || hit.object.material.emissive.getHex() > 0) return undefined;
    const normal = hit.normal.clone().transformDirection(hit.object.matrixWorld);
    const { lux, lights, sources } = meter.read(hit.point, normal);
    const bounced = sources.find(({ kind }) => kind === 'bounce')?.lux ?? 0;
    return { ...hit, normal, lux: isAlone ? bounced : lux, lightCount: isAlone ? 0 : lights.length };
  };
  const errors = [];
  for (let y = 2; y < picture.size - 2; y += 4)
    for (let x = 2; x < picture.size - 2; x += 4) {
      const seen = seenAt(x, y);
      const isLike = (other) =>
        other?.object === seen.object &&
        other.lightCount === seen.lightCount &&
        other.normal.dot(seen.normal) > 0.8 &&
        Math.abs(other.lux - seen.lux) <= (isAlone ? 0.1 : 0.3) * seen.lux;
      const reach = isAlone ? 0.5 : 2;
      if (!seen || ![-reach, reach].every((dx) => [-reach, reach].every((dy) => isLike(seenAt(x + dx, y + dy)))))
        continue;
      const color = seen.object.material.color.toArray();
      const drawn = picture.rgb(x, y).reduce((sum, nits, k) => sum + (Math.PI * nits * LUMINANCES[k]) / color[k], 0);
      const isOblique = Math.max(...seen.normal.toArray().map(Math.abs)) < 0.95;
      const face = isOblique ? 'oblique' : seen.normal.y > 0.9 ? 'floor' : 'wall';
      errors.push({ face, error: Math.abs(drawn - seen.lux) / Math.max(seen.lux, MIN_LUX), point: seen.point });
    }
  return errors;
}

/** WebGPU cannot multisample full floats. */
function multisample({ target }, samples) {
  target.dispose();
  target.samples = samples;
  target.texture.type = samples > 0 && !isWebGL ? HalfFloatType : FloatType;
}

/** From the middle of a room into each of its corners, and along each wall. Multisampling shades points beyond a wall. */
export async function brightestIn(rig, pointAt, samples = 4) {
  multisample(rig, samples);
  let brightest = 0;
  for (let corner = 0; corner < 8; corner++) {
    const [x, y, z] = [corner & 1, (corner >> 1) & 1, corner >> 2];
    const eye = corner % 3 === 0 ? pointAt(0.5, 0.5, 0.5) : pointAt(0.85 - 0.7 * x, 0.4, 0.2 + 0.6 * z);
    brightest = Math.max(brightest, brightestOf(await rig.draw(cameraAt(eye, pointAt(x, y, z), 80))));
  }
  multisample(rig, 0);
  return brightest;
}

/** A room with no lamp of its own, seen from its far end. A pixel of its floor is deeper than the wall is thick. */
export async function besideLitRoom() {
  const house = buildHouse(1);
  const { scene, building, bulb, rooms } = house;
  rooms.dark.getCenter(bulb.position);
  makeMatt(building);
  solved(scene, { cellMetres: 2 });
  const rig = await sharedRigFor(scene, { size: SIZE });
  multisample(rig, 4);
  const brightestOfViews = async (room) => {
    const pictures = await inTurn([0, 0.01, 0.02, 0.03], (up) =>
      rig.draw(viewIn(house, room, [0.9, 0.3, 0.5], [0, up, 0.5])),
    );
    return Math.max(...pictures.map(brightestOf));
  };
  const result = { litLux: await brightestOfViews('dark'), sealedLux: await brightestOfViews('sealed') };
  rig.lighting.dispose();
  return result;
}

export async function againstMeter({ seed, wallMetres, turnRadians, awayMetres = 0 }) {
  const house = buildHouse(seed, { wallMetres, turnRadians });
  const { scene, building, rooms } = house;
  building.position.x += awayMetres;
  // Both faces of a box of no thickness are given the same normal.
  building.traverse((part) => part.geometry?.computeVertexNormals());
  const ball = Object.assign(new Mesh(new SphereGeometry(0.6, 48, 32), sensorWhite()), { castShadow: true });
  ball.position.set(rooms.lit.min.x + 2.6, 0.6, 1.2);
  makeMatt(building.add(ball));
  scene.updateMatrixWorld();
  solved(scene);
  const meter = new LightMeter(scene);
  const rig = await sharedRigFor(scene, { size: SIZE });
  const views = [
    viewIn(house, 'lit', [0.1, 0.6, 0.6], [0.8, 0.2, 0.2]),
    viewIn(house, 'sunny', [0.9, 0.6, 0.2], [0, 0.3, 0.7]),
    viewIn(house, 'dark', [0.9, 0.5, 0.8], [0, 0.3, 0.3]),
  ];
  const inSealed = (...shares) => house.pointIn('sealed', ...shares);
  const result = { counts: { floor: 0, wall: 0, oblique: 0, alone: 0 }, worst: 0, worstAlone: 0, sealedLux: 0 };
  for (const quality of QUALITIES) {
    rig.lighting.quality = quality;
    for (const camera of views)
      for (const { face, error } of errorsOf(await rig.draw(camera), camera, meter, false)) {
        result.counts[face]++;
        result.worst = Math.max(result.worst, error);
      }
    // Multisampled, direct light shows at the foot of a wall of no thickness. The bounce is held to that case below.
    result.sealedLux = Math.max(result.sealedLux, await brightestIn(rig, inSealed, wallMetres === 0 ? 0 : 4));
  }
  rig.lighting.showsBounceAlone = true;
  result.sealedLux = Math.max(result.sealedLux, await brightestIn(rig, inSealed));
  for (const camera of views)
    for (const { error } of errorsOf(await rig.draw(camera), camera, meter, true)) {
      result.counts.alone++;
      result.worstAlone = Math.max(result.worstAlone, error);
    }
  rig.lighting.dispose();
  return result;
}

/** A closed grey room of 3 m, whose walls all glow, so that it holds the same lux everywhere and on every plane. */
async function furnace(nits, rigOf = sharedRigFor) {
  const material = new MeshStandardMaterial({
    emissive: 0xffffff,
    emissiveIntensity: nits,
    side: DoubleSide,
    color: 0,
  });
  const room = Object.assign(new Mesh(new BoxGeometry(3, 3, 3), material), { castShadow: true });
  const ball = new Mesh(new SphereGeometry(0.3, 24, 16));
  // Out of the bounce's sight, so that its material changes no light.
  ball.layers.set(1);
  const scene = new Scene().add(room, ball);
  const camera = cameraAt(new Vector3(0.4, 0.5, 1), ball.position);
  camera.layers.enable(1);
  const rig = await rigOf(scene, { size: 32 });
  const luxOn = async (material) => {
    ball.material = material;
    return (await rig.draw(camera)).lux(16, 16);
  };
  return { scene, room, ball, camera, rig, luxOn };
}

const customOf = (pars, lux, lights = true) =>
  new ShaderMaterial({
    lights,
    uniforms: UniformsUtils.clone(UniformsLib.lights),
    vertexShader: `varying vec3 vNormal, vPoint;
      void main() { vNormal = normalMatrix * normal; vPoint = position; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }`,
    fragmentShader: `#include <common>\n#include <${pars}>\nvarying vec3 vNormal, vPoint;
      void main() { gl_FragColor = vec4((${lux}) / PI, 1.0); }`,
  });

/** The lux that each white material shows between walls of 10 nits. */
export async function materials() {
  const { scene, camera, rig, luxOn } = await furnace(10);
  solved(scene);
  const sky = 'getHemisphereLightIrradiance(hemisphereLights[0], normalize(vNormal))';
  const all = {
    standard: new MeshStandardMaterial(),
    metal: new MeshStandardMaterial({ metalness: 1, roughness: 0.2 }),
    coated: new MeshPhysicalMaterial({ clearcoat: 1 }),
    lambert: new MeshLambertMaterial(),
    phong: new MeshPhongMaterial(),
    toon: new MeshToonMaterial(),
    painted: new PaintedMaterial({ layers: [new MeshStandardMaterial(), new MeshStandardMaterial()] }),
    ...(isWebGL && {
      ambient: customOf('lights_pars_begin', 'ambientLightColor'),
      hemisphere: customOf('lights_pars_begin', `ambientLightColor + ${sky}`),
      withNormal: customOf('gloam', 'gloamIlluminance(vPoint, vPoint)', false),
      inAir: customOf('gloam', 'gloamIlluminance(vPoint)', false),
    }),
  };
  const lux = Object.fromEntries(
    await inTurn(Object.entries(all), async ([name, material]) => [name, await luxOn(material)]),
  );
  rig.lighting.dispose();
  return { lux, measuredLux: new LightMeter(scene).lux(new Vector3(), camera.position) };
}

/** What reaches a ball in a dark room under an environment of 10 nits, and then what a mirror ball shows in the open. */
export async function skies() {
  const { scene, room, ball, rig, luxOn } = await furnace(0);
  const { sky } = buildHouse(1);
  scene.environment = evenSky(10);
  const bounce = solved(scene.add(sky));
  const [white, mirror] = [sensorWhite(), new MeshStandardMaterial({ metalness: 1, roughness: 0 })];
  const lux = { sealed: await luxOn(white), sealedMirror: await luxOn(mirror) };
  lux.ownEnvMap = await luxOn(Object.assign(sensorWhite(), { envMap: evenSky(2) }));
  const ambient = new AmbientLight(0xffffff, 3);
  scene.add(ambient);
  lux.ambient = await luxOn(white);
  ambient.removeFromParent();
  sky.color.set(0xffffff);
  Object.assign(sky, { groundColor: sky.color, intensity: 7, userData: { gloam: { measured: false } } });
  lux.unmeasuredSky = await luxOn(white);
  sky.removeFromParent();
  scene.userData.gloam = { measured: false };
  lux.unmeasuredEnvironment = await luxOn(white);
  rig.lighting.showsBounceAlone = true;
  lux.alone = await luxOn(white);
  rig.lighting.showsBounceAlone = false;
  scene.userData.gloam = {};
  bounce.bounds = new Box3(new Vector3(1, -1, -1), new Vector3(3, 1, 1));
  bounce.settle();
  lux.outOfBounds = await luxOn(white);

  room.removeFromParent();
  scene.environment = evenSky(10, (column) => (column >> 2) % 2);
  bounce.bounds = new Box3().setFromObject(ball).expandByScalar(1);
  bounce.settle();
  const [reflected, unshadowed] = await inTurn([true, false], (visible) => {
    bounce.visible = visible;
    ball.material = mirror;
    return rig.draw(Object.assign(cameraAt(new Vector3(0, 0, 1), ball.position), { layers: ball.layers }));
  });
  rig.lighting.dispose();
  return { lux, openDifferenceNits: largestDifference(reflected, unshadowed) };
}

/** The glow of a haze between walls of 1 nit, and of none. */
export async function haze() {
  const { scene, room, ball, camera, rig } = await furnace(1);
  const bounce = solved(scene);
  ball.visible = false;
  const clear = (await rig.draw(camera)).lux(16, 16);
  rig.lighting.addHaze({ density: 0.1, swirl: 0, safeLux: 100 });
  await rig.draw(camera);
  const glowLux = (await rig.draw(camera)).lux(16, 16) - clear;
  const [{ distance }] = new Raycaster(camera.position, camera.getWorldDirection(new Vector3())).intersectObject(room);
  room.material.emissiveIntensity = 0;
  scene.environment = evenSky(1000);
  bounce.settle();
  const sealedLux = brightestOf(await rig.draw(camera));
  rig.lighting.dispose();
  return { glowLux, metres: distance - camera.near, sealedLux };
}

/** A bounce's life in one `Lighting`, from before it is added. */
export async function life() {
  const { scene, room, ball, camera, rig, luxOn } = await furnace(10, rigFor);
  const { renderer, lighting } = rig;
  const white = sensorWhite();
  const samplers = () =>
    isWebGL && samplersOf(renderer.getContext(), renderer.properties.get(white).currentProgram.program);
  const result = { lux: { before: await luxOn(white) } };
  const { lux } = result;
  const samplersBefore = samplers();

  const bounce = new Bounce();
  const annexe = new Group().add(bounce);
  await lighting.prepare(annexe, camera);
  const counter = linkCounter(renderer);
  lux.prepared = await luxOn(white);
  scene.add(annexe);
  while (!bounce.isCurrent) lighting.update(camera);
  lux.solvedByPicture = await luxOn(white);
  result.addedSamplers = samplers() - samplersBefore;
  const other = Object.assign(cameraAt(new Vector3(-1, 0, 0), ball.position), { layers: camera.layers });
  lux.otherCamera = (await rig.draw(other, camera)).lux(16, 16);
  room.material.emissiveIntensity = 5;
  bounce.settle();
  lux.dimmed = await luxOn(white);
  bounce.cellMetres = 1;
  bounce.settle();
  lux.solvedAgain = await luxOn(white);
  bounce.visible = false;
  lux.hidden = await luxOn(white);
  bounce.visible = true;
  lux.shown = await luxOn(white);
  result.links = counter.links;

  await (await loseGpu(renderer))();
  lux.restored = await luxOn(white);
  const texturesWith = renderer.info.memory.textures;
  let isDisposed = false;
  lighting.drawer.bounce.texture.addEventListener('dispose', () => (isDisposed = true));
  lighting.dispose();
  result.isFreed = isDisposed && renderer.info.memory.textures < texturesWith;
  return result;
}
