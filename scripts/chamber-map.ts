// Plays one chamber's walkthrough, and maps its safe floor on the way: `npm run chamber-map -- NAME OUT.png [SECONDS...]`.
// With no times, a map is drawn at the start and a second after each use of the Grip. North is up, and lines are 5 m apart.
import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { Box3, Vector3 } from 'three';
import { loadChamberFromDisk, stageScript } from '../games/last-shift/replays/replay.js';
import { Campaign } from '../games/last-shift/rules/campaign.js';
import type { Chamber } from '../games/last-shift/rules/chamber.js';
import { Layer } from '../games/last-shift/rules/physics.js';
import { CHAMBER_NAMES, type ChamberName, NEW_GAME } from '../games/last-shift/rules/progress.js';
import { TICK_SECONDS } from '../games/shared/ticks.js';

const [CELL_METRES, CELL_PIXELS, SHEET_PIXELS] = [1 / 3, 2, 1700];
const SOLID = Layer.WALL | Layer.FENCE | Layer.CRATE | Layer.SHEET;
const QUIET_EVENTS = ['step', 'doorMoves', 'doorStops', 'lampOn', 'lampOff'];
const COLORS = {
  void: [0, 0, 0],
  wall: [110, 110, 130],
  player: [255, 0, 255],
  safe: [235, 255, 220],
  nearlySafe: [230, 150, 30],
  dark: [15, 50, 30],
};

/** The floor at about the player's height wins, and otherwise the next one down. */
function colorAt({ physics, meter, player, level }: Chamber, x: number, z: number): number[] {
  if (Math.hypot(x - player.feet.x, z - player.feet.z) < 0.5) return COLORS.player;
  const top = new Vector3(x, player.feet.y + 1.3, z);
  if (physics.overlapsBox(top, [CELL_METRES / 2, 0.1, CELL_METRES / 2], SOLID)) return COLORS.wall;
  const drop = physics.raycast(top, { x: 0, y: -1, z: 0 }, 30, SOLID)?.metres;
  if (drop === undefined) return COLORS.void;
  const share = meter.safetyLux(top.setY(top.y - drop)) / level.safeLux;
  const color =
    share >= 1 ? COLORS.safe : share > 0.7 ? COLORS.nearlySafe : COLORS.dark.map((part) => part * (1 + 3 * share));
  return color.map((part) => part * (drop > 3 ? 0.6 : 1));
}

const [name, out, ...times] = process.argv.slice(2) as [ChamberName, string, ...string[]];
const stage = CHAMBER_NAMES.indexOf(name);
const assets = await loadChamberFromDisk(name);
const campaign = new Campaign(Object.assign([], { [stage]: assets }), { ...NEW_GAME, stage });
const { chamber } = campaign;
const { min, max } = assets.level.toxinVolumes.reduce((all, { bounds }) => all.union(bounds), new Box3());
const [columns, rows] = [max.x - min.x, max.z - min.z].map((metres) => Math.ceil(metres / CELL_METRES) + 3);
const maps: number[][][] = [];
const crossesLine = (metres: number): boolean => Math.abs(metres - 5 * Math.round(metres / 5)) < CELL_METRES / 2;

function drawMap(): void {
  console.log(`  map ${maps.length + 1}`);
  maps.push(
    Array.from({ length: columns * rows }, (_, i) => {
      const [x, z] = [min.x + (i % columns) * CELL_METRES, min.z + Math.floor(i / columns) * CELL_METRES];
      return colorAt(chamber, x, z).map((part) => (crossesLine(x) || crossesLine(z) ? 0.8 * part + 20 : part));
    }),
  );
}

const due = new Set(
  times.length > 0 ? times.map((seconds) => Math.max(1, Math.round(Number(seconds) / TICK_SECONDS))) : [1],
);
try {
  for (const input of stageScript(campaign)) {
    for (const { type, node } of campaign.step(input).filter(({ type }) => !QUIET_EVENTS.includes(type))) {
      const place = chamber.player.feet.toArray().map((metres) => metres.toFixed(1));
      console.log(
        `${(chamber.ticks * TICK_SECONDS).toFixed(1)} s  ${type} ${node?.name ?? ''} at ${place}, ${chamber.lux.toFixed(0)} lx`,
      );
    }
    if (input.grip && times.length === 0) due.add(chamber.ticks + 60);
    if (due.has(chamber.ticks)) drawMap();
    if (chamber.isWon || chamber.vitals.health === 0) break;
  }
} catch (error) {
  console.log((error as Error).message);
}
if (!chamber.isWon) drawMap();
console.log(
  `${chamber.isWon ? 'Won' : 'NOT WON'} at ${(chamber.ticks * TICK_SECONDS).toFixed(1)} s. Each map starts at x = ${min.x}, z = ${min.z}.`,
);

const across = Math.min(maps.length, Math.floor(SHEET_PIXELS / CELL_PIXELS / columns));
const [width, height] = [across * columns, Math.ceil(maps.length / across) * rows].map((cells) => cells * CELL_PIXELS);
const data = new Uint8Array(3 * width * height).map((_, i) => {
  const [column, row] = [Math.floor(i / 3) % width, Math.floor(i / 3 / width)].map((pixel) =>
    Math.floor(pixel / CELL_PIXELS),
  );
  return (
    maps[Math.floor(row / rows) * across + Math.floor(column / columns)]?.[(row % rows) * columns + (column % columns)][
      i % 3
    ] ?? 0
  );
});
writeFileSync(out, encode({ width, height, data, channels: 3 }));
