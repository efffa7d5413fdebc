import { bloom } from 'three/addons/tsl/display/BloomNode.js';
import { ao } from 'three/addons/tsl/display/GTAONode.js';
import { traa } from 'three/addons/tsl/display/TRAANode.js';
import * as TSL from 'three/tsl';
import * as THREE from 'three/webgpu';
import { LightMeter, Toxin } from '../../../../src/index.ts';
import { at, box, lamp, ORIGIN, sceneOf } from '../../../support/scenes.js';
import { cameraAt, floorOf, inTurn } from '../rig.js';
import { nextFrame, renderer, SIZE, target, withLighting } from './stage.js';

const { emissive, mrt, normalView, output, pass, screenUV, vec4, velocity } = TSL;
const [LIT, FOGGED, CORNER, SIGN] = [at(-2, 0, 0.5), at(2, 0, 2), at(-2, 0, -0.7), at(3, 0.3, -1)];
const matte = new THREE.MeshLambertNodeMaterial();

/** A pool of light by a wall on the left, and a glowing sign in fog on the right. Fog lies before the background too. */
function yard() {
  const wall = Object.assign(box(at(-2, 0.5, -1), [2, 1, 0.4]), { material: matte });
  const sign = Object.assign(box(SIGN, [1.5, 0.6, 1.5]), { material: matte.clone() });
  sign.material.color.set(0);
  sign.material.emissive.setRGB(40, 0, 0);
  const light = lamp(at(-2, 2, 0.5), { distance: 4 });
  const scene = sceneOf(floorOf(9, matte), wall, sign, light, new THREE.AmbientLight(0xffffff, 4));
  const toxin = new Toxin(new LightMeter(scene), { bounds: new THREE.Box3(at(-8, 0, -8), at(8, 3, 8)) });
  toxin.settle();
  return { scene, toxin, light, camera: cameraAt(at(0, 7, 6), ORIGIN) };
}

const mean = ({ pixels }, channel) =>
  pixels.reduce((sum, part, i) => sum + (i % 4 === channel ? part : 0), 0) / SIZE ** 2;
/** The mean difference between two pictures, as a share of the second's mean. */
function difference(a, b) {
  const colors = [...a.pixels.keys()].filter((i) => i % 4 < 3);
  return (
    colors.reduce((sum, i) => sum + Math.abs(a.pixels[i] - b.pixels[i]), 0) /
    colors.reduce((sum, i) => sum + b.pixels[i], 0)
  );
}

function inYard(work) {
  const parts = yard();
  const { scene, toxin, camera } = parts;
  return withLighting(scene, camera, async (draw, lighting) => {
    const fog = lighting.addFog(toxin, { opacity: 1 });
    const motes = lighting.addMotes(toxin, { count: 400 });
    const show = async (outputNode, frames = 1) => {
      const pipeline = Object.assign(new THREE.RenderPipeline(renderer, outputNode), { outputColorTransform: false });
      const pictures = await inTurn([...Array(frames)], () => nextFrame().then(() => draw(() => pipeline.render())));
      return pictures.at(-1);
    };
    return work({ ...parts, draw, show, fog, motes, lighting, direct: await draw() });
  });
}

export const withBloom = () =>
  inYard(async ({ scene, camera, show, direct, fog, motes }) => {
    const scenePass = pass(scene, camera).setMRT(mrt({ output, emissive, normal: normalView }));
    const [picture, glow, normals] = ['output', 'emissive', 'normal'].map((name) => scenePass.getTextureNode(name));
    const [passed, bloomed] = [await show(picture), await show(picture.add(bloom(glow, 0.1)))];
    const [foggedGlow, foggedNormals] = [await show(glow), await show(normals)];
    fog.dispose();
    motes.dispose();
    return {
      passError: difference(passed, direct),
      added: [0, 1].map((channel) => mean(bloomed, channel) - mean(passed, channel)),
      signNits: [passed, foggedGlow, await show(glow)].map((each) => each.rgbAt(SIGN)[0]),
      normalsError: Math.max(
        ...(await show(normals)).pixels.map((part, i) => Math.abs(part - foggedNormals.pixels[i])),
      ),
    };
  });

/** The lux that each place shows, without occlusion and with it. */
export const withOcclusion = () =>
  inYard(async ({ scene, camera, show, direct }) => {
    const prePass = Object.assign(pass(scene, camera), { transparent: false }).setMRT(mrt({ output: normalView }));
    const occlusion = ao(prePass.getTextureNode('depth'), prePass.getTextureNode(), camera);
    occlusion.radius.value = 1;
    const scenePass = pass(scene, camera);
    const share = occlusion.getTextureNode().sample(screenUV).r;
    scenePass.contextNode = TSL.builtinAOContext(share);
    const [occluded, shares] = [await show(scenePass, 2), await show(vec4(share))];
    const [corner, fogged] = [CORNER, FOGGED].map((point) => [direct.luxAt(point), occluded.luxAt(point)]);
    return { corner, fogged, cornerShare: shares.rgbAt(CORNER)[0] };
  });

export const antialiased = (kind) =>
  inYard(async ({ scene, camera, show, direct }) => {
    const scenePass = pass(scene, camera, { samples: kind === 'MSAA' ? 4 : 0 });
    if (kind === 'TRAA') scenePass.setMRT(mrt({ output, velocity }));
    const inputs = () => ['output', 'depth', 'velocity'].map((name) => scenePass.getTextureNode(name));
    const picture = await (kind === 'MSAA' ? show(scenePass) : show(traa(...inputs(), camera), 4));
    return {
      ratios: [LIT, FOGGED].map((point) => picture.luxAt(point) / direct.luxAt(point)),
      change: difference(picture, direct),
    };
  });

/** The camera looks away from the yard, into a mirror. It must see what a camera at its image sees. */
export const inMirror = () =>
  inYard(async ({ scene, camera, draw, motes }) => {
    motes.dispose();
    const expected = await draw();
    const reflection = TSL.reflector();
    const glass = new THREE.Mesh(
      new THREE.PlaneGeometry(9, 9),
      new THREE.MeshBasicNodeMaterial({ colorNode: reflection }),
    );
    glass.position.copy(camera.position);
    glass.quaternion.copy(camera.quaternion);
    scene.add(glass.translateZ(-1).rotateY(Math.PI).add(reflection.target));
    camera.translateZ(-2).rotateY(Math.PI).updateMatrixWorld();
    await nextFrame();
    const seen = await draw();
    const flipped = { pixels: seen.pixels.map((_, i) => seen.pixels[i + 4 * (SIZE - 1 - 2 * ((i >> 2) % SIZE))]) };
    return difference(flipped, expected);
  });

/** Each camera has its own half of the target. The same halves, drawn one at a time, are the reference. */
export const sideBySide = () =>
  inYard(async ({ scene, camera, draw, lighting }) => {
    const cameras = [camera, cameraAt(at(5, 4, -5), ORIGIN)];
    const drawHalf = (half) => {
      lighting.update(cameras[half]);
      target.viewport.set((half * SIZE) / 2, 0, SIZE / 2, SIZE);
      renderer.render(scene, cameras[half]);
    };
    const alone = await inTurn([0, 1], (half) => {
      lighting.update(cameras[half]);
      return draw(() => drawHalf(half));
    });
    const both = await draw(() => {
      drawHalf(0);
      renderer.autoClear = false;
      drawHalf(1);
      renderer.autoClear = true;
    });
    target.viewport.set(0, 0, SIZE, SIZE);
    const halfOf = ({ pixels }, half) => ({
      pixels: pixels.filter((_, i) => Math.floor(((i >> 2) % SIZE) / (SIZE / 2)) === half),
    });
    // Squeezed to half its width, a picture keeps its mean.
    const whole = await inTurn(cameras, (each) => draw(() => [lighting.update(each), renderer.render(scene, each)]));
    return [0, 1].map((half) => ({
      error: difference(halfOf(both, half), halfOf(alone[half], half)),
      greenRatio: (2 * mean(halfOf(both, half), 1)) / mean(whole[half], 1),
    }));
  });
