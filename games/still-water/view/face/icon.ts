import { element } from '../../../shared/shell/element.js';
import { ICONS } from './art/icons.js';

export type IconName = keyof typeof ICONS;

/** In order. The past self's three phases borrow the first three realms' ways, and so their seals. */
export const REALM_SEALS: readonly IconName[] = ['fire', 'moon', 'rain', 'heart'];
/** By the keepsake's id. */
export const KEEPSAKE_ICONS: Readonly<Record<string, IconName>> = {
  anger: 'cup',
  fear: 'flint',
  grief: 'basket',
  self: 'boat',
};

/** @param className With "seal" it is stamped in vermilion. */
export function icon(name: IconName, className = ''): HTMLElement {
  const made = element('span', `icon ${className}`);
  made.dataset.icon = name;
  made.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  return made;
}
