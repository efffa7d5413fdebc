import { Box3 } from 'three';
import { LightPanel } from '../../../src/editor/index.ts';
import { LightMeter, Toxin } from '../../../src/index.ts';
import { at, lamp, ORIGIN, panel, sceneOf, sheet, spot } from '../../support/scenes.js';

/** A running game with no picture: `read` gives what its meter and toxin say at the origin. */
export function start() {
  // The last has numbers that no slider can show.
  const odd = spot(at(40, 3.00712, 0), { name: 'Odd', angle: 0.001, decay: 7, distance: 1 });
  const scene = sceneOf(
    sheet(ORIGIN, 8),
    lamp(at(0, 2.25, 0), { name: '<i>Bulb</i>' }),
    panel(at(50, 2, 0), { range: 5 }),
    odd,
  );
  const meter = new LightMeter(scene);
  const toxin = new Toxin(meter, { bounds: new Box3(at(-2, -1, -2), at(2, 3, 2)) });
  const keys = [];
  addEventListener('keydown', ({ key }) => keys.push(key));
  const lightPanel = new LightPanel(scene, { toneMappingExposure: 1 });
  const read = () => {
    meter.update();
    toxin.settle();
    return { lux: meter.safetyLux(ORIGIN), density: toxin.densityAt(at(0, 0.1, 0)), keys };
  };
  window.game = { scene, lightPanel, odd, read };
}
