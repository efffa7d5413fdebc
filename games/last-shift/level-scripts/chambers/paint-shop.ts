// Bounce. One fierce beam runs the length of the hall, over the floor, to a sun that the crew painted on the loading door.
// First, a white panel in the beam throws light sideways, down the booth to the charge. But the charge raises the door, and the
// painted sun was all that lit the way there. A panel at the near end only throws light back toward the lamp: it must be carried
// across while the sun still shines, and stood in its place.
import { placed, shadowless } from '../../../../scripts/authoring/nodes.js';
import { spotAt } from '../../../../scripts/authoring/spot-light.js';
import { Kit } from '../../../shared/art/kit.js';
import { entrance, exit } from '../airlock.js';
import { addWire, layWire, log, sheet, socket } from '../devices.js';
import { pool } from '../lamps.js';
import { M } from '../materials.js';
import { addModel } from '../painted.js';
import { asPart, Works } from '../works.js';
import { mural } from './paint-shop-mural.js';
import { BAY_Z, BEAM, DOOR, EXIT_X, FLOOR_Y, HALL_METRES, MURAL_Z, sprayHall } from './paint-shop-scenery.js';

/** A white panel makes about 12 m of floor safe with this, straight ahead of it. */
const BEAM_LUMENS = 20_000;
const BEAM_RADIANS = 0.034;

export function build(): Works {
  const w = new Works('Paint Shop', 22, 32, HALL_METRES + FLOOR_Y);
  w.bounce = { cell: 2.5, rayBudget: 1000 };
  w.fillColor = 0xd8d0ff;
  entrance(w);
  pool(w, 'Landing lamp', [0, -2], 2.5, { height: 4.6 });
  w.toxin([-4.25, FLOOR_Y, 0.25], [17.75, 4, BAY_Z - 0.25]);

  w.within({ at: [0, FLOOR_Y, 0] }, () => {
    sprayHall(w);
    const candela = BEAM_LUMENS / (0.86 * Math.PI * BEAM_RADIANS ** 2);
    const beam = spotAt(
      'Curing lamp',
      [BEAM.x, BEAM.y, -2],
      [BEAM.x, BEAM.y, -9],
      0xfff0d8,
      candela,
      BEAM_RADIANS,
      0.15,
      52,
    );
    w.add(asPart(beam, 'lamp', { beamNits: 9 }));

    pool(w, 'Floor lamp', [-1.6, -6.9], 3.6, { lux: 60, height: 7 });
    pool(w, 'Turning lamp', [BEAM.x - 0.2, -7.8], 2.6, { lux: 60, height: 7 });
    pool(w, 'Tank lamp', [0.2, -11.5], 2.2, { lux: 60, height: 7 });
    sheet(w, 'Panel', 'white', [-1.9, -10], [-3.3, -8.4], 25, [0.9, 1.05]);
    w.prompt('panel', [-0.5, -7.5], 3);

    w.within({ ceilingMetres: 3.8 }, () =>
      pool(w, 'Store lamp', [15.2, -8], 2.3, { isWarm: true, height: 3.4, lux: 28 }),
    );
    w.within({ at: [16.4, 0, -8], turnDegrees: -90 }, () => socket(w, 'Store socket', [0, 0], 'Store', [], true));
    log(w, 'mural', [15.5, -9.3]);

    w.within({ at: [-3.3, 0, 0], turnDegrees: 90 }, () => {
      socket(w, 'Door socket', [5.3, 0], 'Raise door', []);
      socket(w, 'Spare socket', [6.7, 0], 'Spare', []);
    });
    doorWire(w);
    w.checkpoint([0.4, -7.2], 3.6, 0, { unless: ['Store socket'] });

    pool(w, 'Apron lamp', [BEAM.x, -23.7], 2.7, { lux: 50, height: 9.3, isWarm: true });
    sunDoor(w);
    pool(w, 'Bay lamp', [1.6, -28.6], 3.4, { lux: 50 });
    exit(w, 'paint-shop', { at: [EXIT_X, 0, BAY_Z] });
  });
  return w;
}

function doorWire(w: Works): void {
  const corners = [
    [-3.3, 0.03, -5.3],
    [-2.4, 0.03, -5.3],
    [-2.4, 0.03, -6.2],
    [1.6, 0.03, -6.2],
    [1.6, 0.03, MURAL_Z + 0.1],
    [BEAM.x - DOOR.width / 2 - 0.25, 0.03, MURAL_Z + 0.1],
    [BEAM.x - DOOR.width / 2 - 0.25, DOOR.height, MURAL_Z + 0.1],
  ] as const;
  addWire(w, 'Door socket', layWire(new Kit(), corners));
}

/** The sun is the door's own white, where the mural leaves it bare. */
function sunDoor(w: Works): void {
  const [x, y] = [DOOR.width / 2, DOOR.height / 2];
  const leaf = new Kit().box(M.reflector, [0, 0, 0], [DOOR.width + 0.1, DOOR.height + 0.1, 0.1]).build('Sun door');
  const paint = addModel(new Kit(), mural([-x, -BEAM.y], [x, DOOR.height - BEAM.y]), [0, BEAM.y - y, 0.055]);
  leaf.add(shadowless(paint.build('Trim')));
  w.add(
    asPart(placed(leaf, 'Sun door', [BEAM.x, y + DOOR.height, MURAL_Z - 0.2]), 'door', {
      needs: ['Door socket'],
      shut: [0, -DOOR.height, 0],
      half: [x, y, 0.1],
      seconds: 1.1,
    }),
  );
}
