import { CanvasTexture, CircleGeometry, Color, Mesh, MeshBasicMaterial, SRGBColorSpace } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

const PIXELS = 256;
const NITS = 6;
/** To each side of straight up. */
const SWEEP_RADIANS = 0.62 * Math.PI;
const [GOOD_INK, BAD_INK, FACE] = ['#8dffc0', '#ff8a50', '#07110f'];

/** Where a reading lies on a dial, clockwise from the mark. It is linear up to the mark, and never runs off the end. */
export function dialRadians(lux: number, markLux: number): number {
  return SWEEP_RADIANS * (lux < markLux ? lux / markLux - 1 : 1 - markLux / lux);
}

/** A round lux meter, whose mark stands straight up. Its scale is broken below the mark, and solid above. */
export class Gauge {
  readonly mesh: Mesh;
  private readonly canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
  private readonly texture = Object.assign(new CanvasTexture(this.canvas), { colorSpace: SRGBColorSpace });
  private shown = '';

  /** @param drawsNeedle False where the needle is a part of its own. */
  constructor(
    radiusMetres: number,
    private readonly drawsNeedle = true,
  ) {
    const material = new MeshBasicMaterial({ map: this.texture, color: new Color().setScalar(NITS) });
    this.mesh = new Mesh(new CircleGeometry(radiusMetres, 40), material);
  }

  /** Gives it a second face, this far behind the first and looking the other way. */
  addBack(radiusMetres: number, depthMetres: number): this {
    const back = new CircleGeometry(radiusMetres, 24).rotateY(Math.PI).translate(0, 0, -depthMetres);
    this.mesh.geometry = mergeGeometries([this.mesh.geometry, back]);
    return this;
  }

  show(lux: number, markLux: number, isGood: boolean, word: string): void {
    // Rounded down, so that it never shows the mark before the mark is reached.
    const whole = Math.floor(lux);
    if (`${whole}${word}` === this.shown) return;
    this.shown = `${whole}${word}`;
    const pen = this.canvas.getContext('2d') as CanvasRenderingContext2D;
    const ink = isGood ? GOOD_INK : BAD_INK;
    const band = (from: number, to: number, strokeStyle: string, radius = 107, lineWidth = 26): void => {
      Object.assign(pen, { strokeStyle, lineWidth }).beginPath();
      pen.arc(0, 0, radius, from - Math.PI / 2, to - Math.PI / 2);
      pen.stroke();
    };
    const write = (text: string, y: number, pixels: number, fillStyle: string, maxWidth: number): void =>
      Object.assign(pen, { fillStyle, textAlign: 'center', font: `bold ${pixels}px Arial, sans-serif` }).fillText(
        text,
        0,
        y,
        maxWidth,
      );
    const radians = dialRadians(whole, markLux);
    pen.setTransform(1, 0, 0, 1, PIXELS / 2, PIXELS / 2);
    pen.fillStyle = FACE;
    pen.fillRect(-PIXELS, -PIXELS, 2 * PIXELS, 2 * PIXELS);
    band(-SWEEP_RADIANS, 0, '#4d2c1e');
    band(0, SWEEP_RADIANS, '#24493c');
    band(-SWEEP_RADIANS, radians, ink);
    for (let tenth = 1; tenth < 10; tenth++) {
      const gap = (-SWEEP_RADIANS * tenth) / 10;
      band(gap - 0.03, gap + 0.03, FACE, 107, 28);
    }
    if (this.drawsNeedle) band(radians - 0.035, radians + 0.035, '#fff', 98, 48);
    band(-0.23, 0.23, '#fff', 108, 38);
    write(String(markLux), -96, 32, FACE, 42);
    write(String(whole), 28, 106, ink, 136);
    write('LUX', 54, 22, '#b5c9c2', 100);
    // Bad news is shown in negative, so that it is not told by colour alone.
    pen.fillStyle = isGood ? '#14291f' : ink;
    pen.fillRect(-PIXELS, 63, 2 * PIXELS, PIXELS);
    write(word, 101, 42, isGood ? ink : FACE, 136);
    this.texture.needsUpdate = true;
  }
}
