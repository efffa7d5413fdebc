import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Level, loadLevel } from '../../src/level/node.js';

export type Triple = [number, number, number];

/** What tests/blender/export_levels.py saw. Its positions are Blender's. */
export interface Observed {
  version: string;
  lightings: Record<string, { at: Triple; rgb: Triple }[]>;
  /** In lux. */
  bounceRoom: Triple[];
  oddLightNotes: Record<'odd' | 'eevee', string[]>;
  slots: Record<string, { error: string | null; left: string[] }>;
  /** Null on Windows. A pair is the level's mode and owner, and those of a file that was plainly written. */
  permissions: {
    new: [string, string];
    overwritten: [string, string];
    isDatedAnew: boolean;
    readOnly: [refusal: string, text: string];
    afterFullDisk: Record<string, string>;
    windows: [accessList: string, start: string][];
  } | null;
  attempts: Record<string, { error: string | null; before: unknown; after: unknown; written: string[] }>;
  notes: string[];
  rememberedPath: string;
}

/** The levels that Blender wrote, by name. */
export class Exports {
  constructor(
    readonly folder: string,
    readonly observed: Observed,
  ) {}

  pathOf(name: string): string {
    return join(this.folder, `${name}.glb`);
  }

  load(name: string): Promise<Level> {
    return loadLevel(this.pathOf(name), { onWarning: () => {} });
  }

  jsonTextOf(name: string): string {
    const bytes = readFileSync(this.pathOf(name));
    return bytes.toString('utf8', 20, 20 + bytes.readUInt32LE(12));
  }
}

/** Blender gets a user folder of its own, so that the add-on is not installed for whoever runs this. */
export function exportLevels(blender: string, folder: string): Exports {
  const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
  const user = join(folder, 'user');
  mkdirSync(user);
  const headless = ['--background', '--factory-startup', '--python-exit-code', '1', '--python'];
  const script = [inProject('tests/blender/export_levels.py'), '--', inProject('blender/gloam_export.py'), folder];
  // Debian's Blender takes the first Python on PATH, and one from pyenv or a venv lacks Debian's numpy.
  const PATH = [dirname(blender), process.env.PATH].join(delimiter);
  const { status, error, stdout, stderr } = spawnSync(blender, [...headless, ...script], {
    env: { ...process.env, PATH, BLENDER_USER_RESOURCES: user, BLENDER_USER_SCRIPTS: user, BLENDER_USER_CONFIG: user },
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    timeout: 300_000,
  });
  if (status !== 0) throw new Error(`Blender failed.\n${stdout?.slice(-2000)}\n${stderr}`, { cause: error });
  return new Exports(folder, JSON.parse(readFileSync(join(folder, 'observed.json'), 'utf8')));
}
