import type { Object3D } from 'three';

interface Entry<Subject, Record> {
  readonly subject: Subject;
  readonly record: Record;
  lastRound: number;
}

/** Keeps a record for each object that a walk of the scene meets, and finds those that it no longer meets. */
export class RollCall<Subject extends Object3D, Record> {
  private readonly bySubject = new Map<Subject, Entry<Subject, Record>>();
  /** Last round's order. A scene mostly keeps it, which saves a lookup for each object. */
  private readonly inOrder: Entry<Subject, Record>[] = [];
  private present = 0;
  private round = 0;

  constructor(
    private readonly onArrive: (subject: Subject) => Record,
    private readonly onLeave: (record: Record) => void,
  ) {}

  /** Marks the object as present in this round. */
  meet(subject: Subject): Record {
    let entry = this.present < this.inOrder.length ? this.inOrder[this.present] : undefined;
    if (entry?.subject !== subject) {
      entry = this.bySubject.get(subject);
      if (entry === undefined) {
        entry = { subject, record: this.onArrive(subject), lastRound: 0 };
        this.bySubject.set(subject, entry);
      }
      this.inOrder[this.present] = entry;
    }
    this.present++;
    entry.lastRound = this.round;
    return entry.record;
  }

  /** Ends a round: whatever was not met has left. */
  finish(): void {
    if (this.present !== this.bySubject.size) {
      for (const entry of this.bySubject.values()) {
        if (entry.lastRound === this.round) continue;
        this.bySubject.delete(entry.subject);
        this.onLeave(entry.record);
      }
    }
    if (this.inOrder.length !== this.present) this.inOrder.length = this.present;
    this.present = 0;
    this.round++;
  }

  recordOf(subject: Subject): Record | undefined {
    return this.bySubject.get(subject)?.record;
  }
}
