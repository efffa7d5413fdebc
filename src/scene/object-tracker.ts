import type { Object3D } from 'three';

interface Entry<Subject, Record> {
  readonly subject: Subject;
  readonly record: Record;
  lastRound: number;
}

/** Keeps a record for each object that a walk of the scene sees, and sweeps away those that it no longer sees. */
export class ObjectTracker<Subject extends Object3D, Record> {
  private readonly bySubject = new Map<Subject, Entry<Subject, Record>>();
  /** Last round's order. A scene mostly keeps it, which saves a lookup for each object. */
  private readonly inOrder: Entry<Subject, Record>[] = [];
  private seenCount = 0;
  private round = 0;

  constructor(
    private readonly onAdd: (subject: Subject) => Record,
    private readonly onRemove: (record: Record) => void,
  ) {}

  /** Marks the object as present in this round. */
  markSeen(subject: Subject): Record {
    let entry = this.seenCount < this.inOrder.length ? this.inOrder[this.seenCount] : undefined;
    if (entry?.subject !== subject) {
      entry = this.entryOf(subject);
      this.inOrder[this.seenCount] = entry;
    }
    this.seenCount++;
    entry.lastRound = this.round;
    return entry.record;
  }

  /** Ends a round: whatever was not marked is removed. */
  finish(): void {
    if (this.seenCount !== this.bySubject.size) {
      for (const entry of this.bySubject.values()) {
        if (entry.lastRound === this.round) continue;
        this.bySubject.delete(entry.subject);
        this.onRemove(entry.record);
      }
    }
    if (this.inOrder.length !== this.seenCount) this.inOrder.length = this.seenCount;
    this.seenCount = 0;
    this.round++;
  }

  /** Adds one object outside any round. */
  add(subject: Subject): Record {
    return this.entryOf(subject).record;
  }

  /** Removes one object outside any round, if it is there. */
  remove(subject: Subject): void {
    const entry = this.bySubject.get(subject);
    if (entry === undefined) return;
    this.bySubject.delete(subject);
    this.inOrder.length = 0;
    this.onRemove(entry.record);
  }

  /** Those of the last round, in its order. */
  subjects(): Subject[] {
    return this.inOrder.map(({ subject }) => subject);
  }

  recordOf(subject: Subject): Record | undefined {
    return this.bySubject.get(subject)?.record;
  }

  private entryOf(subject: Subject): Entry<Subject, Record> {
    let entry = this.bySubject.get(subject);
    if (entry === undefined) {
      entry = { subject, record: this.onAdd(subject), lastRound: -1 };
      this.bySubject.set(subject, entry);
    }
    return entry;
  }
}
