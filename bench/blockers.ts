import { type Mesh, MeshPhysicalMaterial, MeshStandardMaterial } from 'three';
import { LightMeter } from '../src/index.js';
import { buildFactory, type Factory, pointsOver } from './factory.js';
import { buildWalker, chainLink } from './props.js';
import { type Job, microseconds, repeated, reportRatio } from './timing.js';

const POINTS = 20_000;

export async function benchBlockers(): Promise<void> {
  await benchSeeThrough();
  await benchWalkers();
}

/** The factory, with every fifth wall and prop of this material. */
function factoryWith(material: MeshStandardMaterial, rectShare = 0): Factory {
  const factory = buildFactory({ rectShare });
  const blockers = factory.scene.children.filter(({ name }) => /^(wall|prop)/.test(name)) as Mesh[];
  for (let i = 0; i < blockers.length; i += 5) blockers[i].material = material;
  return factory;
}

function readings(factory: Factory, count = POINTS): Job {
  const [meter, points] = [new LightMeter(factory.scene), pointsOver(factory, count)];
  return repeated(count, (i) => meter.lux(points[i]));
}

async function benchSeeThrough(): Promise<void> {
  const netting = new MeshStandardMaterial({ map: chainLink(), alphaTest: 0.5 });
  const { scene } = factoryWith(netting);
  const meter = new LightMeter(scene);
  const times = await microseconds({
    plain: readings(buildFactory()),
    cutOut: readings(factoryWith(netting)),
    glass: readings(factoryWith(new MeshPhysicalMaterial({ transmission: 0.8, color: 0xffc080 }))),
    rects: readings(buildFactory({ rectShare: 0.2 }), POINTS / 4),
    cutOutRects: readings(factoryWith(netting, 0.2), POINTS / 4),
    matrices: repeated(300, () => scene.updateMatrixWorld()),
    update: repeated(300, () => meter.update()),
  });
  reportRatio('A reading with a fifth of the blockers cut out', times.cutOut, times.plain, { atMost: 2 });
  reportRatio('The same, with a fifth of the lights rect in both', times.cutOutRects, times.rects);
  reportRatio('A reading with a fifth of the blockers glass', times.glass, times.plain);
  reportRatio('update() with those cut-outs, over updateMatrixWorld()', times.update, times.matrices, { atMost: 3 });
}

async function benchWalkers(): Promise<void> {
  const crowdIn = (factory: Factory) =>
    pointsOver(factory, 30).map((point) => {
      const walker = buildWalker();
      factory.scene.add(walker.root);
      walker.root.position.copy(point).setY(0);
      return walker;
    });
  const [idle, busy] = [buildFactory(), buildFactory()];
  const [crowd, twins] = [crowdIn(busy), crowdIn(idle)];
  for (const { mesh } of twins) mesh.castShadow = false;
  const [idleMeter, busyMeter] = [new LightMeter(idle.scene), new LightMeter(busy.scene)];
  const walk = (walkers: typeof crowd, tick: number): void => {
    for (const walker of walkers) walker.step(tick);
  };
  const [from, to] = [crowd[0].root.position.clone(), crowd[0].root.position.clone()];
  const times = await microseconds({
    idle: repeated(100, (tick) => {
      walk(twins, tick);
      idleMeter.update();
    }),
    steps: repeated(100, (tick) => walk(twins, tick)),
    skeletons: repeated(100, (tick) => {
      walk(twins, tick);
      for (const { root, mesh } of twins) {
        root.updateMatrixWorld();
        mesh.skeleton.update();
      }
    }),
    busy: repeated(100, (tick) => {
      walk(crowd, tick);
      busyMeter.update();
    }),
    met: repeated(100, (tick) => {
      walk(crowd, tick);
      busyMeter.update();
      for (const { root } of crowd)
        busyMeter.blocked(from.copy(root.position).addScalar(0.9), to.copy(root.position).addScalar(-0.9).setY(0.9));
    }),
  });
  const [added, skeletons] = [times.busy - times.idle, times.skeletons - times.steps];
  reportRatio('What 30 walkers’ shadows add, over their skeletons’ update', added, skeletons, { atMost: 1 });
  reportRatio('What a ray through each of them adds, over the same', times.met - times.busy, skeletons);
}
