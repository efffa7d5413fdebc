import { MeshPhysicalMaterial, MeshStandardMaterial } from 'three';
import { figureOf } from '../../support/figures.js';
import { at, box, lamp, panel, sceneOf, spot, sun } from '../../support/scenes.js';
import { cameraAt, floorOf, largestDifference, rigFor } from './rig.js';

/** Figures walk among lamps of every kind, a screen and a pane. Returns how frames differ from a new Lighting's. */
export async function againstFresh() {
  const build = async () => {
    const walkers = [0, 1].map(() => figureOf(at(0, 0, 0)));
    const screen = box(at(-2, 1, -2), [2, 2, 0.05], {
      material: new MeshStandardMaterial({ alphaHash: true, opacity: 0.5 }),
    });
    const pane = box(at(2, 1, -2), [2, 2, 0.05], {
      material: new MeshPhysicalMaterial({ color: 0xff8040, transparent: true, opacity: 0.5 }),
    });
    const [crate, daylight] = [box(at(0, 0.3, 0), [0.6, 0.6, 0.6]), sun(0.5).rotateX(0.7)];
    const scene = sceneOf(
      ...[floorOf(20), box(at(-9, 2, -9), [1, 5, 1]), box(at(9, 2, 9), [1, 5, 1]), screen, pane, crate, daylight],
      ...[at(-3, 1.2, 1), at(3, 1.5, 2), at(0, 1, -4)].map((place) => lamp(place, { distance: 7, intensity: 5 })),
      spot(at(0, 4, 0), { distance: 9, angle: 0.9, intensity: 12 }),
      panel(at(1, 3, 3), { nits: 10, range: 7 }),
      ...walkers.map(({ root }) => root),
    );
    const camera = cameraAt(at(0, 3, 6), at(0, 0, 0));
    const pose = (frame) => {
      for (const [i, { root, bones }] of walkers.entries()) {
        root.position.set(Math.sin(frame / 5 + 3 * i), 0, Math.cos(frame / 5 + 3 * i)).multiplyScalar(1.5 + 3 * i);
        bones[1].rotation.x = 0.6 * Math.sin(frame);
      }
      crate.visible = frame % 9 < 6;
      pane.position.x = 2 + Math.floor(frame / 10) / 3;
      // A sun's cascades depend on where the camera has been, so it shines only while that is still.
      daylight.visible = frame < 12;
      if (daylight.visible) return;
      camera.position.set(0, 3, 2);
      camera.lookAt(5 * Math.sin(frame / 3), 0, 5 * Math.cos(frame / 3));
    };
    return { ...(await rigFor(scene, { size: 96, quality: 'low' })), camera, pose };
  };
  const [running, fresh] = [await build(), await build()];
  const result = { difference: 0, movement: Infinity, views: 0, freshViews: 0 };
  let last;
  for (let frame = 0; frame < 36; frame++) {
    running.pose(frame);
    running.lighting.update(running.camera);
    if (frame % 4 !== 3) continue;
    fresh.pose(frame);
    fresh.lighting.drawer.planner.forgetDrawn();
    // With another camera about, no view is put off.
    if (frame >= 12) fresh.lighting.drawer.planner.lastOtherFrame = Infinity;
    const [picture, expected] = [await running.draw(running.camera, null), await fresh.draw(fresh.camera)];
    result.difference = Math.max(result.difference, largestDifference(picture, expected));
    result.movement = Math.min(result.movement, last ? largestDifference(picture, last) : Infinity);
    result.views += running.lighting.stats.shadowViewsDrawn;
    result.freshViews += fresh.lighting.stats.shadowViewsDrawn;
    last = picture;
  }
  return result;
}
