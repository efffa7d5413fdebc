// What can be tuned in a scene, its lights and toxin volumes, as plain data.
import { AmbientLight, HemisphereLight, type Light, Object3D, PointLight, RectAreaLight, type SpotLight } from 'three';
import * as v from 'valibot';
import { kindOf, shadowSoftnessDegreesOf } from '../light/describe.js';
import { NodeDirectionalLight, NodeSpotLight } from '../light/node-lights.js';
import { setShadowSoftness, setTag } from '../light/tuning.js';
import { barnDoors, softnessDegrees, toxinSettings } from './extras.js';
import { between, color, finite, notNegative, numbers, oneOf, settings, text, yesOrNo } from './schema-parts.js';

const MAKERS = {
  point: () => new PointLight(),
  spot: () => new NodeSpotLight(),
  rect: () => new RectAreaLight(),
  directional: () => new NodeDirectionalLight(),
  ambient: () => new AmbientLight(),
  hemisphere: () => new HemisphereLight(),
  toxin: () => new Object3D(),
};
export type ThingKind = keyof typeof MAKERS;

export const thingKind = oneOf(...(Object.keys(MAKERS) as ThingKind[]));
const { optional } = v;

/** In three's own names and units. Places are in the space of the parent. */
export const thingState = settings({
  name: optional(text),
  visible: optional(yesOrNo),
  position: optional(numbers(3)),
  quaternion: optional(numbers(4)),
  scale: optional(numbers(3)),
  target: optional(numbers(3)),
  color: optional(color),
  groundColor: optional(color),
  intensity: optional(notNegative),
  castShadow: optional(yesOrNo),
  shadowSoftness: optional(softnessDegrees),
  distance: optional(notNegative),
  decay: optional(finite),
  angle: optional(between(0, Math.PI)),
  penumbra: optional(between(0, 1)),
  width: optional(notNegative),
  height: optional(notNegative),
  barnDoors: optional(v.nullable(barnDoors)),
  toxin: optional(toxinSettings),
});
export type ThingState = v.InferOutput<typeof thingState>;

/** How a thing is found again: by its name, and by how many things before it have the same. */
export interface Address {
  readonly name: string;
  readonly nth: number;
}

export function kindOfThing(object: Object3D): ThingKind | undefined {
  return (
    ((object as Light).isLight ? kindOf(object as Light) : undefined) ??
    (object.userData.gloam?.toxin ? 'toxin' : undefined)
  );
}

export function thingsIn(scene: Object3D): Map<Object3D, Address> {
  if (scene?.isObject3D !== true) throw new TypeError('A three.js scene or object is needed, such as level.scene.');
  const [things, counts] = [new Map<Object3D, Address>(), new Map<string, number>()];
  scene.traverse((object) => {
    if (!kindOfThing(object)) return;
    const { name } = object;
    things.set(object, { name, nth: counts.get(name) ?? 0 });
    counts.set(name, (counts.get(name) ?? 0) + 1);
  });
  return things;
}

/** On or off. */
export function hasLights(scene: Object3D): boolean {
  return scene.getObjectByProperty('isLight', true) !== undefined;
}

export function keyOf({ name, nth }: Address): string {
  return `${nth} ${name}`;
}

export function thingsByKey(scene: Object3D): Map<string, Object3D> {
  return new Map([...thingsIn(scene)].map(([thing, address]) => [keyOf(address), thing]));
}

export function newThing(kind: ThingKind, state: ThingState): Object3D {
  const thing = MAKERS[kind]();
  setState(thing, kind === 'toxin' ? { toxin: {}, ...state } : state);
  return thing;
}

/** Its order counts, as namesakes are told apart by it. */
export function addChildAt(parent: Object3D, thing: Object3D, index: number): void {
  const { children } = parent.add(thing);
  children.splice(index, 0, children.pop() as Object3D);
}

const PLAIN_KEYS = [
  'name',
  'visible',
  'intensity',
  'distance',
  'decay',
  'angle',
  'penumbra',
  'width',
  'height',
] as const;
const LIST_KEYS = ['position', 'quaternion', 'scale', 'color', 'groundColor'] as const;

interface Listed {
  toArray(): number[];
  fromArray(values: number[]): unknown;
}

export function stateOf(thing: Object3D): ThingState {
  const kind = kindOfThing(thing);
  const { rectLight, toxin } = thing.userData.gloam ?? {};
  const properties = thing as unknown as Record<string, unknown>;
  const { target } = thing as Partial<SpotLight>;
  const state: ThingState = Object.fromEntries([
    ...PLAIN_KEYS.filter((key) => key in thing).map((key) => [key, properties[key]]),
    ...LIST_KEYS.filter((key) => key in thing).map((key) => [key, (properties[key] as Listed).toArray()]),
  ]);
  // A quaternion and its negative are the same turn.
  if (thing.quaternion.w < 0) state.quaternion = state.quaternion?.map((part) => -part);
  if (target && target.parent !== thing) state.target = target.position.toArray();
  if (kind !== 'toxin' && kind !== 'ambient' && kind !== 'hemisphere') state.castShadow = thing.castShadow;
  if (kind === 'directional') state.shadowSoftness = shadowSoftnessDegreesOf(thing as Light);
  if (kind === 'rect')
    Object.assign(state, { distance: rectLight?.range ?? 0, barnDoors: structuredClone(rectLight?.barnDoors) ?? null });
  if (toxin) state.toxin = structuredClone(toxin);
  return state;
}

/** Sets what is given, as far as the thing has it. */
export function setState(thing: Object3D, state: ThingState): void {
  const properties = thing as unknown as Record<string, unknown>;
  for (const key of PLAIN_KEYS) if (state[key] !== undefined && key in thing) properties[key] = state[key];
  for (const key of LIST_KEYS) if (state[key]) (properties[key] as Listed | undefined)?.fromArray(state[key]);
  const { target } = thing as Partial<SpotLight>;
  if (target && state.target) target.position.fromArray(state.target);
  target?.updateWorldMatrix(true, false);
  thing.castShadow = state.castShadow ?? thing.castShadow;
  const kind = kindOfThing(thing);
  const { shadowSoftness } = state;
  if (
    kind === 'directional' &&
    shadowSoftness !== undefined &&
    shadowSoftness !== shadowSoftnessDegreesOf(thing as Light)
  )
    setShadowSoftness(thing as Light, shadowSoftness);
  if (kind === 'rect') {
    const { distance, barnDoors } = { ...stateOf(thing), ...state };
    setTag(thing, 'rectLight', { ...(distance && { range: distance }), ...(barnDoors && { barnDoors }) });
  }
  if (state.toxin) setTag(thing, 'toxin', state.toxin);
}
