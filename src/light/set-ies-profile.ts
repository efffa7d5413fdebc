import type { PointLight, SpotLight } from 'three';
import { setTag } from '../scene/tags.js';
import { kindOf } from './describe.js';
import { textOfIesFile } from './ies-file.js';
import { profileOfText } from './light-profile.js';
import { setBrightness } from './tuning.js';

/**
 * Makes a point or spot light shine as an IES (LM-63) file says, and sets its `intensity` so that the file's own
 * candelas come out. Scale `intensity` afterwards to dim it. The profile is kept by `clone()`, `toJSON()` and `saveLevel`.
 *
 * A point light's profile is aimed along its own −Z. A spot's is aimed at its target, and takes the place of its cone.
 *
 * ```ts
 * setIesProfile(lamp, await (await fetch('downlight.ies')).arrayBuffer());
 * lamp.rotation.x = -Math.PI / 2;
 * lamp.intensity *= 0.5;
 * ```
 * @param file The file's text or bytes. `null` removes the profile, and leaves `intensity` as it is.
 * @throws SyntaxError if the file is damaged. The light is then unchanged.
 */
export function setIesProfile(light: PointLight | SpotLight, file: string | ArrayBuffer | Uint8Array | null): void {
  if (!light?.isLight || kindOf(light)?.source !== 'punctual')
    throw new TypeError('setIesProfile needs a point or spot light.');
  if (file !== null && typeof file !== 'string' && !(file?.byteLength >= 0))
    throw new TypeError("setIesProfile needs an IES file's text or bytes, or null.");
  const profile = file === null ? undefined : profileOfText(typeof file === 'string' ? file : textOfIesFile(file));
  setTag(light, 'ies', profile?.text);
  if (profile) setBrightness(light, profile.unitCandela);
}
