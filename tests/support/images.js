// Image files made by hand, so that no decoder is tested against its own encoder.
import { deflateSync, gzipSync } from 'node:zlib';
import { dataUri, edited } from './levels.js';

const word = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  const crc = gzipSync(body).subarray(-8, -4).reverse();
  return Buffer.concat([word(data.length), body, crc]);
}

/** Each pass's first column and row, and its steps. */
const ADAM7 = ['0088', '4088', '0448', '2044', '0224', '1022', '0112'].map((pass) => [...pass].map(Number));

/** @param samplesAt Gives the numbers that a pixel is stored as. */
export function png({ width, height, colorType = 6, depth = 8, isInterlaced = false, chunks = {} }, samplesAt) {
  const rows = [];
  for (const [left, top, across, down] of !samplesAt ? [] : isInterlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    for (let y = top; y < height && left < width; y += down) {
      let bits = '00000000';
      for (let x = left; x < width; x += across)
        for (const sample of samplesAt(x, y)) bits += sample.toString(2).padStart(depth, '0');
      rows.push(...bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)));
    }
  }
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', [...word(width), ...word(height), depth, colorType, 0, 0, Number(isInterlaced)]),
    ...Object.entries(chunks).map(([type, data]) => chunk(type, data)),
    chunk('IDAT', deflateSync(Buffer.from(rows))),
    chunk('IEND', []),
  ]);
}

/** The roofed lamp, with an image as its roof's colour. The image's u runs along x, and its middle is over the origin. */
export function texturedRoof(image, material = { alphaMode: 'MASK' }) {
  return edited((json) => {
    json.images = [typeof image === 'string' ? { uri: image } : { name: 'Leaves', uri: dataUri(image) }];
    json.textures = [{ source: 0 }];
    Object.assign(json.materials[0], { pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }, material);
    json.buffers.push({ byteLength: 24, uri: dataUri(Float32Array.of(0, 0, 1, 0, 0.5, 1)) });
    json.bufferViews.push({ buffer: 1, byteLength: 24 });
    json.accessors.push({ bufferView: 1, componentType: 5126, count: 3, type: 'VEC2' });
    json.meshes[0].primitives[0].attributes.TEXCOORD_0 = 1;
  });
}
