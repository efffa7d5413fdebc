// Where drivers are known to differ.
import {
  BackSide,
  BoxGeometry,
  DataUtils,
  DirectionalLight,
  HalfFloatType,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  PointLight,
  WebGLRenderTarget,
} from 'three';
import { floorOf } from './props.js';
import { type Check, PICTURE_PIXELS } from './studio.js';

const SIDE = PICTURE_PIXELS;

const highlight: Check = {
  name: 'A blinding highlight',
  async run(studio) {
    studio.arrange(
      floorOf(new MeshStandardMaterial({ metalness: 1, roughness: 0.1 })),
      new PointLight(0xffffff, 54_351).translateY(2).translateZ(-2),
    );
    const camera = new PerspectiveCamera(20)
      .translateY(2)
      .translateZ(2)
      .rotateX(-Math.PI / 4);
    const target = new WebGLRenderTarget(SIDE, SIDE, { type: HalfFloatType });
    const halves = await studio.expose(target, camera, Uint16Array);
    target.dispose();
    const nits = Array.from(halves, DataUtils.fromHalfFloat).filter((_, i) => i % 4 === 0);
    const bad = nits.filter((value) => !(value > 0 && value < Infinity)).length;
    return {
      passed: bad === 0,
      finding: bad === 0 ? 'Every pixel fits a half float.' : `${bad} pixels are NaN, infinite or black.`,
    };
  },
};

const seams: Check = {
  name: 'A sealed room in the sun',
  async run(studio) {
    const room = new Mesh(new BoxGeometry(6, 3, 6), new MeshStandardMaterial({ side: BackSide }));
    const sun = new DirectionalLight(0xffffff, 1000);
    room.castShadow = sun.castShadow = true;
    sun.position.set(2, 4, 3);
    studio.arrange(room, sun);
    const camera = new PerspectiveCamera(90).translateX(1.7).translateZ(2.2).rotateX(0.1);
    const target = new WebGLRenderTarget(2 * SIDE, 2 * SIDE, { samples: 4 });
    let lit = 0;
    for (let turn = 0; turn < 6; turn++) {
      const bytes = await studio.expose(target, camera.rotateOnWorldAxis(camera.up, 1.1), Uint8Array);
      lit += bytes.filter((byte, i) => i % 4 === 0 && byte > 0).length;
    }
    target.dispose();
    return {
      passed: lit === 0,
      finding: lit === 0 ? 'No light gets in at its seams, with multisampling.' : `${lit} pixels are lit inside it.`,
    };
  },
};

export const DRIVER_CHECKS: readonly Check[] = [highlight, seams];
