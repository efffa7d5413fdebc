import type { DemonKind } from '../demon.js';
import type { DemonName } from '../parts.js';
import { ANGER, EMBER } from './anger.js';
import { FEAR, LURKER } from './fear.js';
import { GRIEF, MOURNER } from './grief.js';
import { CAPTAIN, SOLDIER, YOUTH } from './self.js';

export const KINDS: Readonly<Record<DemonName, DemonKind>> = {
  ember: EMBER,
  anger: ANGER,
  lurker: LURKER,
  fear: FEAR,
  mourner: MOURNER,
  grief: GRIEF,
  soldier: SOLDIER,
  captain: CAPTAIN,
  youth: YOUTH,
};
