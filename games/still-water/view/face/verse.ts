import { byId, element } from '../../../shared/shell/element.js';

const MAX_LINE_LETTERS = 38;

/** What a break after a word costs, in letters off the middle: a pause is better than a joining word, and that than none. */
function breakCost(before: string, after: string): number {
  if (/[,:;]$/.test(before)) return 0;
  if (/\b(?:the|a|an|my|his|her|our|I|to|of|in|at|and|for|must|be)$/.test(before)) return 30;
  return /^(?:and|where|who|that|when|in|to|for|at|of|as|through|across|until)\b/.test(after) ? 8 : 16;
}

function linesOf(sentence: string): string[] {
  const halves = [...sentence.matchAll(/ /g)].map(({ index }) => [sentence.slice(0, index), sentence.slice(index + 1)]);
  if (sentence.length <= MAX_LINE_LETTERS || halves.length === 0) return [sentence];
  const cost = ([before, after]: string[]): number =>
    breakCost(before, after) + Math.abs(before.length - after.length) / 2;
  return halves.toSorted((a, b) => cost(a) - cost(b))[0].flatMap(linesOf);
}

/** Breaks prose into short lines, where a reader would breathe. */
export function asVerse(text: string): string {
  return text
    .split(/(?<=[.?!]) /)
    .flatMap(linesOf)
    .join('\n');
}

/** The slip of paper that a verse is read from. */
export class Verse {
  private readonly root = byId('verse');
  private text = '';

  /** With no text it fades out. */
  show(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.root.classList.toggle('shown', text !== '');
    if (text)
      this.root.replaceChildren(
        ...asVerse(text)
          .split('\n')
          .map((line) => element('p', '', line)),
      );
  }
}
