import { profileOfText } from '../light/light-profile.js';
import { getOrInsert } from './collections.js';
import { type StoredCookie, textureOfCookie } from './cookies.js';
import { LevelError, messageOf } from './level-error.js';

interface WithFiles {
  readonly ies?: string | null;
  readonly cookie?: StoredCookie | null;
}

/** Stores each profile and each cookie's image once, however many lights have it, under a hash of its content. */
export class SharedFiles {
  private readonly texts: Map<string, string>;
  private readonly keys = new Map<string, string>();

  constructor(stored: Readonly<Record<string, string>> = {}) {
    this.texts = new Map(Object.entries(stored));
  }

  /** Undefined if there are none. */
  get stored(): Record<string, string> | undefined {
    return this.texts.size > 0 ? Object.fromEntries(this.texts) : undefined;
  }

  withKeys<State extends WithFiles | null>(state: State): State {
    return replaced(state, (text) => {
      const key = getOrInsert(this.keys, text, () => hashOf(text));
      this.texts.set(key, text);
      return key;
    });
  }

  /**
   * The way back from `withKeys`. Throws a `LevelError` if a profile or an image is damaged.
   * @param owner Such as `light "Porch"`.
   */
  withFiles<State extends WithFiles | null>(state: State, file: string, owner: string): State {
    const whole = replaced(state, (key) => this.texts.get(key) ?? key);
    try {
      if (typeof whole?.ies === 'string') profileOfText(whole.ies);
      if (whole?.cookie) textureOfCookie(whole.cookie);
    } catch (error) {
      throw new LevelError(file, `${owner}: ${messageOf(error)} Restore an earlier copy of it.`, { cause: error });
    }
    return whole;
  }
}

function replaced<State extends WithFiles | null>(state: State, replace: (text: string) => string): State {
  if (!state?.ies && !state?.cookie) return state;
  const { ies, cookie } = state;
  return {
    ...state,
    ...(ies && { ies: replace(ies) }),
    ...(cookie && { cookie: { ...cookie, image: replace(cookie.image) } }),
  };
}

/** Two 32-bit lanes in the manner of FNV-1a. */
function hashOf(text: string): string {
  const lanes = [0x01000193, 0x9e3779b1].map((prime) => {
    let hash = 0x811c9dc5;
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i) ^ (hash >>> 15), prime);
    return (hash >>> 0).toString(16).padStart(8, '0');
  });
  return lanes.join('');
}
