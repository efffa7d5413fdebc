import type { Pilot, Script } from '../pilot.js';

export function* craneBay(p: Pilot): Script {
  yield* p.walk([[0, -3]]);
  yield* p.use('Log crane');
  yield* p.moveCharge('Spare socket', 'Crane socket');
  const [crane] = p.chamber.movers.filter(({ node }) => node.name === 'Crane');
  yield* p.keepUp(
    () => p.placeOf('Crane lamp'),
    () => crane.metres > 5 && crane.speedScale === 0,
  );
  yield* p.moveCharge('Crane socket', 'Door socket');
  yield* p.leave();
}
