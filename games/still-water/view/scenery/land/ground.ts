import type { PaintedMaterial } from 'gloam';
import { type MeshStandardMaterial, SRGBColorSpace, Vector2, Vector3 } from 'three';
import type { Elements } from '../elements.js';
import { type Extension, extend, PASS_POINT } from '../extend.js';
import { GROUND_PATTERNS } from '../textures/ground-patterns.js';
import { colorChannels, type Pattern } from '../textures/pattern.js';
import { sheetOf, slopeOf, TEXELS, textureOf } from '../textures/sheet.js';
import { WATER_SURFACE_GLSL } from '../water/surface.glsl.js';
import { layerLookOf, masteredColorOf } from './layers.js';

type LayerMaps = Pick<MeshStandardMaterial, 'map' | 'normalMap' | 'aoMap' | 'normalScale'>;

const ALBEDO_GLSL = /* glsl */ `
wetness /= paintTotal;
float rain = uRain * (1.0 - mastery), mire = smoothstep(0.45, 0.7, wetness), puddle = mire;
// By night, colours are muted, or a lantern would make them garish.
diffuseColor.rgb = mix(diffuseColor.rgb, vec3(luminance(diffuseColor.rgb)), 0.5 * uNight);
diffuseColor.rgb *= mix(vec3(1.0), patchinessAt(vPoint.xz), 0.25 + 0.75 * mix(growth.r, growth.g, mastery));
diffuseColor.rgb *= mix(0.5, 1.0, growth.b) * (1.0 - 0.45 * smoothstep(0.0, 0.4, wetness));
vec2 bankSlope = vec2(0.0);
if (mire > 0.0) {
  // Banks of silt stand out of cloudy water. Both are pale enough to show what light falls on them.
  float bed = bedAt(vPoint.xz), bank = smoothstep(0.54, 0.57, bed);
  bankSlope = 16.0 * bank * (vec2(bedAt(vPoint.xz + vec2(0.1, 0.0)), bedAt(vPoint.xz + vec2(0.0, 0.1))) - bed) * fadeOut(0.55, 0.8, bed);
  diffuseColor.rgb += mire * mix(SILT * (0.35 + 0.9 * smoothstep(0.25, 0.55, bed)), SILT * (1.6 * bed - 0.2), bank);
  diffuseColor.rgb += mire * 0.045 * bell((bed - 0.53) / 0.012);
  puddle *= 1.0 - 0.75 * bank;
  rain *= 1.0 - bank;
}
diffuseColor.rgb = soaked(diffuseColor.rgb, vPoint, heights);`;

const SURFACE_GLSL = /* glsl */ `$&
vec3 rings = vec3(0.0);
vec2 slope = vec2(0.0);
if (puddle > 0.0) {
  rings = ringsAt(vPoint.xz, rain);
  slope = 0.14 * uWind * windRipplesAt(vPoint.xz) + 0.3 * rings.xy + 0.3 * bankSlope;
}
normal = normalize(mix(normal, viewNormalOf(slope + bankSlope), mire));
roughnessFactor = mix(roughnessFactor * (1.0 - 0.4 * max(rain, wetness)), 0.2, puddle);
diffuseColor.rgb += puddle * 0.2 * rings.z + 0.1 * bell((wetness - 0.62) / 0.1);
embers *= (1.0 - mastery) * (1.0 - growth.a) / paintTotal;
if (embers > 0.01) {
  float smoulder = smoothstep(0.5, 0.75, noiseAt(vPoint.xz, 23.0).g) * (0.4 + noiseAt(vPoint.xz + 0.3 * uSeconds, 7.0).g);
  totalEmissiveRadiance += 1.5 * LAVA_GLOW * uWhite * smoulder * embers;
}
totalEmissiveRadiance += diffuseColor.rgb * lavaLightAt(vPoint, heights, mastery) + frontGlowAt(behind);`;

const GROUND: Extension = {
  name: 'ground',
  vertex: PASS_POINT,
  fragment: {
    declarations: /* glsl */ `
      ${WATER_SURFACE_GLSL}
      varying vec3 vPoint;
      uniform vec3 uMasteredTints[4];
      // Wetness, overgrowth and embers.
      uniform vec3 uLayerLooks[4];
      const vec3 SILT = vec3(0.085, 0.078, 0.062);

      // The height of a mire's bed, from 0 to 1.
      float bedAt(vec2 place) { return 0.85 * noiseAt(place * vec2(0.75, 1.0), 13.0).g + 0.15 * noiseAt(place, 9.0).b; }`,
    pieces: {
      // Within the painted material's loop over its layers.
      'paintColor += share * texel.rgb * paintTints[i];': /* glsl */ `
        float overgrowth = mastery * uLayerLooks[i].y;
        surface.xy *= 1.0 - overgrowth;
        paintColor += share * mix(texel.rgb, vec3(turf), overgrowth) * mix(paintTints[i], uMasteredTints[i], mastery);
        wetness += share * uLayerLooks[i].x;
        embers += share * uLayerLooks[i].z * fadeOut(0.08, 0.28, texel.a);`,
    },
    chunks: {
      logdepthbuf_fragment: /* glsl */ `$&
        float behind = metresBehindFront(vPoint.xz), mastery = masteryAt(behind);
        float wetness = 0.0, embers = 0.0, turf = 0.55 + 0.3 * noiseAt(vPoint.xz, 4.0).b;
        vec4 heights = heightsAt(vPoint.xz), growth = growthAt(vPoint.xz);`,
      color_fragment: ALBEDO_GLSL,
      emissivemap_fragment: SURFACE_GLSL,
      opaque_fragment: /* glsl */ `
        if (puddle > 0.0) {
          // A puddle is too small to hold a cloud, so the breeze draws bands of sheen over it.
          float sheen = smoothstep(0.5, 0.62, noiseAt(vPoint.xz * vec2(0.45, 1.0) + 5.0 * slope - 0.15 * uSeconds, 9.0).g);
          vec3 reflection = mix(reflectionAt(vPoint, slope), uHorizon, 0.12 + 0.35 * sheen);
          outgoingLight += puddle * reflectanceAt(vPoint, 0.2) * (reflection - totalDiffuse);
        }
        outgoingLight = misted(outgoingLight, vPoint);
        $&`,
    },
  },
};

const mapsByPattern = new Map<Pattern, LayerMaps>();

function mapsOf(pattern: Pattern): LayerMaps {
  const { tileMetres, depthMetres, height } = pattern;
  const slopes = (['u', 'v'] as const).map((axis) =>
    sheetOf((_u, _v, i) => {
      const rise = (slopeOf(height, i, axis) * depthMetres * TEXELS) / tileMetres;
      return 0.5 - (0.5 * rise) / Math.sqrt(1 + 2 * rise * rise);
    }),
  );
  const map = Object.assign(textureOf(colorChannels(pattern)), { colorSpace: SRGBColorSpace });
  map.repeat.setScalar(1 / tileMetres);
  // Painted ground takes a layer's height from its occlusion map.
  const maps = { map, normalMap: textureOf(slopes), aoMap: textureOf([height]), normalScale: new Vector2(1, 1) };
  mapsByPattern.set(pattern, maps);
  return maps;
}

/** Gives the ground's layers their textures, and has it follow the weather and the front of mastery. */
export function dressGround(material: PaintedMaterial, elements: Elements): void {
  for (const layer of material.layers) {
    const pattern = (GROUND_PATTERNS[layer.name] ?? GROUND_PATTERNS.Earth)();
    if (!layer.map) Object.assign(layer, mapsByPattern.get(pattern) ?? mapsOf(pattern));
  }
  const layers = [0, 1, 2, 3].map((i) => material.layers[i] ?? material.layers[0]);
  const looks = layers.map(({ name }) => layerLookOf(name));
  extend(material, GROUND, elements, {
    uMasteredTints: { value: layers.map((layer) => masteredColorOf(layer)) },
    uLayerLooks: { value: looks.map(({ wetness, overgrowth, embers }) => new Vector3(wetness, overgrowth, embers)) },
  });
}
