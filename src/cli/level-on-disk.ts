import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isGlb, openContainer } from '../level/container.js';
import { EDITS_SUFFIX, type SavedFiles } from '../level/edits/edits-file.js';
import { checkSchema } from '../level/gltf-schema.js';
import { LevelError } from '../level/level-error.js';
import { relativePathOf } from '../level/level-files.js';
import { readText, readWhole, replaceFiles } from './files.js';

/** A level's files: itself, its edits, and those that it names. */
export class LevelOnDisk {
  readonly name: string;
  readonly editsPath: string;
  private known: { stamp: string; paths: string[]; isGlb?: boolean } = { stamp: '', paths: [] };

  constructor(readonly path: string) {
    this.name = basename(path);
    this.editsPath = path + EDITS_SUFFIX;
  }

  readLevel(): Promise<Uint8Array> {
    return readWhole(this.path);
  }

  async readEdits(): Promise<string | undefined> {
    return (await stampOf(this.editsPath)) ? readText(this.editsPath) : undefined;
  }

  /** Those that the level names and that are there, by their paths from its folder. */
  async pathsBeside(): Promise<string[]> {
    const { paths } = await this.look();
    const stamps = await Promise.all(paths.map((path) => stampOf(this.beside(path))));
    return paths.filter((_, i) => stamps[i]);
  }

  async readBeside(path: string): Promise<Uint8Array | undefined> {
    return (await this.look()).paths.includes(path) ? readWhole(this.beside(path)) : undefined;
  }

  /** It changes whenever any of the files does. */
  async revision(): Promise<string> {
    const { stamp, paths } = await this.look();
    const others = await Promise.all([this.editsPath, ...paths.map((path) => this.beside(path))].map(stampOf));
    return createHash('sha256')
      .update([stamp, ...others].join())
      .digest('hex');
  }

  /** The edits go first, so that a level which is left behind gets them at its next opening. Returns the new revision. */
  async write({ level, edits, hasEdits }: SavedFiles, revision: string): Promise<string> {
    const known = await this.look();
    const requireUnchanged = async (): Promise<void> => {
      if ((await this.revision()) !== revision && (await stampOf(this.path)))
        throw new LevelError(
          this.name,
          'it has changed on disk since it was opened, and is left as it is. Load the new one first.',
        );
    };
    await requireUnchanged();
    if (isGlb(level) !== known.isGlb || pathsNamedBy(this.name, level).some((path) => !known.paths.includes(path)))
      throw new LevelError(this.name, 'this is not the level that was opened.');
    const contents = new Map<string, Uint8Array | string>();
    if (hasEdits || (await stampOf(this.editsPath))) contents.set(this.editsPath, edits);
    await replaceFiles(contents.set(this.path, level), requireUnchanged);
    return this.revision();
  }

  private beside(path: string): string {
    return join(dirname(this.path), path);
  }

  /** While an export is half written, what the level last named stands. */
  private async look(): Promise<LevelOnDisk['known']> {
    const stamp = await stampOf(this.path);
    if (stamp === this.known.stamp) return this.known;
    try {
      const bytes = await this.readLevel();
      this.known = { stamp, paths: pathsNamedBy(this.name, bytes), isGlb: isGlb(bytes) };
    } catch (error) {
      if (!(error instanceof LevelError)) throw error;
      this.known = { ...this.known, stamp };
    }
    return this.known;
  }
}

/** Empty for a file that is not there. */
async function stampOf(path: string): Promise<string> {
  const status = await stat(path, { bigint: true }).catch(() => undefined);
  return status ? [status.ino, status.size, status.mtimeNs].join(' ') : '';
}

function pathsNamedBy(name: string, bytes: Uint8Array): string[] {
  const { buffers, images } = checkSchema(name, openContainer(name, bytes).json);
  const paths = [...buffers, ...images].flatMap(({ uri }) => {
    try {
      return uri === undefined ? [] : [relativePathOf(uri).replace(/^(?:\.\/)+/, '')];
    } catch {
      return [];
    }
  });
  return [...new Set(paths)];
}
