// Writes the games' pictures in docs/images, from moments of their walkthroughs. Give a game's name for its alone.
import { fileURLToPath } from 'node:url';
import { beginStage, playWalkthrough, startGame } from './by-hand.js';
import { launchChromium } from './chromium.js';
import { serveRepository } from './serve.js';

/** A cone that has been marked for so many ticks, by one who does not stand in front of the monk. */
const cutAtMonkInView = (ticks: number): string =>
  `game.campaign.realm.attacks.some(({ spec, ticks, place }) => spec.shape === "cone" && ticks === ${ticks} && place.z < game.campaign.realm.monk.position.z + 0.5)`;

/** The stage, and what holds in the page at the moment. */
const MOMENTS: Record<string, Record<string, readonly [stage: number, when: string]>> = {
  'last-shift': {
    intake: [0, 'game.campaign.chamber.player.feet.z < -1'],
    charge: [1, 'game.campaign.chamber.player.feet.z < -20 && game.campaign.chamber.grip.action === "place"'],
    drift: [4, 'game.campaign.chamber.player.feet.x < -6'],
    shuttle: [13, 'game.campaign.chamber.player.feet.z < -19'],
  },
  'still-water': {
    anger: [
      0,
      'game.campaign.realm.attacks.some(({ spec, ticks }) => spec.half === 1.3 && spec.metres > 6 && ticks === 48)',
    ],
    fear: [1, cutAtMonkInView(34)],
    grief: [
      2,
      'game.campaign.realm.enemies.some(({ kind }) => kind.isBoss) && game.campaign.realm.monk.action === "still" && game.campaign.realm.monk.stillTicks === 50',
    ],
    self: [3, cutAtMonkInView(30)],
    mastered: [0, 'game.campaign.realm.mastery > 0.55'],
  },
};

const [server, browser] = await Promise.all([serveRepository(), launchChromium()]);
try {
  for (const game of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MOMENTS)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await startGame(page, server.url, game);
    await page.addStyleTag({
      content:
        '#card, #checkpoint, #hint, #log, #offerings, #verse { display: none } * { transition: none !important; animation: none !important }',
    });
    await page.evaluate("running.services.graphics.quality = 'medium'");
    for (const [name, [stage, when]] of Object.entries(MOMENTS[game])) {
      await beginStage(page, stage);
      await playWalkthrough(page, when);
      await page.evaluate(
        'running.game.toxins.forEach((toxin) => toxin.settle()); running.game.draw(0.5, 1, "playing")',
      );
      await page.screenshot({
        path: fileURLToPath(new URL(`../docs/images/${game}-${name}.jpg`, import.meta.url)),
        quality: 85,
      });
    }
    await page.close();
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
