// What can be tuned in a scene, its lights and toxin volumes, as plain data.

import { type Light, Object3D, type SpotLight } from 'three';
import * as v from 'valibot';
import { kindOf, LIGHT_KINDS } from '../light/describe.js';
import { isLampKind, type LightKindName } from '../light/light-kind.js';
import { ALL_PROPERTIES, lightStateOf, setLightState } from '../light/properties.js';
import { numbers, oneOf, settings, text, yesOrNo } from '../options/schema-parts.js';
import { toxinSettings } from '../scene/tag-schemas.js';
import { setTag, tagsOf } from '../scene/tags.js';
import { lightEntriesOf } from './light-schema.js';

export type ThingKind = LightKindName | 'toxin';

export const thingKind = oneOf(...(Object.keys(LIGHT_KINDS) as ThingKind[]), 'toxin');
const { optional } = v;

/** In three's own names and units. Places are in the space of the parent. */
export const thingState = settings({
  name: optional(text),
  visible: optional(yesOrNo),
  position: optional(numbers(3)),
  quaternion: optional(numbers(4)),
  scale: optional(numbers(3)),
  target: optional(numbers(3)),
  ...lightEntriesOf(ALL_PROPERTIES),
  toxin: optional(toxinSettings),
});
export type ThingState = v.InferOutput<typeof thingState>;

/** How a thing is found again: by its name, and by how many things before it have the same. */
export interface Address {
  readonly name: string;
  readonly nth: number;
}

export function kindOfThing(object: Object3D): ThingKind | undefined {
  return kindOf(object)?.name ?? (tagsOf(object).toxin ? 'toxin' : undefined);
}

/** Whether it belongs to one place, as a lamp or a volume does. A level has one sun, one sky and one ambient light. */
export function isLocal(kind: ThingKind): boolean {
  return kind === 'toxin' || isLampKind(LIGHT_KINDS[kind]);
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
  const thing = kind === 'toxin' ? new Object3D() : LIGHT_KINDS[kind].create();
  setState(thing, kind === 'toxin' ? { toxin: {}, ...state } : state);
  return thing;
}

/** Its order counts, as namesakes are told apart by it. */
export function addChildAt(parent: Object3D, thing: Object3D, index: number): void {
  const { children } = parent.add(thing);
  children.splice(index, 0, children.pop() as Object3D);
}

export function stateOf(thing: Object3D): ThingState {
  const { name, visible, position, quaternion, scale, target } = thing as Object3D & Partial<SpotLight>;
  const toxin = tagsOf(thing).toxin;
  return {
    name,
    visible,
    position: position.toArray(),
    // A quaternion and its negative are the same turn.
    quaternion: quaternion.toArray().map((part) => (quaternion.w < 0 ? -part : part)),
    scale: scale.toArray(),
    ...(target && target.parent !== thing && { target: target.position.toArray() }),
    ...lightStateOf(thing as Light),
    ...(toxin && { toxin: structuredClone(toxin) }),
  };
}

/** Sets what is given, as far as the thing has it. */
export function setState(thing: Object3D, state: ThingState): void {
  thing.name = state.name ?? thing.name;
  thing.visible = state.visible ?? thing.visible;
  for (const key of ['position', 'quaternion', 'scale'] as const) if (state[key]) thing[key].fromArray(state[key]);
  const { target } = thing as Partial<SpotLight>;
  if (target && state.target) target.position.fromArray(state.target);
  target?.updateWorldMatrix(true, false);
  setLightState(thing as Light, state);
  if (state.toxin) setTag(thing, 'toxin', state.toxin);
}
