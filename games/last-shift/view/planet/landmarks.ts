// What the company has left on the land.
import { BoxGeometry, type BufferGeometry, OctahedronGeometry, TorusGeometry, Vector3 } from 'three';
import type { Triple } from '../../../shared/art/kit.js';
import { Model } from '../../../shared/art/model.js';
import { aimed, lathe } from '../../../shared/art/shapes.js';
import { atBearing, heightAt, PIT_HEADS, TOXIN_LEVEL_METRES } from './terrain.js';

export const STEELWORK = { color: 0x3a3438, roughness: 0.9 };
export const SHEETING = { color: 0x6f7680, roughness: 0.9 };
export const BEACON = { color: 0xff2a14, nits: 14 };
export const WINDOW = { color: 0xa8d0ff, nits: 4 };
const SPOIL = { color: 0x5c504e, roughness: 1 };
/** Feet go this far down, so that they meet the ground on any slope. */
const FOOTING_METRES = 70;

export function girder(from: Triple, to: Triple, width: number): BufferGeometry {
  const length = new Vector3(...from).distanceTo(new Vector3(...to));
  return aimed(lathe([0.7 * width, 0, 0.7 * width, length], 3), from, to);
}

/** A braced tower that narrows from one half width to another. */
function lattice(model: Model, height: number, foot: number, top: number, bays: number): Model {
  const corner = (k: number, bay: number): Triple => {
    const half = foot + ((top - foot) * bay) / bays;
    return [k % 4 < 2 ? half : -half, (height * bay) / bays, (k + 1) % 4 < 2 ? half : -half];
  };
  for (let k = 0; k < 4; k++) {
    model.add(STEELWORK, girder(corner(k, (-bays * FOOTING_METRES) / height), corner(k, bays), 1.7));
    for (let bay = 0; bay < bays; bay++)
      model.add(
        STEELWORK,
        girder(corner(k, bay), corner(k + 1, bay + 1), 1),
        girder(corner(k, bay + 1), corner(k + 1, bay + 1), 1),
      );
  }
  return model;
}

function headframe(): Model {
  const model = lattice(new Model(), 72, 11, 6, 4)
    .add(STEELWORK, new BoxGeometry(26, 2.5, 15).translate(3, 73, 0), girder([-6, 74, 0], [-6, 100, 0], 1))
    .add(BEACON, new OctahedronGeometry(1.7).translate(-6, 101, 0))
    .add(SHEETING, new BoxGeometry(36, 60, 22).translate(42, -14, 0));
  for (const z of [-5, 5]) {
    model.add(STEELWORK, girder([9, 72, z], [52, 0, 2 * z], 2.4), girder([12, 91, z], [42, 16, z], 0.5));
    model.add(STEELWORK, new TorusGeometry(10, 0.8, 3, 16).translate(4, 84, z));
    for (let i = 0; i < 4; i++)
      model.add(
        STEELWORK,
        girder([0, -10, 0], [0, 10, 0], 0.6)
          .rotateZ(0.785 * i)
          .translate(4, 84, z),
      );
    for (const x of [32, 40, 52]) model.add(WINDOW, new BoxGeometry(3, 2, 1).translate(x, 11, 2.3 * z));
  }
  return model;
}

/** A cone of waste, with the conveyor that tipped it. */
function spoilHeap(): Model {
  // In small faces, since the backdrop sorts them against the ground's.
  const slope = Array.from({ length: 14 }, (_, i) => [216 - 16 * i, 80 - 150 * (1 - i / 13) ** 0.92]).flat();
  const model = new Model()
    .add(SPOIL, lathe([...slope, 0, 82], 40))
    .add(STEELWORK, girder([-6, 94, 0], [250, -10, 0], 3.5))
    .add(BEACON, new OctahedronGeometry(1.6).translate(-6, 98, 0));
  for (let x = 30; x < 240; x += 35) model.add(STEELWORK, girder([x, 91 - 0.406 * x, 0], [x, 70 - 0.7 * x, 0], 1.4));
  return model;
}

function chimneys(): Model {
  const model = new Model().add(SHEETING, new BoxGeometry(90, 90, 34).translate(0, -25, 0));
  for (const [x, height] of [
    [-28, 120],
    [-4, 145],
    [22, 104],
  ])
    model
      .add(SHEETING, lathe([6, 20, 3.4, height], 8).translate(x, 0, 0))
      .add(BEACON, new OctahedronGeometry(1.7).translate(x, height + 1, 0));
  return model;
}

/** A point on the ground, or on the toxin where that hides it. */
function standing({ x, z }: Vector3): Vector3 {
  return new Vector3(x, Math.max(heightAt(x, z), TOXIN_LEVEL_METRES + 15), z);
}

/** Pylons that march up the valley toward the sun. */
function powerLine(model: Model): void {
  const pylon = lattice(new Model(), 70, 7, 1.2, 3).add(STEELWORK, girder([-16, 62, 0], [16, 62, 0], 1.6));
  const feet = [0, 1, 2, 3, 4, 5].map((i) => standing(atBearing(-30 + 9 * Math.sqrt(i), 420 + 330 * i)));
  for (const [i, foot] of feet.entries()) {
    model.include(pylon, (part) => part.translate(...foot.toArray()));
    if (i === 0) continue;
    for (const x of [-15, 15]) {
      const at = (t: number): Triple =>
        feet[i - 1]
          .clone()
          .lerp(foot, t)
          .add({ x, y: 61 - 70 * t * (1 - t), z: 0 })
          .toArray();
      for (let k = 0; k < 5; k++) model.add(STEELWORK, girder(at(k / 5), at((k + 1) / 5), 0.5));
    }
  }
}

/** Some stand in every direction, so that any window has one. */
export function landmarks(): Model {
  const model = new Model();
  const sites = [
    [headframe(), [...PIT_HEADS, atBearing(1, 1900)]],
    [spoilHeap(), [38, -86, 128, -158].map((degrees) => atBearing(degrees, 860))],
    [chimneys(), [-38, 64, -138].map((degrees) => atBearing(degrees, 1000))],
  ] as const;
  for (const [landmark, places] of sites)
    for (const place of places) {
      const turn = Math.atan2(-place.x, -place.z) + 0.3;
      model.include(landmark, (part) => part.rotateY(turn).translate(...standing(place).toArray()));
    }
  powerLine(model);
  return model;
}
