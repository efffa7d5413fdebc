// Image files as pixels in Node, by WebAssembly builds of the usual decoders. Each loads on first use.
// They are started by hand and never wait, because `Bounce.settle` may be the first to need an image.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { imageMeta } from 'image-meta';
import type { Pixels } from '../scene/pixels.js';
import { getOrInsert } from './collections.js';
import { imageTypeOf } from './images.js';
import type { ImageDecoder } from './platform.js';

const require = createRequire(import.meta.url);
const modules = new Map<string, WebAssembly.Module>();

function compiled(path: string): WebAssembly.Module {
  return getOrInsert(modules, path, () => new WebAssembly.Module(readFileSync(require.resolve(path))));
}

/** Emscripten fills in the object that it is given, and does so at once if it is handed its instance. */
function started<Exports>(start: (module: object) => unknown, wasmPath: string, options?: object): Exports {
  const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => {
    const instance = new WebAssembly.Instance(compiled(wasmPath), imports);
    receive(instance);
    return instance.exports;
  };
  const module = { noInitialRun: true, instantiateWasm, ...options };
  start(module);
  return module as Exports;
}

function decodePng(bytes: Uint8Array): Pixels {
  const codec = require('@jsquash/png/codec/pkg/squoosh_png.js');
  codec.initSync(compiled('@jsquash/png/codec/pkg/squoosh_png_bg.wasm'));
  const { width, height, data }: ImageData = codec.decode(bytes);
  return { width, height, bytes: data };
}

/** @param codec Its script and its WebAssembly, with no extension. */
function decodeWith(codec: string, bytes: Uint8Array, ...settings: boolean[]): Pixels {
  const complaints: string[] = [];
  const { decode } = started<{ decode(bytes: Uint8Array, ...settings: boolean[]): ImageData }>(
    require(`${codec}.js`).default,
    `${codec}.wasm`,
    { printErr: (line: string) => complaints.push(line) },
  );
  const { width, height, data } = decode(bytes, ...settings);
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

interface Basis {
  initializeBasis(): void;
  KTX2File: new (bytes: Uint8Array) => Ktx2File;
}

const BASIS = 'three/addons/libs/basis/basis_transcoder';
const BASIS_RGBA32 = 13;
const PRESERVE_ORIENTATION = true;
let basis: Basis | undefined;

/** three ships its transcoder as a CommonJS script in a package of ES modules, which Node loads as neither. */
function startBasis(): Basis {
  const source = readFileSync(require.resolve(`${BASIS}.js`), 'utf8');
  const script = compileFunction(`${source};return BASIS`, ['require', '__dirname']);
  const transcoder = started<Basis>(script(require, ''), `${BASIS}.wasm`);
  transcoder.initializeBasis();
  return transcoder;
}

function decodeKtx2(bytes: Uint8Array): Pixels {
  basis ??= startBasis();
  const file = new basis.KTX2File(bytes);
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

const DECODERS: Readonly<Record<string, (bytes: Uint8Array) => Pixels>> = {
  'image/png': decodePng,
  'image/jpeg': (bytes) => decodeWith('@jsquash/jpeg/codec/dec/mozjpeg_dec', bytes, PRESERVE_ORIENTATION),
  'image/webp': (bytes) => decodeWith('@jsquash/webp/codec/dec/webp_dec', bytes),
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
