// A rule such as "the dark hurts" needs a number, and the picture gives none. The meter reads the lux at any point,
// through the same lights and shadows that are drawn, and says which lights it comes from.
import * as THREE from 'three';
import { LightMeter, Picker, SAFETY_HEIGHT_METRES } from '../src/index.js';
import { Lighting } from '../src/render/index.js';
import { addSolid, bulb, camera, canvas, eachFrame, renderer, scene } from './stage.js';
import { flagstones, slab } from './surfaces.js';

const SAFE_LUX = 10;
const output = document.querySelector('output') as HTMLOutputElement;
const table = document.querySelector('table') as HTMLTableElement;

const stone = flagstones();
const plaster = new THREE.MeshStandardMaterial({ color: 0x9a958c });
const floor = addSolid(slab(40, 0.4, 20), stone, 0, -0.2, 5);
addSolid(slab(40, 8, 0.4), stone, 0, 4, -5);
addSolid(slab(1, 1, 1), plaster, -2.4, 0.5, 1).rotateY(0.5);
addSolid(new THREE.CylinderGeometry(0.3, 0.3, 2.2), plaster, -5.6, 1.1, -0.6);
addSolid(slab(1.4, 0.8, 0.4), plaster, 1.2, 0.4, -2.4);
addSolid(new THREE.SphereGeometry(0.6), plaster, 3.9, 0.6, 0.6);

const point = new THREE.PointLight(0xffb060, 300, 9);
point.add(bulb(point)).position.set(-4, 2, 0);
const spot = new THREE.SpotLight(0xf4ffe0, 1800, 0, 0.38, 0.3);
spot.add(bulb(spot)).position.set(6, 3.8, -1.5);
spot.target.position.set(3.2, 0, 1);
const rect = new THREE.RectAreaLight(0x70b8ff, 260, 3, 1.2);
const pane = new THREE.MeshBasicMaterial({ color: 0xbfe0ff, toneMapped: false });
rect.add(new THREE.Mesh(slab(3, 1.2, 0.02), pane)).position.set(0.5, 1.5, -4.7);
rect.rotateY(Math.PI); // It shines along its own −Z.
const sky = new THREE.HemisphereLight(0x9db8ff, 0x202838, 4);
point.castShadow = spot.castShadow = rect.castShadow = true;
scene.add(point, spot, rect, sky);

const probeLook = new THREE.MeshBasicMaterial({ toneMapped: false });
const probe = new THREE.Mesh(new THREE.SphereGeometry(0.1), probeLook);
const ring = new THREE.RingGeometry(0.3, 0.36).rotateX(-Math.PI / 2).translate(0, 0.02 - SAFETY_HEIGHT_METRES, 0);
probe.add(new THREE.Mesh(ring, probeLook)).position.set(-0.8, SAFETY_HEIGHT_METRES, -0.8);
scene.add(probe);

// Each light gets a row in the table, and a ray to the probe.
const gauges = Object.entries({ Point: point, Spot: spot, Rect: rect, Sky: sky }).map(([name, light]) => {
  const row = table.insertRow();
  row.innerHTML = `<th>${name}</th><td><progress value="0"></progress></td><td></td>`;
  row.style.color = light.color.getStyle();
  const ray = new THREE.Line(undefined, new THREE.LineBasicMaterial({ color: light.color, toneMapped: false }));
  if (light !== sky) scene.add(ray);
  return { light, ray, bar: row.querySelector('progress') as HTMLProgressElement, figure: row.cells[2] };
});

camera.position.set(0, 8, 11.5);
camera.lookAt(0, 0.5, 0);
const lighting = new Lighting(renderer, scene);
const meter = new LightMeter(scene);
const picker = new Picker(scene, camera, canvas);

function moveProbe({ clientX, clientY }: PointerEvent): void {
  const hit = picker.pick(clientX, clientY, ({ object }) => object === floor);
  if (hit) probe.position.copy(hit.point).setY(SAFETY_HEIGHT_METRES);
}
canvas.addEventListener('pointerdown', moveProbe);
canvas.addEventListener('pointermove', moveProbe);

eachFrame(() => {
  meter.update();
  const { lux, lights } = meter.read(probe.position);
  const isSafe = lux >= SAFE_LUX;
  output.value = `${lux.toFixed(1)} lx, ${isSafe ? 'safe' : 'dark'}`;
  output.style.color = probeLook.color.set(isSafe ? 0xffd28a : 0xff7a6b).getStyle();
  for (const { light, ray, bar, figure } of gauges) {
    const itsLux = lights.find((each) => each.light === light)?.lux ?? 0;
    bar.value = itsLux / lux;
    figure.textContent = `${itsLux.toFixed(1)} lx`;
    ray.visible = itsLux > 0;
    ray.geometry.setFromPoints([light.position, probe.position]).computeBoundingSphere();
  }
  lighting.update(camera);
  renderer.render(scene, camera);
});
