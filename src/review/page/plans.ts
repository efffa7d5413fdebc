// Each storey's plan: its maps, with the lights, points, routes and findings marked over them.

import { Vector3 } from 'three';
import { NO_CELL } from '../../nav/cells.js';
import { atFullBrightness } from '../../page/format.js';
import { amountText, type Finding, type Place, shareText } from '../findings.js';
import { cellUnder } from '../floor.js';
import type { Report } from '../report.js';
import { type Html, html } from './html.js';
import { type MapKind, mapsOf } from './maps.js';
import { PlanImages, WALL_COLOR } from './plan-image.js';

/** The plan's longer side, in the units that its marks are drawn in. */
const SIDE = 1000;
const MAX_NAMED_LIGHTS = 30;
const SHAPES: Readonly<Record<string, string>> = {
  point: 'M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0',
  spot: 'M0-7L7 6H-7z',
  rect: 'M-7-5H7V5H-7z',
  mark: 'M0-10L3-3L10 0L3 3L0 10L-3 3L-10 0L-3-3z',
};

/** @param pinned The findings that get a pin, by their numbers. */
export function plansSection(report: Report, pinned: ReadonlyMap<Finding, number>): Html {
  const maps = mapsOf(report);
  const shape = (name: string): Html => html`<svg viewBox="-11 -11 22 22"><path d="${SHAPES[name]}"/></svg>`;
  return html`<section id="plans"><h2>Plans</h2>
<div class="switches">
${maps.map(({ id, title }, i) => html`<label><input type="radio" name="map" id="show-${id}"${i === 0 && html` checked`}>${title}</label>`)}
<span></span>
<label><input type="checkbox" id="show-lights" checked>Lights</label>
<label><input type="checkbox" id="show-pins" checked>Findings</label>
<label><input type="checkbox" id="show-large">Enlarge</label>
</div>
${maps.map(legendOf)}
<p class="key">${shape('point')} point ${shape('spot')} spot ${shape('rect')} rect ${shape('mark')} spawn or point of interest
<i style="background:${WALL_COLOR}"></i> wall or object <i class="way"></i> route, dashed in the dark. From above, with +X to the right and +Z down.</p>
<div class="storeys">${report.plans.map((_, storey) => storeyFigure(report, storey, maps, pinned))}</div>
</section>`;
}

function legendOf({ id, caption, bands, isScale }: MapKind): Html {
  return html`<div class="legend map-${id}"><ol class="${isScale ? 'scale' : ''}">${bands.map(([color, label]) => html`<li style="border-color:${color}">${label}</li>`)}</ol><p>${caption}</p></div>`;
}

/** The storey whose floor is under a place, or else the highest that is below it. */
function storeyOf(report: Report, [x, y, z]: Place): number {
  const cell = cellUnder(report.floor, new Vector3(x, y, z));
  return cell === NO_CELL
    ? Math.max(
        0,
        report.storeys.heights.findLastIndex((height) => height <= y + 0.3),
      )
    : report.storeys.ofCell[cell];
}

function storeyFigure(
  report: Report,
  storey: number,
  maps: readonly MapKind[],
  pinned: ReadonlyMap<Finding, number>,
): Html {
  const { review, survey } = report;
  const { heightMetres, squareMetres, safeShare, map } = review.storeys[storey];
  const [widthMetres, depthMetres] = [map.columns * review.cellMetres, map.rows * review.cellMetres];
  const unitsPerMetre = SIDE / Math.max(widthMetres, depthMetres);
  const [width, height] = [widthMetres, depthMetres].map((metres) => Math.round(metres * unitsPerMetre));
  const spotOf = ([x, , z]: Place): number[] =>
    [(x - map.corner[0]) * unitsPerMetre, (z - map.corner[1]) * unitsPerMetre].map(
      (units) => Math.round(units * 10) / 10,
    );
  const isHere = (place: Place): boolean => storeyOf(report, place) === storey;
  const label = (place: Place, name: string, drop = 5): Html => {
    const isRight = spotOf(place)[0] > width - 150;
    return html`<text x="${isRight ? -13 : 13}" y="${drop}" text-anchor="${isRight ? 'end' : 'start'}">${name.length > 28 ? `${name.slice(0, 27)}…` : name}</text>`;
  };

  const tints = [...survey.uses.values()].map(({ emitter: { color } }) => atFullBrightness(color).getHexString());
  const lights = review.lights
    .map((light, i) => ({ ...light, tint: tints[i] }))
    .filter(({ kind, place }) => kind in SHAPES && isHere(place));
  const size = Math.min(1, 12 / Math.sqrt(lights.length || 1));
  const lightMarks = lights.map(
    ({ name, kind, place, tint }) =>
      html`<g transform="translate(${spotOf(place).join()})"><path transform="scale(${size.toFixed(2)})" d="${SHAPES[kind]}" fill="#${tint}"><title>${name}</title></path>${lights.length <= MAX_NAMED_LIGHTS && label(place, name)}</g>`,
  );
  const routes = review.visibility.routes
    .flatMap(({ stretches }) => stretches)
    .flatMap(({ isDark, points }) =>
      points
        .slice(1)
        .flatMap((point, i) => (isHere(point) || isHere(points[i]) ? { isDark, ends: [points[i], point] } : [])),
    );
  const way = (isDark: boolean): string =>
    routes.map((leg) => (leg.isDark === isDark ? `M${leg.ends.map(spotOf).join('L')}` : '')).join('');
  const points = review.visibility.points.filter(({ place }) => isHere(place));
  const pins = [...pinned].filter(([{ place }]) => isHere(place));
  const margin = 26 + 9 * String(Math.round(map.corner[1] + Math.sign(map.corner[1]) * depthMetres)).length;
  const images = new PlanImages(report, storey);
  return html`<figure><figcaption><b>${review.storeys.length > 1 ? `Storey ${storey + 1}` : 'The floor'}, at ${heightMetres} m</b> ${amountText(squareMetres, 'm²')}, ${shareText(safeShare)} safe</figcaption>
<div class="sheet"><svg viewBox="${-margin} -26 ${width + margin + 10} ${height + 36}" style="--shape:${((width + margin + 10) / (height + 36)).toFixed(3)}" role="img" aria-label="Plan of storey ${storey + 1}">
${maps.map((kind) => html`<image class="map-${kind.id}" width="${width}" height="${height}" preserveAspectRatio="none" href="${images.dataUriOf(kind)}"/>`)}
<g class="axes">${ticksOf(map.corner[0], widthMetres, SIDE / unitsPerMetre).map((x) => html`<text x="${spotOf([x, 0, 0])[0]}" y="-9" text-anchor="middle">${x}</text>`)}
${ticksOf(map.corner[1], depthMetres, SIDE / unitsPerMetre).map((z) => html`<text x="-8" y="${spotOf([0, 0, z])[1] + 5}" text-anchor="end">${z}</text>`)}</g>
<g class="routes"><path class="under" d="${way(false)}${way(true)}"/><path d="${way(false)}"/><path class="dark" d="${way(true)}"/></g>
<g class="lights">${lightMarks}</g>
<g class="points">${points.map(({ name, place }) => html`<g transform="translate(${spotOf(place).join()})"><path d="${SHAPES.mark}"/>${label(place, name, 24)}</g>`)}</g>
<g class="pins">${pins.map(
    ([{ place, text }, number], i) =>
      html`<a href="#finding-${number}" id="pin-${number}" transform="translate(${spotOf(place).join()})"><title>${text}</title><g transform="translate(${-22 * pins.slice(0, i).filter(([other]) => Math.hypot(...spotOf(other.place).map((units, k) => units - spotOf(place)[k])) < 20).length})"><path d="M0 0l-8-11a12 12 0 1 1 16 0z"/><text y="-15" text-anchor="middle">${number}</text></g></a>`,
  )}</g>
</svg></div></figure>`;
}

/** Round numbers of metres. */
function ticksOf(from: number, metres: number, longestMetres: number): number[] {
  const power = 10 ** Math.floor(Math.log10(longestMetres / 10));
  const step = ([1, 2, 5].find((times) => longestMetres / (times * power) <= 14) ?? 10) * power;
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor((from + metres) / step) - first + 1 }, (_, i) =>
    Number(((first + i) * step).toPrecision(8)),
  );
}
