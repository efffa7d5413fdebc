import type { Light, Material, Mesh, MeshStandardMaterial, Object3D, Scene } from 'three';
import { tagsOf } from '../scene/tags.js';

const RECT_KEYS = ['range', 'barnDoors'];

/** Reports light that is drawn but not measured: each light once, and each kind of map once. */
export class Unmeasured {
  private readonly reportedLights = new WeakSet<Light>();
  private readonly reportedKinds = new Set<string>();
  private readonly waiting: string[] = [];
  private lastMaterial: Material | Material[] | undefined = undefined;

  constructor(private readonly warn: (message: string) => void) {}

  light(light: Light, problem: string): void {
    if (this.reportedLights.has(light)) return;
    this.reportedLights.add(light);
    this.waiting.push(`${labelOf(light)} is left out of readings: ${problem}.`);
  }

  /** For a light that is measured, but has settings that are not. */
  settings(light: Light, isNew: boolean): void {
    if (!isNew || this.reportedLights.has(light)) return;
    const { rectLight = {}, ...others } = tagsOf(light);
    const strays = [
      ...Object.keys(rectLight).filter((key) => !RECT_KEYS.includes(key)),
      ...Object.keys(others).filter((key) => /^(?:rectlight|range|barndoors)$/i.test(key)),
    ];
    if (strays.length === 0) return;
    this.reportedLights.add(light);
    this.waiting.push(
      `${labelOf(light)} has ${strays[0]}, which is not read there. Write userData.gloam = { rectLight: { range, barnDoors } }.`,
    );
  }

  /** Ends an update. Messages wait until now, so that a listener that throws or edits the scene breaks no walk. */
  finish(scene: Object3D): void {
    this.lastMaterial = undefined;
    for (let object: Object3D | null = scene; object; object = object.parent) {
      if ((object as Scene).environment) this.once('Scene.environment', object);
    }
    while (this.waiting.length > 0) this.warn(this.waiting.shift() as string);
  }

  mesh(mesh: Mesh): void {
    const { material } = mesh;
    if (material === this.lastMaterial) return;
    this.lastMaterial = material;
    if (!Array.isArray(material)) this.material(material, mesh);
    else for (const each of material) this.material(each, mesh);
  }

  private material(material: Material | undefined, mesh: Mesh): void {
    if ((material as MeshStandardMaterial | undefined)?.lightMap) this.once('A light map', mesh);
    if ((material as MeshStandardMaterial | undefined)?.envMap) this.once('An environment map', mesh);
  }

  private once(kind: string, object: Object3D): void {
    if (this.reportedKinds.has(kind)) return;
    this.reportedKinds.add(kind);
    this.waiting.push(
      `${kind} is drawn but not measured (first seen on ${labelOf(object)}): what looks lit may not read as lit.`,
    );
  }
}

function labelOf(object: Object3D): string {
  return object.name ? `${object.type} ${JSON.stringify(object.name)}` : `${object.type} ${object.id}`;
}
