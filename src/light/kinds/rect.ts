import { RectAreaLight } from 'three';
import { WORLD_LIMIT_METRES } from '../../options/checks.js';
import { tagsOf } from '../../scene/tags.js';
import { describeDoors, doorOutline, doorSpread, isBesideDoors } from '../barn-doors.js';
import type { AreaKind } from '../light-kind.js';
import { OutlinePen } from '../outline-pen.js';

export const rect: AreaKind = {
  name: 'rect',
  label: 'rect',
  flags: ['isRectAreaLight'],
  source: 'area',
  unit: 'nits',
  shadowLayout: 'panel',
  isAimed: true,
  create: () => new RectAreaLight(),

  describe(light: RectAreaLight, out) {
    const { forward, right, up } = out;
    forward.setFromMatrixColumn(light.matrixWorld, 2).negate().normalize();
    right.setFromMatrixColumn(light.matrixWorld, 0);
    up.crossVectors(right, forward).normalize();
    right.crossVectors(forward, up);
    if (!(right.lengthSq() > 0.5)) return 'it has no direction: its scale is zero or its rotation is not a number';
    // It lights a half space, which is a cone of 90 degrees.
    out.cosOuter = 0;
    out.halfWidthMetres = light.width / 2;
    out.halfHeightMetres = light.height / 2;
    if (!(light.width >= 0 && light.height >= 0 && light.width + light.height <= WORLD_LIMIT_METRES))
      return 'its width or height is negative, huge or not a number';
    const settings = tagsOf(light).rectLight;
    const range = settings?.range ?? 0;
    if (!(range >= 0)) return 'its range is negative or not a number';
    if (range > 0) out.rangeMetres = range;
    return settings?.barnDoors ? describeDoors(settings.barnDoors, out) : undefined;
  },

  evaluate(sensor, emitter) {
    sensor.panel.face(emitter);
    return emitter.color;
  },

  excludes: isBesideDoors,
  spread: doorSpread,
  pack: (emitter) => [
    emitter.halfWidthMetres,
    emitter.halfHeightMetres,
    emitter.doorDepthMetres,
    emitter.doorFlareMetres,
  ],
  lumensPerBrightness: ({ width, height }: RectAreaLight) => Math.PI * width * height,

  outline(emitter, radiusMetres) {
    const pen = new OutlinePen(emitter, radiusMetres);
    const panel = pen.frame(emitter.halfWidthMetres, emitter.halfHeightMetres, 0);
    if (emitter.doorDepthMetres > 0) return [panel, ...doorOutline(emitter, pen, panel)];
    return [
      panel,
      [emitter.position, pen.place(0, 0, Math.min(1, radiusMetres))],
      pen.ring(0),
      ...pen.cap(Math.PI / 2),
    ];
  },
};
