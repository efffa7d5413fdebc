import { expect, test } from 'vitest';
import { KeyNames } from '../../games/shared/input/key-names.ts';

const walkingKeys = (names) => ['KeyW', 'KeyA', 'KeyS', 'KeyD'].map((code) => names.of(code)).join('');

test('where the layout is not told, an AZERTY player who tries W and A is shown ZQSD', () => {
  const names = new KeyNames();
  expect(walkingKeys(names)).toBe('WASD');
  expect([names.learn('KeyZ', 'w'), names.learn('KeyQ', 'A'), names.learn('KeyS', 's')]).toEqual([true, true, false]);
  expect(walkingKeys(names)).toBe('ZQSD');
});

test('a Cyrillic keyboard keeps the Latin letters that are printed on it too', () => {
  const names = new KeyNames();
  expect([names.learn('KeyW', 'ц'), names.learn('KeyA', 'Dead'), walkingKeys(names)]).toEqual([false, false, 'WASD']);
});
