import type { Quality } from 'gloam/render';
import * as v from 'valibot';
import type { Device } from '../input/controls.js';
import { element } from './element.js';
import type { Store } from './store.js';

/** A slider if it has a range or choices, and otherwise a tick box. */
export interface Setting<Value> {
  readonly label: string;
  readonly initial: Value;
  readonly range?: readonly [least: number, most: number, step: number];
  readonly choices?: readonly Value[];
  /** It follows the figure. */
  readonly unit?: string;
  /** It is shown only while one of these is in use. */
  readonly devices?: readonly Device[];
}

export type SettingsOf<Values> = { readonly [Name in keyof Values]: Setting<Values[Name]> };

export interface CommonSettings {
  volumePercent: number;
  musicPercent: number;
  quality: Quality;
  holdsFrameRate: boolean;
  reducesFlashing: boolean;
  reducesMotion: boolean;
  deadZonePercent: number;
  isLeftHanded: boolean;
  fillsScreen: boolean;
}

export function commonSettings(quality: Quality): SettingsOf<CommonSettings> {
  const wantsCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  return {
    volumePercent: { label: 'Volume', initial: 80, range: [0, 100, 5], unit: '%' },
    musicPercent: { label: 'Music', initial: 70, range: [0, 100, 5], unit: '%' },
    quality: { label: 'Quality', initial: quality, choices: ['low', 'medium', 'high'] },
    holdsFrameRate: { label: 'Hold the frame rate', initial: true },
    reducesFlashing: { label: 'Reduce flashing', initial: wantsCalm },
    reducesMotion: { label: 'Reduce motion', initial: wantsCalm },
    deadZonePercent: { label: 'Stick dead zone', initial: 15, range: [5, 40, 5], unit: '%', devices: ['gamepad'] },
    isLeftHanded: { label: 'Swap the thumbs', initial: false, devices: ['touch'] },
    fillsScreen: { label: 'Full screen', initial: true, devices: ['touch'] },
  };
}

const entriesOf = (settings: object): [string, Setting<unknown>][] => Object.entries(settings);

/** A setting that is left out gets its initial value. */
export function schemaOf<Values>(settings: SettingsOf<Values>): v.GenericSchema<unknown, Values> {
  const entries = entriesOf(settings).map(([name, { initial, range, choices }]) => {
    const inRange = range && v.pipe(v.number(), v.minValue(range[0]), v.maxValue(range[1]));
    return [name, v.optional(inRange ?? (choices ? v.picklist(choices as string[]) : v.boolean()), initial as never)];
  });
  return v.object(Object.fromEntries(entries)) as never;
}

/** Changes one setting in `values` and in the store, and takes up whatever other tabs have changed. */
export function changeSetting<Values extends object>(
  store: Store<Values>,
  values: Values,
  change: Partial<Values>,
): void {
  store.write({ ...Object.assign(values, store.read(), change) });
}

export interface SettingsForm {
  readonly element: HTMLElement;
  /** Shows the values as they now are. */
  refresh(): void;
}

/** It has no drop-down list, which would keep the Up and Down keys from the menu. */
export function settingsForm<Values>(
  settings: SettingsOf<Values>,
  values: Readonly<Values>,
  onInput: (change: Partial<Values>) => void,
): SettingsForm {
  const rows = entriesOf(settings).map(([name, setting]) => {
    const { label, choices, range = choices && [0, choices.length - 1, 1], unit = '', devices } = setting;
    const field = Object.assign(
      element('input'),
      { name },
      range ? { type: 'range', min: range[0], max: range[1], step: range[2] } : { type: 'checkbox' },
    );
    const figure = element('output');
    field.oninput = (): void => {
      const value = range ? (choices?.[field.valueAsNumber] ?? field.valueAsNumber) : field.checked;
      onInput({ [name]: value } as Partial<Values>);
    };
    const refresh = (): void => {
      const value = values[name as keyof Values];
      if (range) {
        field.value = String(choices?.indexOf(value) ?? value);
        field.ariaValueText = figure.textContent = `${value}${unit}`;
      } else field.checked = Boolean(value);
    };
    const row = element('label', 'setting', element('span', '', label), field, figure);
    if (devices) row.dataset.devices = devices.join(' ');
    return { row, refresh };
  });
  return {
    element: element('div', 'settings', ...rows.map(({ row }) => row)),
    refresh() {
      for (const { refresh } of rows) refresh();
    },
  };
}
