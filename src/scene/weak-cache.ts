/** Shares what is made from a text, for as long as anything else holds it. */
export class WeakCache<Value extends object> {
  private readonly values = new Map<string, WeakRef<Value>>();
  private readonly sweeper = new FinalizationRegistry<string>((key) => {
    if (!this.values.get(key)?.deref()) this.values.delete(key);
  });

  /** @param holds Whether one that was made before is still as it was made. */
  get(key: string, make: () => Value, holds = (_: Value) => true): Value {
    const known = this.values.get(key)?.deref();
    if (known && holds(known)) return known;
    const value = make();
    this.values.set(key, new WeakRef(value));
    this.sweeper.register(value, key);
    return value;
  }
}
