// Entities are what can be tuned in a scene: its lights, its toxin volumes and its bounce. Their state is plain data.

import { type Light, Object3D, type SpotLight } from 'three';
import * as v from 'valibot';
import { Bounce } from '../bounce/bounce.js';
import { isLive } from '../light/cookie.js';
import { kindOf, LIGHT_KINDS } from '../light/describe.js';
import { isLampKind, type LightKindName } from '../light/light-kind.js';
import { ALL_PROPERTIES, lightStateOf, setLightState } from '../light/properties.js';
import { numbers, oneOf, settings, text, yesOrNo } from '../options/schema-parts.js';
import { bounceSettings, toxinSettings } from '../scene/tag-schemas.js';
import { setTag, tagsOf } from '../scene/tags.js';
import { bounceSettingsOf, setBounceSettings } from './bounce.js';
import { objectsIn } from './collections.js';
import { cookieOf, setCookie, storedCookie } from './cookies.js';
import { lightEntriesOf } from './light-schema.js';

export type EntityKind = LightKindName | 'toxin' | 'bounce';

export const entityKind = oneOf(...(Object.keys(LIGHT_KINDS) as EntityKind[]), 'toxin', 'bounce');
const { optional } = v;

/** In three's own names and units. Places are in the space of the parent. */
export const entityState = settings({
  name: optional(text),
  visible: optional(yesOrNo),
  position: optional(numbers(3)),
  quaternion: optional(numbers(4)),
  scale: optional(numbers(3)),
  target: optional(numbers(3)),
  ...lightEntriesOf(ALL_PROPERTIES),
  cookie: optional(v.nullable(storedCookie)),
  toxin: optional(toxinSettings),
  bounce: optional(bounceSettings),
});
export type EntityState = v.InferOutput<typeof entityState>;

/** How an entity is found again: by its name, and by how many entities before it have the same. */
export interface Address {
  readonly name: string;
  readonly nth: number;
}

export function kindOfEntity(entity: Object3D): EntityKind {
  return kindOf(entity)?.name ?? (entity instanceof Bounce ? 'bounce' : 'toxin');
}

export function isLightKind(kind: EntityKind): kind is LightKindName {
  return Object.hasOwn(LIGHT_KINDS, kind);
}

/** Whether it belongs to one place, as a lamp or a volume does. A level has one sun, one sky, one ambient light and one bounce. */
export function isLocal(kind: EntityKind): boolean {
  return isLightKind(kind) ? isLampKind(LIGHT_KINDS[kind]) : kind === 'toxin';
}

export function entitiesIn(scene: Object3D): Object3D[] {
  if (scene?.isObject3D !== true) throw new TypeError('A three.js scene or object is needed, such as level.scene.');
  return objectsIn(scene).filter((object) => kindOf(object) || tagsOf(object).toxin || object instanceof Bounce);
}

export function addressesIn(scene: Object3D): Map<Object3D, Address> {
  const [addresses, counts] = [new Map<Object3D, Address>(), new Map<string, number>()];
  for (const entity of entitiesIn(scene)) {
    const { name } = entity;
    addresses.set(entity, { name, nth: counts.get(name) ?? 0 });
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return addresses;
}

/** On or off. */
export function hasLights(scene: Object3D): boolean {
  return scene.getObjectByProperty('isLight', true) !== undefined;
}

export function keyOf({ name, nth }: Address): string {
  return `${nth} ${name}`;
}

export function entitiesByKey(scene: Object3D): Map<string, Object3D> {
  return new Map([...addressesIn(scene)].map(([entity, address]) => [keyOf(address), entity]));
}

export function newEntity(kind: EntityKind, state: EntityState): Object3D {
  const entity = isLightKind(kind) ? LIGHT_KINDS[kind].create() : kind === 'bounce' ? new Bounce() : new Object3D();
  setState(entity, kind === 'toxin' ? { toxin: {}, ...state } : state);
  return entity;
}

/** Its order counts, as namesakes are told apart by it. */
export function addChildAt(parent: Object3D, entity: Object3D, index: number): void {
  const { children } = parent.add(entity);
  children.splice(index, 0, children.pop() as Object3D);
}

export function stateOf(entity: Object3D): EntityState {
  const { name, visible, position, quaternion, scale, target, map } = entity as Object3D & Partial<SpotLight>;
  // A canvas, a video or a render target is the program's to paint, and a picture of it would freeze it.
  const isStill = map === null || (map && !isLive(map) && !map.isRenderTargetTexture);
  const cookie = isStill && 'isSpotLight' in entity ? cookieOf(entity as SpotLight) : undefined;
  const toxin = tagsOf(entity).toxin;
  return {
    name,
    visible,
    position: position.toArray(),
    // A quaternion and its negative are the same turn.
    quaternion: quaternion.toArray().map((part) => (quaternion.w < 0 ? -part : part)),
    scale: scale.toArray(),
    ...(target && target.parent !== entity && { target: target.position.toArray() }),
    ...lightStateOf(entity as Light),
    ...(cookie !== undefined && { cookie }),
    ...(toxin && { toxin: structuredClone(toxin) }),
    ...(entity instanceof Bounce && { bounce: bounceSettingsOf(entity) }),
  };
}

/** Sets what is given, as far as the entity has it. */
export function setState(entity: Object3D, state: EntityState): void {
  entity.name = state.name ?? entity.name;
  entity.visible = state.visible ?? entity.visible;
  for (const key of ['position', 'quaternion', 'scale'] as const) if (state[key]) entity[key].fromArray(state[key]);
  const { target } = entity as Partial<SpotLight>;
  if (target && state.target) target.position.fromArray(state.target);
  target?.updateWorldMatrix(true, false);
  setLightState(entity as Light, state);
  if (state.cookie !== undefined && 'isSpotLight' in entity) setCookie(entity as SpotLight, state.cookie);
  if (state.toxin) setTag(entity, 'toxin', state.toxin);
  if (state.bounce && entity instanceof Bounce) setBounceSettings(entity, state.bounce);
}
