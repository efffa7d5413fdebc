import { expect, test } from 'vitest';
import { Chamber } from '../../games/last-shift/rules/chamber.ts';
import { AuthoredLights } from '../../games/shared/authored-lights.ts';
import { SUN_PRESETS, Sun } from '../../src/index.ts';
import { lightSettingsOf } from '../../src/level/light-settings.ts';
import { chambers } from '../support/last-shift.js';

test.each(chambers)('the lights of $name come back as authored, with none added', ({ level, meter }) => {
  const renderer = { toneMappingExposure: 7 };
  const authored = lightSettingsOf(level.scene, { toneMappingExposure: level.exposure });
  const lights = new AuthoredLights(level, { enter() {}, leave() {} }, renderer);
  new Chamber(level, meter).dispose();
  expect(lights.restore()).toBe(false);

  for (const light of level.scene.getObjectsByProperty('isLight', true)) {
    Object.assign(light, { visible: false, intensity: 1, castShadow: false }).color.set('red');
    light.translateX(1).rotateX(1);
  }
  new Sun(level.scene, renderer).set(SUN_PRESETS.Noon);
  expect(lights.restore()).toBe(true);
  expect(lightSettingsOf(level.scene, renderer)).toEqual(authored);
});
