// Changing a document no more than is needed.

// biome-ignore lint/suspicious/noExplicitAny: a file's JSON holds whatever other programs put there, and all of it is kept.
export type Json = Record<string, any>;

function isRecord(value: unknown): value is Json {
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

/** Parts of these mean nothing alone. */
const WHOLE_KEYS = /^gloam$|Texture$/;

/** Makes in `target` the changes from `before` to `after`. What they agree on stays as it was written. */
export function patch(target: Json, before: Json, after: Json): Json {
  for (const key of Object.keys({ ...before, ...after })) {
    const [was, now] = [before[key], after[key]];
    if (isSame(was, now)) continue;
    // The loader reads any spelling of it, and refuses two.
    for (const typed of key === 'gloam' ? Object.keys(target) : [])
      if (typed.trim().toLowerCase() === key) delete target[typed];
    // Extras may be any value, and must be an object to take Gloam's settings.
    if (key === 'extras' && target.extras !== undefined && !isRecord(target.extras))
      target.extras = { value: target.extras };
    if (!WHOLE_KEYS.test(key) && [target[key], was ?? {}, now ?? {}].every(isRecord)) {
      if (Object.keys(patch(target[key], was ?? {}, now ?? {})).length === 0 && !now) delete target[key];
    } else if (now === undefined) delete target[key];
    else target[key] = JSON.parse(JSON.stringify(now));
  }
  return target;
}

/** Each object in a value, with the key that it stands under. Extras are other programs' own, and are passed over. */
export function* recordsIn(value: unknown, key = ''): Iterable<[key: string, record: Json]> {
  if (typeof value !== 'object' || value === null || key === 'extras') return;
  if (isRecord(value)) yield [key, value];
  for (const [innerKey, inner] of Object.entries(value)) yield* recordsIn(inner, innerKey);
}

/** Undefined takes it away. */
export function setExtension(holder: Json, name: string, value: Json | undefined): void {
  holder.extensions = unless({}, { ...holder.extensions, [name]: value });
  if (!value) delete holder.extensions?.[name];
}

/** The names of all the extensions that are written anywhere in a document. */
export function extensionsIn(json: Json): Set<string> {
  return new Set([...recordsIn(json)].flatMap(([key, record]) => (key === 'extensions' ? Object.keys(record) : [])));
}
