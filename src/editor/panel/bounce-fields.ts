import { type Object3D, Vector3 } from 'three';
import type { Bounce } from '../../bounce/bounce.js';
import { CELL_METRES } from '../../bounce/bounce-options.js';
import { BOUNCE_NAME, bounceSettingsOf, boundsOfBounce, setBounceSettings } from '../../level/bounce.js';
import { moveInWorld } from '../../light/aim.js';
import { type Fields, property } from './fields.js';

const MIN_SIDE_METRES = 0.25;

export function addBounceFields(fields: Fields, bounce: Bounce, scene: Object3D): void {
  const change = (changes: object): void => setBounceSettings(bounce, { ...bounceSettingsOf(bounce), ...changes });
  fields.row('on', property(bounce, 'visible'));
  fields.row('whole level', [() => !bounce.bounds, (isWhole) => coverWhole(bounce, scene, isWhole)]).title =
    'Untick it for a box that you can move and size';
  if (bounce.bounds) {
    const scale = (): Vector3 => bounce.getWorldScale(new Vector3());
    fields.point('x, y, z m', [
      () => bounce.getWorldPosition(new Vector3()),
      (place) => moveInWorld(bounce, new Vector3().copy(place)),
    ]);
    fields.point(
      'size m',
      [
        () => new Vector3().fromArray(bounceSettingsOf(bounce).size ?? [1, 1, 1]).multiply(scale()),
        (size) => change({ size: new Vector3().copy(size).divide(scale()).toArray().map(Math.abs) }),
      ],
      { min: MIN_SIDE_METRES },
    );
  }
  const setCell = (metres: number): void =>
    change({ cell: metres > 0 ? Math.min(Math.max(metres, CELL_METRES.min), CELL_METRES.max) : undefined });
  fields.number('cell m', [() => bounce.cellMetres ?? 0, setCell], { min: 0 }).title =
    'Between probes. 0 chooses one that suits the size. Half the cell takes about four times as long to solve';
}

/** A new box starts around the whole level. Without one it has no name or place, as a level stores neither. */
export function coverWhole(bounce: Bounce, scene: Object3D, isWhole: boolean): void {
  if (isWhole === !bounce.bounds) return;
  const around = boundsOfBounce(bounce, scene);
  bounce.position.set(0, 0, 0);
  bounce.quaternion.identity();
  bounce.scale.set(1, 1, 1);
  const size = around.getSize(new Vector3()).addScalar(MIN_SIDE_METRES).ceil().toArray();
  setBounceSettings(bounce, { ...bounceSettingsOf(bounce), center: undefined, size: isWhole ? undefined : size });
  if (bounce.parent !== scene) scene.add(bounce);
  if (isWhole) bounce.name = BOUNCE_NAME;
  else moveInWorld(bounce, around.getCenter(new Vector3()));
}
