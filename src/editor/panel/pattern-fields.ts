// The panel's rows for a point or spot light's IES profile, and for a spot's cookie.
import { Color, type PointLight, type SpotLight, Vector2, Vector4 } from 'three';
import { messageOf } from '../../level/level-error.js';
import { cookieTexelsOf } from '../../light/cookie.js';
import { luminaireOf } from '../../light/ies-file.js';
import { hasProfile, profileOf } from '../../light/light-profile.js';
import type { Profile } from '../../light/profile.js';
import { setIesProfile } from '../../light/set-ies-profile.js';
import { make } from '../../page/dom.js';
import { chooseFiles } from '../../page/files.js';
import { sampleTexels } from '../../scene/texels.js';
import type { Fields } from './fields.js';
import { loadLightFile } from './light-files.js';

const PLOT_PIXELS = 240;
const THUMBNAIL_PIXELS = 96;
/** The planes that a maker's sheet plots, by their azimuth. */
const PLANES = [
  { label: '0–180°', azimuthRadians: 0, color: '#ffd28a' },
  { label: '90–270°', azimuthRadians: Math.PI / 2, color: '#7fc8ff' },
];

export function addPatternFields(fields: Fields, light: PointLight | SpotLight): void {
  const message = make('p', { className: 'gloam-message', role: 'status' });
  const addRow = (label: string, accept: string, remove: (() => void) | undefined): void => {
    const load = async (): Promise<void> => {
      const [file] = (await chooseFiles(accept)).values();
      if (!file) return;
      try {
        fields.changed(await loadLightFile(light, file));
        message.textContent = '';
      } catch (error) {
        message.textContent = `${file.name} was not loaded. ${messageOf(error)}`;
      }
    };
    const takeOff = (): void => {
      remove?.();
      fields.changed(label);
    };
    fields.buttons(label, remove ? { 'Replace…': load, Remove: takeOff } : { 'Load…': load });
  };

  fields.gap();
  const removeProfile = (): void => {
    setIesProfile(light, null);
    if ('iesMap' in light) light.iesMap = null;
  };
  addRow('IES profile', '.ies', hasProfile(light) ? removeProfile : undefined);
  if (hasProfile(light)) addFigure(fields, () => profileOf(light), plotOf);
  if ('isSpotLight' in light) {
    addRow('cookie', 'image/*', light.map ? () => Object.assign(light, { map: null }) : undefined);
    if (light.map)
      addFigure(
        fields,
        () => light.map && cookieTexelsOf(light.map),
        () => [thumbnailOf(light)],
      );
  }
  fields.custom(message);
}

/** It is drawn again when what it shows is another object. A string says why there is nothing to show. */
function addFigure<Shown extends object>(
  fields: Fields,
  find: () => Shown | string | null | undefined,
  draw: (shown: Shown) => Node[],
): void {
  const figure = make('figure', { className: 'gloam-pattern' });
  let last: unknown;
  fields.custom(figure, () => {
    const shown = find();
    if (shown && shown !== last)
      figure.replaceChildren(...(typeof shown === 'string' ? [`Not shown: ${shown}`] : draw(shown)));
    last = shown;
  });
}

/** The polar candela curve, with the lamp's aim straight down and the peak on the outer ring. */
function plotOf(profile: Profile): Node[] {
  const canvas = make('canvas', { width: PLOT_PIXELS, height: PLOT_PIXELS, role: 'img', ariaLabel: 'Polar plot' });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const trace = (strokeStyle: string, lineWidth: number, radiusAt: (radians: number) => number): void => {
    Object.assign(context, { strokeStyle, lineWidth, lineJoin: 'round' }).beginPath();
    for (let step = 0; step <= 720; step++) {
      const radians = (step / 360 - 1) * Math.PI;
      const pixels = (PLOT_PIXELS / 2 - 3) * radiusAt(radians);
      context.lineTo(PLOT_PIXELS / 2 + pixels * Math.sin(radians), PLOT_PIXELS / 2 + pixels * Math.cos(radians));
    }
    context.stroke();
  };
  for (const share of [0.25, 0.5, 0.75, 1]) trace('#39423d', 1.5, () => share);
  for (let spoke = 0; spoke < 12; spoke++) {
    const [x, y] = [Math.sin, Math.cos].map(
      (of) => PLOT_PIXELS / 2 + (PLOT_PIXELS / 2 - 3) * of((spoke * Math.PI) / 6),
    );
    context.stroke(new Path2D(`M${PLOT_PIXELS / 2} ${PLOT_PIXELS / 2}L${x} ${y}`));
  }
  const planes = PLANES.slice(0, profile.isRound ? 1 : 2);
  for (const { color, azimuthRadians } of [...planes].reverse())
    trace(color, 3, (radians) => profile.shareAt(radians, azimuthRadians));
  const keys = planes.map(({ label, color }) => {
    const key = make('div', {}, profile.isRound ? 'all round' : label);
    key.style.color = color;
    return key;
  });
  const peak =
    profile.unitCandela === 1 ? '' : `peak ${Math.round(profile.unitCandela).toLocaleString('en')} cd as made`;
  return [canvas, make('figcaption', {}, make('div', {}, luminaireOf(profile.text)), make('div', {}, peak), ...keys)];
}

function thumbnailOf({ map }: SpotLight): HTMLCanvasElement {
  const side = THUMBNAIL_PIXELS;
  const canvas = make('canvas', { width: side, height: side, role: 'img', ariaLabel: 'The cookie' });
  const texels = map && cookieTexelsOf(map);
  if (!texels || typeof texels === 'string') return canvas;
  const image = new ImageData(side, side);
  const [uv, texel, color] = [new Vector2(), new Vector4(), new Color()];
  for (let i = 0; i < side * side; i++) {
    const { x, y, z } = sampleTexels(
      map,
      texels,
      uv.set(((i % side) + 0.5) / side, 1 - (Math.floor(i / side) + 0.5) / side),
      texel,
    );
    image.data.set([...color.setRGB(x, y, z).convertLinearToSRGB().multiplyScalar(255), 255], i * 4);
  }
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}
