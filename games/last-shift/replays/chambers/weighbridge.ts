import { Vector3 } from 'three';
import type { Triple } from '../../rules/parts.js';
import type { Pilot, Script } from '../pilot.js';

/** Walks at a spot, and jumps until it stands as high. */
function* climb(p: Pilot, [x, y, z]: Triple): Script {
  const { player } = p.chamber;
  const goal = new Vector3(x, y, z);
  yield* p.until(
    () => player.isOnGround && player.feet.distanceTo(goal) < 0.3,
    () => ({
      ...p.steer(goal, goal.clone().setY(y + 1.2)),
      jump: player.isOnGround && player.feet.y < y - 0.4 && player.velocity.length() > 1.5,
    }),
  );
}

export function* weighbridge(p: Pilot): Script {
  yield* p.walk([
    [0, -1.5],
    [-0.4, -3.6],
  ]);
  yield* p.use('Crate 1');
  // Backward, so that the crate's shadow falls away from the player.
  yield* p.walk([[0, -5.5]], { facing: [0, 9] });
  yield* p.walk([[0.7, -15]], { facing: [0, 9] });
  yield* p.walk([[0.75, -16.2]], { facing: [-20, -17] });
  yield* p.setDown();
  yield* p.walk([[0.3, -15]], { facing: [-0.9, -40] });
  yield* p.walk([[-0.9, -15]], { facing: [-0.9, -40] });
  yield* climb(p, [-0.9, 1, -16.3]);
  yield* climb(p, [-0.9, 1.9, -17.6]);
  yield* p.walk([[-3.2, -19.4]]);
  yield* p.use('Log weights');
  yield* p.walk([[-3.2, -22]]);

  yield* p.use('Crate 2');
  yield* p.walk(
    [
      [-2.6, -24.4],
      [2.8, -24.7],
    ],
    { facing: [-30, -24] },
  );
  yield* p.walk([[3.7, -26.2]], { facing: [3.7, 0] });
  yield* p.setDown();
  yield* climb(p, [3.7, 2.9, -24.6]);
  yield* climb(p, [5.3, 3.8, -24.9]);
  yield* p.walk([
    [6, -28],
    [4.6, -31],
    [0.4, -31.6],
  ]);
  yield* p.leave();
}
