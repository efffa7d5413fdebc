// Image files as pixels in Node, by WebAssembly builds of the usual decoders. Each loads on first use.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { imageMeta } from 'image-meta';
import type { Pixels } from '../scene/pixels.js';
import { getOrInsert } from './collections.js';
import { imageTypeOf } from './images.js';
import type { ImageDecoder } from './platform.js';

const require = createRequire(import.meta.url);
const modules = new Map<string, Promise<WebAssembly.Module>>();

function compiled(path: string): Promise<WebAssembly.Module> {
  return getOrInsert(modules, path, async () => WebAssembly.compile(await readFile(require.resolve(path))));
}

/** A codec as it is. Its own types leave out the module that Node must pass. */
interface Codec {
  init(module: WebAssembly.Module, options?: object): Promise<unknown>;
  default(bytes: Uint8Array, options?: object): Promise<ImageData>;
}

async function decodeWith(importing: Promise<unknown>, wasmPath: string, bytes: Uint8Array): Promise<Pixels> {
  const [codec, module] = [(await importing) as Codec, await compiled(wasmPath)];
  const complaints: string[] = [];
  // With no pause between the two, so that each image has the instance that was started for it.
  const [, { width, height, data }] = await Promise.all([
    codec.init(module, { printErr: (line: string) => complaints.push(line) }),
    codec.default(bytes, { preserveOrientation: true }),
  ]);
  // libjpeg fills in the missing part with grey.
  if (complaints.some((line) => /premature end/i.test(line))) throw new Error('cut short');
  return { width, height, bytes: data };
}

interface Ktx2File {
  getWidth(): number;
  getHeight(): number;
  startTranscoding(): number;
  transcodeImage(target: Uint8Array, ...levelLayerFaceFormatAndChannels: number[]): number;
  close(): void;
  delete(): void;
}

const BASIS_RGBA32 = 13;
let basis: Promise<{ KTX2File: new (bytes: Uint8Array) => Ktx2File }> | undefined;

/** three ships its transcoder as a CommonJS script in a package of ES modules, which Node loads as neither. */
async function startBasis(): NonNullable<typeof basis> {
  const path = require.resolve('three/addons/libs/basis/basis_transcoder.js');
  const script = compileFunction(`${await readFile(path, 'utf8')};return BASIS`, ['require', '__dirname']);
  const transcoder = await script(require, '')({ wasmBinary: await readFile(path.replace(/js$/, 'wasm')) });
  transcoder.initializeBasis();
  return transcoder;
}

async function decodeKtx2(bytes: Uint8Array): Promise<Pixels> {
  basis ??= startBasis();
  const file = new (await basis).KTX2File(bytes);
  try {
    const [width, height] = [file.getWidth(), file.getHeight()];
    const rgba = new Uint8Array(width * height * 4);
    if (!file.startTranscoding() || !file.transcodeImage(rgba, 0, 0, 0, BASIS_RGBA32, 0, -1, -1))
      throw new Error('not Basis Universal');
    return { width, height, bytes: rgba };
  } finally {
    file.close();
    file.delete();
  }
}

const DECODERS: Readonly<Record<string, (bytes: Uint8Array) => Promise<Pixels>>> = {
  'image/png': (bytes) =>
    decodeWith(import('@jsquash/png/decode.js'), '@jsquash/png/codec/pkg/squoosh_png_bg.wasm', bytes),
  'image/jpeg': (bytes) =>
    decodeWith(import('@jsquash/jpeg/decode.js'), '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm', bytes),
  'image/webp': (bytes) =>
    decodeWith(import('@jsquash/webp/decode.js'), '@jsquash/webp/codec/dec/webp_dec.wasm', bytes),
  'image/ktx2': decodeKtx2,
};

export const nodeImageDecoder: ImageDecoder = {
  formats: 'PNG, JPEG, WebP or KTX2',
  reads: (bytes) => Object.hasOwn(DECODERS, imageTypeOf(bytes) ?? ''),
  sizeOf(bytes) {
    if (imageTypeOf(bytes) !== 'image/ktx2') return imageMeta(bytes);
    const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return { width: header.getUint32(20, true), height: header.getUint32(24, true) };
  },
  decode: (bytes) => DECODERS[imageTypeOf(bytes) as string](bytes),
};
