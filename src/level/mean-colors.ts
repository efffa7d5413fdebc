// Gives bounced light the mean colours of a level's textures, where the CPU has only their files.
import type { Texture } from 'three';
import { colorMapsOf, colorMapsOn, deferMean, meanColorOf } from '../scene/mean-color.js';
import type { Pixels } from '../scene/pixels.js';
import { bouncesIn } from './bounce.js';
import { objectsIn } from './collections.js';
import { decodeImage, problemOfImage } from './decode-textures.js';
import type { Warn } from './level-error.js';
import type { Parsed } from './parse.js';
import type { Platform } from './platform.js';

/** Each image is decoded when a `Bounce` first asks for it, which is now if the level declares one. */
export async function offerMeanColors(
  { scene, materials, encodedImages }: Parsed,
  platform: Platform,
  warn: Warn,
): Promise<void> {
  if (encodedImages.size === 0) return;
  const inScene = objectsIn(scene).flatMap(colorMapsOn);
  const textures = new Map([...inScene, ...materials.flatMap(colorMapsOf)].map((each) => [each.source, each]));
  const decoding: Promise<unknown>[] = [];
  for (const texture of textures.values()) {
    const image = encodedImages.get(texture.source);
    if (!image || !isInFile(texture)) continue;
    const { label } = image;
    const fail = (error: unknown): undefined =>
      void warn(`${problemOfImage(label, error)} Until then, it bounces no light.`);
    const decode = await image.read().then(
      (bytes) => decoderOf(platform, label, bytes),
      (error) => (): never => {
        throw error;
      },
    );
    deferMean(texture, () => {
      try {
        const pixels = decode();
        if (!(pixels instanceof Promise)) return pixels;
        const caught = pixels.catch(fail);
        decoding.push(caught.then(() => undefined));
        return caught;
      } catch (error) {
        return fail(error);
      }
    });
  }
  if (bouncesIn(scene).length === 0) return;
  for (const texture of inScene) if (encodedImages.has(texture.source)) meanColorOf(texture);
  await Promise.all(decoding);
}

/** A cut-out's map has been decoded already. */
function isInFile(texture: Texture): boolean {
  return texture.image === null || 'isCompressedTexture' in texture;
}

async function decoderOf(
  { loadImageDecoder, decodeKtx2 }: Platform,
  label: string,
  bytes: Uint8Array,
): Promise<() => Pixels | Promise<Pixels>> {
  const decoder = await loadImageDecoder?.();
  return decoder
    ? () => decodeImage(decoder, label, bytes)
    : () => (decodeKtx2 as NonNullable<typeof decodeKtx2>)(bytes);
}
