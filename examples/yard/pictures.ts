// The night yard's textures, drawn on canvases. Nothing here is Gloam's.
import * as THREE from 'three';

type Pen = CanvasRenderingContext2D;
const TURN = 2 * Math.PI;

/** The same numbers on every visit. */
export function randomFrom(seed: number): (least?: number, most?: number) => number {
  let count = seed * 1000;
  return (least = 0, most = 1) => least + (most - least) * THREE.MathUtils.seededRandom(7919 * count++);
}

function picture(width: number, height: number, draw: (pen: Pen) => void): THREE.CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  draw(canvas.getContext('2d', { willReadFrequently: true }) as Pen);
  return Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace });
}

function fill(pen: Pen, style: string | CanvasGradient, trace: () => void): void {
  pen.fillStyle = style;
  pen.beginPath();
  trace();
  pen.fill();
}

/** One diamond of wire. */
export function chainLink(): THREE.Texture {
  const map = picture(128, 128, (pen) => {
    Object.assign(pen, { strokeStyle: '#b9bdc0', lineWidth: 13 });
    pen.stroke(new Path2D('M-9 -9 L137 137 M137 -9 L-9 137'));
  });
  return Object.assign(map, { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping });
}

/** A twig of leaves. */
export function twig(): THREE.Texture {
  const random = randomFrom(1);
  return picture(256, 256, (pen) => {
    pen.translate(128, 250);
    fill(pen, '#3b2f20', () => pen.rect(-2, -200, 4, 200));
    for (let i = 0; i < 11; i++) {
      pen.save();
      pen.translate(0, -24 - 14 * i);
      pen.rotate((i % 2 ? 1 : -1) * (i === 10 ? 0 : random(1.25, 1.45) - 0.085 * i));
      pen.fillStyle = `hsl(${random(75, 115)} 45% ${random(24, 40)}%)`;
      pen.fill(new Path2D('M0 -6 Q30 -44 0 -84 Q-30 -44 0 -6'));
      pen.restore();
    }
  });
}

/** A rose over three lights of diamond panes, twice as high as it is wide. */
export function stainedGlass(): THREE.Texture {
  const random = randomFrom(2);
  const colors = ['#2f6bff', '#ff3524', '#ffc21c', '#1fcf6a', '#3aa0ff', '#b24dff'];
  return picture(256, 512, (pen) => {
    Object.assign(pen, { strokeStyle: '#050403', lineWidth: 5 });
    const pane = (color: string, trace: () => void): void => {
      fill(pen, color, trace);
      pen.stroke();
    };
    for (let i = 0; i < 7 * 16; i++) {
      const [x, y] = [(i % 7) * 51 - 25 * (Math.floor(i / 7) % 2), Math.floor(i / 7) * 36];
      const corners = [x - 25, y, x, y - 36, x + 26, y, x, y + 36, x - 25, y];
      pane(colors[Math.floor(random(0, 6))], () => {
        for (let k = 0; k < corners.length; k += 2) pen.lineTo(corners[k], corners[k + 1]);
      });
    }
    fill(pen, '#050403', () => [80, 166].map((x) => pen.rect(x, 230, 10, 282)));
    pen.lineWidth = 8;
    pane('#2350e0', () => pen.arc(128, 132, 112, 0, TURN));
    for (let turn = 0; turn < TURN - 0.1; turn += TURN / 8)
      pane('#ff4028', () => pen.ellipse(128 + 68 * Math.cos(turn), 132 + 68 * Math.sin(turn), 38, 21, turn, 0, TURN));
    pane('#ffe070', () => pen.arc(128, 132, 32, 0, TURN));
  });
}

/** A flashlight's hot spot, and the rings that its reflector throws. */
export function flashlightRings(): THREE.Texture {
  return picture(256, 256, (pen) => {
    const rings = pen.createRadialGradient(128, 128, 0, 128, 128, 128);
    const greys = ['#fff', '#fffaf0', '#e6e0d4', '#77736c', '#a9a59e', '#56545a', '#62606a', '#a2a4b4', '#000'];
    for (const [i, grey] of greys.entries()) rings.addColorStop(i / (greys.length - 1), grey);
    fill(pen, rings, () => pen.rect(0, 0, 256, 256));
  });
}

/** All round, for the background and the environment. */
export function nightSky(): THREE.Texture {
  const random = randomFrom(3);
  const map = picture(2048, 1024, (pen) => {
    const dusk = pen.createLinearGradient(0, 0, 0, 1024);
    for (const [at, color] of Object.entries({ 0: '#2a3a70', 0.38: '#3d5590', 0.5: '#8a8fb4', 0.52: '#1a1d28' }))
      dusk.addColorStop(Number(at), color);
    fill(pen, dusk, () => pen.rect(0, 0, 2048, 1024));
    for (let i = 0; i < 2500; i++)
      fill(pen, `rgb(255 255 255 / ${random() ** 3})`, () => pen.rect(random(0, 2048), random(0, 490), 1, 1));
  });
  return Object.assign(map, { mapping: THREE.EquirectangularReflectionMapping });
}

/** A normal map of crossing ripples. */
export function ripples(): THREE.Texture {
  const random = randomFrom(4);
  const waves = Array.from({ length: 12 }, () => [
    Math.round(random(-6, 6)),
    Math.round(random(-6, 6)),
    random(0, TURN),
  ]);
  const bytes = Uint8Array.from({ length: 4 * 128 * 128 }, (_, i) => {
    const [u, v, channel] = [((i >> 2) % 128) / 128, (i >> 9) / 128, i & 3];
    if (channel > 1) return 255;
    return waves.reduce(
      (sum, wave) => sum + wave[channel] * Math.cos(TURN * (wave[0] * u + wave[1] * v) + wave[2]),
      128,
    );
  });
  const wrapping = { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping };
  const filters = { magFilter: THREE.LinearFilter, minFilter: THREE.LinearFilter };
  return Object.assign(new THREE.DataTexture(bytes, 128, 128), wrapping, filters, { needsUpdate: true });
}
