// One page serves them all, as most of the time goes on compiling shaders that they share.
import { describe, expect, inject, test } from 'vitest';
import { useOnePage } from '../../support/browser.js';

const inPage = useOnePage('nodes/index');
const onWebGpu = test.runIf(inject('renderer') === 'webgpu');

/** Matches numbers that are each within a share of these, and a little more. */
const near = (expected, share, slack = 0.01) =>
  expected.map((value) =>
    expect.toSatisfy((found) => Math.abs(found - value) <= share * Math.abs(value) + slack, `about ${value}`),
  );

describe('the TSL functions', () => {
  test("illuminance is the meter's, with a normal and without, and is 0 before and after there is a Lighting", async () => {
    const { drawn, measured, unlit } = await inPage('inFragments');
    expect(drawn).toEqual(near(measured, 0.02));
    expect(Math.max(...unlit)).toBe(0);
  });

  test.each([false, true])(
    'one lux node serves vertices and pixels, and draws in a shadow pass (oldest three: %s)',
    async (oldestThree) => {
      // 2,500 cd gives 25 lx at 10 m, which lifts the tile 1 m, to where it has 2500 / 81.
      expect(await inPage('inVertices', undefined, { oldestThree })).toEqual(near([1, 2500 / 81, 2500 / 81], 0.01));
    },
  );

  test("in a compute shader, lux is the meter's, and follows a lamp and a bounce that comes later", async () => {
    const { drawn, measured } = await inPage('inCompute');
    expect(drawn).toEqual(near(measured, 0.03));
  });

  test('toxinDensity is densityAt, with no fog and no Lighting, through every kind of change', async () => {
    const results = await inPage('toxinAtPoints');
    expect(Math.max(...results.map(({ error }) => error))).toBeLessThan(2e-3);
    expect(results.map(({ values }) => values > 10)).toEqual([true, true, true, true, true, false]);
  });

  test('fogUpTo is the fog that a material gets, in the scene and in a pass', async () => {
    const { clear, fogged, byItself, inPass } = await inPage('fogAtPoints');
    expect(fogged[0]).toBeLessThan(0.9 * clear[0]);
    expect([byItself, inPass]).toEqual([near(fogged, 0.01), near(fogged, 0.01)]);
  });
});

describe('node materials', () => {
  const grey = (share) => [share, share, share];
  const [LIT, DARK] = [grey(1), grey(0)];
  const [CACHED, REDRAWN] = [true, false];

  test("a shadow follows its caster's nodes as they change, and is cached where they are plain", async () => {
    expect(await inPage('shadowsOfNodes')).toEqual({
      plain: [DARK, DARK, LIT, CACHED],
      positionNode: [LIT, DARK, DARK, REDRAWN],
      'its uniform': [DARK, LIT, LIT, REDRAWN],
      'another positionNode': [DARK, DARK, DARK, REDRAWN],
      'none again': [DARK, DARK, LIT, CACHED],
      castShadowPositionNode: [LIT, DARK, DARK, REDRAWN],
      maskNode: [LIT, DARK, LIT, REDRAWN],
      'a plain colorNode': [LIT, DARK, LIT, CACHED],
      'a plain opacityNode': [LIT, DARK, LIT, CACHED],
      'a worked-out colorNode': [LIT, DARK, LIT, REDRAWN],
      'a worked-out alphaTestNode': [LIT, DARK, LIT, REDRAWN],
      'a blended opacityNode': [grey(0.75), grey(0.25), LIT, REDRAWN],
      'a uniform opacity': [grey(0.75), grey(0.75), LIT, CACHED],
      'that uniform': [grey(0.5), grey(0.5), LIT, CACHED],
      'a plain castShadowNode': [LIT, [1, 0.6, 0.2], LIT, CACHED],
      'a worked-out castShadowNode': [[0, 0.5, 0], [1, 0.5, 0], LIT, REDRAWN],
    });
  });

  onWebGpu.each([
    'a colorNode, a normalNode and a positionNode',
    'MeshSSSNodeMaterial',
    'VolumeNodeMaterial',
    'a lighting model of its own',
    'a lightsNode',
  ])('a material with %s looks as it does in stock three', async (name) => {
    expect(await inPage('besideStock', name)).toBeLessThan(0.005);
  });

  onWebGpu("a lighting model of the user's gets a panel's exact lux", async () => {
    expect(await inPage('panelOnOwnModel')).toBeCloseTo(23.1, 1);
  });

  onWebGpu.each([
    ['receivedShadowNode', [[0.5, 0, 0], LIT]],
    ['ShadowNodeMaterial', [[0, 0, 0.5], DARK]],
  ])("%s is given Gloam's shadow", async (name, expected) => {
    expect(await inPage('receiver', name)).toEqual(expected);
  });

  onWebGpu('a ClusteredLighting gives way, and is given its scene back', async () => {
    expect(await inPage('afterClustered')).toEqual({ luxes: near([25, 25, 0, 25], 0.01), isGivenBack: true });
  });

  test("every kind of node material is fogged as a plain floor is, over three's own fog", async () => {
    const { floor, ...others } = await inPage('inFog');
    expect(floor[0]).toBeLessThan(0.9);
    expect(floor[1]).toBeGreaterThan(0.02);
    for (const [name, rgb] of Object.entries(others)) expect.soft(rgb, name).toEqual(near(floor, 0.03));
  });
});

describe('post-processing and other cameras', () => {
  test('a pass draws the same picture, its emissive output is fogged and blooms, and fog and motes leave its normals alone', async () => {
    const { passError, added, signNits, normalsError } = await inPage('withBloom');
    const [shown, fogged, clear] = signNits;
    expect.soft(passError).toBeLessThan(0.01);
    expect.soft(added).toEqual([expect.toSatisfy((red) => red > 0.02), expect.closeTo(0, 3)]);
    expect.soft([clear, fogged]).toEqual([40, ...near([shown], 0.03)]);
    expect.soft(fogged).toBeLessThan(35);
    expect.soft(normalsError).toBe(0);
  });

  onWebGpu(
    'ambient occlusion from a pre-pass dims the ambient light in a corner, and neither the lamp nor the fog',
    async () => {
      const { corner, fogged, cornerShare } = await inPage('withOcclusion');
      const AMBIENT_LUX = 4;
      expect(cornerShare).toBeLessThan(0.9);
      expect([corner[0] - corner[1]]).toEqual(near([AMBIENT_LUX * (1 - cornerShare)], 0.1));
      expect([fogged[1]]).toEqual(near([fogged[0]], 0.03));
    },
  );

  onWebGpu.each(['MSAA', 'TRAA'])('%s changes the edges, and neither the light nor the fog', async (kind) => {
    const { ratios, change } = await inPage('antialiased', kind);
    expect(ratios).toEqual(near([1, 1], 0.04));
    expect(change).toBeGreaterThan(0.002);
  });

  onWebGpu('a reflector shows the lights, shadows and fog that its own camera sees', async () => {
    expect(await inPage('inMirror')).toBeLessThan(0.03);
  });

  onWebGpu('two cameras side by side each have their own lights and fog', async () => {
    for (const { error, greenRatio } of await inPage('sideBySide')) {
      expect(error).toBeLessThan(0.01);
      expect([greenRatio]).toEqual(near([1], 0.05));
    }
  });
});
