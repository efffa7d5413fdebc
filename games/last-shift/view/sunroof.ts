// The launch hall's sun, or the pilot beams that show where it would fall.
import { Color, MathUtils, type Object3D, Vector3 } from 'three';
import type { Glows } from '../../shared/graphics/glows.js';
import { CORNERS } from '../../shared/graphics/quads.js';
import type { Chamber } from '../rules/chamber.js';

const [SUNLIGHT, PILOT_LIGHT] = [new Color(1, 0.75, 0.42), new Color(1, 0.06, 0.03)];
/** Of the chamber's own, with the whole roof open. */
const DAYLIGHT_EXPOSURE_SCALE = 0.42;

export class Sunroof {
  /** @param sunlit On the floor in the middle of the strip of sun, and scaled to the half sizes of its pilot frame. Its parent is the gap. */
  constructor(private readonly sunlit: Object3D) {}

  /** The eye adapts as the roof opens. */
  exposureScale(chamber: Chamber): number {
    return MathUtils.lerp(1, DAYLIGHT_EXPOSURE_SCALE, this.partedShare(chamber));
  }

  draw(chamber: Chamber, glows: Glows): void {
    const { sunlit } = this;
    const openness = chamber.doors.find(({ node }) => node.name === 'Lid')?.openness ?? 0;
    const [gap, floor] = [sunlit.parent ?? sunlit, sunlit].map((node) => node.getWorldPosition(new Vector3()));
    const whole = 1 - this.partedShare(chamber);
    for (let x = -4.5; x < 5; x += 1.5) {
      const from = gap.clone().setX(x);
      glows.shaft(from, floor.clone().setX(x).lerp(from, -0.4), 2.2, 2.4, SUNLIGHT, 1.4 * openness * whole);
    }
    if (openness === 1 || whole < 1) return;
    const corners = CORNERS.map(([x, z]) => sunlit.localToWorld(new Vector3(x, 0.06, z)));
    for (const [i, corner] of corners.entries()) {
      glows.line(corner, corners[(i + 1) % corners.length], 0.09, PILOT_LIGHT, 40 * (1 - openness));
      glows.line(gap, corner, 0.045, PILOT_LIGHT, 12 * (1 - openness));
      glows.dot(corner, 0.25, PILOT_LIGHT, 60 * (1 - openness));
    }
  }

  private partedShare({ movers }: Chamber): number {
    const leaf = movers.find(({ node }) => node.name === 'West leaf');
    return leaf ? leaf.metres / Math.hypot(...leaf.settings.path[0]) : 0;
  }
}
