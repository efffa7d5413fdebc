import { Pane } from 'tweakpane';
import { isTyping, make, revertOnEscape } from '../../page/dom.js';

const CSS = /* css */ `
.gloam-pane {
  --tp-base-background-color: #151918;
  --tp-base-font-family: system-ui, sans-serif;
  --tp-blade-value-width: 172px;
  --tp-button-background-color: #c9cfc9;
  --tp-label-foreground-color: #b4bcb5;
  --tp-input-foreground-color: #f0e9dc;
  color-scheme: dark;
  font-variant-numeric: tabular-nums;
  .tp-rotv { font-size: 12px; }
  .gloam-bare-slider .tp-lblv_l { visibility: hidden; white-space: nowrap; overflow: hidden; }
  .gloam-bare-slider .tp-sldtxtv_t { display: none; }
  .gloam-buttons { display: flex; align-items: center; gap: 4px; padding: 2px 4px 2px 8px; }
  .gloam-buttons span { flex: 1; color: var(--tp-label-foreground-color); }
  .gloam-buttons button {
    flex: 0 0 84px; height: 20px; padding: 0; border: 0; border-radius: 2px; font: inherit; font-weight: bold; cursor: pointer;
    color: var(--tp-base-background-color); background: var(--tp-button-background-color);
    &:only-of-type { flex-basis: var(--tp-blade-value-width); }
    &:hover, &:focus-visible { color: var(--tp-base-background-color); background: #fff; }
  }
  .gloam-pattern { display: flex; align-items: center; gap: 8px; margin: 2px 8px; color: var(--tp-label-foreground-color); }
  .gloam-pattern canvas { flex: none; width: 120px; height: 120px; }
  .gloam-pattern canvas:only-child { width: 84px; height: 84px; margin-left: calc(100% - var(--tp-blade-value-width) + 4px); border-radius: 50%; outline: 1px solid #39423d; }
  .gloam-pattern figcaption { min-width: 0; max-height: 120px; overflow: hidden; line-height: 1.4; overflow-wrap: anywhere; }
  .gloam-message { margin: 6px 8px; color: #ffd28a; overflow-wrap: anywhere; }
  .gloam-message:empty { display: none; }
}
.gloam-pane.gloam-floating {
  position: fixed;
  z-index: 1000;
  top: 8px;
  right: 8px;
  width: 290px;
  max-height: calc(100vh - 16px);
  overflow-y: auto;
  scrollbar-width: thin;
}
`;

/** A pane in Gloam's colours. What is typed in it does not reach the game's keys. Remove `element` when done. */
export function newPane(title?: string): { pane: Pane; element: HTMLElement } {
  const element = make('div', { className: 'gloam-pane' }, make('style', {}, CSS));
  element.addEventListener('keydown', (event) => {
    if (!isTyping(event)) return;
    event.stopPropagation();
    // The keys go back to the game.
    if (event.key === 'Enter') (event.target as HTMLElement).blur();
  });
  revertOnEscape(element);
  // A menu that was opened with the pointer gives the keys back too. Firefox has no :hover under an open menu.
  let pointedAt: EventTarget | null = null;
  element.addEventListener('pointerdown', ({ target }) => {
    pointedAt = target;
  });
  element.addEventListener('focusout', ({ target }) => {
    if (target === pointedAt) pointedAt = null;
  });
  element.addEventListener('change', ({ target }) => {
    if (target instanceof HTMLSelectElement && target === pointedAt) target.blur();
  });
  element.addEventListener('change', tidy, { capture: true });
  return { pane: new Pane({ container: element, title }), element };
}

/** Takes a decimal comma, and a colour with no #, which Tweakpane would turn down in silence. */
function tidy({ target: input }: Event): void {
  if (!(input instanceof HTMLInputElement) || input.type !== 'text') return;
  const typed = input.value.trim();
  if (input.closest('.tp-colv')) input.value = typed.replace(/^(?=[\da-f]{6}$)/i, '#');
  else if (input.closest('.tp-txtv-num'))
    input.value =
      /^-?[1-9]\d{0,2}(?:,\d{3})+$/.test(typed) && usesCommaForThousands()
        ? typed.replaceAll(',', '')
        : typed.replace(',', '.');
}

function usesCommaForThousands(): boolean {
  return (1000).toLocaleString() === '1,000';
}
