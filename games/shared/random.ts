/** Gives a number from `low` up to `high`: by default, from 0 up to 1. */
export type Random = (low?: number, high?: number) => number;

/** The same numbers for the same seed, on every machine: a Weyl sequence, through MurmurHash3's finaliser. */
export function seededRandom(seed: number): Random {
  let state = Math.imul(seed, 0x632be5ab);
  return (low = 0, high = 1) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return low + ((high - low) * ((bits ^ (bits >>> 16)) >>> 0)) / 2 ** 32;
  };
}

/** Of mean 0 and deviation 1, by Box and Muller's transform. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(random(0, 2 * Math.PI));
}
