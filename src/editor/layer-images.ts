// Makes a paint layer of a set of image files, as texture sites and painting programs name them.

import { encodePng, imageTypeOf, joinSurface } from '../level/images.js';
import { quoted } from '../level/level-error.js';
import type { LayerImages } from '../level/palette.js';
import { requireFetched } from '../options/git-lfs.js';
import { type Pixels, pixelsOf } from '../scene/pixels.js';

const ROLE_WORDS = {
  color: /^(?:albedo|basecolou?r|bc|colou?r|col|diff|diffuse|d)$/,
  normalDx: /^normaldx$/,
  normal: /^(?:normal|normalgl|normals|nor|norm|nrm|n)$/,
  packed: /^(?:arm|orm|occlusionroughnessmetallic)$/,
  roughness: /^(?:roughness|rough|rgh|r)$/,
  metalness: /^(?:metal|metallic|metalness|m)$/,
  height: /^(?:height|displacement|disp|bump|h)$/,
  occlusion: /^(?:ao|ambientocclusion|occlusion)$/,
  unused: /^(?:preview|opacity|emission|emissive|spec|specular|gloss|glossiness)$/,
};
type Role = keyof typeof ROLE_WORDS;
const ROLES = Object.keys(ROLE_WORDS) as Role[];
const PLAIN_ROUGHNESS = 230;

function wordsOf(fileName: string): string[] {
  return fileName.replace(/\.\w+$/, '').split(/[\s_.-]+/);
}

/** By the last word of a file's name that is a role, short of its first: "Metal_Plate.png" is a colour. */
export function roleOf(fileName: string): { role?: Role; stem: string } {
  const words = wordsOf(fileName);
  const roles = words.map((word) => ROLES.find((role) => ROLE_WORDS[role].test(word.toLowerCase())));
  const at = roles.findLastIndex((role, i) => role !== undefined && (i > 0 || words.length === 1));
  const isDirectX = roles[at] === 'normal' && words.slice(at).some((word) => /^(?:dx|directx)$/i.test(word));
  const stem = (at > 0 ? words.slice(0, at) : words).join(' ').replace(/ base$/i, '');
  return { role: isDirectX ? 'normalDx' : roles[at], stem };
}

/**
 * The role of each picture among some files. One alone is the colour, whatever its name: "rusty_metal.png". So is the
 * one whose name the others carry on, as "rusty_metal_normal.png" does.
 */
export function rolesOf(fileNames: readonly string[]): Map<string, { role?: Role; stem: string }> {
  const pictures = fileNames.filter(
    (name) => !name.startsWith('.') && !/\.(?:txt|md|json|xml|mtlx|usd[ac]?|blend|tres|db)$/i.test(name),
  );
  const roles = new Map(pictures.map((name) => [name, roleOf(name)]));
  const stems = [...roles.values()].map(({ stem }) => stem);
  if ([...roles.values()].some(({ role }) => role === 'color')) return roles;
  for (const [name, { stem }] of roles) {
    const whole = wordsOf(name).join(' ');
    if (pictures.length === 1 || (stem !== whole && stems.includes(whole)))
      roles.set(name, { role: 'color', stem: whole });
  }
  return roles;
}

export async function layerOfFiles(chosen: readonly File[]): Promise<{ name: string; images: LayerImages }> {
  const roles = rolesOf(chosen.map(({ name }) => name));
  const withRole = (role: Role | undefined): File[] =>
    chosen.filter(({ name }) => roles.has(name) && roles.get(name)?.role === role);
  const one = (role: Role): File | undefined => {
    const files = role === 'color' && withRole(role).length === 0 ? withRole(undefined) : withRole(role);
    if (files.length < 2) return files[0];
    throw new Error(
      `${quoted(files[0].name)} and ${quoted(files[1].name)} both look like the ${role} map. Choose one material's images, with names that end in such as _color, _normal and _roughness.`,
    );
  };
  const [color, normal, directX, packed] = [one('color'), one('normal'), one('normalDx'), one('packed')];
  const parts = [one('roughness') ?? packed, one('metalness') ?? packed, one('height') ?? one('occlusion') ?? packed];
  const first = color ?? normal ?? directX ?? parts.find(Boolean);
  if (!first) throw new Error('None of these is a colour, normal, roughness, metalness or height image.');

  const [roughness, metalness, height] = await Promise.all(parts.map((file) => file && pixelsOfFile(file)));
  const flat = (value: number): Pixels => ({ width: 1, height: 1, bytes: new Uint8Array(4).fill(value) });
  const surfaceOf = async (): Promise<Uint8Array | undefined> => {
    if (packed && parts.every((file) => file === packed)) return bytesOf(packed);
    if (!parts.some(Boolean)) return undefined;
    return encodePng(joinSurface(roughness ?? flat(PLAIN_ROUGHNESS), metalness ?? flat(0), height));
  };
  const images = {
    color: color && (await bytesOf(color)),
    normal: normal ? await bytesOf(normal) : directX && encodePng(withGreenFlipped(await pixelsOfFile(directX))),
    surface: await surfaceOf(),
    hasHeight: height !== undefined,
  };
  return { name: roles.get(first.name)?.stem || 'Layer', images };
}

async function pixelsOfFile(file: File): Promise<Pixels> {
  await requireFetched(file);
  const image = await createImageBitmap(file, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' }).catch(
    (cause) => {
      throw new Error(`${quoted(file.name)} cannot be read as an image. Save it as PNG or JPEG.`, { cause });
    },
  );
  return pixelsOf({ image }) as Pixels;
}

/** glTF holds PNG and JPEG, and those are kept as they are. */
async function bytesOf(file: File): Promise<Uint8Array> {
  const [bytes, pixels] = [new Uint8Array(await file.arrayBuffer()), await pixelsOfFile(file)];
  return /png|jpeg/.test(imageTypeOf(bytes) ?? '') ? bytes : encodePng(pixels);
}

function withGreenFlipped(pixels: Pixels): Pixels {
  return { ...pixels, bytes: pixels.bytes.map((value, at) => (at % 4 === 1 ? 255 - value : value)) };
}
