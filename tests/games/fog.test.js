import { expect, test } from 'vitest';
import { loadRealmsFromDisk, stageScript } from '../../games/still-water/replays/replay.ts';
import { Campaign } from '../../games/still-water/rules/campaign.ts';
import { NEW_GAME, REALM_NAMES } from '../../games/still-water/rules/progress.ts';
import { RealmView } from '../../games/still-water/view/realm-view.ts';
import { auditor } from '../support/fog-auditor.js';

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
