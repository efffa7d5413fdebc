import { expect } from 'vitest';
import { oncePerRenderer, usePageModule } from '../../support/browser.js';

const inPage = usePageModule('redraws');

oncePerRenderer(
  'shadows that are drawn in part, or put off, give the picture that drawing them all afresh does',
  async () => {
    const { difference, movement, views, freshViews } = await inPage('againstFresh');
    expect(difference).toBeLessThan(1e-3);
    expect(movement).toBeGreaterThan(0.05);
    expect(views).toBeLessThan(0.7 * freshViews);
  },
);
