import type { Material, Mesh, Scene, Texture, WebGLRenderer } from 'three';
import { Override } from '../gpu/override.js';
import type { WebGLOffscreen } from '../gpu/webgl-offscreen.js';
import { gpuRequests } from '../scene/gpu-requests.js';
import { supplyTexels, type Texels, texelsOf } from '../scene/texels.js';
import { EnvironmentWatch } from './environment-watch.js';
import { copyTexelsOf, TextureReader } from './texture-reader.js';

/** A texture that keeps changing is read no more often than this. A large one waits longer. */
const MIN_INTERVAL_MILLISECONDS = 250;
const TEXELS_PER_MILLISECOND = 1000;
/** An update waits for this many texels that readings have never had, so that a level starts with its light. */
const MAX_AWAITED_TEXELS = 1 << 17;
/** A texture that was asked for earlier may join the scene, or leave it, at any time. */
const UPDATES_BETWEEN_SEARCHES = 30;

interface Followed {
  readonly texture: Texture;
  /** The source's version when it was last read. */
  version: number;
  isStale: boolean;
  isInFlight: boolean;
  dueMilliseconds: number;
}

/** Reads back those of a scene's textures that live only on the GPU and that readings need, and again when they change. */
export class Readback {
  private readonly reader: TextureReader;
  private readonly environment = new EnvironmentWatch();
  private readonly stopServing: () => void;
  /** By each texture's `source`. */
  private followed = new Map<object, Followed>();
  private watches: { undo(): void }[] = [];
  private requestsSeen = 0;
  private updatesUntilSearch = 0;

  constructor(
    private readonly offscreen: WebGLOffscreen,
    private readonly scene: Scene,
  ) {
    this.reader = new TextureReader(offscreen);
    this.stopServing = gpuRequests.serve(scene);
  }

  /** Whether readings have every texture as it is now. */
  get isCurrent(): boolean {
    return [...this.followed.values()].every(({ isStale, isInFlight }) => !isStale && !isInFlight);
  }

  /** Call within `Offscreen.borrow`. */
  update(): void {
    this.environment.update(this.scene);
    if (gpuRequests.count === 0) return;
    if (gpuRequests.count !== this.requestsSeen || this.updatesUntilSearch-- === 0) this.search();
    const now = performance.now();
    let awaitedTexels = 0;
    let next: Followed | undefined;
    for (const record of this.followed.values()) {
      const { texture } = record;
      record.isStale ||= record.version !== texture.source.version;
      if (!record.isStale || record.isInFlight || now < record.dueMilliseconds || isLoading(texture)) continue;
      if (texelsOf(texture) === 'gpu' && awaitedTexels + copyTexelsOf(texture) <= MAX_AWAITED_TEXELS) {
        awaitedTexels += this.begin(record, now);
        this.deliver(record, this.reader.readNow(texture));
      } else if (!next || record.dueMilliseconds < next.dueMilliseconds) next = record;
    }
    // One a frame, the longest overdue first.
    if (next) this.fetch(next, now);
  }

  /** After a lost context. Readings keep what they have until it is restored, and then follow the picture. */
  forgetGpu(): void {
    this.reader.dispose();
    this.follow(new Map());
    this.updatesUntilSearch = 0;
  }

  dispose(): void {
    this.forgetGpu();
    this.stopServing();
  }

  private search(): void {
    this.requestsSeen = gpuRequests.count;
    this.updatesUntilSearch = UPDATES_BETWEEN_SEARCHES;
    const found = new Map<object, Followed>();
    for (const texture of texturesIn(this.scene)) {
      if (!gpuRequests.has(texture)) continue;
      const fresh = { texture, version: -1, isStale: true, isInFlight: false, dueMilliseconds: 0 };
      const known = this.followed.get(texture.source);
      if (known?.texture === texture || !found.has(texture.source))
        found.set(texture.source, known?.texture === texture ? known : fresh);
    }
    this.follow(found);
  }

  /** A render target has no version, so the renderer is watched while there is anything to follow. */
  private follow(followed: Map<object, Followed>): void {
    this.followed = followed;
    if (followed.size === 0) for (const watch of this.watches.splice(0)) watch.undo();
    if (followed.size === 0 || this.watches.length > 0) return;
    const { renderer } = this.offscreen;
    const watch = <Name extends 'render' | 'clear' | 'copyTextureToTexture' | 'copyFramebufferToTexture'>(
      name: Name,
      written: (...args: Parameters<WebGLRenderer[Name]>) => readonly Texture[],
    ) =>
      new Override(
        renderer,
        name,
        (inner) =>
          ((...args: Parameters<WebGLRenderer[Name]>) => {
            for (const { source } of written(...args)) {
              const record = this.followed.get(source);
              if (record) record.isStale = true;
            }
            Reflect.apply(inner, renderer, args);
          }) as WebGLRenderer[Name],
      );
    const drawnTo = (): Texture[] => renderer.getRenderTarget()?.textures ?? [];
    this.watches = [
      watch('render', drawnTo),
      watch('clear', drawnTo),
      watch('copyTextureToTexture', (_, destination) => [destination]),
      watch('copyFramebufferToTexture', (destination) => [destination]),
    ];
  }

  /** Returns the size of the copy. */
  private begin(record: Followed, now: number): number {
    const { texture } = record;
    const texelCount = copyTexelsOf(texture);
    // Nothing tells when an external texture is written to.
    record.isStale = 'isExternalTexture' in texture;
    record.version = texture.source.version;
    record.dueMilliseconds = now + Math.max(MIN_INTERVAL_MILLISECONDS, texelCount / TEXELS_PER_MILLISECOND);
    return texelCount;
  }

  private async fetch(record: Followed, now: number): Promise<void> {
    this.begin(record, now);
    record.isInFlight = true;
    try {
      this.deliver(record, await this.reader.read(record.texture));
    } catch (error) {
      if (this.isFollowed(record) && !this.offscreen.renderer.getContext().isContextLost()) throw error;
    } finally {
      record.isInFlight = false;
    }
  }

  private isFollowed(record: Followed): boolean {
    return this.followed.get(record.texture.source) === record;
  }

  private deliver(record: Followed, texels: Texels): void {
    if (!this.isFollowed(record) || this.offscreen.renderer.getContext().isContextLost()) return;
    // New texels have the toxin take its readings again.
    const before = texelsOf(record.texture);
    if (typeof before === 'string' || !areSame(before, texels)) supplyTexels(record.texture, texels);
  }
}

function isLoading(texture: Texture): boolean {
  return texture.version === 0 && !texture.isRenderTargetTexture && !('isExternalTexture' in texture);
}

function areSame(a: Texels, b: Texels): boolean {
  if (a.width !== b.width || a.data.length !== b.data.length) return false;
  for (let i = 0; i < a.data.length; i++) if (a.data[i] !== b.data[i]) return false;
  return true;
}

/** Hidden objects count too, as a tag may have them measured. */
function texturesIn(scene: Scene): Texture[] {
  const materials = new Set<Material>();
  const textures: unknown[] = [scene.environment];
  scene.traverse((object) => {
    if ('isLight' in object) textures.push(...Object.values(object));
    const { material } = object as Partial<Mesh>;
    if (Array.isArray(material)) for (const each of material) materials.add(each);
    else if (material) materials.add(material);
  });
  for (const material of materials) textures.push(...Object.values(material ?? {}));
  return textures.filter((each) => (each as Texture | undefined)?.isTexture) as Texture[];
}
