import type { SettingsOf } from '../../shared/shell/settings.js';
import { LOOK_SETTINGS, type LookSettings } from './controls.js';

export interface Settings extends LookSettings {
  darkTimePercent: number;
}

export const SETTINGS: SettingsOf<Settings> = {
  darkTimePercent: { label: 'Time in the dark', initial: 100, range: [100, 300, 25], unit: '%' },
  ...LOOK_SETTINGS,
};
