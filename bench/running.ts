import { Box3, BufferGeometry, Float32BufferAttribute, Mesh, PointLight, Scene, Vector3 } from 'three';
import { seededRandom } from '../games/shared/random.js';
import { LightMeter, Toxin } from '../src/index.js';
import { LOADS, type Load, type RunningScene, runningScene } from './running-scene.js';
import { duration, report, reportRatio } from './timing.js';
import { HALF_A_SECOND, playAudited, TICK } from './toxin-audit.js';

const [WARM_UP_TICKS, TICKS] = [180, 600];

interface Game extends RunningScene {
  readonly toxin: Toxin;
}

function started(running: RunningScene): Game {
  const toxin = new Toxin(new LightMeter(running.scene), { bounds: running.bounds });
  toxin.settle();
  return { ...running, toxin };
}

function microsOf(work: () => void): number {
  const start = performance.now();
  work();
  return (performance.now() - start) * 1000;
}

const median = (times: readonly number[]): number => [...times].sort((a, b) => a - b)[times.length >> 1];

type Times = Record<'ticks' | 'toxin' | 'matrices', number[]>;

/** The games take turns, a second at a time. */
function play(games: readonly Game[]): Times[] {
  const times = games.map((): Times => ({ ticks: [], toxin: [], matrices: [] }));
  for (let first = -WARM_UP_TICKS; first < TICKS; first += 60) {
    for (const [i, { scene, step, toxin }] of games.entries()) {
      for (let tick = 0; tick < 60; tick++) {
        step();
        const meterMicros = microsOf(() => toxin.meter.update());
        const toxinMicros = microsOf(() => toxin.update(TICK));
        const matrixMicros = microsOf(() => scene.updateMatrixWorld());
        if (first < 0) continue;
        times[i].ticks.push(meterMicros + toxinMicros);
        times[i].toxin.push(toxinMicros);
        times[i].matrices.push(matrixMicros);
      }
    }
  }
  return times;
}

/**
 * Each game's median and worst tick, and the medians of its parts. Every play does the same work, so a tick counts at the
 * quicker of two, which takes out what else the machine did. `worstSeen` leaves that in.
 */
function timeTicks(
  make: () => RunningScene[],
): Record<'tick' | 'worst' | 'worstSeen' | 'toxin' | 'matrices', number>[] {
  const [first, second] = [0, 1].map(() => play(make().map(started)));
  return first.map((times, i) => {
    const quicker = (part: keyof Times): number[] =>
      times[part].map((micros, tick) => Math.min(micros, second[i][part][tick]));
    return {
      tick: median(quicker('ticks')),
      worst: Math.max(...quicker('ticks')),
      worstSeen: Math.max(...times.ticks, ...second[i].ticks),
      toxin: median(quicker('toxin')),
      matrices: median(quicker('matrices')),
    };
  });
}

/** A lamp that swings over 20,000 diagonal triangles, each 100 m long, in one mesh. */
function sliverScene(): RunningScene {
  const random = seededRandom(3);
  const corners = Array.from({ length: 20_000 }, () => {
    const [x, y] = [random(-35, 35), random(1, 2)];
    return [x, y, 0, x + 70, y, 70, x + 70.002, y, 70];
  });
  const geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(corners.flat(), 3));
  const lamp = new PointLight(0xffffff, 900, 30).translateY(4).translateZ(35);
  const scene = new Scene().add(...[new Mesh(geometry), lamp].map((each) => Object.assign(each, { castShadow: true })));
  let tick = 0;
  const step = (): void => void lamp.position.setX(35 + 5 * Math.sin(tick++ * TICK));
  return { scene, step, bounds: new Box3(new Vector3(15, 0, 15), new Vector3(55, 3, 55)) };
}

function benchAction(): void {
  const [small, large, slivers] = timeTicks(() => [runningScene(1), runningScene(10), sliverScene()]);
  reportRatio('The worst tick of a running game, over its median', small.worst, small.tick, { atMost: 3 });
  reportRatio('  the slowest that any play saw', small.worstSeen, small.tick);
  reportRatio('  on ten times the level', large.worst, large.tick, { atMost: 3 });
  reportRatio(
    'Ten times the level, less updateMatrixWorld()',
    large.tick - large.matrices,
    small.tick - small.matrices,
    { atMost: 1.5 },
  );
  reportRatio('  the toxin’s part', large.toxin, small.toxin);
  reportRatio('The worst tick among slivers, over the running game’s median', slivers.worst, small.tick, { atMost: 3 });
}

function benchFlicker(): void {
  const [small, large] = timeTicks(() => ([1, 10] as const).map((area) => runningScene(area, ['flicker'], area)));
  reportRatio('Every lamp of ten times the level flickering, over one', large.toxin, small.toxin);
}

function benchLag(name: string, loads: readonly Load[]): void {
  const { toxin, step } = started(runningScene(1, loads));
  const { longestWrongTicks, changeCount } = playAudited(toxin, step, { ticks: 240, nodeCount: 10_000, seed: 1 });
  const detail = `${duration(longestWrongTicks * TICK * 1e6)}, in ${changeCount} changes of safety`;
  report(`Ticks that a place stays wrong, ${name}`, longestWrongTicks, '', detail, { atMost: HALF_A_SECOND });
}

export async function benchRunning(): Promise<void> {
  benchAction();
  benchFlicker();
  benchLag('with every load', LOADS);
  benchLag(
    'with no sun',
    LOADS.filter((load) => load !== 'sun'),
  );
}
