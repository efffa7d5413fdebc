import { hall } from '../hall.js';
import { pool } from '../lamps.js';
import { Works } from '../works.js';

export function build(): Works {
  const w = new Works('Paint Shop', 8, 6, 6);
  hall(w, { exit: {} });
  pool(w, 'Entry lamp', [0, -2.5], 3.2);
  return w;
}
