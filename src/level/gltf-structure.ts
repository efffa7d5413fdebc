// Checks of a glTF document that span its parts, made before any of its data is read.
import { extensionNamed } from './gltf-extensions.js';
import { EDGES, isLightList, itemsOf, referencesAlong } from './gltf-references.js';
import { COMPONENT_ARRAYS, COMPONENT_COUNTS, type Gltf, labelOf } from './gltf-schema.js';
import { EXPORT_AGAIN, LevelError, quoted } from './level-error.js';
import { requireWithin } from './limits.js';

/** Extensions that look as though they give light, and that Gloam does not read. */
export function unreadLightExtensions(gltf: Gltf): string[] {
  return gltf.extensionsUsed.filter((name) => /light|environment/i.test(name) && !extensionNamed(name)?.isRead);
}

/** Returns the indices of the nodes in the level's scene. */
export function checkStructure(file: string, gltf: Gltf): number[] {
  const unknown = gltf.extensionsRequired.find((name) => !extensionNamed(name)?.isRead);
  if (unknown !== undefined) {
    throw new LevelError(
      file,
      `it requires the extension ${quoted(unknown)}, which Gloam cannot read. Export it without that extension.`,
    );
  }
  if (gltf.scenes[gltf.scene] === undefined)
    throw new LevelError(file, 'it has no scene. Export it again with a scene in it.');
  checkReferences(file, gltf);
  checkExtents(file, gltf);
  const inScene = checkHierarchy(file, gltf);
  checkCounts(file, gltf);
  return inScene;
}

function checkReferences(file: string, gltf: Gltf): void {
  const dangling = (owner: string, list: string, index: number): LevelError =>
    new LevelError(file, `${owner} refers to ${labelOf(list, index)}, which is not in the file. ${EXPORT_AGAIN}`);
  for (const { from, to, path } of EDGES.filter(({ mayDangle }) => !mayDangle)) {
    const { length } = itemsOf(gltf, to);
    for (const [i, item] of itemsOf(gltf, from).entries()) {
      for (const [holder, key] of referencesAlong([item], path, true))
        if (holder[key] >= length) throw dangling(labelOf(from, i, item), isLightList(to) ? 'lights' : to, holder[key]);
    }
  }
  // An animation's samplers are a list of its own.
  for (const [i, animation] of gltf.animations.entries()) {
    const bad = animation.channels.find(({ sampler }) => sampler >= animation.samplers.length);
    if (bad) throw dangling(labelOf('animations', i, animation), 'samplers', bad.sampler);
  }
}

type BufferView = Gltf['bufferViews'][number];
type Packing = NonNullable<BufferView['extensions']>['EXT_meshopt_compression'];

/** Where a buffer view's meshopt-packed bytes lie, if it is packed. */
export function packingOf({ extensions }: BufferView): Packing {
  return extensions?.EXT_meshopt_compression ?? extensions?.KHR_meshopt_compression;
}

function checkExtents(file: string, gltf: Gltf): void {
  const overrun = (what: string, container: string): LevelError =>
    new LevelError(file, `the file is damaged: ${what} runs past the end of ${container}. ${EXPORT_AGAIN}`);
  let viewBytes = 0;
  gltf.bufferViews.forEach((view, i) => {
    const packing = packingOf(view);
    const { buffer, byteOffset, byteLength } = packing ?? view;
    if (byteOffset + byteLength > gltf.buffers[buffer].byteLength)
      throw overrun(labelOf('bufferViews', i), labelOf('buffers', buffer));
    viewBytes += packing ? packing.count * packing.byteStride : byteLength;
  });
  let accessorBytes = 0;
  gltf.accessors.forEach(({ bufferView, byteOffset, count, type, componentType, sparse }, i) => {
    const itemBytes = COMPONENT_COUNTS[type] * COMPONENT_ARRAYS[componentType].BYTES_PER_ELEMENT;
    const view = bufferView === undefined ? undefined : gltf.bufferViews[bufferView];
    if (view === undefined || sparse) accessorBytes += count * (view?.byteStride || itemBytes);
    if (view && byteOffset + (count - 1) * (view.byteStride || itemBytes) + itemBytes > view.byteLength) {
      throw overrun(labelOf('accessors', i), labelOf('bufferViews', bufferView as number));
    }
  });
  requireWithin(file, 'decodedBytes', viewBytes + accessorBytes);
  // The decoder sets aside all that the count asks for, however few bytes it is given.
  gltf.bufferViews.forEach((view, i) => {
    const { count = 0, byteStride = 0 } = packingOf(view) ?? {};
    if (count * byteStride > view.byteLength) throw overrun('unpacked data', labelOf('bufferViews', i));
  });
}

function checkHierarchy(file: string, gltf: Gltf): number[] {
  const twice = (index: number): LevelError =>
    new LevelError(
      file,
      `${labelOf('nodes', index, gltf.nodes[index])} has two parents, or is its own ancestor. ${EXPORT_AGAIN}`,
    );
  const hasParent = new Uint8Array(gltf.nodes.length);
  const sceneRoots = gltf.scenes[gltf.scene].nodes;
  for (const children of [sceneRoots, ...gltf.nodes.map((node) => node.children)]) {
    for (const child of children) if (hasParent[child]++ > 0) throw twice(child);
  }
  const descend = (roots: readonly number[]): number[] => {
    const generations: (readonly number[])[] = [];
    for (let nodes = roots; nodes.length > 0; nodes = nodes.flatMap((index) => gltf.nodes[index].children)) {
      requireWithin(file, 'nodeDepth', generations.push(nodes));
    }
    return generations.flat();
  };
  const inScene = descend(sceneRoots);
  // Animations and skins load nodes outside the scene too. One that no root leads to is in a loop.
  const reached = new Set([...inScene, ...descend([...gltf.nodes.keys()].filter((index) => hasParent[index] === 0))]);
  if (reached.size < gltf.nodes.length) throw twice(gltf.nodes.findIndex((_, index) => !reached.has(index)));
  return inScene;
}

function checkCounts(file: string, gltf: Gltf): void {
  const countOf = (accessor: number | undefined): number =>
    accessor === undefined ? 0 : gltf.accessors[accessor].count;
  let triangles = 0;
  for (const { mode, indices, attributes } of gltf.meshes.flatMap((mesh) => mesh.primitives)) {
    if (mode >= 4) triangles += countOf(indices ?? attributes.POSITION) / (mode === 4 ? 3 : 1);
  }
  requireWithin(file, 'triangles', triangles);
  let [placedMeshes, lights] = [0, 0];
  for (const { mesh, extensions, extras } of gltf.nodes) {
    const instances = Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {}).reduce(
      (max, i) => Math.max(max, countOf(i)),
      1,
    );
    if (mesh !== undefined) placedMeshes += gltf.meshes[mesh].primitives.length * instances;
    const rectLight = extras?.gloam?.rectLight ?? gltf.meshes[mesh ?? -1]?.extras?.gloam?.rectLight;
    if (extensions?.KHR_lights_punctual || extensions?.EXT_lights_area || extensions?.EXT_lights_ies || rectLight)
      lights++;
  }
  requireWithin(file, 'placedMeshes', placedMeshes);
  requireWithin(file, 'lights', lights);
}
