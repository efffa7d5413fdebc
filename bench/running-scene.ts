import {
  Box3,
  CapsuleGeometry,
  DirectionalLight,
  Group,
  type Light,
  MathUtils,
  Mesh,
  MeshStandardMaterial,
  PointLight,
  type Scene,
  Vector3,
} from 'three';
import { seededRandom } from '../games/shared/random.js';
import { buildFactory, flashlight } from './factory.js';
import { TICK } from './toxin-audit.js';

export const LOADS = ['flicker', 'shooters', 'sun', 'guards', 'props'] as const;
export type Load = (typeof LOADS)[number];

export interface RunningScene {
  readonly scene: Scene;
  /** Around the whole level. */
  readonly bounds: Box3;
  /** Moves everything on by one tick. */
  step(): void;
}

/**
 * The factory in play: its 256 lamps flicker by 5%, 10 shooters strafe and fire for 2 ticks in 6, a sun turns 0.005° a
 * tick, 30 guards walk with flashlights, and 20 props slide. Ten factories stand side by side, and the action is in the first.
 * @param flickerArea How many factories' lamps flicker.
 */
export function runningScene(area: 1 | 10, loads: readonly Load[] = LOADS, flickerArea = 1): RunningScene {
  const random = seededRandom(5);
  const { scene, sideMetres } = buildFactory();
  const props = scene.children.filter(({ name }) => name.startsWith('prop')).slice(0, 20);
  for (let i = 1; i < area; i++)
    scene.add(
      buildFactory()
        .scene.translateX((i % 5) * sideMetres)
        .translateZ(Math.floor(i / 5) * sideMetres),
    );
  const lamps = (scene.getObjectsByProperty('isLight', true) as Light[])
    .slice(0, 256 * flickerArea)
    .map((lamp) => ({ lamp, intensity: lamp.intensity }));

  const [body, cloth] = [new CapsuleGeometry(0.3, 1.2).translate(0, 0.9, 0), new MeshStandardMaterial()];
  const figure = (light: Light): Group => {
    const group = new Group().add(Object.assign(new Mesh(body, cloth), { castShadow: true }), light);
    light.position.set(0, 1.4, -0.5);
    group.position.set(random(12, sideMetres - 12), 0, random(12, sideMetres - 12));
    scene.add(group.rotateY(random(0, 2 * Math.PI)));
    return group;
  };
  const has = (load: Load): boolean => loads.includes(load);
  const guards = Array.from({ length: has('guards') ? 30 : 0 }, () => figure(flashlight(900, 0.45).rotateX(-0.3)));
  const flashes = Array.from({ length: has('shooters') ? 10 : 0 }, () =>
    Object.assign(new PointLight(0xffc080, 100, 8), { castShadow: true }),
  );
  const shooters = flashes.map(figure);
  const sun = Object.assign(new DirectionalLight(0xffffff, 50), { castShadow: true });
  if (has('sun')) scene.add(sun);

  let tick = 0;
  const step = (): void => {
    tick++;
    if (has('flicker')) for (const { lamp, intensity } of lamps) lamp.intensity = intensity * random(0.95, 1.05);
    for (const guard of guards) guard.rotateY(0.3 * TICK).translateZ(-1.4 * TICK);
    for (const [i, shooter] of shooters.entries()) {
      shooter.translateX(2 * TICK * Math.cos(tick * TICK));
      flashes[i].visible = (tick + i) % 6 < 2;
    }
    if (has('props')) for (const prop of props) prop.translateX(TICK * Math.cos(tick * TICK));
    sun.position.setFromSphericalCoords(100, MathUtils.degToRad(45 + 0.005 * tick), 0.6);
  };
  step();
  const far = new Vector3(Math.min(area, 5) * sideMetres, 3, Math.ceil(area / 5) * sideMetres);
  return { scene, bounds: new Box3(new Vector3(), far), step };
}
