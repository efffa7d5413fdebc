import { Toxin } from 'gloam';
import type { Fog, Lighting } from 'gloam/render';
import { Color, MathUtils, Mesh, type MeshStandardMaterial, type Object3D, Vector3 } from 'three';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import { materialsIn } from '../../shared/art/textures.js';
import type { RealmAssets } from '../rules/assets.js';
import { partsIn } from '../rules/parts.js';
import { OUTLINE } from './characters/outline.js';

/** The monk's chest, as the camera has it. */
export const OCCLUDER_FADE_TARGET = { value: new Vector3() };

const OCCLUDER_FADE_GLSL = /* glsl */ `
vec3 here = -vViewPosition, sight = monkInView / max(length(monkInView), 1e-6);
float along = dot(here, sight);
float fade = (1.0 - smoothstep(2.0, 3.8, length(here - along * sight))) * smoothstep(0.9, 2.2, length(monkInView) - along);
// Interleaved gradient noise.
float ditherNoise = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
diffuseColor.a = step(max(0.88 * fade, 1.0 - opacity), ditherNoise);
#include <alphatest_fragment>`;

/** It thins to a few dots wherever it stands between the camera and the monk. */
function addOccluderFade(material: MeshStandardMaterial): void {
  material.alphaTest = 0.5;
  material.onBeforeCompile = (shader): void => {
    shader.uniforms.monkInView = OCCLUDER_FADE_TARGET;
    shader.fragmentShader = `uniform vec3 monkInView;\n${shader.fragmentShader}`.replace(
      '#include <alphatest_fragment>',
      OCCLUDER_FADE_GLSL,
    );
  };
}

/** One realm's picture, and how it changes when its emotion is mastered. */
export class RealmView {
  readonly root: Object3D;
  readonly toxins: Toxin[];
  private readonly fogs: Fog[];
  private readonly blossoms: Set<MeshStandardMaterial>;
  private readonly changes: { color: Color; from: Color; to: Color }[] = [];
  private readonly outlines = new Map<Object3D, Mesh>();
  private mastery = 0;
  /** It is kept with the lights, which the panel may have changed too. */
  private exposure: number;
  private exposureScale = 1;

  constructor(
    readonly assets: RealmAssets,
    private readonly lighting: Lighting,
  ) {
    const { scene, toxinVolumes } = assets.level;
    this.root = scene;
    this.exposure = assets.level.exposure ?? 1;
    this.blossoms = materialsIn(...partsIn(scene, 'blossom').map(({ node }) => node));
    for (const material of materialsIn(...scene.children.filter(({ name }) => name !== 'Ground')))
      addOccluderFade(material);
    for (const material of materialsIn(scene))
      for (const [key, to] of Object.entries<number[]>(material.userData.mastered ?? {})) {
        const color = material[key as 'color' | 'emissive'];
        this.changes.push({ color, from: color.clone(), to: new Color().fromArray(to) });
      }
    for (const { node } of partsIn(scene, 'lantern')) {
      const { geometry } = node.getObjectByProperty('isMesh', true) as Mesh;
      const outline = new Mesh(toCreasedNormals(geometry, Math.PI), OUTLINE);
      this.outlines.set(node, outline);
      node.add(outline);
    }
    const ignore = [...partsIn(scene, 'blossom').map(({ node }) => node), ...this.outlines.values()];
    this.toxins = toxinVolumes.map((volume) => new Toxin(assets.meter, { ...volume, ignore }));
    this.fogs = this.toxins.map((toxin) => lighting.addFog(toxin, { opacity: 0.72, glow: 1.7, edgeGlow: 1.1 }));
    this.leave();
  }

  enter(): void {
    this.lighting.scene.add(this.root);
    this.lighting.renderer.toneMappingExposure = this.exposure;
    for (const fog of this.fogs) fog.visible = true;
  }

  leave(): void {
    this.master(0);
    this.expose(1);
    if (this.root.parent) this.exposure = this.lighting.renderer.toneMappingExposure;
    this.root.removeFromParent();
    for (const fog of this.fogs) fog.visible = false;
  }

  /** Follows the hour, on top of any tuning. */
  expose(scale: number): void {
    this.lighting.renderer.toneMappingExposure *= scale / this.exposureScale;
    this.exposureScale = scale;
  }

  outline(lantern: Object3D | undefined): void {
    for (const [node, outline] of this.outlines) outline.visible = node === lantern;
  }

  /** From 0 to 1: the ground greens, and the trees come into flower. */
  master(mastery: number): void {
    for (const material of this.blossoms)
      Object.assign(material, { visible: mastery > 0.4, opacity: MathUtils.smoothstep(mastery, 0.4, 1) });
    if (mastery === this.mastery) return;
    this.mastery = mastery;
    const fraction = MathUtils.smoothstep(mastery, 0, 1);
    for (const { color, from, to } of this.changes) color.lerpColors(from, to, fraction);
  }
}
