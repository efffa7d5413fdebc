import { CanvasTexture, CircleGeometry, Color, Mesh, MeshBasicMaterial, SRGBColorSpace } from 'three';

const PIXELS = 192;
const NITS = 7;
const [FIRST_RADIANS, SWEEP_RADIANS] = [0.8 * Math.PI, 1.4 * Math.PI];

/** A round lux meter, whose mark stands straight up. */
export class Gauge {
  readonly mesh: Mesh;
  private readonly canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
  private readonly texture = Object.assign(new CanvasTexture(this.canvas), { colorSpace: SRGBColorSpace });
  private shown = '';

  constructor(radiusMetres: number) {
    const material = new MeshBasicMaterial({ map: this.texture, color: new Color().setScalar(NITS) });
    this.mesh = new Mesh(new CircleGeometry(radiusMetres, 32), material);
  }

  show(lux: number, markLux: number, isGood: boolean, word: string): void {
    // Rounded down, so that it never shows the mark before the mark is reached.
    const whole = Math.floor(lux);
    if (`${whole}${word}` === this.shown) return;
    this.shown = `${whole}${word}`;
    const pen = this.canvas.getContext('2d') as CanvasRenderingContext2D;
    const ink = isGood ? '#8dffc0' : '#ff7a4a';
    const band = (from: number, to: number, strokeStyle: string, lineWidth: number): void => {
      Object.assign(pen, { strokeStyle, lineWidth }).beginPath();
      pen.arc(0, 0, 76, FIRST_RADIANS + from * SWEEP_RADIANS, FIRST_RADIANS + to * SWEEP_RADIANS);
      pen.stroke();
    };
    pen.setTransform(1, 0, 0, 1, PIXELS / 2, PIXELS / 2);
    pen.fillStyle = '#07110f';
    pen.fillRect(-PIXELS, -PIXELS, 2 * PIXELS, 2 * PIXELS);
    band(0, 1, '#27403c', 18);
    band(0, whole < markLux ? whole / markLux / 2 : 1 - markLux / whole / 2, ink, 18);
    band(0.49, 0.51, '#fff', 38);
    Object.assign(pen, { fillStyle: ink, textAlign: 'center', font: 'bold 72px Arial, sans-serif' });
    pen.fillText(String(whole), 0, 16, 104);
    pen.font = '20px Arial, sans-serif';
    pen.fillText('lux', 0, 38);
    pen.font = 'bold 27px Arial, sans-serif';
    pen.fillText(word, 0, 72, 96);
    this.texture.needsUpdate = true;
  }
}
