// Changing a document no more than is needed.
import type { ExtensionName } from './gltf-extensions.js';

export type Json = Record<string, unknown>;

/** What any part of a document may have. */
export type Named = Json & { name?: string; extras?: Json & { gloam?: Json } };

export function isRecord(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * A key that is undefined is the same as none.
 * @param tolerance How far numbers may differ, as a share of the first or of 1, whichever is larger.
 */
export function isSame(a: unknown, b: unknown, tolerance = 0): boolean {
  if (a === b) return true;
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) / Math.max(1, Math.abs(a)) <= tolerance;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => isSame(item, b[i], tolerance));
  return isRecord(a) && isRecord(b) && Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key], tolerance));
}

/** Leaves out what glTF takes for granted. */
export function unless<Value>(usual: unknown, value: Value): Value | undefined {
  return isSame(usual, value) ? undefined : value;
}

/** three's loader keeps notes of its own among the extras. */
export function describeExtras({ name: _, gltfExtensions: __, ...others }: Json, gloam: Json): Named['extras'] {
  return unless({}, JSON.parse(JSON.stringify({ ...others, gloam: unless({}, gloam) })));
}

/** Parts of these mean nothing alone. */
const WHOLE_KEYS = /^gloam$|Texture$/;

/** Makes in `patched` the changes from `before` to `after`. What they agree on stays as it was written. */
export function patch<Target extends Json>(patched: Target, before: Json, after: Json): Target {
  const target: Json = patched;
  for (const key of Object.keys({ ...before, ...after })) {
    const [was, now] = [before[key], after[key]];
    if (isSame(was, now)) continue;
    // The loader reads any spelling of it, and refuses two.
    for (const typed of key === 'gloam' ? Object.keys(target) : [])
      if (typed.trim().toLowerCase() === key) delete target[typed];
    // Extras may be any value, and must be an object to take Gloam's settings.
    if (key === 'extras' && target.extras !== undefined && !isRecord(target.extras))
      target.extras = { value: target.extras };
    const [inner, innerWas, innerNow] = [target[key], was ?? {}, now ?? {}];
    if (!WHOLE_KEYS.test(key) && isRecord(inner) && isRecord(innerWas) && isRecord(innerNow)) {
      if (Object.keys(patch(inner, innerWas, innerNow)).length === 0 && !now) delete target[key];
    } else if (now === undefined) delete target[key];
    else target[key] = JSON.parse(JSON.stringify(now));
  }
  return patched;
}

/** Undefined takes it away. */
export function setExtension(holder: { extensions?: Json }, name: ExtensionName, value: Json | undefined): void {
  holder.extensions = unless({}, { ...holder.extensions, [name]: value });
  if (!value) delete holder.extensions?.[name];
}

/** The names of all the extensions that are written anywhere in a value. Extras are other programs' own. */
export function extensionsIn(value: unknown, key = '', names = new Set<string>()): Set<string> {
  if (typeof value !== 'object' || value === null || key === 'extras') return names;
  if (key === 'extensions' && isRecord(value)) for (const name of Object.keys(value)) names.add(name);
  for (const [innerKey, inner] of Object.entries(value)) extensionsIn(inner, innerKey, names);
  return names;
}
