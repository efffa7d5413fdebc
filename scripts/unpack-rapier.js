import { gzipSync } from 'node:zlib';

const INLINED_WASM = /\w+\.toByteArray\("(AGFzbQ[^"]+)"\)\.buffer/;

/** Rapier has its WebAssembly inside, as 4 MB of base64. The built site fetches it gzipped, at 1 MB, from any host. */
export function unpackRapier() {
  return {
    name: 'unpack-rapier',
    apply: 'build',
    transform: {
      filter: { id: /rapier3d-compat.*rapier\.mjs$/ },
      handler(code) {
        const [inlined, base64] =
          INLINED_WASM.exec(code) ?? this.error('Rapier no longer inlines its WebAssembly as it did.');
        // Under a name ending in .gz, some hosts would have the browser unzip it first.
        const file = this.emitFile({
          type: 'asset',
          name: 'rapier.bin',
          source: gzipSync(Buffer.from(base64, 'base64'), { level: 9 }),
        });
        const fetched = `fetch(import.meta.ROLLUP_FILE_URL_${file}).then(({ body }) => new Response(body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer())`;
        return { code: code.replace(inlined, () => fetched), map: null };
      },
    },
  };
}
