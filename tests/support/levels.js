import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco3d from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';
import { onTestFinished } from 'vitest';
import { gltfIo, sceneToDocument } from '../../scripts/authoring/scene-to-gltf.ts';

export const dataUri = (typed) =>
  `data:application/octet-stream;base64,${Buffer.from(typed.buffer, typed.byteOffset, typed.byteLength).toString('base64')}`;
export const bytesOf = (json) => new TextEncoder().encode(typeof json === 'string' ? json : JSON.stringify(json));

/** Turns −Z to face straight down. */
export const DOWN = [-Math.SQRT1_2, 0, 0, Math.SQRT1_2];
/** A level triangle about the origin. */
export const ROOF_CORNERS = new Float32Array([-0.5, 0, -0.5, 0.5, 0, -0.5, 0, 0, 0.5]);

export const lightNode = (name, light, more) => ({
  name,
  translation: [0, 2, 0],
  extensions: { KHR_lights_punctual: { light } },
  ...more,
});

/** A .gltf as JSON: 100 cd at 2 m, and a small roof at 1 m that shadows the origin. At (2, 0, 0) it reads 12.5 lx. */
export function roofedLamp() {
  return {
    asset: { version: '2.0' },
    extensionsUsed: ['KHR_lights_punctual'],
    extensions: { KHR_lights_punctual: { lights: [{ type: 'point', intensity: 100 }] } },
    scenes: [{ nodes: [0, 1] }],
    nodes: [lightNode('Lamp.001', 0), { name: 'Roof', mesh: 0, translation: [0, 1, 0] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ name: 'Tin' }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [-0.5, 0, -0.5], max: [0.5, 0, 0.5] },
    ],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ byteLength: 36, uri: dataUri(ROOF_CORNERS) }],
  };
}

export function edited(change, json = roofedLamp()) {
  change(json);
  return json;
}

/** Writes files into a folder that is removed when the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'gloam-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof content === 'string' || ArrayBuffer.isView(content) ? content : JSON.stringify(content),
    );
  }
  return folder;
}

/** A scene as a .glb, packed by the compressor's own encoder. */
export async function packedGlb(scene, packing) {
  const document = await sceneToDocument(scene);
  document
    .createExtension({ draco: KHRDracoMeshCompression, meshopt: EXTMeshoptCompression }[packing])
    .setRequired(true);
  await MeshoptEncoder.ready;
  const encoders = { 'draco3d.encoder': await draco3d.createEncoderModule(), 'meshopt.encoder': MeshoptEncoder };
  return gltfIo().registerDependencies(encoders).writeBinary(document);
}

/** A 4 × 4 KTX2 image of one colour, as a single UASTC block that needs the Basis transcoder. */
export function solidKtx2([red, green, blue]) {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const identifier = Buffer.from('«KTX 20»\r\n\x1a\n', 'latin1');
  const header = words(0, 1, 4, 4, 0, 0, 1, 1, 0, 104, 44, 0, 0, 0, 0, 0, 0);
  const levelIndex = words(160, 0, 16, 0, 16, 0);
  const [UASTC, BT709, SRGB] = [166, 1, 2];
  const descriptor = words(
    44,
    0,
    (40 << 16) | 2,
    UASTC | (BT709 << 8) | (SRGB << 16),
    0x0303,
    16,
    0,
    127 << 16,
    0,
    0,
    0xffffffff,
  );
  const block = Buffer.alloc(16);
  const SOLID_MODE = 0x17n;
  block.writeBigUInt64LE(SOLID_MODE | (BigInt((red | (green << 8) | (blue << 16) | (255 << 24)) >>> 0) << 5n));
  return Buffer.concat([identifier, header, levelIndex, descriptor, Buffer.alloc(12), block]);
}
