import type { Material, Mesh, Scene, Texture } from 'three';
import type { AnyRenderer } from '../../gpu/offscreen.js';
import { Override } from '../../gpu/override.js';
import { gpuRequests } from '../../scene/gpu-requests.js';
import { supplyTexels, type Texels, texelsOf } from '../../scene/texels.js';
import { copyTexelsOf, type TextureReader } from './copy.js';
import { EnvironmentWatch } from './environment-watch.js';

/** A texture that keeps changing is read no more often than this. A large one waits longer. */
const MIN_INTERVAL_MILLISECONDS = 250;
const TEXELS_PER_MILLISECOND = 1000;
/** An update takes this many texels that readings have never had, and waits if it can, so that a level starts with its light. */
const MAX_AWAITED_TEXELS = 1 << 17;
/** A texture that was asked for earlier may join the scene, or leave it, at any time. */
const UPDATES_BETWEEN_SEARCHES = 30;

interface Followed {
  readonly texture: Texture;
  /** The source's version when it was last read. */
  version: number;
  isStale: boolean;
  /** While a copy is on its way. */
  arrival?: Promise<void>;
  dueMilliseconds: number;
}

/** Reads back those of a scene's textures that live only on the GPU and that readings need, and again when they change. */
export class Readback {
  private readonly environment = new EnvironmentWatch();
  private readonly stopServing: () => void;
  /** By each texture's `source`. */
  private followed = new Map<object, Followed>();
  private watches: { undo(): void }[] = [];
  private requestsSeen = 0;
  private updatesUntilSearch = 0;

  constructor(
    private readonly renderer: AnyRenderer,
    private readonly reader: TextureReader,
    private readonly scene: Scene,
  ) {
    this.stopServing = gpuRequests.serve(scene);
  }

  /** Whether readings have every texture as it is now. */
  get isCurrent(): boolean {
    return [...this.followed.values()].every(({ isStale, arrival }) => !isStale && !arrival);
  }

  /** Waits for the copies that are on their way. */
  arrivals(): Promise<unknown> {
    return Promise.all([...this.followed.values()].map(({ arrival }) => arrival));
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
      if (!record.isStale || record.arrival || now < record.dueMilliseconds || isLoading(texture)) continue;
      if (texelsOf(texture) === 'gpu' && awaitedTexels + copyTexelsOf(texture) <= MAX_AWAITED_TEXELS) {
        awaitedTexels += copyTexelsOf(texture);
        this.fetch(record, now, true);
      } else if (!next || record.dueMilliseconds < next.dueMilliseconds) next = record;
    }
    // One a frame, the longest overdue first.
    if (next) this.fetch(next, now, false);
  }

  /** After the GPU is lost. Readings keep what they have until it is back, and then follow the picture. */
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
      const fresh = { texture, version: -1, isStale: true, dueMilliseconds: 0 };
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
    const renderer = this.renderer as AnyRenderer & Record<string, (...args: Texture[]) => unknown>;
    const drawnTo = (): Texture[] => renderer.getRenderTarget()?.textures ?? [];
    const writers: Record<string, (...args: Texture[]) => readonly Texture[]> = {
      render: drawnTo,
      clear: drawnTo,
      copyTextureToTexture: (_, destination) => [destination],
      copyFramebufferToTexture: (destination) => [destination],
      compute: () =>
        [...this.followed.values()].flatMap(({ texture }) => ('isStorageTexture' in texture ? texture : [])),
    };
    this.watches = Object.keys(writers)
      .filter((name) => name in renderer)
      .map(
        (name) =>
          new Override(renderer, name, (inner) => (...args) => {
            for (const { source } of writers[name](...args)) {
              const record = this.followed.get(source);
              if (record) record.isStale = true;
            }
            return inner.apply(renderer, args);
          }),
      );
  }

  private fetch(record: Followed, now: number, isUrgent: boolean): void {
    const { texture } = record;
    // Nothing tells when an external texture is written to.
    record.isStale = 'isExternalTexture' in texture;
    record.version = texture.source.version;
    record.dueMilliseconds = now + Math.max(MIN_INTERVAL_MILLISECONDS, copyTexelsOf(texture) / TEXELS_PER_MILLISECOND);
    if (isUrgent && this.reader.readNow) this.deliver(record, this.reader.readNow(texture));
    else record.arrival = this.receive(record, this.reader.read(texture));
  }

  private async receive(record: Followed, copy: Promise<Texels | undefined>): Promise<void> {
    try {
      const texels = await copy;
      if (texels) this.deliver(record, texels);
      else record.isStale = true;
    } catch (error) {
      if (this.isFollowed(record)) throw error;
    } finally {
      record.arrival = undefined;
    }
  }

  private isFollowed(record: Followed): boolean {
    return this.followed.get(record.texture.source) === record;
  }

  private deliver(record: Followed, texels: Texels): void {
    if (!this.isFollowed(record)) return;
    // New texels have the toxin take its readings again.
    const before = texelsOf(record.texture);
    if (typeof before === 'string' || !areSame(before, texels)) supplyTexels(record.texture, texels);
  }
}

function isLoading(texture: Texture): boolean {
  const hasNoImage = texture.isRenderTargetTexture || 'isExternalTexture' in texture || 'isStorageTexture' in texture;
  return texture.version === 0 && !hasNoImage;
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
