import type { LevelStore } from './level-store.js';

const POLL_MILLISECONDS = 600;

export interface StoreWatcher {
  /** The revision that is open, once any opening or saving has finished. */
  settledRevision(): Promise<string | undefined>;
  /** Whether a new revision should wait, as in the middle of a drag. */
  isBusy(): boolean;
  onChange(): Promise<void> | void;
  onStop(): void;
}

/** Reports each new revision once, when its files have stopped changing. It ends when the store stops answering. */
export async function watchStore(store: LevelStore, watcher: StoreWatcher, signal: AbortSignal): Promise<void> {
  let [last, handled]: (string | undefined)[] = [];
  while (!signal.aborted) {
    await new Promise((resume) => setTimeout(resume, POLL_MILLISECONDS));
    const known = await watcher.settledRevision();
    const now = await store.revision?.().catch(() => null);
    if (now === null) return watcher.onStop();
    const isNew = now !== known && now === last && now !== handled && known === (await watcher.settledRevision());
    last = now;
    if (!isNew || watcher.isBusy()) continue;
    handled = now;
    await watcher.onChange();
  }
}
