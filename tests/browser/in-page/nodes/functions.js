import { Fn, instancedArray, instanceIndex, positionLocal, uniform, vec3, vec4 } from 'three/tsl';
import * as THREE from 'three/webgpu';
import { Bounce, LightMeter, Toxin } from '../../../../src/index.ts';
import { fogUpTo, illuminance, lux, nodesFor, toxinDensity } from '../../../../src/webgpu/index.ts';
import { at, box, lamp, panel, sceneOf, spot, UP } from '../../../support/scenes.js';
import { cameraAbove, floorOf, meterOfUnlit, unseen } from '../rig.js';
import { photograph, pointOf, renderer, SIZE, withLighting } from './stage.js';

const METRES = 12;
const camera = cameraAbove(METRES);
const showing = (outputNode, settings) =>
  new THREE.MeshBasicNodeMaterial({ outputNode, userData: { gloam: { fog: false } }, ...settings });
const centreOf = (x, y, height) => new THREE.Vector3().copy(pointOf(x, y, METRES, height));
/** In the open, under the spot, under the panel, and in the crate's shadow. */
const PIXELS = [
  [24, 24],
  [10, 30],
  [14, 10],
  [38, 24],
];

const lamps = () => [
  lamp(at(0, 2, 0), { color: new THREE.Color(1, 0.5, 0.2) }),
  spot(at(-3, 3, -1), { penumbra: 0.5, angle: 0.7 }),
  panel(at(-2, 2, 3), { nits: 100, range: 4 }),
  new THREE.AmbientLight(0x4080ff, 2),
  ...unseen(box(at(2, 1, 0), [0.5, 2, 3])),
];

/** The material is drawn before there is a Lighting, with one, and after it has gone. */
export async function inFragments() {
  const normal = uniform(new THREE.Vector3());
  const scene = sceneOf(floorOf(METRES, showing(vec4(illuminance(undefined, normal), 1))), ...lamps());
  const meter = new LightMeter(scene);
  const rgbs = (picture) => PIXELS.flatMap((pixel) => picture.rgb(...pixel));
  const read = (facing) => PIXELS.flatMap((pixel) => [...meter.read(centreOf(...pixel), facing).rgb]);
  // Stock three throws at a rect light that casts a shadow.
  const bare = () => photograph(scene, camera, () => whileHidden(scene.getObjectByProperty('isRectAreaLight', true)));
  const whileHidden = (light) => {
    light.visible = false;
    renderer.render(scene, camera);
    light.visible = true;
  };
  const before = rgbs(await bare());
  const drawn = await withLighting(scene, camera, async (draw) => {
    const headOn = rgbs(await draw());
    normal.value.set(0, 3, 0);
    return [...headOn, ...rgbs(await draw())];
  });
  return { drawn, measured: [...read(), ...read(UP)], unlit: [...before, ...rgbs(await bare())] };
}

/** One node lifts a tile by its lux, and is shown by it. The tile casts a shadow, where the node is 0. */
export async function inVertices() {
  const here = lux();
  const tile = floorOf(0.5, showing(vec4(positionLocal.y, here, lux().toVertexStage(), 1)));
  tile.material.positionNode = positionLocal.add(vec3(0, here.mul(0.04), 0));
  const scene = sceneOf(tile, lamp(at(0, 10, 0), { intensity: 2500 }), ...unseen(box(at(5, 1, 5))));
  tile.castShadow = true;
  return withLighting(scene, camera, async (draw) => (await draw()).rgb(24, 24));
}

async function computed(points, nodeAt) {
  const places = instancedArray(new Float32Array(points.flatMap((point) => [...point, 1])), 'vec4');
  const results = instancedArray(points.length, 'vec4');
  const kernel = Fn(() => {
    results.element(instanceIndex).assign(nodeAt(places.element(instanceIndex).xyz));
  })().compute(points.length);
  return async () => {
    renderer.compute(kernel);
    const numbers = new Float32Array(await renderer.getArrayBufferAsync(results.value));
    return points.map((_, i) => numbers[4 * i]);
  };
}

/** The same compute shader runs again after a lamp is dimmed and a bounce has come. */
export async function inCompute() {
  const lights = lamps();
  const scene = sceneOf(Object.assign(box(at(0, -0.1, 0), [METRES, 0.2, METRES])), ...lights);
  const points = PIXELS.map((pixel) => centreOf(...pixel, 0.5));
  const meter = new LightMeter(scene);
  return withLighting(scene, camera, async (_, lighting) => {
    const run = await computed(points, (point) => vec4(nodesFor(lighting).lux(point)));
    const [drawn, measured] = [[], []];
    const compare = async () => {
      meter.update();
      lighting.update(camera);
      drawn.push(...(await run()));
      measured.push(...points.map((point) => meter.lux(point)));
    };
    await compare();
    lights[0].intensity = 400;
    const bounce = new Bounce({ bounds: new THREE.Box3(at(-6, -0.2, -6), at(6, 2, 6)), cellMetres: 2 });
    scene.add(bounce);
    bounce.settle();
    await compare();
    return { drawn, measured };
  });
}

/** A slope of points goes from under the floor to over the toxin, past its sides, and through a step and a displacer. */
export async function toxinAtPoints() {
  const light = lamp(at(-2, 2, 0));
  const [ground, step] = [box(at(0, -0.1, 0), [10, 0.2, 10]), box(at(2, 0.3, 1), [2, 0.6, 9])];
  const displacer = box(at(4, 0.6, -1), [1.5, 1.2, 3], {
    castShadow: false,
    userData: { gloam: { displacesToxin: true } },
  });
  const meter = new LightMeter(sceneOf(ground, step, light, displacer));
  const toxin = new Toxin(meter, { bounds: new THREE.Box3(at(-5, 0, -5), at(5, 3, 5)), safeLux: 10 });
  toxin.settle();
  const heightAt = (z) => 0.8 + 0.23 * z;
  const slope = floorOf(METRES, showing(vec4(toxinDensity(toxin))));
  const { position } = slope.geometry.attributes;
  for (let i = 0; i < position.count; i++) position.setY(i, heightAt(position.getZ(i) + 0.04));
  // Off the lattice, so that no point lies on the border of a cell.
  const eye = cameraAbove(METRES, at(0.03, 0, 0.04));
  slope.position.set(0.03, 0, 0.04);
  const scene = sceneOf(slope);
  const compare = async () => {
    const picture = await photograph(scene, eye);
    const errors = [];
    const values = new Set();
    for (let y = 1; y < SIZE - 1; y++)
      for (let x = 0; x < SIZE; x++) {
        const point = centreOf(x, y).add(at(0.03, 0, 0.04));
        const density = toxin.isDisposed ? 0 : toxin.densityAt(point.setY(heightAt(point.z)));
        errors.push(Math.abs(picture.rgb(x, y)[0] - density));
        values.add(density.toFixed(2));
      }
    return { error: Math.max(...errors), values: values.size };
  };
  const changes = [
    () => {},
    () => [light.position.set(-2, 2, 2), meter.update(), toxin.update(0.1)],
    () => [toxin.settle()],
    () => [displacer.position.set(4, 0.6, -1.5), meter.update(), toxin.update(0.02)],
    () => toxin.set({ bounds: new THREE.Box3(at(-3, 0, -4), at(4, 3, 4)), heightMetres: 1 }),
    () => toxin.dispose(),
  ];
  const results = [];
  for (const change of changes) {
    change();
    results.push(await compare());
  }
  return results;
}

/** A floor that Gloam fogs, one that fogs itself, and the same sum in a full-screen pass. */
export async function fogAtPoints() {
  const floor = floorOf(METRES, new THREE.MeshBasicNodeMaterial({ color: 0xff8080 }));
  const scene = sceneOf(floor);
  const toxin = new Toxin(meterOfUnlit(scene), { bounds: new THREE.Box3(at(-6, 0, -6), at(6, 3, 6)) });
  toxin.settle();
  const plain = vec3(...floor.material.color);
  const through = (fog) => vec4(plain.mul(fog.a).add(fog.rgb), 1);
  return withLighting(scene, camera, async (draw, lighting) => {
    const clear = (await draw()).rgb(20, 30);
    lighting.addFog(toxin, { opacity: 0.5 });
    const fogged = (await draw()).rgb(20, 30);
    floor.material = showing(through(fogUpTo()));
    const byItself = (await draw()).rgb(20, 30);
    const quad = new THREE.QuadMesh(showing(through(nodesFor(lighting).fogUpTo(vec3(centreOf(20, 30))))));
    return { clear, fogged, byItself, inPass: (await draw(() => quad.render(renderer))).rgb(3, 3) };
  });
}
