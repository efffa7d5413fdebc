import {
  AmbientLight,
  BufferAttribute,
  Color,
  CompressedTexture,
  DataTexture,
  LinearFilter,
  MeshStandardMaterial,
  NearestFilter,
  RepeatWrapping,
  RGB_S3TC_DXT1_Format,
  SRGBColorSpace,
} from 'three';
import { seededRandom } from '../../../games/shared/random.ts';
import { PaintedMaterial, PaintStroke, Picker } from '../../../src/index.ts';
import { at, box, lamp, ORIGIN, sceneOf, UP } from '../../support/scenes.js';
import { isWebGL } from './renderer.js';
import { cameraAbove, cameraAt, floorOf, inTurn, largestDifference, rigFor, unseen } from './rig.js';

function painted(material, colorAt) {
  const floor = floorOf(4, material);
  floor.geometry.setAttribute('color', new BufferAttribute(new Float32Array([0, 1, 2, 3].flatMap(colorAt)), 3));
  return floor;
}

/** Given for x and y from 0 to 16, at a size that filtering blurs little of. */
function texture(texelAt, properties) {
  const bytes = Uint8Array.from(
    { length: 16384 },
    (_, i) => [...texelAt(((i >> 2) % 64) / 4, (i >> 8) / 4), 255][i & 3],
  );
  return Object.assign(
    new DataTexture(bytes, 64, 64),
    { needsUpdate: true, wrapS: RepeatWrapping, wrapT: RepeatWrapping, magFilter: NearestFilter },
    properties,
  );
}

/** The base is black and each other layer a primary, so a pixel's colour is the last three weights. */
export async function weights({ withLighting }) {
  const random = seededRandom(1);
  const layers = [0x000000, 0xff0000, 0x00ff00, 0x0000ff].map((color) => new MeshStandardMaterial({ color }));
  const material = new PaintedMaterial({ layers });
  const [floor, reference] = [
    painted(material, () => [random(), random(), random()]),
    floorOf(4, new MeshStandardMaterial()),
  ];
  const bare = floorOf(1, material).translateY(0.1).translateX(1.5).translateZ(1.5);
  const scene = sceneOf(reference, new AmbientLight(0xffffff, Math.PI));
  const rig = await rigFor(scene, { size: 64 });
  const camera = cameraAbove(4);
  const draw = () => rig.draw(camera, withLighting ? camera : null);
  const [white] = (await draw()).rgb(9, 9);
  reference.material.color.set(0);
  const [black] = (await draw()).rgb(9, 9);
  scene.remove(reference).add(floor, bare);
  const picker = new Picker(scene, camera, {
    getBoundingClientRect: () => ({ left: 0, top: 0, width: 64, height: 64 }),
  });
  return inTurn([false, true], async (invert) => {
    material.invert = invert;
    const picture = await draw();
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
    map: texture((x, y) => (x < 8 === y < 8 ? color : [240, 240, 240]), { colorSpace: SRGBColorSpace }),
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
  const rig = await rigFor(scene, { size: 192 });
  const camera = cameraAt(at(0, 3, 2), ORIGIN, 40);
  const pictureWith = async (floor) => {
    scene.add(floor);
    const picture = await rig.draw(camera);
    scene.remove(floor);
    return picture;
  };
  const floors = [
    [0, 0, 0],
    [1, 0, 0],
    [1, 1, 0],
    [1, 1, 1],
  ].map((color) => painted(material, () => color));
  const differences = await inTurn(floors, async (floor, i) => {
    const [ours, plain] = [await pictureWith(floor), await pictureWith(floorOf(4, layers[i]))];
    const shares = ours.pixels
      .map((value, k) => Math.abs(value - plain.pixels[k]) / (plain.pixels[k] + 1e-4))
      .filter((_, k) => k % 4 < 3)
      .sort();
    return shares[Math.floor(shares.length * 0.8)];
  });
  const { renderer } = rig;
  const units = isWebGL && samplersOf(renderer.getContext(), renderer.properties.get(material).currentProgram.program);
  return { differences, units };
}

/** Half red paint, where the second layer is high on one side and low on the other. Returns its share on each. */
export async function heightEdge() {
  const stones = new MeshStandardMaterial({
    color: 0xff0000,
    aoMap: texture((x) => (x < 8 ? [255, 0, 0] : [0, 0, 0])),
  });
  const material = new PaintedMaterial({ layers: [new MeshStandardMaterial({ color: 0x00ff00 }), stones] });
  const rig = await rigFor(
    sceneOf(
      painted(material, () => [0.5, 0, 0]),
      new AmbientLight(),
    ),
    { size: 16 },
  );
  return inTurn([0, 1], async (heightBlend) => {
    material.heightBlend = heightBlend;
    const picture = await rig.draw(cameraAbove(4));
    return [at(-1, 0, 0), at(1, 0, 0)].map((point) => picture.rgbAt(point)).map(([red, green]) => red / (red + green));
  });
}

/** How far a layer that is tiled three times is from one whose own map repeats as often, and from one that is not tiled. */
export async function tiling() {
  const layer = (repeats) => {
    const map = texture((x) => (x < 8 ? [255, 0, 0] : [0, 0, 255]));
    map.repeat.setScalar(repeats);
    return new MeshStandardMaterial({ map });
  };
  const material = new PaintedMaterial();
  const rig = await rigFor(
    sceneOf(
      painted(material, () => [1, 0, 0]),
      new AmbientLight(0xffffff, Math.PI),
    ),
    { size: 64 },
  );
  const [tiled, repeated, plain] = await inTurn(
    [
      [1, 3],
      [3, 1],
      [1, 1],
    ],
    ([repeats, times]) => {
      Object.assign(material, { layers: [layer(1), layer(repeats)], tiling: [5, times] });
      return rig.draw(cameraAbove(4));
    },
  );
  return [largestDifference(tiled, repeated), largestDifference(tiled, plain)];
}

/** Which primary is the strongest at two places a half metre apart, after each change to ground that starts with no colours or UVs. */
export async function changes() {
  const [base, second] = [0xff0000, 0x00ff00].map((color) => new MeshStandardMaterial({ color }));
  const floor = floorOf(4, new PaintedMaterial({ layers: [base, second] }));
  floor.geometry.deleteAttribute('uv');
  const rig = await rigFor(sceneOf(floor, new AmbientLight()), { size: 32, quality: 'low' });
  // Two DXT1 blocks, the lower red and the upper blue.
  const data = new Uint8Array(Uint16Array.of(0xf800, 0, 0, 0, 0x001f, 0, 0, 0).buffer);
  const map = new CompressedTexture([{ data, width: 4, height: 8 }], 4, 8, RGB_S3TC_DXT1_Format);
  const steps = [
    () => {},
    () => base.color.set(0x0000ff),
    () => new PaintStroke(floor, { layer: 1 }).fill(),
    () =>
      Object.assign(second, { map: Object.assign(map, { minFilter: LinearFilter, needsUpdate: true }) }).color.set(
        0xffffff,
      ),
    () => Object.assign(floor, { material: floor.material.clone() }).material.layers[1].map.offset.set(0, 0.5),
  ];
  return inTurn(steps, async (step) => {
    step();
    const picture = await rig.draw(cameraAbove(4));
    const colors = [0.25, 0.75].map((z) => picture.rgbAt(at(0, 0, z)));
    return colors.map((rgb) => 'rgb'[rgb.indexOf(Math.max(...rgb))]).join('');
  });
}
