import { createHash } from 'node:crypto';
import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isGlb, openContainer } from '../level/container.js';
import { EDITS_SUFFIX, type SavedFiles } from '../level/edits/edits-file.js';
import { checkSchema } from '../level/gltf-schema.js';
import { LevelError } from '../level/level-error.js';
import { relativePathOf } from '../level/level-files.js';
import { readText, readWhole, stampOf } from './files.js';
import { changedOnDisk, type PairPaths, settlePair, withPair, writePair } from './paired-save.js';

/** A level's files: itself, its edits, and those that it names. The level may be a link. */
export class LevelOnDisk {
  readonly name: string;
  private lastRealPath: string;
  private known: { stamp: string; paths: string[]; isGlb?: boolean } = { stamp: '', paths: [] };

  constructor(readonly path: string) {
    this.name = basename(path);
    this.lastRealPath = path;
  }

  /** Beside the real file, so that every link to a level has the same edits. One beside the link alone is used there. */
  get editsPath(): string {
    const [besideLink, besideReal] = [this.path, this.realPath()].map((path) => path + EDITS_SUFFIX);
    if (!existsSync(besideLink)) return besideReal;
    if (existsSync(besideReal) && realpathSync.native(besideLink) !== realpathSync.native(besideReal))
      throw new LevelError(
        this.path,
        `it is a link, and both ${besideLink} and ${besideReal} hold edits for it. Move away the one that is out of date.`,
      );
    return besideLink;
  }

  /** The link's, unless the files that the level names are beside the real file alone. */
  async pathToLoad(): Promise<string> {
    const realPath = this.realPath();
    if (realPath === this.path) return realPath;
    const { paths } = await this.look();
    const hasAll = (level: string): boolean => paths.every((path) => existsSync(join(dirname(level), path)));
    return !hasAll(this.path) && hasAll(realPath) ? realPath : this.path;
  }

  /** Call it before reading the level with its edits: a save of them may be under way, or have been killed. */
  settle(): Promise<void> {
    return settlePair(this.pair());
  }

  readLevel(): Promise<Uint8Array> {
    return readWhole(this.path);
  }

  async readEdits(): Promise<string | undefined> {
    return (await stampOf(this.editsPath)) ? readText(this.editsPath) : undefined;
  }

  /** Those that the level names and that are there, by their paths from its folder. */
  async pathsBeside(): Promise<string[]> {
    const [{ paths }, folder] = [await this.look(), await this.folder()];
    return paths.filter((path) => existsSync(join(folder, path)));
  }

  async readBeside(path: string): Promise<Uint8Array | undefined> {
    return (await this.look()).paths.includes(path) ? readWhole(join(await this.folder(), path)) : undefined;
  }

  /** It changes whenever any of the files does. */
  async revision(): Promise<string> {
    return this.revisionWith((await this.look()).stamp);
  }

  /** Refuses if the files are no longer at `revision`. Returns the new revision. */
  async write(files: SavedFiles, revision: string): Promise<string> {
    const [pair, named] = [this.pair(), pathsNamedBy(this.name, files.level)];
    const requireUnchanged = async (): Promise<void> => {
      if ((await this.revision()) !== revision && (await stampOf(this.path))) throw changedOnDisk(this.name);
    };
    return withPair(pair, async () => {
      await requireUnchanged();
      const known = await this.look();
      if (isGlb(files.level) !== known.isGlb || named.some((path) => !known.paths.includes(path)))
        throw new LevelError(this.name, 'this is not the level that was opened.');
      // By the stamp of what was written, so that an export which has followed it at once is still seen as new.
      return this.revisionWith(await writePair(pair, files, requireUnchanged));
    });
  }

  private async revisionWith(levelStamp: string): Promise<string> {
    const [{ paths }, folder] = [await this.look(), await this.folder()];
    const others = await Promise.all([this.editsPath, ...paths.map((path) => join(folder, path))].map(stampOf));
    return createHash('sha256')
      .update([levelStamp, ...others].join())
      .digest('hex');
  }

  /** Where a link leads. While an exporter has removed that file, where it last led. */
  private realPath(): string {
    try {
      this.lastRealPath = lstatSync(this.path).isSymbolicLink() ? realpathSync.native(this.path) : this.path;
    } catch {
      // Whatever reads the level says why it cannot.
    }
    return this.lastRealPath;
  }

  private pair(): PairPaths {
    return { level: this.realPath(), edits: this.editsPath };
  }

  private async folder(): Promise<string> {
    return dirname(await this.pathToLoad());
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
