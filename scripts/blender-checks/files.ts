import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { check } from './checks.js';
import type { Exports } from './exports.js';

interface Validator {
  validateBytes(bytes: Uint8Array): Promise<{ issues: { messages: { severity: number }[] } }>;
}

export async function checkFiles(files: Exports): Promise<void> {
  const {
    attempts: { first, ...failures },
    rememberedPath,
  } = files.observed;
  await check('one click writes the level beside the .blend, and leaves the scene as it was', () => {
    assert.deepEqual([first.error, first.written], [null, ['yard.glb']]);
    assert.deepEqual(first.after, first.before);
  });
  const advice = {
    unsaved: /Save the .blend first/,
    'bad JSON': /"Start" .* straight double quotes/,
    'two bounces': /"Lit air" and the scene both have bounced light/,
    'no folder': /no folder .*nowhere/,
    'over the .blend': /not as "yard.blend"/,
  };
  for (const [name, pattern] of Object.entries(advice))
    await check(`a failed export says why, and changes neither file nor scene (${name})`, () => {
      assert.match(failures[name].error ?? '', pattern);
      assert.deepEqual(failures[name].written, []);
      assert.deepEqual(failures[name].after, failures[name].before);
    });
  await check('File > Export writes the same bytes again, and its path is remembered', () => {
    assert(
      readFileSync(files.pathOf('again')).equals(readFileSync(files.pathOf('yard'))),
      'again.glb differs from yard.glb',
    );
    assert.equal(rememberedPath, '//again.glb');
  });
  await check('every file is valid glTF', async () => {
    const { validateBytes }: Validator = createRequire(import.meta.url)('gltf-validator');
    const names = readdirSync(files.folder).filter((name) => name.endsWith('.glb'));
    for (const file of names) {
      const { issues } = await validateBytes(readFileSync(join(files.folder, file)));
      assert.deepEqual(
        { file, errors: issues.messages.filter(({ severity }) => severity === 0) },
        { file, errors: [] },
      );
    }
    return `${names.length} files`;
  });
}

export async function checkPermissions(files: Exports): Promise<void> {
  const { permissions } = files.observed;
  if (!permissions) return;
  for (const kind of ['new', 'overwritten'] as const)
    await check(`a level has the permissions of any ${kind} file`, () => assert.equal(...permissions[kind]));
  await check('an overwritten level is dated anew', () => assert(permissions.isDatedAnew));
  await check('a read-only level is refused', () => {
    assert.match(permissions.readOnly[0], /locked.glb is read-only/);
    assert.equal(permissions.readOnly[1], 'old');
  });
  await check('a full disk leaves the old level whole, and no draft', () =>
    assert.deepEqual(permissions.afterFullDisk, { 'level.glb': 'old', plain: '' }),
  );
  await check("a level inherits its folder's access list, or keeps its own (a stand-in for Windows)", () =>
    assert.deepEqual(permissions.windows, [
      ['inherited', 'glTF'],
      ['artists only', 'glTF'],
    ]),
  );
}
