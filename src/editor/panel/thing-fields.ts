// Every property of one light or toxin volume.

import { Color, Euler, type Light, MathUtils, type Object3D, Quaternion, type SpotLight, Vector3 } from 'three';
import { USUAL_VOLUME_SIZE } from '../../level/level.js';
import { kindOfThing, setState, stateOf, type ThingKind, type ThingState } from '../../level/things.js';
import { aimLight, bearingOf, directionFrom, directionOf, moveInWorld, turnInWorld } from '../../light/aim.js';
import { MOST_SHADOW_SOFTNESS_DEGREES } from '../../light/describe.js';
import { isLampKind } from '../../light/emitter.js';
import { brightnessOf, lumensPerBrightness, setBrightness } from '../../light/tuning.js';
import { DEFAULT_FOG_COLOR } from '../../render/fog/fog.js';
import type { Access, Fields } from './fields.js';

export const KIND_WORDS: Readonly<Record<ThingKind, string>> = {
  point: 'point',
  spot: 'spot',
  rect: 'rect',
  directional: 'sun',
  ambient: 'ambient',
  hemisphere: 'sky',
  toxin: 'toxin',
};

const LEAST_SIZE_METRES = 0.01;

function state<Key extends keyof ThingState>(thing: Object3D, key: Key): Access<NonNullable<ThingState[Key]>> {
  return [() => stateOf(thing)[key] as never, (value) => setState(thing, { [key]: value })];
}

export function addThingFields(fields: Fields, thing: Object3D): void {
  const kind = kindOfThing(thing);
  if (kind !== 'toxin') addOutput(fields, thing as Light);
  if (kind === 'ambient' || kind === 'hemisphere') return;
  fields.gap();
  fields.point('x, y, z m', [
    () => thing.getWorldPosition(new Vector3()),
    (place) => moveInWorld(thing, new Vector3().copy(place)),
  ]);
  if (kind === 'directional' || kind === 'spot') addAim(fields, thing as Light);
  if (kind === 'rect') addPanel(fields, thing);
  if (kind === 'spot') addCone(fields, thing as SpotLight);
  if (isLampKind(kind)) fields.number('range m', state(thing, 'distance'), { min: 0 }).title = '0 is no limit';
  if (kind === 'point' || kind === 'spot')
    fields.number('decay', state(thing, 'decay'), { min: 0, max: 4 }).title = '2 is as real light falls off';
  if (kind !== 'toxin') fields.row('shadow', state(thing, 'castShadow'));
  if (kind === 'directional')
    fields.number('softness °', state(thing, 'shadowSoftness'), { min: 0, max: MOST_SHADOW_SOFTNESS_DEGREES });
  if (thing.userData.gloam?.toxin) addToxin(fields, thing);
}

function addOutput(fields: Fields, light: Light): void {
  const kind = kindOfThing(light);
  // A new colour is as bright on the meter as the old.
  let brightness = 0;
  const tint = (color: readonly number[]): void => {
    // Black has no brightness, and the one before it stands.
    if (Math.max(...light.color) > 0) brightness = brightnessOf(light);
    light.color.fromArray(color);
    if (Math.max(...color) > 0 && brightness > 0) setBrightness(light, brightness);
  };
  fields.row('on', state(light, 'visible'));
  const unit = kind === 'rect' ? 'nits' : kind === 'point' || kind === 'spot' ? 'candela' : 'lux';
  fields.amount(
    unit,
    [() => brightnessOf(light), (value) => setBrightness(light, value)],
    0.1,
    unit === 'lux' ? 120_000 : 1e6,
  ).title = "As the meter reads it: three's intensity times the colour's luminance";
  if (unit !== 'lux') {
    const setLumens = (lumens: number): void => setBrightness(light, lumens / (lumensPerBrightness(light) || 1));
    fields.number('lumens', [() => brightnessOf(light) * lumensPerBrightness(light), setLumens], { min: 0 });
  }
  fields.color('colour', [() => light.color.toArray(), tint]);
  fields.kelvin('kelvin', [() => light.color.toArray(), tint]);
  if (kind === 'hemisphere') fields.color('ground', state(light, 'groundColor'));
}

/** A sun is told by where it stands in the sky, and a spot by where it points. */
function addAim(fields: Fields, light: Light): void {
  const isSun = kindOfThing(light) === 'directional';
  const flip = isSun ? 1 : -1;
  let overheadDegrees = 0;
  const bearing = () => bearingOf(directionOf(light).multiplyScalar(flip), overheadDegrees);
  const angle = (key: 'headingDegrees' | 'elevationDegrees'): Access<number> => [
    () => bearing()[key],
    (degrees) => {
      const turned = { ...bearing(), [key]: degrees };
      overheadDegrees = turned.headingDegrees;
      aimLight(light, directionFrom(turned).multiplyScalar(flip));
    },
  ];
  fields.number(isSun ? 'heading °' : 'pan °', angle('headingDegrees'), { min: 0, max: 360 });
  fields.number(isSun ? 'elevation °' : 'tilt °', angle('elevationDegrees'), { min: -90, max: 90 });
}

function addCone(fields: Fields, spot: SpotLight): void {
  const setCone = (degrees: number): void => setState(spot, { angle: MathUtils.degToRad(degrees / 2) });
  fields.number('cone °', [() => 2 * MathUtils.radToDeg(spot.angle), setCone], { min: 1, max: 180 }).title =
    'From edge to edge';
  fields.number('penumbra', state(spot, 'penumbra'), { min: 0, max: 1 });
}

function addPanel(fields: Fields, panel: Object3D): void {
  // Straight down, pan and roll are one turn, so the angles that were set are kept while they hold.
  const angles = new Euler(0, 0, 0, 'YXZ');
  const current = (): Euler => {
    const turn = panel.getWorldQuaternion(new Quaternion());
    return turn.angleTo(new Quaternion().setFromEuler(angles)) < 1e-6 ? angles : angles.setFromQuaternion(turn);
  };
  const angle = (axis: 'x' | 'y' | 'z', sign: number): Access<number> => [
    () =>
      axis === 'y'
        ? MathUtils.euclideanModulo(MathUtils.radToDeg(-current().y), 360)
        : MathUtils.radToDeg(current()[axis]),
    (degrees) => {
      current()[axis] = sign * MathUtils.degToRad(degrees);
      turnInWorld(panel, new Quaternion().setFromEuler(angles));
    },
  ];
  fields.number('pan °', angle('y', -1), { min: 0, max: 360 });
  fields.number('tilt °', angle('x', 1), { min: -90, max: 90 });
  fields.number('roll °', angle('z', 1), { min: -180, max: 180 });
  for (const side of ['width', 'height'] as const)
    fields.number(`${side} m`, state(panel, side), { min: LEAST_SIZE_METRES });
  const doors = () => stateOf(panel).barnDoors ?? { angle: 30, length: 0 };
  const door = (key: 'angle' | 'length'): Access<number> => [
    () => doors()[key],
    (value) => {
      const barnDoors = { ...doors(), length: doors().length || 0.3, [key]: value };
      setState(panel, { barnDoors: barnDoors.length > 0 ? barnDoors : null });
    },
  ];
  fields.number('doors m', door('length'), { min: 0 }).title = 'The length of the barn doors. 0 is none';
  fields.number('doors °', door('angle'), { min: 0, max: 90 });
}

function addToxin(fields: Fields, volume: Object3D): void {
  const settings = () => stateOf(volume).toxin ?? {};
  const change = (changes: object): void =>
    setState(volume, { toxin: JSON.parse(JSON.stringify({ ...settings(), ...changes })) });
  const scale = (): Vector3 => new Vector3().setFromMatrixScale(volume.matrixWorld);
  fields.point(
    'size m',
    [
      () => new Vector3().fromArray(settings().size ?? USUAL_VOLUME_SIZE).multiply(scale()),
      (size) => change({ size: new Vector3().copy(size).divide(scale()).toArray() }),
    ],
    { min: 0.25 },
  );
  const optional = (key: 'safeLux' | 'height' | 'cell', usual: number): Access<number> => [
    () => settings()[key] ?? usual,
    (value) => change({ [key]: value || undefined }),
  ];
  fields.number('own safe lux', optional('safeLux', 0), { min: 0 }).title = "0 is the level's own";
  fields.number('depth m', optional('height', 2), { min: 0.5, max: 10 }).title =
    'How high above the floor the fog lies';
  fields.number('cell m', optional('cell', 0.25), { min: 0.1, max: 2 });
  fields.color('fog colour', [
    () => settings().color ?? new Color(DEFAULT_FOG_COLOR).toArray(),
    (color) => change({ color }),
  ]);
}
