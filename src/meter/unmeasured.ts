import type { Light, Material, Mesh, Object3D, ShaderMaterial, Texture } from 'three';
import type { Reporter } from '../diffuse/sources.js';
import { unfollowedOf } from '../light/light-nodes.js';
import { blockingOf, hasShadowNodes, unknownNodeOf } from '../scene/blocking.js';
import { gpuRequests } from '../scene/gpu-requests.js';
import { lightNodeOf } from '../scene/look.js';
import { firstMaterial } from '../scene/meshes.js';
import { depthMaterialOf, isMaskedByNodes, isPlacedByShader } from '../scene/occluder.js';
import { Role, rolesOf } from '../scene/roles.js';
import { tagsOf } from '../scene/tags.js';
import { texelsOf } from '../scene/texels.js';
import { UnlitCheck } from './unlit-check.js';

const RECT_KEYS = ['range', 'barnDoors'];
/** A program may make its `Lighting` a little after its meter. */
const UPDATES_FOR_READBACK = 3;
/** An image that failed to load looks the same as one that is on its way. This is half a minute of ticks. */
const UPDATES_FOR_LOADING = 1800;
const NOT_LOADED = 'has still not loaded. Check its address';
const TAINTED = 'is from another origin. Serve it with CORS headers, and load it with crossOrigin set';
const ON_THE_GPU = 'lives only on the GPU. Draw the scene with Lighting, which reads it back';
const DAMAGED = 'its image is damaged, or its faces are not squares of one size';
const PLACED_BY_SHADER =
  'blocks no reading or sight, as only its shader knows where its instances are. Use an InstancedMesh or a stand-in';
const INSTEAD_OF: Readonly<Record<string, string>> = {
  lightsNode: 'Leave it null',
  lightMapNode: 'Use a lightMap',
  envNode: 'Use an envMap',
  environmentNode: 'Use scene.environment',
};

interface AwaitedMap {
  readonly reason: 'gpu' | 'loading';
  readonly message: string;
  readonly texture: Texture;
  updatesLeft: number;
}

/** Reports what is drawn but not measured: each light and each image once. */
export class Unmeasured implements Reporter {
  /** Lights, meshes, materials, nodes, and textures' sources. */
  private readonly reported = new WeakSet<object>();
  private readonly awaited = new Map<object, AwaitedMap>();
  private readonly waiting: string[] = [];
  private unlit: UnlitCheck | undefined = new UnlitCheck();

  constructor(private readonly warn: (message: string) => void) {}

  light(light: Light, problem: string): void {
    if (this.isFirstFor(light)) this.waiting.push(`${labelOf(light)} is left out of readings: ${problem}.`);
  }

  /** For a light that is measured, but has settings that are not. */
  settings(light: Light, isNew: boolean): void {
    const unfollowed = unfollowedOf(light);
    if (unfollowed && this.isFirstFor(light)) this.waiting.push(`${labelOf(light)} ${unfollowed}.`);
    if (!isNew) return;
    const { rectLight = {}, ...others } = tagsOf(light);
    const strays = [
      ...Object.keys(rectLight).filter((key) => !RECT_KEYS.includes(key)),
      ...Object.keys(others).filter((key) => /^(?:rectlight|range|barndoors)$/i.test(key)),
    ];
    if (strays.length === 0 || !this.isFirstFor(light)) return;
    this.waiting.push(
      `${labelOf(light)} has ${strays[0]}, which is not read there. Write userData.gloam = { rectLight: { range, barnDoors } }.`,
    );
  }

  map(role: string, owner: Object3D, texture: Texture, problem: string): void {
    if (this.isFirstFor(texture.source)) this.waiting.push(`${cannotMeasure(role, owner, texture)}: ${problem}.`);
  }

  extraBounce(bounce: Object3D): void {
    if (this.isFirstFor(bounce))
      this.waiting.push(`${labelOf(bounce)} is left out, as a scene has one Bounce. Use one whose bounds hold both.`);
  }

  unreadable(role: string, owner: Object3D, texture: Texture): void {
    if (texelsOf(texture) === 'damaged') this.map(role, owner, texture, DAMAGED);
    else if (this.isNews(texture)) this.noteUnreadable(texture, `${cannotMeasure(role, owner, texture)}: it`);
  }

  /** For a map of a cut-out or of glass that has no texels. A level's loader names those that are damaged. */
  blocker(mesh: Mesh, texture: Texture): void {
    if (!this.isNews(texture)) return;
    const name = texture.name ? JSON.stringify(texture.name) : texture.id;
    this.noteUnreadable(texture, `${labelOf(mesh)} is solid to readings and sight, as its texture ${name}`);
  }

  mesh(mesh: Mesh, mayHaveChanged: boolean): void {
    this.unlit?.visit(mesh);
    if (!mayHaveChanged) return;
    const { material } = mesh;
    if (Array.isArray(material)) for (const each of material) this.nodes(mesh, each);
    else this.nodes(mesh, material);
    if (!mesh.castShadow || depthMaterialOf(mesh) === undefined || !this.isFirstFor(mesh)) return;
    const problem = rolesOf(mesh) & Role.READINGS ? shaderProblemOf(mesh) : undefined;
    if (problem) this.waiting.push(`${labelOf(mesh)} ${problem}, or tag it blocksReadings: false.`);
  }

  /** Ends an update. Messages wait until now, so that a listener that throws or edits the scene breaks no walk. */
  finish(scene: Object3D, hasLights: boolean): void {
    if (this.awaited.size > 0) this.judgeAwaited(scene);
    if (Reflect.get(scene, 'environmentNode')) this.lightNode(scene, scene, 'environmentNode');
    const baked = this.unlit?.finish(hasLights);
    if (baked) {
      this.unlit = undefined;
      this.waiting.push(
        `Every material is unlit, as on ${labelOf(baked)}, so light that is baked into its colours cannot be measured. ` +
          'Use lit materials and lights, or give the floor a lightMap.',
      );
    }
    while (this.waiting.length > 0) this.warn(this.waiting.shift() as string);
  }

  /** A forest has one material, and is named once. */
  private nodes(mesh: Mesh, material: Material): void {
    const lightNode = lightNodeOf(material);
    if (lightNode) this.lightNode(mesh, material, lightNode);
    if (
      !mesh.castShadow ||
      !hasShadowNodes(material) ||
      this.reported.has(material) ||
      !(rolesOf(mesh) & Role.READINGS)
    )
      return;
    const problem = nodeProblemOf(mesh, material);
    if (problem && this.isFirstFor(material))
      this.waiting.push(`${labelOf(mesh)} ${problem}, or tag it blocksReadings: false.`);
  }

  private lightNode(named: Object3D, owner: Material | Object3D, name: string): void {
    if (tagsOf(owner).measured === false || !this.isFirstFor(Reflect.get(owner, name))) return;
    this.waiting.push(
      `${labelOf(named)} is lit by its ${name}, which readings know nothing of. ${INSTEAD_OF[name]}, or tag what has it measured: false.`,
    );
  }

  private isNews(texture: Texture): boolean {
    const reason = texelsOf(texture);
    const { source } = texture;
    if (typeof reason !== 'string' || reason === 'damaged' || this.reported.has(source)) return false;
    return this.awaited.get(source)?.reason !== reason;
  }

  private noteUnreadable(texture: Texture, subject: string): void {
    const [{ source }, reason] = [texture, texelsOf(texture)];
    if (reason === 'gpu' || reason === 'loading') {
      const [problem, updatesLeft] =
        reason === 'gpu' ? [ON_THE_GPU, UPDATES_FOR_READBACK] : [NOT_LOADED, UPDATES_FOR_LOADING];
      this.awaited.set(source, { reason, message: `${subject} ${problem}.`, texture, updatesLeft });
    } else if (this.isFirstFor(source)) this.waiting.push(`${subject} ${TAINTED}.`);
  }

  private judgeAwaited(scene: Object3D): void {
    for (const [source, map] of this.awaited) {
      if (map.updatesLeft-- > 0) continue;
      this.awaited.delete(source);
      const isServed = map.reason === 'gpu' && gpuRequests.areServedFor(scene);
      if (texelsOf(map.texture) === map.reason && !isServed && this.isFirstFor(source)) this.waiting.push(map.message);
    }
  }

  private isFirstFor(subject: object): boolean {
    return !this.reported.has(subject) && Boolean(this.reported.add(subject));
  }
}

/** What a custom depth material does to a mesh's shadow that the meter cannot follow, and the remedy. */
function shaderProblemOf(mesh: Mesh): string | undefined {
  if (isPlacedByShader(mesh)) return PLACED_BY_SHADER;
  const { fragmentShader, onBeforeCompile } = depthMaterialOf(mesh) as ShaderMaterial;
  if (/\bdiscard\b/.test(`${fragmentShader} ${onBeforeCompile}`) && blockingOf(mesh, firstMaterial(mesh)) === 'opaque')
    return 'is solid to readings and sight, as its holes are cut in a shader. Give its material an alphaMap and an alphaTest';
  return undefined;
}

/** As `shaderProblemOf`, for a node material. Whoever tags a mesh to block all the same has accepted the difference. */
function nodeProblemOf(mesh: Mesh, material: Material): string | undefined {
  if (isPlacedByShader(mesh)) return PLACED_BY_SHADER;
  if (isAccepted(mesh)) return undefined;
  const node = isMaskedByNodes(material) ? 'maskNode' : unknownNodeOf(material);
  const remedy =
    node === 'maskNode'
      ? 'put the holes in an alphaMap, with an alphaTest'
      : 'make that a constant, a uniform or a plain texture(map)';
  return node
    ? `is more solid to readings than its shadow is, as only the GPU can work out its ${node}. If they differ little, tag it blocksReadings: true. Otherwise ${remedy}`
    : 'blocks readings as it is at rest, as only the GPU can work out its positionNode. If it moves little, tag it blocksReadings: true. Otherwise move the mesh itself';
}

function isAccepted(object: Object3D | null): boolean {
  return object !== null && (tagsOf(object).blocksReadings ?? isAccepted(object.parent));
}

function labelOf(object: Object3D): string {
  return object.name ? `${object.type} ${JSON.stringify(object.name)}` : `${object.type} ${object.id}`;
}

function cannotMeasure(role: string, owner: Object3D, { name }: Texture): string {
  return `The ${role}${name && ` ${JSON.stringify(name)}`} of ${labelOf(owner)} cannot be measured`;
}
