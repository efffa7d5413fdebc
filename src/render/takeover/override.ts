/** Puts a function in the place of an object's method, and can put back just what was there. */
export class Override<Owner extends object, Name extends keyof Owner> {
  private readonly wasOwn: boolean;
  private readonly inner: Owner[Name];
  private readonly outer: Owner[Name];

  constructor(
    private readonly owner: Owner,
    private readonly name: Name,
    wrap: (inner: Owner[Name]) => Owner[Name],
  ) {
    this.wasOwn = Object.hasOwn(owner, name);
    this.inner = owner[name];
    this.outer = wrap(this.inner);
    owner[name] = this.outer;
  }

  /** False once the user has set the method again. */
  get holds(): boolean {
    return this.owner[this.name] === this.outer;
  }

  undo(): void {
    if (!this.holds) return;
    if (this.wasOwn) this.owner[this.name] = this.inner;
    else delete this.owner[this.name];
  }
}
