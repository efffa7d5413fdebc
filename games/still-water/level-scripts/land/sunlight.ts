import type { SunLook } from 'gloam';

type Chosen = Omit<SunLook, 'softnessDegrees' | 'groundColor' | 'ambientLux' | 'ambientColor'> & Partial<SunLook>;

/** A sun preset. Unless it is given, the light from below is a part of the sky's. */
export function sunlight(look: Chosen): SunLook {
  const groundColor = look.skyColor.map((part) => 0.35 * part);
  return { softnessDegrees: 1, groundColor, ambientLux: 0, ambientColor: [1, 1, 1], ...look };
}

/** The light of a realm that is mastered. */
export function morning(headingDegrees: number): SunLook {
  return sunlight({
    headingDegrees,
    elevationDegrees: 42,
    lux: 44,
    color: [1, 0.84, 0.6],
    skyLux: 14,
    skyColor: [0.6, 0.76, 1],
    exposure: 0.1,
  });
}
