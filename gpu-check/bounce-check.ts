import { Bounce } from 'gloam';
import {
  BoxGeometry,
  HemisphereLight,
  Mesh,
  MeshPhysicalMaterial,
  type MeshPhysicalMaterialParameters,
  SpotLight,
  Vector3,
  type Vector3Tuple,
} from 'three';
import { floorPointAt } from './agreement.js';
import { FLOOR, FROM_ABOVE, floorOf } from './props.js';
import { type Check, PICTURE_PIXELS, type Rgb } from './studio.js';

const MAX_ERROR = 0.05;
/** An error is a share of the reading, or of this where that is more. */
const MIN_LUX = 0.2;
const UP = new Vector3(0, 1, 0);
/** Half the side of the sealed room, in the middle of the floor. */
const SEALED_METRES = 1.5;

function block(look: MeshPhysicalMaterialParameters, size: Vector3Tuple, place: Vector3Tuple): Mesh {
  // Of the floor's kind, so that one shader serves both.
  const material = new MeshPhysicalMaterial({ ...look, specularIntensity: 0 });
  const mesh = Object.assign(new Mesh(new BoxGeometry(...size), material), { castShadow: true });
  mesh.position.set(...place);
  return mesh;
}

function lampAt(x: number): SpotLight {
  const lamp = Object.assign(new SpotLight(0xffffff, 1500, 0, 0.5, 0.5), { castShadow: true });
  lamp.position.set(0.4 * x, 2, 0);
  lamp.target.position.set(x, 2, 0);
  return lamp;
}

/** A red wall and a blue one light the floor, on which there stands a sealed room. */
export const BOUNCE_CHECK: Check = {
  name: 'Bounced light',
  async run(studio) {
    const { meter, lighting } = studio;
    const bounce = new Bounce({ cellMetres: 1 });
    const side = 2 * SEALED_METRES;
    studio.arrange(
      floorOf(),
      block({ color: 0xff5030 }, [0.2, 4, 12], [-6.1, 2, 0]),
      block({ color: 0x3090ff }, [0.2, 4, 12], [6.1, 2, 0]),
      // It draws nothing, so that its floor shows from above.
      block({ colorWrite: false, depthWrite: false }, [side, 1.5, side], [0, 0.7, 0]),
      ...[-6, 6].map(lampAt),
      new HemisphereLight(0xffffff, 0x000000, 3),
      bounce,
    );
    bounce.settle();
    meter.update();
    lighting.quality = 'medium';
    const picture = await studio.photograph(FROM_ABOVE);
    const pointAt = (x: number, y: number): Vector3 => floorPointAt(FROM_ABOVE, PICTURE_PIXELS, x, y, FLOOR) as Vector3;
    let [worst, sealedLux] = [0, 0];
    for (let y = 0; y < PICTURE_PIXELS; y++)
      for (let x = 0; x < PICTURE_PIXELS; x++) {
        const point = pointAt(x, y);
        const [drawn, read] = [picture.lux(x, y), meter.lux(point, UP)];
        if (Math.max(Math.abs(point.x), Math.abs(point.z)) < SEALED_METRES) sealedLux = Math.max(sealedLux, drawn);
        worst = Math.max(worst, Math.abs(drawn - read) / Math.max(read, MIN_LUX));
      }
    const shown = (rgb: Rgb): Rgb => {
      const [r, g, b] = rgb.map((lux) => lux / (lux + 14));
      return [r, g, b];
    };
    return {
      passed: worst < MAX_ERROR && sealedLux === 0,
      finding: `Off by at most ${(100 * worst).toFixed(2)}%, with ${sealedLux.toFixed(3)} lx in the sealed room.`,
      views: {
        Drawn: (x, y) => shown(picture.rgb(x, y)),
        Measured: (x, y) => shown(meter.read(pointAt(x, y), UP).rgb),
      },
    };
  },
};
