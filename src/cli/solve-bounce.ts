import { Vector3 } from 'three';
import { Bounce } from '../bounce/bounce.js';
import { BOUNCE_NAME, bounceProblemOf } from '../level/bounce.js';
import type { Level } from '../level/level.js';
import { LevelError } from '../level/level-error.js';
import { isShown } from '../scene/walk.js';
import { Progress } from './progress.js';

/**
 * Settles the level's own bounced light, if it has any.
 * @param coversAll For `--bounce`: the whole level has it, whatever is declared.
 */
export async function solveBounce(level: Level, coversAll = false): Promise<void> {
  const declared = level.bounce;
  if (coversAll) {
    declared?.removeFromParent();
    // A cell that suits a box may be far too fine for the whole level.
    const cellMetres = declared?.bounds ? undefined : declared?.cellMetres;
    level.scene.add(Object.assign(new Bounce({ cellMetres }), { name: BOUNCE_NAME }));
  }
  const { bounce } = level;
  if (!bounce || !isShown(bounce)) return;
  const problem = bounceProblemOf(bounce, level.scene);
  if (problem) throw new LevelError(level.name, `--bounce cannot cover it. ${problem}`);
  const progress = new Progress('Bouncing light');
  await bounce.prepare({ onProgress: (share) => progress.show(share, 1) });
  bounce.settle();
  progress.clear();
  const { bounds, cellMetres } = bounce.grid as NonNullable<Bounce['grid']>;
  const sides = bounds
    .getSize(new Vector3())
    .toArray()
    .map((metres) => Number(metres.toFixed(1)));
  console.error(`Bounced light over ${sides.join(' × ')} m, in cells of ${cellMetres} m.`);
}
