// The paints and metals of the company's equipment.
import type { Finish } from '../../shared/art/model.js';

export const F = {
  yellow: { color: 0xdba21e, worn: 0xe6d5a4, roughness: 0.45 },
  orange: { color: 0xb4552a, worn: 0xc99570, roughness: 0.55 },
  teal: { color: 0x2f8a86, worn: 0x93bdb6, roughness: 0.45 },
  red: { color: 0xbd3426, worn: 0xd98a74, roughness: 0.4 },
  white: { color: 0xdcdcd2, worn: 0xa5a6a2, roughness: 0.45 },
  iron: { color: 0x464d55, worn: 0x8f979d, roughness: 0.5, metalness: 0.4 },
  steel: { color: 0x9aa3aa, worn: 0xd2d8dc, roughness: 0.3, metalness: 0.8 },
  brass: { color: 0xb8934a, worn: 0xe6cf94, roughness: 0.3, metalness: 0.8 },
  copper: { color: 0xc46c3a, worn: 0xe8a070, roughness: 0.28, metalness: 0.8 },
  rubber: { color: 0x26282c, worn: 0x45484d, roughness: 0.8 },
  ink: { color: 0x1c1c1e, roughness: 0.7 },
} as const satisfies Record<string, Finish>;
