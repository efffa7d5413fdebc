import type { Mesh } from 'three';

/** Finds the first mesh of each kind, so that its depth shader is compiled before it comes into view. */
export class Variants {
  private readonly kinds = new Set<string>();
  private readonly fresh: Mesh[] = [];
  private seen = new WeakSet<Mesh>();

  constructor(private readonly kindOf: (mesh: Mesh) => string) {}

  meet(mesh: Mesh): void {
    if (this.seen.has(mesh)) return;
    this.seen.add(mesh);
    const kind = this.kindOf(mesh);
    if (!this.kinds.has(kind)) this.fresh.push(mesh);
    this.kinds.add(kind);
  }

  takeFresh(): Mesh[] {
    return this.fresh.splice(0);
  }

  forget(): void {
    this.kinds.clear();
    this.seen = new WeakSet();
  }
}
