import { ClusteredLighting } from 'three/addons/lighting/ClusteredLighting.js';
import * as TSL from 'three/tsl';
import * as THREE from 'three/webgpu';
import { Toxin } from '../../../../src/index.ts';
import { at, lamp, ORIGIN, panel, sceneOf, sheet, sun } from '../../../support/scenes.js';
import { cameraAbove, cameraAt, floorOf, inTurn, largestDifference, meterOfUnlit, unseen } from '../rig.js';
import { photograph, renderer, withLighting } from './stage.js';

const { color, float, Fn, positionLocal, texture, uniform, uv, vec3, vec4 } = TSL;
const camera = cameraAbove(8);
const [LEFT, RIGHT, ASIDE] = [at(-1, 0, 0), at(1, 0, 0), at(3, 0, 0)];
const matte = (settings) => new THREE.MeshLambertNodeMaterial(settings);
const rounded = (rgb) => rgb.map((part) => Math.round(20 * part) / 20 + 0);

/** Shares of a white sun's light at three places, under a 4 m roof that is not drawn, after each change to its material. */
export async function shadowsOfNodes() {
  const map = new THREE.DataTexture(new Uint8Array([0, 255, 255, 0, 255, 0, 255, 255]), 2, 1);
  map.needsUpdate = true;
  const [isRight, shift, opacity] = [uv().x.greaterThan(0.5), uniform(2), uniform(0.25)];
  const cases = {
    plain: {},
    positionNode: { positionNode: positionLocal.add(vec3(shift, 0, 0)) },
    'its uniform': () => Object.assign(shift, { value: -2 }),
    'another positionNode': (material) => Object.assign(material, { positionNode: positionLocal.mul(2) }),
    'none again': (material) => Object.assign(material, { positionNode: null }),
    castShadowPositionNode: {
      positionNode: positionLocal.mul(2),
      castShadowPositionNode: positionLocal.add(vec3(2, 0, 0)),
    },
    maskNode: { maskNode: isRight },
    'a plain colorNode': { colorNode: texture(map), alphaTest: 0.5 },
    'a plain opacityNode': { opacityNode: texture(map).r, alphaTest: 0.5 },
    'a worked-out colorNode': { colorNode: vec4(1, 1, 1, uv().x), alphaTest: 0.5 },
    'a worked-out alphaTestNode': { opacity: 0.5, alphaTestNode: uv().x.oneMinus() },
    'a blended opacityNode': { opacityNode: isRight.select(0.75, 0.25), transparent: true },
    'a uniform opacity': { opacityNode: opacity, transparent: true },
    'that uniform': () => Object.assign(opacity, { value: 0.5 }),
    'a plain castShadowNode': { castShadowNode: vec4(1, 0.5, 0, 0.8), map, alphaTest: 0.5 },
    'a worked-out castShadowNode': { castShadowNode: vec4(float(isRight), 0.5, 0, 1) },
  };
  const roof = sheet(at(0, 1, 0), 4);
  const scene = sceneOf(floorOf(8, matte()), roof, sun(Math.PI));
  const eye = cameraAbove(8, at(0, -19.5, 0));
  return withLighting(scene, eye, async (draw, lighting) => {
    const shares = await inTurn(Object.entries(cases), async ([name, change]) => {
      if (typeof change === 'function') change(roof.material);
      else roof.material = Object.assign(new THREE.MeshBasicNodeMaterial(), change);
      const picture = await draw();
      lighting.update(eye);
      const isCached = lighting.stats.shadowViewsDrawn === 0;
      return [name, [...[LEFT, RIGHT, ASIDE].map((point) => rounded(picture.rgbAt(point))), isCached]];
    });
    return Object.fromEntries(shares);
  });
}

class Flat extends THREE.LightingModel {
  direct({ lightColor, lightDirection, reflectedLight }) {
    reflectedLight.directDiffuse.addAssign(lightColor.mul(lightDirection.dot(TSL.normalView).max(0)));
  }
}
const flat = () => Object.assign(new THREE.NodeMaterial(), { lights: true, setupLightingModel: () => new Flat() });

const STOCK = {
  'a colorNode, a normalNode and a positionNode': () =>
    new THREE.MeshStandardNodeMaterial({
      colorNode: vec3(uv(), 0.5),
      normalNode: TSL.normalView.add(vec3(0.2, 0, 0)).normalize(),
      positionNode: positionLocal.mul(1.2),
      roughness: 0.5,
    }),
  MeshSSSNodeMaterial: () => Object.assign(new THREE.MeshSSSNodeMaterial(), { thicknessColorNode: color(0xff4020) }),
  VolumeNodeMaterial: () => new THREE.VolumeNodeMaterial({ steps: 4 }),
  'a lighting model of its own': flat,
  'a lightsNode': (lights) => matte({ lightsNode: TSL.lights([lights[0]]) }),
};

/** How far a ball under unshadowed lights is from stock three's, as a share of its brightest value. */
export async function besideStock(name) {
  const lights = [lamp(at(2, 2, 2), { distance: 9 }), lamp(at(-2, 0.5, -2), { color: new THREE.Color(0, 0.5, 1) })];
  for (const light of lights) light.castShadow = false;
  const scene = sceneOf(new THREE.Mesh(new THREE.SphereGeometry(), STOCK[name](lights)), ...lights);
  const eye = cameraAt(at(0, 1, 3), ORIGIN);
  const stock = await photograph(scene, eye);
  const ours = await withLighting(scene, eye, (draw) => draw());
  return largestDifference(ours, stock) / Math.max(...stock.pixels.filter((_, i) => i % 4 < 3));
}

export async function panelOnOwnModel() {
  const scene = sceneOf(floorOf(8, flat()), panel(at(0, 2, 0), { nits: 100, height: 1 }));
  return withLighting(scene, cameraAbove(0.2), async (draw) => (await draw()).rgb(24, 24)[0]);
}

/** Red, green, blue and alpha, in a roof's shadow and beside it. */
export async function receiver(name) {
  const material = {
    receivedShadowNode: () =>
      matte({ receivedShadowNode: Fn(([shadow]) => TSL.mix(vec3(0.5, 0, 0), vec3(1), shadow)) }),
    ShadowNodeMaterial: () => new THREE.ShadowNodeMaterial({ color: 0x0000ff, opacity: 0.5 }),
  }[name]();
  const scene = sceneOf(floorOf(8, material), ...unseen(sheet(at(0, 1, 0), 4)), sun(Math.PI));
  return withLighting(scene, camera, async (draw) => {
    const picture = await draw();
    return [LEFT, ASIDE].map((point) => rounded(picture.rgbAt(point)));
  });
}

/** The lux on a floor before a Lighting, under it, and after it, with a roof that only Gloam draws a shadow for. */
export async function afterClustered() {
  const before = renderer.lighting;
  const clustered = new ClusteredLighting();
  renderer.lighting = clustered;
  const light = lamp(at(0, 2, 0), { distance: 100, castShadow: false });
  const scene = sceneOf(floorOf(8, matte()), ...unseen(sheet(at(0, 1, 0), 1)), light);
  const eye = cameraAt(at(0, 0.5, 0.001), ORIGIN, 10);
  const luxes = [(await photograph(scene, eye)).lux(24, 24)];
  await withLighting(scene, eye, async (draw) => {
    luxes.push((await draw()).lux(24, 24));
    light.castShadow = true;
    luxes.push((await draw()).lux(24, 24));
    light.castShadow = false;
  });
  luxes.push((await photograph(scene, eye)).lux(24, 24));
  const isGivenBack = renderer.lighting === clustered;
  renderer.lighting = before;
  return { luxes, isGivenBack };
}

/** The middle of a red floor, and of red things on a black one. A ClippingGroup takes away the middle of a tile over the floor. */
export async function inFog() {
  const red = { color: 0xff0000 };
  const basic = (settings) => floorOf(3, Object.assign(new THREE.MeshBasicNodeMaterial(settings)));
  const rows = Array.from({ length: 49 }, (_, i) => [at(-2, 0, (i - 24) / 12), at(2, 0, (i - 24) / 12)]).flat();
  const clipped = Object.assign(new THREE.ClippingGroup(), { clippingPlanes: [new THREE.Plane(at(1, 0, 0), -1)] });
  const things = {
    mesh: basic(red),
    outputNode: basic({ outputNode: vec4(1, 0, 0, 1) }),
    fragmentNode: basic({ fragmentNode: vec4(1, 0, 0, 1) }),
    vertexNode: basic({
      ...red,
      vertexNode: TSL.cameraProjectionMatrix.mul(TSL.modelViewMatrix, vec4(positionLocal, 1)),
    }),
    sprite: new THREE.Sprite(new THREE.SpriteNodeMaterial({ colorNode: color(0xff0000), scaleNode: float(3) })),
    points: new THREE.Sprite(new THREE.PointsNodeMaterial({ ...red, size: 18, sizeAttenuation: false })),
    lines: new THREE.LineSegments(new THREE.BufferGeometry().setFromPoints(rows), new THREE.LineBasicNodeMaterial(red)),
    clipped: clipped.add(basic({ color: 0x0000ff }).translateY(1)),
  };
  const floor = floorOf(8, new THREE.MeshBasicNodeMaterial(red)).translateY(-0.01);
  const scene = sceneOf(floor);
  const toxin = new Toxin(meterOfUnlit(scene), { bounds: new THREE.Box3(at(-4, -0.01, -4), at(4, 3, 4)) });
  toxin.settle();
  return withLighting(scene, camera, async (draw, lighting) => {
    lighting.addFog(toxin, { opacity: 0.5 });
    const middle = async () => (await draw()).rgb(24, 24);
    const seen = { floor: await middle() };
    for (const [name, thing] of Object.entries(things)) {
      floor.material.color.set(name === 'clipped' ? 0xff0000 : 0);
      scene.add(thing);
      seen[name] = await middle();
      scene.remove(thing);
    }
    floor.material.color.set(0);
    scene.fog = new THREE.Fog(0xff0000, 1, 2);
    seen['scene.fog'] = await middle();
    scene.fog = null;
    scene.fogNode = TSL.fog(color(0xff0000), float(1));
    seen['scene.fogNode'] = await middle();
    return seen;
  });
}
