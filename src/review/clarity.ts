// Can a player tell safe from deadly?

import type { Light } from 'three';
import { BODY } from '../floor/body.js';
import { quoted } from '../level/level-error.js';
import type { Emitter } from '../light/emitter.js';
import { amountText, isLamp, placeOf, placeText, roomyWidthText, rounded, type Study } from './findings.js';
import { floorPointOf, type Patch, patchesOf } from './patches.js';
import { darkReadingsOf, howToLight } from './raising.js';
import { sensorPointOf } from './survey.js';

/** From this share of the safe level up, deadly floor looks much as safe floor does. */
export const LINGERING_SHARE = 0.75;
/** Every soft edge has a thin band of it, which misleads nobody. */
const MIN_LINGERING_METRES = 1;

export interface Clarity {
  readonly safeSquareMetres: number;
  /** Of the whole floor. */
  readonly lingeringShare: number;
  readonly safeIslands: number;
  readonly smallIslands: number;
}

export function isLingering(lux: number, safeLux: number): boolean {
  return lux >= LINGERING_SHARE * safeLux && lux < safeLux;
}

export function reviewClarity(study: Study): Clarity {
  const { floor, survey, safeLux } = study;
  const { cells } = floor;
  const cellsIn = (patches: readonly Patch[]): number => patches.reduce((sum, patch) => sum + patch.cells.length, 0);
  const lingering = patchesOf(cells, (cell) => isLingering(survey.lux[cell], safeLux));
  for (const patch of lingering) if (patch.widthMetres >= MIN_LINGERING_METRES) noteLingering(study, patch);
  const islands = patchesOf(cells, (cell) => survey.lux[cell] >= safeLux);
  // Nobody makes for a speck of light under a table.
  const small = islands.filter(
    ({ widthMetres, heart }) => widthMetres < 2 * BODY.radiusMetres && floor.headroomMetres[heart] >= BODY.heightMetres,
  );
  for (const patch of small) noteSmallIsland(study, patch);
  return {
    safeSquareMetres: cellsIn(islands) * cells.cellMetres ** 2,
    lingeringShare: rounded(cellsIn(lingering) / (cells.count || 1)),
    safeIslands: islands.length,
    smallIslands: small.length,
  };
}

function noteLingering(study: Study, { cells: members, heart, squareMetres, widthMetres }: Patch): void {
  const { cells } = study.floor;
  const [point, place] = [sensorPointOf(cells, heart), floorPointOf(cells, heart)];
  const [source] = study.meter.read(point).sources;
  const emitter = study.survey.uses.get(source?.object as Light)?.emitter;
  const lamp = emitter && isLamp(emitter) ? emitter.light : undefined;
  // Around a lamp, more light would only move the band outward.
  const raising = lamp ? undefined : howToLight(study, point, darkReadingsOf(study, members));
  const suggestion = raising
    ? `${raising.text} to make it safe, or dim it well below the safe level.`
    : `Give ${quoted(source.name)} a harder edge: make it brighter with a shorter range, or ${howToSharpen(emitter as Emitter)}.`;
  study.findings.push({
    kind: 'lingering',
    light: raising ? raising.light : lamp,
    place: placeOf(place),
    text: `${amountText(squareMetres, 'm²')} around ${placeText(place)}, up to ${amountText(widthMetres, 'm')} wide, looks lit at ${amountText(study.survey.lux[heart], 'lx')} and is deadly.`,
    suggestion,
  });
}

function noteSmallIsland(study: Study, { heart, squareMetres }: Patch): void {
  const place = floorPointOf(study.floor.cells, heart);
  const [source] = study.meter.read(sensorPointOf(study.floor.cells, heart)).sources;
  const [name, light] = [quoted(source.name), study.survey.uses.get(source.object as Light)?.emitter.light];
  study.findings.push({
    kind: 'smallIsland',
    light,
    place: placeOf(place),
    text: `${name} makes ${amountText(squareMetres, 'm²')} safe at ${placeText(place)}, which is too narrow for a body.`,
    suggestion: `Widen the pool of ${name} there to ${roomyWidthText(study)} across, or dim or block it, so that it promises no refuge.`,
  });
}

function howToSharpen({ cookie, profile }: Emitter): string {
  if (profile) return 'choose a profile with a sharper cut-off';
  return cookie ? 'give its cookie more contrast' : 'make it a spot with little penumbra';
}
