import * as v from 'valibot';
import type { StoredSchema, Versions } from '../progress.js';

/**
 * One versioned thing in the browser's storage, which other tabs share. Nothing there is written over unread: what cannot
 * be read is set aside, and what another tab has written must be read first.
 */
export class Store<Value> {
  private readonly versions: Versions<Value>;
  private isWritable = true;
  /** As this page last read or wrote it. The value outlives storage that has stopped working. */
  private known: { readonly text: string | null; readonly value?: Value } | undefined;

  /**
   * @param format Its key too, such as "last-shift-save".
   * @param noun What the player is told that it is.
   * @param storage A function, as merely reading `localStorage` throws where a site may keep nothing.
   */
  constructor(
    private readonly format: string,
    private readonly noun: string,
    schema: StoredSchema<Value>,
    private readonly emit: (message: string) => void,
    private readonly storage: () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> = () => localStorage,
  ) {
    this.versions = 'schemas' in schema ? schema : { schemas: [schema], toStored: (value) => value };
  }

  read(): Value | undefined {
    this.known = this.attempt(() => this.load()) ?? this.known;
    return this.known?.value;
  }

  /** Returns false, and writes nothing, if another tab has written since this one last read. */
  write(value: Value): boolean {
    const { format, versions } = this;
    const stored = this.attempt(() => this.load());
    if (stored?.text && stored.text !== this.known?.text) return false;
    const text = JSON.stringify({ format, version: versions.schemas.length, value: versions.toStored(value) });
    this.known = { text, value };
    this.attempt(() => this.storage().setItem(format, text));
    return true;
  }

  /** Calls back whenever another tab writes it. */
  watch(onChange: () => void): void {
    addEventListener('storage', ({ key }) => key === this.format && onChange());
  }

  private load(): Store<Value>['known'] {
    const text = this.storage().getItem(this.format);
    if (text === null) return { text };
    const envelope = v.object({ format: v.literal(this.format), version: v.number(), value: v.unknown() });
    const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), envelope), text);
    const { schemas } = this.versions;
    const schema = success ? schemas[output.version - 1] : undefined;
    const value = success && schema ? v.safeParse(schema, output.value) : undefined;
    if (value?.success) return { text, value: value.output };
    const isLater = success && output.version > schemas.length;
    if (isLater && this.known) {
      this.giveUp(`A later version of the game now keeps your ${this.noun}, so this page no longer can. Reload it.`);
      return undefined;
    }
    this.setAside(text, isLater ? 'is from a later version of the game' : 'is damaged');
    return { text: null };
  }

  private setAside(text: string, why: string): void {
    let count = 1;
    const key = (): string => `${this.format}-set-aside-${count}`;
    while (this.storage().getItem(key()) !== null) count++;
    this.storage().setItem(key(), text);
    this.storage().removeItem(this.format);
    this.emit(`Your ${this.noun} ${why}. It has been set aside as "${key()}" in this browser's local storage.`);
  }

  private giveUp(message: string): void {
    this.isWritable = false;
    this.emit(message);
  }

  private attempt<Result>(work: () => Result): Result | undefined {
    try {
      return this.isWritable ? work() : undefined;
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.giveUp(`This browser will not keep your ${this.noun}: its storage is full or switched off.`);
      return undefined;
    }
  }
}
