import type { Pilot, Script } from '../pilot.js';

export function* launchHall(p: Pilot): Script {
  yield* p.walk([[0, -4.4]]);
  yield* p.use('Log roster');
  // The farthest first: each nearer charge lights the way back.
  const errands = [
    [
      'Socket C',
      'Shutter socket 1',
      [
        [-4, -5],
        [-8.6, -6],
        [-10.4, -11.5],
      ],
    ],
    [
      'Socket B',
      'Shutter socket 2',
      [
        [-4, -5],
        [-8.4, -6],
      ],
    ],
    ['Socket A', 'Shutter socket 3', [[-0.8, -5]]],
  ] as const;
  for (const [from, to, route] of errands) {
    yield* p.walk(route);
    yield* p.use(from);
    yield* p.walk([...route.toReversed().slice(1), [0.4, -5.2]]);
    yield* p.use(to);
  }
  const [strip] = p.chamber.movers;
  const lane = (z: number): number => (z > -19 ? 3.2 : z > -29.5 ? -3.2 : 0.6);
  const sunlit = () => {
    const place = p.placeOf('Sunlit');
    return place.setX(lane(place.z));
  };
  yield* p.until(() => p.isSafe(2.4, -7.6));
  yield* p.keepUp(sunlit, () => strip.metres > 5 && strip.speedScale === 0, 0.6);
  yield* p.walk([[0.4, -44]]);
  yield* p.use('Log last');
  yield* p.walk([[0, -49.4]]);
}
