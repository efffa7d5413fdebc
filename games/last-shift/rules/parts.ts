// What a chamber's nodes can be. Each has its settings in `extras.part`, and names others by their nodes' names.
import { findParts, type PartFinder, type PartOf } from '../../shared/parts.js';

export type Triple = [x: number, y: number, z: number];

export const HUES = ['red', 'green', 'blue'] as const;
export type Hue = (typeof HUES)[number];
/** A reflector, a wire screen, or a pane of coloured glass. */
export type Sheet = 'white' | 'netting' | Hue;

/** Wear, and what the crew pinned up. */
export const DECALS = [
  'stain',
  'oil',
  'streak',
  'soot',
  'scuff',
  'crack',
  'footprints',
  'tally',
  'photo',
  'crayon',
  'poster',
  'papers',
] as const;
export type Decal = (typeof DECALS)[number];

/** It works while every socket, plate and photocell that it `needs` is on, and none in `unless` is. */
export interface Powered {
  readonly needs?: readonly string[];
  readonly unless?: readonly string[];
}

export interface Parts {
  /** A box or an upright cylinder, whose half sizes are its node's scale. The Grip reaches through a see-through one. One that passes loads stops only the player. */
  solid: { readonly isRound?: boolean; readonly isSeeThrough?: boolean; readonly passesLoads?: boolean };
  socket: { readonly caption: string; readonly isCharged?: boolean };
  plate: { readonly halfMetres: number };
  /** With a hue, it counts only light of that colour. */
  photocell: {
    readonly lux: number;
    readonly wantsDark?: boolean;
    readonly hue?: Hue;
    /** On its dial, in place of OPEN and SHUT. */
    readonly words?: readonly [on: string, off: string];
  };
  /** On a light, whose own intensity is its full one. */
  lamp: Powered & {
    readonly fails?: { readonly onSeconds: number; readonly offSeconds: number };
    /** It throws a level beam, which is drawn this bright in the air. */
    readonly beamNits?: number;
    /** The angles that its barn doors can be set to. It starts at the first. */
    readonly hoodDegrees?: readonly number[];
  };
  /** It is open in the file, so that a review sees the way through. It shuts along its own axes. */
  door: Powered & {
    readonly shut: Triple;
    readonly half?: Triple;
    readonly seconds?: number;
    readonly isSeeThrough?: boolean;
  };
  /** It goes out along its path and back, or round again from the start. The path is in its own axes, from where it is in the file. */
  mover: Powered & {
    readonly path: readonly Triple[];
    readonly metresPerSecond: number;
    /** It waits this long when it first has power. */
    readonly startSeconds?: number;
    /** At each end. */
    readonly restSeconds?: number;
    /** It stops on the way, going and coming, this far along its path. */
    readonly halt?: { readonly metres: number; readonly seconds: number };
    readonly loops?: boolean;
    /** It stays at the end of its path. */
    readonly isOneWay?: boolean;
    readonly startMetres?: number;
  };
  rotor: Powered & {
    readonly turnsPerSecond: number;
    /** Without power it settles on the nearest of this many stops. */
    readonly stopsPerTurn?: number;
    /** A needle or a winding wheel goes only this far, and goes back without power. */
    readonly maxTurns?: number;
  };
  /** A crate, a sheet, or a lamp on a cable. Its node is at its middle. */
  load: {
    readonly caption: string;
    readonly half: Triple;
    readonly sheet?: Sheet;
    readonly cable?: { readonly reel: string; readonly metres: number };
  };
  swivel: Record<never, never>;
  /** It turns the hood of every lamp whose name starts with its target. */
  lever: { readonly caption: string; readonly target: string; readonly does: 'widen' | 'narrow' | 'recall' };
  log: { readonly id: string };
  /** The middle of an airlock's floor, which is the next chamber's spawn. Its far door is toward its −Z. With no door, it is the end. */
  exit: { readonly door?: string };
  /** Reached while it has power, it is where a death goes back to, facing its −Z. They count from 1. */
  checkpoint: Powered & { readonly leg: number; readonly radiusMetres: number };
  /** Words that teach a control or a device. They show near it, while it has power. */
  prompt: Powered & { readonly id: string; readonly radiusMetres: number };
  /** The rest are for the picture alone. */
  wire: Powered;
  /** On a mover. They point the way that it will go. */
  arrows: Record<never, never>;
  sign: { readonly text: string; readonly widthMetres: number; readonly style: 'company' | 'warning' | 'chalk' };
  decal: { readonly kind: Decal; readonly widthMetres: number; readonly heightMetres: number };
  spinner: { readonly turnsPerSecond: number };
}

export type PartType = keyof Parts;

export type Part<Type extends PartType> = PartOf<Parts[Type]>;

export const partsIn: PartFinder<Parts> = findParts;
