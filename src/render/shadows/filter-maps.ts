import {
  DataTexture,
  FloatType,
  HalfFloatType,
  NoBlending,
  RGBAFormat,
  ShaderMaterial,
  type Texture,
  Vector3,
  WebGLRenderTarget,
} from 'three';
import { FULL_SCREEN_VERTEX_GLSL, type Offscreen } from '../../gpu/offscreen.js';
import type { Profile } from '../../light/profile.js';
import type { FilterPass, ShadowLayer } from '../plan/filter-atlas.js';
import { cornerOf } from '../plan/tiles.js';
import type { DepthDrawer } from './depth-drawer.js';
import { ShadowCamera } from './shadow-camera.js';

const COPY_GLSL = /* glsl */ `
uniform sampler2D source;
// Its corner and its side.
uniform vec3 tile;
void main() {
  gl_FragColor = clamp(texture2D(source, (gl_FragCoord.xy - tile.xy) / tile.z), 0.0, 6e4);
}
`;

/** The filter atlas's texture, and the drawing of cookies, profiles and shadow layers into it. */
export class FilterMaps {
  private readonly target = new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false });
  private readonly camera = new ShadowCamera();
  private readonly copy = new ShaderMaterial({
    uniforms: { source: { value: null }, tile: { value: new Vector3() } },
    vertexShader: FULL_SCREEN_VERTEX_GLSL,
    fragmentShader: COPY_GLSL,
    blending: NoBlending,
    depthTest: false,
  });
  private isWarm = false;

  constructor(
    private readonly offscreen: Offscreen,
    private readonly drawer: DepthDrawer,
  ) {}

  get texture(): Texture {
    return this.target.texture;
  }

  draw(passes: readonly FilterPass[], atlasTexels: number, depthAtlas: Texture | null): void {
    const { target } = this;
    target.setSize(atlasTexels || 1, atlasTexels || 1);
    target.scissorTest = true;
    // So that a first cookie compiles nothing in play.
    if (!this.isWarm) this.copyIn(null, 0, 0, 0);
    this.isWarm = true;
    for (const pass of passes) {
      const { filter, corner, sideTexels } = pass;
      if ('isTexture' in filter) this.copyIn(filter, ...corner, sideTexels);
      else if ('casters' in filter) this.drawLayer(filter, pass, depthAtlas);
      else {
        const table = textureOf(filter, sideTexels);
        this.copyIn(table, ...corner, sideTexels);
        table.dispose();
      }
    }
  }

  dispose(): void {
    this.target.dispose();
    this.copy.dispose();
    this.isWarm = false;
  }

  private copyIn(texture: Texture | null, x: number, y: number, sideTexels: number): void {
    const { target, copy } = this;
    target.scissor.copy(target.viewport.set(x, y, sideTexels, sideTexels));
    copy.uniforms.source.value = texture;
    copy.uniforms.tile.value.set(x, y, sideTexels);
    this.offscreen.pass(copy, target);
  }

  private drawLayer(
    { kind, view, casters, startMetres }: ShadowLayer,
    { corner: [x, y], sideTexels, wantedTexels }: FilterPass,
    depthAtlas: Texture | null,
  ): void {
    const { target, drawer } = this;
    const { renderer } = this.offscreen;
    const { depth } = renderer.state.buffers;
    const [depthX, depthY] = cornerOf(view.tile);
    const scale = wantedTexels / sideTexels;
    const uniforms = drawer.casterMaterials.view;
    uniforms.gloamAtlas.value = depthAtlas;
    uniforms.gloamToDepthTexel.value.set(scale, 0, depthX - scale * x, 0, scale, depthY - scale * y, 0, 0, 1);
    uniforms.gloamDepthsMetres.value.set(view.depthMetres, startMetres);
    target.scissor.copy(target.viewport.set(x, y, sideTexels, sideTexels));
    this.offscreen.clear(target, kind === 'tinted' ? 1 : 0);
    drawer.drawCasters(casters, this.camera.lookThrough(view, depth.getReversed()), kind);
    // The next depth pass draws to that texture, and must not have it bound.
    uniforms.gloamAtlas.value = null;
  }
}

/** As `PROFILE_TEXELS` describes it. */
function textureOf(profile: Profile, sideTexels: number): DataTexture {
  const shares = new Float32Array(sideTexels * sideTexels * 4);
  for (let i = 0; i < sideTexels * sideTexels; i++) {
    const [across, up] = [(i % sideTexels) / (sideTexels - 1), Math.floor(i / sideTexels) / (sideTexels - 1)];
    shares.fill(profile.shareAt(Math.PI * across * across, Math.PI * (2 * up - 1)), i * 4, i * 4 + 4);
  }
  return Object.assign(new DataTexture(shares, sideTexels, sideTexels, RGBAFormat, FloatType), { needsUpdate: true });
}
