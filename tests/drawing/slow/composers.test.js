import { expect, test } from 'vitest';
import { NEWEST_AND_OLDEST, usePageModule } from '../../support/browser.js';

const inPage = usePageModule('composers');

test.each(NEWEST_AND_OLDEST)(
  'lights, fog and motes look the same through both composers, multisampled (oldest three: %s)',
  async (oldestThree) => {
    const { viaStock, viaPmndrs, withoutLooks } = await inPage('composers', null, { oldestThree });
    expect(Math.max(viaStock, viaPmndrs)).toBeLessThan(1.5);
    expect(withoutLooks).toBeGreaterThan(15);
  },
);
