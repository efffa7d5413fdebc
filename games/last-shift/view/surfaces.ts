// The textures of the works, made when the game loads and given to the levels' materials by name.
import { Color, MathUtils, type Object3D, SRGBColorSpace } from 'three';
import { grey, materialsIn, noise, type SurfaceMaps, seams, tiledMaps } from '../../shared/art/textures.js';

const { smoothstep, lerp } = MathUtils;

/** Linear, as the bounce takes it. */
function meanOf({ map }: SurfaceMaps): Color {
  const data = map.image.data as Uint8Array;
  const linear = Array.from({ length: 256 }, (_, byte) => new Color().setRGB(byte / 255, 0, 0, SRGBColorSpace).r);
  const sums = [0, 0, 0, 0];
  for (let i = 0; i < data.length; i++) sums[i % 4] += linear[data[i]];
  return new Color().fromArray(sums).multiplyScalar(4 / data.length);
}

/** Gives materials their maps by the first word of their names. Each keeps its mean colour, so no reading changes. */
export class Surfaces {
  private readonly byName = new Map(
    Object.entries(surfaces()).map(([name, maps]) => [name, { maps, mean: meanOf(maps) }]),
  );

  apply(root: Object3D): void {
    for (const material of materialsIn(root)) {
      const surface = this.byName.get(material.name.split(' ')[0]);
      if (!surface || material.map) continue;
      const { color } = Object.assign(material, surface.maps);
      color.setRGB(color.r / surface.mean.r, color.g / surface.mean.g, color.b / surface.mean.b);
    }
  }
}

function surfaces(): Record<string, SurfaceMaps> {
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
  const plaster = tiledMaps('Plaster', 4, 256, (u, v) => {
    const [damp, flake] = [
      smoothstep(0.6 * stains(u, v) + 0.4 * runs(u, v), 0.5, 0.64),
      smoothstep(chips(u, v), 0.64, 0.67),
    ];
    const shade = (0.92 + 0.06 * grit(u, v)) * lerp(1, 0.86, damp) * lerp(1, 0.86, flake);
    return {
      color: [shade, shade * lerp(1, 0.97, damp), shade * lerp(1, 0.92, damp)],
      heightMetres: 0.002 * grit(u, v) - 0.004 * flake,
      roughness: 1,
    };
  });
  const unitShades = noise(15, 48, 48, 1);
  /** Tiles or bricks, each of its own shade. */
  const coursed = (
    name: string,
    across: number,
    up: number,
    bond: number,
    variety: number,
    jointShade: number,
    gloss: number,
  ): SurfaceMaps =>
    tiledMaps(name, 2, 256, (u, v) => {
      const row = Math.floor(v * up);
      const shifted = u + (bond * (row % 2)) / across;
      const face = seams(shifted, across, 0.007) * seams(v, up, 0.007);
      const own = unitShades((Math.floor(shifted * across) % across) / across, row / up);
      const shade = lerp(jointShade, 1 - variety * own, face) * (0.8 + 0.12 * stains(u, v) + 0.08 * runs(u, v));
      return {
        color: grey(shade),
        heightMetres: 0.006 * face + 0.006 * variety * grit(u, v),
        roughness: lerp(1, gloss + 0.2 * chips(u, v), face),
      };
    });
  const tread = tiledMaps('Plate', 1, 256, (u, v) => {
    const [x, y] = [u, v].map((each) => ((each * 10) % 1) - 0.5);
    const lean = (Math.floor(u * 10) + Math.floor(v * 10)) % 2 ? 1 : -1;
    const stud = 1 - smoothstep(Math.hypot((x + lean * y) / 0.7, (x - lean * y) / 0.17), 0.6, 1);
    const joint = seams(u, 1, 0.008) * seams(v, 1, 0.008);
    return {
      color: grey((0.68 + 0.16 * chips(u, v) + 0.14 * stud) * lerp(0.5, 1, joint)),
      heightMetres: 0.003 * (stud + joint),
      roughness: 1 - 0.4 * stud,
    };
  });
  const painted = ['Painted', 'Dado', 'Steel', 'Enamel', 'Yellow', 'Teal', 'Red', 'Rust'].map((name) => [name, paint]);
  return {
    ...Object.fromEntries(painted),
    Concrete: concrete,
    Cladding: cladding,
    Plaster: plaster,
    Tile: coursed('Tile', 8, 8, 0, 0.1, 0.55, 0.4),
    Brick: coursed('Brick', 6, 16, 0.5, 0.36, 0.5, 0.8),
    Plate: tread,
    Hazard: hazard,
    Rock: rock,
    Timber: timber,
    Blanket: blanket,
  };
}
