// Tries Gloam's patches on a release of three.js that they have not been tested on, by drawing what has a known answer.
import {
  BoxGeometry,
  type Camera,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  MeshPhysicalMaterial,
  MeshToonMaterial,
  OrthographicCamera,
  PlaneGeometry,
  PointLight,
  Scene,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { WebGLOffscreen } from '../gpu/webgl-offscreen.js';
import type { Haze } from '../picture/fog/haze.js';

/** What the check needs of a `Lighting`. */
interface Trial {
  addHaze(options: object): Haze;
  update(camera: Camera): void;
  dispose(): void;
}

const [SIDE_PIXELS, SIDE_METRES, LAMP_METRES] = [16, 4, 10];
/** What the lamp makes of a white floor, of 255. */
const LIT_BYTE = 128;

const FLOORS: Readonly<Record<string, () => Material>> = {
  // A trace of each layer, so that its code is compiled too.
  MeshPhysicalMaterial: () => new MeshPhysicalMaterial({ specularIntensity: 0, clearcoat: 0.001, transmission: 0.001 }),
  MeshLambertMaterial: () => new MeshLambertMaterial(),
  MeshPhongMaterial: () => new MeshPhongMaterial({ specular: 0 }),
  MeshToonMaterial: () => new MeshToonMaterial(),
  ShaderMaterial: () =>
    new ShaderMaterial({
      lights: true,
      uniforms: UniformsUtils.clone(UniformsLib.lights),
      fragmentShader: `#include <common>\n#include <lights_pars_begin>\nvoid main() { gl_FragColor = vec4(pointLights[0].color / ${Math.PI * LAMP_METRES ** 2}, 1.0); }`,
    }),
};

/** Returns the first thing that does not work. The renderer is left as it was. */
export function checkPatches(renderer: WebGLRenderer, lightingOf: (scene: Scene) => Trial): string | undefined {
  const problems: string[] = [];
  const floor = new Mesh<PlaneGeometry, Material>(new PlaneGeometry(SIDE_METRES, SIDE_METRES));
  // It is behind the camera, and shadows the floor's right half.
  const roof = Object.assign(new Mesh(new BoxGeometry(2, 4, 0.1), new MeshBasicMaterial()), { castShadow: true });
  const lamp = Object.assign(new PointLight(0xffffff, (LIT_BYTE / 255) * Math.PI * LAMP_METRES ** 2), {
    castShadow: true,
  });
  const scene = new Scene().add(floor, roof.translateX(1).translateZ(5), lamp.translateZ(LAMP_METRES));
  const half = SIDE_METRES / 2;
  const camera = new OrthographicCamera(-half, half, half, -half, 0.1, 10).translateZ(4);
  const target = new WebGLRenderTarget(SIDE_PIXELS, SIDE_PIXELS);
  const offscreen = new WebGLOffscreen(renderer);
  const lighting = lightingOf(scene);
  const haze = lighting.addHaze({ density: 10, swirl: 0, safeLux: 10 });

  /** The floor's bytes in the light, and in the shadow. */
  const draw = (withHaze: boolean): number[] => {
    const bytes = new Uint8Array(SIDE_PIXELS * 4);
    haze.visible = withHaze;
    lighting.update(camera);
    renderer.setRenderTarget(target);
    renderer.state.buffers.depth.setMask(true);
    renderer.clear();
    renderer.render(scene, camera);
    renderer.readRenderTargetPixels(target, 0, SIDE_PIXELS / 2, SIDE_PIXELS, 1, bytes);
    return [bytes[4 * 4], bytes[4 * 12]];
  };
  const check = (name: string): void => {
    const [lit, shadowed] = draw(false);
    const [hazed] = draw(true);
    if (Math.abs(lit - LIT_BYTE) > 0.1 * LIT_BYTE) problems.push(`a ${name} is lit wrongly`);
    else if (shadowed > 2) problems.push(`a ${name} has no shadow`);
    else if (hazed < lit + 10) problems.push(`a ${name} has no fog`);
  };

  const { debug, clippingPlanes } = renderer;
  const { checkShaderErrors, onShaderError } = debug;
  debug.checkShaderErrors = true;
  debug.onShaderError = (gl, program, ...shaders) => {
    const log = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)].find((text) =>
      text?.trim(),
    );
    problems.push(`a program does not link (${log?.trim().split('\n')[0]})`);
  };
  renderer.clippingPlanes = [];
  const materials: Material[] = [floor.material, roof.material];
  try {
    for (const [name, create] of Object.entries(FLOORS)) {
      floor.material = create();
      materials.push(floor.material);
      if (problems.length === 0) offscreen.borrow(() => check(name));
    }
  } catch (error) {
    problems.push((error as Error).message);
  }
  Object.assign(debug, { checkShaderErrors, onShaderError });
  renderer.clippingPlanes = clippingPlanes;
  for (const part of [lighting, offscreen, target, floor.geometry, roof.geometry, ...materials]) part.dispose();
  return problems[0];
}
