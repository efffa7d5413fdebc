import {
  Box3,
  CanvasTexture,
  Color,
  MeshBasicMaterial,
  NearestFilter,
  SRGBColorSpace,
  VideoTexture,
  WebGLRenderTarget,
} from 'three';
import { LightMeter, setIesProfile, Toxin } from '../../../src/index.ts';
import { iesFile, STREET_LAMP } from '../../support/ies.js';
import { at, lamp, ORIGIN, sceneOf, spot } from '../../support/scenes.js';
import { textureOf } from './features/props.js';
import { cameraAbove, cameraAt, floorOf, inTurn, linkCounter, readBack, sharedRigFor } from './rig.js';

function contextOf(side, fillStyle) {
  const context = Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('2d');
  Object.assign(context, { fillStyle }).fillRect(0, 0, side, side);
  return context;
}

const halves = (isLit) => textureOf(2, (u) => [...Array(3).fill(Number(isLit(u))), 1], { magFilter: NearestFilter });

/** Red, green and blue lux under a 2048-pixel canvas as it is repainted, and the pixels that each update read. */
export function repaintedCanvas() {
  const context = contextOf(2048, '#f00');
  const map = Object.assign(new CanvasTexture(context.canvas), { colorSpace: SRGBColorSpace });
  const { prototype } = OffscreenCanvasRenderingContext2D;
  const { getImageData } = prototype;
  let pixels = 0;
  prototype.getImageData = function (x, y, width, height) {
    pixels += width * height;
    return getImageData.call(this, x, y, width, height);
  };
  const meter = new LightMeter(sceneOf(spot(at(0, 2, 0), { map })));
  const tick = () => {
    pixels = 0;
    meter.update();
    const points = Array.from({ length: 997 }, (_, i) => at((i / 997 - 0.5) / 2, 0, 0));
    const rgb = [0, 1, 2].map((k) => points.reduce((sum, point) => sum + meter.read(point).rgb[k], 0) / 997);
    return { rgb, pixels };
  };
  const still = tick();
  context.fillStyle = '#0f0';
  for (let x = 0; x < 2048; x += 2) context.fillRect(x, 0, 1, 2048);
  map.needsUpdate = true;
  const striped = tick();
  prototype.getImageData = getImageData;
  return { still, striped };
}

export async function playingVideo() {
  const context = contextOf(64, '#00f');
  const video = Object.assign(document.createElement('video'), { muted: true });
  const map = Object.assign(new VideoTexture(video), { colorSpace: SRGBColorSpace });
  const meter = new LightMeter(sceneOf(spot(at(0, 2, 0), { map })));
  const before = meter.lux(ORIGIN);
  video.srcObject = context.canvas.captureStream();
  const painting = setInterval(() => context.fillRect(0, 0, 64, 64), 30);
  await video.play();
  await new Promise((resolve) => video.requestVideoFrameCallback(resolve));
  clearInterval(painting);
  meter.update();
  return { before, playing: meter.read(ORIGIN).rgb };
}

/** A beam seen from the side in a toxin's air, over a black floor, as cookies and profiles come and go. */
export async function beamsAndSwitching() {
  const beam = spot(at(0, 3, 0), { intensity: 3000, angle: 0.7 });
  beam.shadow.camera.up.set(0, 0, -1);
  const scene = sceneOf(floorOf(16, new MeshBasicMaterial({ color: 0 })), floorOf(1), beam);
  const toxin = new Toxin(new LightMeter(scene), { bounds: new Box3(at(-4, 0, -4), at(4, 3, 4)), safeLux: 10 });
  const rig = await sharedRigFor(scene, { quality: 'high', size: 160 });
  const fog = rig.lighting.addFog(toxin, { swirl: 0, glow: 0, edgeGlow: 0 });
  const camera = cameraAt(at(0, 1.5, 7), at(0, 1.5, 0));
  toxin.settle();
  const sides = async () => {
    const [dim, bright] = await inTurn([0, 1], (beams) => Object.assign(fog, { beams }) && rig.draw(camera));
    return [-0.7, 0.7].map((x) => bright.luxAt(at(x, 1.6, 0)) - dim.luxAt(at(x, 1.6, 0)));
  };
  const plain = await sides();
  const counter = linkCounter(rig.renderer);
  const [right, left] = await inTurn([(u) => u > 0.5, (u) => u < 0.5], (isLit) => {
    beam.map = halves(isLit);
    return sides();
  });
  beam.map = null;
  for (const file of [STREET_LAMP, iesFile({ vertical: [0, 30], horizontal: [0], candela: () => 900 }), null]) {
    setIesProfile(beam, file);
    await rig.draw(camera);
  }
  return { plain, right, left, links: counter.links };
}

/** A light that is for looks only, and one whose cookie is a render target. */
export async function drawnAndRead() {
  const target = new WebGLRenderTarget(8, 8);
  const rim = lamp(at(-3, 1, 0), { distance: 2.5, userData: { gloam: { measured: false } } });
  const scene = sceneOf(floorOf(8), rim, spot(at(2, 2, 0), { map: target.texture, angle: 0.5 }));
  const rig = await sharedRigFor(scene, { size: 64 });
  const warnings = [];
  const meter = new LightMeter(scene, { onWarning: (message) => warnings.push(message) });
  rig.renderer.setRenderTarget(target);
  rig.renderer.setClearColor(new Color(0, 1, 0));
  rig.renderer.clear();
  const picture = await rig.draw(cameraAbove(8));
  await readBack(rig.lighting, cameraAbove(8));
  meter.update();
  const [underRim, underSpot] = [at(-3, 0, 0), at(2, 0, 0)].map((point) => ({
    drawn: picture.luxAt(point),
    read: meter.lux(point),
  }));
  return { underRim, underSpot, warnings };
}
