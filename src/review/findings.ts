import { type Box3, type Light, Vector3, type Vector3Like } from 'three';
import { BODY } from '../floor/body.js';
import type { Doors } from '../floor/doors.js';
import type { Emitter } from '../light/emitter.js';
import { isLampKind } from '../light/light-kind.js';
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

/** A finding, with the light that its suggestion is to change. Names need not be unique. */
export interface LinkedFinding extends Finding {
  readonly light?: Light;
}

/** What each part of the review works from. */
export interface Study {
  readonly meter: LightMeter;
  /** All but the doors. */
  readonly solids: SceneIndex;
  readonly doors: Doors;
  readonly floor: Floor;
  readonly survey: Survey;
  readonly safeLux: number;
  /** Where only a part of the level is reviewed. */
  readonly within: Box3 | undefined;
  readonly findings: LinkedFinding[];
}

export function rounded(value: number, digits = 4): number {
  return Number(value.toPrecision(digits));
}

export function placeOf({ x, y, z }: Vector3Like): Place {
  return [x, y, z].map((metres) => Math.round(metres * 100) / 100 + 0) as Place;
}

/** A light's name and place, as findings give them. */
export function aboutLight({ light }: Emitter): { light: Light; name: string; place: Place } {
  return { light, name: light.name, place: placeOf(light.getWorldPosition(new Vector3())) };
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
  return rounded(Math.ceil(value / step - 1e-9) * step, 3);
}

/** A figure to type in. It is rounded up, and has no comma that could be taken for a decimal one. */
export function settingText(value: number, unit: string): string {
  return `${atLeast(value)} ${unit}`;
}

export function unitOf({ kind }: Emitter): string {
  return { lux: 'lx', candela: 'cd', nits: 'nits' }[kind.unit];
}

/** How wide a place must be for a body to be sure of room in it, wherever the readings fall. */
export function roomyWidthText({ floor }: Study): string {
  return settingText(2 * BODY.radiusMetres + 2 * floor.cells.cellMetres, 'm');
}

export function isLamp({ kind }: Emitter): boolean {
  return isLampKind(kind);
}
