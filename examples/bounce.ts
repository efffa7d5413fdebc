// With direct light alone, a flashlight lights only its own spot, and the sky shines through the roof. A Bounce passes
// light on from every surface, with no bake. The picture, the meter and the toxin share it, so a lit wall makes the
// floor before it safe.
import * as THREE from 'three';
import { Bounce, Gloam, Picker } from '../src/index.js';
import { Lighting } from '../src/render/index.js';
import { hinge, lamp } from './house/house.js';
import { camera, canvas, eachFrame, renderer, scene } from './stage.js';

const OPEN_RADIANS = -1.4;
const output = document.querySelector('output') as HTMLOutputElement;
const [withBounce, withLamp, isDoorOpen] = document.querySelectorAll('input');

camera.fov = 55;
camera.position.set(0.3, 1.9, 4.1);
camera.lookAt(0, 1.15, -3);
hinge.rotation.y = OPEN_RADIANS;

const flashlight = new THREE.SpotLight(0xf4f8ff, 8000, 14, 0.24, 0.9);
flashlight.position.set(0.8, 1.4, 3.6);
flashlight.target.position.set(3.5, 1.9, -0.6);
flashlight.castShadow = true;

const bounce = new Bounce();
scene.add(flashlight, flashlight.target, bounce);
bounce.settle(); // For a large level, await bounce.prepare() instead.

const gloam = new Gloam(scene, { lighting: new Lighting(renderer, scene) });
gloam.addToxin({
  bounds: new THREE.Box3(new THREE.Vector3(-3.5, 0, -6), new THREE.Vector3(3.5, 0.7, 4.5)),
  heightMetres: 0.4,
  safeLux: 4,
  fog: { opacity: 1.2, glow: 0.8, edgeGlow: 0.5 },
});

const picker = new Picker(scene, camera, canvas);
function aim({ clientX, clientY }: PointerEvent): void {
  const hit = picker.pick(clientX, clientY);
  if (hit) flashlight.target.position.copy(hit.point);
}
canvas.addEventListener('pointerdown', aim);
canvas.addEventListener('pointermove', aim);

const underTable = new THREE.Vector3(0.1, 0.25, -1.1);
eachFrame((seconds) => {
  bounce.visible = withBounce.checked;
  lamp.visible = withLamp.checked;
  const swing = (isDoorOpen.checked ? -2 : 2) * seconds;
  hinge.rotation.y = THREE.MathUtils.clamp(hinge.rotation.y + swing, OPEN_RADIANS, 0);

  gloam.update(seconds, camera);
  const { lux, sources } = gloam.meter.read(underTable);
  const bouncedLux = sources.find(({ kind }) => kind === 'bounce')?.lux ?? 0;
  output.value = `Under the table: ${lux.toFixed(1)} lx, of which ${bouncedLux.toFixed(1)} has bounced`;
  renderer.render(scene, camera);
});
