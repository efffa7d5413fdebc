import { FrontSide, type Material, type MeshStandardMaterial, type Side, type Texture } from 'three';
import { UNSET_DOUBLE } from '../scene/double.js';
import { Stamp } from '../scene/stamp.js';
import { tagsOf } from '../scene/tags.js';
import { type Texels, texelsOf } from '../scene/texels.js';
import { EnvironmentLight } from './environment-light.js';
import type { FloorMesh } from './floor-mesh.js';
import { isPrefiltered } from './irradiance-map.js';
import { BAD_INTENSITY, BAD_TEXELS, isUsableIntensity, MAP_LABELS, type Reporter } from './sources.js';

/** Whether a material has a light map, or an environment map that takes the place of the scene's. */
export function isMapped(material: Material | undefined): boolean {
  const { lightMap, envMap } = (material ?? NO_MAPS) as MeshStandardMaterial;
  return lightMap ? !('isShaderMaterial' in (material as Material)) : Boolean(envMap) && takesEnvironment(material);
}

const NO_MAPS = {};

function takesEnvironment(material: Material | undefined): boolean {
  return ['isMeshStandardMaterial', 'isMeshLambertMaterial', 'isMeshPhongMaterial'].some(
    (flag) => flag in (material as Material),
  );
}

/** What a material gives a floor, as of the last update. All its meshes share it. */
export class FloorFinish {
  /** Rises with each change. */
  version = 0;
  side: Side = FrontSide;
  isBlended = false;
  isMapped = false;
  /** Undefined while it has none that can be measured. */
  lightMap: { readonly texture: Texture; readonly texels: Texels } | undefined = undefined;
  lightMapIntensity = UNSET_DOUBLE;
  /** Where there is one, the scene's environment does not count. */
  environment: EnvironmentLight | undefined = undefined;

  private readonly stamp = new Stamp();
  private round = -1;

  constructor(private readonly material: MeshStandardMaterial) {}

  /** Does nothing a second time in one round. @param floor A mesh to name in messages. */
  update(round: number, floor: FloorMesh, reporter: Reporter): void {
    if (round === this.round) return;
    const { material, stamp } = this;
    this.round = round;
    this.side = material.side;
    this.isBlended = material.transparent;
    this.isMapped = isMapped(material);
    stamp.note(this.side).note(this.isBlended).note(this.isMapped);
    const isWanted = this.isMapped && tagsOf(material).measured !== false;
    this.describeLightMap(isWanted ? material.lightMap : null, floor, reporter);
    this.describeEnvironment(isWanted, floor, reporter);
    if (stamp.finish()) this.version++;
  }

  private describeLightMap(texture: Texture | null, { mesh }: FloorMesh, reporter: Reporter): void {
    const { lightMap: before, stamp } = this;
    const intensity = this.material.lightMapIntensity;
    this.lightMap = undefined;
    this.lightMapIntensity = 0;
    if (!texture) return;
    const texels = texelsOf(texture);
    if (!isUsableIntensity(intensity)) reporter.map(MAP_LABELS.lightMap, mesh, texture, BAD_INTENSITY);
    else if (typeof texels === 'string') reporter.unreadable(MAP_LABELS.lightMap, mesh, texture);
    else {
      if (before?.texels !== texels && texels.data instanceof Float32Array && !texels.data.every(Number.isFinite))
        reporter.map(MAP_LABELS.lightMap, mesh, texture, BAD_TEXELS);
      this.lightMap = before?.texels === texels && before.texture === texture ? before : { texture, texels };
      this.lightMapIntensity = intensity;
      stamp.noteTexture(texture).note(intensity);
    }
  }

  private describeEnvironment(isWanted: boolean, floor: FloorMesh, reporter: Reporter): void {
    const { material, stamp } = this;
    const { envMap, envMapIntensity = 1, envMapRotation: rotation } = material;
    const hasOwn = envMap && takesEnvironment(material);
    this.environment = hasOwn ? (this.environment ?? new EnvironmentLight()) : undefined;
    if (!this.environment) return;
    // On a Lambert or Phong material a plain map is only a reflection.
    const shines = isWanted && (material.isMeshStandardMaterial || isPrefiltered(envMap as Texture));
    this.environment.describe(shines ? envMap : null, envMapIntensity, rotation, floor.envMapSource, reporter);
    stamp.note(this.environment.map).note(envMapIntensity);
    stamp.note(rotation.x).note(rotation.y).note(rotation.z).note(rotation.order);
  }
}
