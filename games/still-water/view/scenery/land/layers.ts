import { Color, type MeshStandardMaterial } from 'three';

/** What a paint layer does in the picture. */
export interface LayerLook {
  /** How well grass grows on it, from 0 to 1, before mastery and after. */
  readonly grass: readonly [number, number];
  /** From 0 to 1: how far it is under water, how far mastery hides its pattern, and how its cracks smoulder. */
  readonly wetness: number;
  readonly overgrowth: number;
  readonly embers: number;
}

const BARE: LayerLook = { grass: [0, 0], wetness: 0, overgrowth: 0, embers: 0 };

const LOOKS: Readonly<Record<string, Partial<LayerLook>>> = {
  Moss: { grass: [0.62, 0.85] },
  Needles: { grass: [0.3, 0.55] },
  'Scorched earth': { grass: [0, 0.95], overgrowth: 0.9, embers: 1 },
  Ash: { grass: [0, 0.75], overgrowth: 0.5 },
  Cinders: { grass: [0, 0.6], overgrowth: 0.9, embers: 0.6 },
  Bog: { wetness: 1 },
  Mire: { wetness: 1 },
};

export function layerLookOf(name: string): LayerLook {
  return { ...BARE, ...LOOKS[name] };
}

/** One of a material's colours, once its realm is mastered. */
export function masteredColorOf(material: MeshStandardMaterial, key: 'color' | 'emissive' = 'color'): Color {
  const mastered: number[] | undefined = material.userData.mastered?.[key];
  return mastered ? new Color().fromArray(mastered) : material[key];
}
