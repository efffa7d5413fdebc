// All of a chamber's signs and chalk marks, lettered on one texture and drawn in one call.
import { CanvasTexture, Mesh, MeshStandardMaterial, type Object3D, PlaneGeometry, SRGBColorSpace } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { seededRandom } from '../../shared/random.js';
import { type Parts, partsIn } from '../rules/parts.js';

const SHEET_PIXELS = 1024;
const MARGIN_PIXELS = 4;

interface Label extends Pick<Parts['sign'], 'text' | 'style'> {
  x: number;
  y: number;
  readonly width: number;
  readonly height: number;
}

function letter(pen: CanvasRenderingContext2D, { text, style, x, y, width, height }: Label): void {
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle' });
  if (style !== 'chalk') {
    const [plate, ink] = style === 'warning' ? ['#e0ab20', '#14110a'] : ['#13232e', '#dcecf8'];
    Object.assign(pen, {
      fillStyle: plate,
      strokeStyle: ink,
      lineWidth: height / 28,
      font: `bold ${0.56 * height}px Arial, sans-serif`,
    });
    pen.fillRect(x, y, width, height);
    pen.strokeRect(x + height / 12, y + height / 12, width - height / 6, height - height / 6);
    pen.fillStyle = ink;
    pen.fillText(text, x + width / 2, y + 0.53 * height, width - height / 2);
    return;
  }
  const random = seededRandom(text.length);
  Object.assign(pen, {
    fillStyle: '#fff3da',
    strokeStyle: '#000a',
    lineWidth: height / 9,
    lineJoin: 'round',
    font: `bold italic ${0.72 * height}px Arial, sans-serif`,
  });
  const widths = [...text].map((character) => pen.measureText(character).width);
  const stretch = (0.94 * width) / widths.reduce((sum, each) => sum + each);
  let left = x + 0.03 * width;
  for (const [i, character] of [...text].entries()) {
    pen.setTransform(
      Math.min(stretch, 1),
      random(-0.1, 0.1),
      random(-0.15, 0.15),
      random(0.9, 1.1),
      left + (widths[i] * stretch) / 2,
      y + height * random(0.46, 0.54),
    );
    pen.strokeText(character, 0, 0);
    pen.fillText(character, 0, 0);
    left += widths[i] * stretch;
  }
  pen.resetTransform();
}

export function signsOf(scene: Object3D): Mesh {
  const labels = new Map<string, Label>();
  const signs = partsIn(scene, 'sign').map(({ node, settings: { text, style, widthMetres } }) => {
    const aspect = 0.36 * text.length + 0.8;
    const width = Math.min(SHEET_PIXELS - 2 * MARGIN_PIXELS, Math.round(aspect * (widthMetres > 1.5 ? 96 : 48)));
    const key = [text, style, width].join();
    if (!labels.has(key)) labels.set(key, { text, style, x: 0, y: 0, width, height: Math.round(width / aspect) });
    return { node, widthMetres, label: labels.get(key) as Label };
  });
  let [x, y, bottom] = [SHEET_PIXELS, 0, 0];
  for (const label of [...labels.values()].sort((a, b) => b.height - a.height)) {
    if (x + label.width > SHEET_PIXELS) [x, y] = [MARGIN_PIXELS, bottom + MARGIN_PIXELS];
    Object.assign(label, { x, y });
    [x, bottom] = [x + label.width + MARGIN_PIXELS, Math.max(bottom, y + label.height)];
  }
  const sheet = Object.assign(document.createElement('canvas'), {
    width: SHEET_PIXELS,
    height: bottom + MARGIN_PIXELS,
  });
  for (const label of labels.values()) letter(sheet.getContext('2d') as CanvasRenderingContext2D, label);

  const quads = signs.map(({ node, widthMetres, label }) => {
    // Chalk is drawn tall, as road markings are, to be read from a slant.
    const quad = new PlaneGeometry(
      widthMetres,
      ((label.style === 'chalk' ? 2 : 1) * widthMetres * label.height) / label.width,
    );
    const { uv } = quad.attributes;
    for (let i = 0; i < 4; i++)
      uv.setXY(
        i,
        (label.x + uv.getX(i) * label.width) / sheet.width,
        1 - (label.y + (1 - uv.getY(i)) * label.height) / sheet.height,
      );
    return quad.applyMatrix4(node.matrixWorld);
  });
  const map = Object.assign(new CanvasTexture(sheet), { colorSpace: SRGBColorSpace, anisotropy: 16 });
  const glow = { emissive: 0xffffff, emissiveMap: map, emissiveIntensity: 1.6 };
  return new Mesh(
    mergeGeometries(quads),
    new MeshStandardMaterial({ map, ...glow, transparent: true, depthWrite: false }),
  );
}
