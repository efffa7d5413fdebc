import { Group } from 'three';
import { placed, shadowless } from '../../../scripts/authoring/nodes.js';
import { Kit } from '../../shared/art/kit.js';
import { NOZZLE, skylarkGlass, skylarkHull } from '../art/skylark-model.js';
import { M } from './materials.js';
import { addModel, addShapes } from './painted.js';

/** The shuttle, standing on the origin with its hatch toward +Z. It is 11.4 m high, and its feet reach 4.3 m out. */
export function skylark(): Group {
  const ship = addShapes(addModel(new Kit(), skylarkHull()), M.warmGlow, ...skylarkGlass());
  return shadowless(ship.build('Skylark')).add(placed(new Group(), 'Nozzle', NOZZLE));
}
