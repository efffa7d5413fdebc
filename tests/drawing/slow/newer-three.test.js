import { expect, inject, test } from 'vitest';
import { useBrowser } from '../../support/browser.js';

const openPage = useBrowser();

async function renumberThree(page) {
  await page.route(/three[^/]*\.js/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replace(/REVISION = ["']\d+["']/, 'REVISION = "199"'),
    });
  });
}

// Firefox's driver cannot rewrite a response.
test.skipIf(inject('browser') === 'firefox')(
  'on a newer three.js, Lighting fails clearly if its patches do not take, and only then',
  async () => {
    const page = await openPage('scripts/blank.html', { prepare: renumberThree, allow: /program not valid/ });
    const refusal = (problem) =>
      expect.stringMatching(new RegExp(`cannot draw with three 0\\.199.*${problem}.*Install three@`));
    expect(
      await page.evaluate(`import('/tests/browser/in-page/newer-three.js').then((module) => module.outcomes())`),
    ).toEqual({
      revision: '199',
      renamedVariable: refusal('does not link.*geometryViewDir'),
      renamedChunk: refusal('has no fog'),
      otherUnits: refusal('is lit wrongly'),
      harmless: [null, null, 0],
    });
  },
);
