/** The lights that a reading has yet to cast rays to, brightest first. A binary heap. */
export class LightQueue {
  count = 0;
  /** For each: its lux with no shadow, its id, and its entry in the light grid. The brightest is first. */
  luxes = new Float64Array(0);
  ids = new Int32Array(0);
  entries = new Int32Array(0);

  /** Empties it, with room for this many. */
  clear(capacity: number): void {
    this.count = 0;
    if (this.ids.length >= capacity) return;
    this.luxes = new Float64Array(capacity);
    this.ids = new Int32Array(capacity);
    this.entries = new Int32Array(capacity);
  }

  /** Call after writing lights in any order. */
  arrange(): void {
    for (let at = (this.count >> 1) - 1; at >= 0; at--) this.sink(at, at);
  }

  dropFirst(): void {
    this.sink(--this.count, 0);
  }

  /** Puts the light at `from` into the heap whose top, at `to`, is free. */
  private sink(from: number, to: number): void {
    const { luxes, ids, entries, count } = this;
    const lux = luxes[from];
    const id = ids[from];
    const entry = entries[from];
    for (let child = 2 * to + 1; child < count; to = child, child = 2 * to + 1) {
      if (child + 1 < count && luxes[child + 1] > luxes[child]) child++;
      if (luxes[child] <= lux) break;
      luxes[to] = luxes[child];
      ids[to] = ids[child];
      entries[to] = entries[child];
    }
    luxes[to] = lux;
    ids[to] = id;
    entries[to] = entry;
  }
}
