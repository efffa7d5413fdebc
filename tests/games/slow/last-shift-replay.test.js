import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { loadChambersFromDisk, replay, stageScript } from '../../../games/last-shift/replays/replay.ts';
import { Campaign } from '../../../games/last-shift/rules/campaign.ts';
import { CHAMBER_NAMES } from '../../../games/last-shift/rules/progress.ts';
import { playThrough } from '../../../games/shared/replay.ts';

test('the replay command wins every chamber, the first three just as another process does, and idling wins none', async () => {
  const printed = JSON.parse(execFileSync('npm run --silent replay -- last-shift', { encoding: 'utf8', shell: true }));
  expect(printed).toMatchObject({ won: true, deaths: 0, stages: CHAMBER_NAMES.map((name) => ({ name })) });
  const campaign = new Campaign(await loadChambersFromDisk());
  const { stages } = playThrough(campaign, CHAMBER_NAMES.slice(0, 3), () => stageScript(campaign));
  expect(printed.stages.slice(0, 3)).toEqual(stages);
  expect(await replay(true)).toEqual({ won: false, ticks: 3600, deaths: 0, stages: [] });
});
