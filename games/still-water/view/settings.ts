import type { SettingsOf } from '../../shared/shell/settings.js';

export interface Settings {
  isGentle: boolean;
}

export const SETTINGS: SettingsOf<Settings> = {
  isGentle: { label: 'Gentler demons', initial: false },
};
