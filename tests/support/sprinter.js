// A player of Last Shift who solves nothing, and runs from one pool of light to the next.
import { Vector3 } from 'three';
import { Layer } from '../../games/last-shift/rules/physics.js';

const CELL_METRES = 0.3;
const JUMP_METRES = 1.2;
const SOLID = Layer.WALL | Layer.FENCE | Layer.CRATE | Layer.SHEET;
const STEPS = [-1, 0, 1].flatMap((i) => [-1, 0, 1].map((k) => [i, k])).filter(([i, k]) => i || k);

/**
 * The way toward the exit whose longest dark is shortest, as the chamber stands, by brute force. It errs on the runner's
 * side: the body is thin, and any lit cell gives all of its breath back. It ends at a door that is shut.
 */
export function bestSprint({ physics, meter, player, level, exit }) {
  const goal = exit.node.getWorldPosition(new Vector3());
  const start = player.floor;
  const cells = new Map();
  const cellAt = (i, k, from) => {
    const key = `${i} ${k} ${Math.round(from)}`;
    if (cells.has(key)) return cells.get(key);
    const top = { x: start.x + i * CELL_METRES, y: from + JUMP_METRES, z: start.z + k * CELL_METRES };
    const place = new Vector3()
      .copy(top)
      .setY(top.y - (physics.raycast(top, { x: 0, y: -1, z: 0 }, 9, SOLID)?.metres ?? 0));
    const isFree = !physics.overlapsBox({ ...place, y: place.y + 1.45 }, [0.16, 0.2, 0.16], SOLID) && place.y < top.y;
    const cell = isFree && { i, k, place, isSafe: meter.safetyLux(place) >= 0.9 * level.safeLux, dark: Infinity };
    return cells.set(key, cell).get(key);
  };
  const first = Object.assign(cellAt(0, 0, start.y), { dark: 0 });
  let [nearest, darkMetres, waiting] = [first, 0, [first]];
  for (let most = 0; most < 40 && waiting.length > 0; most += 0.25) {
    const queue = waiting.filter(({ dark }) => dark <= most);
    waiting = waiting.filter(({ dark }) => dark > most);
    for (const cell of queue) {
      if (cell.place.distanceTo(goal) < nearest.place.distanceTo(goal) - 0.01) [nearest, darkMetres] = [cell, most];
      for (const [i, k] of STEPS) {
        const next = cellAt(cell.i + i, cell.k + k, cell.place.y);
        const dark = next.isSafe ? 0 : cell.dark + CELL_METRES * Math.hypot(i, k);
        if (!next || dark >= next.dark) continue;
        Object.assign(next, { dark, last: cell });
        (dark <= most ? queue : waiting).push(next);
      }
    }
    if (nearest.place.distanceTo(goal) < 1) break;
  }
  const way = [];
  for (let cell = nearest; cell && !way.includes(cell); cell = cell.last) way.unshift(cell);
  const reached = [...cells.values()].filter((cell) => cell && cell.dark < Infinity);
  return { way, reached, darkMetres, isThrough: nearest.place.distanceTo(goal) < 1 };
}

/** Runs that way, and gets its breath back before each dark. */
export function* sprint(pilot, { hops = false } = {}) {
  const { chamber } = pilot;
  const { way } = bestSprint(chamber);
  for (const [i, { place, isSafe }] of way.entries()) {
    if (isSafe && way[i + 4]?.isSafe === false)
      yield* pilot.until(() => chamber.vitals.health === 100 || chamber.vitals.inDark);
    const end = chamber.ticks + 60;
    const ahead = () => place.clone().sub(chamber.player.feet).setY(0);
    yield* pilot.until(
      () => ahead().length() < 0.45 || chamber.ticks > end,
      () => ({
        yaw: Math.atan2(-ahead().x, -ahead().z),
        forward: 1,
        run: true,
        jump: hops || place.y > chamber.player.feet.y + 0.4,
      }),
    );
  }
  yield* pilot.wait(3);
}
