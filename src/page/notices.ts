import { make, setText } from './dom.js';

const CSS = /* css */ `
.gloam-notices {
  position: absolute;
  right: 16px;
  bottom: 48px;
  display: grid;
  gap: 6px;
  width: min(520px, 100% - 32px);
  max-height: 55%;
  margin: 0;
  padding: 0;
  overflow-y: auto;
  color: #e9ece8;
  font: 14px / 1.4 system-ui, sans-serif;
  list-style: none;

  li {
    padding: 9px 12px;
    border-left: 3px solid #ffd28a;
    border-radius: 5px;
    background: #161a18f2;
    overflow-wrap: anywhere;
    white-space: pre-line;
    cursor: pointer;
  }
  .error { border-color: #ff7a6b; }
  .error::before { content: attr(data-lead) " "; color: #ff7a6b; font-weight: 700; }
  @media (width < 900px), (height < 520px) { font-size: 10px; }
}
`;

/** A function is asked again at each `refresh`, and ends its notice by giving no text. */
export type NoticeText = string | (() => string);

/** Messages that stay until they are clicked, or are no longer true. */
export class Notices {
  private readonly list = make('ul', { id: 'notices', className: 'gloam-notices', ariaLive: 'polite' });
  private readonly sources = new WeakMap<Element, () => string>();

  constructor(container: HTMLElement) {
    container.append(make('style', {}, CSS), this.list);
  }

  readonly warn = (source: NoticeText): HTMLElement => {
    const text = typeof source === 'string' ? source : source();
    for (const earlier of this.list.children) if (earlier.textContent === text) earlier.remove();
    const notice = make('li', { title: 'Click to dismiss', onclick: () => notice.remove() }, text);
    if (typeof source !== 'string') this.sources.set(notice, source);
    if (text) this.list.prepend(notice);
    return notice;
  };

  /** @param lead What failed, such as "Not opened." */
  fail(lead: string, text: string): void {
    Object.assign(this.warn(text), { className: 'error' }).dataset.lead = lead;
  }

  refresh(): void {
    for (const notice of [...this.list.children]) {
      const text = this.sources.get(notice)?.();
      if (text) setText(notice, text);
      else if (text === '') notice.remove();
    }
  }

  clearFailures(): void {
    for (const notice of this.list.querySelectorAll('.error')) notice.remove();
  }

  clear(): void {
    this.list.replaceChildren();
  }
}
