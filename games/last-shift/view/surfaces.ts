// The textures of the works, made when the game loads and given to the levels' materials by name.
import { MathUtils } from 'three';
import { grey, noise, type SurfaceMaps, seams, tiledMaps } from '../../shared/art/textures.js';

const { smoothstep, lerp } = MathUtils;

export function surfaces(): Record<string, SurfaceMaps> {
  const [stains, grit, runs, chips] = [
    noise(11, 3, 3, 5),
    noise(12, 64, 64, 2),
    noise(13, 24, 2, 3),
    noise(14, 9, 9, 4),
  ];
  const concrete = tiledMaps('Concrete', 4, 512, (u, v) => {
    const [joint, wet, fine] = [
      seams(u, 2, 0.004) * seams(v, 2, 0.004),
      smoothstep(stains(u, v), 0.5, 0.62),
      grit(u * 2, v * 2),
    ];
    const shade = (0.78 + 0.16 * chips(u, v) + 0.1 * fine) * lerp(0.5, 1, joint) * lerp(1, 0.84, wet);
    return {
      color: grey(shade),
      heightMetres: 0.006 * joint + 0.002 * fine * (1 - wet),
      roughness: lerp(1, 0.38, wet),
    };
  });
  const cladding = tiledMaps('Cladding', 3, 256, (u, v) => {
    const [rib, joint, dirt] = [smoothstep(Math.sin(u * 20 * Math.PI), -0.4, 0.4), seams(v, 1, 0.008), runs(u, v)];
    const shade = (0.66 + 0.3 * dirt + 0.07 * rib) * lerp(0.45, 1, joint);
    return {
      color: [shade, shade * lerp(0.92, 1, dirt), shade * lerp(0.84, 1, dirt)],
      heightMetres: 0.02 * rib * joint,
      roughness: 1 - 0.3 * dirt,
    };
  });
  const paint = tiledMaps('Paint', 2, 256, (u, v) => {
    const bare = 0.8 * smoothstep(0.45 * chips(u, v) + 0.3 * runs(u, v) + 0.25 * grit(u, v), 0.57, 0.66);
    const shade = 0.84 + 0.16 * runs(u, v);
    return {
      color: [lerp(shade, 0.66, bare), lerp(shade, 0.54, bare), lerp(shade, 0.47, bare)],
      heightMetres: 0.0012 * (chips(u, v) - bare),
      roughness: lerp(0.75, 1, bare),
    };
  });
  const hazard = tiledMaps('Hazard', 0.5, 64, (u, v) => {
    const yellow = smoothstep(Math.sin((u + v) * 4 * Math.PI), -0.15, 0.15) * (0.7 + 0.3 * chips(u, v));
    return { color: [0.1 + 0.85 * yellow, 0.1 + 0.62 * yellow, 0.1], heightMetres: 0, roughness: 1 };
  });
  const rock = tiledMaps('Rock', 3, 256, (u, v) => {
    const [crag, fine] = [Math.abs(stains(u, v) - 0.5) * 4, grit(u, v)];
    return {
      color: grey(0.6 + 0.2 * Math.min(crag, 1) + 0.25 * chips(u, v) + 0.1 * fine),
      heightMetres: 0.04 * crag + 0.07 * chips(u, v) + 0.012 * fine,
      roughness: 1,
    };
  });
  const timber = tiledMaps('Timber', 1, 128, (u, v) => {
    const [gap, grain] = [seams(v, 5, 0.014), runs(v * 2, u + 0.37 * Math.floor(v * 5))];
    return {
      color: grey((0.62 + 0.45 * grain) * lerp(0.45, 1, gap)),
      heightMetres: 0.005 * gap + 0.002 * grain,
      roughness: 1,
    };
  });
  const blanket = tiledMaps('Blanket', 0.5, 64, (u, v) => ({
    color: grey(0.7 + 0.15 * seams(u, 2, 0.1) + 0.15 * seams(v, 2, 0.1)),
    heightMetres: 0.003 * chips(u, v),
    roughness: 1,
  }));
  const painted = ['Dado', 'Steel', 'Enamel', 'Yellow', 'Teal', 'Red', 'Rust'].map((name) => [name, paint]);
  return {
    ...Object.fromEntries(painted),
    Concrete: concrete,
    Cladding: cladding,
    Hazard: hazard,
    Rock: rock,
    Timber: timber,
    Blanket: blanket,
  };
}
