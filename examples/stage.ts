// The plain three.js that every example starts with. Nothing here is Gloam's.
import * as THREE from 'three';

/** A canvas narrower than this sees more height, and so loses nothing at the sides. */
const FRAMED_ASPECT = 1.6;

export const canvas = document.querySelector('canvas') as HTMLCanvasElement;
export const scene = new THREE.Scene();
export const camera = new THREE.PerspectiveCamera(45);
export const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
renderer.toneMapping = THREE.ACESFilmicToneMapping;
renderer.toneMappingExposure = 0.15; // Lights are in real units, and this shows 10 lux as lit.

/** The page's style sizes the canvas, and the picture follows. */
function fitCanvas(): void {
  const { clientWidth, clientHeight } = canvas;
  const pixelRatio = Math.min(devicePixelRatio, 2);
  if (canvas.width !== Math.floor(clientWidth * pixelRatio) || canvas.height !== Math.floor(clientHeight * pixelRatio))
    renderer.setDrawingBufferSize(clientWidth, clientHeight, pixelRatio);
  camera.aspect = clientWidth / clientHeight;
  camera.zoom = Math.min(camera.aspect / FRAMED_ASPECT, 1);
  camera.updateProjectionMatrix();
}
fitCanvas();

/** Adds a mesh that blocks light, with its centre at `x`, `y`, `z`. */
export function addSolid(shape: THREE.BufferGeometry, look: THREE.Material, x = 0, y = 0, z = 0): THREE.Mesh {
  const mesh = new THREE.Mesh(shape, look);
  mesh.position.set(x, y, z);
  mesh.castShadow = mesh.receiveShadow = true;
  scene.add(mesh);
  return mesh;
}

/** A light is not drawn by itself. This is a glow to show where it is, and it casts no shadow. */
export function bulb({ color }: THREE.Light): THREE.Mesh {
  const pen = new OffscreenCanvas(64, 64).getContext('2d') as OffscreenCanvasRenderingContext2D;
  const fade = pen.createRadialGradient(32, 32, 0, 32, 32, 32);
  for (let out = 0; out <= 1; out += 0.125) fade.addColorStop(out, `rgb(255 255 255 / ${(1 - out) ** 3})`);
  pen.fillStyle = fade;
  pen.fillRect(0, 0, 64, 64);
  const halo = new THREE.Points(
    new THREE.BufferGeometry().setFromPoints([new THREE.Vector3()]),
    new THREE.PointsMaterial({ map: new THREE.CanvasTexture(pen.canvas), size: 4, toneMapped: false }),
  );
  // It shares the light's own colour, and so follows a change to it.
  Object.assign(halo.material, { color, transparent: true, blending: THREE.AdditiveBlending, depthWrite: false });
  const core = new THREE.MeshBasicMaterial({ toneMapped: false });
  return new THREE.Mesh(new THREE.SphereGeometry(0.13), core).add(halo);
}

/** Calls `draw` with the time since the last frame, which is a quarter of a second at most. */
export function eachFrame(draw: (seconds: number) => void): void {
  const timer = new THREE.Timer();
  renderer.setAnimationLoop((time) => {
    fitCanvas();
    draw(THREE.MathUtils.clamp(timer.update(time).getDelta(), 0, 0.25));
  });
}
