// Reading Gloam's own small JSON files.

import * as v from 'valibot';
import { describeIssue, pathText } from '../options/schema-parts.js';
import { parseJson } from './json-text.js';
import { LevelError, messageOf } from './level-error.js';

interface StoredFormat<Output> {
  /** The file's `format`. */
  readonly name: string;
  readonly version: number;
  /** Such as "light settings". */
  readonly title: string;
  readonly schema: v.GenericSchema<unknown, Output>;
}

/** @param source The file's text, or what that parses to. */
export function readStored<Output>(
  file: string,
  source: unknown,
  { name, version, title, schema }: StoredFormat<Output>,
): Output {
  let json = source as { format?: unknown; version?: unknown } | null;
  if (typeof source === 'string') {
    if (/^<{7} /m.test(source)) throw new LevelError(file, 'it has a merge conflict. Keep one side of it.');
    try {
      json = parseJson(source.trim()) as typeof json;
    } catch (error) {
      throw new LevelError(file, `it is cut short, or is not JSON in UTF-8 (${messageOf(error)}).`);
    }
  }
  if (json?.format !== name) throw new LevelError(file, `this is not a file of Gloam's ${title}.`);
  if (Number(json.version) > version)
    throw new LevelError(
      file,
      `it is in version ${json.version} of its format, and this Gloam reads up to ${version}. Update Gloam.`,
    );
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new LevelError(file, describeIssue(issue, pathText(issue.path?.map(({ key }) => key) ?? [])));
}
