// What a level cannot use under an older three.js.
import { REVISION } from 'three';
import { LevelError } from './level-error.js';

/** For each extension, the first release of three.js that decodes it. */
export type MinReleases = Readonly<Record<string, number>>;

const EVERYWHERE: MinReleases = { KHR_meshopt_compression: 183 };

export function requireThreeDecodes(file: string, extensions: readonly string[], onPlatform?: MinReleases): void {
  for (const [name, release] of Object.entries({ ...EVERYWHERE, ...onPlatform })) {
    if (extensions.includes(name) && Number.parseInt(REVISION, 10) < release) {
      throw new LevelError(
        file,
        `it uses ${name}, which needs three 0.${release} or later, and this is 0.${REVISION}. Upgrade three, or export the level without that extension.`,
      );
    }
  }
}
