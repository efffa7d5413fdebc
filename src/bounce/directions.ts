export const RAYS_PER_OCTANT = 24;
export const RAYS_PER_PROBE = 8 * RAYS_PER_OCTANT;
/** The corners of a cell each have another pattern of rays, so a blend over cells has eight times the directions. */
export const PATTERNS = 8;

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Unit vectors, by pattern, then octant, then ray. An octant's bits are set for the axes along which it is negative. */
export const DIRECTIONS = new Float64Array(3 * PATTERNS * RAYS_PER_PROBE);

for (let index = 0; index < PATTERNS * RAYS_PER_PROBE; index++) {
  const pattern = Math.floor(index / RAYS_PER_PROBE);
  const octant = Math.floor(index / RAYS_PER_OCTANT) % 8;
  const ray = index % RAYS_PER_OCTANT;
  // A Fibonacci lattice, of equal areas. Neighbouring patterns and octants are shifted far apart.
  const y = (ray + (((5 * pattern + 3 * octant) % 8) + 0.5) / 8) / RAYS_PER_OCTANT;
  const turn = (Math.PI / 2) * ((ray * GOLDEN + (((3 * pattern + octant) % 8) + 0.5) / 8) % 1);
  const radius = Math.sqrt(1 - y * y);
  const direction = [radius * Math.cos(turn), y, radius * Math.sin(turn)];
  for (const [axis, part] of direction.entries()) DIRECTIONS[3 * index + axis] = octant & (1 << axis) ? -part : part;
}
