import { validateBytes } from 'gltf-validator';
import { BufferAttribute, Mesh, MeshStandardMaterial, PlaneGeometry } from 'three';
import { expect } from 'vitest';
import { openContainer } from '../../src/level/container.ts';
import { loadLevel, saveLevel } from '../../src/level/node.ts';
import { at, box, lamp, sceneOf, spot, sun } from './scenes.js';

export const quietly = (source, options) => loadLevel(source, { onWarning() {}, ...options });
export const named = (level, name) => level.scene.getObjectByName(name);
export const jsonOf = (bytes) => openContainer('', bytes).json;

/** By the Khronos validator. */
export async function errorsIn(bytes, options) {
  const { issues } = await validateBytes(new Uint8Array(bytes), options);
  return issues.messages.filter(({ severity }) => severity === 0);
}

/** Saves, validates and loads again. */
export async function resaved(level) {
  const bytes = await saveLevel(level);
  expect(await errorsIn(bytes)).toEqual([]);
  return { bytes, json: jsonOf(bytes), level: await quietly(bytes) };
}

const material = (name, color) => new MeshStandardMaterial({ name, color, roughness: 0.9 });

/** A 16 m ground with black vertex colours, a wall, a crate and three lights, as an artist would export it. */
export function yard({ cells = 32, wallX = 2, paint = () => [0, 0, 0] } = {}) {
  const geometry = new PlaneGeometry(16, 16, cells, cells).rotateX(-Math.PI / 2);
  const { position } = geometry.attributes;
  const colors = Array.from({ length: position.count }, (_, i) => paint(position.getX(i), position.getZ(i)));
  geometry.setAttribute('color', new BufferAttribute(new Float32Array(colors.flat()), 3));
  const daylight = Object.assign(sun(50), { name: 'Sun' });
  daylight.position.set(0, 6, 0);
  return sceneOf(
    Object.assign(new Mesh(geometry, material('Earth', 0xcccccc)), { name: 'Ground' }),
    box(at(wallX, 1, -4), [0.3, 2, 4], { name: 'Wall', material: material('Stone', 0x808078) }),
    box(at(5.5, 0.5, 4), [1, 1, 1], { name: 'Crate', material: material('Wood', 0x664019) }),
    daylight,
    lamp(at(-4, 2, -4), { name: 'Point' }),
    spot(at(4, 4, 4), { name: 'Spot', intensity: 800, angle: 0.5, penumbra: 0.25 }),
  );
}
