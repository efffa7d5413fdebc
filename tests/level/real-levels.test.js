import { Mesh, MeshBasicMaterial, PointLight, SphereGeometry } from 'three';
import { expect, test } from 'vitest';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { LightMeter } from '../../src/index.ts';
import { WalkableGround } from '../../src/nav/index.ts';
import { reviewSteps } from '../../src/review/review.ts';
import { bytesOf, edited } from '../support/levels.js';
import { named, quietly, resaved } from '../support/saving.js';
import { at, box, lamp, ORIGIN, sceneOf, sun } from '../support/scenes.js';

test("Godot's single root is declared for as long as there is one", async () => {
  const json = edited((json) => {
    json.extensionsUsed.push('GODOT_single_root');
    json.scenes[0].nodes = [0];
    json.nodes.unshift({ name: 'World', children: [1, 2] });
  });
  const level = await quietly(bytesOf(json));
  const light = new PointLight();
  named(level, 'World').add(light);
  expect((await resaved(level)).json).toMatchObject({ scenes: [{ nodes: [0] }], extensionsUsed: json.extensionsUsed });
  level.scene.add(light);
  expect((await resaved(level)).json.extensionsUsed).toEqual(['KHR_lights_punctual']);
});

test('a room in millimetres is refused with its largest mesh, and a question about units', async () => {
  const floor = box(at(0, -100, 0), [6000, 200, 5000], { name: 'Floor' });
  const level = await quietly(await sceneToGlb(sceneOf(box(at(0, 400, 0), [800, 800, 800]), floor, lamp())));
  const message = /largest mesh, "Floor", is 6000 m across\. Was it exported in millimetres/;
  expect(() => reviewSteps(level).next()).toThrow(message);
  expect(() => new WalkableGround(level.scene)).toThrow(message);
});

test('the sun shines through a sky dome', async () => {
  const geometry = new SphereGeometry(500, 16, 8).scale(-1, 1, 1);
  const dome = new Mesh(geometry, new MeshBasicMaterial());
  const level = await quietly(await sceneToGlb(sceneOf(dome, box(at(0, -1, 0), [20, 1, 20]), sun(1000))));
  expect(new LightMeter(level.scene).lux(ORIGIN)).toBeCloseTo(1000);
  const casts = [];
  level.scene.traverse((object) => object.isMesh && casts.push(object.castShadow));
  expect(casts).toEqual([false, true]);
});

test('a roof with an unused shape key blocks', async () => {
  const json = edited(({ meshes }) => Object.assign(meshes[0].primitives[0], { targets: [{ POSITION: 0 }] }));
  expect(new LightMeter((await quietly(bytesOf(json))).scene).lux(ORIGIN)).toBe(0);
});

test.each([
  ['measured', 'Lamp.001'],
  ['drawsShadow', 'Roof'],
  ['blocksReadings', 'Roof'],
  ['blocksSight', 'Roof'],
])('the tag %s is saved and loaded', async (tag, name) => {
  const level = await quietly(bytesOf(edited(() => {})));
  named(level, name).userData.gloam = { [tag]: false };
  expect(named((await resaved(level)).level, name).userData.gloam).toEqual({ [tag]: false });
});
