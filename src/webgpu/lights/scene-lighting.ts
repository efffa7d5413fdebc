import { Lighting, type LightsNode, type Scene, type WebGPURenderer } from 'three/webgpu';

/** The renderer's `lighting`. It gives some scenes Gloam's lights, and leaves the rest to the one that was there before. */
class SceneLighting extends Lighting {
  constructor(
    readonly before: Lighting,
    readonly nodes: ReadonlyMap<Scene, LightsNode>,
  ) {
    super();
    this.enabled = before.enabled;
  }

  override getNode(scene: Scene): LightsNode {
    return this.nodes.get(scene) ?? this.before.getNode(scene);
  }

  override beginRender(scene: Scene): void {
    if (this.nodes.has(scene)) super.beginRender(scene);
    else this.before.beginRender(scene);
  }

  override finishRender(scene: Scene): void {
    if (this.nodes.has(scene)) super.finishRender(scene);
    else this.before.finishRender(scene);
  }

  override dispose(): void {
    this.before.dispose();
  }
}

function partsOf({ lighting }: WebGPURenderer): Pick<SceneLighting, 'before' | 'nodes'> {
  return lighting instanceof SceneLighting ? lighting : { before: lighting, nodes: new Map() };
}

/** three remembers a scene's node for each `Lighting`, so every change makes a new one. */
function install(renderer: WebGPURenderer, before: Lighting, nodes: ReadonlyMap<Scene, LightsNode>): void {
  before.enabled = renderer.lighting.enabled;
  renderer.lighting = nodes.size > 0 ? new SceneLighting(before, nodes) : before;
}

/** Has a node light a scene, unless it does already. */
export function lightScene(renderer: WebGPURenderer, scene: Scene, node: LightsNode): void {
  const { before, nodes } = partsOf(renderer);
  if (nodes.get(scene) !== node) install(renderer, before, new Map(nodes).set(scene, node));
}

export function isSceneTaken(renderer: WebGPURenderer, scene: Scene): boolean {
  return partsOf(renderer).nodes.has(scene);
}

export function giveSceneBack(renderer: WebGPURenderer, scene: Scene, node: LightsNode): void {
  const { before, nodes } = partsOf(renderer);
  if (nodes.get(scene) === node) install(renderer, before, new Map([...nodes].filter(([each]) => each !== scene)));
}
