// The figures are Cycles' own, with 32 bounces. `npm run check-blender -- --store-cycles` makes them again.
import { Box3, Color, DoubleSide, FrontSide, HemisphereLight } from 'three';
import { expect, test } from 'vitest';
import { errorsAgainst, MAX_ERRORS, ROOM } from '../../scripts/cycles-room.ts';
import { Bounce } from '../../src/index.ts';
import { at, box, lamp, sceneOf } from '../support/scenes.js';

// Blender's materials are two-sided unless told otherwise.
test.each([FrontSide, DoubleSide])(
  'coloured walls, a lamp, a window and a glowing strip read as in Cycles (side %i)',
  (side) => {
    const boxes = ROOM.boxes.map(({ from, to, color, nits = [0, 0, 0] }) => {
      const bounds = new Box3(at(...from), at(...to));
      const mesh = box(bounds.getCenter(at(0, 0, 0)), bounds.getSize(at(0, 0, 0)).toArray());
      mesh.material.color.fromArray(color);
      mesh.material.emissive.fromArray(nits);
      mesh.material.side = side;
      return mesh;
    });
    const [skyColor, bounce] = [new Color(...ROOM.sky.color), new Bounce()];
    const lights = [
      lamp(at(...ROOM.lamp.at), { intensity: ROOM.lamp.candela }),
      new HemisphereLight(skyColor, skyColor, ROOM.sky.lux),
    ];
    const scene = sceneOf(...boxes, ...lights, bounce);
    bounce.settle();
    for (const [name, error] of Object.entries(errorsAgainst(scene, ROOM.cyclesLux)))
      expect(error, name).toBeLessThan(MAX_ERRORS[name]);
  },
);
