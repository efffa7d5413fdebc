// Writes docs/images/last-shift-chambers.jpg: every chamber, from its entrance.
import { fileURLToPath } from 'node:url';
import { CHAMBER_NAMES, CHAMBER_TITLES } from '../games/last-shift/rules/progress.js';
import { beginStage, startGame } from './by-hand.js';
import { launchChromium } from './chromium.js';
import { serveRepository } from './serve.js';

const [WIDTH, HEIGHT, ACROSS] = [640, 360, 3];
/** Out of the airlock, with its doors and lamps as a player finds them. The picture is taken before the frame is shown. */
const FROM_THE_ENTRANCE = `import('./rules/input.ts').then(({ NO_INPUT }) => {
  const { game, services } = running;
  while (game.campaign.chamber.player.feet.z > -0.5) game.tick({ ...NO_INPUT, forward: 1, pitch: 0.08 });
  for (const toxin of game.toxins) toxin.settle();
  game.viewmodel.root.removeFromParent();
  game.draw(0.6, 1, 'playing');
  return services.graphics.renderer.domElement.toDataURL();
})`;

const [server, browser] = await Promise.all([serveRepository(), launchChromium()]);
try {
  const page = await browser.newPage({ viewport: { width: 1.5 * WIDTH, height: 1.5 * HEIGHT } });
  await startGame(page, server.url, 'last-shift');
  await page.evaluate("running.services.graphics.quality = 'medium'");
  const figures: string[] = [];
  for (const [stage, name] of CHAMBER_NAMES.entries()) {
    await beginStage(page, stage);
    figures.push(
      `<div style="background-image: url(${await page.evaluate(FROM_THE_ENTRANCE)})">${stage + 1} &nbsp;${CHAMBER_TITLES[name]}</div>`,
    );
  }
  const sheet = await browser.newPage({ viewport: { width: ACROSS * WIDTH, height: HEIGHT } });
  await sheet.setContent(`<style>
    body { margin: 0; display: flex; flex-wrap: wrap; justify-content: center; background: #000 }
    div { box-sizing: border-box; width: ${WIDTH}px; height: ${HEIGHT}px; border: 2px solid #000; padding: 10px 14px; background-size: cover;
      align-content: end; font: bold 20px Arial; color: #fff; text-shadow: 0 0 5px #000, 0 0 2px #000 }
  </style>${figures.join('')}`);
  await sheet.screenshot({
    path: fileURLToPath(new URL('../docs/images/last-shift-chambers.jpg', import.meta.url)),
    fullPage: true,
    quality: 85,
  });
} finally {
  await Promise.all([browser.close(), server.close()]);
}
