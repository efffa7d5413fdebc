// A watcher's state, and what goes into and comes out of a step. All of it is plain data.
import type { Vector3Like } from 'three';

export const AWARENESS_LEVELS = ['unaware', 'suspicious', 'searching', 'alerted'] as const;

/** A watcher rises to a level at that level's own awareness, and falls from it at the awareness of the one below. */
export type AwarenessLevel = 'unaware' | 'suspicious' | 'searching' | 'alerted';

/** A place to investigate. */
export interface Lead {
  /** What was noticed. */
  readonly cause: 'body' | 'beam' | 'lamp';
  /** Where, in world space. It may be on a wall or in the air. */
  readonly place: Vector3Like;
}

/** What a watcher knows, as plain data that can be saved. */
export interface Watcher {
  /** From 0 to 1. */
  readonly awareness: number;
  /** Its name for that. Only the sight of a body leads to `alerted`. */
  readonly level: AwarenessLevel;
  /** Whether it made out a body in the last step. */
  readonly seesBody: boolean;
  /** Whether it made out a beam or its pool in the last step. */
  readonly seesBeam: boolean;
  /** Where it last saw a body, or null if it never has. */
  readonly lastSeen: Vector3Like | null;
  /** The latest thing worth a look, or null once awareness is back at 0. */
  readonly lead: Lead | null;
  /** The time left before awareness starts to fade. */
  readonly holdSeconds: number;
  /** The ids of the lamps that it believes to be lit. */
  readonly litLamps: readonly string[];
  /** Those of them that look out now, and for how long they have. */
  readonly doubtedLamps: readonly { readonly id: string; readonly seconds: number }[];
  /** The sum of its steps, which times its glances at lamps. */
  readonly ageSeconds: number;
}

/** Something in sight. */
export interface Sighting {
  /** From 0 to 1. */
  readonly visibility: number;
  /** In world space. */
  readonly place: Vector3Like;
}

/** A lamp in sight, itself or by its pool. */
export interface LampSighting {
  /** The same in every run of the game. */
  readonly id: string;
  /** False for one that is off, hidden, removed or dimmed. */
  readonly isLit: boolean;
  /** Of the lamp itself. */
  readonly place: Vector3Like;
}

/** What a watcher sees during a step. Leave out what your game does not use. */
export interface Seen {
  /** From `seeBody`. */
  readonly body?: Sighting | null;
  /** From `seeBeam`. */
  readonly beam?: Sighting | null;
  /** From `WatchedLamps.seenBy`. */
  readonly lamps?: readonly LampSighting[];
}

/** A change during one {@link stepWatcher}. */
export interface WatcherEvent {
  /** What happened. `roused` and `calmed` are a change of level, by one. */
  readonly type: 'roused' | 'calmed' | 'sawBody' | 'lostBody' | 'sawBeam' | 'lampOut';
  /** The watcher's level just after it. */
  readonly level: AwarenessLevel;
  /** How far into the step it happened. */
  readonly atSeconds: number;
  /** The lamp's id, for `lampOut`. */
  readonly lamp?: string;
}

/**
 * A watcher who has noticed nothing.
 * @param litLamps The ids of lamps that it knows to be lit without having seen them.
 */
export function freshWatcher(litLamps: readonly string[] = []): Watcher {
  if (!Array.isArray(litLamps) || litLamps.some((id) => typeof id !== 'string'))
    throw new TypeError('freshWatcher takes nothing, or the ids of lamps, such as lamps.litIds.');
  return {
    awareness: 0,
    level: 'unaware',
    seesBody: false,
    seesBeam: false,
    lastSeen: null,
    lead: null,
    holdSeconds: 0,
    litLamps: [...litLamps],
    doubtedLamps: [],
    ageSeconds: 0,
  };
}

export function requireWatcher(watcher: Watcher): void {
  const isWhole =
    Number.isFinite(watcher?.holdSeconds + watcher?.ageSeconds) &&
    watcher.awareness >= 0 &&
    watcher.awareness <= 1 &&
    AWARENESS_LEVELS.includes(watcher.level) &&
    Array.isArray(watcher.litLamps) &&
    Array.isArray(watcher.doubtedLamps);
  if (!isWhole) throw new TypeError('A watcher comes from freshWatcher(), or is the `watcher` of the last step.');
}
