import { Vector3 } from 'three';
import { expect, onTestFinished, test } from 'vitest';
import { CHAMBER_NAMES } from '../../games/last-shift/rules/progress.ts';
import { toxinsOf } from '../../games/last-shift/view/toxins.ts';
import { loadRealmsFromDisk, stageScript } from '../../games/still-water/replays/replay.ts';
import { Campaign } from '../../games/still-water/rules/campaign.ts';
import { NEW_GAME, REALM_NAMES } from '../../games/still-water/rules/progress.ts';
import { RealmView } from '../../games/still-water/view/realm-view.ts';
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
  const { campaign, walkThrough, isWon } = inChamber(name);
  const { chamber } = campaign;
  const { audit, expectAgreement } = auditor(
    toxinsOf(campaign.chambers[campaign.progress.stage]),
    (feet) => chamber.meter.safetyLux(feet) >= chamber.rules.safeLux,
  );
  walkThrough(({ grip }) => {
    if (campaign.chamber === chamber && (grip || chamber.ticks % 150 === 1)) audit();
  });
  expect(isWon()).toBe(true);
  expectAgreement();
});

test("the Kiln's hood, opened three times, clears the floor that it lights", () => {
  const { campaign, walkThrough } = inChamber('kiln');
  const { meter, lamps } = campaign.chamber;
  const hood = lamps.find(({ light }) => light.name === 'Hood 1');
  const [toxin] = toxinsOf(campaign.chambers[campaign.progress.stage]);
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
  const realms = await loadRealmsFromDisk();
  const stage = REALM_NAMES.indexOf('fear');
  expect(realms.filter(({ level }) => level.toxinVolumes.length > 0)).toEqual([realms[stage]]);
  const campaign = new Campaign(realms, { ...NEW_GAME, stage });
  const { realm } = campaign;
  const lighting = { renderer: {}, addFog: () => ({}) };
  const { audit, expectAgreement } = auditor(new RealmView(realms[stage], lighting).toxins, (feet) =>
    realm.isLit(feet),
  );
  for (const input of stageScript(campaign)) {
    if (realm.ticks % 600 === 1) audit();
    campaign.step(input);
  }
  expect(campaign.progress.stage).toBe(stage + 1);
  expectAgreement();
});
