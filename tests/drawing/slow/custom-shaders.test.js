import { expect, test } from 'vitest';
import { oncePerRenderer, useOnePage, usePageModule } from '../../support/browser.js';

const inPage = useOnePage('custom-shaders');
const inNewPage = usePageModule('custom-shaders');

/** The fog's own radiance: 0.11 of a white floor's at the safe level. */
const GLOW = (0.11 * 10) / Math.PI;
/** What shows of a red thing, and the fog's light before it, by Beer's law. The camera's near plane is 0.1 m off. */
function through(metres) {
  const passed = Math.exp(-0.1 * (metres - 0.1));
  return [passed, GLOW * (1 - passed)].map((value) => expect.closeTo(value, 1.7));
}

test('any shader is fogged by its own depth, a sky once, and an overlay not at all', async () => {
  const { fogged, clear, skies, additive, threeSky } = await inPage('fogOnShaders');
  for (const [name, seen] of Object.entries(fogged)) expect(seen, name).toEqual(through(10));
  for (const [name, seen] of Object.entries(clear)) expect(seen, name).toEqual([1, 0]);
  for (const [name, seen] of Object.entries(skies)) expect(seen, name).toEqual(through(30));
  expect(additive).toEqual([through(10)[0], through(30)[1]]);
  expect(threeSky).toBeGreaterThan(0.9 * GLOW);
});

test('a floor that is a custom shader has the same ground mist as any other', async () => {
  const [builtIn, ...custom] = await inPage('mistOnShaders');
  expect(builtIn).toBeLessThan(0.6);
  for (const seen of custom) expect(seen).toBeCloseTo(builtIn, 2);
});

test('fog has one shade on the screen, whether or not a shader tone maps', async () => {
  const [builtIn, ...others] = await inPage('fogOnScreen');
  expect(builtIn).toBeGreaterThan(60);
  for (const byte of others) expect(Math.abs(byte - builtIn)).toBeLessThanOrEqual(2);
});

oncePerRenderer("a material's source, uniforms and clone stay the user's", async () => {
  expect(await inPage('leftAsItWas')).toEqual({ isSame: [true, true], share: expect.closeTo(0.5, 2), hasHook: false });
});

oncePerRenderer('other cameras see fog, and the way through a mirror is fogged once', async () => {
  const { water, ...views } = await inPage('fogInMirrors');
  for (const [name, seen] of Object.entries(views)) expect(seen, name).toEqual(through(10));
  expect(water).toBeGreaterThan(0.6 * GLOW);
  expect(water).toBeLessThan(GLOW);
});

oncePerRenderer('the way through a Refractor or Water2 is fogged once', async () => {
  expect(await inNewPage('fogThroughRefractors', null, { oldestThree: true })).toEqual([through(10), through(10)]);
});

test('a mirror shows a light and its shadow from outside the view, at once, and redraws it only when it changes', async () => {
  const frames = await inPage('lightsInMirrors');
  for (const { drawn, read } of frames) {
    expect([Math.min(...read), Math.max(...read) > 10]).toEqual([0, true]);
    for (const [i, lux] of read.entries()) expect(Math.abs(drawn[i] - lux)).toBeLessThan(0.7);
  }
  expect(frames.slice(1).map(({ viewsDrawn }) => viewsDrawn)).toEqual([0, 0, 1, 0]);
});

oncePerRenderer('switching lights compiles nothing for a shader that loops over them', async () => {
  const { readings, links } = await inPage('switchingLights');
  expect([readings[0] > readings[1], readings[1] > 0, readings[2], links]).toEqual([true, true, 0, 0]);
});

test('gloamIlluminance with no normal reads as the meter does', async () => {
  for (const [drawn, read] of await inPage('lightInTheAir'))
    expect(Math.abs(drawn - read)).toBeLessThanOrEqual(0.01 * read);
});

oncePerRenderer('rendering without update says so once, and more passes after one update do not', async () => {
  const stopped = [expect.stringMatching(/lighting\.update is no longer being called/)];
  expect(await inPage('missedUpdates')).toEqual({
    never: [expect.stringMatching(/lighting\.update has never been called/)],
    cameraMoves: stopped,
    sceneMoves: stopped,
    allStill: [],
    manyPasses: [],
  });
});
