import {
  type ColorSpace,
  DataTexture,
  FloatType,
  HalfFloatType,
  LinearFilter,
  LinearMipmapLinearFilter,
  type Mesh,
  NoColorSpace,
  RenderTarget,
  RGBAFormat,
  SRGBColorSpace,
  type Texture,
  Vector3,
} from 'three';
import type { Profile } from '../../light/profile.js';
import type { Shaders } from '../backend.js';
import type { FilterPass, ShadowLayer } from '../plan/filter-atlas.js';
import { cornerOf } from '../plan/tiles.js';
import type { DepthDrawer } from './depth-drawer.js';
import { ShadowCamera } from './shadow-camera.js';

/** The filter atlas's texture, and the drawing of cookies, profiles and shadow layers into it. */
export class FilterMaps {
  private readonly target = new RenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false });
  private readonly camera = new ShadowCamera();
  private readonly tile = new Vector3();
  private isWarm = false;

  constructor(
    private readonly drawer: DepthDrawer,
    private readonly shaders: Shaders,
  ) {}

  get texture(): Texture {
    return this.target.texture;
  }

  draw(passes: readonly FilterPass[], atlasTexels: number, depthAtlas: Texture): void {
    const { target } = this;
    target.setSize(atlasTexels || 1, atlasTexels || 1);
    target.scissorTest = true;
    // So that a first cookie or profile compiles nothing in play.
    for (const texture of this.isWarm
      ? []
      : [plainImage(), plainImage(SRGBColorSpace), tableOf(new Float32Array(4), 1)]) {
      this.copyIn(texture, 0, 0, 0);
      texture.dispose();
    }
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

  /** Has the shaders of these meshes' cut-outs and glass compiled now. */
  warm(casters: Mesh[], depthAtlas: Texture): void {
    this.confine(0, 0, 0);
    for (const layer of ['cutout', 'tinted'] as const) this.drawCasters(casters, layer, depthAtlas);
  }

  dispose(): void {
    this.target.dispose();
    this.isWarm = false;
  }

  private confine(x: number, y: number, sideTexels: number): void {
    this.target.scissor.set(x, y, sideTexels, sideTexels);
    this.target.viewport.set(x, y, sideTexels || 1, sideTexels || 1);
  }

  private copyIn(texture: Texture, x: number, y: number, sideTexels: number): void {
    this.confine(x, y, sideTexels);
    this.drawer.offscreen.pass(this.shaders.copier(texture, this.tile.set(x, y, sideTexels)), this.target);
  }

  private drawLayer(
    { kind, view, casters, startMetres }: ShadowLayer,
    { corner: [x, y], sideTexels, wantedTexels }: FilterPass,
    depthAtlas: Texture,
  ): void {
    const { offscreen, materials } = this.drawer;
    const { gloamToDepthTexel, gloamDepthsMetres } = materials.layerValues;
    const [depthX, depthY] = cornerOf(view.tile);
    const scale = wantedTexels / sideTexels;
    gloamToDepthTexel.value.set(scale, 0, depthX - scale * x, 0, scale, depthY - scale * y, 0, 0, 1);
    gloamDepthsMetres.value.set(view.depthMetres, startMetres);
    this.confine(x, y, sideTexels);
    offscreen.clear(this.target, kind === 'tinted' ? 1 : 0);
    this.camera.lookThrough(view, offscreen);
    this.drawCasters(casters, kind, depthAtlas);
  }

  private drawCasters(casters: Mesh[], layer: ShadowLayer['kind'], depthAtlas: Texture): void {
    const { gloamAtlas } = this.drawer.materials.layerValues;
    gloamAtlas.value = depthAtlas;
    this.drawer.drawCasters(casters, this.camera, layer, this.target);
    // The next depth pass draws to that texture, and must not have it bound.
    gloamAtlas.value = null;
  }
}

/** White, and sent and read as most images are. */
export function plainImage(colorSpace: ColorSpace = NoColorSpace): DataTexture {
  const sampling = { minFilter: LinearMipmapLinearFilter, magFilter: LinearFilter, generateMipmaps: true };
  return Object.assign(new DataTexture(new Uint8Array(16).fill(255), 2, 2), sampling, {
    colorSpace,
    needsUpdate: true,
  });
}

function tableOf(shares: Float32Array, sideTexels: number): DataTexture {
  return Object.assign(new DataTexture(shares, sideTexels, sideTexels, RGBAFormat, FloatType), { needsUpdate: true });
}

/** As `PROFILE_TEXELS` describes it. */
function textureOf(profile: Profile, sideTexels: number): DataTexture {
  const shares = new Float32Array(sideTexels * sideTexels * 4);
  for (let i = 0; i < sideTexels * sideTexels; i++) {
    const [across, up] = [(i % sideTexels) / (sideTexels - 1), Math.floor(i / sideTexels) / (sideTexels - 1)];
    shares.fill(profile.shareAt(Math.PI * across * across, Math.PI * (2 * up - 1)), i * 4, i * 4 + 4);
  }
  return tableOf(shares, sideTexels);
}
