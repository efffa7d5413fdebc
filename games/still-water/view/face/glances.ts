import { type Camera, MathUtils, type Vector3 } from 'three';
import { byId, element } from '../../../shared/shell/element.js';
import type { GameEvent, Guard } from '../../rules/events.js';
import type { Realm } from '../../rules/realm.js';
import { GUARD_WORDS } from '../story.js';
import { onScreen } from './screen.js';

/** A word lasts this long, and is not raised again until it has begun to fade. */
const [WORD_TICKS, FADE_TICKS] = [80, 22];
/** It starts this far above the blow's place, and further for each metre of a demon's radius. */
const [ABOVE_METRES, METRES_PER_RADIUS] = [1.1, 4.4];
/** Wider demons are no taller. */
const MAX_RADIUS_METRES = 0.95;

interface Word {
  readonly label: HTMLElement;
  readonly place: Vector3;
  readonly aboveMetres: number;
  ticks: number;
}

/** The words that rise from blows that do nothing. Each shows in one place at a time. */
export class Glances {
  private readonly root = byId('glances');
  private readonly words = new Map<Guard, Word>();

  clear(): void {
    for (const guard of this.words.keys()) this.remove(guard);
  }

  step(events: readonly GameEvent[], { enemies }: Realm): void {
    for (const [guard, word] of this.words) if (++word.ticks === WORD_TICKS) this.remove(guard);
    for (const { type, guard, place, demon } of events) {
      if (type !== 'glance' || !guard || (this.words.get(guard)?.ticks ?? Infinity) < WORD_TICKS - FADE_TICKS) continue;
      this.remove(guard);
      const radiusMetres = Math.min(MAX_RADIUS_METRES, enemies.find(({ name }) => name === demon)?.radiusMetres ?? 0.5);
      const label = this.root.appendChild(element('span', 'glance', GUARD_WORDS[guard].word));
      this.words.set(guard, { label, place, aboveMetres: ABOVE_METRES + METRES_PER_RADIUS * radiusMetres, ticks: 0 });
    }
  }

  /** An older word makes way, upward, for a newer one. */
  show(camera: Camera): void {
    const boxes = [...this.words.values()].reverse().map((word) => {
      const { offsetWidth: width, offsetHeight: height } = word.label;
      const { x, y } = onScreen(word.place, word.aboveMetres, camera);
      return {
        word,
        width,
        height,
        x: MathUtils.clamp(x, width / 2, innerWidth - width / 2),
        y: Math.max(y, 2 * height),
      };
    });
    for (const [i, box] of boxes.entries()) {
      for (const newer of boxes.slice(0, i))
        if (Math.abs(box.x - newer.x) < (box.width + newer.width) / 2 && Math.abs(box.y - newer.y) < box.height)
          box.y = newer.y - box.height;
      const { label, ticks } = box.word;
      label.style.translate = `${box.x}px ${box.y}px`;
      label.style.opacity = String(Math.min(1, (WORD_TICKS - ticks) / FADE_TICKS));
      label.style.setProperty('--risen', (1 - (1 - ticks / WORD_TICKS) ** 3).toFixed(2));
    }
  }

  private remove(guard: Guard): void {
    this.words.get(guard)?.label.remove();
    this.words.delete(guard);
  }
}
