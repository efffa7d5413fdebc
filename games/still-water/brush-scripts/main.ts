// Paints the game's lettering, icons and ornaments into view/face/art.
import { writeFileSync } from 'node:fs';
import { buildFont } from './font.js';
import { buildIcons } from './icons.js';
import { buildOrnaments } from './ornaments.js';

function write(name: string, content: string | Uint8Array): void {
  writeFileSync(new URL(`../view/face/art/${name}`, import.meta.url), content);
  console.log(`${name}: ${(content.length / 1000).toFixed(1)} kB`);
}

const icons = Object.entries(buildIcons()).map(([name, path]) => `  ${name}: '${path}',\n`);
write(
  'icons.ts',
  `// Made by \`npm run brushwork\`: SVG paths to be filled, in a box of 24.\n// biome-ignore format: one icon to a line\nexport const ICONS = {\n${icons.join('')}};\n`,
);
for (const [name, svg] of Object.entries(buildOrnaments())) write(`${name}.svg`, svg);
write('brush.woff2', await buildFont());
