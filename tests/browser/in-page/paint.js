import {
  AmbientLight,
  BufferAttribute,
  Color,
  DataTexture,
  MeshStandardMaterial,
  NearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
} from 'three';
import { seededRandom } from '../../../games/shared/random.ts';
import { PaintedMaterial, Picker } from '../../../src/index.ts';
import { at, box, lamp, ORIGIN, sceneOf, UP } from '../../support/scenes.js';
import { cameraAbove, cameraAt, floorOf, largestDifference, unseen, webglRigFor } from './rig.js';

function painted(material, colorAt) {
  const floor = floorOf(4, material);
  floor.geometry.setAttribute('color', new BufferAttribute(new Float32Array([0, 1, 2, 3].flatMap(colorAt)), 3));
  return floor;
}

/** Upright stripes, given for x from 0 to 16, at a size that filtering blurs little of. */
function texture(texelAt, properties) {
  const bytes = Uint8Array.from({ length: 16384 }, (_, i) => [...texelAt(((i >> 2) % 64) / 4), 255][i & 3]);
  return Object.assign(
    new DataTexture(bytes, 64, 64),
    { needsUpdate: true, wrapS: RepeatWrapping, wrapT: RepeatWrapping, magFilter: NearestFilter },
    properties,
  );
}

/** The base is black and each other layer a primary, so a pixel's colour is the last three weights. */
export function weights({ withLighting }) {
  const random = seededRandom(1);
  const layers = [0x000000, 0xff0000, 0x00ff00, 0x0000ff].map((color) => new MeshStandardMaterial({ color }));
  const material = new PaintedMaterial({ layers });
  const [floor, reference] = [
    painted(material, () => [random(), random(), random()]),
    floorOf(4, new MeshStandardMaterial()),
  ];
  const bare = floorOf(1, material).translateY(0.1).translateX(1.5).translateZ(1.5);
  const scene = sceneOf(reference, new AmbientLight(0xffffff, Math.PI));
  const rig = webglRigFor(scene, { size: 64 });
  const camera = cameraAbove(4);
  const draw = () => rig.draw(camera, withLighting ? camera : null);
  const [white] = draw().rgb(9, 9);
  reference.material.color.set(0);
  const [black] = draw().rgb(9, 9);
  scene.remove(reference).add(floor, bare);
  const picker = new Picker(scene, camera, {
    getBoundingClientRect: () => ({ left: 0, top: 0, width: 64, height: 64 }),
  });
  return [false, true].map((invert) => {
    material.invert = invert;
    const picture = draw();
    let worst = 0;
    for (let i = 0; i < 64 * 64; i += 7) {
      const [, ...expected] = picker.pick((i % 64) + 0.5, 63.5 - (i >> 6)).paint ?? [1, 0, 0, 0];
      worst = Math.max(
        worst,
        ...picture.rgb(i % 64, i >> 6).map((part, k) => Math.abs((part - black) / (white - black) - expected[k])),
      );
    }
    return worst;
  });
}

function fullLayer(seed) {
  const random = seededRandom(seed);
  const [color, slope, surface] = [0, 1, 2].map(() => [random(60, 200), random(60, 200), random(60, 200)]);
  const height = Math.sqrt(127 ** 2 - (slope[0] - 128) ** 2 - (slope[1] - 128) ** 2) + 128;
  const maps = {
    map: texture((x) => (x < 8 ? color : [240, 240, 240]), { colorSpace: SRGBColorSpace }),
    normalMap: texture(() => [slope[0], slope[1], height]),
    roughnessMap: texture(() => surface),
    metalnessMap: texture(() => surface),
  };
  for (const map of Object.values(maps)) map.repeat.setScalar(seed);
  return new MeshStandardMaterial({ ...maps, color: new Color(1, 0.8, 0.6), metalness: 0.7, roughness: 0.9 });
}

/** Ground painted wholly with one layer beside that layer as a plain material: the median difference, as a share. */
export async function fullMaterials() {
  const layers = [1, 2, 3, 4].map(fullLayer);
  const material = new PaintedMaterial({ layers });
  const lamps = Array.from({ length: 24 }, (_, i) => lamp(at(Math.cos(i) - 1, 2, Math.sin(i) / 2), { intensity: 1 }));
  const scene = sceneOf(...lamps, ...unseen(box(UP, [0.3, 0.1, 0.3])));
  const rig = webglRigFor(scene, { size: 192 });
  const camera = cameraAt(at(0, 3, 2), ORIGIN, 40);
  const pictureWith = (floor) => {
    scene.add(floor);
    const picture = rig.draw(camera);
    scene.remove(floor);
    return picture;
  };
  const floors = [
    [0, 0, 0],
    [1, 0, 0],
    [1, 1, 0],
    [1, 1, 1],
  ].map((color) => painted(material, () => color));
  const differences = floors.map((floor, i) => {
    const [ours, plain] = [pictureWith(floor), pictureWith(floorOf(4, layers[i]))];
    const shares = ours.pixels
      .map((value, k) => Math.abs(value - plain.pixels[k]) / (plain.pixels[k] + 1e-4))
      .filter((_, k) => k % 4 < 3)
      .sort();
    return shares[Math.floor(shares.length * 0.8)];
  });
  const gl = rig.renderer.getContext();
  const { program } = rig.renderer.properties.get(material).currentProgram;
  const units = samplersOf(gl, program);

  const before = pictureWith(floors[1]);
  const extension = gl.getExtension('WEBGL_lose_context');
  for (const [event, act] of [
    ['webglcontextlost', 'loseContext'],
    ['webglcontextrestored', 'restoreContext'],
  ]) {
    await new Promise((resolve) => [
      rig.renderer.domElement.addEventListener(event, () => setTimeout(resolve)),
      extension[act](),
    ]);
  }
  return { differences, units, afterLoss: largestDifference(before, pictureWith(floors[1])) };
}

/** Half red paint, where the second layer is high on one side and low on the other. Returns its share on each. */
export function heightEdge() {
  const stones = new MeshStandardMaterial({
    color: 0xff0000,
    aoMap: texture((x) => (x < 8 ? [255, 0, 0] : [0, 0, 0])),
  });
  const material = new PaintedMaterial({ layers: [new MeshStandardMaterial({ color: 0x00ff00 }), stones] });
  const rig = webglRigFor(
    sceneOf(
      painted(material, () => [0.5, 0, 0]),
      new AmbientLight(),
    ),
    { size: 16 },
  );
  return [0, 1].map((heightBlend) => {
    material.heightBlend = heightBlend;
    const picture = rig.draw(cameraAbove(4), null);
    return [at(-1, 0, 0), at(1, 0, 0)].map((point) => picture.rgbAt(point)).map(([red, green]) => red / (red + green));
  });
}

/** How far a layer that is tiled three times is from one whose own map repeats as often, and from one that is not tiled. */
export function tiling() {
  const layer = (repeats) => {
    const map = texture((x) => (x < 8 ? [255, 0, 0] : [0, 0, 255]));
    map.repeat.setScalar(repeats);
    return new MeshStandardMaterial({ map });
  };
  const material = new PaintedMaterial();
  const rig = webglRigFor(
    sceneOf(
      painted(material, () => [1, 0, 0]),
      new AmbientLight(0xffffff, Math.PI),
    ),
    { size: 64 },
  );
  const [tiled, repeated, plain] = [
    [1, 3],
    [3, 1],
    [1, 1],
  ].map(([repeats, times]) => {
    Object.assign(material, { layers: [layer(1), layer(repeats)], tiling: [5, times] });
    return rig.draw(cameraAbove(4));
  });
  return [largestDifference(tiled, repeated), largestDifference(tiled, plain)];
}
