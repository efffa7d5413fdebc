// Every word that the player reads, but for the signs in the levels.
import type { Action } from '../rules/grip.js';

export const LOGS: Readonly<Record<string, readonly [heading: string, text: string]>> = {
  notice: [
    'Meridian Ore: notice to all hands',
    'The night shift of Works Four has deserted its post, and twenty-six power cells are missing. Any hand who remains is to report to the launch hall. The cost of the cells will be taken from your pay.',
  ],
  'first-night': [
    'Ilse Marrow, shift boss. Night 1',
    'We broke into a pocket in the old drift, and something came out of it. It lies on the floor and it eats lungs. Light burns it off, clean as a knife. Seven went down and seven came up, but the apprentice is not waking.',
  ],
  rationing: [
    'Tobiah Quill, electrician. Night 4',
    'Head office has cut us to emergency supply until the ore moves again. So we move charges about by hand. Light the way ahead and you darken the way behind. Ilse has me count the spare cells twice a day, and will not say what for.',
  ],
  assay: [
    'Sefa Lindqvist, assayer. Night 9',
    'I have the number. At ten lux the stuff dies. At nine it only thins, and looks harmless. I sent that to head office with all my working. They thanked me, and asked whether I could check the nine again.',
  ],
  weights: [
    'Dunn, crane driver. Night 15',
    'Four more cells gone from the locker. I saw Marrow carry them down the old drift under her coat, with us sat here in the half dark. Nineteen years I have worked for that woman. Tomorrow I am going to follow her.',
  ],
  drift: [
    'Dunn. Night 16',
    'I followed her. I have nothing to report to the company. If anyone is asking, I took the next six cells myself, and I would like that written down.',
  ],
  bunk: [
    'Ilse Marrow. Night 17',
    'Now they all know. A cold bunk will mend a pair of lungs in a hundred days, at a cell every four. The company will not spend that on an apprentice. When it is done we will carry you up to the intake lock to thaw, Wren, with Grip number 7 on your arm. Look at it. That is you.',
  ],
  sums: [
    'Sefa. Night 30',
    'They have turned every lamp down and painted a slogan about it. But light adds up. One poor lamp will let you die, and two poor lamps will get you home. I have been thinking that it is much the same with us.',
  ],
  vote: [
    'Minutes, taken by Quill. Night 41',
    'The company offers the shuttle to six, today, if we switch off the bunk and sign that the lamps were adequate. For: none. Against: six. Dunn asks that the minutes show what he said about the company. They cannot.',
  ],
  crane: [
    'Dunn. Night 77',
    'Wren: I have slowed my crane to a walk, and hung our best lamp on it. Stay under it and let the buckets go by. You were always in a hurry. Do not be.',
  ],
  recall: [
    'Meridian Ore: final notice',
    'Rations for Works Four end on night 104. The lamps and the shuttle stay live only while a shift is open and one hand is clocked in. Crew who leave the building will be entered as deserters.',
  ],
  roster: [
    'Time clock. Last entries, night 103',
    'MARROW out. QUILL out. LINDQVIST out. DUNN out. ABARA out. ABARA, J., out. WREN in. Hours this shift: 2,472. Shift remains open.',
  ],
  ridge: [
    'Quill. Night 103',
    'There is just enough charge left to get one person from the intake to here, and we have laid it out and chalked the way. The thaw takes a fortnight, and we have not the food to wait. The sun never sets on the north ridge. It is eleven days, if the lanterns hold.',
  ],
  last: [
    'Ilse Marrow. Night 103',
    'Good morning, Wren. You are late. The Skylark has fuel for orbit, where you can tell them what nine lux is. It has seven seats, and it can make one stop. I am not telling you what to do. Clock out when you leave.',
  ],
};

export const HINTS: Readonly<Record<string, string>> = {
  move: 'You wake cold, with a tool strapped to your arm. [KeyW][KeyA][KeyS][KeyD] to walk, and the mouse to look.',
  dark: 'The fog lies wherever the meter on your Grip reads under 10. One step into it is a gasp. It kills in 2.5 metres at a walk, and 4 at a run.',
  run: 'Hold [ShiftLeft] to run. Go as the lamp comes on.',
  charge: 'Aim at a glowing socket and [LeftClick] to draw its charge. Its wire shows what it feeds.',
  swivel: '[LeftClick] the searchlight to take hold of it, then look where you want it to shine.',
  crate: '[LeftClick] a crate to lift it. If you are ever stuck, [KeyR] and then [Enter] start the chamber again.',
  jump: '[Space] to jump.',
  lamp: 'A work lamp can be carried as far as its cable goes. The Grip holds one thing at a time.',
  sum: 'One weak lamp only thins the fog. Watch your meter.',
  hood: 'The levers open and close the hood of the long lamp overhead.',
  crane: 'The crane has a socket of its own, hanging beside you.',
  roof: 'The roof needs all three charges. Its gap will travel down the hall, so be ready to follow the sun.',
};

export const LIGHTS_RESTORED = 'The light panel had left the start in the dark, so its changes have been undone.';

/** What the sight says. `caption` names the thing aimed at. */
export const ACTION_PROMPTS: Readonly<Record<Action, (caption: string) => string>> = {
  draw: (caption) => `[LeftClick] Draw the charge · ${caption}`,
  place: (caption) => `[LeftClick] Put the charge in · ${caption}`,
  lift: (caption) => `[LeftClick] Lift the ${caption}`,
  turn: () => '[LeftClick] Take hold of the searchlight',
  pull: (caption) => `[LeftClick] ${caption}`,
  read: () => '[LeftClick] Read the log',
  letGo: () => '[LeftClick] Let go',
  tooFar: () => 'Out of reach',
  socketEmpty: (caption) => `No charge · ${caption}`,
  socketFull: (caption) => `Already charged · ${caption}`,
  gripFull: () => 'The Grip is holding a charge',
  standingOnIt: () => 'You are standing on it',
};

export const ENDING = {
  heading: 'Clocked out',
  paragraphs: [
    'The Skylark lifts through the roof, and the works shrinks to a stain of green. Meridian Ore wishes you a safe flight to orbit.',
    'Far to the north, on the bright edge of the ridge, somebody has set out six lanterns in a ring, with room in the middle to land.',
    'You have fuel for one stop.',
  ],
};
