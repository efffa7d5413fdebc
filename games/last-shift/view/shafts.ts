// Dust in the air, by which a light's place and reach can be told from across a hall.
import { type SpotLight, Vector3 } from 'three';
import type { Glows } from '../../shared/graphics/glows.js';
import type { Chamber } from '../rules/chamber.js';
import { Layer } from '../rules/physics.js';
import { drawBeam } from './beams.js';

const MAX_SHAFT_METRES = 11;

export function drawShafts(chamber: Chamber, glows: Glows): void {
  const { lamps, physics } = chamber;
  for (const lamp of lamps) {
    const { light, glow, settings } = lamp;
    if (settings.beamNits) drawBeam(lamp, chamber, glows);
    const { isSpotLight, angle, distance, color } = light as SpotLight;
    if (!isSpotLight || glow === 0 || settings.beamNits) continue;
    const [from, direction] = [light.getWorldPosition(new Vector3()), light.getWorldDirection(new Vector3())];
    const reach = Math.min(MAX_SHAFT_METRES, distance / 2);
    const metres = physics.raycast(from, direction.clone().negate(), reach, Layer.WALL)?.metres ?? reach;
    glows.shaft(
      from,
      from.clone().addScaledVector(direction, -metres),
      0.5,
      1.5 * metres * Math.tan(angle),
      color,
      1.5 * glow,
    );
  }
}
