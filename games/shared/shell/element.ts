export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** One of the page's own. */
export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** For every frame: writing the same text again would have the page laid out again. */
export function showText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Names the place that has just been entered. */
export function showCard(above: string, name: string): void {
  const target = byId('card');
  target.replaceChildren(element('small', '', above), name);
  // Asking for its animations in between makes the browser start this one again.
  target.classList.remove('playing');
  target.getAnimations();
  target.classList.add('playing');
}
