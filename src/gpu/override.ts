type Method = (...args: never[]) => unknown;

/** Puts a function in the place of an object's method, and can put back just what was there. */
export class Override<Owner extends object, Name extends keyof Owner> {
  private readonly wasOwn: boolean;
  private readonly inner: Owner[Name];
  private readonly outer: Method;
  private isUndone = false;

  constructor(
    private readonly owner: Owner,
    private readonly name: Name,
    wrap: (inner: Owner[Name]) => Owner[Name],
  ) {
    this.wasOwn = Object.hasOwn(owner, name);
    this.inner = owner[name];
    const wrapped = wrap(this.inner);
    // Another override, or the user's own function, may have chained onto this one. It then stays, and only passes calls on.
    this.outer = (...args) => ((this.isUndone ? this.inner : wrapped) as Method).apply(owner, args);
    owner[name] = this.outer as Owner[Name];
  }

  /** False once someone has set the method again. */
  get holds(): boolean {
    return this.owner[this.name] === this.outer;
  }

  undo(): void {
    this.isUndone = true;
    if (!this.holds) return;
    if (this.wasOwn) this.owner[this.name] = this.inner;
    else delete this.owner[this.name];
  }
}
