import type { Pilot, Script } from '../pilot.js';

function* awaitFreshLight(p: Pilot, name: string): Script {
  const lamp = p.chamber.lamps.find(({ light }) => light.name === name);
  yield* p.until(() => !lamp?.isOn);
  yield* p.until(() => lamp?.glow === 1);
}

export function* intake(p: Pilot): Script {
  yield* p.walk([[0, -2.5]]);
  yield* p.use('Log notice');
  yield* p.walk([[0, -10.8]]);
  yield* awaitFreshLight(p, 'Failing lamp 1');
  yield* p.walk([[0, -16.5]]);
  yield* p.use('Log first-night');
  yield* p.walk([[0, -18]]);
  yield* awaitFreshLight(p, 'Failing lamp 2');
  yield* p.walk([[0, -29]], { run: true });
  yield* p.leave();
}
