import type { DemonKind } from '../demon.js';
import type { DemonName } from '../parts.js';
import { ANGER, EMBER, GRUDGE } from './anger.js';
import { FEAR, LURKER } from './fear.js';
import { GRIEF, MOURNER, SHROUD } from './grief.js';
import { CAPTAIN, SOLDIER, YOUTH } from './self.js';
import { WATCHER } from './watcher.js';

export const KINDS: Readonly<Record<DemonName, DemonKind>> = {
  ember: EMBER,
  grudge: GRUDGE,
  anger: ANGER,
  lurker: LURKER,
  watcher: WATCHER,
  fear: FEAR,
  mourner: MOURNER,
  shroud: SHROUD,
  grief: GRIEF,
  soldier: SOLDIER,
  captain: CAPTAIN,
  youth: YOUTH,
};
