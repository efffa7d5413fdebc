// The game gives each its texture by name, and lays it on from the world's axes, so the levels hold no images or uvs.
import { Color, MeshStandardMaterial } from 'three';

/**
 * @param name Its end picks a texture from solid-patterns.ts: "Burnt wood" has that of "Wood".
 * @param mastered Its colour once the realm is mastered.
 */
export function surface(name: string, color: number, mastered?: number, roughness = 0.95): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ name, color, roughness });
  if (mastered !== undefined) material.userData.mastered = { color: new Color(mastered).toArray() };
  return material;
}

/** For a `Model`, whose colours are in its vertices. */
export function painted(name: string, roughness = 0.85): MeshStandardMaterial {
  return new MeshStandardMaterial({ name, roughness, vertexColors: true });
}

export function glowing(name: string, emissive: number, nits: number, mastered?: number): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ name, color: 0, metalness: 1, emissive, emissiveIntensity: nits });
  if (mastered !== undefined) material.userData.mastered = { emissive: new Color(mastered).toArray() };
  return material;
}
