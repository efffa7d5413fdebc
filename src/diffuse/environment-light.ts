import { Color, CubeReflectionMapping, CubeRefractionMapping, type Euler, Matrix4, type Texture, Vector3 } from 'three';
import { UNSET_DOUBLE } from '../scene/double.js';
import { isCube, isEquirectangular } from '../scene/panorama.js';
import { Stamp } from '../scene/stamp.js';
import { texelsOf } from '../scene/texels.js';
import { type IrradianceMap, irradianceMapOf } from './irradiance-map.js';
import { BAD_INTENSITY, BAD_TEXELS, isUsableIntensity, MAP_LABELS, type MapSource, type Reporter } from './sources.js';

/** The flat layout in which earlier releases of three prefilter. */
const CUBE_UV_MAPPING = 306;

/** With any other mapping, three draws no diffuse light from it. */
function surrounds(texture: Texture): boolean {
  if (!isCube(texture)) return isEquirectangular(texture);
  return texture.mapping === CubeReflectionMapping || texture.mapping === CubeRefractionMapping;
}

/** The diffuse light of a scene's environment, or of a material's own. */
export class EnvironmentLight {
  /** Undefined while it gives no light. */
  map: IrradianceMap | undefined = undefined;
  /** In lux, over all normals. */
  readonly mean = new Color(0, 0, 0);
  /** Counts up when it changes in any way. */
  version = 0;
  private readonly stamp = new Stamp();
  private intensity = UNSET_DOUBLE;
  private readonly rotation = new Matrix4();
  private readonly turned = new Vector3();

  describe(texture: Texture | null, intensity: number, rotation: Euler, source: MapSource, reporter: Reporter): void {
    this.read(texture, intensity, rotation, source, reporter);
    const { stamp, map } = this;
    if (map) stamp.note(map).note(intensity).note(rotation.x).note(rotation.y).note(rotation.z).note(rotation.order);
    if (stamp.finish()) this.version++;
  }

  /** Overwrites `target` with its nits from a direction, a little blurred. */
  radianceFrom(direction: Vector3, target: Color): Color {
    if (this.map === undefined) return target.setScalar(0);
    const turned = this.turned.copy(direction).transformDirection(this.rotation.clone().transpose());
    return this.map.byDirection().sample(turned, target).multiplyScalar(this.intensity);
  }

  private read(
    texture: Texture | null,
    intensity: number,
    rotation: Euler,
    source: MapSource,
    reporter: Reporter,
  ): void {
    this.map = undefined;
    this.mean.setScalar(0);
    if (!texture) return;
    const role = MAP_LABELS[source.kind];
    const problem = !isUsableIntensity(intensity)
      ? BAD_INTENSITY
      : !Number.isFinite(rotation.x + rotation.y + rotation.z)
        ? 'its rotation is not a number'
        : (texture.mapping as number) === CUBE_UV_MAPPING
          ? 'it was prefiltered by an earlier three.js. Use the cube or equirectangular map itself'
          : undefined;
    if (problem) reporter.map(role, source.object, texture, problem);
    if (problem || !surrounds(texture)) return;
    const texels = texelsOf(texture);
    if (typeof texels === 'string') {
      reporter.unreadable(role, source.object, texture);
      return;
    }
    this.map = irradianceMapOf(texture, texels);
    if (this.map.isFlawed) reporter.map(role, source.object, texture, BAD_TEXELS);
    this.intensity = intensity;
    this.mean.copy(this.map.mean).multiplyScalar(intensity);
    this.rotation.makeRotationFromEuler(rotation);
  }

  /** The lux on a surface, while there is a `map`. The normal may have any length. */
  evaluate({ x, y, z }: Vector3, target: Color): Color {
    const { turned, intensity } = this;
    const m = this.rotation.elements;
    turned.x = m[0] * x + m[1] * y + m[2] * z;
    turned.y = m[4] * x + m[5] * y + m[6] * z;
    turned.z = m[8] * x + m[9] * y + m[10] * z;
    (this.map as IrradianceMap).byNormal.sample(turned, target);
    target.r *= intensity;
    target.g *= intensity;
    target.b *= intensity;
    return target;
  }
}
