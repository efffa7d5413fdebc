const NAMES: Readonly<Record<string, string>> = {
  LeftClick: 'Click',
  RightClick: 'Right click',
  MiddleClick: 'Middle click',
  BackClick: 'Mouse 4',
  ForwardClick: 'Mouse 5',
  ShiftLeft: 'Shift',
  ShiftRight: 'Right Shift',
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Escape: 'Esc',
  Backquote: '`',
};

/** What is printed on the key at each place. It is a US keyboard's until more is known. */
export class KeyNames {
  /** Only Chromium tells it. Elsewhere the letters are learnt as they are typed. */
  layout: ReadonlyMap<string, string> | undefined;
  private readonly learnt = new Map<string, string>();

  of(code: string): string {
    const printed = (this.layout ?? this.learnt).get(code)?.toUpperCase() ?? NAMES[code];
    return printed ?? code.replace(/^(?:Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
  }

  /** Takes a `KeyboardEvent`'s code and key, and returns whether a name has changed. */
  learn(code: string, key: string): boolean {
    const letter = key.toUpperCase();
    if (this.layout || !code.startsWith('Key') || !/^[A-Z]$/.test(letter)) return false;
    const isNews = this.of(code) !== letter;
    this.learnt.set(code, letter);
    // AZERTY and QWERTZ swap letters in pairs, so a player who tries the prompt's W is then shown Z.
    if (!this.learnt.has(`Key${letter}`)) this.learnt.set(`Key${letter}`, code.slice('Key'.length));
    return isNews;
  }
}
