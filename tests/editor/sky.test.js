import { Mesh, MeshBasicMaterial, SphereGeometry } from 'three';
import { expect, test } from 'vitest';
import { isFloor } from '../../src/editor/view/lux-view.ts';
import { Workspace } from '../../src/editor/workspace.ts';
import { Level } from '../../src/level/level.ts';
import { Visit } from '../../src/viewer/visit.ts';
import { standInVolumes } from '../../src/viewer/volumes.ts';
import { at, box, sceneOf, sun } from '../support/scenes.js';

function underDome(mesh, tags) {
  const dome = new Mesh(new SphereGeometry(60), new MeshBasicMaterial());
  dome.castShadow = true;
  dome.userData.gloam = tags;
  return new Level('test', sceneOf(dome, mesh, sun(50)), [], []);
}

test.each([{}, { floor: false }])('the editor frames a level without its sky, tagged %o', (tags) => {
  const level = underDome(box(at(0, -0.5, 0), [10, 1, 6]), tags);
  const { bounds, start } = new Workspace({ level, withMutes: (work) => work() }, Boolean, Boolean);
  const corner = [5, 3].map((metres) => expect.closeTo(metres, 3));
  expect([bounds.max.x, bounds.max.z]).toEqual(corner);
  const [{ bounds: volume }] = standInVolumes(level, bounds, start.position);
  expect([volume.max.x, volume.max.z]).toEqual(corner);
});

test('the viewer keeps its toxin to the level, and looks at a model from inside its sky', () => {
  const [toxin] = new Visit(underDome(box(at(0, -0.5, 0), [10, 1, 6]), {}), Boolean).toxins;
  expect(toxin.bounds.max.x).toBeLessThan(6);
  expect(new Visit(underDome(box(at(0, 0, 0), [1, 1, 1]), {}), Boolean).eye().length()).toBeLessThan(3);
});

test('the lux view takes the bottom of a sky for no floor', () => {
  const level = underDome(box(at(0, -0.5, 0), [10, 1, 6]), {});
  const { solids } = new Workspace({ level, withMutes: (work) => work() }, Boolean, Boolean);
  const meshes = level.scene.children.slice(0, 2);
  expect(meshes.map((object) => isFloor({ object, normal: at(0, 1, 0) }, solids))).toEqual([false, true]);
});
