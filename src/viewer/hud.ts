import { Color, MathUtils } from 'three';
import type { Picture } from './picture.js';
import type { Visit } from './visit.js';

const LISTED_LIGHTS = 6;
/** The gauge runs from a hundredth of the safe level to a hundred times it. */
const GAUGE_DECADES = 4;

export function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

function formatLux(lux: number): string {
  return lux.toFixed(lux < 1 && lux > 0 ? 2 : lux < 100 ? 1 : 0);
}

export function showVisit(visit: Visit): void {
  const { vitals, rules, isFlying, sensorPoint } = visit;
  const { lux, lights } = visit.meter.read(sensorPoint);
  const inDark = isFlying ? lux < rules.safeLux : vitals.inDark;
  const state = vitals.health === 0 ? 'dead' : inDark ? 'dark' : 'safe';
  const { dataset, style } = document.body;
  dataset.state = state;
  style.setProperty('--gauge', String(MathUtils.clamp(0.5 + Math.log10(lux / rules.safeLux) / GAUGE_DECADES, 0, 1)));
  style.setProperty('--health', String(vitals.health / rules.maxHealth));
  setText(element('lux'), formatLux(lux));
  setText(element('state'), state === 'safe' ? 'Safe' : 'In the dark');
  setText(element('safe-lux'), `safe from ${rules.safeLux} lx`);
  setText(element('health'), String(Math.ceil(vitals.health)));
  const place = sensorPoint.toArray().map((metres) => (Math.round(metres * 100) / 100).toFixed(2));
  setText(element('place'), `${isFlying ? 'flying, ' : ''}measured at ${place.join(',')}`);
  const { held } = visit.hands;
  const nearby = held ? undefined : visit.hands.withinReach(visit.eye());
  setText(element('prompt'), held ? `E sets down the ${held.name}` : nearby ? `E picks up the ${nearby.name}` : '');

  const list = element('lights');
  const shown = lights.slice(0, LISTED_LIGHTS);
  while (list.children.length > shown.length) list.lastElementChild?.remove();
  while (list.children.length < shown.length)
    list.append(element<HTMLTemplateElement>('light-row').content.cloneNode(true));
  for (const [i, share] of shown.entries()) {
    const row = list.children[i] as HTMLElement;
    const { r, g, b } = share.light.color;
    row.style.setProperty('--tint', new Color(r, g, b).multiplyScalar(1 / Math.max(r, g, b, 1e-6)).getStyle());
    row.style.setProperty('--share', String(share.lux / lux));
    setText(row.children[0], share.light.name);
    setText(row.children[1], formatLux(share.lux));
  }
  setText(
    element('more-lights'),
    lights.length === 0
      ? 'No light reaches here'
      : lights.length > shown.length
        ? `and ${lights.length - shown.length} more`
        : '',
  );
}

const LEGENDS: Readonly<Record<Picture['overlay'], string>> = {
  nothing: '',
  field: 'Field: amber to white is safe, blue is not',
  floor: 'Floor map: paler is higher, crimson is inside a wall',
  mask: 'Mask: pink is displaced, cyan is stirred',
  footprints: 'Footprints: bold where a light is safe by itself, faint where it reaches',
};

export function showSettings({ quality, overlay }: Picture): void {
  setText(element('quality'), `${quality} quality`);
  setText(element('legend'), LEGENDS[overlay]);
}

/** Adds a message that stays until it is clicked, or the next level opens. */
export function showNotice(text: string, kind: 'warning' | 'error' = 'warning'): void {
  const notice = Object.assign(document.createElement('li'), {
    textContent: text,
    className: kind,
    title: 'Click to dismiss',
  });
  notice.addEventListener('click', () => notice.remove());
  element('notices').prepend(notice);
}

export function clearNotices(): void {
  element('notices').replaceChildren();
}
