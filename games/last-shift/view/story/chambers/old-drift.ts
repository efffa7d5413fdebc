import type { ChamberStory } from '../chamber-story.js';

export const oldDrift: ChamberStory = {
  logs: {
    drift: [
      'Dunn. Night 16',
      'I followed her. I have nothing to report to the company. If anyone is asking, I took the next six cells myself, and I would like that written down.',
    ],
    bunk: [
      'Ilse Marrow. Night 17',
      'Now they all know. A cold bunk will mend a pair of lungs in a hundred days, at a cell every four. The company will not spend that on an apprentice. When it is done we will carry you up to the intake lock to thaw, Wren, with Grip number 7 on your arm. Look at it. That is you.',
    ],
  },
  prompts: {
    lamp: 'A work lamp can be carried as far as its cable goes. The Grip holds one thing at a time.',
  },
  hints: [
    [
      'Take the lamp down the drift. There is a charge in the side passage, and an empty socket at the bend.',
      'The Grip cannot hold the lamp and a charge. A lamp still shines when it is put down.',
      'Set the lamp down just past the side passage. From its light, move the pump’s charge to the socket at the bend. Follow the lamps down.',
    ],
    [
      'Only the work lamp can light the cavern floor. Look up, and see where you came in.',
      'The cable is too short to come round by the drift. It is long enough to come straight down.',
      'Go back up. Hold the lamp over the ore tip by the entrance, and let go. Walk round, pick it up, and carry it to the exit.',
    ],
  ],
};
