// Installs Gloam into empty apps, from `npm pack` and from a git URL of the last commit, and uses it there.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, createServer, type Rolldown } from 'vite';
import { holdFrames } from './by-hand.js';
import { launchChromium, WEBGPU_CANVAS_FLAGS } from './chromium.js';
import { codeBlocksOf, withDiffOf } from './doc-code.js';

const APP = `
import { Gloam } from 'gloam';
import { Editor, LightPanel } from 'gloam/editor';
import { loadLevel, saveLevel } from 'gloam/level';
import { WalkableGround } from 'gloam/nav';
import { Lighting } from 'gloam/render';
if (Lighting.name !== 'Lighting') throw new Error('gloam/render has no Lighting.');
if (Editor.name + LightPanel.name !== 'EditorLightPanel') throw new Error('gloam/editor is not whole.');
const level = await loadLevel(await saveLevel(await loadLevel('level.glb')));
if (!level.spawn) throw new Error('The sample has no spawn.');
if (!new WalkableGround(level.scene).nearest(level.spawn.position, 0.1)) throw new Error('The spawn is not walkable.');
const gloam = new Gloam(level.scene);
if (gloam.toxins.length === 0) throw new Error('The toxin of the sample was not taken up.');
gloam.settle();
console.log(gloam.meter.safetyLux(level.spawn.position));
`;

const WEBGPU_APP = `
import { Gloam } from 'gloam';
import { LightPanel } from 'gloam/editor';
import { Lighting, suitedQuality } from 'gloam/webgpu';
import { Scene, WebGLRenderer } from 'three';
import { WebGPURenderer } from 'three/webgpu';
const [renderer, scene] = [await new WebGPURenderer().init(), new Scene()];
const gloam = new Gloam(scene, { lighting: new Lighting(renderer, scene, { quality: suitedQuality(renderer) }) });
new LightPanel(scene, gloam.lighting.renderer satisfies WebGPURenderer);
// @ts-expect-error
new Lighting(new WebGLRenderer(), scene);
`;

/** 100 cd at 2 m gives 25 lx, and the way round the wall's end is at least 2 × √(3² + 3²) m. */
const PLAIN_APP = `
import { LightMeter } from 'gloam';
import { WalkableGround } from 'gloam/nav';
import { BoxGeometry, Mesh, PointLight, REVISION, Scene, Vector3 } from 'three';
const floor = new Mesh(new BoxGeometry(12, 1, 12)).translateY(-0.5);
const wall = new Mesh(new BoxGeometry(0.2, 3, 6)).translateY(1.5);
const scene = new Scene().add(floor, wall, new PointLight(0xffffff, 100).translateX(3).translateY(2));
for (const object of scene.children) object.castShadow = true;
const [from, to] = [new Vector3(-3, 0, 0), new Vector3(3, 0, 0)];
const meter = new LightMeter(scene);
const metres = new WalkableGround(scene).findPath(from, to).lengthMetres;
console.log(JSON.stringify({ release: REVISION, lux: [meter.lux(from), meter.lux(to)], metres }));
`;

/** Makes an app that holds `APP` and the sample level, and installs these packages in it. */
function createApp(name: string, packages: string): string {
  const app = join(folder, name);
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
  for (const file of ['app.js', 'typed.ts']) writeFileSync(join(app, file), APP);
  copyFileSync(join(root, 'examples/pump-hall.glb'), join(app, 'level.glb'));
  run(`npm install --loglevel=error ${packages}`, app);
  return app;
}

function checkLibraryAndCommand(app: string): void {
  const lux = Number(run('node app.js', app));
  const [measured] = JSON.parse(
    run('npx --no-install gloam measure level.glb --at 0,0.25,13.2 --format json', app),
  ).points;
  assert.ok(
    lux > 10 && Math.abs(measured.lux - lux) < 0.01 * lux,
    `The library read ${lux} and the command ${measured.lux}.`,
  );
  run(`${TSC} typed.ts`, app);
}

function checkOldestThree(pack: string): void {
  const oldest = manifestIn(root).peerDependencies.three.replace('>=', '');
  const app = createApp('oldest', `"${pack}" three@${oldest} @types/three@${oldest}`);
  // Those types depend on these, which clash with TypeScript's own for WebGPU.
  writeFileSync(join(app, 'node_modules/@webgpu/types/dist/index.d.ts'), '');
  checkLibraryAndCommand(app);
  writeFileSync(join(app, 'plain.js'), PLAIN_APP);
  const { release, lux, metres } = JSON.parse(run('node plain.js', app));
  assert.deepEqual([`0.${release}.0`, lux], [oldest, [0, 25]]);
  assert.ok(metres > 8.48 && metres < 10, `The path round the wall is ${metres} m long.`);
  console.log(`Installed beside three ${oldest}: its types check, and a reading, a path and gloam measure run.`);
}

/** Every declaration is checked, which the oldest three.js's types would not allow. */
function checkWebGpuTypes(app: string): void {
  writeFileSync(join(app, 'typed-webgpu.ts'), WEBGPU_APP);
  run(`${TSC} typed-webgpu.ts`, app);
}

/** The peers' ranges must not keep Gloam out of an app that has an older React, and does not import gloam/react. */
function checkOlderReact(pack: string): void {
  const app = createApp('react-18', `react@18 react-dom@18 @react-three/fiber@8 three "${pack}"`);
  writeFileSync(join(app, 'provider.js'), "(await import('gloam/react')).GloamProvider({ lighting: null });");
  assert.throws(
    () => run('node provider.js 2>&1', app),
    ({ stdout }) => /needs React 19/.test(stdout),
  );
  console.log('It installs beside React 18, where gloam/react says what it needs.');
}

async function checkEditor(app: string): Promise<void> {
  const server = spawn(process.execPath, ['node_modules/gloam/dist/cli/main.js', 'edit', 'level.glb'], {
    cwd: app,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const browser = await launchChromium();
  try {
    const [url] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const page = await browser.newPage({ viewport: { width: 600, height: 300 } });
    await page.goto(String(url).trim());
    await page.waitForSelector('.list :text("Searchlight")', { state: 'attached', timeout: 120_000 });
  } finally {
    server.kill();
    await browser.close();
  }
}

/**
 * Bundles some names from each entry point, without React. `used` are the files that gave it any code.
 * @param peers Others to leave out.
 */
async function bundle(
  app: string,
  imports: Record<string, string>,
  peers = ['three'],
): Promise<{ code: string; used: string[] }> {
  const input = join(app, 'entry.js');
  const lines = Object.entries(imports).map(([entry, names]) => `import { ${names} } from '${entry}';`);
  writeFileSync(input, `${lines.join('')} globalThis.used = [${Object.values(imports)}];`);
  const { output } = (await build({
    root: app,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input, external: [...peers, 'react', '@react-three/fiber'] } },
  })) as Rolldown.RolldownOutput;
  const used = output.flatMap((file) =>
    file.type === 'chunk'
      ? Object.keys(file.modules).filter((path) => file.modules[path].renderedLength > 0)
      : file.fileName,
  );
  return { code: output[0].code, used: used.filter((path) => !path.endsWith('entry.js')) };
}

const weightOf = (code: string): string =>
  `${Math.round(code.length / 1000)} kB minified, and ${Math.round(gzipSync(code).length / 1000)} kB gzipped`;

/** Each entry point that draws, its renderer, and the files that are its half of three.js and of Gloam. */
const HALVES = [
  { entry: 'gloam/render', three: { three: 'WebGLRenderer' }, files: [/three\.module\.js$/, /gloam\/dist\/render\//] },
  {
    entry: 'gloam/webgpu',
    three: { 'three/webgpu': 'WebGPURenderer' },
    files: [/three\.(?:webgpu|nodes|tsl)\.js$/, /gloam\/dist\/webgpu\//],
  },
] as { entry: string; three: Record<string, string>; files: RegExp[] }[];

/** A game that uses every part, with one renderer, gets nothing of the other. Fiber is left out, as it brings WebGLRenderer itself. */
async function checkHalves(app: string): Promise<void> {
  const namesIn = (entry: string): string =>
    run(`node --input-type=module --eval "console.log(Object.keys(await import('${entry}')).join())"`, app).trim();
  const shared = {
    gloam: namesIn('gloam'),
    'gloam/level': 'loadLevel, saveLevel',
    'gloam/editor': 'LightPanel',
    'gloam/react': 'GloamProvider, Level, Fog, Motes, Haze, useLux, useDarkDamage',
  };
  for (const half of HALVES) {
    const { entry, three } = half;
    const { used } = await bundle(app, { ...shared, ...three, [entry]: namesIn(entry) }, []);
    for (const each of HALVES)
      for (const files of each.files)
        assert.equal(
          used.some((path) => files.test(path)),
          each === half,
          `With ${entry}, a bundle is wrong about ${files}.`,
        );
    const game = { gloam: 'Gloam', [entry]: 'Lighting' };
    const [own, whole] = [
      await bundle(app, game, ['three', 'three/webgpu', 'three/tsl']),
      await bundle(app, { ...game, ...three }, []),
    ];
    console.log(
      `Gloam and the Lighting of ${entry} are ${weightOf(own.code)}. With three.js: ${weightOf(whole.code)}.`,
    );
  }
}

/** Vite's first run bundles the app's packages. three's entry points must share one core there, and none be found late. */
async function checkDevServer(app: string): Promise<void> {
  const server = await createServer({
    root: app,
    configFile: false,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
  });
  const browser = await launchChromium(process.env, WEBGPU_CANVAS_FLAGS);
  try {
    const page = await browser.newPage({ viewport: { width: 160, height: 90 } });
    const problems: string[] = [];
    let loads = 0;
    page.on('request', (request) => request.isNavigationRequest() && loads++);
    page.on('pageerror', ({ message }) => problems.push(message));
    page.on('console', (message) => /error|warn/.test(message.type()) && problems.push(message.text()));
    await holdFrames(page);
    await page.goto((await server.listen()).resolvedUrls?.local[0] as string, { timeout: 120_000 });
    await page.waitForSelector('.gloam-floating', { state: 'attached', timeout: 120_000 });
    assert.match(await page.evaluate<string>("frame(0.1), document.querySelector('body > p').textContent"), /^Hidden/);
    assert.deepEqual({ problems, loads }, { problems: [], loads: 1 });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

/** The page's own program checks against the installed types. No other app here has React, and they all run. */
async function checkReact(app: string): Promise<void> {
  assert.equal(JSON.parse(run('npm query "#react"', app)).length, 0, 'React was installed though nobody asked.');
  run('npm install --loglevel=error react react-dom @react-three/fiber @types/react @types/react-dom', app);
  const blocks = codeBlocksOf(join(root, 'docs/react.md'));
  writeFileSync(join(app, 'page.tsx'), blocks.map(({ code }) => code).join('\n'));
  writeFileSync(
    join(app, 'webgpu.tsx'),
    withDiffOf(join(root, 'docs/react.md'), readFileSync(join(app, 'page.tsx'), 'utf8')),
  );
  run(`${TSC} --skipLibCheck --jsx react-jsx page.tsx webgpu.tsx`, app);
  writeFileSync(join(app, 'react.js'), "console.log((await import('gloam/react')).GloamProvider.name);");
  assert.equal(run('node react.js', app).trim(), 'GloamProvider');
  const { used } = await bundle(app, {
    'gloam/react': 'GloamProvider, Toxin, Fog, Motes, Haze, useLux, useDarkDamage',
  });
  assert.deepEqual(
    used.filter((path) => /gloam\/dist\/(?:render|webgpu|picture|gpu|level)\//.test(path)),
    [],
  );
  console.log("gloam/react imports, its page's types check, and it brings no renderer into a bundle.");
}

/** An app that imports only the meter gets nothing else, and a server's `Gloam` gets nothing that draws. */
async function checkBundles(app: string): Promise<void> {
  const server = await bundle(app, { gloam: 'Gloam' });
  assert.deepEqual(
    server.used.filter((path) => /gloam\/dist\/(?:render|webgpu|picture|gpu|level|react)\//.test(path)),
    [],
  );
  const { code, used } = await bundle(app, { gloam: 'LightMeter' });
  assert.deepEqual(
    used.filter((path) => !/gloam\/dist\/(?:meter|diffuse|light|rays|scene|options)\//.test(path)),
    [],
  );
  console.log(`The meter alone is ${weightOf(code)}.`);
}

/** Types the tutorial's own commands, builds its game, and adds `postprocessing` in both ways that the bloom page gives. */
async function checkTutorial(parent: string, pack: string): Promise<void> {
  const page = join(root, 'docs/tutorial.md');
  const text = [page, join(root, 'docs/bloom.md')].map((path) => readFileSync(path, 'utf8')).join('');
  const blocks = [...text.matchAll(/^```(?:sh|json)\n(.*?)^```/gms)];
  const [setUp, addEffects, overrides] = blocks.map(([, lines]) => lines.replace(/ +#.*/g, '').trim());
  const [create, install] = setUp.split('\n');
  const app = join(parent, 'stealth');
  mkdirSync(parent);
  // With the scaffolder installed, `npm create` has no question to ask.
  run('npm install --loglevel=error --prefix . create-vite@latest', parent);
  run(create.replace('@latest', ''), parent);
  run(install.replace(/PATH\/TO\/\S+/, `"${pack}"`), app);
  const game = codeBlocksOf(page).map(({ code }) => code);
  writeFileSync(join(app, 'src/main.ts'), withDiffOf(page, game.join('\n')));
  run('npm run build -- --logLevel error', app);
  await checkDevServer(app);
  console.log("On WebGPU the tutorial's game builds, and runs from Vite's dev server with one three.js and no reload.");

  const effects = "import { EffectComposer } from 'postprocessing';\nnew EffectComposer(renderer);";
  writeFileSync(join(app, 'src/main.ts'), [...game, effects].join('\n'));

  const addAndBuild = (): void => {
    run(`${addEffects} && npm run build -- --logLevel error`, app);
    assert.equal(JSON.parse(run('npm query "#three"', app)).length, 1, 'The app has two copies of three.');
  };
  addAndBuild();
  run('npm uninstall postprocessing', app);
  const { devDependencies } = manifestIn(root);
  run(`npm install "three@${devDependencies.three}" "@types/three@${devDependencies['@types/three']}"`, app);
  writeFileSync(join(app, 'package.json'), JSON.stringify({ ...manifestIn(app), ...JSON.parse(overrides) }));
  addAndBuild();
  console.log("The tutorial's commands run, and its game builds with postprocessing on both versions of three.");
}

const root = process.cwd();
const TSC = `node "${join(root, 'node_modules/typescript/bin/tsc')}" --noEmit --strict --module nodenext --target es2023`;
const folder = mkdtempSync(join(tmpdir(), 'gloam-package-'));
const run = (command: string, cwd: string): string => execSync(command, { cwd, encoding: 'utf8' });
const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
try {
  run(`npm pack --silent --pack-destination "${folder}"`, root);
  const sources = { pack: join(folder, readdirSync(folder)[0]), git: `git+${pathToFileURL(root)}` };
  run(`npx --no-install publint --strict "${sources.pack}"`, root);
  run(`npx --no-install attw --profile esm-only "${sources.pack}"`, root);
  console.log('publint and Are The Types Wrong find nothing.');
  checkOldestThree(sources.pack);
  checkOlderReact(sources.pack);
  await checkTutorial(join(folder, 'tutorial'), sources.pack);
  for (const [name, source] of Object.entries(sources)) {
    const app = createApp(name, `"${source}" @types/three`);
    checkLibraryAndCommand(app);
    await checkEditor(app);
    if (name === 'pack')
      for (const check of [checkBundles, checkWebGpuTypes, checkReact, checkHalves]) await check(app);
    console.log(`Installed from ${name}: it imports, its types check, and gloam measure and gloam edit run.`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
