import { Box3, HalfFloatType, MeshBasicMaterial } from 'three';
import { LightMeter, Toxin } from '../../../src/index.ts';
import { at, lamp, ORIGIN, panel, sceneOf, spot, sun } from '../../support/scenes.js';
import { cameraAbove, cameraAt, floatTarget, floorOf, inTurn, pictureOf, sharedRigFor } from './rig.js';

const BOUNDS = new Box3(at(-8, 0, -8), at(8, 4, 8));
/** Odd, so that the middle ray runs along an axis, and so few rows that 3% of them is under a mote's two pixels. */
const SIZE = 51;

/** Every light, and the safe level, are `scale` times those of a room where 10 lx is safe. */
export async function atStrengths(scales) {
  const lights = [
    sun(6.83),
    lamp(at(0, 1, 0), { intensity: 50 }),
    spot(at(4, 3, 0), { intensity: 100, angle: 0.5 }),
    panel(at(-4, 2, 0), { nits: 100 }),
  ];
  const intensities = lights.map(({ intensity }) => intensity);
  const scene = sceneOf(floorOf(12, new MeshBasicMaterial({ color: 0 })), ...lights);
  const meter = new LightMeter(scene);
  const { renderer, lighting } = await sharedRigFor(scene, { size: SIZE, quality: 'high' });
  const target = floatTarget(SIZE, { type: HalfFloatType });
  const draw = async (camera) => {
    lighting.update(camera);
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    return [...(await pictureOf(renderer, target, camera)).pixels.filter((_, i) => i % 4 < 3)];
  };
  const cameras = [cameraAbove(16), cameraAt(at(0, 1, 7), at(0, 1, 0)), cameraAt(at(0, 1, 0), at(0, 0.2, -6))];
  return inTurn(scales, async (scale) => {
    for (const [i, light] of lights.entries()) light.intensity = intensities[i] * scale;
    const toxin = new Toxin(meter, { bounds: BOUNDS, safeLux: 10 * scale });
    toxin.settle();
    lighting.addFog(toxin);
    const fog = (await inTurn(cameras, draw)).flat();
    lighting.addMotes(toxin, { count: 20_000, sizeMetres: 0.3 });
    const all = [...fog, ...(await inTurn(cameras, draw)).flat()];
    toxin.dispose();
    return {
      // The largest half float is what some drivers store in place of infinity.
      broken: all.filter((value) => !(value >= 0 && value < 65504)).length,
      meanPerScale: fog.reduce((sum, value) => sum + value, 0) / fog.length / scale,
    };
  });
}

/** How much of the motes' picture changes in a twentieth of a second, at each of some times. */
export async function motesAfter(times) {
  const scene = sceneOf();
  const toxin = new Toxin(new LightMeter(scene), { bounds: BOUNDS });
  toxin.settle();
  const rig = await sharedRigFor(scene);
  rig.lighting.addMotes(toxin, { count: 2000, sizeMetres: 0.2 });
  const camera = cameraAt(at(0, 3, 6), ORIGIN);
  return inTurn(times, async (seconds) => {
    toxin.update(seconds - toxin.elapsedSeconds);
    const before = await rig.draw(camera);
    toxin.update(0.05);
    const { pixels } = await rig.draw(camera);
    const change = pixels.reduce((sum, value, i) => sum + Math.abs(value - before.pixels[i]), 0);
    return change / pixels.reduce((sum, value, i) => sum + (i % 4 < 3 ? value : 0), 0);
  });
}
