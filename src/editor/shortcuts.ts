import type { Desk } from './desk.js';
import { canDuplicate } from './new-entities.js';
import type { KeyHelp } from './ui/keys-dialog.js';
import { frameLevel } from './view/framing.js';

interface Shortcut extends KeyHelp {
  run(desk: Desk, key: string): void;
}

const GIZMO_MODES = ['translate', 'rotate', 'scale'] as const;
const VIEWS: Readonly<Record<string, [downRadians: number, leftRadians: number]>> = {
  Numpad7: [Math.PI / 2, 0],
  Numpad1: [0, 0],
  Numpad3: [0, Math.PI / 2],
};

function nextGizmo({ actions, viewport }: Desk): void {
  actions.useGizmo(GIZMO_MODES[(GIZMO_MODES.indexOf(viewport.gizmo.controls.mode) + 1) % GIZMO_MODES.length]);
}

function duplicateAndMove({ actions, pointing, workspace: { selected } }: Desk): void {
  if (!selected || !canDuplicate(selected)) return;
  actions.duplicate(false);
  pointing.startGrab('Move');
}

function chooseLayer({ painter, actions }: Desk, key: string): void {
  painter.brush.layer = Number(key) - 1;
  actions.useTool('paint');
}

export const SHORTCUTS: readonly Shortcut[] = [
  { keys: ['Ctrl+S'], does: 'Save', run: ({ host }) => host.save() },
  { keys: ['Ctrl+Z'], does: 'Undo', run: ({ actions }) => actions.undo() },
  { keys: ['Ctrl+Shift+Z', 'Ctrl+Y'], does: 'Redo', run: ({ actions }) => actions.redo() },
  { keys: ['Shift+A'], does: 'Add a light or volume', run: ({ toolbar }) => toolbar.openAddMenu() },
  { keys: ['Ctrl+D'], does: 'Duplicate', run: ({ actions }) => actions.duplicate() },
  { keys: ['Shift+D'], does: 'Duplicate and move', run: duplicateAndMove },
  { keys: ['Delete', 'X', 'Backspace'], does: 'Delete', run: ({ actions }) => actions.remove() },
  { keys: ['F2'], does: 'Rename', run: ({ side }) => side.startRenaming() },
  { keys: ['Escape', 'Alt+A'], does: 'Select nothing', run: ({ workspace }) => workspace.select(undefined) },
  { keys: ['W'], does: 'Move gizmo', run: ({ actions }) => actions.useGizmo('translate') },
  { keys: ['E'], does: 'Aim gizmo', run: ({ actions }) => actions.useGizmo('rotate') },
  { keys: ['R'], does: 'Size gizmo', only: 'Unreal', run: ({ actions }) => actions.useGizmo('scale') },
  { keys: ['Space'], does: 'Next gizmo', run: nextGizmo },
  { keys: ['G'], does: 'Move with the pointer', run: ({ pointing }) => pointing.startGrab('Move') },
  { keys: ['R'], does: 'Turn with the pointer', only: 'Blender', run: ({ pointing }) => pointing.startGrab('Turn') },
  { keys: ['S'], does: 'Size with the pointer', run: ({ pointing }) => pointing.startGrab('Size') },
  { keys: ['Shift+T'], does: 'Aim at the pointer', run: ({ pointing }) => pointing.startGrab('Aim') },
  { keys: ['H'], does: 'Mute', run: ({ actions }) => actions.mute() },
  { keys: ['Shift+H', '/'], does: 'Solo', run: ({ actions }) => actions.solo() },
  { keys: ['Alt+H', 'Ctrl+H'], does: 'End all mutes and solos', run: ({ actions }) => actions.unmuteAll() },
  { keys: ['F', 'NumpadDecimal'], does: 'Frame the selection', run: ({ actions }) => actions.frame() },
  { keys: ['Home'], does: 'Frame the level', run: ({ workspace, viewport }) => frameLevel(workspace, viewport.camera) },
  {
    keys: Object.keys(VIEWS),
    does: 'From the top, front or side',
    run: ({ viewport }, key) => viewport.camera.face(...VIEWS[key]),
  },
  {
    keys: ['B'],
    does: 'Brush, or back to lights',
    run: ({ actions, workspace }) => actions.useTool(workspace.tool === 'paint' ? 'lights' : 'paint'),
  },
  { keys: ['1', '2', '3', '4'], does: 'Paint with that layer', run: chooseLayer },
  {
    keys: ['[', ']'],
    does: 'Smaller or larger brush',
    run: ({ painter }, key) => painter.resize(painter.brush.radiusMetres * 1.25 ** (key === '[' ? -1 : 1)),
  },
  { keys: ['Shift+K'], does: 'Fill', run: ({ painter, workspace }) => workspace.tool === 'paint' && painter.fill() },
  { keys: ['L'], does: 'Lux view', run: ({ actions }) => actions.toggle('lux') },
  { keys: ['V'], does: 'Paint weights', run: ({ actions }) => actions.toggle('weights') },
  { keys: ['N'], does: 'The bounce alone', run: ({ actions }) => actions.toggle('bounce') },
  { keys: ['I'], does: 'Review', run: ({ actions }) => actions.toggleReview() },
  { keys: ['C'], does: 'Take the roof off', run: ({ actions }) => actions.toggle('cut') },
  { keys: ['T'], does: 'Toxin', run: ({ actions }) => actions.toggle('toxin') },
  {
    keys: ['Q'],
    does: 'Next quality',
    run: ({ viewport, workspace }) => workspace.say(`${viewport.stage.nextQuality()} quality`),
  },
  { keys: ['P', 'Alt+P'], does: 'Walk, and back', run: ({ host }) => host.toggleWalk() },
  { keys: ['F1', '?'], does: 'These keys', run: ({ keys }) => keys.show() },
];

/** Letters go by what is printed on the key, and by its place where that is no Latin letter. Digits go by place. */
export function keyNameOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  const placed = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  // Some layouts need Shift, Option or AltGr for these, and Windows gives AltGr as Ctrl+Alt.
  if (/^[[\]/?]$/.test(key)) return (ctrlKey && !altKey) || metaKey ? `Ctrl+${key}` : key;
  const name = /^Numpad(?:\d|Decimal)|^Space/.test(code)
    ? code
    : /^[a-z]$/i.test(key)
      ? key.toUpperCase()
      : (placed ?? key);
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}${shiftKey ? 'Shift+' : ''}${name}`;
}
