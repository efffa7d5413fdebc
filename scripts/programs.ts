// Finding and installing the outside programs that the checks need.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that a variable such as CHROME_PATH names, if it is set. */
export function namedProgram(variable: string, env: NodeJS.ProcessEnv = process.env): string | undefined {
  const path = env[variable];
  if (!path || existsSync(path)) return path || undefined;
  throw new Error(`${variable} is ${path}, and there is no such file. Correct it, or unset it.`);
}

export function findWithin(folders: readonly (string | undefined)[], names: readonly string[]): string | undefined {
  return folders.flatMap((folder) => (folder ? names.map((name) => join(folder, name)) : [])).find(existsSync);
}

export function findOnPath(names: readonly string[], env: NodeJS.ProcessEnv = process.env): string | undefined {
  return findWithin(env.PATH?.split(delimiter) ?? [], names);
}

/** Ubuntu has apt too, but its browsers are only pointers to snaps. */
export function isDebianRoot(): boolean {
  return process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
}

/** Its output goes to standard error, so that a command's results stay clean. */
export function run(command: string, ...args: string[]): void {
  execFileSync(command, args, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

export function installFromDebian(...packages: string[]): void {
  if (!isDebianRoot()) throw new Error(`This needs ${packages.join(', ')}, as Debian calls them. Install them first.`);
  console.error(`Installing ${packages.join(', ')}.`);
  run('apt-get', 'update');
  run('apt-get', 'install', '--yes', '--no-install-recommends', ...packages);
}
