import * as v from 'valibot';

const VERSION = 1;

/** One versioned thing in the browser's storage. What cannot be read is set aside, and never written over. */
export class Store<Value> {
  private isWritable = true;

  /**
   * @param format Its key too, such as "last-shift-save".
   * @param noun What the player is told that it is.
   * @param storage A function, as merely reading `localStorage` throws where a site may keep nothing.
   */
  constructor(
    private readonly format: string,
    private readonly noun: string,
    private readonly schema: v.GenericSchema<unknown, Value>,
    private readonly tell: (message: string) => void,
    private readonly storage: () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> = () => localStorage,
  ) {}

  read(): Value | undefined {
    return this.attempt(() => {
      const text = this.storage().getItem(this.format);
      if (text === null) return undefined;
      const envelope = v.object({ format: v.literal(this.format), version: v.number(), value: v.unknown() });
      const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), envelope), text);
      const value = success && output.version === VERSION ? v.safeParse(this.schema, output.value) : undefined;
      if (value?.success) return value.output;
      this.setAside(text, success && output.version > VERSION ? 'is from a later version of the game' : 'is damaged');
      return undefined;
    });
  }

  write(value: Value): void {
    const { format } = this;
    // Another tab, of another version, may have written since.
    this.read();
    this.attempt(() => this.storage().setItem(format, JSON.stringify({ format, version: VERSION, value })));
  }

  private setAside(text: string, why: string): void {
    let count = 1;
    const key = (): string => `${this.format}-set-aside-${count}`;
    while (this.storage().getItem(key()) !== null) count++;
    this.storage().setItem(key(), text);
    this.storage().removeItem(this.format);
    this.tell(`Your ${this.noun} ${why}. It has been set aside as "${key()}" in this browser's local storage.`);
  }

  private attempt<Result>(work: () => Result): Result | undefined {
    try {
      return this.isWritable ? work() : undefined;
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.isWritable = false;
      this.tell(`This browser will not keep your ${this.noun}: its storage is full or switched off.`);
      return undefined;
    }
  }
}
