import { Color, type MeshStandardMaterial, type Object3D } from 'three';
import { materialsIn } from '../../shared/art/textures.js';
import type { Chamber } from '../rules/chamber.js';

/** It has about a sixth of the green's luminance, so the two are not told by colour alone. */
const SHUT = new Color(0.5, 0.02, 0.005);

/** The green lights round the exit, which are red while its door has no power. */
export class ExitGlow {
  private readonly lights: { material: MeshStandardMaterial; open: Color }[];

  constructor(scene: Object3D) {
    this.lights = [...materialsIn(scene)]
      .filter(({ name }) => name === 'Green glow')
      .map((material) => ({ material, open: material.emissive.clone() }));
  }

  show({ doors, exit, circuit }: Chamber): void {
    const door = doors.find(({ node }) => node.name === exit.settings.door);
    const isShut = door !== undefined && !circuit.powers(door.settings);
    for (const { material, open } of this.lights) material.emissive.copy(isShut ? SHUT : open);
  }
}
