import { expect, test } from 'vitest';
import { isLeftToFirefox, isWebGL, useOnePage, usePageModule } from '../../support/browser.js';

const inPage = useOnePage('filters');
const inNewPage = usePageModule('filters');
/** Two sets of wires, each a quarter as wide as its spacing. */
const NET_OPEN_SHARE = 0.75 ** 2;

test.each(['sun', 'point', 'rect'])(
  'under a %s light, a surface is dimmed by what is before it, and by nothing else',
  async (kind) => {
    const about = (share) => expect.toSatisfy((drawn) => Math.abs(drawn / share - 1) < 0.05, `about ${share}`);
    expect(await inPage('receivers', kind)).toEqual({
      leaf: about(1),
      ghost: about(1),
      leafOverGlassAndNet: about(1),
      leafUnderGlass: about(0.5),
      leafUnderFineNet: about(NET_OPEN_SHARE),
      floorBetweenPanes: about(0.5),
      floorJustUnderGlassInAHugeLevel: about(0.5),
    });
  },
);

test('cookies and the shadows of cut-outs and glass are the same with logarithmic and reversed depth', async () => {
  for (const share of await inPage('depthBuffers')) expect(share).toBeLessThan(0.01);
});

test.runIf(isWebGL && !isLeftToFirefox)(
  'a prepared fence compiles nothing, filters come back with a lost context, and nothing is leaked',
  async () => {
    const { roomChange, links, restoredChange, counts } = await inNewPage('lifeCycle', null, {
      allow: /KHR_parallel_shader_compile/,
    });
    expect(roomChange).toBeGreaterThan(1);
    expect([links, restoredChange]).toEqual([0, 0]);
    expect(counts[2]).toEqual(counts[0]);
  },
);
