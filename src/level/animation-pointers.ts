// KHR_animation_pointer, which three's loader does not read: channels that name their target by a JSON pointer.
import {
  type AnimationClip,
  BooleanKeyframeTrack,
  type BufferAttribute,
  type KeyframeTrack,
  MathUtils,
  NumberKeyframeTrack,
  type Object3D,
  type SpotLight,
} from 'three';
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import type { Item } from './gltf-references.js';
import { type Gltf, type GltfJson, labelOf } from './gltf-schema.js';
import { quoted, type Warn } from './level-error.js';
import type { Parsed } from './parse.js';

type Channel = Item<'animations'>['channels'][number];
type Animation = Gltf['animations'][number];

const LIGHTS = '/extensions/KHR_lights_punctual/lights/';
const OF_LIGHT = new RegExp(`^${LIGHTS}(\\d+)/(intensity|color|range|spot/(?:inn|out)erConeAngle)$`);
const OF_POSE = /^\/nodes\/(\d+)\/(translation|rotation|scale|weights)$/;
const OF_VISIBILITY = /^\/nodes\/(\d+)\/extensions\/KHR_node_visibility\/visible$/;
const [INNER, OUTER] = ['spot/innerConeAngle', 'spot/outerConeAngle'];
const LIGHT_PROPERTIES: Readonly<Record<string, string>> = { range: 'distance', [OUTER]: 'angle' };
/** Where a penumbra is sampled between two keys. The last keeps a step sharp. */
const SHARES_BETWEEN_KEYS = [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 0.999];

/** Empty for an ordinary channel. */
export function pointerOf({ target }: Channel): string {
  return target.extensions?.KHR_animation_pointer?.pointer ?? '';
}

/** With each pointer to a node's pose as the ordinary channel that three reads. */
export function withPlainChannels(gltf: Gltf, animation: Animation): Animation {
  const channels = animation.channels.map((channel) => {
    const [, node, path] = OF_POSE.exec(pointerOf(channel)) ?? [];
    return gltf.nodes[Number(node)] ? { ...channel, target: { node: Number(node), path } } : channel;
  });
  return { ...animation, channels };
}

/** Gives the clips their tracks for lights and for visibility, and names what else they would animate. */
export async function addPointerTracks(
  gltf: Gltf,
  parser: GLTFParser,
  { animations, objects, lights }: Pick<Parsed, 'animations' | 'objects' | 'lights'>,
  warn: Warn,
): Promise<void> {
  const lightsUsing = (index: number): SpotLight[] =>
    [...lights]
      .filter(([node]) => gltf.nodes[node].extensions?.KHR_lights_punctual?.light === index)
      .flatMap(([, { light }]) => ('isRectAreaLight' in light ? [] : [light as SpotLight]));
  for (const [index, animation] of gltf.animations.entries()) {
    const clip = animations[index];
    const cones = new Map<SpotLight, Record<string, KeyframeTrack>>();
    const unplayed: string[] = [];
    for (const channel of animation.channels.filter(pointerOf)) {
      const pointer = pointerOf(channel);
      const [, lightIndex, key] = OF_LIGHT.exec(pointer) ?? [];
      const [, shown] = OF_VISIBILITY.exec(pointer) ?? [];
      const read = (object: Object3D, property: string): Promise<KeyframeTrack> =>
        trackOf(parser, animation.samplers[channel.sampler], object, property);
      if (key) {
        for (const light of lightsUsing(Number(lightIndex))) {
          const isCone = key === INNER || key === OUTER;
          if ((isCone && !light.isSpotLight) || (key === 'range' && light.distance === undefined)) continue;
          const track = await read(light, LIGHT_PROPERTIES[key] ?? key);
          if (isCone) cones.set(light, { ...cones.get(light), [key]: track });
          if (key !== INNER) clip.tracks.push(track);
        }
      } else if (shown) {
        const object = objects.get(Number(shown));
        if (object) addSwitch(clip, await read(object, 'visible'));
      } else if (!OF_POSE.test(pointer)) unplayed.push(pointer);
    }
    for (const [light, tracks] of cones) clip.tracks.push(penumbraTrackOf(light, tracks[INNER], tracks[OUTER]));
    clip.resetDuration();
    if (unplayed.length === 0) continue;
    const which = quoted(unplayed[0]) + (unplayed.length > 1 ? ` and ${unplayed.length - 1} more` : '');
    warn(`${labelOf('animations', index, animation)} also animates ${which}, which Gloam does not play.`);
  }
}

function trackNameOf({ name, uuid }: Object3D, property: string): string {
  return `${name || uuid}.${property}`;
}

/** The parser's method for an ordinary channel, which knows every interpolation. */
interface TrackMaker {
  _createAnimationTracks(...nodeInputOutputSamplerAndTarget: object[]): KeyframeTrack[];
}

async function trackOf(
  parser: GLTFParser,
  sampler: Animation['samplers'][number],
  object: Object3D,
  property: string,
): Promise<KeyframeTrack> {
  const [input, output]: BufferAttribute[] = await Promise.all(
    [sampler.input, sampler.output].map((accessor) => parser.getDependency('accessor', accessor)),
  );
  const [track] = (parser as unknown as TrackMaker)._createAnimationTracks(object, input, output, sampler, {});
  return Object.assign(track, { name: trackNameOf(object, property) });
}

function addSwitch(clip: AnimationClip, { name, times, values }: KeyframeTrack): void {
  clip.tracks.push(new BooleanKeyframeTrack(name, times, Array.from(values, Boolean)));
}

/** three has a penumbra in place of an inner angle, and it follows both angles. */
function penumbraTrackOf(light: SpotLight, inner?: KeyframeTrack, outer?: KeyframeTrack): KeyframeTrack {
  const keys = [...new Set([...(inner?.times ?? []), ...(outer?.times ?? [])])].sort((a, b) => a - b);
  const times = keys.flatMap((key, i) =>
    i + 1 < keys.length ? SHARES_BETWEEN_KEYS.map((share) => MathUtils.lerp(key, keys[i + 1], share)) : key,
  );
  const anglesOf = (track: KeyframeTrack | undefined, atRest: number): number[] => {
    const curve = (
      track as { createInterpolant(): { evaluate(seconds: number): number[] } } | undefined
    )?.createInterpolant();
    return times.map((time) => curve?.evaluate(time)[0] ?? atRest);
  };
  const [inners, outers] = [anglesOf(inner, light.angle * (1 - light.penumbra)), anglesOf(outer, light.angle)];
  const values = inners.map((angle, i) => MathUtils.clamp(1 - angle / outers[i], 0, 1) || 0);
  return new NumberKeyframeTrack(trackNameOf(light, 'penumbra'), times, values);
}

/** A light that was shared, and is saved as one of its own, is still animated as the shared one is. */
export function copyLightChannels(json: GltfJson, from: number, to: number): void {
  for (const { channels } of json.animations ?? []) {
    for (const channel of channels.filter((each) => pointerOf(each).startsWith(`${LIGHTS}${from}/`))) {
      const pointer = pointerOf(channel).replace(/\d+/, String(to));
      const extensions = { ...channel.target.extensions, KHR_animation_pointer: { pointer } };
      channels.push({ ...channel, target: { ...channel.target, extensions } });
    }
  }
}
