import { type BufferAttribute, Mesh, PlaneGeometry } from 'three';
import { sceneToGlb } from '../scripts/authoring/scene-to-gltf.js';
import { PaintStroke } from '../src/index.js';
import { loadLevel, saveLevel } from '../src/level/node.js';
import { buildFactory } from './factory.js';
import { type Job, microseconds, repeated, report, reportRatio } from './timing.js';

const SPACING_METRES = 0.2;

function groundOf(side: number): Mesh {
  return new Mesh(
    new PlaneGeometry(side * SPACING_METRES, side * SPACING_METRES, side - 1, side - 1).rotateX(-Math.PI / 2),
  );
}

/** A drag of 8 m in forty events. */
function drag(mesh: Mesh, radiusMetres: number, layer: number): PaintStroke {
  const stroke = new PaintStroke(mesh, { layer, radiusMetres });
  for (let i = 0; i < 40; i++) stroke.to({ x: -4 + i * 0.2, y: 0, z: Math.sin(i / 6) });
  // As a renderer does.
  (mesh.geometry.attributes.color as BufferAttribute).clearUpdateRanges();
  return stroke;
}

export async function benchPainting(): Promise<void> {
  const [small, large] = [groundOf(125), groundOf(500)];
  const strokes = (mesh: Mesh, radiusMetres: number): Job => repeated(10, (i) => drag(mesh, radiusMetres, i % 4));
  const times = await microseconds({ small: strokes(small, 1), large: strokes(large, 1), wide: strokes(large, 4) });
  reportRatio('A stroke on 250,000 vertices, over one on 15,625', times.large, times.small, { atMost: 1.5 });
  reportRatio('A brush with 16 times the vertices under it', times.wide, times.large, { atMost: 20 });
  report(
    'The first stroke on a mesh of 250,000',
    (await microseconds({ first: { run: () => drag(groundOf(500), 1, 1) } }, 3)).first / 1000,
    ' ms',
    'with making the mesh',
  );

  const bytes = await sceneToGlb(buildFactory().scene);
  const level = await loadLevel(bytes);
  const files = await microseconds({ load: { run: () => loadLevel(bytes) }, save: { run: () => saveLevel(level) } }, 5);
  reportRatio('Saving the factory, over loading it', files.save, files.load);
}
