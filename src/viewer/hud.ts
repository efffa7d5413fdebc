import { Color, MathUtils } from 'three';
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
