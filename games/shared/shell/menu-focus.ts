// Moves about a menu with four directions, from keys or from a gamepad.

const STOPS = 'a, button, input, summary';
/** One step scrolls this much of what can be seen. */
const SCROLL_FRACTION = 0.4;

function stopsIn(root: Element): HTMLElement[] {
  const isShown = (stop: Element): boolean =>
    stop.getClientRects().length > 0 && getComputedStyle(stop).visibility === 'visible';
  return [...root.querySelectorAll<HTMLElement>(STOPS)].filter(isShown);
}

const rowOf = (stop: Element): Element => stop.closest('.row') ?? stop;

/** Scrolls what is being read, if more of it lies that way. That is the entry with the focus, or a page of plain text. */
function scrollToRead(content: Element, focused: Element | undefined, step: number): boolean {
  const seen = content.getBoundingClientRect();
  const entry = focused?.closest('details')?.getBoundingClientRect();
  const scrollable = step > 0 ? content.scrollHeight - content.clientHeight - content.scrollTop : content.scrollTop;
  const ofEntry = entry ? (step > 0 ? entry.bottom - seen.bottom : seen.top - entry.top) : 0;
  const hidden = stopsIn(content).length > 0 ? Math.min(ofEntry, scrollable) : scrollable;
  if (hidden <= 2) return false;
  content.scrollTop += step * Math.min(hidden, SCROLL_FRACTION * seen.height);
  return true;
}

/** Up, with a step of -1, or down. It wraps round, and keeps to its column. */
export function moveFocus(root: Element, step: number): void {
  const stops = stopsIn(root);
  const focused = stops.find((stop) => stop === document.activeElement);
  const content = root.querySelector('.content');
  if (content && scrollToRead(content, focused, step)) return;
  const rows = [...new Set(stops.map(rowOf))];
  const inRow = (row: Element | undefined): HTMLElement[] => stops.filter((stop) => rowOf(stop) === row);
  const next = inRow(rows.at(focused ? (rows.indexOf(rowOf(focused)) + step) % rows.length : Math.min(step, 0)));
  const column = focused && !rowOf(focused).matches('.tabs') ? inRow(rowOf(focused)).indexOf(focused) : 0;
  const stop = next.find(({ ariaPressed }) => ariaPressed === 'true') ?? next[column] ?? next.at(-1);
  stop?.focus({ preventScroll: true });
  stop?.scrollIntoView({ block: 'nearest' });
}

/** Left, with a step of -1, or right: along a row, or to change a setting. */
export function moveAcross(root: Element, step: number): void {
  const stops = stopsIn(root);
  const focused = stops.find((stop) => stop === document.activeElement);
  if (!focused) return;
  if (!(focused instanceof HTMLInputElement)) {
    const from = focused.getBoundingClientRect();
    const isBeside = (stop: Element): boolean => {
      const { left, top, bottom } = stop.getBoundingClientRect();
      return step * (left - from.left) > 1 && top < from.top + from.height / 2 && bottom > from.top + from.height / 2;
    };
    const beside = stops.filter((stop) => stop.parentElement === focused.parentElement && isBeside(stop));
    beside.at(step > 0 ? 0 : -1)?.focus();
  } else if (focused.type === 'range') {
    focused.valueAsNumber += step * Number(focused.step);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
  } else if (focused.checked !== step > 0) focused.click();
}

/** With nothing in focus, it only finds something. */
export function activateFocus(root: Element): void {
  const stops = stopsIn(root);
  const focused = stops.find((stop) => stop === document.activeElement);
  if (focused) focused.click();
  else stops[0]?.focus();
}
