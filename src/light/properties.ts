// Every property of a light that can be tuned. This table drives the stored files' schemas, the panel's rows, saving,
// undo, duplicating, and the comparison of an edit with a new export.

import { type Color, type Light, MathUtils, type SpotLight } from 'three';
import {
  type BarnDoors,
  MAX_BARN_DOOR_DEGREES,
  MAX_SHADOW_SOFTNESS_DEGREES,
  type RectLightSettings,
  setTag,
  tagsOf,
} from '../scene/tags.js';
import { kindOf } from './describe.js';
import type { LightKindName } from './light-kind.js';
import { isMeasured, setMeasured } from './measured.js';
import { setShadowSoftness, shadowSoftnessDegreesOf } from './shadow-softness.js';

export interface NumberRange {
  readonly min?: number;
  readonly max?: number;
  /** For messages, after the range. */
  readonly unit?: string;
}

/** What a stored value may be. A file is its text, and a group an object of numbers. Either may be null. */
export type ValueType =
  'flag' | 'color' | 'file' | NumberRange | { readonly group: Readonly<Record<string, NumberRange>> };

/** A row of the panel. With `show` and `take` it is a number that stands for the value, or for a part of it. */
export interface PanelRow<Value> extends NumberRange {
  readonly label: string;
  readonly hint?: string;
  /** For a flag: its box is ticked when it is false. */
  readonly isInverted?: boolean;
  show?(value: Value): number;
  take?(shown: number, before: Value): Value;
}

export interface LightProperty<Value = unknown> {
  /** Default: every kind. */
  readonly kinds?: readonly LightKindName[];
  readonly type: ValueType;
  /** What messages call it. Default: its key. */
  readonly words?: string;
  readonly panel?: readonly PanelRow<Value>[];
  /** For what glTF lacks: it is saved in the node's `extras.gloam`, unless it has this value. */
  readonly extrasDefault?: Value;
  read(light: Light): Value;
  write(light: Light, value: Value): void;
}

/** The light's own property of that name. */
function own<Value>(key: string): Pick<LightProperty<Value>, 'read' | 'write'> {
  return { read: (light) => Reflect.get(light, key), write: (light, value) => Reflect.set(light, key, value) };
}

function ownColor(key: string): Pick<LightProperty<number[]>, 'type' | 'read' | 'write'> {
  const { read } = own<Color>(key);
  return { type: 'color', read: (light) => read(light).toArray(), write: (light, rgb) => read(light).fromArray(rgb) };
}

const rectSettingsOf = (light: Light): RectLightSettings => tagsOf(light).rectLight ?? {};

function setRectSettings(light: Light, changes: RectLightSettings): void {
  const { range, barnDoors } = { ...rectSettingsOf(light), ...changes };
  setTag(light, 'rectLight', { ...(range && { range }), ...(barnDoors && { barnDoors }) });
}

const MIN_SIZE_METRES = 0.01;
const NO_DOORS: BarnDoors = { angle: 30, length: 0 };
const NEW_DOORS_METRES = 0.3;

function doorRow(key: keyof BarnDoors): Pick<PanelRow<BarnDoors | null>, 'show' | 'take'> {
  return {
    show: (doors) => (doors ?? NO_DOORS)[key],
    take(shown, before) {
      const doors = { ...(before ?? NO_DOORS), length: before?.length || NEW_DOORS_METRES, [key]: shown };
      return doors.length > 0 ? doors : null;
    },
  };
}

const property = <Value>(row: LightProperty<Value>): LightProperty<Value> => row;

/** In three's own names and units, and in the order of the panel. */
export const LIGHT_PROPERTIES = {
  color: property({ ...ownColor('color'), words: 'colour' }),
  groundColor: property({
    ...ownColor('groundColor'),
    kinds: ['hemisphere'],
    words: 'ground colour',
    panel: [{ label: 'ground' }],
  }),
  intensity: property({ ...own<number>('intensity'), type: { min: 0 } }),
  width: property({
    ...own<number>('width'),
    kinds: ['rect'],
    type: { min: 0 },
    panel: [{ label: 'width m', min: MIN_SIZE_METRES }],
  }),
  height: property({
    ...own<number>('height'),
    kinds: ['rect'],
    type: { min: 0 },
    panel: [{ label: 'height m', min: MIN_SIZE_METRES }],
  }),
  barnDoors: property<BarnDoors | null>({
    kinds: ['rect'],
    type: { group: { angle: { min: 0, max: MAX_BARN_DOOR_DEGREES, unit: ' degrees' }, length: { min: 0 } } },
    words: 'barn doors',
    panel: [
      { label: 'doors m', min: 0, hint: 'The length of the barn doors. 0 is none', ...doorRow('length') },
      { label: 'doors °', min: 0, max: MAX_BARN_DOOR_DEGREES, ...doorRow('angle') },
    ],
    read: (light) => structuredClone(rectSettingsOf(light).barnDoors) ?? null,
    write: (light, doors) => setRectSettings(light, { barnDoors: doors ?? undefined }),
  }),
  angle: property<number>({
    ...own('angle'),
    kinds: ['spot'],
    type: { min: 0, max: Math.PI },
    panel: [
      {
        label: 'cone °',
        min: 1,
        max: 180,
        hint: 'From edge to edge',
        show: (radians) => 2 * MathUtils.radToDeg(radians),
        take: (degrees) => MathUtils.degToRad(degrees / 2),
      },
    ],
  }),
  penumbra: property({
    ...own<number>('penumbra'),
    kinds: ['spot'],
    type: { min: 0, max: 1 },
    panel: [{ label: 'penumbra', min: 0, max: 1 }],
  }),
  distance: property<number>({
    kinds: ['point', 'spot', 'rect'],
    type: { min: 0 },
    words: 'range',
    panel: [{ label: 'range m', min: 0, hint: '0 is no limit' }],
    read: (light) => ('distance' in light ? Number(light.distance) : (rectSettingsOf(light).range ?? 0)),
    write: (light, range) =>
      'distance' in light ? Reflect.set(light, 'distance', range) : setRectSettings(light, { range }),
  }),
  decay: property({
    ...own<number>('decay'),
    kinds: ['point', 'spot'],
    type: {},
    panel: [{ label: 'decay', min: 0, max: 4, hint: '2 is as real light falls off' }],
    extrasDefault: 2,
  }),
  castShadow: property({
    ...own<boolean>('castShadow'),
    kinds: ['point', 'spot', 'rect', 'directional'],
    type: 'flag',
    words: 'shadow',
    panel: [{ label: 'shadow' }],
  }),
  shadowIntensity: property<number>({
    kinds: ['point', 'spot', 'directional'],
    type: { min: 0, max: 1 },
    words: 'shadow strength',
    panel: [{ label: 'darkness', min: 0, max: 1, hint: 'Of its shadows. Under 1, they let some of its light through' }],
    extrasDefault: 1,
    read: (light) => MathUtils.clamp((light as SpotLight).shadow.intensity, 0, 1),
    write: (light, intensity) => Object.assign((light as SpotLight).shadow, { intensity }),
  }),
  shadowSoftness: property({
    kinds: ['directional'],
    type: { min: 0, max: MAX_SHADOW_SOFTNESS_DEGREES, unit: ' degrees' },
    words: 'shadow softness',
    panel: [{ label: 'softness °', min: 0, max: MAX_SHADOW_SOFTNESS_DEGREES }],
    extrasDefault: 0,
    read: shadowSoftnessDegreesOf,
    write: setShadowSoftness,
  }),
  measured: property<boolean>({
    type: 'flag',
    words: 'part in readings',
    panel: [
      { label: 'for looks only', hint: 'It is drawn, counts in no reading, and makes nothing safe', isInverted: true },
    ],
    read: isMeasured,
    write: setMeasured,
  }),
  ies: property<string | null>({
    kinds: ['point', 'spot'],
    type: 'file',
    words: 'profile',
    read: (light) => tagsOf(light).ies ?? null,
    write: (light, text) => text === (tagsOf(light).ies ?? null) || setTag(light, 'ies', text ?? undefined),
  }),
};

export type LightPropertyKey = keyof typeof LIGHT_PROPERTIES;
export type LightState = { [Key in LightPropertyKey]?: ReturnType<(typeof LIGHT_PROPERTIES)[Key]['read']> };
export type PropertyEntry = readonly [LightPropertyKey, LightProperty];

export const ALL_PROPERTIES = Object.entries(LIGHT_PROPERTIES) as readonly PropertyEntry[];
/** Those that a level keeps in a node's `extras.gloam`. */
export const EXTRAS_PROPERTIES = ALL_PROPERTIES.filter(([, { extrasDefault }]) => extrasDefault !== undefined);

/** Those that this light has. */
export function propertiesOf(light: Light, among = ALL_PROPERTIES): PropertyEntry[] {
  const kind = kindOf(light);
  return kind ? among.filter(([, { kinds }]) => kinds?.includes(kind.name) ?? true) : [];
}

export function lightStateOf(light: Light): LightState {
  return Object.fromEntries(propertiesOf(light).map(([key, { read }]) => [key, read(light)]));
}

/** Sets what is given, as far as the light has it. */
export function setLightState(light: Light, state: LightState, among = ALL_PROPERTIES): void {
  for (const [key, { write }] of propertiesOf(light, among)) if (state[key] !== undefined) write(light, state[key]);
}
