import {
  BoxGeometry,
  BufferGeometry,
  DirectionalLight,
  Mesh,
  MeshStandardMaterial,
  PlaneGeometry,
  PointLight,
  RectAreaLight,
  Scene,
  SpotLight,
  Vector3,
} from 'three';

export const at = (x, y, z) => new Vector3(x, y, z);
export const ORIGIN = Object.freeze(at(0, 0, 0));
export const UP = Object.freeze(at(0, 1, 0));

export function placed(object, position, properties = {}) {
  object.position.copy(position);
  return Object.assign(object, { castShadow: true }, properties);
}

export function sceneOf(...objects) {
  const scene = new Scene();
  for (const object of objects) scene.add(object);
  return scene;
}

/** White, 100 cd, with no range: 25 lx at 2 m. */
export const lamp = (position = at(0, 2, 0), properties = {}) =>
  placed(new PointLight(0xffffff, 100), position, properties);

export const box = (position, size = [1, 1, 1], properties = {}) =>
  placed(new Mesh(new BoxGeometry(...size), new MeshStandardMaterial()), position, properties);

/** One-sided and level, facing up. */
export const sheet = (position, size = 1) =>
  placed(new Mesh(new PlaneGeometry(size, size).rotateX(-Math.PI / 2), new MeshStandardMaterial()), position);

/** One mesh of thin triangles, 16 m long, that cross near the origin. They stray from one diagonal by up to `spread`. */
export function slivers(random, count, spread) {
  const corners = Array.from({ length: count }, () => {
    const middle = at(random(-3, 3), random(-0.5, 0.5), random(-3, 3));
    const half = at(1, 0.1, 1).addScaledVector(randomDirection(random), spread).setLength(8);
    const start = middle.clone().sub(half);
    return [start, middle.add(half), start.clone().addScaledVector(randomDirection(random), 0.04)];
  });
  return placed(new Mesh(new BufferGeometry().setFromPoints(corners.flat()), new MeshStandardMaterial()), ORIGIN);
}

/** Makes a spot or sun shine along its own −Z. */
export function ownAxis(light) {
  light.target.position.set(0, 0, -1);
  return light.add(light.target);
}

const facingDown = (light) => light.rotateX(-Math.PI / 2);
export const spot = (position, properties) =>
  facingDown(ownAxis(placed(new SpotLight(0xffffff, 100), position, properties)));
export const sun = (lux) => facingDown(ownAxis(placed(new DirectionalLight(0xffffff, lux), ORIGIN)));

export function panel(position, { nits = 1000, width = 1, height = 0.5, ...rectLight } = {}) {
  return facingDown(
    placed(new RectAreaLight(0xffffff, nits, width, height), position, { userData: { gloam: { rectLight } } }),
  );
}

export function randomDirection(random) {
  for (;;) {
    const direction = at(random(-1, 1), random(-1, 1), random(-1, 1));
    if (direction.length() > 0.1 && direction.length() < 1) return direction.normalize();
  }
}

export const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);
