import { type Box3, Vector3, type Vector3Like } from 'three';
import type { Emitter } from '../light/emitter.js';
import { isLampKind } from '../light/emitter.js';
import type { LightMeter } from '../meter/light-meter.js';
import type { SceneIndex } from '../rays/scene-index.js';
import type { Floor } from './floor.js';
import type { Survey } from './survey.js';

/** Each kind of finding with its heading, in the order of the report. */
export const FINDING_KINDS = {
  lingering: ['clarity', 'Floor that lingers just under safe'],
  smallIsland: ['clarity', 'Safe islands too small to stand in'],
  idleLight: ['efficiency', 'Lights that reach no floor'],
  duplicateLight: ['efficiency', 'Lights that are doubled'],
  redundantLight: ['efficiency', 'Lights that change no safe ground'],
  longRange: ['efficiency', 'Ranges far longer than they need be'],
  overlap: ['efficiency', 'Where most shadowed lights overlap'],
  darkPoint: ['visibility', 'Points in the dark'],
  noRoute: ['visibility', 'Points with no way to them'],
  darkRoute: ['visibility', 'Routes through the dark'],
} as const;
export type FindingKind = keyof typeof FINDING_KINDS;

export type Place = [x: number, y: number, z: number];

export interface Finding {
  readonly kind: FindingKind;
  /** The light or point that it is about. A finding about a place alone has none. */
  readonly name?: string;
  readonly place: Place;
  readonly text: string;
  readonly suggestion: string;
}

/** What each part of the review works from. */
export interface Study {
  readonly meter: LightMeter;
  readonly solids: SceneIndex;
  readonly floor: Floor;
  readonly survey: Survey;
  readonly safeLux: number;
  /** Where only a part of the level is reviewed. */
  readonly within: Box3 | undefined;
  readonly findings: Finding[];
}

export function rounded(value: number, digits = 4): number {
  return Number(value.toPrecision(digits));
}

export function placeOf({ x, y, z }: Vector3Like): Place {
  return [x, y, z].map((metres) => Math.round(metres * 100) / 100 + 0) as Place;
}

/** A light's name and place, as findings give them. */
export function aboutLight({ light }: Emitter): { name: string; place: Place } {
  return { name: light.name, place: placeOf(light.getWorldPosition(new Vector3())) };
}

export function placeText(place: Vector3 | Place): string {
  return `(${[...place].map((metres) => Math.round(metres * 10) / 10 + 0).join(', ')})`;
}

export function amountText(value: number, unit: string): string {
  return `${rounded(value, value < 100 ? 2 : 3).toLocaleString('en-GB', { maximumFractionDigits: 6 })} ${unit}`;
}

export function shareText(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

/** Rounded up, to two figures. */
export function atLeast(value: number): number {
  const step = 10 ** (Math.floor(Math.log10(value)) - 1);
  return rounded(Math.ceil(value / step) * step, 3);
}

export function brightnessText({ kind }: Emitter, brightness: number): string {
  return amountText(brightness, kind === 'rect' ? 'nits' : kind === 'point' || kind === 'spot' ? 'cd' : 'lx');
}

export function isLamp({ kind }: Emitter): boolean {
  return isLampKind(kind);
}
