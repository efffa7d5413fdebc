// Writes the API reference into the folder that is named. With none, it fails if a public member has no doc comment.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Application, Converter, ReflectionKind } from 'typedoc';
import { undocumentedIn } from './undocumented.js';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const [outDir] = process.argv.slice(2);

const exported: Record<string, string | { default: string }> = JSON.parse(
  readFileSync(here('../../package.json'), 'utf8'),
).exports;
const entries = Object.entries(exported)
  .map(([path, target]) => ({ path, built: typeof target === 'string' ? target : target.default }))
  .filter(({ built }) => built.endsWith('.js'))
  .map(({ path, built }) => ({
    name: `gloam${path.slice(1)}`,
    source: here(built.replace(/^\.\/dist\/(.*)\.js$/, '../../src/$1.ts')).replaceAll('\\', '/'),
  }));

const app = await Application.bootstrapWithPlugins({
  options: here('typedoc.json'),
  entryPoints: entries.map(({ source }) => source),
});
// A module goes by the name that users import, and not by its file's.
app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
  if (!reflection.kindOf(ReflectionKind.Module)) return;
  const file = context.getSymbolFromReflection(reflection)?.declarations?.[0].getSourceFile().fileName;
  reflection.name = entries.find(({ source }) => source === file)?.name ?? reflection.name;
});

// A destructured parameter has no name of its own.
app.converter.on(Converter.EVENT_CREATE_PARAMETER, (_, parameter) => {
  if (parameter.name === '__namedParameters') parameter.name = 'options';
});

const project = await app.convert();
if (project && outDir) await app.generateDocs(project, resolve(outDir));
if (project && !outDir) {
  app.validate(project);
  for (const name of undocumentedIn(project)) app.logger.error(`${name} is public, and has no doc comment.`);
}
process.exitCode = app.logger.hasErrors() || (!outDir && app.logger.hasWarnings()) ? 1 : 0;
