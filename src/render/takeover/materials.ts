import type { Material } from 'three';
import { Override } from '../../gpu/override.js';
import { patchShader } from './shader-patch.js';
import { fitTextureUnits } from './texture-units.js';

/** One material's patch, shared by every `Lighting` that has met it. */
class Patch {
  private readonly features = { fog: false, bounce: false };
  readonly users = new Set<Materials>();
  private readonly overrides: { readonly holds: boolean; undo(): void }[] = [];

  constructor(private readonly material: Material) {}

  /** Patches the material, or patches it again if the user has since set a hook of their own. */
  renew({ needFog, needBounce }: Materials): void {
    const { material, overrides, features } = this;
    const hasAll = (features.fog || !needFog) && (features.bounce || !needBounce);
    if (overrides.length > 0 && overrides[0].holds && overrides[1].holds && hasAll) return;
    features.fog ||= needFog;
    features.bounce ||= needBounce;
    this.unhook();
    const hookName = compileHookNameOf(material);
    const usersHook = material[hookName];
    const keyHook = new Override(
      material,
      'customProgramCacheKey',
      (inner) => () =>
        `gloam ${features.fog} ${features.bounce} ${material.toneMapped} ${usersHook} ${inner.call(material)}`,
    );
    const compileHook = new Override(material, hookName, (inner) => (shader, renderer) => {
      inner?.call(material, shader, renderer);
      const obstacle = patchShader(shader, material, features);
      const complaint = obstacle
        ? `${material.type} ${JSON.stringify(material.name)} ${obstacle}`
        : fitTextureUnits(shader, material, renderer?.capabilities.maxTextures);
      if (complaint) for (const user of this.users) user.warnOnce(material, complaint);
    });
    overrides.push(keyHook, compileHook);
    material.needsUpdate = true;
  }

  leave(user: Materials): void {
    if (!this.users.delete(user) || this.users.size > 0) return;
    this.unhook();
    patches.delete(this.material);
    // three keeps each program that a material has had, but only the last one's uniforms. This makes it start afresh.
    this.material.dispose();
  }

  private unhook(): void {
    for (const override of this.overrides.splice(0)) override.undo();
  }
}

/**
 * A derived material, such as troika's for drei's text, always returns its own `onBeforeCompile`. What is assigned to
 * that goes in another property, and is called afterwards, perhaps with no renderer. This finds the property.
 */
function compileHookNameOf(material: Material): 'onBeforeCompile' {
  const name = 'onBeforeCompile';
  let owner: object = material;
  while (!Object.hasOwn(owner, name)) owner = Object.getPrototypeOf(owner);
  const { get, set } = Object.getOwnPropertyDescriptor(owner, name) ?? {};
  if (!set) return name;
  const [standIn, probe] = [Object.create(material), (): void => {}];
  set.call(standIn, probe);
  return get?.call(standIn) === probe ? name : ((Object.keys(standIn)[0] ?? name) as typeof name);
}

const patches = new WeakMap<Material, Patch>();

/** The materials that one `Lighting` has patched. They are held weakly, so that a room that is dropped is freed. */
export class Materials {
  /** Reading the fog costs a little even where there is none, so it is left out until there is. */
  needFog = false;
  /** The same goes for bounced light. */
  needBounce = false;
  private patched: WeakRef<Material>[] = [];
  private pruneAt = 256;
  private readonly warned = new WeakSet<Material>();

  constructor(private readonly warn: (message: string) => void) {}

  adopt(material: Material): void {
    const patch = patches.get(material) ?? new Patch(material);
    if (!patch.users.has(this)) {
      patch.users.add(this);
      patches.set(material, patch);
      if (this.patched.push(new WeakRef(material)) > this.pruneAt) {
        this.patched = this.patched.filter((reference) => reference.deref());
        this.pruneAt = 256 + this.patched.length * 2;
      }
    }
    patch.renew(this);
  }

  /** A walk may come to the `Bounce` last, so this reaches the materials that it has passed too. */
  addBounce(): void {
    if (this.needBounce) return;
    this.needBounce = true;
    for (const reference of this.patched) {
      const material = reference.deref();
      if (material) patches.get(material)?.renew(this);
    }
  }

  warnOnce(material: Material, message: string): void {
    if (this.warned.has(material)) return;
    this.warned.add(material);
    this.warn(message);
  }

  dispose(): void {
    for (const reference of this.patched.splice(0)) {
      const material = reference.deref();
      if (material) patches.get(material)?.leave(this);
    }
  }
}
