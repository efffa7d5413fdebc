// Seeded changes to a house under bounced light: doors, lamps, paint and furniture, some of them in the middle of a job.
import assert from 'node:assert/strict';
import { Box3, BoxGeometry, Mesh, MeshStandardMaterial, type Vector3 } from 'three';
import { buildHouse, type House, type Room } from '../bench/house.js';
import { type Random, seededRandom } from '../games/shared/random.js';
import { Bounce, LightMeter } from '../src/index.js';
import { pick } from './damage.js';

const OPEN_ROOMS: readonly Room[] = ['sunny', 'lit', 'dark'];
const MAX_SEALED_LUX = 0.005;
const MAX_CRATES = 6;
/** Of the mean light. A followed solve keeps some old patches, whose samples lie elsewhere than a fresh one's. */
const MAX_DRIFT = 0.08;

function changesTo(house: House, crates: Mesh[], random: Random): (() => unknown)[] {
  const { building, rooms, hinge, bulb, torch, sun, sky, sign } = house;
  const anyCrate = (): Mesh | undefined => pick(random, crates);
  const put = (crate: Mesh): Mesh => {
    const { min, max } = rooms[pick(random, OPEN_ROOMS)];
    crate.position.set(random(min.x + 1.2, max.x - 1.2), random(0, 1), random(min.z + 1.2, max.z - 1.2));
    return crate.rotateY(random(0, Math.PI));
  };
  const addCrate = (): void => {
    // Of six materials, so that a hit on it has to look its triangle up.
    const materials = Array(6).fill(new MeshStandardMaterial({ color: 0x999999 }));
    const crate = put(new Mesh(new BoxGeometry(random(1.25, 1.6), random(1.25, 2), random(0.02, 1.5)), materials));
    crates.push(crate);
    building.add(Object.assign(crate, { castShadow: true }));
    if (crates.length > MAX_CRATES) crates.shift()?.removeFromParent();
  };
  return [
    () => hinge.rotation.set(0, pick(random, [0, random(0, 2)]), 0),
    () => Object.assign(pick(random, [bulb, torch, sun, sky, sign]), { visible: random() < 0.7 }),
    () => Object.assign(bulb, { intensity: random(0, 200) }),
    () => torch.rotateY(random(0, 3)),
    () => Object.assign(sign.material, { emissiveIntensity: random(0, 4) }),
    addCrate,
    () => crates.splice(Math.floor(random(0, crates.length)), 1)[0]?.removeFromParent(),
    () => crates.length > 0 && put(anyCrate() as Mesh),
    () => Object.assign(anyCrate() ?? {}, { material: new MeshStandardMaterial({ color: random(0, 0xffffff) }) }),
  ];
}

/**
 * Throws if a reading is not a number, if any light gets into the sealed room, or if it ends far from a fresh solve.
 * Returns how far, as a share.
 */
export function stressBounce(seed: number, ticks: number): number {
  const random = seededRandom(seed);
  const house = buildHouse(seed, {
    wallMetres: pick(random, [0, 0.1, 0.3]),
    turnRadians: pick(random, [0, random(0, 3)]),
  });
  // Default bounds would differ in the fresh solve, where furniture pokes through the floor.
  const bounds = new Box3().setFromObject(house.building);
  const bounce = new Bounce({ bounds, cellMetres: random(0.7, 1.5) });
  const meter = new LightMeter(house.scene.add(bounce));
  const changes = changesTo(house, [], random);
  const anywhereIn = (room: Room): Vector3 =>
    house.pointIn(room, random(0.002, 0.998), random(0.002, 0.998), random(0.002, 0.998));
  const bouncedLux = (point: Vector3): number =>
    meter.read(point).sources.find(({ kind }) => kind === 'bounce')?.lux ?? 0;
  for (let tick = 0; tick < ticks; tick++) {
    if (random() < 0.05) pick(random, changes)();
    meter.update();
    for (let n = 0; n < 10; n++) {
      const [open, sealed] = [pick(random, OPEN_ROOMS), 'sealed' as const].map((room) => bouncedLux(anywhereIn(room)));
      assert(open >= 0 && open < Infinity, `seed ${seed}, tick ${tick}: a reading is ${open} lx`);
      assert(sealed <= MAX_SEALED_LUX, `seed ${seed}, tick ${tick}: the sealed room reads ${sealed} lx`);
    }
  }

  house.sky.visible = true;
  const points = Array.from({ length: 300 }, () => anywhereIn(pick(random, OPEN_ROOMS)));
  const settledLuxes = (): number[] => {
    bounce.settle();
    meter.update();
    return points.map(bouncedLux);
  };
  const followed = settledLuxes();
  bounce.dispose();
  const fresh = settledLuxes();
  const drift = fresh.reduce((sum, lux, n) => sum + Math.abs(lux - followed[n]), 0) / fresh.reduce((a, b) => a + b);
  assert(drift < MAX_DRIFT, `seed ${seed}: it ends ${(100 * drift).toFixed(1)}% from a fresh solve`);
  return drift;
}
