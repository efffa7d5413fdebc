// What grows, and what lies about.
import { ConeGeometry, type Material, Vector3 } from 'three';
import { lump } from '../../../scripts/authoring/lump.js';
import type { Spot } from '../../../scripts/authoring/nodes.js';
import type { Triple } from '../../shared/art/kit.js';
import type { Island } from './island.js';
import { M } from './materials.js';

/** A bare trunk and its boughs. Returns the ends of its twigs. */
export function tree({ mass, random }: Island, [x, z]: Spot, height: number): Triple[] {
  const tips: Triple[] = [];
  const grow = (from: Vector3, way: Vector3, length: number, radius: number, forks: number): void => {
    const to = from.clone().addScaledVector(way, length);
    mass.rod(M.bark, from.toArray(), to.toArray(), radius, forks > 1 ? 6 : 3);
    if (forks === 0) tips.push(to.toArray());
    const turn = random(0, 7);
    for (let i = 0; i < forks + Math.sign(forks); i++) {
      const out = new Vector3().setFromCylindricalCoords(random(0.6, 1.1), turn + (6.3 * i) / (forks + 1), 0.3);
      grow(to, out.add(way).normalize(), 0.62 * length, 0.55 * radius, forks - 1);
    }
  };
  grow(
    new Vector3(x, -0.2, z),
    new Vector3(random(-0.15, 0.15), 1, random(-0.15, 0.15)).normalize(),
    0.55 * height,
    0.055 * height,
    2,
  );
  return tips;
}

/** Its blossom comes out when the realm is mastered. */
export function bareTree(island: Island, spot: Spot, height: number): void {
  for (const tip of tree(island, spot, height))
    island.blossom.add(M.blossom, lump(island.random, tip, [0.2 * height, 0.11 * height, 0.2 * height], 0));
}

export function willow(island: Island, spot: Spot, leaves: Material): void {
  const { mass, random } = island;
  for (const [x, y, z] of tree(island, spot, random(4.6, 5.6))) {
    mass.add(leaves, lump(random, [x, y, z], [0.8, 0.4, 0.8], 0));
    for (let i = 0; i < 7; i++) {
      const length = random(1.4, 2.4);
      mass.add(
        leaves,
        new ConeGeometry(0.13, length, 3)
          .rotateX(Math.PI)
          .translate(x + 0.7 * Math.cos(i * 0.9), y - length / 2, z + 0.7 * Math.sin(i * 0.9)),
      );
    }
  }
}

export function pine({ mass, random }: Island, [x, z]: Spot, needles: Material): void {
  const height = random(4.5, 7);
  mass.rod(M.bark, [x, -0.2, z], [x, height * 0.7, z], 0.17, 6);
  for (let tier = 0; tier < 4; tier++) {
    const geometry = new ConeGeometry(1.6 - 0.32 * tier, 0.3 * height, 7).toNonIndexed().rotateY(random(0, 7));
    geometry.translate(x, 2.1 + (0.15 + 0.16 * tier) * height, z).computeVertexNormals();
    mass.add(needles, geometry);
  }
}

export function bamboo({ mass, random }: Island, [x, z]: Spot, cane: Material): void {
  for (let i = 0; i < 5; i++) {
    const foot = new Vector3(x + random(-0.5, 0.5), -0.1, z + random(-0.5, 0.5));
    const top = foot.clone().add({ x: random(-0.7, 0.7), y: random(4, 6), z: random(-0.7, 0.7) });
    mass.rod(cane, foot.toArray(), top.toArray(), 0.05, 5);
    for (let leaf = 0; leaf < 6; leaf++)
      mass.add(
        cane,
        new ConeGeometry(0.09, 0.9, 3)
          .translate(0, 0.45, 0)
          .rotateX(random(1.2, 2))
          .rotateY(random(0, 7))
          .translate(...foot.clone().lerp(top, random(0.6, 1)).toArray()),
      );
  }
}

export function rock({ mass, random }: Island, [x, z]: Spot, size: number, material: Material): void {
  mass.add(material, lump(random, [x, 0.3 * size, z], [size, random(0.9, 1.3) * size, 0.85 * size]));
}

export function tuft({ trim, random }: Island, [x, z]: Spot, material: Material, height: number): void {
  for (let i = 0; i < 4; i++)
    trim.add(
      material,
      new ConeGeometry(0.04, height * random(0.6, 1), 3, 1, true)
        .translate(0, height * 0.3, 0)
        .rotateX(random(0.1, 0.6))
        .rotateY(random(0, 7))
        .translate(x + random(-0.1, 0.1), 0, z + random(-0.1, 0.1)),
    );
}

/** They open when the realm is mastered. */
export function flowers(island: Island, count: number): void {
  for (const [x, z] of island.scatter(count, 0, 'anywhere'))
    for (let i = 0; i < 3; i++)
      island.blossom.add(
        M.blossom,
        new ConeGeometry(0.1, 0.06, 5, 1, true).translate(
          x + island.random(-0.4, 0.4),
          0.1,
          z + island.random(-0.4, 0.4),
        ),
      );
}
