/** `String.fromCharCode` takes only so many arguments. */
const BYTES_AT_ONCE = 0x6000;

export function dataUriOf(bytes: Uint8Array, mimeType: string): string {
  const parts = [`data:${mimeType};base64,`];
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE)
    parts.push(btoa(String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_ONCE))));
  return parts.join('');
}

export async function bytesOfDataUri(uri: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(uri)).arrayBuffer());
}

/** Reads a stream to its end. `onSize` is told the total as it grows, and stops the reading by throwing. */
export async function readCounted(stream: ReadableStream | null, onSize: (bytes: number) => void): Promise<Uint8Array> {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      onSize(bytes);
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(stream?.pipeThrough(counter)).arrayBuffer());
}
