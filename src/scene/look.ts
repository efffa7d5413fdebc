// A node material as a classic one: each node that can be told by looking at it takes the place of what it replaces.
import { Color, type Material, type MeshPhysicalMaterial, type Texture } from 'three';
import { type Component, componentsOf, isKnown, type ShaderNode } from './plain-nodes.js';
import { minimumOf } from './texel-minima.js';
import { texelsOf } from './texels.js';

export const [RED, GREEN, ALPHA] = [0, 1, 3];

/** The nodes that a material may have for `WebGPURenderer`. */
export type MaterialNodes = Partial<Readonly<Record<`${string}Node`, ShaderNode | null>>>;

export const nodesOf = (material: Material): MaterialNodes => material as unknown as MaterialNodes;

/** A material of any kind, to be read and not changed. */
export type Look = Material &
  Partial<Omit<MeshPhysicalMaterial, keyof Material>> & {
    /** Which channel of `alphaMap` counts, if not green. */
    readonly alphaChannel?: number;
    /** The name of a node that decides what passes, and that only the GPU can work out. Its part is taken to be solid. */
    readonly unknownNode?: string;
    /** On a look that a `castShadowNode` gave: what the eye meets in its place. */
    readonly seen?: Look;
  };

type Source = Look & MaterialNodes & { readonly isNodeMaterial?: boolean; readonly lights?: boolean };
type Settings = { readonly [Name in keyof Look]?: Look[Name] };
type Surface = Pick<Settings, 'color' | 'map' | 'opacity' | 'alphaMap' | 'alphaChannel' | 'unknownNode'>;

const BLACK = new Color(0, 0, 0);
const SURFACE = ['color', 'map', 'opacity', 'alphaMap', 'alphaChannel', 'unknownNode'] as const;
const [seenLooks, castLooks] = [new WeakMap<Material, Look>(), new WeakMap<Material, Look>()];

export const isNodeMaterial = (material: Material): boolean => (material as Source).isNodeMaterial === true;

/** What the eye meets. A classic material is its own look, and so is a look. It follows later changes. */
export function lookOf<Given extends Material | undefined>(material: Given): Given & (Look | undefined) {
  if (material === undefined || !isNodeMaterial(material) || isAsClassic(material as Source))
    return material as Given & Look;
  const look = seenLooks.get(material) ?? seenLookFor(material as Source);
  seenLooks.set(material, look);
  return look as Given & Look;
}

/** What light meets. It differs from `lookOf` by a `castShadowNode`. */
export function castLookOf(material: Material): Look {
  if (!isNodeMaterial(material) || !nodesOf(material).castShadowNode) return lookOf(material);
  const look = castLooks.get(material) ?? castLookFor(material as Source);
  castLooks.set(material, look);
  return look;
}

export const alphaChannelOf = (look: Look): number => look.alphaChannel ?? GREEN;

const LIGHT_NODES = ['lightsNode', 'lightMapNode', 'envNode'] as const;

/** The name of a node by which it takes light that no reading has. */
export function lightNodeOf(material: Material | undefined): string | undefined {
  if (material === undefined || !isNodeMaterial(material)) return undefined;
  return LIGHT_NODES.find((name) => nodesOf(material)[name]);
}

/** Whether its alpha plays any part. */
export function usesAlpha(material: Material): boolean {
  const { transparent, alphaTest, alphaHash, alphaToCoverage, alphaTestNode } = material as Source;
  return transparent || alphaTest > 0 || alphaHash || alphaToCoverage || Boolean(alphaTestNode);
}

function isAsClassic(source: Source): boolean {
  const { colorNode, opacityNode, alphaTestNode, emissiveNode, transmissionNode, castShadowNode, color } = source;
  const node = colorNode ?? opacityNode ?? alphaTestNode ?? emissiveNode ?? transmissionNode ?? castShadowNode;
  return color !== undefined && !node;
}

function seenLookFor(source: Source): Look {
  return Object.create(source, {
    isNodeMaterial: { value: false },
    ...gettersOf(SURFACE, () => surfaceOf(source)),
    ...gettersOf(['emissive', 'emissiveMap', 'emissiveIntensity'], () => glowOf(source)),
    ...gettersOf(['transmission', 'transmissionMap'], () => transmissionOf(source)),
    alphaTest: { get: () => (source.alphaTestNode ? (numberOf(source.alphaTestNode) ?? 0) : source.alphaTest) },
  });
}

/** In three such a shadow passes `mix(1, colour, alpha)`, and so does glass that covers the share that its alpha says. */
function castLookFor(source: Source): Look {
  return Object.create(source, {
    isNodeMaterial: { value: false },
    seen: { value: lookOf(source) },
    ...gettersOf(SURFACE, () => shadowOf(source)),
    transmission: { value: 1 },
    transmissionMap: { value: null },
    alphaHash: { value: true },
    vertexColors: { value: false },
    alphaTest: { get: () => lookOf(source).alphaTest },
  });
}

function gettersOf(names: readonly (keyof Look)[], settingsOf: () => Settings): PropertyDescriptorMap {
  return Object.fromEntries(names.map((name) => [name, { get: () => settingsOf()[name] }]));
}

function surfaceOf(source: Source): Surface {
  const { colorNode, opacityNode, alphaTestNode, color, map, opacity, alphaMap } = source;
  const rgba = colorNode && componentsOf(colorNode, 4);
  const tint = rgba ? tintOf(rgba) : { color, map };
  const alphas: [string, Component][] = [
    ['colorNode', rgba ? rgba[ALPHA] : channelOf(map, ALPHA)],
    ['opacityNode', opacityNode ? componentsOf(opacityNode, 1)[0] : channelOf(alphaMap, GREEN, opacity)],
  ];
  const surface = withAlpha(tint ?? { color }, usesAlpha(source) ? alphas : [['', channelOf(tint?.map, ALPHA)]]);
  const isCutoffKnown = !alphaTestNode || numberOf(alphaTestNode) !== undefined;
  return isCutoffKnown ? surface : { ...surface, unknownNode: 'alphaTestNode' };
}

/** As in three, the holes that the eye sees are in the shadow too. */
function shadowOf(source: Source): Surface {
  const rgba = componentsOf(source.castShadowNode as ShaderNode, 4);
  const [tint, seen] = [tintOf(rgba), surfaceOf(source)];
  const holes = usesAlpha(source)
    ? [channelOf(seen.map, ALPHA), channelOf(seen.alphaMap, seen.alphaChannel ?? GREEN)]
    : [];
  const shadow = withAlpha(
    tint ?? { color: BLACK },
    [rgba[ALPHA], ...holes].map((each) => ['castShadowNode', each]),
  );
  // A map that was dropped for its alpha's sake no longer darkens.
  const isTintKnown = tint !== undefined && shadow.map === tint.map;
  if (isTintKnown) return { ...shadow, unknownNode: shadow.unknownNode ?? seen.unknownNode };
  return { ...shadow, color: BLACK, unknownNode: 'castShadowNode' };
}

/** Fits factors of alpha into a material's places: its opacity, its map's alpha, and one channel of an alpha map. */
function withAlpha({ color, map }: Surface, factors: readonly [node: string, Component][]): Surface {
  const surface: { -readonly [Name in keyof Surface]: Surface[Name] } = { color, opacity: 1 };
  for (const [node, part] of factors) {
    if (!isKnown(part)) surface.unknownNode ??= node;
    else if (part.map && part.map === map && part.channel === ALPHA && !surface.map) surface.map = map;
    else if (part.map && surface.alphaMap) surface.unknownNode ??= node;
    else if (part.map) [surface.alphaMap, surface.alphaChannel] = [part.map, part.channel];
    if (isKnown(part)) surface.opacity = (surface.opacity as number) * part.factor;
  }
  // A map always brings its alpha, so one that gives only its colour is kept if that makes no difference.
  if (map && !surface.map && isOpaque(map)) surface.map = map;
  return surface;
}

function isOpaque(map: Texture): boolean {
  const texels = texelsOf(map);
  return typeof texels !== 'string' && minimumOf(texels, ALPHA) >= 1;
}

function glowOf(source: Source): Settings {
  const { emissiveNode, emissiveMap, emissiveIntensity, lights } = source;
  // A material with a lighting model of the user's has no `emissive`, which is how an unlit one is known.
  const emissive = source.emissive ?? (lights && !('isMeshBasicMaterial' in source) ? BLACK : undefined);
  const tint = emissive && emissiveNode && tintOf(componentsOf(emissiveNode, 3));
  return tint
    ? { emissive: tint.color, emissiveMap: tint.map, emissiveIntensity: 1 }
    : { emissive, emissiveMap, emissiveIntensity };
}

function transmissionOf({ transmissionNode, transmission, transmissionMap }: Source): Settings {
  const part = transmissionNode && componentsOf(transmissionNode, 1)[0];
  const fits = part && isKnown(part) && (part.channel ?? RED) === RED;
  return fits ? { transmission: part.factor, transmissionMap: part.map } : { transmission, transmissionMap };
}

/** Undefined unless the first three are a colour, or a colour times a map's own. */
export function tintOf([r, g, b]: readonly Component[]): { color: Color; map?: Texture } | undefined {
  const { map } = r;
  const fits = [r, g, b].every((part, i) => isKnown(part) && part.map === map && (part.channel ?? i) === i);
  return fits ? { color: new Color(r.factor, g.factor, b.factor), map } : undefined;
}

function numberOf(node: ShaderNode): number | undefined {
  const [part] = componentsOf(node, 1);
  return isKnown(part) && !part.map ? part.factor : undefined;
}

function channelOf(map: Texture | null | undefined, channel: number, factor = 1): Component {
  return map ? { factor, map, channel } : { factor };
}
