// Spots and suns that shine along their own −Z, as glTF's do.
import { DirectionalLight, SpotLight } from 'three';
import { hasProfile } from './light-profile.js';

/** Makes the target a child, one metre along −Z. */
function carryTarget(light: SpotLight | DirectionalLight): void {
  light.position.set(0, 0, 0);
  light.target.position.set(0, 0, -1);
  light.add(light.target);
}

/** three's own copy leaves the target behind in the world, and makes a second one among the children. */
function copyTarget(light: SpotLight | DirectionalLight, source: SpotLight | DirectionalLight, recursive = true): void {
  const at = source.children.indexOf(source.target);
  if (at < 0) return;
  if (recursive) light.target = light.children[light.children.length - source.children.length + at];
  else light.add(light.target);
}

function rollShadowCamera(light: SpotLight): void {
  if (light.map || hasProfile(light)) light.shadow.camera.up.set(0, 1, 0).transformDirection(light.matrixWorld);
}

/** Its cookie and its profile roll with it. Those of three's own spot stay upright in the world. */
export class NodeSpotLight extends SpotLight {
  constructor(...parameters: ConstructorParameters<typeof SpotLight>) {
    super(...parameters);
    carryTarget(this);
  }

  override copy(source: this, recursive?: boolean): this {
    this.target.removeFromParent();
    copyTarget(super.copy(source, recursive), source, recursive);
    // Older releases of three leave it out.
    this.map = source.map;
    return this;
  }

  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force);
    rollShadowCamera(this);
  }

  override updateWorldMatrix(...parameters: Parameters<SpotLight['updateWorldMatrix']>): boolean {
    const result = super.updateWorldMatrix(...parameters);
    rollShadowCamera(this);
    return result;
  }
}

export class NodeDirectionalLight extends DirectionalLight {
  constructor(...parameters: ConstructorParameters<typeof DirectionalLight>) {
    super(...parameters);
    carryTarget(this);
  }

  override copy(source: this, recursive?: boolean): this {
    this.target.removeFromParent();
    copyTarget(super.copy(source, recursive), source, recursive);
    return this;
  }
}
