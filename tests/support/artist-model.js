// What an artist expects of a level, as plain data: the export, with their changes on top. It uses nothing of Gloam's.
import { BufferAttribute, Mesh, MeshStandardMaterial, Object3D, PlaneGeometry, Vector3 } from 'three';
import { lamp, ORIGIN, panel, sceneOf, spot } from './scenes.js';

/** Every mesh is a level grid of this many vertices each way, a metre apart. */
const SIDE = 4;
export const VERTICES = Array.from({ length: SIDE ** 2 }, (_, i) => [(i % SIDE) - 1.5, 0, Math.floor(i / SIDE) - 1.5]);
export const isEntity = ({ kind }) => kind !== 'mesh' && kind !== 'spawn';

/** The scene in the artist's 3D program. No two nodes have one position, and a parent comes before its children. */
export function firstSource() {
  const node = (id, kind, position, more) => ({ id, name: id, kind, position, visible: true, amount: 0, ...more });
  const light = (id, kind, position, more) => node(id, kind, position, { amount: 100, ...more });
  return {
    safeLux: 10,
    nodes: [
      node('Ground', 'mesh', [0, 0, 0], { ground: 'Earth', paint: VERTICES.map(([x]) => [Number(x < -1), 0, 0]) }),
      node('Tile', 'mesh', [10, 0, 0], { ground: 'Stone', linked: true }),
      node('Tile.001', 'mesh', [20, 0, 0], { ground: 'Stone', linked: true }),
      node('Lid', 'mesh', [30, 0, 0], { ground: 'Wood', linked: true }),
      light('Point', 'point', [0, 10, 0]),
      node('Shade', 'mesh', [0, 3, 0], { parent: 'Point', ground: 'Stone' }),
      light('Spot', 'spot', [7, 2, 0], { parent: 'Point' }),
      light('Lantern', 'point', [0, 20, 0]),
      node('Cage', 'mesh', [0, 4, 0], { parent: 'Lantern', ground: 'Tin' }),
      light('Twin', 'point', [0, 30, 0]),
      light('Second twin', 'point', [0, 40, 0], { name: 'Twin' }),
      light('Rect', 'rect', [0, 5, 1], { parent: 'Second twin' }),
      node('Toxin', 'toxin', [0, 50, 0], { amount: 2 }),
      node('Spawn', 'spawn', [1, 0, 1], { parent: 'Toxin' }),
    ],
  };
}

export function sceneOfSource({ nodes, safeLux }) {
  const grid = () => new PlaneGeometry(SIDE - 1, SIDE - 1, SIDE - 1, SIDE - 1).rotateX(-Math.PI / 2);
  const [linkedGrid, materials, objects] = [grid(), {}, new Map()];
  const makers = {
    point: ({ amount }) => lamp(ORIGIN, { intensity: amount }),
    spot: ({ amount }) => spot(ORIGIN, { intensity: amount }),
    rect: ({ amount }) => panel(ORIGIN, { nits: amount }),
    toxin: ({ amount }) => Object.assign(new Object3D(), { userData: { gloam: { toxin: { height: amount } } } }),
    spawn: () => new Object3D(),
    mesh({ ground, linked, paint }) {
      const geometry = linked ? linkedGrid : grid();
      if (paint) geometry.setAttribute('color', new BufferAttribute(new Float32Array(paint.flat()), 3));
      materials[ground] ??= new MeshStandardMaterial({ name: ground });
      return new Mesh(geometry, materials[ground]);
    },
  };
  const scene = Object.assign(sceneOf(), { userData: { gloam: { safeLux } } });
  for (const node of nodes.filter(({ isLeftOut }) => !isLeftOut)) {
    const object = Object.assign(makers[node.kind](node), { name: node.name });
    object.position.fromArray(node.position);
    objects.set(node.id, object);
    (node.parent ? objects.get(node.parent) : scene)?.add(object);
  }
  return scene;
}

export const noChanges = () => ({ byNode: {}, added: [], deleted: [], settings: {}, choices: {} });

export function nodesOf(source, { byNode, added, deleted }) {
  const nodes = [];
  for (const node of [...source.nodes, ...added]) {
    const hasParent = !node.parent || nodes.some(({ id }) => id === node.parent);
    if (hasParent && !node.isLeftOut && !deleted.includes(node.id)) nodes.push({ ...node, ...byNode[node.id] });
  }
  return nodes;
}

export const paintOn = (node) => node.paint ?? VERTICES.map(() => [0, 0, 0]);

/** A hard brush at full strength covers the layers under its own, and clears those over it. */
export function brushed(node, { layer, erase, invert }, centre, radiusMetres) {
  const flip = (part) => (invert ? 1 - part : part);
  const lay = (part, channel) => {
    if (erase) return layer === 0 || channel === layer ? 0 : part;
    return channel < layer ? part : Number(channel === layer);
  };
  return paintOn(node).map((color, vertex) =>
    new Vector3(...VERTICES[vertex]).distanceTo(new Vector3(...centre)) < radiusMetres
      ? color.map((part, i) => flip(lay(flip(part), i + 1)))
      : color,
  );
}
