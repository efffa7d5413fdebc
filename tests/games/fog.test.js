import { Vector3 } from 'three';
import { expect, onTestFinished, test } from 'vitest';
import { CHAMBER_NAMES } from '../../games/last-shift/rules/progress.ts';
import { toxinsOf } from '../../games/last-shift/view/toxins.ts';
import { loadLandsHere, stageScript } from '../../games/still-water/replays/replay.ts';
import { Journey } from '../../games/still-water/rules/journey.ts';
import { NEW_GAME, REALM_NAMES } from '../../games/still-water/rules/progress.ts';
import { Scenery } from '../../games/still-water/view/scenery.ts';
import { inChamber } from '../support/last-shift.js';

/** Holds toxins against a game's own verdict on each spot of their floor, and counts the spots. */
function auditor(toxins, isSafe) {
  const counts = { clearButDeadly: 0, foggedButSafe: 0, clear: 0, fogged: 0 };
  const feet = new Vector3();
  onTestFinished(() => {
    for (const toxin of toxins) toxin.dispose();
  });
  return {
    audit() {
      for (const toxin of toxins) {
        toxin.settle();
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

test.each(CHAMBER_NAMES)('the fog of %s lies just where the dark hurts, all through its walkthrough', (name) => {
  const { journey, walkThrough, isWon } = inChamber(name);
  const { chamber } = journey;
  const { audit, expectAgreement } = auditor(
    toxinsOf(journey.places[journey.progress.stage]),
    (feet) => chamber.meter.safetyLux(feet) >= chamber.rules.safeLux,
  );
  walkThrough(({ grip }) => {
    if (journey.chamber === chamber && (grip || chamber.ticks % 150 === 1)) audit();
  });
  expect(isWon()).toBe(true);
  expectAgreement();
});

test("the Kiln's hood, opened three times, clears the floor that it lights", () => {
  const { journey, walkThrough } = inChamber('kiln');
  const { meter, lamps } = journey.chamber;
  const hood = lamps.find(({ light }) => light.name === 'Hood 1');
  const [toxin] = toxinsOf(journey.places[journey.progress.stage]);
  onTestFinished(() => toxin.dispose());
  const feet = new Vector3(-3, 0, -10);
  toxin.settle();
  expect(toxin.densityAt(feet)).toBeGreaterThan(0.45);
  walkThrough(() => hood.doors.angle === hood.settings.hoodDegrees[3]);
  toxin.settle();
  expect(meter.safetyLux(feet)).toBeGreaterThan(30);
  expect(toxin.densityAt(feet)).toBe(0);
});

test("Fear's fog lies just where its demons cannot be hurt, all through its walkthrough", async () => {
  const lands = await loadLandsHere();
  const stage = REALM_NAMES.indexOf('fear');
  expect(lands.filter(({ level }) => level.toxinVolumes.length > 0)).toEqual([lands[stage]]);
  const journey = new Journey(lands, { ...NEW_GAME, stage });
  const { realm } = journey;
  const lighting = { renderer: {}, addFog: () => ({}) };
  const { audit, expectAgreement } = auditor(new Scenery(lands[stage], lighting).toxins, (feet) => realm.isLit(feet));
  for (const input of stageScript(journey)) {
    if (realm.ticks % 600 === 1) audit();
    journey.step(input);
  }
  expect(journey.progress.stage).toBe(stage + 1);
  expectAgreement();
});
