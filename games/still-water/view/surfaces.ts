// The textures of the realms, made when the game loads and given to the levels' materials by name.
import { MathUtils } from 'three';
import { grey, noise, type SurfaceMaps, seams, tiledMaps } from '../../shared/art/textures.js';
import { seededRandom } from '../../shared/random.js';

const { smoothstep, lerp } = MathUtils;

/** A tiling mosaic. Gives the distance to the nearest joint, in cells, and a number from 0 to 1 for the piece. */
function mosaic(seed: number, count: number): (u: number, v: number) => [joint: number, piece: number] {
  const random = seededRandom(seed);
  const seeds = Array.from({ length: count * count }, () => [random(0.1, 0.9), random(0.1, 0.9), random()]);
  return (u, v) => {
    let [nearest, second, piece] = [9, 9, 0];
    for (let near = 0; near < 9; near++) {
      const [column, row] = [Math.floor(u * count) + (near % 3) - 1, Math.floor(v * count) + Math.floor(near / 3) - 1];
      const own = seeds[((row + count) % count) * count + ((column + count) % count)];
      const distance = Math.sqrt((column + own[0] - u * count) ** 2 + (row + own[1] - v * count) ** 2);
      second = Math.min(second, Math.max(nearest, distance));
      if (distance < nearest) [nearest, piece] = [distance, own[2]];
    }
    return [second - nearest, piece];
  };
}

export function surfaces(): Record<string, SurfaceMaps> {
  const [broad, fine, fibres] = [noise(21, 4, 4, 4), noise(22, 40, 40, 2), noise(23, 3, 40, 2)];
  const pieces = (
    name: string,
    metres: number,
    count: number,
    joint: number,
    depthMetres: number,
    variety: number,
  ): SurfaceMaps => {
    const pattern = mosaic(count, count);
    return tiledMaps(name, metres, 256, (u, v) => {
      const [edge, piece] = pattern(u, v);
      const [top, grain] = [smoothstep(edge, 0.15 * joint, joint), fine(u, v)];
      return {
        color: grey((1 - variety * piece) * (0.78 + 0.16 * broad(u, v) + 0.12 * grain) * lerp(0.5, 1, top)),
        heightMetres: depthMetres * top + 0.006 * grain,
        roughness: 1,
      };
    });
  };
  const soft = tiledMaps('Soft', 4, 256, (u, v) => {
    const [swell, grain] = [broad(u, v), fine(u, v)];
    return { color: grey(0.56 + 0.3 * swell + 0.26 * grain), heightMetres: 0.08 * swell + 0.018 * grain, roughness: 1 };
  });
  const raked = tiledMaps('Raked', 4, 256, (u, v) => {
    const [ridge, grain] = [Math.sin(2 * Math.PI * (12 * v + 0.5 * Math.sin(2 * Math.PI * u))), fine(2 * u, 2 * v)];
    return {
      color: grey(0.74 + 0.06 * ridge + 0.2 * grain),
      heightMetres: 0.018 * ridge + 0.004 * grain,
      roughness: 1,
    };
  });
  const water = tiledMaps('Water', 5, 128, (u, v) => ({
    color: grey(0.8 + 0.2 * broad(u, v)),
    heightMetres: 0.1 * broad(u, v),
    roughness: 1,
  }));
  const planks = tiledMaps('Planks', 2.4, 128, (u, v) => {
    const [gap, plank] = [seams(v, 6, 0.016), Math.floor(v * 6)];
    return {
      color: grey((0.62 + 0.4 * fibres(u + 0.37 * plank, v) + 0.05 * Math.sin(plank * 9)) * lerp(0.3, 1, gap)),
      heightMetres: 0.02 * gap,
      roughness: 1,
    };
  });
  const [flags, litter] = [pieces('Flags', 4, 5, 0.1, 0.03, 0.22), pieces('Litter', 3, 17, 0.3, 0.015, 0.4)];
  return {
    'Scorched earth': pieces('Cracked', 6, 8, 0.06, 0.02, 0.08),
    ...Object.fromEntries(
      ['Ash', 'Moss', 'Grass', 'Crag', 'Stone', 'Needles', 'Leaves', 'Blossom', 'Bark'].map((name) => [name, soft]),
    ),
    Basalt: flags,
    Paving: flags,
    Marble: flags,
    Cinders: litter,
    'Dead leaves': litter,
    Petals: litter,
    Gravel: raked,
    Sand: raked,
    Bog: water,
    Mire: water,
    Shallows: water,
    Boardwalk: planks,
  };
}
