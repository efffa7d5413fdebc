// Scenes in which something changes in every tick, each with a camera that watches it.
import {
  BoxGeometry,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  PointLight,
  Scene,
} from 'three';
import { seededRandom } from '../games/shared/random.js';
import { buildWalker } from './props.js';
import { runningScene } from './running-scene.js';

export interface BusyScene {
  readonly scene: Scene;
  readonly camera: PerspectiveCamera;
  step(tick: number): void;
}

const concrete = new MeshStandardMaterial();
const cube = new BoxGeometry();

function block(x: number, y: number, z: number, ...size: [number, number, number]): Mesh {
  const mesh = Object.assign(new Mesh(cube, concrete), { castShadow: true });
  mesh.position.set(x, y, z);
  mesh.scale.set(...size);
  return mesh;
}

function cameraAt(x: number, y: number, z: number): PerspectiveCamera {
  const camera = new PerspectiveCamera(60, 16 / 9, 0.1, 60);
  camera.position.set(x, y, z);
  return camera;
}

/** A 24 m crypt of pillars and tombs, with 36 flickering candles and two figures who walk around. The camera follows one. */
export function candleCrypt(): BusyScene {
  const random = seededRandom(1);
  const scene = new Scene().add(block(0, -0.1, 0, 24, 0.2, 24));
  const candles = Array.from({ length: 36 }, (_, i) => {
    const [x, z] = [(i % 6) * 4 - 10, Math.floor(i / 6) * 4 - 10];
    const candle = Object.assign(new PointLight(0xffb060, 4, 6), { castShadow: true });
    candle.position.set(x + random(-1, 1), 1.2, z + random(-1, 1));
    scene.add(candle, block(x + 1.7, 2, z + 1.7, 0.5, 4, 0.5), block(x, 0.3, z, 0.8, 0.6, 1.6));
    return candle;
  });
  const walkers = [buildWalker(), buildWalker()];
  scene.add(...walkers.map(({ root }) => root));
  const camera = cameraAt(0, 0, 0);
  return {
    scene,
    camera,
    step(tick) {
      for (const [i, candle] of candles.entries()) candle.intensity = 4 + Math.sin(tick * 0.7 + i);
      for (const [i, { root, step }] of walkers.entries()) {
        step(tick);
        root.position.set(Math.cos(tick / 200 + 2 * i), 0, Math.sin(tick / 200 + 2 * i)).multiplyScalar(4 + 3 * i);
      }
      const { position } = walkers[0].root;
      camera.position.set(position.x, 2.5, position.z + 4);
      camera.lookAt(position.x, 1, position.z);
    },
  };
}

/** The running factory, seen from within at head height. */
export function busyFactory(area: 1 | 10 = 1): BusyScene {
  const { scene, step } = runningScene(area);
  return { scene, step, camera: cameraAt(44, 1.7, 76) };
}

/** 100,000 instanced blades and a crate, under a lamp. In each tick one thing moves: another blade each time, or the crate. */
export function meadow(mover: 'crate' | 'blade' | 'blade with no range'): BusyScene {
  const [count, side] = [100_000, 316];
  const grass = Object.assign(new InstancedMesh(new BoxGeometry(0.05, 0.5, 0.05), concrete, count), {
    castShadow: true,
  });
  const matrix = new Matrix4();
  const plant = (i: number, leanMetres: number): void =>
    void grass.setMatrixAt(i, matrix.setPosition((i % side) / 2 + leanMetres, 0.25, Math.floor(i / side) / 2));
  for (let i = 0; i < count; i++) plant(i, 0);
  const crate = block(2, 0.25, 2, 0.5, 0.5, 0.5);
  const lamp = Object.assign(new PointLight(0xffffff, 100, 8), { castShadow: true });
  lamp.position.set(4, 3, 4);
  return {
    scene: new Scene().add(block(80, -0.1, 80, 160, 0.2, 160), grass, crate, lamp),
    camera: cameraAt(4, 2, 12),
    step(tick) {
      const i = (tick * 7919) % count;
      if (mover === 'crate') crate.position.x = 2 + Math.sin(tick / 10);
      else plant(i, 0.05 * Math.sin(tick));
      if (mover === 'blade') grass.instanceMatrix.addUpdateRange(16 * i, 16);
      grass.instanceMatrix.needsUpdate = mover !== 'crate';
    },
  };
}
