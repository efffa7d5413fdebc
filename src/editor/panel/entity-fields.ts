// Every property of one light or toxin volume.

import { Color, Euler, type Light, MathUtils, type Object3D, Quaternion, type SpotLight, Vector3 } from 'three';
import { kindOfEntity, setState, stateOf } from '../../level/entities.js';
import { aimLight, bearingOf, directionFrom, directionOf, moveInWorld, turnInWorld } from '../../light/aim.js';
import { kindOf } from '../../light/describe.js';
import type { LightKind } from '../../light/light-kind.js';
import { hasProfile } from '../../light/light-profile.js';
import { NodeSpotLight } from '../../light/node-lights.js';
import { type LightProperty, propertiesOf } from '../../light/properties.js';
import { brightnessOf, lumensPerBrightness, setBrightness } from '../../light/tuning.js';
import { DEFAULT_FOG_COLOR } from '../../picture/fog/fog.js';
import { tagsOf } from '../../scene/tags.js';
import { USUAL_VOLUME_SIZE } from '../../toxin/volume.js';
import { type Access, type Fields, property } from './fields.js';
import { addPatternFields } from './pattern-fields.js';

export function labelOf(entity: Object3D): string {
  return kindOf(entity)?.label ?? kindOfEntity(entity);
}

/** When this changes, the entity needs other rows. */
export function layoutKeyOf(entity: Object3D | undefined): string {
  return entity
    ? [
        entity.id,
        hasProfile(entity as Light),
        Boolean((entity as SpotLight).map),
        'bounds' in entity && !entity.bounds,
      ].join()
    : '';
}

export function addEntityFields(fields: Fields, entity: Object3D): void {
  const kind = kindOf(entity);
  const [isProfiled, hasCookie] = [hasProfile(entity as Light), Boolean((entity as SpotLight).map)];
  const rolls = (isProfiled || hasCookie) && (kind?.name === 'point' || entity instanceof NodeSpotLight);
  if (kind) addOutput(fields, entity as Light, kind);
  if (kind?.source !== 'fill') {
    fields.gap();
    fields.point('x, y, z m', [
      () => entity.getWorldPosition(new Vector3()),
      (place) => moveInWorld(entity, new Vector3().copy(place)),
    ]);
    if (kind?.source === 'area' || rolls) addTurn(fields, entity);
    else if (kind?.isAimed) addAim(fields, entity as Light, kind.source === 'distant');
  }
  // A profile takes the place of the cone, which then only frames a cookie.
  const idleKeys = isProfiled ? ['penumbra', ...(hasCookie ? [] : ['angle'])] : [];
  for (const [key, property] of propertiesOf(entity as Light))
    if (!idleKeys.includes(key)) addProperty(fields, entity as Light, property);
  if (kind?.source === 'punctual') addPatternFields(fields, entity as SpotLight);
  if (tagsOf(entity).toxin) addToxin(fields, entity);
}

function addProperty(fields: Fields, light: Light, { type, panel = [], read, write }: LightProperty): void {
  for (const { label, hint, isInverted, min, max, show = (value: unknown) => value, take } of panel) {
    const access = <Value>(): Access<Value> => [
      () => show(read(light)) as Value,
      (shown) => write(light, take ? take(shown as number, read(light)) : shown),
    ];
    const range = { ...(min !== undefined && { min }), ...(max !== undefined && { max }) };
    const inverse: Access<boolean> = [() => !read(light), (isTicked) => write(light, !isTicked)];
    if (type === 'flag') fields.row(label, isInverted ? inverse : access<boolean>()).title = hint ?? '';
    else if (type === 'color') fields.color(label, access());
    else fields.number(label, access(), range).title = hint ?? '';
  }
}

function addOutput(fields: Fields, light: Light, { unit }: LightKind): void {
  // A new colour is as bright on the meter as the old.
  let brightness = 0;
  const tint = (color: readonly number[]): void => {
    // Black has no brightness, and the one before it stands.
    if (Math.max(...light.color) > 0) brightness = brightnessOf(light);
    light.color.fromArray(color);
    if (Math.max(...color) > 0 && brightness > 0) setBrightness(light, brightness);
  };
  fields.row('on', property(light, 'visible'));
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
}

/** A sun is told by where it stands in the sky, and a spot by where it points. */
function addAim(fields: Fields, light: Light, isSun: boolean): void {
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

function addTurn(fields: Fields, panel: Object3D): void {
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
