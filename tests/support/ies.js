/** An LM-63 file whose table is a function of its two angles, in degrees. */
export function iesFile({ type = 1, vertical, horizontal, candela, version = 'IESNA:LM-63-2002', ...more }) {
  const { tilt = 'NONE', lumens = -1, multiplier = 1, factors = '1 1' } = more;
  return [
    version,
    '[LUMCAT] Test lamp',
    `TILT=${tilt}`,
    `1 ${lumens} ${multiplier} ${vertical.length} ${horizontal.length} ${type} 2 0 0 0`,
    `${factors} 50`,
    vertical.join(' '),
    horizontal.join(' '),
    ...horizontal.map((h) => vertical.map((v) => candela(v, h)).join(' ')),
    '',
  ].join('\n');
}

export const steps = (from, to, step) => Array.from({ length: (to - from) / step + 1 }, (_, i) => from + i * step);

/** Dark on its axis, and brighter toward C = 45 than any other way, so that a turn or a mirroring shows. */
export const STREET_LAMP = iesFile({
  vertical: steps(0, 90, 5),
  horizontal: steps(0, 360, 15),
  candela: (v, h) => Math.round(300 * Math.sin((v * Math.PI) / 90) ** 2 * (2 + Math.cos(((h - 45) * Math.PI) / 180))),
});
