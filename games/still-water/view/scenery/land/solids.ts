import {
  Group,
  type InstancedMesh,
  type Mesh,
  type MeshStandardMaterial,
  NoBlending,
  type Sphere,
  SRGBColorSpace,
  type Texture,
  Vector4,
} from 'three';
import { GHOST_GLSL } from '../elements.glsl.js';
import type { Elements } from '../elements.js';
import { type Extension, extend, GHOST_RENDER_ORDER, GHOST_SETTINGS } from '../extend.js';
import { isShown, type LevelMesh, type LevelMeshes } from '../level-meshes.js';
import type { Sightlines } from '../sightlines.js';
import { colorChannels, type Pattern } from '../textures/pattern.js';
import { textureOf } from '../textures/sheet.js';
import { PLAIN_LOOK, SOLID_LOOKS } from '../textures/solid-patterns.js';
import { WATER_SURFACE_GLSL } from '../water/surface.glsl.js';
import { masteredColorOf } from './layers.js';
import { Skyline } from './skyline.js';

const VARYINGS_GLSL = 'varying vec3 vPoint, vOwnPoint;';

const SOLID: Extension = {
  name: 'solid',
  vertex: {
    declarations: `${VARYINGS_GLSL}\nuniform float uFlutterMetres;`,
    chunks: {
      begin_vertex: /* glsl */ `$&
        mat4 toWorld = modelMatrix;
        #ifdef USE_INSTANCING
          toWorld *= instanceMatrix;
        #endif
        vPoint = (toWorld * vec4(position, 1.0)).xyz;
        vOwnPoint = position * vec3(length(toWorld[0].xyz), length(toWorld[1].xyz), length(toWorld[2].xyz));
        transformed.xz += uFlutterMetres * uWind * sin(vec2(3.1, 4.3) * uSeconds + 2.5 * (vPoint.x + vPoint.y + vPoint.z));`,
    },
  },
  fragment: {
    declarations: /* glsl */ `
      ${VARYINGS_GLSL}
      ${GHOST_GLSL}
      ${WATER_SURFACE_GLSL}
      uniform sampler2D uPatternMap;
      // Tiles to a metre, depth in metres, moss, and whether it is a roof.
      uniform vec4 uPattern;
      uniform vec3 uMasteredColor, uMasteredEmissive;

      // Triplanar mapping, in the mesh's own space, so that the pattern turns with it.
      vec4 patternHere() {
        vec3 place = vOwnPoint * uPattern.x * vec3(1.0, 1.0 + 0.6 * uPattern.w, 1.0);
        vec3 facet = normalize(cross(dFdx(vOwnPoint), dFdy(vOwnPoint)) + 1e-12);
        vec3 shares = pow(abs(normalize(facet * vec3(1.0, 1.0 - 0.97 * uPattern.w, 1.0))) + 1e-4, vec3(16.0));
        vec4 sum = shares.x * texture(uPatternMap, place.zy) + shares.y * texture(uPatternMap, place.xz) + shares.z * texture(uPatternMap, place.xy);
        return sum / (shares.x + shares.y + shares.z);
      }

      // Bump mapping, by the surface gradient of a height.
      vec3 bumped(vec3 normal, float metres) {
        vec3 across = cross(dFdy(-vViewPosition), normal), along = cross(normal, dFdx(-vViewPosition));
        float area = dot(dFdx(-vViewPosition), across);
        return normalize((abs(area) + 1e-12) * normal - sign(area) * (dFdx(metres) * across + dFdy(metres) * along));
      }`,
    chunks: {
      map_fragment: /* glsl */ `
        float behind = metresBehindFront(vPoint.xz), mastery = masteryAt(behind);
        vec4 pattern = patternHere(), heights = heightsAt(vPoint.xz);
        diffuseColor.rgb = mix(diffuse, uMasteredColor, mastery) * pattern.rgb;
        totalEmissiveRadiance = mix(emissive, uMasteredEmissive, mastery);
        $&`,
      alphatest_fragment: '',
      emissivemap_fragment: /* glsl */ `$&
        float upness = (normal * mat3(viewMatrix)).y;
        float moss = 0.0, damp = uPattern.z * smoothstep(0.45, 0.9, upness) * max(mastery, 1.0 - uHasLava);
        if (damp > 0.1) {
          float tufts = noiseAt(vPoint.xz, 3.0).b;
          moss = smoothstep(0.0, 0.07, 0.6 * noiseAt(vPoint.xz + vPoint.y, 11.0).r + 0.2 * tufts - 0.15 * pattern.a + 0.5 * damp - 0.75);
          diffuseColor.rgb = mix(diffuseColor.rgb, mix(uGrass[0], uGrass[1], mastery) * patchinessAt(vPoint.xz) * (0.5 + 0.3 * tufts), moss);
        }
        diffuseColor.rgb = soaked(diffuseColor.rgb, vPoint, heights);
        // It is darker where it meets the ground.
        diffuseColor.rgb *= 1.0 - 0.3 * bell((vPoint.y - heights.x) / 0.45) * (1.0 - abs(upness));
        normal = bumped(normal, uPattern.y * pattern.a);
        roughnessFactor = mix(roughnessFactor * (1.0 - 0.35 * uRain * (1.0 - mastery)), 1.0, moss);
        totalEmissiveRadiance += diffuseColor.rgb * lavaLightAt(vPoint, heights, mastery) + 0.5 * frontGlowAt(behind);
        diffuseColor.a *= opacityFor(fadeAt(vPoint));`,
      opaque_fragment: 'outgoingLight = misted(outgoingLight, vPoint);\n$&',
    },
  },
};

const texturesByPattern = new Map<Pattern, Texture>();

function textureFor(pattern: Pattern): Texture {
  const texture = texturesByPattern.get(pattern) ?? textureOf([...colorChannels(pattern), pattern.height]);
  texturesByPattern.set(pattern, texture);
  return Object.assign(texture, { colorSpace: SRGBColorSpace });
}

function boundsOf({ geometry, matrixWorld }: Mesh): Sphere {
  if (!geometry.boundingSphere) geometry.computeBoundingSphere();
  return (geometry.boundingSphere as Sphere).clone().applyMatrix4(matrixWorld);
}

/** A level's rocks and buildings: their textures, and the ghosts that are drawn where they fade. */
export class Solids {
  readonly ghosts = new Group();
  private readonly sources: readonly LevelMesh[];
  private readonly movers: readonly LevelMesh[];
  private readonly skyline: Skyline;

  constructor(
    { solids, movers }: LevelMeshes,
    private readonly elements: Elements,
  ) {
    this.sources = [...solids, ...movers];
    [this.movers, this.skyline] = [movers, new Skyline(solids)];
    const ghostMaterials = new Map<MeshStandardMaterial, MeshStandardMaterial>();
    for (const mesh of this.sources) {
      const material = ghostMaterials.get(mesh.material) ?? this.dress(mesh.material);
      ghostMaterials.set(mesh.material, material);
      const ghost = Object.assign(mesh.clone(false), { material, userData: {}, castShadow: false });
      if ('isInstancedMesh' in mesh)
        Object.assign(ghost, { instanceMatrix: (mesh as unknown as InstancedMesh).instanceMatrix });
      this.ghosts.add(Object.assign(ghost, { matrixAutoUpdate: false, renderOrder: GHOST_RENDER_ORDER }));
    }
  }

  /** A ghost costs a draw call, so it is shown only while its mesh may be in the way. */
  show(sightlines: Sightlines): void {
    const near = new Set<Mesh>();
    for (const ray of sightlines.rays) this.skyline.findNear(ray, near);
    for (const [i, mesh] of this.sources.entries()) {
      const ghost = this.ghosts.children[i];
      mesh.updateWorldMatrix(true, false);
      ghost.matrix.copy(mesh.matrixWorld);
      ghost.visible =
        isShown(mesh) && (this.movers.includes(mesh) ? sightlines.mayFade(boundsOf(mesh)) : near.has(mesh));
    }
  }

  /** Returns the material of its ghost. */
  private dress(material: MeshStandardMaterial): MeshStandardMaterial {
    const look = SOLID_LOOKS[material.name.toLowerCase().split(' ').at(-1) as string] ?? PLAIN_LOOK;
    const pattern = look.pattern();
    const uniforms = {
      uPatternMap: { value: textureFor(pattern) },
      uPattern: {
        value: new Vector4(1 / pattern.tileMetres, pattern.depthMetres, look.moss ?? 0, look.isRoof ? 1 : 0),
      },
      uFlutterMetres: { value: look.flutterMetres ?? 0 },
      uMasteredColor: { value: masteredColorOf(material) },
      uMasteredEmissive: {
        value: masteredColorOf(material, 'emissive').clone().multiplyScalar(material.emissiveIntensity),
      },
    };
    // With a cutoff the fog is marched on behind it, where it fades. With no blending it shares its ghost's program.
    Object.assign(material, { alphaTest: 0.01 }, !material.transparent && { blending: NoBlending });
    const ghost = Object.assign(material.clone(), GHOST_SETTINGS);
    extend(material, SOLID, this.elements, { ...uniforms, uIsGhost: { value: false } });
    return extend(ghost, SOLID, this.elements, { ...uniforms, uIsGhost: { value: true } });
  }
}
