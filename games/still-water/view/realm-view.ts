import { Toxin } from 'gloam';
import type { Fog, Lighting } from 'gloam/render';
import { MathUtils, Mesh, type Object3D, type Quaternion } from 'three';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import { StageExposure } from '../../shared/graphics/exposure.js';
import { moveToward } from '../../shared/ticks.js';
import type { RealmAssets } from '../rules/assets.js';
import { partsIn } from '../rules/parts.js';
import type { Realm } from '../rules/realm.js';
import { OUTLINE } from './characters/outline.js';

const FOG = { opacity: 0.72, glow: 1.25, edgeGlow: 1.1, swirl: 0.75 };
/** Between fights the fog thins to this, so that the way shows. */
const THIN_FOG_OPACITY = 0.26;
const FOG_CHANGE_SECONDS = 2;

/** One realm's level in the picture: its exposure, its fog, its lanterns, its mirrors and its gate. */
export class RealmView {
  readonly root: Object3D;
  readonly toxins: Toxin[];
  readonly exposure: StageExposure;
  private readonly fogs: Fog[];
  private readonly gateLeaves: { node: Object3D; shut: Quaternion; openDegrees: number }[];
  private readonly outlines = new Map<Object3D, Mesh>();
  private readonly shines = new Map<Object3D, Object3D>();

  constructor(
    readonly assets: RealmAssets,
    private readonly lighting: Lighting,
  ) {
    const { scene, toxinVolumes } = assets.level;
    this.root = scene;
    this.exposure = new StageExposure(lighting.renderer, assets.level.exposure);
    this.gateLeaves = partsIn(scene, 'gateLeaf').map(({ node, settings }) => ({
      node,
      shut: node.quaternion.clone(),
      openDegrees: settings.openDegrees,
    }));
    for (const { node } of partsIn(scene, 'lantern')) {
      const { geometry } = node.getObjectByProperty('isMesh', true) as Mesh;
      const outline = new Mesh(toCreasedNormals(geometry, Math.PI), OUTLINE);
      this.outlines.set(node, outline);
      node.add(outline);
    }
    for (const { node } of [...partsIn(scene, 'lantern'), ...partsIn(scene, 'mirror')])
      this.shines.set(node, partsIn(node, 'shine')[0].node);
    // Water is no floor for the fog, which sinks under it and so shows where the land ends.
    const ignore = [...partsIn(scene, 'water').map(({ node }) => node), ...this.outlines.values()];
    this.toxins = toxinVolumes.map((volume) => new Toxin(assets.meter, { ...volume, ignore }));
    this.fogs = this.toxins.map((toxin) => lighting.addFog(toxin, FOG));
    this.leave();
  }

  enter(): void {
    this.lighting.scene.add(this.root);
    this.exposure.enter();
    for (const fog of this.fogs) fog.visible = true;
  }

  leave(): void {
    this.openGate(0);
    this.exposure.leave();
    this.root.removeFromParent();
    for (const fog of this.fogs) fog.visible = false;
  }

  outline(lantern: Object3D | undefined): void {
    for (const [node, outline] of this.outlines) outline.visible = node === lantern;
  }

  /** Lights the windows of lanterns that burn. A mirror that throws a beam is clear from its middle out to the mist. */
  shine({ lanterns, mirrors }: Realm): void {
    const shineOf = (node: Object3D): Object3D => this.shines.get(node) as Object3D;
    for (const { light, glow } of lanterns) shineOf(light).visible = glow > 0;
    for (const { node, beam, clearness } of mirrors) {
      const face = shineOf(node);
      face.visible = beam.intensity >= this.assets.level.safeLux;
      if (face.visible) face.scale.set(clearness, clearness, 1);
    }
  }

  /** With `Infinity` for seconds, it cuts. */
  stepFog(isFighting: boolean, seconds: number): void {
    const change = (FOG.opacity - THIN_FOG_OPACITY) * Math.min(1, seconds / FOG_CHANGE_SECONDS);
    for (const fog of this.fogs)
      fog.opacity = moveToward(fog.opacity, isFighting ? FOG.opacity : THIN_FOG_OPACITY, change);
  }

  /** @param openness From 0 to 1. */
  openGate(openness: number): void {
    for (const { node, shut, openDegrees } of this.gateLeaves) {
      node.quaternion.copy(shut);
      node.rotateY(MathUtils.degToRad(openness * openDegrees));
    }
  }
}
