import { expect, inject, test } from 'vitest';
import { isLeftToFirefox, NEWEST_AND_OLDEST, oncePerRenderer, usePageModule } from '../../support/browser.js';

const inPage = usePageModule('behaviour');
const isWebGL = inject('renderer') === 'webgl';
/** For what is WebGLRenderer's own, and for the planning, which no renderer changes. */
const onWebGL = test.runIf(isWebGL);
const onceOnWebGL = test.runIf(isWebGL && !isLeftToFirefox);
const onWebGPU = test.skipIf(isWebGL);

oncePerRenderer('switching, adding and removing lights for 200 frames compiles nothing', async () => {
  const { links, differentPictures } = await inPage('switching');
  expect(links).toBe(0);
  expect(differentPictures).toBeGreaterThan(20);
});

onceOnWebGL(
  'a shadow is drawn again only when its light or something in its reach has moved, and in the frame that needs it',
  async () => {
    expect(await inPage('redraws')).toEqual({
      first: 1,
      still: 0,
      cameraMoves: 0,
      lightDims: 0,
      offAgain: 0,
      onAgain: 0,
      farCrateMoves: 0,
      crateMoves: 1,
      lightTurns: 1,
      unseenShadowChanges: 0,
      otherComesIntoView: 1,
      underFar: [0, true],
    });
  },
);

onWebGL("the sun's shadow holds still as the camera moves, and is seldom drawn again", async () => {
  const { change, views, hasShadow } = await inPage('sunWhileWalking');
  expect(hasShadow).toBe(true);
  expect(views).toBeGreaterThan(0);
  expect(views).toBeLessThan(10);
  expect(change).toBeLessThan(0.01);
});

test.each(NEWEST_AND_OLDEST)(
  'every kind of mesh casts a shadow that follows it (oldest three: %s)',
  async (oldestThree) => {
    const follows = [
      [true, false],
      [false, true],
      [false, false],
    ];
    expect(await inPage('casters', null, { oldestThree })).toEqual({
      instanced: follows,
      batched: follows,
      skinned: follows,
      morphing: follows,
      standIn: follows,
    });
  },
);

onceOnWebGL("a user's hooks run, whether set before, after or chained, and materials added later are lit", async () => {
  expect(await inPage('usersHooks')).toEqual({ readings: [12.5, 5, 2, 25], calls: { scene: 1, caster: 0 } });
});

oncePerRenderer('the meter and other scenes notice nothing, and dispose() puts everything back', async () => {
  const [unshadowed, shadowed] = [
    [25, 8.8],
    [25, 0],
  ];
  expect(await inPage('givingBack')).toEqual({
    stock: unshadowed,
    ours: shadowed,
    metered: shadowed,
    inOtherScene: 4,
    isRestored: true,
    hasItsHooks: true,
    stockAgain: [...unshadowed, ...unshadowed],
    oursAgain: shadowed,
  });
});

oncePerRenderer(
  'after twenty rounds of making, drawing and disposing, the GPU holds what it did at first',
  async () => {
    const [before, during, after] = await inPage('leaks', 20);
    expect(during.textures).toBeGreaterThan(before.textures);
    expect(after).toEqual(before);
  },
);

test('shadows, paint, the environment and cleared fog come back after the GPU is lost', async () => {
  const { change, lux } = await inPage('lostGpu', null, { allow: /CONTEXT_LOST/ });
  expect(lux).toBeGreaterThan(30);
  expect(change).toBeLessThan(1e-4);
});

onWebGPU("a user's own onDeviceLost is left to it, and a new renderer then draws the scene", async () => {
  const result = await inPage('ownLossHandler', null, { allow: /context was lost/i });
  expect(result).toEqual({ isLost: true, isLeftAlone: true, lux: [25, 0] });
});

onWebGPU('static meshes and bundles follow a new quality, a larger table of lights, and dispose()', async () => {
  const onBoth = (open, behindCrate) => [open, behindCrate, open, behindCrate];
  expect(await inPage('staticAndBundled')).toEqual([onBoth(25, 0), onBoth(25, 0), onBoth(50, 0), onBoth(50, 18)]);
});

onWebGPU('a material with too many maps loses just enough of its details, and is named', async () => {
  const { most, lux, warnings } = await inPage('everyMap');
  expect(most).toEqual([16, 16]);
  expect(Math.min(...lux)).toBeGreaterThan(10);
  expect(warnings.sort()).toEqual(
    [/"Coat" needs 20 .* without its clearcoatRoughnessMap/, /"Ground" needs 17 .* without its aoMap/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
});

onWebGPU('the helpers draw what they do with WebGLRenderer, whatever the exposure', async () => {
  const [toxin, footprint, reach, watcher] = await inPage('helpers');
  expect([toxin, watcher]).toEqual([expect.closeTo(1, 3), expect.closeTo(1, 1)]);
  // A slanting line may be drawn a pixel wide across itself, or across an axis.
  for (const lines of [footprint, reach]) expect([lines > 0.95, lines < Math.SQRT2]).toEqual([true, true]);
});

onWebGL('24 shadowed lights over a material of ten maps fit in 16 texture units', async () => {
  const { units, open, shadowed } = await inPage('manyTextures');
  expect([units > 10, units <= 16, shadowed]).toEqual([true, true, 0]);
  expect(open / (24 * 25)).toBeCloseTo(1, 1);
});

test('a thousand lights are all shadowed at the lowest quality, and a pixel looks at few of them', async () => {
  const { all, near, shadowed, beside } = await inPage('thousandLights');
  expect([all.shadowedLights, shadowed]).toEqual([1000, 0]);
  expect(all.mostLightsForAPixel).toBeLessThan(40);
  expect(near.lightsInView).toBeLessThan(20);
  expect(near.mostLightsForAPixel).toBeLessThanOrEqual(4);
  expect(beside).toBeGreaterThan(5);
});

test.each(isWebGL ? [false] : [false, true])(
  'a prepared room compiles nothing when it is added (oldest three: %s)',
  async (oldestThree) => {
    const options = { oldestThree, allow: /KHR_parallel_shader_compile/ };
    // Two materials, a shadow and the packing of paint, and then its depth for the fog too.
    const [plain, foggy] = [await inPage('preparedRoom', false, options), await inPage('preparedRoom', true, options)];
    // A WebGPU pipeline serves one format, so there the packing takes two. On the fallback, the fog's depth has the
    // shadow's program.
    const counts = { webgl: [4, 5], webgpu: [5, 6], fallback: [4, 4] }[inject('renderer')];
    expect([plain, foggy]).toEqual(counts.map((whilePreparing) => ({ whilePreparing, onAdding: 0 })));
  },
);

onceOnWebGL('what cannot be served gets a clear error, or one warning', async () => {
  const patterns = [
    /WebGPURenderer/,
    /needs the Scene/,
    /"low", "medium" or "high"/,
    /camera/,
    /new Toxin/,
    /renderer first/,
    /"colour" is not an option/,
    /opacity must be/,
    /"lux"/,
    /needs a LightMeter/,
    /"Shards" gets no light or fog, as its attribute "centroid"/,
  ];
  expect(await inPage('refusals')).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
});
