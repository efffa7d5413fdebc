import type { Color, Vector3 } from 'three';

export function formatLux(lux: number): string {
  return lux.toFixed(lux < 1 && lux > 0 ? 2 : lux < 100 ? 1 : 0);
}

/** Ready to type after `--at`. It rounds first, as `toFixed` alone can give -0.00. */
export function formatPlace(point: Vector3): string {
  return [...point].map((metres) => (Math.round(metres * 100) / 100).toFixed(2)).join();
}

const MAX_NAMES = 8;

/** The first few, as a file may hold thousands. */
export function formatNames(names: readonly string[]): string {
  const more = names.length - MAX_NAMES;
  return names.slice(0, MAX_NAMES).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** The same hue, as bright as a screen can show it. */
export function atFullBrightness(color: Color): Color {
  return color.clone().multiplyScalar(1 / Math.max(...color, 1e-6));
}
