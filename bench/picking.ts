import { Mesh, MeshBasicMaterial, PerspectiveCamera, PlaneGeometry, Raycaster, Scene } from 'three';
import { Picker } from '../src/index.js';
import { buildFactory } from './factory.js';
import { microseconds, repeated, reportRatio } from './timing.js';

const CANVAS = { getBoundingClientRect: () => ({ left: 0, top: 0, width: 1000, height: 1000 }) };
const pixel = (i: number): [number, number] => [250 + ((i * 137) % 500), 250 + ((i * 311) % 500)];

export async function benchPicking(): Promise<void> {
  const camera = new PerspectiveCamera(50, 1, 0.1, 500).translateX(48).translateY(30).translateZ(70).rotateX(-0.9);
  const geometry = new PlaneGeometry(96, 96, 500, 500).rotateX(-Math.PI / 2).translate(48, 0, 48);
  const { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++)
    position.setY(i, Math.sin(position.getX(i) / 3) * Math.cos(position.getZ(i) / 4));
  const [ground, factory] = [new Scene().add(new Mesh(geometry, new MeshBasicMaterial())), buildFactory().scene];
  const [onGround, inFactory] = [ground, factory].map((scene) => new Picker(scene, camera, CANVAS));
  const raycaster = new Raycaster();
  const times = await microseconds({
    ground: repeated(2000, (i) => onGround.pick(...pixel(i))),
    raycaster: repeated(5, (i) => {
      raycaster.setFromCamera(onGround.deviceCoordinates(...pixel(i)), camera);
      return raycaster.intersectObject(ground);
    }),
    factory: repeated(200, (i) => inFactory.pick(...pixel(i))),
    matrices: repeated(200, () => factory.updateMatrixWorld()),
  });
  reportRatio('A pick on 500,000 triangles: Raycaster over Gloam', times.raycaster, times.ground, { atLeast: 100 });
  reportRatio('A pick in the factory, over updateMatrixWorld()', times.factory, times.matrices, { atMost: 4 });
}
