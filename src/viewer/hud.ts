import { MathUtils } from 'three';
import type { Reading } from '../meter/reading.js';
import { make, setText } from '../page/dom.js';
import { atFullBrightness, formatLux, formatPlace } from '../page/format.js';
import type { Quality } from '../picture/index.js';
import { HUD_CSS, HUD_HTML } from './hud-markup.js';
import type { Overlay } from './overlays.js';
import type { Visit } from './visit.js';

const LISTED_LIGHTS = 6;
/** The gauge runs from a hundredth of the safe level to a hundred times it. */
const GAUGE_DECADES = 4;

const LEGENDS: Readonly<Record<Overlay, string>> = {
  nothing: '',
  field: 'Field: amber to white is safe, blue is not',
  floor: 'Floor map: paler is higher, crimson is inside a wall',
  mask: 'Mask: pink is displaced, cyan is stirred',
  footprints: 'Footprints: bold where a light is safe by itself, faint where it reaches',
};

/** The meter, health and help, over a walk. */
export class Hud {
  readonly root = make('div', { className: 'gloam-walk', innerHTML: HUD_HTML }, make('style', {}, HUD_CSS));

  part(id: string): HTMLElement {
    return this.root.querySelector(`#${id}`) as HTMLElement;
  }

  showSettings(quality: Quality, overlay: Overlay): void {
    setText(this.part('quality'), `${quality} quality`);
    setText(this.part('legend'), LEGENDS[overlay]);
  }

  showVisit(visit: Visit): void {
    const { vitals, rules, isFlying, sensorPoint } = visit;
    const { lux, lights } = visit.meter.read(sensorPoint);
    const inDark = isFlying ? lux < rules.safeLux : vitals.inDark;
    const state = vitals.health === 0 ? 'dead' : inDark ? 'dark' : 'safe';
    const { dataset, style } = this.root;
    dataset.state = state;
    style.setProperty('--gauge', String(MathUtils.clamp(0.5 + Math.log10(lux / rules.safeLux) / GAUGE_DECADES, 0, 1)));
    style.setProperty('--health', String(vitals.health / rules.maxHealth));
    setText(this.part('lux'), formatLux(lux));
    setText(this.part('state'), state === 'safe' ? 'Safe' : 'In the dark');
    setText(this.part('safe-lux'), `safe from ${rules.safeLux} lx`);
    setText(this.part('health'), String(Math.ceil(vitals.health)));
    setText(this.part('place'), `${isFlying ? 'flying, ' : ''}measured at ${formatPlace(sensorPoint)}`);
    const { held } = visit.hands;
    const nearby = held ? undefined : visit.hands.withinReach(visit.eye());
    setText(this.part('prompt'), held ? `E sets down the ${held.name}` : nearby ? `E picks up the ${nearby.name}` : '');
    this.showLights(lights, lux);
  }

  private showLights(lights: Reading['lights'], totalLux: number): void {
    const rows = lights.slice(0, LISTED_LIGHTS).map(({ light, lux }) => {
      const row = make('li', {}, make('span', {}, light.name), make('span', {}, formatLux(lux)));
      row.style.setProperty('--tint', atFullBrightness(light.color).getStyle());
      row.style.setProperty('--share', String(lux / totalLux));
      return row;
    });
    const list = this.part('lights');
    // Rows that stay as they are cost the page no layout.
    if (rows.map((row) => row.outerHTML).join('') !== list.innerHTML) list.replaceChildren(...rows);
    const more = lights.length > rows.length ? `and ${lights.length - rows.length} more` : '';
    setText(this.part('more-lights'), lights.length === 0 ? 'No light reaches here' : more);
  }
}
