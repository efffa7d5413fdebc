import { Color, type Material, type MeshStandardMaterial } from 'three';
import { luminance } from '../light/photometry.js';
import { lookOf } from '../scene/look.js';
import { meanColorOf } from '../scene/mean-color.js';
import { tagsOf } from '../scene/tags.js';
import { GONE_SHARE } from './loss.js';
import type { Patch } from './patch.js';

/** A room of whiter walls than this would take too many bounces to settle. Fresh snow reflects about as much. */
const MAX_REFLECTANCE = 0.95;
const BLACK = new Color(0, 0, 0);
const [reflectance, nits] = [new Color(), new Color()];

/** What one material reflects and gives off, as of the last update. */
export class Finish {
  readonly reflectance = new Color(0, 0, 0);
  readonly nits = new Color(0, 0, 0);
  readonly patches = new Set<Patch>();
  /** Whether its last change took most of its glow. */
  hasFaded = false;
  /** It only ever rises, so a sign that blinks is surveyed once. `faint` is an unlit material's plain colour. */
  glow: 'none' | 'faint' | 'bright' = 'none';

  constructor(readonly material: Material) {
    this.refresh();
  }

  get luminanceNits(): number {
    return luminance(this.nits.r, this.nits.g, this.nits.b);
  }

  /** Returns whether it has changed. */
  refresh(): boolean {
    const material = lookOf(this.material) as Partial<MeshStandardMaterial>;
    const { color = BLACK, map, emissive = BLACK, emissiveMap, emissiveIntensity = 1 } = material;
    const isUnlit = 'isMeshBasicMaterial' in material || ('colorNode' in material && !material.emissive);
    const isDrawn = material.visible && material.colorWrite;
    reflectance.copy(isDrawn ? color : BLACK).multiply(meanColorOf(map));
    if (!isDrawn || tagsOf(this.material).measured === false) nits.copy(BLACK);
    else if (isUnlit) nits.copy(reflectance);
    else nits.copy(emissive).multiply(meanColorOf(emissiveMap)).multiplyScalar(emissiveIntensity);
    clamp(reflectance, isUnlit ? 0 : MAX_REFLECTANCE);
    clamp(nits, 1e12);
    if (reflectance.equals(this.reflectance) && nits.equals(this.nits)) return false;
    const before = this.luminanceNits;
    this.reflectance.copy(reflectance);
    this.nits.copy(nits);
    this.hasFaded = this.luminanceNits < GONE_SHARE * before;
    const most = Math.max(nits.r, nits.g, nits.b);
    if (most > 0 && this.glow !== 'bright') this.glow = isUnlit && most <= 1 ? 'faint' : 'bright';
    return true;
  }
}

/** What is not a number becomes 0. */
export function clamp(color: Color, max: number): void {
  color.r = color.r > 0 ? Math.min(color.r, max) : 0;
  color.g = color.g > 0 ? Math.min(color.g, max) : 0;
  color.b = color.b > 0 ? Math.min(color.b, max) : 0;
}
