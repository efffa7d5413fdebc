// Ground made of one tiling texture looks like wallpaper, and one huge texture is a blur. Painted ground keeps four
// sharp, tiling materials, and the mesh's vertex colours say which of them shows where.
import * as THREE from 'three';
import { PaintedMaterial, PaintStroke, Picker, type PickHit } from '../src/index.js';
import { Lighting } from '../src/render/index.js';
import { addSolid, camera, canvas, eachFrame, renderer, scene } from './stage.js';
import { cobbles, dirt, grass, sand } from './surfaces.js';

const form = document.querySelector('form') as HTMLFormElement;
const bars = [...form.querySelectorAll('progress')];
const figures = [...form.querySelectorAll('output')];

// Red paints the second layer, green the third and blue the fourth. Black leaves the first.
const geometry = new THREE.PlaneGeometry(28, 18, 140, 90).rotateX(-Math.PI / 2).translate(0, 0, -3);
const { position, uv } = geometry.attributes;
const colors = new THREE.Float32BufferAttribute(3 * position.count, 3);
const within = (metres: number, reachMetres: number): number =>
  1 - THREE.MathUtils.smoothstep(Math.abs(metres), reachMetres - 0.7, reachMetres + 0.7);
for (let i = 0; i < position.count; i++) {
  const [x, z] = [position.getX(i), position.getZ(i)];
  const fromRoad = x + 0.5 + 0.6 * z + 1.2 * Math.sin(0.7 * z);
  const fromPit = Math.hypot(x - 3.5, 1.3 * z) + 0.3 * Math.sin(2 * x + z);
  colors.setXYZ(i, 1 - within(fromRoad, 2.1), within(fromRoad, 1), within(fromPit, 2));
  position.setY(i, (1 - within(fromRoad, 2.4)) * (0.25 + 0.2 * Math.sin(0.9 * x) * Math.cos(z)));
  uv.setXY(i, x, -z);
}
geometry.setAttribute('color', colors).computeVertexNormals();
const material = new PaintedMaterial({ layers: [dirt(), grass(), cobbles(), sand()] });
const ground = addSolid(geometry, material);

const rock = new THREE.MeshStandardMaterial({ color: 0x77756f, flatShading: true });
for (const [i, x] of [-3.4, -4, -2.7, 4.9, 5.7].entries())
  addSolid(new THREE.DodecahedronGeometry(0.75 - 0.2 * (i % 3)), rock, x, 0.3, Math.sin(2 * i) - 2.6).rotateX(x);

const sun = new THREE.DirectionalLight(0xffd8a8, 26);
sun.position.set(-6, 4, 1);
sun.castShadow = true;
scene.add(sun, new THREE.HemisphereLight(0x9db8ff, 0x202838, 11));
camera.position.set(0, 7, 7);
camera.lookAt(0, 0, 0);
const lighting = new Lighting(renderer, scene);

const picker = new Picker(scene, camera, canvas);
const pickGround = ({ clientX, clientY }: PointerEvent): PickHit | null =>
  picker.pick(clientX, clientY, ({ object }) => object === ground);
let stroke: PaintStroke | undefined;
function follow(event: PointerEvent): void {
  const hit = pickGround(event);
  if (event.buttons !== 1) stroke = undefined;
  if (hit) stroke?.to(hit.point);
  else stroke?.lift();
  // A hit holds the paint as it was, so pick again to show what the brush has left.
  pickGround(event)?.paint?.forEach((weight, layer) => {
    bars[layer].value = weight;
    figures[layer].value = `${Math.round(100 * weight)}%`;
  });
}
canvas.addEventListener('pointermove', follow);
canvas.addEventListener('pointerdown', (event) => {
  stroke = new PaintStroke(ground, { layer: Number(form.layer.value), radiusMetres: 1, falloff: 0.7 });
  follow(event);
});

eachFrame(() => {
  material.heightBlend = form.heightBlend.valueAsNumber;
  lighting.update(camera);
  renderer.render(scene, camera);
});
