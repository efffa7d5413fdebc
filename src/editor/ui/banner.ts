import { make } from '../../page/dom.js';

/** Says that the level on disk and the one in the editor have come apart, and always offers a way to keep the work. */
export class Banner {
  readonly element = make('div', { className: 'banner', role: 'alert', hidden: true });

  constructor(private readonly downloadCopy: () => unknown) {}

  show(text: string, choice?: string, choose?: () => unknown): void {
    this.element.hidden = false;
    this.element.replaceChildren(
      make('span', {}, text),
      choice ? make('button', { className: 'urgent', onclick: choose }, choice) : '',
      make('button', { onclick: this.downloadCopy }, 'Download a copy'),
    );
  }
}
