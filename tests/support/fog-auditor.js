import { Vector3 } from 'three';
import { expect, onTestFinished } from 'vitest';

/** Holds toxins against a game's own verdict on each spot of their floor, and counts the spots. */
export function auditor(toxins, isSafe) {
  const counts = { clearButDeadly: 0, foggedButSafe: 0, clear: 0, fogged: 0 };
  const feet = new Vector3();
  onTestFinished(() => {
    for (const toxin of toxins) toxin.dispose();
  });
  return {
    audit() {
      for (const toxin of toxins) {
        // Not settle(), which would move the bounce on, and so change the game.
        do toxin.update(60);
        while (!toxin.isCurrent);
        const { field } = toxin;
        const { grid } = field;
        grid.each(grid.patchUnder(toxin.bounds), (node, i, j) => {
          const { floorMetres, density } = field.read(node);
          const safe = isSafe(feet.set(grid.x(i), floorMetres, grid.z(j)));
          if (density === 0) counts[safe ? 'clear' : 'clearButDeadly']++;
          else counts[safe ? 'foggedButSafe' : 'fogged']++;
        });
      }
    },
    expectAgreement() {
      expect(counts).toMatchObject({ clearButDeadly: 0, foggedButSafe: 0 });
      expect(Math.min(counts.clear, counts.fogged)).toBeGreaterThan(1000);
    },
  };
}
