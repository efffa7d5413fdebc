// The works from outside. The launch hall's roof hatch is over the origin.
import { BoxGeometry, type BufferGeometry, MathUtils, PlaneGeometry } from 'three';
import { Model } from '../../../shared/art/model.js';
import { bar, block, lathe, plate, stripes } from '../../../shared/art/shapes.js';
import { stencil } from '../../../shared/art/stencil.js';
import { F } from '../../art/finishes.js';
import { BEACON, girder, SHEETING, STEELWORK } from '../planet/landmarks.js';

export const ROOF_METRES = 14;
export const HATCH_HALF_METRES = 5.5;
const FOOTING_METRES = -70;
const RUSTED = { color: 0x7a4630, roughness: 0.9 };
const MIRROR = { color: 0xffb870, nits: 7 };
/** They look north, and 26° down. */
const MIRROR_TILT_RADIANS = MathUtils.degToRad(180 - 26);

/** With a sawtooth roof. */
function shed(model: Model, x: number, z: number, width: number, bays: number, top: number): void {
  const teeth = Array.from({ length: bays }, (_, i) => [8 * i, top, 8 * i + 1, top + 3.5]).flat();
  const outline = [0, FOOTING_METRES, ...teeth, 8 * bays, top, 8 * bays, FOOTING_METRES];
  model.add(
    bays % 2 ? RUSTED : SHEETING,
    plate(outline, width)
      .rotateY(Math.PI / 2)
      .translate(x, 0, z),
  );
}

function launchHall(model: Model): void {
  const half = HATCH_HALF_METRES;
  const wall = (x0: number, x1: number, z0: number, z1: number): void => {
    const size = [x1 - x0, ROOF_METRES - FOOTING_METRES, z1 - z0];
    model.add(
      SHEETING,
      new BoxGeometry(...size).translate((x0 + x1) / 2, (ROOF_METRES + FOOTING_METRES) / 2, (z0 + z1) / 2),
    );
    for (let x = x0 + 0.5; x < x1; x += 1)
      model.add(SHEETING, block([x, ROOF_METRES, (z0 + z1) / 2], [0.14, 0.16, z1 - z0], 0.04));
  };
  wall(-16, -half, -9, 52);
  wall(half, 16, -9, 52);
  wall(-half, half, -9, -half);
  wall(-half, half, half, 52);
  for (const way of [-1, 1]) {
    model
      .add(F.iron, block([0, ROOF_METRES + 0.2, (half + 0.3) * way], [24, 0.6, 0.6], 0.08))
      .add(F.yellow, stripes(24, 0.4, 24).translate(0, ROOF_METRES + 0.22, (half + 0.3) * way + 0.31))
      .add(STEELWORK, girder([13 * way, ROOF_METRES, -7], [13 * way, ROOF_METRES + 7, -7], 0.2))
      .add(BEACON, block([13 * way, ROOF_METRES + 7, -7], [0.3, 0.4, 0.3], 0.08));
    for (let z = -9; z < 52; z += 2)
      model.add(F.yellow, bar([15.8 * way, ROOF_METRES, z], [15.8 * way, ROOF_METRES + 1.1, z], 0.04, 4));
    for (const y of [0.6, 1.1])
      model.add(F.yellow, bar([15.8 * way, ROOF_METRES + y, -9], [15.8 * way, ROOF_METRES + y, 52], 0.04, 4));
    for (const z of [11.6, 22, 32.4])
      model.add(
        RUSTED,
        lathe([0.7, 0, 0.7, 1.5, 1.2, 1.5, 1.2, 1.65, 0, 2.2], 12).translate(12.5 * way, ROOF_METRES, z),
      );
  }
  model.add(
    F.white,
    stencil('4', 13)
      .rotateX(-Math.PI / 2)
      .translate(0, ROOF_METRES + 0.1, 34),
  );
}

/** The mirrors that turn the low sun down through the roof. Each rank stands out of the shade of the one north of it. */
function heliostats(model: Model): void {
  for (let rank = 0; rank < 8; rank++) {
    const [y, z] = [ROOF_METRES + 2 + 0.6 * rank, 9 + 5.2 * rank];
    const aimed = (shape: BufferGeometry, x: number): BufferGeometry =>
      shape.rotateX(MIRROR_TILT_RADIANS).translate(x, y, z);
    for (let x = -10; x <= 10; x += 4)
      model
        .add(MIRROR, aimed(new PlaneGeometry(3.4, 2).translate(0, 0, 0.08), x))
        .add(F.iron, aimed(new BoxGeometry(3.6, 2.2, 0.1), x));
    model.add(STEELWORK, bar([-13.2, y, z + 0.2], [13.2, y, z + 0.2], 0.14, 6));
    for (const x of [-13.2, 13.2]) model.add(STEELWORK, bar([x, ROOF_METRES, z + 0.2], [x, y, z + 0.2], 0.18, 4));
  }
}

export function worksModel(): Model {
  const model = new Model();
  launchHall(model);
  heliostats(model);
  shed(model, -34, 60, 30, 7, 2);
  shed(model, 36, 70, 34, 6, -3);
  shed(model, -4, 104, 40, 5, -8);
  shed(model, 50, 8, 24, 4, -12);
  for (const [x, z] of [
    [-62, 4],
    [-64, 26],
    [-44, -16],
  ])
    model
      .add(F.white, lathe([9, FOOTING_METRES, 9, -4, 7, -1.5, 0, 0], 18).translate(x, 0, z))
      .add(RUSTED, girder([x, 0, z], [-16, 8, z + 12], 1.2));
  for (const [x, z, top] of [
    [38, -42, 44],
    [48, -36, 36],
  ])
    model
      .add(RUSTED, lathe([3, FOOTING_METRES, 1.5, top], 12).translate(x, 0, z))
      .add(BEACON, block([x, top, z], [0.8, 0.8, 0.8], 0.2));
  return model;
}

/** One of the hatch's two leaves, from x = 0 outward. */
export function roofLeafModel(): Model {
  const half = HATCH_HALF_METRES;
  const model = new Model().add(F.iron, block([half / 2, 0.4, 0], [half, 0.5, 2 * half], 0.1)).add(
    F.yellow,
    stripes(2 * half - 0.4, 0.8, 10)
      .rotateX(-Math.PI / 2)
      .rotateY(Math.PI / 2)
      .translate(0.55, 0.66, 0),
  );
  for (let z = 0.5 - half; z < half; z += 2)
    model.add(RUSTED, block([half / 2 + 0.5, 0.75, z], [half - 1.3, 0.3, 0.25], 0.05));
  return model;
}
