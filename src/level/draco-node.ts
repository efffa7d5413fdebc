// three's DRACOLoader needs web workers. This gives GLTFLoader the two methods that it calls, on Draco's Node build.
import draco3d, { type DataType, type DecoderModule } from 'draco3dgltf';
import { BufferAttribute, BufferGeometry } from 'three';
import type { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';

const ARRAYS = { Int8Array, Uint8Array, Int16Array, Uint16Array, Uint32Array, Float32Array };
type ArrayName = keyof typeof ARRAYS;

export async function nodeDracoLoader(): Promise<DRACOLoader> {
  const draco = await draco3d.createDecoderModule();
  const loader = {
    preload(): void {},
    decodeDracoFile(
      bytes: ArrayBuffer,
      onLoad: (geometry: BufferGeometry) => void,
      attributeIds: Record<string, number>,
      arrayNames: Record<string, ArrayName>,
    ): void {
      onLoad(decode(draco, new Int8Array(bytes), attributeIds, arrayNames));
    },
  };
  return loader as unknown as DRACOLoader;
}

function decode(
  draco: DecoderModule,
  bytes: Int8Array,
  attributeIds: Record<string, number>,
  arrayNames: Record<string, ArrayName>,
): BufferGeometry {
  const [decoder, mesh, buffer] = [new draco.Decoder(), new draco.Mesh(), new draco.DecoderBuffer()];
  const copyOut = (
    arrayName: ArrayName,
    count: number,
    itemSize: number,
    fill: (byteLength: number, pointer: number) => void,
  ): BufferAttribute => {
    const byteLength = count * itemSize * ARRAYS[arrayName].BYTES_PER_ELEMENT;
    const pointer = draco._malloc(byteLength);
    fill(byteLength, pointer);
    const array = new ARRAYS[arrayName](draco.HEAPU8.slice(pointer, pointer + byteLength).buffer);
    draco._free(pointer);
    return new BufferAttribute(array, itemSize);
  };
  try {
    buffer.Init(bytes, bytes.length);
    const status = decoder.DecodeBufferToMesh(buffer, mesh);
    if (!status.ok()) throw new Error(`a Draco mesh cannot be decoded: ${status.error_msg()}`);
    const geometry = new BufferGeometry();
    geometry.setIndex(
      copyOut('Uint32Array', mesh.num_faces() * 3, 1, (length, pointer) =>
        decoder.GetTrianglesUInt32Array(mesh, length, pointer),
      ),
    );
    for (const [name, arrayName] of Object.entries(arrayNames)) {
      const attribute = decoder.GetAttributeByUniqueId(mesh, attributeIds[name]);
      if ((attribute as unknown as { ptr: number }).ptr === 0) throw new Error(`a Draco mesh lacks its ${name}`);
      const type = draco[`DT_${arrayName.replace('Array', '').toUpperCase()}` as keyof DecoderModule] as DataType;
      const fill = (length: number, pointer: number): void =>
        decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, type, length, pointer);
      geometry.setAttribute(name, copyOut(arrayName, mesh.num_points(), attribute.num_components(), fill));
    }
    return geometry;
  } finally {
    for (const object of [decoder, mesh, buffer]) draco.destroy(object);
  }
}
