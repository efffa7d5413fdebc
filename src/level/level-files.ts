import { isLfsPointer } from '../options/git-lfs.js';
import { bytesOfDataUri, readCounted } from './bytes.js';
import { LevelError, messageOf, quoted } from './level-error.js';
import { requireWithin } from './limits.js';

/** A file whose size is known, or whose reading can be cut off, before all of it is in memory. */
export type Reader = (onSize: (bytes: number) => void) => Promise<Uint8Array>;

/** Where a level comes from. */
export interface LevelOrigin {
  /** What messages call it. */
  readonly name: string;
  readonly read: Reader;
  /** A file that the level names, by its URI as written. */
  beside(uri: string): Reader;
  /** What to do when such a file cannot be read. */
  readonly besideAdvice: string;
}

/** Reads a level's files, and keeps their total size within the limit. */
export class LevelFiles {
  private totalBytes = 0;
  /** A save must hold the data that was loaded, whatever has since been exported over it. */
  private readonly besides = new Map<string, Uint8Array>();

  constructor(private readonly origin: LevelOrigin) {}

  readLevel(): Promise<Uint8Array> {
    return this.read(this.origin.read, (why) => `it cannot be read: ${why}. Check the path.`);
  }

  /** @param what Such as "buffer". */
  async readBeside(uri: string, what: string): Promise<Uint8Array> {
    const damaged = (): string => `an embedded ${what} is damaged. Export it again.`;
    if (uri.startsWith('data:')) return this.read(() => bytesOfDataUri(uri), damaged);
    const problem = (why: string): string =>
      `its ${what} ${quoted(uri)} cannot be read: ${why}. ${this.origin.besideAdvice}, or export a single .glb.`;
    const bytes = this.besides.get(uri) ?? (await this.read((onSize) => this.origin.beside(uri)(onSize), problem));
    if (isLfsPointer(bytes))
      throw new LevelError(this.origin.name, `its ${what} ${quoted(uri)} is a Git LFS pointer. Run "git lfs pull".`);
    this.besides.set(uri, bytes);
    return bytes;
  }

  private async read(reader: Reader, problem: (why: string) => string): Promise<Uint8Array> {
    const { name } = this.origin;
    let counted = 0;
    try {
      return await reader((bytes) => {
        this.totalBytes += bytes - counted;
        counted = bytes;
        requireWithin(name, 'fileBytes', this.totalBytes);
      });
    } catch (error) {
      throw error instanceof LevelError ? error : new LevelError(name, problem(messageOf(error)), { cause: error });
    }
  }
}

/** A URI as a path from the level's folder. Anything that would reach for the network or the root is refused. */
export function relativePathOf(uri: string): string {
  // Exporters often leave names unescaped, so a lone % stands for itself.
  const path = uri.replace(/(?:%[0-9a-f]{2})+/gi, decodeURIComponent).replaceAll('\\', '/');
  if (/^(?:[a-z][a-z0-9+.-]*:|\/)/i.test(path)) throw new Error('only paths relative to the level are followed');
  return path;
}

/** @inline */
export type FileData = Uint8Array | ArrayBuffer | Blob;

function readerOf(data: FileData): Reader {
  return async (onSize) => {
    onSize(data instanceof Blob ? data.size : data.byteLength);
    if (data instanceof Blob) return new Uint8Array(await data.arrayBuffer());
    // A copy, as the caller may use its own bytes again before the level is saved.
    return ArrayBuffer.isView(data) ? new Uint8Array(data) : new Uint8Array(data.slice(0));
  };
}

/** @param files By path from the level's folder. Files dropped without their folders are found by name alone. */
export function memoryOrigin(
  name: string,
  data: FileData,
  files: ReadonlyMap<string, FileData> = new Map(),
): LevelOrigin {
  return {
    name,
    read: readerOf(data),
    besideAdvice: 'Open the level together with its files or its folder',
    beside(uri) {
      const path = relativePathOf(uri).replace(/^(?:\.\/)+/, '');
      const file = files.get(path) ?? files.get(path.slice(path.lastIndexOf('/') + 1));
      if (file === undefined) throw new Error('it was not given with the level');
      return readerOf(file);
    },
  };
}

export function urlOrigin(url: URL, name: string): LevelOrigin {
  const download =
    (address: URL): Reader =>
    async (onSize) => {
      const response = await fetch(address);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      if (response.headers.get('content-type')?.startsWith('text/html'))
        throw new Error('the server sent a web page instead');
      onSize(Number(response.headers.get('content-length')) || 0);
      return readCounted(response.body, onSize);
    };
  return {
    name,
    read: download(url),
    besideAdvice: 'Serve that file with the level',
    beside: (uri) => download(new URL(uri, url)),
  };
}
