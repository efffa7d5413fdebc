import { AmbientLight, Box3, Color, DoubleSide, MathUtils, MeshBasicMaterial } from 'three';
import { partsIn as partsOfChamber } from '../../../games/last-shift/rules/parts.ts';
import { FOG_OPTIONS, toxinsOf } from '../../../games/last-shift/view/toxins.ts';
import { partsIn as partsOfRealm } from '../../../games/still-water/rules/parts.ts';
import { RealmView } from '../../../games/still-water/view/realm-view.ts';
import { LightMeter, Toxin } from '../../../src/index.ts';
import { loadLevel } from '../../../src/level/browser.ts';
import { at, box, lamp, ORIGIN, sceneOf, sun } from '../../support/scenes.js';
import { cameraAt, floorOf, unseen, webglRigFor } from './rig.js';

const QUALITIES = ['low', 'medium', 'high'];
const EYE = at(0, 1.65, 0);
const STILL_WATER_EYE = at(0, 16, 13.6);
/** The floor's blue far outshines the fog, so it gives the transmittance. Red and green are the fog's own light. */
const FLOOR_BLUE = 1e4;
const around = (count) => Array.from({ length: count }, (_, i) => (2 * Math.PI * i) / count);
const toward = (angle, metres) => at(Math.cos(angle), 0, Math.sin(angle)).multiplyScalar(metres);

/** Draws a settled toxin over a plain floor. What else is in the scene keeps its shadow, and is not seen. */
function surveyor(scene, size) {
  for (const child of scene.children) child.traverse((part) => part.isMesh && unseen(part));
  const floor = floorOf(400, new MeshBasicMaterial({ color: new Color(0, 0, FLOOR_BLUE) }));
  const root = sceneOf(floor, scene);
  const rig = webglRigFor(root, { size });
  const look = (camera, quality) => {
    rig.lighting.quality = quality;
    const picture = rig.draw(camera);
    return {
      through: (point) => picture.rgbAt(point)[2] / FLOOR_BLUE,
      /** As a share of a white floor's brightness at 10 lx. */
      glow: (point) => (Math.PI * (picture.rgbAt(point)[0] + picture.rgbAt(point)[1])) / 2 / 10,
    };
  };
  return { lighting: rig.lighting, look };
}

/** The most of the floor around a spot that shows, at any quality, from over it, from 4 m off and from far above. */
function mostSeen(look, spot, eyes = [EYE.clone().setZ(0.1), EYE.clone().setZ(4), STILL_WATER_EYE]) {
  const points = around(12).flatMap((angle) => [0.2, 0.5, 0.8].map((metres) => toward(angle, metres).add(spot)));
  const views = eyes.flatMap((eye) => QUALITIES.map((quality) => look(cameraAt(eye.clone().add(spot), spot), quality)));
  return Math.max(...views.flatMap(({ through }) => points.map(through)));
}

/** Walks out from a safe spot to where the meter finds the edge, and holds the rim there against the fog beyond it. */
function rimAround(look, meter, centre, angles, cameraFor) {
  const result = { dimmest: Infinity, leastContrast: Infinity };
  for (const quality of QUALITIES) {
    const views = new Map();
    for (const angle of angles) {
      const place = (metres) => toward(angle, metres).add(centre);
      let edge = 0.6;
      while (meter.safetyLux(place(edge)) >= 10) edge += 0.02;
      const camera = cameraFor(place(edge));
      if (!views.has(camera)) views.set(camera, look(camera, quality));
      const { glow } = views.get(camera);
      const rim = Math.max(...[-0.5, -0.4, -0.3, -0.2, -0.1, 0, 0.1].map((metres) => glow(place(edge + metres))));
      // The rim stands knee high, so from eye level it covers the next few metres of floor.
      const pastRim = edge + (camera.position.y < 2 ? 3.5 : 1.2);
      const beyond = [0, 0.3, 0.6, 0.9].reduce((sum, metres) => sum + glow(place(pastRim + metres)) / 4, 0);
      result.dimmest = Math.min(result.dimmest, rim);
      result.leastContrast = Math.min(result.leastContrast, rim / beyond);
    }
  }
  return result;
}

const fromEyeAt = (feet) => (target) => cameraAt(feet.clone().add(EYE), target);
function fromAbove(centre) {
  const camera = cameraAt(centre.clone().add(STILL_WATER_EYE), centre, 38);
  return () => camera;
}

function withDefaults(size, ...objects) {
  const scene = sceneOf(...objects);
  const meter = new LightMeter(scene);
  const toxin = new Toxin(meter, { bounds: new Box3(at(-10, 0, -10), at(10, 4, 10)) });
  const { lighting, look } = surveyor(scene, size);
  lighting.addFog(toxin);
  const settle = () => {
    meter.update();
    toxin.settle();
  };
  settle();
  return { meter, toxin, look, settle };
}

export function evenLight() {
  const fill = new AmbientLight();
  const { toxin, look, settle } = withDefaults(128, fill);
  const under = (lux) => {
    fill.intensity = lux;
    settle();
    toxin.update(7);
    const { glow } = look(fromAbove(ORIGIN)(), 'low');
    const level = look(cameraAt(at(0, 0.7, 0), at(0, 0.7, -1)), 'low');
    const mean = (read) => around(40).reduce((sum, angle) => sum + read(angle), 0) / 40;
    return {
      seen: mostSeen(look, ORIGIN),
      glow: mean((angle) => glow(toward(angle, 3))),
      glowAtWaist: mean((angle) => level.glow(at(Math.cos(angle), 0.72, -3))),
    };
  };
  return { dark: under(0), weak: under(7.4), nearlySafe: under(9.9), safe: under(10.01) };
}

export function rims() {
  const [fill, bulb, noon] = [new AmbientLight(), lamp(at(0, 2.25, 0), { distance: 4.5 }), sun(0)];
  const roof = [0, 1, 2, 3].map((side) =>
    box(toward((side * Math.PI) / 2, 8), side % 2 ? [22, 0.1, 11] : [11, 0.1, 22]).translateY(5),
  );
  const { meter, look, settle } = withDefaults(400, fill, bulb, noon, ...roof);
  const under = (fillLux, candela, sunLux) => {
    [fill.intensity, bulb.intensity, noon.intensity] = [fillLux, candela, sunLux];
    settle();
    return [
      rimAround(look, meter, ORIGIN, around(48), fromAbove(ORIGIN)),
      rimAround(look, meter, ORIGIN, around(3), fromEyeAt(ORIGIN)),
    ];
  };
  return { bulb: under(0, 200, 0), gentle: under(9.8, 8, 0), hardShadow: under(0, 0, 10.5) };
}

/** A beam's shadow that holds one row of readings, across a lit floor. */
export function thinShadow() {
  const { meter, look } = withDefaults(256, sun(11), box(at(0, 5, 0), [20, 0.1, 0.26]));
  const { through } = look(cameraAt(at(0, 3, 0.5), ORIGIN), 'low');
  const points = Array.from({ length: 21 }, (_, i) => at(i / 10 - 1, 0, MathUtils.lerp(-0.12, 0.12, (i % 3) / 2)));
  return { lux: Math.max(...points.map((point) => meter.safetyLux(point))), seen: Math.max(...points.map(through)) };
}

/** How much shows of each kind of unsafe floor, and of surfaces that are no floor. */
export function oddFloors() {
  const blue = (more) => new MeshBasicMaterial({ color: new Color(0, 0, FLOOR_BLUE), ...more });
  const solid = (mesh, more) => Object.assign(mesh, { castShadow: true, material: blue(more) });
  const floors = {
    cutOut: solid(floorOf(6), { alphaTest: 0.5 }),
    blended: solid(floorOf(6), { transparent: true }),
    ramp: solid(floorOf(6).rotateZ(0.5)),
    crateTop: solid(box(at(0, -0.5, 0), [1.7, 1, 1.7]).rotateY(0.4)).add(solid(floorOf(6).translateY(-0.5))),
  };
  const scene = sceneOf(new AmbientLight(0xffffff, 9.9));
  const meter = new LightMeter(scene);
  const rig = webglRigFor(scene, { size: 200, quality: 'low' });
  const seen = (mesh, bottom, eyes, points) => {
    scene.add(mesh);
    const toxin = new Toxin(meter, { bounds: new Box3(at(-3, bottom, -3), at(3, 4, 3)) });
    meter.update();
    toxin.settle();
    rig.lighting.addFog(toxin);
    const pictures = eyes.map((eye) => rig.draw(cameraAt(eye, points[0])));
    toxin.dispose();
    scene.remove(mesh);
    return pictures.flatMap((picture) => points.map((point) => picture.rgbAt(point)[2] / FLOOR_BLUE));
  };
  const ring = [ORIGIN, ...around(16).map((angle) => toward(angle, 0.7))];
  const eyes = [EYE.clone().setZ(0.1), EYE.clone().setZ(2.5)];
  const most = Object.entries(floors).map(([name, mesh]) => {
    const points = ring.map((point) => point.clone().setY(name === 'ramp' ? point.x * Math.tan(0.5) : 0));
    return [name, Math.max(...seen(mesh, -2, eyes, points))];
  });
  return {
    floors: Object.fromEntries(most),
    ceiling: Math.min(...seen(solid(floorOf(6), { side: DoubleSide }), 0, [at(0, -2, 1)], ring)),
    // Straight down, a ray meets little of the thinned fog that hangs over the shaft.
    storeyBelow: Math.max(...seen(solid(floorOf(6).translateY(-3)), 0, [at(0, 3, 0.1)], ring)),
  };
}

export async function flotation() {
  const level = await loadLevel('/games/last-shift/levels/flotation.glb');
  const meter = new LightMeter(level.scene);
  const crossing = at(0, 0, -10);
  const luxUnder = (names) => {
    for (const { node, settings } of partsOfChamber(level.scene, 'lamp'))
      node.visible = !settings.needs?.length || names.includes(node.name);
    meter.update();
    level.bounce?.settle();
    meter.update();
    return meter.safetyLux(crossing);
  };
  // Walls that the survey hides reflect nothing, so a fill stands in for their bounce.
  const lamps = [['Lamp A', 'Lamp B'], ['Lamp A']];
  const withBounce = new Map(lamps.map((names) => [names, luxUnder(names)]));
  const fill = new AmbientLight();
  level.bounce.removeFromParent();
  level.scene.add(fill);
  const [toxin] = toxinsOf({ level, meter });
  const { lighting, look } = surveyor(level.scene, 200);
  lighting.addFog(toxin, FOG_OPTIONS);
  const under = (names) => {
    fill.intensity = 0;
    fill.intensity = withBounce.get(names) - luxUnder(names);
    meter.update();
    toxin.settle();
    return {
      lux: meter.safetyLux(crossing),
      seen: mostSeen(look, crossing, [EYE.clone().setZ(0.1), EYE.clone().setZ(5)]),
    };
  };
  const [twoLamps, oneLamp] = lamps.map(under);
  const entry = at(0, 0, -2.6);
  return { oneLamp, twoLamps, rim: rimAround(look, meter, entry, [-1.3, -1.57, -1.8], fromEyeAt(entry)) };
}

export async function fear() {
  const level = await loadLevel('/games/still-water/levels/fear.glb');
  const meter = new LightMeter(level.scene);
  const { lighting, look } = surveyor(level.scene, 400);
  const view = new RealmView({ level, meter }, lighting);
  view.enter();
  const [lantern, ...others] = partsOfRealm(level.scene, 'lantern').map(({ node }) => node);
  for (const other of others) other.intensity = 0;
  meter.update();
  view.toxins[0].settle();
  const centre = lantern.getWorldPosition(at(0, 0, 0)).setY(0);
  const dusk = toward(-Math.PI / 2, 4.5).add(centre);
  return {
    lux: meter.safetyLux(dusk),
    seen: mostSeen(look, dusk, [STILL_WATER_EYE]),
    rim: rimAround(look, meter, centre, around(24), fromAbove(centre)),
  };
}
