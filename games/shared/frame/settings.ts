import type { Quality } from 'gloam/render';
import * as v from 'valibot';
import { element } from './element.js';

/** A slider if it has a range, a list if it has choices, and otherwise a tick box. */
export interface Setting<Value> {
  readonly label: string;
  readonly initial: Value;
  readonly range?: readonly [least: number, most: number, step: number];
  readonly choices?: readonly Value[];
}

export type SettingsOf<Values> = { readonly [Name in keyof Values]: Setting<Values[Name]> };

export interface CommonSettings {
  volumePercent: number;
  musicPercent: number;
  quality: Quality;
  reducesFlashing: boolean;
  reducesMotion: boolean;
}

export function commonSettings(quality: Quality): SettingsOf<CommonSettings> {
  const wantsCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  return {
    volumePercent: { label: 'Volume', initial: 80, range: [0, 100, 5] },
    musicPercent: { label: 'Music', initial: 70, range: [0, 100, 5] },
    quality: { label: 'Quality', initial: quality, choices: ['low', 'medium', 'high'] },
    reducesFlashing: { label: 'Reduce flashing', initial: wantsCalm },
    reducesMotion: { label: 'Reduce motion', initial: wantsCalm },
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

/** Its fields write straight to the values. */
export function settingsForm<Values>(settings: SettingsOf<Values>, values: Values, onChange: () => void): HTMLElement {
  const current = values as Record<string, unknown>;
  const rows = entriesOf(settings).map(([name, { label, range, choices }]) => {
    const field = choices
      ? element('select', '', ...choices.map((choice) => new Option(String(choice))))
      : Object.assign(
          element('input'),
          range ? { type: 'range', min: range[0], max: range[1], step: range[2] } : { type: 'checkbox' },
        );
    Object.assign(field, { name, value: current[name], checked: current[name] });
    const figure = element('output', '', range ? field.value : '');
    field.oninput = (): void => {
      current[name] = range ? Number(field.value) : choices ? field.value : (field as HTMLInputElement).checked;
      if (range) figure.textContent = field.value;
      onChange();
    };
    return element('label', 'setting', element('span', '', label), field, figure);
  });
  return element('div', 'settings', ...rows);
}
