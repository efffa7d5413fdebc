/** Text among the children stays text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], 'style'>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Whether a key is meant for a field, and is no shortcut. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement
    ? !['checkbox', 'range'].includes(target.type)
    : target instanceof HTMLTextAreaElement || (target instanceof HTMLElement && target.isContentEditable);
}

/** Makes Esc take back what has been typed into any field under an element, and leave the field. */
export function revertOnEscape(root: HTMLElement): void {
  let beforeTyping: string | undefined;
  root.addEventListener('beforeinput', ({ target }) => {
    beforeTyping ??= (target as HTMLInputElement).value;
  });
  const forget = (): void => {
    beforeTyping = undefined;
  };
  for (const type of ['change', 'focusout']) root.addEventListener(type, forget);
  root.addEventListener('keydown', (event) => {
    // These step a number, which takes effect at once.
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') forget();
    if (event.key !== 'Escape' || event.isComposing || !isTyping(event)) return;
    const field = event.target as HTMLInputElement;
    field.value = beforeTyping ?? field.value;
    event.preventDefault();
    field.blur();
  });
}

export function homeLink(href: string): HTMLAnchorElement {
  return make('a', { href, className: 'home', title: "Back to Gloam's front page" }, '← Gloam');
}

export const NO_WEBGL2 = 'This page needs WebGL2, which this browser lacks or has turned off.';

export function hasWebGl2(): boolean {
  return make('canvas').getContext('webgl2') !== null;
}
