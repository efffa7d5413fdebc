// Where a visit to a level begins.
import { Box3, type Mesh, type Object3D, Vector3 } from 'three';
import { BODY, STEEPEST_NORMAL_Y } from '../floor/body.js';
import type { Solids } from '../floor/solids.js';
import type { Level, Spawn } from '../level/level.js';
import type { LightMeter } from '../meter/light-meter.js';
import { Walker } from '../nav/walker.js';
import type { SceneIndex } from '../rays/scene-index.js';
import { standsFarAround } from '../scene/sky.js';

const COLUMNS_ACROSS = 15;
/** With fewer, there are only ledges, and the file is a model rather than a level. */
const MIN_PLACES = 8;
const MAX_SURFACES_IN_A_COLUMN = 12;
/** With less than this free in every direction, a place is taken to be inside a wall or a crate. */
const MIN_VIEW_METRES = 2.5;
/** A file this small is one prop, if the best place on it has a drop on more than this share of its sides. */
const MAX_PROP_METRES = 8;
const MAX_DROP_SHARE = 0.25;
const PROBE_REACH_METRES = 2;

/** The level's own spawn, or else a place to stand: on its lowest floor, in the light, away from edges, near the middle. */
export function findStart(level: Level, solids: Solids, meter: LightMeter): Spawn | undefined {
  if (level.spawn) return level.spawn;
  const bounds = solids.extent('all');
  const size = bounds.getSize(new Vector3());
  if (Math.min(size.x, size.z) < MIN_VIEW_METRES) return undefined;
  const centre = bounds.getCenter(new Vector3());
  const grid = Array.from({ length: COLUMNS_ACROSS ** 2 }, (_, i) =>
    new Vector3((i % COLUMNS_ACROSS) + 0.5, 0, Math.floor(i / COLUMNS_ACROSS) + 0.5)
      .divideScalar(COLUMNS_ACROSS)
      .multiply(size)
      .add(bounds.min),
  );
  const underLights = meter.lights
    .list()
    .slice(0, 100)
    .map(({ position }) => position);
  const places = [...grid, ...underLights].flatMap((column) => lowestPlaceToStand(solids, bounds, column) ?? []);
  if (places.length < MIN_PLACES) return undefined;
  const heights = places.map(({ y }) => y).sort((a, b) => a - b);
  const usualHeight = heights[heights.length >> 1];
  const cost = (feet: Vector3): number =>
    (meter.safetyLux(feet) >= level.safeLux ? 0 : 2) +
    dropShareAround(solids, feet) * 2 +
    (Math.abs(feet.y - usualHeight) < BODY.stepMetres ? 0 : 1) +
    Math.hypot(feet.x - centre.x, feet.z - centre.z) / size.length();
  const [{ position }] = places.map((feet) => ({ position: feet, cost: cost(feet) })).sort((a, b) => a.cost - b.cost);
  if (Math.max(size.x, size.z) < MAX_PROP_METRES && dropShareAround(solids, position) > MAX_DROP_SHARE)
    return undefined;
  return { position, forward: longestView(solids, bounds, position).normalize() };
}

/** For a model with no floor: a place to hover and look at it. */
export function overlook(bounds: Box3): Spawn {
  const back = Math.max(bounds.getSize(new Vector3()).length(), 0.5);
  return {
    position: bounds.getCenter(new Vector3()).add(new Vector3(0, -BODY.eyeMetres, back)),
    forward: new Vector3(0, 0, -1),
  };
}

/** The box around every mesh but a sky, solid or not. A sky that is all there is counts. */
export function boundsWithoutSky(scene: Object3D): Box3 {
  const bounds = new Box3();
  scene.traverse((object) => {
    if ('isMesh' in object && !standsFarAround(object as Mesh)) bounds.expandByObject(object);
  });
  return bounds.isEmpty() ? bounds.setFromObject(scene) : bounds;
}

function lowestPlaceToStand(solids: SceneIndex, bounds: Box3, { x, z }: Vector3): Vector3 | undefined {
  const [from, top] = [new Vector3(x, bounds.min.y - 1, z), new Vector3(x, bounds.max.y + 1, z)];
  for (let i = 0; i < MAX_SURFACES_IN_A_COLUMN; i++) {
    const hit = solids.firstHit(from, top);
    if (!hit) break;
    from.y = hit.point.y + 0.005;
    if (-hit.normal.y < STEEPEST_NORMAL_Y || solids.firstHit(from, from.clone().setY(from.y + BODY.heightMetres)))
      continue;
    if (new Walker(solids).hasRoomAt(hit.point) && longestView(solids, bounds, hit.point).length() >= MIN_VIEW_METRES)
      return hit.point;
  }
  return undefined;
}

/** The share of directions in which a few steps lead over an edge. */
function dropShareAround(solids: SceneIndex, feet: Vector3): number {
  const waist = feet.clone().setY(feet.y + 1);
  const ends = Array.from({ length: 8 }, (_, i) =>
    new Vector3().setFromCylindricalCoords(PROBE_REACH_METRES, (i * Math.PI) / 4, 0).add(waist),
  );
  const isDrop = (end: Vector3): boolean =>
    !solids.firstHit(waist, end) && !solids.firstHit(end, end.clone().setY(feet.y - 1));
  return ends.filter(isDrop).length / ends.length;
}

/** The level direction with the most of the level to see along it, at that length. */
function longestView(solids: SceneIndex, bounds: Box3, feet: Vector3): Vector3 {
  const eye = feet.clone().setY(feet.y + 1);
  const far = bounds.getSize(new Vector3()).length();
  const views = Array.from({ length: 12 }, (_, i) => {
    const direction = new Vector3(-Math.sin((i * Math.PI) / 6), 0, -Math.cos((i * Math.PI) / 6));
    const toSide = (k: 'x' | 'z'): number => ((direction[k] > 0 ? bounds.max : bounds.min)[k] - eye[k]) / direction[k];
    const toEdge = Math.min(Math.abs(toSide('x')), Math.abs(toSide('z')));
    const free =
      solids.firstHit(eye, eye.clone().addScaledVector(direction, far))?.distance ??
      Math.max(toEdge, MIN_VIEW_METRES * 1.01);
    return direction.multiplyScalar(free);
  });
  return views.reduce((longest, view) => (view.length() > longest.length() ? view : longest));
}
