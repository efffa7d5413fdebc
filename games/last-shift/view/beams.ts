// A beam that a puzzle turns on is drawn all the way, as it is stopped and coloured.
import { Color, Vector3 } from 'three';
import type { Glows } from '../../shared/graphics/glows.js';
import type { Chamber } from '../rules/chamber.js';
import type { Lamp } from '../rules/lamp.js';
import type { Load } from '../rules/load.js';
import type { Sheet } from '../rules/parts.js';
import { Layer } from '../rules/physics.js';

const [RADIUS_METRES, MAX_METRES] = [0.26, 45];
/** Coloured light is drawn stronger than it is, or blue would hardly show. */
const PASSED: Readonly<Record<Exclude<Sheet, 'white'>, Color>> = {
  netting: new Color(0.6, 0.6, 0.6),
  red: new Color(2.4, 0.04, 0.02),
  green: new Color(0.04, 1.3, 0.08),
  blue: new Color(0.04, 0.3, 3.4),
};

/** It runs level from its lamp, however that dips. */
export function drawBeam({ light, glow, settings }: Lamp, { physics, loads }: Chamber, glows: Glows): void {
  const direction = light.getWorldDirection(new Vector3()).setY(0).normalize().negate();
  const [from, color] = [light.getWorldPosition(new Vector3()), light.color.clone()];
  let [left, crossed]: [number, Load | undefined] = [MAX_METRES, undefined];
  for (let stretch = 0; stretch <= loads.length; stretch++) {
    const hit = physics.raycast(from, direction, left, Layer.WALL | Layer.CRATE | Layer.SHEET, crossed?.body);
    crossed = loads.find(({ body }) => body.handle === hit?.collider.parent()?.handle);
    const metres = hit?.metres ?? left;
    const to = from.clone().addScaledVector(direction, metres);
    glows.line(from, to, RADIUS_METRES, color, glow * (settings.beamNits ?? 0));
    const sheet = crossed?.settings.sheet;
    if (!sheet || sheet === 'white') return;
    color.multiply(PASSED[sheet]);
    from.copy(to);
    left -= metres;
  }
}
