import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { BoxGeometry, type Light, Mesh, MeshStandardMaterial, Scene, Vector3 } from 'three';
import { LightMeter } from '../src/index.js';
import { PathFollower, type PathOptions, WalkableGround } from '../src/nav/index.js';
import { FRESH_PROCESS } from './command.js';
import { buildFactory, type Factory, pointsOver } from './factory.js';
import { duration, type Job, microseconds, repeated, report, reportRatio } from './timing.js';

const TICKS = 240;

function block(x: number, y: number, z: number, ...size: [number, number, number]): Mesh {
  const mesh = new Mesh(new BoxGeometry(...size), new MeshStandardMaterial());
  mesh.position.set(x, y, z);
  return mesh;
}

function microsecondsOf(run: () => unknown): number {
  const start = performance.now();
  run();
  return (performance.now() - start) * 1000;
}

/** Plays the same ticks three times, and takes each tick's quickest, so that the machine's own pauses do not count. */
function tickTimes(begin: () => (tick: number) => number): { first: number; median: number; worst: number } {
  const times = new Array<number>(TICKS).fill(Infinity);
  for (let run = 0; run < 3; run++) {
    const timeTick = begin();
    for (let tick = 0; tick < TICKS; tick++) times[tick] = Math.min(times[tick], timeTick(tick));
  }
  const later = times.slice(1).sort((a, b) => a - b);
  return { first: times[0], median: later[later.length >> 1], worst: later[later.length - 1] };
}

export async function benchPaths(): Promise<void> {
  const factory = buildFactory();
  const door = block(48, 1.05, 44, 1, 2.1, 0.06);
  const ground = new WalkableGround(factory.scene.add(door));
  const meter = new LightMeter(factory.scene);
  const places = pointsOver(factory, 41).map((point) => ground.nearest(point.setY(0)) as Vector3);
  const across = (options?: PathOptions): Job =>
    repeated(40, (i) => ground.findPath(places[i], places[i + 1], options));
  const { build } = await microseconds({ build: { run: () => ground.rebuild() } }, 3);
  const times = await microseconds(
    {
      // With the look at the scene, and every tile around it mended and labelled.
      door: repeated(40, () => {
        door.rotateY(Math.PI / 2);
        ground.update();
        for (const x of [-1, 1]) for (const z of [-1, 1]) ground.nearest({ x: 48 + x, y: 0, z: 44 + z });
      }),
      near: repeated(40, (i) => ground.findPath(places[i], places[i].clone().lerp(places[i + 1], 0.2))),
      across: across(),
      safe: across({ safe: { meter, safeLux: 10 } }),
      thief: across({ cost: { meter, perMetre: (lux) => (lux > 20 ? 5 : 1) } }),
    },
    3,
  );
  reportRatio("Building the factory's ground, over a path across it", build, times.across);
  reportRatio('A door that swings, over a full build', times.door, build, { atMost: 0.01 });
  reportRatio('A path a fifth as far, over one across', times.near, times.across);
  reportRatio('A path in safe light, over a plain one', times.safe, times.across);
  reportRatio('A path that prefers the dark, over a plain one', times.thief, times.across);
  benchNoWay(factory, meter, places, build);
  benchFollowers(factory, door, places, build);
  benchLargeGround(build);
}

function benchNoWay({ scene }: Factory, meter: LightMeter, places: Vector3[], build: number): void {
  const safe = { meter, safeLux: 10 };
  const lamps = scene.children.filter((object): object is Light => 'isLight' in object);
  const intensities = lamps.map(({ intensity }) => intensity);
  const ground = new WalkableGround(scene);
  const lengths = places.slice(1).map((to, i) => {
    const path = ground.findPath(places[i], to, { safe });
    return path.isWhole ? 0 : path.lengthMetres;
  });
  const longest = lengths.indexOf(Math.max(...lengths));
  for (const [name, flicker] of Object.entries({ still: 0, flickering: 0.05 })) {
    const { first, median, worst } = tickTimes(() => {
      ground.rebuild();
      return (tick) => {
        for (const [i, lamp] of lamps.entries()) lamp.intensity = intensities[i] * (1 + flicker * Math.sin(tick + i));
        meter.update();
        return microsecondsOf(() => ground.findPath(places[longest], places[longest + 1], { safe }));
      };
    });
    reportRatio(`No safe way, ${name} lamps: first search, over a build`, first, build);
    reportRatio('  median tick after it, over a build', median, build, { atMost: 0.02 });
    reportRatio('  worst tick after it, over a build', worst, build, { atMost: 0.05 });
  }
  ground.dispose();
}

function benchFollowers({ scene }: Factory, door: Mesh, places: Vector3[], build: number): void {
  const props = scene.children.filter(({ name }) => name.startsWith('prop')).slice(0, 20);
  const homes = props.map(({ position }) => position.x);
  const { median, worst } = tickTimes(() => {
    for (const [i, prop] of props.entries()) prop.position.x = homes[i];
    const ground = new WalkableGround(scene);
    const followers = places.slice(0, 30).map((place) => new PathFollower(ground, place));
    for (const [i, follower] of followers.entries()) follower.goTo(places[i + 1]);
    return (tick) => {
      door.rotation.y = tick / 20;
      for (const [i, prop] of props.entries()) prop.position.x = homes[i] + 2 * Math.sin(tick / 30);
      return microsecondsOf(() => followers.map((follower) => follower.update(1 / 60)));
    };
  });
  reportRatio('30 followers, 20 moving props: median tick, over a build', median, build, { atMost: 0.01 });
  reportRatio('  worst tick, over a build', worst, build, { atMost: 0.05 });
}

function benchLargeGround(build: number): void {
  const walls = Array.from({ length: 9 }, (_, i) => block(i * 100 - 400, 1.5, i * 100 - 400, 30, 3, 1));
  const world = new WalkableGround(new Scene().add(block(0, -0.1, 0, 1000, 0.2, 1000), ...walls));
  const crossing = microsecondsOf(() => world.findPath(new Vector3(-490, 0, -490), new Vector3(490, 0, 490)));
  reportRatio('The first path across a 1 km world, over a build', crossing, build);
  const slabs = Array.from({ length: 12 }, (_, i) => block(0, 3 * i, 0, 216, 0.2, 216));
  const storeys = microsecondsOf(() => new WalkableGround(new Scene().add(...slabs)));
  reportRatio('Ground over twelve slabs 216 m square, over a build', storeys, build, { atMost: 1 });

  const { peakBytes, keptBytes, micros } = JSON.parse(
    execFileSync(
      process.execPath,
      [...FRESH_PROCESS, '--expose-gc', '--import', 'tsx', fileURLToPath(new URL('ground-memory.ts', import.meta.url))],
      { encoding: 'utf8' },
    ),
  );
  const detail = `${Math.round(peakBytes / 1e6)} MB / ${Math.round(keptBytes / 1e6)} MB, in ${duration(micros)}`;
  report('Memory to build ground 216 m square, over what it keeps', peakBytes / keptBytes, '×', detail, { atMost: 5 });
}
