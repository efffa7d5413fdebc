// Real React and fiber, under StrictMode, with a renderer that draws nothing. tests/drawing/slow/react.test.js looks at the pictures.
import { advance, createRoot, extend, useFrame } from '@react-three/fiber';
import { act, Component, createRef, createElement as h, StrictMode, Suspense, use } from 'react';
import * as THREE from 'three';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import {
  Bounce,
  Fog,
  GloamProvider,
  Haze,
  Level,
  Motes,
  Toxin,
  useDarkDamage,
  useLevel,
  useLux,
} from '../../src/react/index.ts';
import { RecordingLighting, room } from '../support/rooms.js';
import { at, sceneOf } from '../support/scenes.js';

extend(THREE);
const waitingFrames = new Map();
let lastFrameId = 0;
Object.assign(globalThis, {
  IS_REACT_ACT_ENVIRONMENT: true,
  requestAnimationFrame: (callback) => waitingFrames.set(++lastFrameId, callback) && lastFrameId,
  cancelAnimationFrame: (id) => waitingFrames.delete(id),
});

const YARD = [
  [-6, 0, -6],
  [6, 2, 6],
];
/** It gives 100 / (4 + r²) lx where safety is judged, r m from the middle. */
const lamp = (props) => h('pointLight', { position: [0, 2.25, 0], intensity: 100, castShadow: true, ...props });
const until = (check) =>
  vi.waitFor(() => Promise.resolve(act(async () => {})).then(check), { interval: 2, timeout: 20_000 });

async function hallBytes() {
  const scene = sceneOf(...room().children);
  scene.userData.gloam = { safeLux: 20 };
  return sceneToGlb(scene);
}

class Boundary extends Component {
  state = {};
  static getDerivedStateFromError = (error) => ({ error });
  componentDidCatch = (error) => this.props.errors.push(error);
  render = () => (this.state.error ? null : this.props.children);
}

async function canvas(frameloop = 'never') {
  const [lightings, errors, ref] = [[], [], createRef()];
  class Lighting extends RecordingLighting {
    constructor() {
      super();
      lightings.push(this);
    }
  }
  const gl = { render: vi.fn(), setSize() {}, setPixelRatio() {}, toneMappingExposure: 1 };
  const root = createRoot({});
  await root.configure({ gl, frameloop, size: { width: 4, height: 3, top: 0, left: 0 }, dpr: 1 });
  let [store, now] = [undefined, 0];
  const show = (tree) =>
    act(async () => {
      store = root.render(
        h(StrictMode, null, h(Boundary, { errors }, h(Suspense, { fallback: h('group', { name: 'Loading' }) }, tree))),
      );
    });
  onTestFinished(() => act(async () => root.unmount()));
  return {
    ...{ gl, lightings, errors, show },
    render: (props, ...children) => show(h(GloamProvider, { lighting: Lighting, ref, ...props }, ...children)),
    get gloam() {
      return ref.current;
    },
    get state() {
      return store.getState();
    },
    async frames(count = 1, seconds = 1 / 60) {
      await act(async () => {
        for (let i = 0; i < count; i++) {
          now += seconds;
          advance(now, true, store.getState());
        }
      });
    },
  };
}

test('one Lighting is made, fiber goes on rendering, and a remount leaves nothing behind', async () => {
  const app = await canvas();
  const scene = () => [lamp(), h(Toxin, { bounds: YARD }, h(Motes)), h(Haze)];
  for (const key of [1, 2, 3]) {
    await app.render({ key }, ...scene());
    await app.frames();
    expect(app.gloam.toxins.map((toxin) => [0, 5].map((x) => toxin.densityAt(at(x, 0, 0)) > 0))).toEqual([
      [false, true],
    ]);
    expect(app.gloam.lighting.effects.size).toBe(3);
  }
  await app.show(null);
  await app.frames();
  expect(app.lightings.map(({ isDisposed, effects }) => [isDisposed, effects.size])).toEqual(Array(3).fill([true, 0]));
  expect([app.gl.render.mock.calls.length, app.state.internal.priority, app.errors]).toEqual([4, 0, []]);
});

test("it runs after every plain useFrame, and before a composer's, with the camera of the moment", async () => {
  const [app, light, seen] = [await canvas(), createRef(), []];
  let reading;
  function Sensor() {
    reading = useLux([0, 0.25, 0]);
    useFrame(({ camera }) => seen.push([reading.lux, app.gloam.lighting.cameras.at(-1) === camera]), 1);
  }
  function Dimmer() {
    useFrame(() => (light.current.intensity /= 2));
  }
  await app.render({}, h(Sensor), lamp({ ref: light }));
  await app.render({}, h(Sensor), lamp({ ref: light }), h(Dimmer));
  await app.frames();
  await act(async () => app.state.set({ camera: new THREE.OrthographicCamera() }));
  await app.frames();
  expect(seen).toEqual([
    [expect.closeTo(12.5), true],
    [expect.closeTo(6.25), true],
  ]);
  expect(app.gl.render).not.toHaveBeenCalled();
});

test('props change the same toxin, fog and motes, and one that is taken away goes back to its default', async () => {
  const app = await canvas();
  const show = async (provider, toxin, fog) => {
    await app.render(
      provider,
      lamp(),
      h(Toxin, { bounds: YARD, ...toxin }, fog && h(Fog, fog)),
      h(Fog, { glow: 7 }),
      h(Motes, { count: 9 }),
    );
    await app.frames(30);
  };
  await show({ safeLux: 5 }, { safeLux: 20 }, { opacity: 1 });
  const [toxin] = app.gloam.toxins;
  const fog = app.gloam.fogOf(toxin);
  expect([toxin.densityAt(at(2, 0, 0)) > 0, fog.opacity, fog.glow]).toEqual([true, 1, 1]);
  await show(
    { safeLux: 5, quality: 'high' },
    {
      bounds: [
        [-3, 0, -3],
        [9, 2, 9],
      ],
    },
    { visible: false },
  );
  expect([2, 8, -5].map((x) => toxin.densityAt(at(x, 0, 0)) > 0)).toEqual([false, true, false]);
  expect([fog.opacity, fog.visible, app.gloam.lighting.quality]).toEqual([1.8, false, 'high']);
  await show({}, {});
  expect([toxin.safeLux, fog.glow, fog.visible, app.gloam.motesOf(toxin).count]).toEqual([10, 7, true, 9]);
  expect([app.gloam.toxins.length, app.gloam.lighting.effects.size, app.lightings.length]).toEqual([1, 2, 1]);
});

test('a level suspends, brings its toxin and its exposure, can be shown twice, and is freed', async () => {
  const [app, bytes, loaded, inside] = [await canvas(), await hallBytes(), [], new Set()];
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const src = Object.assign(new Blob([bytes]), {
    arrayBuffer: () => arrival.then(() => new Blob([bytes]).arrayBuffer()),
  });
  const Child = () => void inside.add(useLevel());
  const onLoad = (level) => loaded.push(level);
  await app.render(
    {},
    h(Level, { src, onLoad }, h(Child), h(Fog, { opacity: 3 })),
    h(Level, { src, onLoad, 'position-x': 100, prepare: true }),
  );
  expect(app.state.scene.getObjectByName('Loading')).toBeDefined();
  arrive();
  await until(() => expect(loaded.length).toBe(2));
  await app.frames();
  const { gloam } = app;
  expect(gloam.toxins.map((toxin) => [toxin.bounds.min.x, toxin.safeLux, gloam.fogOf(toxin).opacity])).toEqual([
    [-6, 20, 3],
    [94, 20, 1.8],
  ]);
  expect([app.gl.toneMappingExposure, [...inside], gloam.lighting.prepared.length, app.lightings.length]).toEqual([
    1.5 / 20,
    [loaded[0]],
    1,
    1,
  ]);
  const disposals = loaded.map((level) => vi.spyOn(level, 'dispose'));
  await app.render({});
  await app.frames();
  expect([gloam.toxins, disposals.map(({ mock }) => mock.calls.length)]).toEqual([[], [1, 1]]);
});

test('a level that is replaced while it loads never shows', async () => {
  const [app, bytes, loaded] = [await canvas(), await hallBytes(), []];
  const endless = Object.assign(new Blob([bytes]), { arrayBuffer: () => new Promise(() => {}) });
  for (const src of [endless, bytes, endless, new File([bytes], 'last.glb')]) {
    const before = loaded.length;
    await app.render({}, h(Level, { src, onLoad: ({ name }) => loaded.push(name) }));
    if (src !== endless) await until(() => expect(loaded.length).toBe(before + 1));
  }
  await app.frames();
  expect([loaded, app.gloam.toxins.length, app.errors]).toEqual([['level', 'last.glb'], 1, []]);
});

test('a fallback hides the fog, and afterwards the same toxin is right at once', async () => {
  const app = await canvas();
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const Late = () => use(arrival);
  const inner = (...more) => h(Suspense, null, lamp(), h(Toxin, { bounds: YARD }), ...more);
  await app.render({}, inner());
  await app.frames();
  const [toxin] = app.gloam.toxins;
  await app.render({}, inner(h(Late)));
  await app.frames(60);
  expect(app.gloam.fogOf(toxin).visible).toBe(false);
  await act(async () => arrive(null));
  await app.frames();
  expect([app.gloam.toxins, toxin.densityAt(at(0, 0, 0)), app.gloam.fogOf(toxin).visible]).toEqual([[toxin], 0, true]);
});

test.each([
  ['a damaged level', () => h(Level, { src: new Uint8Array(40) }), /^level: /],
  ['a bad toxin', () => h(Toxin, { bounds: YARD, safeLux: -1 }), /safeLux must be more than 0/],
  ['bad fog', () => h(Toxin, { bounds: YARD }, h(Fog, { opacity: -1 })), /opacity must be/],
])('%s reaches the error boundary, and all is freed', async (_, child, message) => {
  // Fiber takes hold of this when it makes a root.
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const app = await canvas();
  await app.render({}, child());
  await app.frames();
  await until(() => expect(app.errors[0]?.message).toMatch(message));
  expect(app.lightings.map(({ isDisposed }) => isDisposed)).toEqual([true]);
});

test('damage follows the feet, survives a long gap, pauses, and renders only when asked', async () => {
  const [app, body, events, renders] = [await canvas(), createRef(), [], { quiet: 0, shown: [] }];
  let damage;
  function Player({ x }) {
    damage = useDarkDamage(body, { onEvent: ({ type }) => events.push(type) });
    useLux(body);
    renders.quiet++;
    return h('mesh', { ref: body, 'position-x': x, castShadow: true }, h('boxGeometry', { args: [1, 2, 1] }));
  }
  function Hud() {
    const { vitals } = useDarkDamage([5, 0, 0], { renderOn: ({ health }) => Math.ceil(health / 50) });
    renders.shown.push(Math.ceil(vitals.health / 50));
  }
  await app.render({}, lamp(), h(Player, { x: 0 }), h(Hud));
  await app.frames(10, 0.1);
  expect([damage.vitals.health, events]).toEqual([100, []]);
  await app.render({}, lamp(), h(Player, { x: 5 }), h(Hud));
  const before = renders.quiet;
  await app.frames(1, 60);
  await app.frames(5, 0.25);
  // 1.5 s in the dark, less the grace of 0.5 s, at 25 a second.
  expect([damage.vitals.health, renders.quiet]).toEqual([expect.closeTo(75), before]);
  await app.render({ paused: true }, lamp(), h(Player, { x: 5 }), h(Hud));
  await app.frames(5, 0.25);
  expect(damage.vitals.health).toBeCloseTo(75);
  await app.render({}, lamp(), h(Player, { x: 5 }), h(Hud));
  await app.frames(20, 0.25);
  expect([events, [...new Set(renders.shown)]]).toEqual([
    ['enteredDark', 'died'],
    [2, 1, 0],
  ]);
  damage.reset();
  expect(damage.vitals.health).toBe(100);
});

test('on demand, a change shows whole, the dark goes on hurting, and then the frames stop', async () => {
  const app = await canvas('demand');
  vi.spyOn(THREE.Clock.prototype, 'getDelta').mockReturnValue(0.1);
  onTestFinished(() => vi.restoreAllMocks());
  let damage;
  function Player() {
    damage = useDarkDamage([0, 0, 0]);
  }
  async function framesUntilRest() {
    const before = app.gl.render.mock.calls.length;
    for (let i = 0; waitingFrames.size > 0 && i < 200; i++) {
      const callbacks = [...waitingFrames.values()];
      waitingFrames.clear();
      await act(async () => callbacks.map((callback) => callback(0)));
    }
    return app.gl.render.mock.calls.length - before;
  }
  await app.render({}, lamp(), h(Toxin, { bounds: YARD }), h(Player));
  expect(await framesUntilRest()).toBeLessThan(4);
  expect(app.gloam.toxins[0].densityAt(at(0, 0, 0))).toBe(0);
  await app.render({}, lamp({ intensity: 0 }), h(Toxin, { bounds: YARD }), h(Player));
  // Death takes 0.5 + 100 / 25 s.
  expect(Math.abs((await framesUntilRest()) - 47)).toBeLessThan(3);
  expect([app.gloam.toxins[0].densityAt(at(0, 0, 0)), damage.vitals.health]).toEqual([1, 0]);
});

const bouncedLuxIn = ({ gloam }) => gloam.meter.read(at(0, 0.5, 0), at(0, -1, 0)).lux;

test('a <Bounce> is solved over frames, follows its props, and goes with its component', async () => {
  const [app, ref, shares] = [await canvas(), createRef(), []];
  const floor = h('mesh', { 'position-y': -0.1 }, h('boxGeometry', { args: [4, 0.2, 4] }), h('meshStandardMaterial'));
  const render = (props) =>
    app.render({}, lamp(), floor, props && h(Bounce, { ref, onProgress: (share) => shares.push(share), ...props }));
  await render({ cellMetres: 1 });
  await app.frames(200);
  const bounce = ref.current;
  expect([shares.length > 1, shares.at(-1), bounce.grid.cellMetres]).toEqual([true, 1, 1]);
  // The floor has 20 lx at most, and gives back less.
  expect(bouncedLuxIn(app)).toBeGreaterThan(10);
  expect(bouncedLuxIn(app)).toBeLessThan(20);
  await render({ cellMetres: 2, bounds: YARD });
  await app.frames();
  expect([ref.current === bounce, bounce.grid.cellMetres, bounce.grid.bounds.max.x]).toEqual([true, 2, 6]);
  await render();
  await app.frames();
  expect([bouncedLuxIn(app), bounce.isReady, app.errors]).toEqual([0, false, []]);
});

test('a <Level> that declares bounce is shown solved', async () => {
  const scene = sceneOf(...room().children);
  scene.userData.gloam = { bounce: { cell: 2 } };
  const [app, onLoad, onProgress] = [await canvas(), vi.fn(({ bounce }) => bounce.isReady), vi.fn()];
  await app.render({}, h(Level, { src: await sceneToGlb(scene), onLoad, onProgress }));
  await until(() => expect(onLoad).toHaveReturnedWith(true));
  await app.frames();
  expect([bouncedLuxIn(app) > 0, onProgress.mock.lastCall]).toEqual([true, [1]]);
});

test('a <Level> that is placed elsewhere has its bounce there', async () => {
  const scene = sceneOf(...room().children);
  scene.userData.gloam = { bounce: { cell: 2 } };
  const [app, onLoad] = [await canvas(), vi.fn()];
  await app.render({}, h(Level, { src: await sceneToGlb(scene), onLoad, position: [100, 0, 0] }));
  await until(() => expect(onLoad).toHaveBeenCalled());
  await app.frames(200);
  expect(app.gloam.meter.lux(at(100, 0.5, 0), at(0, -1, 0))).toBeGreaterThan(0);
});
