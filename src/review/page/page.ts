// The report as one page, with no script and nothing from elsewhere.
import { quoted } from '../../level/level-error.js';
import { COLD_ABOVE_KELVIN, WARM_BELOW_KELVIN } from '../appeal.js';
import type { Comparison } from '../comparison.js';
import { FIGURE_NAMES, FIGURES, figureText } from '../figures.js';
import { amountText, FINDING_KINDS, type Finding, type FindingKind, placeText, shareText } from '../findings.js';
import { type Report, scopeOf } from '../report.js';
import { Html, html } from './html.js';
import { plansSection } from './plans.js';
import { REPORT_CSS } from './style.js';

/** By this a later review knows the page for its own, and may write over it. */
export const PAGE_MARK = '<meta name="generator" content="gloam review">';

/** Of each kind of finding. The rest are folded away, and past the second count are only in review.json. */
const [MAX_PINNED, MAX_LISTED] = [6, 200];
const KINDS = Object.keys(FINDING_KINDS) as FindingKind[];

type Pins = ReadonlyMap<Finding, number>;

export function pageOf(report: Report): string {
  const { review, budgets, comparison } = report;
  const pinned = KINDS.flatMap((kind) =>
    review.findings.filter((finding) => finding.kind === kind).slice(0, MAX_PINNED),
  );
  const pins = new Map(pinned.map((finding, i) => [finding, i + 1]));
  const hasFloor = review.storeys.length > 0;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">${new Html(PAGE_MARK)}
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<title>${review.level} · Lighting review</title><style>${new Html(REPORT_CSS)}</style></head>
<body><header><p>Lighting review</p><h1>${review.level}</h1>${hasFloor && html`<p class="faint">${scopeOf(report)}</p>`}</header>
${review.statement ? html`<p class="statement">${review.statement}</p>` : figuresList(report)}
${budgets.length > 0 && html`<h2>Budgets</h2><ul>${budgets.map(({ isMet, text }) => html`<li><b class="${isMet ? 'good' : 'bad'}">${isMet ? 'Met' : 'Missed'}</b> · ${text}</li>`)}</ul>`}
${comparison && comparisonSection(comparison)}
${hasFloor && plansSection(report, pins)}
${!review.statement && [claritySection(report, pins), efficiencySection(report, pins), visibilitySection(report, pins), appealSection(report)]}
${hasFloor && html`<footer>${review.bounce ? 'Direct and bounced light' : 'No bounced light'}, read every ${review.cellMetres} m with the level at rest. ${amountText(review.leftOutSquareMetres, 'm²')} of roofs, ledges and the tops of things are not counted as floor. Places are (x, y, z) in metres, Y up.</footer>`}
</body></html>
`.markup;
}

function figuresList({ figures, comparison }: Report): Html {
  const tiles = FIGURE_NAMES.filter((name) => figures[name] !== null).map((name) => {
    const [better, worse] = [comparison?.better, comparison?.worse].map((changes) =>
      changes?.find(({ figure }) => figure === name),
    );
    const change = better ?? worse;
    const note =
      change &&
      html` <small class="${better ? 'good' : 'bad'}">${better ? 'better' : 'worse'} than ${figureText(name, change.was)}</small>`;
    return html`<div><dt>${FIGURES[name].title}</dt><dd>${figureText(name, figures[name])}${note}</dd></div>`;
  });
  return html`<dl class="figures">${tiles}</dl>`;
}

function comparisonSection({
  cautions,
  better,
  worse,
  gainedSquareMetres,
  lostSquareMetres,
  newFindings,
  goneFindings,
}: Comparison): Html {
  const column = (
    title: string,
    tone: string,
    area: string | false,
    changes: { text: string }[],
    word: string,
    findings: Finding[],
  ): Html => {
    const shown = findings.slice(0, MAX_PINNED).map(({ text }) => `${word}: ${text}`);
    const lines = [
      area || [],
      changes.map(({ text }) => text),
      shown,
      findings.length > shown.length ? `${word}: ${findings.length - shown.length} more findings` : [],
    ].flat();
    return html`<div><h3 class="${tone}">${title}</h3>${lines.length > 0 ? html`<ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>` : html`<p class="faint">Nothing.</p>`}</div>`;
  };
  return html`<section><h2>This pass</h2>${cautions.map((caution) => html`<p class="faint">${caution}</p>`)}<div class="columns">
${column('Improved', 'good', gainedSquareMetres > 0 && `${amountText(gainedSquareMetres, 'm²')} became safe`, better, 'Gone', goneFindings)}
${column('Made worse', 'bad', lostSquareMetres > 0 && `${amountText(lostSquareMetres, 'm²')} became deadly`, worse, 'New', newFindings)}
</div></section>`;
}

function findingsOf({ review }: Report, criterion: string, pins: Pins): Html {
  const item = (finding: Finding): Html => {
    const number = pins.get(finding);
    return html`<li${number && html` id="finding-${number}"`}>${number && html`<a href="#pin-${number}" title="Show it on the plan">${number}</a>`}<p>${finding.text}</p><p>${finding.suggestion}</p></li>`;
  };
  const groups = KINDS.filter((kind) => FINDING_KINDS[kind][0] === criterion).flatMap((kind) => {
    const all = review.findings.filter((finding) => finding.kind === kind);
    const rest = all.slice(MAX_PINNED, MAX_LISTED);
    if (all.length === 0) return [];
    return html`<h3>${FINDING_KINDS[kind][1]} <small>${all.length}</small></h3><ol class="findings">${all.slice(0, MAX_PINNED).map(item)}</ol>
${rest.length > 0 && html`<details><summary>${rest.length} more${all.length > MAX_LISTED && ', and the rest in review.json'}</summary><ol class="findings">${rest.map(item)}</ol></details>`}`;
  });
  return groups.length > 0 ? html`${groups}` : html`<p class="good">No findings.</p>`;
}

function table(titles: readonly string[], rows: readonly (readonly (string | number)[])[]): Html {
  return html`<table><tr>${titles.map((title) => html`<th>${title}</th>`)}</tr>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</table>`;
}

function claritySection(report: Report, pins: Pins): Html {
  const { clarity, safeShare } = report.review;
  return html`<section><h2>Clarity</h2><p class="faint">Can a player tell safe from deadly?</p>
<p>${shareText(safeShare)} of the floor is safe, in ${clarity.safeIslands} ${clarity.safeIslands === 1 ? 'piece' : 'pieces'}. Another ${shareText(clarity.lingeringShare)} lies just under the safe level.</p>
${findingsOf(report, 'clarity', pins)}</section>`;
}

function efficiencySection(report: Report, pins: Pins): Html {
  const { efficiency, lights } = report.review;
  const { redundantLights, removableLights } = efficiency;
  const rows = lights
    .toSorted((a, b) => a.neededSquareMetres - b.neededSquareMetres)
    .map((light) => [
      light.name,
      light.kind,
      amountText(light.litSquareMetres, 'm²'),
      amountText(light.neededSquareMetres, 'm²'),
    ]);
  return html`<section><h2>Efficiency</h2><p class="faint">Does each light earn its cost?</p>
<p>${efficiency.shadowedLights} of ${efficiency.lights} lights cast shadows, and at most ${efficiency.mostOverlap} of those meet at one place.
${redundantLights.length > removableLights.length && `${redundantLights.length} could each go alone with no loss of safe floor, and ${removableLights.length} of them together: only those are listed.`}</p>
${findingsOf(report, 'efficiency', pins)}
<details><summary>What each light does</summary>${table(['Light', 'Kind', 'Floor it reaches', 'Floor safe only by it'], rows)}</details></section>`;
}

function visibilitySection(report: Report, pins: Pins): Html {
  const { points, routes, hasSpawn } = report.review.visibility;
  const rows = points.map(({ name, place, lux, floorLux, isSafe }, i) => {
    const route = routes[i - 1];
    const way = !route
      ? 'the start'
      : route.metres === null
        ? 'none'
        : `${amountText(route.metres, 'm')}, ${route.isSafe ? 'all safe' : `up to ${amountText(route.longestDarkMetres ?? 0, 'm')} dark`}`;
    const doors = route?.doors.length ? `, through ${route.doors.map(quoted).join(', then ')}` : '';
    return [
      name,
      placeText(place),
      amountText(lux, 'lx'),
      floorLux === null ? 'no floor' : `${amountText(floorLux, 'lx')}, ${isSafe ? 'safe' : 'deadly'}`,
      way + doors,
    ];
  });
  return html`<section><h2>Visibility</h2><p class="faint">Can a player see where to go, and get there alive?</p>
${points.length > 0 && table(['Point', 'Place', 'Light on it', 'Standing there', 'Best route'], rows)}
${!hasSpawn && html`<p>The level has no spawn. Name an empty “Spawn” to give it one.</p>`}
${routes.length === 0 && html`<p>No routes were measured. Mark points of interest by naming them “POI_…”.</p>`}
${points.length > 0 && findingsOf(report, 'visibility', pins)}</section>`;
}

function appealSection({ review }: Report): Html {
  const { appeal, storeys } = review;
  const shares = [
    [`warm (under ${WARM_BELOW_KELVIN} K)`, appeal.warmShare, '#ffb46b'],
    ['neutral', appeal.neutralShare, '#f4f0ea'],
    [`cold (over ${COLD_ABOVE_KELVIN} K)`, appeal.coldShare, '#9fbfff'],
    ['tinted', appeal.tintedShare, '#4f8f6a'],
  ] as const;
  const darkShare = Math.max(0, 1 - shares.reduce((sum, [, share]) => sum + share, 0));
  const ranked = appeal.areas.toSorted((a, b) => b.contrastStops - a.contrastStops);
  const examples = (title: string, areas: typeof ranked): Html =>
    html`<div><h3>${title}</h3>${table(
      ['Around', 'Contrast', 'Median'],
      areas.map(({ place, contrastStops, medianLux, storey }) => [
        `${placeText(place)}${storeys.length > 1 ? `, storey ${storey + 1}` : ''}`,
        `${contrastStops.toFixed(1)} stops`,
        amountText(medianLux, 'lx'),
      ]),
    )}</div>`;
  return html`<section><h2>Visual appeal</h2><p class="faint">For a person to judge. The plans above have maps of colour temperature and of contrast.</p>
<h3>Warm and cold</h3><div class="bar">${shares.map(([, share, color]) => html`<span style="width:${shareText(share)};background:${color}"></span>`)}</div>
<p>Of the floor, ${shares.map(([name, share]) => `${shareText(share)} is ${name}`).join(', ')}, and ${shareText(darkShare)} too dark to tell.</p>
<h3>The light's palette</h3><ul class="palette">${appeal.palette.map(({ color, kelvin, share }) => html`<li style="border-color:${color}">${shareText(share)}${kelvin && ` · ${kelvin} K`}<br>${color}</li>`)}</ul>
${
  ranked.length > 0 &&
  html`<h3>Contrast</h3><p>Within a square of ${appeal.areaMetres} m, the usual contrast is ${ranked[ranked.length >> 1].contrastStops.toFixed(1)} stops.</p>
<div class="columns">${examples('Most dramatic', ranked.slice(0, 4))}${examples('Flattest', ranked.slice(Math.max(4, ranked.length - 4)).reverse())}</div>`
}</section>`;
}
