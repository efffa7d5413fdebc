import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { Color, MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { colorAt, useBrowser } from '../support/browser.js';
import { drawFrame, playUntil, stepByHand } from '../support/frames.js';
import { at } from '../support/scenes.js';

const openPage = useBrowser({ sharesCache: true });
const SMALL = { width: 400, height: 250 };
const PHONE_VIEWPORTS = [
  { width: 844, height: 390 },
  { width: 390, height: 844 },
];
const root = new URL('../../', import.meta.url);
const prepare = (page) => stepByHand(page, 0.5);

/** Opens an example, and gives the pixel of a point as seen from the example's camera. */
async function openExample(name, eye, target, viewport = SMALL) {
  const page = await openPage(`examples/${name}.html`, { viewport, prepare });
  await drawFrame(page);
  const camera = new PerspectiveCamera(45, viewport.width / viewport.height);
  camera.position.copy(eye);
  camera.lookAt(target);
  camera.updateMatrixWorld();
  const pixelOf = (point) => {
    const seen = point.clone().project(camera);
    return [((1 + seen.x) / 2) * viewport.width, ((1 - seen.y) / 2) * viewport.height];
  };
  const numbersIn = async (selector) =>
    (await page.locator(selector).allTextContents()).flatMap((text) => text.match(/[\d.]+/g) ?? []).map(Number);
  return { page, pixelOf, numbersIn };
}

function luminance(hex) {
  const { r, g, b } = new Color(hex);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}
const pointLux = (hex, candela, metres, rangeMetres = Infinity) =>
  (luminance(hex) * candela * Math.max(1 - (metres / rangeMetres) ** 4, 0) ** 2) / metres ** 2;
const SKY_LUX = (4 * (luminance(0x9db8ff) + luminance(0x202838))) / 2;
/** The pages round to a tenth. */
const about = (lux) => expect.toSatisfy((shown) => Math.abs(shown - lux) < 0.06, `about ${lux}`);

/** What is wrong with the page's layout, in words. It runs in the page. */
function layoutFaults() {
  const MIN_TARGET_PIXELS = 24; // WCAG 2.5.8
  const boxesOf = (selector) =>
    [...document.querySelectorAll(selector)].map((element) => [element.tagName, element.getBoundingClientRect()]);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const parts = boxesOf(`header, aside, .gloam-pane${innerHeight > innerWidth ? ', body > canvas' : ''}`);
  const faults = [];
  for (const [name, box] of boxesOf('body > canvas, header, aside, aside *, .gloam-pane'))
    if (box.left < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
      faults.push(`${name} is off the screen`);
  for (const [i, [name, box]] of parts.entries())
    for (const [other, itsBox] of parts.slice(i + 1)) if (overlap(box, itsBox)) faults.push(`${other} covers ${name}`);
  for (const [name, box] of boxesOf('a, label:not(.gloam-pane *)'))
    if (box.height < MIN_TARGET_PIXELS) faults.push(`${name} is too small to tap`);
  const canvas = document.querySelector('canvas');
  if (Math.abs(canvas.width / canvas.height - canvas.clientWidth / canvas.clientHeight) > 0.02)
    faults.push('the picture is stretched');
  if (canvas.clientHeight < 300) faults.push('the picture is small');
  // On a phone, a canvas that is sized in pixels holds the page at the widest that it has been.
  if (canvas.style.width) faults.push('the canvas does not follow the page');
  return faults;
}

async function expectToFitPhone(page) {
  for (const viewport of PHONE_VIEWPORTS) {
    await page.setViewportSize(viewport);
    await page.evaluate('stepFrame(false)');
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  }
}

// The server would prove nothing here: it rewrites paths, and answers for a missing file with the front page.
test('the front page leads to the tools and every example, by relative paths to real files, and each leads back', () => {
  const textOf = (path) => readFileSync(new URL(path, root), 'utf8');
  const paths = [...textOf('index.html').matchAll(/(?:href|src)="(.*?)"/g)].map(([, path]) => path);
  const examples = readdirSync(new URL('examples', root)).flatMap((file) =>
    file.endsWith('.html') ? `./examples/${file}` : [],
  );
  expect(paths).toEqual(expect.arrayContaining(['./editor.html', './viewer.html', ...examples]));
  // The site's build writes the reference, and site.test.js follows that link.
  const isReal = (path) => path === './reference/index.html' || existsSync(new URL(path, root));
  expect(paths.filter((path) => !path.startsWith('./') || !isReal(path))).toEqual([]);
  expect(examples.filter((path) => !textOf(path).includes('href="../index.html"'))).toEqual([]);
});

test('the front page is no wider than a phone, either way up', async () => {
  const page = await openPage('index.html');
  for (const viewport of PHONE_VIEWPORTS) {
    await page.setViewportSize(viewport);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(viewport.width);
  }
});

test('the meter gives each light its closed-form lux under the pointer, and a shadow is dark', async () => {
  const { page, pixelOf, numbersIn } = await openExample('meter', at(0, 8, 11.5), at(0, 0.5, 0));
  const probe = at(1.5, 0.25, 0);
  const fromSpot = new Vector3().subVectors(probe, at(6, 3.8, -1.5));
  const cone = MathUtils.smoothstep(Math.cos(fromSpot.angleTo(at(-2.8, -3.8, 2.5))), Math.cos(0.38), Math.cos(0.266));
  await page.mouse.move(...pixelOf(probe.clone().setY(0)));
  await playUntil(page, 'output', /safe/, 1);
  expect(await numbersIn('td')).toEqual([
    about(pointLux(0xffb060, 300, probe.distanceTo(at(-4, 2, 0)), 9)),
    about(cone * pointLux(0xf4ffe0, 1800, fromSpot.length())),
    expect.any(Number),
    about(SKY_LUX),
  ]);
  const [point, spot, rect, sky] = await numbersIn('td');
  expect((await numbersIn('output'))[0]).toBeCloseTo(point + spot + rect + sky, 0);

  await page.mouse.move(...pixelOf(at(-1.3, 0, 1.7)));
  await playUntil(page, 'output', /dark/, 1);
  expect((await numbersIn('td'))[0]).toBe(0);
  await expectToFitPhone(page);
});

test('the toxin creeps over the relic when the lantern is carried off, and clears when it is brought back', async () => {
  const { page, pixelOf, numbersIn } = await openExample('toxin', at(0, 8, 12), at(0, 0, 0));
  const luxFrom = (x, z) => about(SKY_LUX + pointLux(0xffc488, 280, at(x, 1.8, z).distanceTo(at(3, 0.25, -1)), 10));
  await page.mouse.move(...pixelOf(at(-4, 0, -1)));
  await playUntil(page, 'output', / [5-9]\d% toxin/);
  expect(await numbersIn('output')).toEqual([luxFrom(-4, -1), expect.toSatisfy((percent) => percent > 45)]);
  await page.mouse.move(...pixelOf(at(2, 0, 0)));
  await playUntil(page, 'output', / 0% toxin/);
  expect(await numbersIn('output')).toEqual([luxFrom(2, 0), 0]);
  await expectToFitPhone(page);
});

test('a drag paints the chosen layer all along its way, and a pointer that only passes paints nothing', async () => {
  const { page, pixelOf, numbersIn } = await openExample('painted-ground', at(0, 7, 7), at(0, 0, 0));
  async function weightsAt(x, z) {
    await page.mouse.move(...pixelOf(at(x, 0.25, z)));
    return numbersIn('output');
  }
  expect(await weightsAt(3.5, 2.8)).toEqual([0, 100, 0, 0]);
  await page.mouse.move(...pixelOf(at(2, 0.25, 2.8)));
  await page.mouse.down();
  await page.mouse.move(...pixelOf(at(4.5, 0.25, 2.8)));
  await page.mouse.up();
  expect(await weightsAt(3.5, 2.8)).toEqual([0, 0, 100, 0]);
  expect(await weightsAt(3.5, 0)).toEqual([0, 0, 0, 100]);
  await expectToFitPhone(page);
});

test("the light panel finds the scene's sun, and a click on a slider raises it and brightens the grass", async () => {
  const page = await openPage('examples/light-panel.html', { viewport: SMALL, prepare });
  const shown = async (field) => Number(await page.locator(`[data-field="${field}"] input`).first().inputValue());
  expect(await shown('sun lux')).toBeCloseTo(6 * luminance(0xffb070), 2);
  expect(await shown('elevation °')).toBeCloseTo(MathUtils.radToDeg(Math.atan2(6, Math.hypot(30, 20))), 2);

  const green = () => drawFrame(page).then(async () => (await colorAt(page, 80, 240))[1]);
  const before = await green();
  const slider = page.locator('[data-field="elevation °"] .tp-sldv_t');
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.click(x + 0.75 * width, y + height / 2);
  expect(Math.abs((await shown('elevation °')) - 45)).toBeLessThan(2);
  expect(await green()).toBeGreaterThan(before + 15);
  await expectToFitPhone(page);
});

test('real clicks walk the monk round by the lamps, up to the dark, and straight across it', async () => {
  const { page, pixelOf } = await openExample('click-to-move', at(0, 17, 15), at(0, 0, 0), { width: 480, height: 300 });
  async function walkTo(x, z) {
    await page.evaluate("document.querySelector('output').value = ''");
    await page.mouse.click(...pixelOf(at(x, 0, z)));
    const [, outcome, metres] = /(.*) after (.*) m/.exec(await playUntil(page, 'output', /after/));
    return { outcome, metres: Number(metres) };
  }
  const round = await walkTo(7.5, 3.5);
  expect(round.outcome).toBe('Arrived');
  expect(round.metres).toBeGreaterThan(17);
  await page.uncheck('input');
  expect(await walkTo(-7.5, 3.5)).toEqual({ outcome: 'Arrived', metres: expect.closeTo(15, 0) });
  await page.check('input');
  expect((await walkTo(-2, 5)).outcome).toBe('Stopped short');
  await expectToFitPhone(page);
});
