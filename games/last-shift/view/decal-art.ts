// Paints each kind of decal in a square from −1 to 1, whose y runs down.
import type { Random } from '../../shared/random.js';
import type { Decal } from '../rules/parts.js';

type Pen = CanvasRenderingContext2D;

const CREW = ['#a8352a', '#2f6f8f', '#3f8a5a', '#d07a22', '#6b4a8c', '#8a7f60', '#e0b422'];

function line(pen: Pen, strokeStyle: string, lineWidth: number, ...points: number[]): void {
  Object.assign(pen, { strokeStyle, lineWidth, lineCap: 'round', lineJoin: 'round' }).beginPath();
  for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
  pen.stroke();
}

function disc(pen: Pen, fillStyle: string | CanvasGradient, x: number, y: number, radius: number, stretch = 1): void {
  Object.assign(pen, { fillStyle }).beginPath();
  pen.ellipse(x, y, radius, radius * stretch, 0, 0, 2 * Math.PI);
  pen.fill();
}

function rectangle(
  pen: Pen,
  fillStyle: string | CanvasGradient,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  Object.assign(pen, { fillStyle }).fillRect(x, y, width, height);
}

function fading(gradient: CanvasGradient, rgb: string, alpha: number, fullUntil = 0): CanvasGradient {
  gradient.addColorStop(fullUntil, `rgb(${rgb} / ${alpha})`);
  gradient.addColorStop(1, `rgb(${rgb} / 0)`);
  return gradient;
}

function blots(pen: Pen, random: Random, rgb: string, alpha: number, hardness: number, count: number): void {
  for (let i = 0; i < count; i++) {
    const [turn, out] = [random(0, 7), 0.85 * random() ** 1.2];
    const [x, y, radius] = [out * Math.cos(turn), out * Math.sin(turn), (0.96 - out) * random(0.15, 0.6)];
    disc(pen, fading(pen.createRadialGradient(x, y, 0, x, y, radius), rgb, alpha, hardness), x, y, radius);
  }
}

function words(pen: Pen, fillStyle: string, text: string, y: number, size: number): void {
  pen.save();
  // Browsers will not set type at a fraction of a pixel.
  pen.scale(0.01, 0.01);
  Object.assign(pen, { fillStyle, font: `bold ${100 * size}px Arial, sans-serif`, textAlign: 'center' });
  pen.fillText(text, 0, 100 * y, 170);
  pen.restore();
}

export const DECAL_ART: Readonly<Record<Decal, (pen: Pen, random: Random) => void>> = {
  stain: (pen, random) => blots(pen, random, '58 42 22', 0.1, 0.7, 70),
  oil: (pen, random) => blots(pen, random, '22 17 12', 0.13, 0.85, 34),
  soot: (pen, random) => blots(pen, random, '6 5 5', 0.3, 0, 80),
  streak(pen, random) {
    for (let i = 0; i < 60; i++) {
      const x = 0.46 * (random(-1, 1) + random(-1, 1));
      const length = 1.9 * (1 - Math.abs(x)) * random(0.25, 1);
      const run = fading(pen.createLinearGradient(0, -1, 0, length - 1), i % 3 ? '74 36 14' : '20 18 16', 0.28);
      rectangle(pen, run, x, -0.97, random(0.01, 0.07), length);
    }
  },
  scuff(pen, random) {
    for (let i = 0; i < 46; i++) {
      const [x, y] = [random(-0.6, 0.6), random(-0.55, 0.55)];
      line(
        pen,
        i % 4 ? '#14120f38' : '#fff4',
        random(0.006, 0.04),
        x,
        y,
        x + random(-0.05, 0.05),
        y + 0.2,
        x + random(-0.2, 0.2),
        y + random(0.25, 0.4),
      );
    }
  },
  crack(pen, random) {
    const grow = (x: number, y: number, turn: number, width: number): void => {
      const [toX, toY] = [x + 0.08 * Math.cos(turn), y + 0.08 * Math.sin(turn)];
      if (width < 0.005 || Math.hypot(toX, toY) > 0.95) return;
      line(pen, '#0c0b0acc', width, x, y, toX, toY);
      grow(toX, toY, turn + random(-0.6, 0.6), 0.88 * width);
      if (random() < 0.22) grow(toX, toY, turn + random(-1.4, 1.4), 0.55 * width);
    };
    for (const turn of [0.3, 2.2, 4.1]) grow(0, 0, turn, 0.035);
  },
  footprints(pen, random) {
    for (let i = 0; i < 5; i++) {
      const [x, y] = [(i % 2 ? 0.24 : -0.24) + random(-0.05, 0.05), 0.74 - 0.38 * i];
      disc(pen, '#1a151088', x, y - 0.03, 0.13, 0.65);
      disc(pen, '#1a151088', x, y + 0.11, 0.1, 0.4);
    }
  },
  tally(pen, random) {
    for (let group = 0; group < 20; group++) {
      const [x, y] = [-0.9 + 0.37 * (group % 5), -0.88 + 0.46 * Math.floor(group / 5)];
      for (let i = 0; i < 4; i++)
        line(
          pen,
          '#f4ecd8',
          0.022,
          x + 0.07 * i + random(0, 0.03),
          y + random(0, 0.04),
          x + 0.07 * i,
          y + random(0.28, 0.34),
        );
      line(pen, '#f4ecd8', 0.022, x - 0.03, y + 0.26, x + 0.27, y + 0.07);
    }
  },
  photo(pen) {
    rectangle(pen, '#efe8d6', -0.95, -0.95, 1.9, 1.9);
    rectangle(pen, '#e2a868', -0.84, -0.84, 1.68, 1.4);
    disc(pen, '#f7dcae', 0.42, -0.52, 0.2);
    rectangle(pen, '#6e4a3a', -0.84, 0.1, 1.68, 0.46);
    for (const [i, color] of CREW.entries()) {
      const [x, top] = i === 6 ? [0, 0.12] : [-0.65 + 0.26 * i, -0.16 + 0.05 * Math.sin(4 * i)];
      line(pen, color, 0.2, x, top + 0.17, x, 0.45);
      disc(pen, ['#d9a47c', '#8a5a3a', '#b97f56'][i % 3], x, top - 0.02, 0.08);
    }
    words(pen, '#3a3630', 'night shift', 0.83, 0.22);
  },
  crayon(pen) {
    rectangle(pen, '#f1ecdc', -0.95, -0.95, 1.9, 1.9);
    disc(pen, '#f0b81e', 0.5, -0.5, 0.2);
    for (let i = 0; i < 9; i++)
      line(pen, '#f0b81e', 0.04, 0.5, -0.5, 0.5 + 0.36 * Math.cos(0.7 * i), -0.5 + 0.36 * Math.sin(0.7 * i));
    line(pen, '#3f9a44', 0.09, -0.85, 0.72, -0.4, 0.66, 0.1, 0.74, 0.85, 0.66);
    for (const [i, color] of CREW.slice(3, 6).entries()) {
      const [x, y] = [-0.55 + 0.45 * i, i === 1 ? 0.15 : -0.1];
      disc(pen, color, x, y, 0.11);
      line(
        pen,
        color,
        0.045,
        x - 0.12,
        0.62,
        x,
        0.4,
        x + 0.12,
        0.62,
        x,
        0.4,
        x,
        y,
        x,
        0.28,
        x - 0.23,
        0.34,
        x,
        0.28,
        x + 0.23,
        0.34,
      );
    }
  },
  poster(pen) {
    rectangle(pen, '#17364a', -0.95, -0.95, 1.9, 1.9);
    Object.assign(pen, { fillStyle: '#f0c440' }).fill(new Path2D('M-.08-.68L.08-.68L.62 .3L-.62 .3z'));
    rectangle(pen, '#dcecf8', -0.16, -0.82, 0.32, 0.16);
    line(pen, '#17364a', 0.13, 0, -0.04, 0, 0.28);
    disc(pen, '#17364a', 0, -0.21, 0.08);
    words(pen, '#dcecf8', 'ENOUGH IS PLENTY', 0.6, 0.2);
    words(pen, '#f0c440', 'MERIDIAN ORE', 0.83, 0.13);
  },
  papers(pen, random) {
    for (let i = 0; i < 6; i++) {
      pen.save();
      pen.translate(random(-0.55, 0.55), random(-0.55, 0.55));
      pen.rotate(random(0, 7));
      rectangle(pen, '#0005', -0.2, -0.28, 0.43, 0.59);
      rectangle(pen, i % 3 ? '#e9e4d4' : '#e6d59a', -0.2, -0.28, 0.4, 0.56);
      for (let y = -0.2; y < 0.22; y += 0.06) line(pen, '#3339', 0.014, -0.14, y, random(0, 0.15), y);
      pen.restore();
    }
  },
};
