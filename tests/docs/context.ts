// What the docs' short examples take for granted.
import { Gloam, LightMeter, Picker, Toxin } from 'gloam';
import { lightSettingsOf, loadLevel } from 'gloam/level';
import { WalkableGround } from 'gloam/nav';
import { Lighting } from 'gloam/render';
import * as THREE from 'three';

const spot = (x: number, z: number) => new THREE.Vector3(x, 0, z);
const material = () => new THREE.MeshStandardMaterial();

export const renderer = new THREE.WebGLRenderer();
renderer.getContext().enable(WebGL2RenderingContext.RASTERIZER_DISCARD);
export const canvas = renderer.domElement;
export const camera = new THREE.PerspectiveCamera().translateY(2);
export const level = await loadLevel('hall.glb');
export const [player, guard, monk, cart, demon, door] = Array.from({ length: 6 }, () => new THREE.Group());
export const panel = new THREE.RectAreaLight();
export const flashlight = new THREE.SpotLight();
export const floor = new THREE.Mesh(new THREE.PlaneGeometry(4, 4, 8, 8).rotateX(-Math.PI / 2), material());
export const [dirt, grass, rock, moss] = Array.from({ length: 4 }, material);
export const scene = new THREE.Scene().add(level.scene, player, guard, monk, cart, panel);
export const [point, feet, chest, head, guardEye, from, start] = Array.from({ length: 7 }, () => spot(1, 1));
export const [to, goal] = [spot(-2, 2), spot(2, -2)];
export const demons = [{ position: spot(2, 2), radiusMetres: 0.4 }];
export const hit = { point };
export const [seconds, frameSeconds] = [1 / 60, 1 / 30];
export const bounds = level.toxinVolumes[0].bounds;
export const meter = new LightMeter(scene);
export const toxin = new Toxin(meter, { bounds });
export const lighting = new Lighting(renderer, scene);
export const gloam = new Gloam(scene, { lighting });
export const ground = new WalkableGround(scene);
export const picker = new Picker(scene, camera, canvas);
export const safe = { meter, safeLux: level.safeLux };
export const walkTo = (place: THREE.Vector3) => player.position.copy(place);
export const tick = (tickSeconds: number) => toxin.update(tickSeconds);
export const lightsFile = JSON.stringify(lightSettingsOf(scene, renderer));

const others = new Set<Lighting>();
const { update } = Lighting.prototype;
Lighting.prototype.update = function (this: Lighting, ...args) {
  if (this !== lighting) others.add(this);
  update.apply(this, args);
};

/** The examples share one scene. A `Lighting` that one of them left would complain of the next one's renders. */
export function tidyUp(): void {
  for (const other of others) other.dispose();
  if (others.size > 0) lighting.update(camera);
  others.clear();
}
