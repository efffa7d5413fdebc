// Plays both games with seeded random input, between stretches of their walkthroughs that take it deep into each stage.
import assert from 'node:assert/strict';
import { Box3, Vector3 } from 'three';
import * as lastShift from '../games/last-shift/replays/replay.js';
import { Campaign as ChamberCampaign } from '../games/last-shift/rules/campaign.js';
import type { Input as GripInput } from '../games/last-shift/rules/input.js';
import { nodeNamed } from '../games/shared/parts.js';
import { type Random, seededRandom } from '../games/shared/random.js';
import * as stillWater from '../games/still-water/replays/replay.js';
import { Campaign as RealmCampaign } from '../games/still-water/rules/campaign.js';
import type { Input as MonkInput } from '../games/still-water/rules/input.js';
import { NEW_GAME as NEW_REALM_GAME } from '../games/still-water/rules/progress.js';
import { BOON_NAMES } from '../games/still-water/rules/techniques.js';

const TICKS_PER_MINUTE = 3600;

/** One visit to a stage. */
interface Visit<Input> {
  readonly campaign: { step(input: Input): unknown; dispose(): void; readonly progress: { readonly deaths: number } };
  readonly walkthrough: Iterable<Input>;
  /** An input to hold for a moment. Call the result each tick. */
  whim(): () => Input;
  check(): void;
}

type Visitor = (random: Random, seed: number) => Visit<unknown>;

/** Each stage in turn, out of order. A first visit indexes a stage, so all must be seen before memory is compared. */
const stageOf = (seed: number, count: number): number => (5 * seed) % count;

const pick = (random: Random, count: number): number => Math.floor(random(0, count));

async function chamberVisitor(): Promise<Visitor> {
  const chambers = await lastShift.loadChambersFromDisk();
  const halls = chambers.map(({ level }) => new Box3().setFromObject(nodeNamed(level.scene, 'Mass')));
  return (random, seed): Visit<GripInput> => {
    const campaign = new ChamberCampaign(chambers, {
      stage: stageOf(seed, chambers.length),
      furthest: 0,
      ticks: 0,
      deaths: 0,
      logs: [],
    });
    return {
      campaign,
      walkthrough: lastShift.stageScript(campaign),
      whim() {
        const held = {
          forward: pick(random, 3) - 1,
          right: pick(random, 3) - 1,
          pitch: random(-1.5, 1.5),
          run: random() < 0.4,
        };
        const [spin, grabbiness, isUndying] = [random(-0.2, 0.2), random() ** 4, random() < 0.97];
        return () => {
          // Left to die, a random walker would never touch anything that lies in the dark.
          if (isUndying && campaign.chamber.vitals.health > 0)
            campaign.chamber.vitals = { ...campaign.chamber.vitals, health: 100 };
          return {
            ...held,
            yaw: campaign.chamber.player.look.y + spin,
            jump: random() < 0.03,
            grip: random() < grabbiness,
            retry: random() < 1e-4,
          };
        };
      },
      check() {
        const { player, loads, lux } = campaign.chamber;
        for (const place of [player.feet, ...loads.map(({ node }) => node.position)])
          assert(
            halls[campaign.progress.stage].containsPoint(place),
            `${place.toArray()} is outside chamber ${campaign.progress.stage + 1}`,
          );
        assert(lux >= 0 && lux < Infinity, `the meter reads ${lux}`);
      },
    };
  };
}

async function realmVisitor(): Promise<Visitor> {
  const realms = await stillWater.loadRealmsFromDisk();
  return (random, seed): Visit<MonkInput> => {
    const campaign = new RealmCampaign(realms, {
      ...NEW_REALM_GAME,
      stage: stageOf(seed, realms.length),
      glades: pick(random, 3),
      boons: [BOON_NAMES[pick(random, BOON_NAMES.length)]],
      deaths: pick(random, 99),
    });
    return {
      campaign,
      walkthrough: stillWater.stageScript(campaign),
      whim() {
        const offset = new Vector3(random(-1, 1), 0, random(-1, 1)).multiplyScalar(30 * random() ** 2);
        const { enemies, fixtures } = campaign.realm;
        const held = {
          target: [...enemies, ...fixtures][pick(random, 12)]?.id,
          hold: random() < 0.5,
          stillness: random() < 0.15,
        };
        return () => ({
          ...held,
          point: offset.clone().add(campaign.realm.monk.position),
          click: random() < 0.1,
          dash: random() < 0.02,
          palm: random() < 0.02,
          retry: random() < 1e-4,
        });
      },
      check() {
        const { monk, demons, ground } = campaign.realm;
        for (const { position, health, fullHealth, heading } of [monk, ...demons]) {
          assert(
            ground.nearest(position, 0.3),
            `${position.toArray()} is off the ground of realm ${campaign.progress.stage + 1}`,
          );
          assert(
            health >= 0 && health <= fullHealth && Number.isFinite(heading + monk.focus),
            `health ${health}, heading ${heading}`,
          );
        }
      },
    };
  };
}

export const GAMES = { 'last-shift': chamberVisitor, 'still-water': realmVisitor };

/** Plays this many minutes of random input, a minute to a seed. It throws, naming the seed, on any fault. */
export async function stressGame(
  name: keyof typeof GAMES,
  minutes: number,
  afterMinute?: (minute: number) => void,
): Promise<number> {
  const visit = await GAMES[name]();
  let ticks = 0;
  for (let seed = 1; seed <= minutes; seed++) {
    const random = seededRandom(seed);
    const { campaign, walkthrough, whim, check } = visit(random, seed);
    try {
      let left = pick(random, 1500);
      for (const input of walkthrough)
        if (left-- > 0) campaign.step(input);
        else break;
      for (let [tick, input] = [0, whim()]; tick < TICKS_PER_MINUTE; tick++, ticks++) {
        if (random() < 0.04) input = whim();
        campaign.step(input());
        check();
      }
    } catch (cause) {
      throw new Error(`${name}, seed ${seed}: ${(cause as Error).message}`, { cause });
    }
    campaign.dispose();
    afterMinute?.(seed);
  }
  return ticks;
}
