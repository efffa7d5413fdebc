// Finds or fetches a Blender for check-blender.ts.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, installFromDebian, isDebianRoot, namedProgram, run } from './programs.js';

const DEBIAN_BLENDER = '/usr/bin/blender';
/** The glTF exporter needs numpy, which Debian's blender does not bring. */
const PACKAGES = ['blender', 'python3-numpy'];

/** The one in BLENDER_PATH or on PATH. As root on Debian, it installs whatever is missing. */
export function installedBlender(): string {
  const named = namedProgram('BLENDER_PATH');
  if (named) return named;
  const found = findOnPath(['blender', 'blender.exe']);
  const lacksNumpy = found === DEBIAN_BLENDER && spawnSync('/usr/bin/python3', ['-c', 'import numpy']).status !== 0;
  if (found && !lacksNumpy) return found;
  if (!isDebianRoot())
    throw new Error('No Blender with numpy was found. Install 3.4 or later, and put it on PATH or set BLENDER_PATH.');
  console.error('No Blender with numpy was found. Set BLENDER_PATH to use your own.');
  installFromDebian(...PACKAGES);
  return DEBIAN_BLENDER;
}

/**
 * Unpacks the Blender of another Debian release into `folder`, with all its libraries, and installs nothing.
 * @param suite Such as "trixie" or "sid". It comes from the mirror that this machine uses.
 * @returns A script that starts it.
 */
export function unpackBlender(suite: string, folder: string): string {
  const ownMirrors = ['indextargets', '--format', '$(REPO_URI)', 'Label: Debian'];
  const [mirror] = execFileSync('apt-get', ownMirrors, { encoding: 'utf8' }).split('\n');
  if (!mirror) throw new Error('apt knows no Debian mirror. Run "apt-get update" on a Debian machine first.');
  const [lists, archives, root] = ['lists', 'archives', 'root'].map((name) => join(folder, name));
  for (const each of [lists, archives]) mkdirSync(join(each, 'partial'), { recursive: true });
  writeFileSync(join(folder, 'status'), '');
  writeFileSync(join(folder, 'sources.list'), `deb ${mirror} ${suite} main\n`);
  const ownState = [
    `Dir::Etc::sourcelist=${folder}/sources.list`,
    'Dir::Etc::sourceparts=-',
    `Dir::State::status=${folder}/status`,
    `Dir::State::lists=${lists}`,
    `Dir::Cache=${folder}`,
  ].flatMap((option) => ['--option', option]);
  run('apt-get', '-qq', ...ownState, 'update');
  run('apt-get', '-qq', ...ownState, 'install', '--yes', '--no-install-recommends', '--download-only', ...PACKAGES);
  for (const name of readdirSync(archives).filter((name) => name.endsWith('.deb')))
    execFileSync('dpkg', ['--extract', join(archives, name), root]);

  const launcher = join(folder, 'blender');
  const script = `#!/bin/sh
usr="$(dirname "$0")/root/usr"
lib="$(echo "$usr"/lib/*-linux-gnu)"
export PYTHONHOME="$usr" BLENDER_SYSTEM_PYTHON="$usr" BLENDER_SYSTEM_RESOURCES="$usr/share/blender"
exec "$lib"/ld-linux-*.so.? --library-path "$lib:$usr/lib:$lib/blas:$lib/lapack:$lib/pulseaudio:$lib/libproxy" \\
  "$usr/bin/blender" "$@"
`;
  writeFileSync(launcher, script, { mode: 0o755 });
  return launcher;
}
